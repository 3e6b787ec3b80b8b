"""`cards score`. Each subcommand is built only when it is run, since a claim should not wait for the others."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from cards.names import Names

_PLAYING, _MENDING, _PAST = "Play a match", "Put things right", "Look back"
# Each subcommand is the function of its name (with _ after a Python word) in a module of scorer.commands.
_SUBCOMMANDS = {
    "start": ("playing", _PLAYING),
    "deal": ("playing", _PLAYING),
    "claim": ("playing", _PLAYING),
    "status": ("playing", _PLAYING),
    "next": ("playing", _PLAYING),
    "finish": ("playing", _PLAYING),
    "undo": ("mending", _MENDING),
    "amend": ("mending", _MENDING),
    "resume": ("mending", _MENDING),
    "history": ("past", _PAST),
    "stats": ("past", _PAST),
}


class _Subcommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _SUBCOMMANDS:
            if ctx.resilient_parsing:
                return None
            raise Names(_SUBCOMMANDS, "score command").unknown(cmd_name)
        module, panel = _SUBCOMMANDS[cmd_name]
        functions = vars(import_module(f"scorer.commands.{module}"))
        single = typer.Typer(add_completion=False)
        single.command(cmd_name, rich_help_panel=panel)(functions.get(cmd_name) or functions[f"{cmd_name}_"])
        return typer.main.get_command(single)


app = typer.Typer(cls=_Subcommands, add_completion=False, no_args_is_help=True)


@app.callback()
def score() -> None:
    """Keep the score of a match, round by round.

    \b
    Examples:
      cards score start borrowers Ann Ben Cy
      cards score claim Ann ma pa mice cookie sugar cube grape nuts
      cards score claim Ben --as "full house" --trust
      cards score status
      cards score undo
    """
