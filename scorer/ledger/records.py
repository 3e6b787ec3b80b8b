"""Past matches and the standings, read from each match's stored result."""

import csv
import io
import re
from collections.abc import Collection
from itertools import groupby

from msgspec import Struct

from cards.language.names import normalised
from scorer.ledger.database import Database
from scorer.ledger.games import PlayedGame, played_games

# A spreadsheet runs a cell that begins like a formula; where it splits at semicolons, a cell may begin mid-field.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])")


class Seat(Struct):
    """`rounds` counts those that the player sat in and somebody won."""

    name: str
    wins: int
    shared_wins: int
    goals: int
    champion: bool
    rounds: int
    points: int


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
    identity: str


class Standing(Struct):
    """A player's totals. Wins include the shared ones, which are also counted apart.

    Only a finished match is won or lost, and only a round that the player sat in.
    """

    name: str
    matches: int = 0
    match_wins: int = 0
    shared_match_wins: int = 0
    rounds: int = 0
    wins: int = 0
    shared_wins: int = 0
    goals: int = 0
    points: int = 0
    finished: int = 0
    unfinished: int = 0


class GameStandings(Struct):
    """The standings of one game, best first."""

    game: str
    title: str
    players: list[Standing]
    identity: str
    folder: str


def history(
    ledger: Database, games: Collection[str] = (), limit: int = -1, before: int = 0, deleted: bool = False
) -> list[Result]:
    """Newest first: those of some games, by identity, or of all; and only those older than match `before`."""
    condition = "deleted = :deleted"
    if before:
        condition += " AND (began, match) < (SELECT began, match FROM results WHERE match = :before)"
    return _results(ledger, games, condition, limit=limit, before=before, deleted=deleted)


def result_of(ledger: Database, number: int) -> list[Result]:
    """One match, or none."""
    return _results(ledger, (), "match = :number", limit=1, number=number)


def _results(ledger: Database, games: Collection[str], condition: str, **values: int) -> list[Result]:
    with ledger.transaction() as db:
        played = played_games(db)
        rows = db.execute(
            f"""SELECT match, started, rules, finished, listed.rounds, verdict,
                name, wins, shared, goals, champion, seats.rounds, points
            FROM (SELECT * FROM results WHERE {condition} AND {_among(played, games)}
                ORDER BY began DESC, match DESC LIMIT :limit) AS listed
            JOIN seats USING (match) ORDER BY began DESC, match DESC, seat""",
            values,
        ).fetchall()
    results = []
    for (match, started, rules, finished, rounds, verdict), seated in groupby(rows, lambda row: row[:6]):
        seats = [Seat(row[6], row[7], row[8], row[9], bool(row[10]), row[11], row[12]) for row in seated]
        champions, of = [seat.name for seat in seats if seat.champion], played[rules]
        results.append(
            Result(match, started, of.game, of.title, bool(finished), rounds, verdict, seats, champions, of.identity)
        )
    return results


def stats(ledger: Database, games: Collection[str] = ()) -> tuple[list[Standing], list[GameStandings]]:
    """The standings over all games, and in each. Spellings of one name are one player, shown as last typed."""
    with ledger.transaction() as db:
        played = played_games(db)
        rows = db.execute(
            f"""SELECT rules, name, count(*), sum(champion), sum(champion AND champions > 1), sum(seats.rounds),
                sum(wins), sum(shared), sum(goals), sum(points), sum(finished), sum(NOT finished)
            FROM seats CROSS JOIN results USING (match) WHERE NOT deleted AND {_among(played, games)}
            GROUP BY rules, name ORDER BY max(began) DESC, max(match) DESC"""
        ).fetchall()
    overall: dict[str, Standing] = {}
    by_game: dict[PlayedGame, dict[str, Standing]] = {}
    for rules, name, *counts in rows:
        total = overall.setdefault(normalised(name), Standing(name))
        in_game = by_game.setdefault(played[rules], {}).setdefault(normalised(name), Standing(total.name))
        for standing in (total, in_game):
            for field, count in zip(Standing.__struct_fields__[1:], counts, strict=True):
                setattr(standing, field, getattr(standing, field) + count)
    in_order = sorted(by_game, key=lambda each: (each.game, each.folder, each.identity))
    return _ranked(overall), [
        GameStandings(each.game, each.title, _ranked(by_game[each]), each.identity, each.folder) for each in in_order
    ]


def _among(played: dict[int, PlayedGame], games: Collection[str]) -> str:
    rows = [str(row) for row, each in played.items() if each.identity in games]
    return f"rules IN ({', '.join(rows)})" if games else "TRUE"


def regulars(ledger: Database, limit: int = 18) -> list[str]:
    """Those who played last, most recent first."""
    names: dict[str, str] = {}
    for result in history(ledger, limit=50):
        for seat in result.players:
            names.setdefault(normalised(seat.name), seat.name)
    return list(names.values())[:limit]


def everybody(ledger: Database) -> list[str]:
    """Each person who has sat in a match, deleted ones too."""
    with ledger.transaction() as db:
        names = db.execute("SELECT name FROM seats GROUP BY name ORDER BY max(match)").fetchall()
    return list({normalised(name): name for [name] in names}.values())


def games_played(ledger: Database) -> list[PlayedGame]:
    with ledger.transaction() as db:
        return list(dict.fromkeys(played_games(db).values()))


def as_csv(results: list[Result]) -> str:
    """One row for each player of each match."""
    text = io.StringIO()
    writer = csv.writer(text)
    of_match = ["match", "started", "game", "finished", "rounds"]
    writer.writerow(
        [*of_match, "player", "wins", "shared_wins", "goals", "champion", "verdict", "rounds_sat", "points"]
    )
    for result in results:
        started = result.started[:19].replace("T", " ")
        first = (result.match, started, _inert(result.game), int(result.finished), result.rounds)
        for seat in result.players:
            scores = (seat.wins, seat.shared_wins, seat.goals, int(seat.champion))
            writer.writerow((*first, _inert(seat.name), *scores, _inert(result.verdict), seat.rounds, seat.points))
    return text.getvalue()


def _inert(text: str) -> str:
    return text if text.isalpha() else _FORMULA.sub(r"\1'", text)


def _ranked(players: dict[str, Standing]) -> list[Standing]:
    return sorted(players.values(), key=lambda player: (-player.wins, -player.match_wins, player.rounds, player.name))
