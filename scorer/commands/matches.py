"""`cards score resume`, `delete` and `restore`."""

from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json
from cards.cli.terminal import say
from cards.language.catalogue import _
from scorer.commands import display
from scorer.commands.output import Yes, refusals
from scorer.ledger.log import Ledger
from scorer.referee import rounds

Listed = Annotated[int, typer.Argument(metavar="MATCH", min=1, help="Its number in `cards score history`.")]


def resume(number: Listed, yes: Yes = False, lang: Lang = "", json: Json = False) -> None:
    """Return to an earlier match. A finished one is reopened.

    \b
    Examples:
      cards score resume 3
    """
    with refusals(json, lang) as reply:
        entry, changes = reply.record_with_care(rounds.resume, number, yes=yes)
        reply.news(entry, changes)
        if entry.before and entry.before.finished and not json:
            say()
            display.hint(_("{command} closes it as it was.", command="`cards score undo`"))


def delete(number: Listed, lang: Lang = "", json: Json = False) -> None:
    """Take a match out of history and standings. It can be restored.

    \b
    Examples:
      cards score delete 3
    """
    with refusals(json, lang) as reply:
        reply.news(Ledger().record(rounds.delete, number))


def restore(number: Listed, lang: Lang = "", json: Json = False) -> None:
    """Put back a deleted match. `cards score history --deleted` lists them.

    \b
    Examples:
      cards score restore 3
    """
    with refusals(json, lang) as reply:
        reply.news(Ledger().record(rounds.restore, number))
