"""The `cards` command. It mounts the other packages' commands, and imports only the one that is run."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from cards import __version__
from cards.errors import BadInput

# Each module has a Typer called `app`.
COMMANDS = {
    "build": ("generator.commands.build", "Print"),
    "calibrate": ("generator.commands.calibrate", "Print"),
    "export": ("generator.commands.export", "Print"),
    "list": ("cards.commands.listing", "Referee"),
    "check": ("scorer.commands.check", "Referee"),
    "score": ("scorer.commands.score", "Referee"),
    "serve": ("scorer.commands.serve", "Referee"),
    "play": ("scorer.commands.play", "Learn and design"),
    "playtest": ("scorer.commands.playtest", "Learn and design"),
    "new": ("cards.commands.new", "Learn and design"),
    "preview": ("generator.commands.preview", "Learn and design"),
}


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            from cards.names import Names

            if ctx.resilient_parsing:
                return None
            raise Names(COMMANDS, "command").unknown(cmd_name)
        module, panel = COMMANDS[cmd_name]
        command: Any = typer.main.get_command(import_module(module).app)
        command.name, command.rich_help_panel = cmd_name, panel
        return command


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


def main() -> None:
    # A run makes many objects and few cycles. Collecting less often, and not at exit, saves a tenth of its time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="cards")
    except (BadInput, OSError) as error:
        from cards.terminal import complain

        complain(str(error) if isinstance(error, BadInput) else _explain(error))
        sys.exit(2)


def _explain(error: OSError) -> str:
    path = error.filename2 or error.filename
    cause = f"Cannot use {path}: {error.strerror}." if path else f"{error.strerror or error}."
    return f"{cause} Check the path, its permissions and the free space, or choose another place."


if __name__ == "__main__":
    main()
