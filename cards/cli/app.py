"""The `cards` command. It mounts the other packages' commands, and imports only the one that is run."""

import os
import sys
from typing import Annotated, Any

import typer

from cards import __version__
from cards.cli.lazy_group import LazyGroup

# As the shell reports any program whose reader has gone. Typer's own 1 would pass for a refused claim.
_CLOSED_PIPE = 141
COMMANDS = {
    "build": ("generator.commands.build:app", "Print"),
    "calibrate": ("generator.commands.calibrate:app", "Print"),
    "export": ("generator.commands.export:app", "Print"),
    "list": ("cards.cli.listing:app", "Referee"),
    "check": ("scorer.commands.check:app", "Referee"),
    "score": ("scorer.commands.score:app", "Referee"),
    "serve": ("scorer.commands.serve:app", "Referee"),
    "play": ("scorer.commands.play:app", "Learn and design"),
    "playtest": ("scorer.commands.playtest:app", "Learn and design"),
    "new": ("cards.cli.new:app", "Learn and design"),
    "preview": ("generator.commands.preview:app", "Learn and design"),
}


class _Commands(LazyGroup):
    COMMANDS = COMMANDS

    def invoke(self, ctx: Any) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                _flush()
        except BrokenPipeError:
            raise typer.Exit(_CLOSED_PIPE) from None


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try again at exit, and complain in its own words.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _version(asked: bool) -> None:
    if asked:
        print(f"cards (Meldwright) {__version__}")
        raise typer.Exit


@app.callback()
def cards(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Prints card games, and referees them at the table.

    \b
    Examples:
      cards build
      cards check borrowers 3 friends 4 foods
      cards score start harvest Ann Ben
    """
