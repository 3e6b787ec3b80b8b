"""`cards score start` and `again`."""

from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import GameName, Json
from cards.cli.terminal import say
from cards.language.catalogue import _
from cards.language.names import Names
from cards.model.game import Game
from scorer.commands import completion, display
from scorer.commands.output import Reply, refusals
from scorer.ledger.log import Ledger
from scorer.referee import seating
from scorer.referee.steps import Start


def start(
    game: GameName,
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER", help="In seat order.", autocompletion=completion.regular)
    ],
    first: Annotated[
        str,
        typer.Option(
            metavar="PLAYER", help="Who starts round 1, if not the first named.", autocompletion=completion.regular
        ),
    ] = "",
    to_win: Annotated[int | None, typer.Option(metavar="N", min=1, help="Melds or recipes that win a round.")] = None,
    points_to_win: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Points that win a round, in a game that has them.")
    ] = None,
    first_to: Annotated[int | None, typer.Option(metavar="N", min=1, help="Round wins that end the match.")] = None,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Start a match and its first round. An unfinished one is kept.

    \b
    Examples:
      cards score start borrowers Ann Ben "Mary Jane"
      cards score start harvest Ann Ben --first Ben --first-to 3
    """
    from cards.loading.games import load_game

    loaded, names = load_game(game), seating.parted(players)
    with refusals(json, lang) as reply:
        seat = names.index(Names(seating.checked_names(names), "player").find(first)) if first else 0
        _begin(reply, loaded, seating.start(loaded, names, seat, to_win or 0, first_to or 0, points_to_win or 0))
        if not (json or to_win or points_to_win) and (fewer := seating.shorter_round(loaded, len(names))):
            say()
            option = f"`--to-win {fewer}`"
            display.hint(
                _(
                    "With so many players, a round may have no outright winner. Try starting with {option}.",
                    option=option,
                )
            )


def again(lang: Lang = "", json: Json = False) -> None:
    """Start a new match with the same game, players and house rules.

    \b
    Examples:
      cards score again
    """
    from scorer.photo.shown_cards import as_it_is_now

    with refusals(json, lang) as reply:
        last = Ledger().match()
        # A game that is not on this computer is played by the rules that were stored.
        game = as_it_is_now(last.game) if (last.game.folder / "game.toml").is_file() else last.game
        _begin(reply, game, seating.rematch(last, game))


def _begin(reply: Reply, game: Game, step: Start) -> None:
    ledger = Ledger()
    earlier = ledger.current()
    reply.status(ledger.start(game, step).match)
    if earlier and not earlier.finished and not reply.json:
        say()
        command = f"`cards score resume {earlier.number}`"
        display.hint(
            _("Match {match} is kept, unfinished: {command} returns to it.", match=earlier.number, command=command)
        )
