"""Past matches and the standings, read from each match's stored result."""

import csv
import io
import re
from itertools import groupby

from msgspec import Struct

from cards.language.names import Names, normalised
from scorer.ledger.database import Database

# A spreadsheet runs a cell that begins like a formula; where it splits at semicolons, a cell may begin mid-field.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])")


class Seat(Struct):
    name: str
    wins: int
    shared_wins: int
    goals: int
    champion: bool


class Result(Struct):
    """`rounds` counts those that somebody won."""

    match: int
    started: str
    game: str
    title: str
    finished: bool
    rounds: int
    verdict: str
    players: list[Seat]
    champions: list[str]


class Standing(Struct):
    """A player's totals. Wins include the shared ones, which are also counted apart."""

    name: str
    matches: int = 0
    match_wins: int = 0
    shared_match_wins: int = 0
    rounds: int = 0
    wins: int = 0
    shared_wins: int = 0
    goals: int = 0


class GameStandings(Struct):
    """The standings of one game, best first."""

    game: str
    title: str
    players: list[Standing]


def history(ledger: Database, game: str = "", limit: int = -1, before: int = 2**62) -> list[Result]:
    """Newest first."""
    with ledger.transaction() as db:
        rows = db.execute(
            """SELECT match, started, game, title, finished, rounds, verdict, player, wins, shared, goals, champion
            FROM results WHERE match IN (
                SELECT match FROM results WHERE seat = 0 AND match < ? AND ? IN ('', game) ORDER BY match DESC LIMIT ?)
            ORDER BY match DESC, seat""",
            (before, game, limit),
        ).fetchall()
    results = []
    for (match, started, game_id, title, finished, rounds, verdict), seated in groupby(rows, lambda row: row[:7]):
        seats = [Seat(row[7], row[8], row[9], row[10], bool(row[11])) for row in seated]
        champions = [seat.name for seat in seats if seat.champion]
        results.append(Result(match, started, game_id, title, bool(finished), rounds, verdict, seats, champions))
    return results


def stats(ledger: Database, game: str = "") -> tuple[list[Standing], list[GameStandings]]:
    """The standings over all games, and in each. Spellings of one name are one player, shown as last typed."""
    with ledger.transaction() as db:
        rows = db.execute(
            """SELECT max(match), game, title, player, count(*), sum(champion), sum(champion AND champions > 1),
                sum(rounds), sum(wins), sum(shared), sum(goals)
            FROM results WHERE ? IN ('', game) GROUP BY game, player ORDER BY 1 DESC""",
            (game,),
        ).fetchall()
    overall: dict[str, Standing] = {}
    games: dict[str, tuple[str, dict[str, Standing]]] = {}
    for _, game_id, title, player, *counts in rows:
        total = overall.setdefault(normalised(player), Standing(player))
        in_game = games.setdefault(game_id, (title, {}))[1].setdefault(normalised(player), Standing(total.name))
        for standing in (total, in_game):
            for field, count in zip(Standing.__struct_fields__[1:], counts, strict=True):
                setattr(standing, field, getattr(standing, field) + count)
    return _ranked(overall), [
        GameStandings(name, title, _ranked(players)) for name, (title, players) in sorted(games.items())
    ]


def regulars(ledger: Database, limit: int = 18) -> list[str]:
    """Those who played last, most recent first."""
    names: dict[str, str] = {}
    for result in history(ledger, limit=50):
        for seat in result.players:
            names.setdefault(normalised(seat.name), seat.name)
    return list(names.values())[:limit]


def find_game(ledger: Database, typed: str) -> str:
    """A game that has been played or is built in, by any of its names."""
    from cards.loading.games import built_in_names

    with ledger.transaction() as db:
        titles = dict(db.execute("SELECT DISTINCT title, game FROM results"))
        played = [game for [game] in db.execute("SELECT DISTINCT game FROM results")]
    return Names(played, "game", titles | built_in_names()).find(typed)


def as_csv(results: list[Result]) -> str:
    """One row for each player of each match."""
    text = io.StringIO()
    writer = csv.writer(text)
    of_match = ["match", "started", "game", "finished", "rounds"]
    writer.writerow([*of_match, "player", "wins", "shared_wins", "goals", "champion", "verdict"])
    for result in results:
        started = result.started[:19].replace("T", " ")
        first = (result.match, started, _inert(result.game), int(result.finished), result.rounds)
        verdict = _inert(result.verdict)
        writer.writerows(
            (*first, _inert(seat.name), seat.wins, seat.shared_wins, seat.goals, int(seat.champion), verdict)
            for seat in result.players
        )
    return text.getvalue()


def _inert(text: str) -> str:
    return text if text.isalpha() else _FORMULA.sub(r"\1'", text)


def _ranked(players: dict[str, Standing]) -> list[Standing]:
    return sorted(players.values(), key=lambda player: (-player.wins, -player.match_wins, player.rounds, player.name))
