"""What every command prints through: colour on a terminal, plain text in a pipe, users' text never as markup."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, TextIO

import msgspec

from cards.language.catalogue import _
from cards.model.colours import readable_on
from cards.model.game import Game

if TYPE_CHECKING:
    from rich.console import Console
    from rich.segment import Segments
    from rich.text import Text

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PIECES = re.compile(r"`[^`\n]*`|\n| +|[^ \n]+")
# Stands for a space while rich wraps a cell, since rich breaks lines at no-break spaces too.
_KEPT_SPACE = "\u2800"
# Every character before this takes one column.
_FIRST_ODD_WIDTH = "\u0300"


class Styled(NamedTuple):
    """Text with a rich style, such as 'bold green'."""

    text: str
    style: str


Line = str | Styled | Sequence[str | Styled]


def chip(game: Game, name: str, text: str = "") -> Styled:
    """A card's or kind's name, or other text, on its colour."""
    colour = game.colour_of(name)
    return Styled(text or game.name_of(name), f"{readable_on(colour)} on {colour}")


def say(*parts: str | Styled, file: TextIO | None = None, hang: int = 0) -> None:
    """A terminal's lines break between words. What runs over is indented by `hang`, or else like its line."""
    file = file or sys.stdout
    if file.isatty():
        screen = console(file)
        _show(screen, _wrapped(list(parts), screen.width, hang))
    else:
        print(_plain(list(parts)), file=file)


def complain(message: str) -> None:
    say(Styled(_("Error:"), "bold red"), " ", message, file=sys.stderr)


def table(headers: Sequence[str], rows: Iterable[Sequence[Line]]) -> None:
    """A terminal gets rich's table, fitted to its width. A pipe gets each row on one line, and loads no library."""
    if not sys.stdout.isatty():
        _print_columns([list(headers), *([_plain(cell).replace("\n", " ") for cell in row] for row in rows)])
        return
    screen, body = console(sys.stdout), list(rows)
    if lines := _laid_out(screen, headers, body):
        screen.print(lines, end="", soft_wrap=True)
        return
    for row in body:
        for header, cell in zip(headers, row, strict=True):
            if _plain(cell):
                say(Styled(header and f"{header}: ", "dim"), *_parts(cell), hang=2)
        say()


def print_json(report: object) -> None:
    """One object, in ASCII so that it survives any pipe."""
    import json

    print(json.dumps(msgspec.to_builtins(report)))


def console(file: TextIO) -> "Console":
    from rich.console import Console

    return Console(file=file, markup=False, emoji=False, highlight=False)


def _show(screen: "Console", lines: Iterable[Sequence[Styled]]) -> None:
    from rich.text import Text

    text = Text()
    for line in lines:
        for style, run in groupby(line, lambda part: part.style):
            text.append("".join(part.text for part in run), style)
        text.append("\n")
    screen.print(text, end="", soft_wrap=True)


def _print_columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    padded = ((cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)) for row in rows)
    print("\n".join("  ".join(row).rstrip() for row in padded))


def _laid_out(screen: "Console", headers: Sequence[str], rows: Sequence[Sequence[Line]]) -> "Segments | None":
    """None if the screen is too narrow for columns of whole words."""
    from rich import box
    from rich.segment import Segment, Segments
    from rich.table import Table

    heads, body = [_cell(header) for header in headers], [[_cell(cell) for cell in row] for row in rows]
    rule = "----" if screen.options.ascii_only else "────"
    ruled_head = box.Box("\n".join(["    ", "    ", rule, *["    "] * 5]), ascii=screen.options.ascii_only)
    grid = Table(box=ruled_head, border_style="dim", show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for head, *cells in zip(heads, *body, strict=True):
        grid.add_column(head, overflow="fold", no_wrap=not any(" " in cell.plain for cell in (head, *cells)))
    for row in body:
        grid.add_row(*row)
    segments = list(screen.render(grid))
    words = Counter(word for row in (heads, *body) for cell in row for word in cell.plain.split())
    if not words <= Counter("".join(segment.text for segment in segments).split()):
        return None
    return Segments(Segment(text.replace(_KEPT_SPACE, " "), style) for text, style, _control in segments)


def _cell(line: Line) -> "Text":
    """Anything on a colour, such as a card, is one word."""
    from rich.text import Text

    parts = _parts(line)
    return Text.assemble(
        *((text.replace(" ", _KEPT_SPACE) if " on " in style else text, style) for text, style in parts)
    )


def _runs(parts: Iterable[Styled]) -> Iterator[tuple[bool, Iterator[Styled]]]:
    """Blanks (True) and words by turns. A `command` is one word, and so is anything on a colour, such as a card."""
    pieces = (
        Styled(piece, style)
        for text, style in parts
        for piece in ([text] if " on " in style else _PIECES.findall(text))
    )
    return groupby(pieces, lambda piece: piece.text.isspace() and " on " not in piece.style)


def _wrapped(line: Line, width: int, hang: int = 0) -> list[list[Styled]]:
    parts = _parts(line)
    if "\n" not in (text := _text(parts)) and _width(text) <= width:
        return [parts]
    lines: list[list[Styled]] = [[]]
    gap: list[Styled] = []
    used = indent = 0
    for blank, run in _runs(parts):
        if blank:
            for piece in run:
                gap.append(piece)
                if piece.text == "\n":
                    lines.append([])
                    gap, used = [], 0
            continue
        word = list(run)
        length = _width(_text(word))
        if not used:
            indent = hang or len(_text(gap))
        elif used + len(_text(gap)) + length > width:
            lines.append([])
            gap, used = [Styled(" " * indent, "")], 0
        lines[-1] += gap + word
        gap, used = [], used + len(_text(gap)) + length
    return lines


def _width(text: str) -> int:
    if text.isascii() or max(text) < _FIRST_ODD_WIDTH:
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _parts(line: Line) -> list[Styled]:
    parts = [line] if isinstance(line, str | Styled) else line
    styled = (Styled(part, "") if isinstance(part, str) else part for part in parts)
    return [Styled(_CONTROLS.sub("?", text), style) for text, style in styled]


def _plain(line: Line) -> str:
    return _text(_parts(line))


def _text(parts: Iterable[Styled]) -> str:
    return "".join([part.text for part in parts])
