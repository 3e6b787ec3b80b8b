"""`cards score undo`, `amend` and `resume`."""

from typing import Annotated

import typer

from cards.cli.options import Json
from cards.cli.terminal import Styled, print_json, say
from cards.errors import BadInput
from scorer.commands import board, completion
from scorer.commands.recording import MatchNumber, refusals, report
from scorer.ledger.log import Ledger
from scorer.messages.matches import happened
from scorer.referee import decisions as referee
from scorer.referee.match import Match
from scorer.referee.steps import Amend, Resume, Start


def undo(number: MatchNumber = 0, json: Json = False) -> None:
    """Take back the last step, whatever it was. Repeat to go further back.

    \b
    Examples:
      cards score undo
      cards score undo --match 3
    """
    ledger = Ledger()
    with refusals(json):
        undone = ledger.undo(number)
    told = happened(undone.match, undone.step)
    match = ledger.current() if isinstance(undone.step, Start | Resume) else ledger.match(undone.match.number)
    if json:
        print_json({"undone": told} | (board.match_report(match) if match else {}))
        return
    say(Styled("Taken back: ", "bold yellow"), told)
    if match:
        say()
        board.show_status(match)


def amend(
    round_number: Annotated[int, typer.Argument(metavar="ROUND", help="The round to correct.")],
    winner: Annotated[
        list[str] | None,
        typer.Option(metavar="PLAYER", help="Who won. Repeat for a shared win.", autocompletion=completion.player),
    ] = None,
    nobody: Annotated[bool, typer.Option("--nobody", help="The round counts for nobody.")] = False,
    number: MatchNumber = 0,
    json: Json = False,
) -> None:
    """Correct who won an earlier round. Later rounds stay as they are.

    \b
    Examples:
      cards score amend 1 --winner Ben
      cards score amend 2 --winner Ann --winner Cy --match 3
    """
    winners = referee.parted(winner or ())
    if bool(winners) == nobody:
        raise BadInput("Give either --winner PLAYER or --nobody.")

    def decide(match: Match) -> Amend:
        names = referee.player_names(match)
        return referee.amend(match, round_number, [names.find(name) for name in winners])

    with refusals(json):
        entry = Ledger().record(decide, number)
    report(entry.match, json, happened(entry.match, entry.step))


def resume(
    number: Annotated[int, typer.Argument(metavar="MATCH", min=1, help="Its number in `cards score history`.")],
    json: Json = False,
) -> None:
    """Return to an earlier match. A finished one is reopened.

    \b
    Examples:
      cards score resume 3
    """
    ledger = Ledger()
    was_finished = ledger.match(number).finished
    entry = ledger.record(lambda _: Resume(), number)
    reopened = " It was finished, and is open again; `cards score undo` closes it as it was." * was_finished
    report(entry.match, json, happened(entry.match, entry.step) + reopened)
