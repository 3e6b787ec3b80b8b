"""`cards score history` and `stats`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cards.cli.options import Json, complete_game
from cards.cli.terminal import Line, Styled, print_json, say, table
from cards.errors import BadInput
from cards.language.catalogue import together
from cards.language.names import counted
from cards.system.home import replacing, typed_path
from scorer.commands import board
from scorer.ledger import records
from scorer.ledger.log import Ledger
from scorer.referee.match import Match

_RECENT = 20
_NONE_YET = "No matches yet. Begin with `cards score start GAME PLAYER...`."
Only = Annotated[str, typer.Option("--game", metavar="GAME", help="This game only.", autocompletion=complete_game)]


def history(
    number: Annotated[int, typer.Argument(metavar="MATCH", help="One match, round by round.", show_default=False)] = 0,
    game: Only = "",
    everything: Annotated[bool, typer.Option("--all", help=f"List every match, not only the last {_RECENT}.")] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print every match as CSV, a row for each player.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the CSV, marked as UTF-8 for Excel.")] = None,
    json: Json = False,
) -> None:
    """List past matches, newest first.

    \b
    Examples:
      cards score history
      cards score history 3
      cards score history --game harvest --out harvest.csv
    """
    ledger = Ledger()
    if json and (csv or out):
        raise BadInput("Choose one of JSON and CSV.")
    match = ledger.match(number) if number else None
    if match and not (csv or out):
        _show_match(match, json)
        return
    game = game and records.find_game(ledger, game)
    if match:
        results = records.history(ledger, limit=1, before=number + 1)
    else:
        results = records.history(ledger, game, -1 if everything or csv or out or json else _RECENT + 1)
    if out:
        out = typed_path(out)
        if out.is_dir():
            raise BadInput(f"{out} is a folder. Name a file, such as {out / 'matches.csv'}.")
        if out.resolve() == ledger.path.resolve():
            raise BadInput(f"{out} is the score file itself. Choose another name.")
        with replacing(out) as draft:
            draft.write_bytes(records.as_csv(results).encode("utf-8-sig"))
        say(f"Wrote {counted(len(results), 'match')} to {out}.")
    elif csv:
        sys.stdout.buffer.write(records.as_csv(results).encode())
    elif json:
        print_json({"matches": results})
    elif not results:
        say(_NONE_YET)
    else:
        listed = results if everything else results[:_RECENT]
        table(["Match", "Date", "Game", "Rounds won", "Champion"], map(_history_row, listed))
        if len(listed) < len(results):
            board.hint("There are older ones: `cards score history --all`.")


def stats(game: Only = "", json: Json = False) -> None:
    """Show wins by player and game, shared wins included.

    \b
    Examples:
      cards score stats
      cards score stats --game borrowers --json
    """
    ledger = Ledger()
    overall, games = records.stats(ledger, game and records.find_game(ledger, game))
    if json:
        print_json({"players": overall, "games": games})
        return
    if not games:
        say(_NONE_YET)
    tables = [(each.title, each.players) for each in games] + [("All games", overall)] * (len(games) > 1)
    for place, (title, players) in enumerate(tables):
        say("\n" * (place > 0), Styled(title, "bold"))
        table(["Player", "Rounds", "Rounds won", "Rate", "Matches", "Matches won"], map(_stats_row, players))


def _show_match(match: Match, json: bool) -> None:
    if json:
        rounds = [
            {"round": each.number, "winners": each.winners, "amended": each.amended, "made": each.makers}
            for each in match.played
        ]
        print_json(board.match_report(match) | {"rounds": rounds})
        return
    board.show_heading(match)
    board.show_rounds(match)
    if match.finished:
        board.show_what_follows(match)


def _history_row(result: records.Result) -> list[Line]:
    wins = ", ".join(f"{seat.name} {seat.wins}" for seat in result.players)
    ending: Line = Styled("unfinished", "dim")
    if result.finished:
        ending = [Styled(together(result.champions) or "nobody", "bold"), result.verdict and f" ({result.verdict})"]
    return [str(result.match), result.started[:10], result.game, wins, ending]


def _stats_row(player: records.Standing) -> list[Line]:
    def won(wins: int, shared: int) -> Line:
        return [Styled(str(wins), "bold"), Styled(f" ({shared} shared)" if shared else "", "dim")]

    rate = f"{player.wins / player.rounds:.0%}" if player.rounds else ""
    rounds, matches = won(player.wins, player.shared_wins), won(player.match_wins, player.shared_match_wins)
    return [Styled(player.name, "bold"), str(player.rounds), rounds, rate, str(player.matches), matches]
