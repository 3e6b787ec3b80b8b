"""`cards score join`, `leave`, `seat` and `rename`."""

from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json
from cards.errors import BadInput
from cards.language.names import Names, normalised
from scorer.commands import completion
from scorer.commands.output import Yes, refusals
from scorer.commands.typed_names import find_player
from scorer.ledger.log import Ledger
from scorer.referee import seating
from scorer.referee.match import Match
from scorer.referee.steps import Join, Merge, Rename


def join(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="Who comes.", autocompletion=completion.regular)],
    after: Annotated[
        str, typer.Option(metavar="PLAYER", help="Whom they sit after.", autocompletion=completion.player)
    ] = "",
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Seat a latecomer, or someone who left. Everyone keeps their wins.

    \b
    Examples:
      cards score join Dee
      cards score join "Mary Jane" --after Ann
    """

    def decide(match: Match) -> Join:
        return seating.join(match, _one_name(player), after and find_player(match, after))

    with refusals(json, lang) as reply:
        reply.news(Ledger().record(decide))


def leave(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="Who goes.", autocompletion=completion.player)],
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Let a player go. Their wins and claims stay.

    \b
    Examples:
      cards score leave Ben
    """
    with refusals(json, lang) as reply:
        reply.news(Ledger().record(lambda match: seating.leave(match, find_player(match, player))))


def seat(
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER", help="All who are seated.", autocompletion=completion.player)
    ],
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Change the seat order.

    \b
    Examples:
      cards score seat Cy Ann Ben
    """
    names = seating.parted(players)
    with refusals(json, lang) as reply:
        reply.news(Ledger().record(lambda match: seating.reseat(match, [find_player(match, name) for name in names])))


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", autocompletion=completion.regular)],
    new: Annotated[str, typer.Argument(metavar="NEW", autocompletion=completion.regular)],
    number: Annotated[int, typer.Option("--match", metavar="N", help="In this match only.", show_default=False)] = 0,
    yes: Yes = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Rename a player in every match. If NEW has played too, the two become one person.

    \b
    Examples:
      cards score rename Bne Ben
      cards score rename Sam "Sam B" --match 3
    """
    from scorer.ledger.records import everybody

    ledger, new = Ledger(), _one_name(new)

    def decide(match: Match) -> Rename | Merge:
        return seating.rename(match, find_player(match, old), new)

    with refusals(json, lang) as reply:
        if number:
            reply.news(*reply.record_with_care(decide, number, yes=yes))
            return
        old = Names(everybody(ledger), "player").find(old)
        # Where both sat, adding their wins up may change the champion.
        if not yes and normalised(old) != normalised(new):
            for shared in sorted({*ledger.matches_of(old)} & {*ledger.matches_of(new)}):
                match = ledger.match(shared)
                reply.ask_first(match, decide(match))
        reply.news(ledger.rename(old, new))


def _one_name(typed: str) -> str:
    if len(names := seating.parted([typed])) > 1:
        raise BadInput(f'"{typed}" reads as several names. Give one, with no comma.')
    return names[0] if names else ""
