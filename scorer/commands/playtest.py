"""`cards playtest`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from cards.cli.options import GameName, Json, complete_game
from cards.cli.terminal import print_json, say
from cards.errors import BadInput
from cards.model.game import Game
from cards.system.home import typed_path
from scorer.play import TURNS_A_PLAYER

app = typer.Typer(add_completion=False)

MAX_GAMES = 10_000_000
USUAL_GAMES = 10_000
# Hands seldom repeat where goals are patterns, so each game takes many times as long.
USUAL_GAMES_WITH_PATTERNS = 2_000


@app.command()
def playtest(
    game: GameName,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many play: 4 unless you say.")] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MAX_GAMES, help="How many games to play: 10,000, or 2,000 where goals are patterns."
        ),
    ] = None,
    against: Annotated[
        str,
        typer.Option(
            metavar="OTHER", help="Another version, to compare on the same deals.", autocompletion=complete_game
        ),
    ] = "",
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same result.")] = 1,
    bots: Annotated[
        str, typer.Option(metavar="KINDS", help="sensible or random; or one for each seat: sensible,random.")
    ] = "sensible",
    turns: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000, help="Turns for each player before a game is given up.")
    ] = TURNS_A_PLAYER,
    cores: Annotated[int | None, typer.Option(metavar="N", min=1, help="Use no more cores than this.")] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The report goes in DIR/GAME/.")] = Path("output"),
    json: Json = False,
) -> None:
    """Have bots play many games, and say what looks unfair.

    \b
    Examples:
      cards playtest borrowers
      cards playtest harvest --players 2 --games 24000
      cards playtest my-game --seed 7 --json
      cards playtest my-game --against my-old-game
    """
    from cards.language.names import slug
    from cards.loading.games import load_game
    from cards.loading.identity import keep_identity
    from cards.system.delivery import delivering
    from cards.system.progress import progress
    from scorer.play.engine import BOTS, Engine
    from scorer.playtest.comparison import compare
    from scorer.playtest.fairness import findings
    from scorer.playtest.figures import figures_of
    from scorer.playtest.report import is_report, report
    from scorer.playtest.simulation import Plan, simulate
    from scorer.playtest.summary import as_json, show

    engine = Engine(load_game(game))
    kinds = tuple(BOTS.find(kind.strip()) for kind in bots.split(","))
    plain_lists = all(goal.fixed for goal in engine.game.goals.values())
    games = games or (USUAL_GAMES if plain_lists else USUAL_GAMES_WITH_PATTERNS)
    plan = Plan(engine.seats(players, usual=4), games, seed, kinds, turns)
    if len(kinds) > plan.players:
        raise BadInput(f"That is {len(kinds)} bots for {plan.players} seats. Name fewer, or raise --players.")
    command = ["cards", "playtest", _quoted_name(engine.game), *plan.options()]
    name = f"playtest-{plan.players}-players.html"
    if other := Engine(load_game(against)) if against else None:
        other.seats(plan.players, usual=plan.players)
        command += ["--against", _quoted_name(other.game)]
        name = f"playtest-{plan.players}-players-against-{slug(other.game.id)}.html"

    keep_identity(engine.game)
    with delivering(typed_path(out)) as delivery:
        folder = delivery.folder(engine.game, recognise=is_report)
        folder.reserve(name)
        with progress(time_left=True) as played:
            if other:
                tally, comparison = compare(engine, other, plan, cores, played)
            else:
                tally, comparison = simulate(engine.game, plan, cores, played), None
        figures = figures_of(engine, plan, tally)
        found = findings(figures)
        path = folder.write(name, report(figures, found, comparison, shlex.join(command)).encode())
    if json:
        print_json(as_json(figures, found, comparison) | {"report": str(path)})
    else:
        show(figures, found, comparison)
        say()
        say(f"Report with charts: {path}")


def _quoted_name(game: Game) -> str:
    """Reports get passed around, so the command that one quotes leaves out where the folder is."""
    from cards.loading.games import BUILT_IN

    return game.id if game.folder.is_relative_to(BUILT_IN.resolve()) else f"./{game.folder.name}"
