"""`cards playtest`."""

import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cards.cli.options import GameName, Json
from cards.cli.terminal import console, print_json, say
from cards.errors import BadInput
from cards.system.home import replacing, typed_path
from scorer.play import TURNS_A_PLAYER

app = typer.Typer(add_completion=False)

MAX_GAMES = 10_000_000


@app.command()
def playtest(
    game: GameName,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many play: 4 unless you say.")] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_GAMES, help="How many games to play.")] = 10_000,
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
    """
    from cards.loading.games import BUILT_IN, load_game
    from scorer.play.engine import BOTS, Engine
    from scorer.playtest.fairness import findings
    from scorer.playtest.figures import figures_of
    from scorer.playtest.report import report
    from scorer.playtest.simulation import Plan, simulate
    from scorer.playtest.summary import as_json, show

    engine = Engine(load_game(game))
    kinds = tuple(BOTS.find(kind.strip()) for kind in bots.split(","))
    plan = Plan(engine.seats(players, usual=4), games, seed, kinds, turns)
    if len(kinds) > plan.players:
        raise BadInput(f"That is {len(kinds)} bots for {plan.players} seats. Name fewer, or raise --players.")
    # Reports get passed around, so the command that one quotes leaves out where the folder is.
    name = engine.game.id if engine.game.folder.is_relative_to(BUILT_IN.resolve()) else f"./{engine.game.folder.name}"
    command = shlex.join(["cards", "playtest", name, *plan.options()])
    path = typed_path(out) / engine.game.id / f"playtest-{plan.players}-players.html"
    with replacing(path) as draft:
        # A folder that cannot be written to should be found before the games are played.
        draft.touch()
        with _progress(games) as progress:
            figures = figures_of(engine.game, plan, simulate(engine, plan, cores, progress))
        found = findings(figures, engine.out_of_reach())
        draft.write_text(report(figures, found, command), encoding="utf-8")
    if json:
        print_json(as_json(figures, found) | {"report": str(path)})
    else:
        show(figures, found)
        say()
        say(f"Report with charts: {path}")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console(sys.stderr), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.update(task, completed=played)
