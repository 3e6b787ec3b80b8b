"""What every command prints through: colour on a terminal, plain text in a pipe, users' text never as markup."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TextIO

import msgspec

from cards.colours import readable_on
from cards.model import Game

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Styled(NamedTuple):
    """Text with a rich style, such as 'bold green'."""

    text: str
    style: str


Line = str | Styled | list[str | Styled]


def chip(game: Game, name: str, text: str = "") -> Styled:
    """A card's or kind's name, or other text, on its colour."""
    colour = game.colour_of(name)
    return Styled(text or name, f"{readable_on(colour)} on {colour}")


def chips(game: Game, counts: dict[str, int]) -> list[str | Styled]:
    """'3 Friends + 4 Foods', each on its colour."""
    parts: list[str | Styled] = []
    for name, text in zip(counts, game.spell(counts), strict=True):
        parts += [" + ", chip(game, name, text)]
    return parts[1:]


def say(*parts: str | Styled, file: TextIO | None = None) -> None:
    file = file or sys.stdout
    if file.isatty():
        console(file).print(_rich(list(parts)), soft_wrap=True)
    else:
        print(_plain(list(parts)), file=file)


def complain(message: str) -> None:
    say(Styled("Error: ", "bold red"), message, file=sys.stderr)


def table(headers: Sequence[str], rows: Iterable[Sequence[Line]]) -> None:
    if sys.stdout.isatty():
        _rich_table(headers, rows)
        return
    cells = [list(headers), *([_plain(cell).replace("\n", " ") for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def print_json(report: object) -> None:
    """One object, in ASCII so that it survives any pipe."""
    import json

    print(json.dumps(msgspec.to_builtins(report)))


def console(file: TextIO) -> "Console":
    from rich.console import Console

    return Console(file=file, markup=False, emoji=False, highlight=False)


def _rich_table(headers: Sequence[str], rows: Iterable[Sequence[Line]]) -> None:
    from rich import box
    from rich.table import Table

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, border_style="dim")
    for header in headers:
        grid.add_column(_rich(header), overflow="fold")
    for row in rows:
        grid.add_row(*map(_rich, row))
    console(sys.stdout).print(grid)


def _parts(line: Line) -> list[Styled]:
    parts = [
        Styled(part, "") if isinstance(part, str) else part for part in (line if isinstance(line, list) else [line])
    ]
    return [Styled(_CONTROLS.sub("?", text), style) for text, style in parts]


def _plain(line: Line) -> str:
    return "".join(text for text, _ in _parts(line))


def _rich(line: Line) -> "Text":
    from rich.text import Text

    return Text.assemble(*_parts(line))
