"""A group of commands that imports only the one that is run, since a claim should not wait for the others."""

from pkgutil import resolve_name
from typing import Any, ClassVar

import typer
from typer.core import TyperGroup

from cards.language.names import Names


class LazyGroup(TyperGroup):
    WHAT: ClassVar[str] = "command"
    # Each command's Typer or function, as "module:name", and its heading in the help.
    COMMANDS: ClassVar[dict[str, tuple[str, str]]]

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise Names(self.COMMANDS, self.WHAT).unknown(cmd_name)
        place, heading = self.COMMANDS[cmd_name]
        app = found = resolve_name(place)
        if not isinstance(found, typer.Typer):
            app = typer.Typer(add_completion=False)
            app.command()(found)
        command: Any = typer.main.get_command(app)
        command.name, command.rich_help_panel = cmd_name, heading
        return command
