"""`cards play`."""

from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import GameName
from cards.language.catalogue import speaking

app = typer.Typer(add_completion=False)


@app.command()
def play(
    game: GameName,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many play, you included: 2 unless you say.")
    ] = None,
    bots: Annotated[str, typer.Option(metavar="KIND", help="sensible, or random for an easy game.")] = "sensible",
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same deal.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Let the bots play a round, with all cards shown.")] = False,
    lang: Lang = "",
) -> None:
    """Learn a game by playing it against bots.

    \b
    Examples:
      cards play borrowers
      cards play harvest --players 4
      cards play my-game --watch --seed 7
    """
    from random import randrange

    from cards.loading.games import load_game
    from cards.loading.translations import in_language
    from scorer.play.engine import BOTS, Engine
    from scorer.play.terminal.match import TerminalMatch

    engine = Engine(load_game(game))
    seats = engine.seats(players, usual=2)
    shown = in_language(engine.game, lang)
    with speaking(shown.language):
        seed = randrange(100_000) if seed is None else seed
        TerminalMatch(engine, shown, seats, BOTS.find(bots), seed, watch=watch).run()
