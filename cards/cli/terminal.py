"""What every command prints through: colour on a terminal, plain text in a pipe, users' text never as markup."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, NamedTuple, TextIO

import msgspec

from cards.model.cards import Hand
from cards.model.colours import readable_on
from cards.model.game import Game

if TYPE_CHECKING:
    from rich.console import Console

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PIECES = re.compile(r"`[^`\n]*`|\n| +|[^ \n]+")
_GUTTER = "  "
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


def chips(game: Game, counts: dict[str, int]) -> list[str | Styled]:
    """'3 Friends + 4 Foods', each on its colour."""
    parts: list[str | Styled] = []
    for name, text in zip(counts, game.spell(counts), strict=True):
        parts += [" + ", chip(game, name, text)]
    return parts[1:]


def say(*parts: str | Styled, file: TextIO | None = None, hang: int = 0) -> None:
    """A terminal's lines break between words. What runs over is indented by `hang`, or else like its line."""
    file = file or sys.stdout
    if file.isatty():
        screen = console(file)
        _show(screen, _wrapped(list(parts), screen.width, hang))
    else:
        print(_plain(list(parts)), file=file)


def complain(message: str) -> None:
    say(Styled("Error: ", "bold red"), message, file=sys.stderr)


def table(headers: Sequence[str], rows: Iterable[Sequence[Line]]) -> None:
    if not sys.stdout.isatty():
        cells = [list(headers), *([_plain(cell).replace("\n", " ") for cell in row] for row in rows)]
        widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
        print(
            "\n".join(
                "".join(cell + _padding(cell, to) for cell, to in zip(row, widths, strict=True)).rstrip()
                for row in cells
            )
        )
        return
    screen, body = console(sys.stdout), list(rows)
    heads = [Styled(header, "bold") for header in headers]
    if not (widths := _fitted([heads, *body], screen.width)):
        # Too narrow for columns of whole words, so each cell gets a line.
        for row in body:
            for header, cell in zip(headers, row, strict=True):
                if _plain(cell):
                    say(Styled(header and f"{header}: ", "dim"), *_parts(cell), hang=2)
            say()
        return
    rule = Styled(("-" if screen.options.ascii_only else "─") * (sum(widths) + len(_GUTTER) * len(widths[1:])), "dim")
    _show(screen, [*_row(heads, widths), [rule], *(line for row in body for line in _row(row, widths))])


def goal_table(game: Game, header: str, goals: Iterable[str]) -> None:
    """Some goals, and what each needs."""

    def cell(needs: Hand) -> Line:
        if set(needs.values()) != {1}:
            return chips(game, needs)
        # One of each needs no counts, and so fits on a line.
        return [part for name in needs for part in (" + ", chip(game, name))][1:]

    table([header, "Needs"], ([goal, cell(game.goals[goal].needs)] for goal in goals))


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


def _fitted(rows: Sequence[Sequence[Line]], room: int) -> list[int]:
    """Column widths, taken from the widest first; none if a word would have to break."""
    columns = [[_parts(cell) for cell in column] for column in zip(*rows, strict=True)]
    room -= len(_GUTTER) * len(columns[1:])
    widths = [min(room, max(_width(_text(cell)) for cell in column)) for column in columns]
    least = [max(_width(word) for cell in column for word in _unbroken(cell)) for column in columns]
    if sum(least) > room:
        return []
    while sum(widths) > room:
        widths[max((at for at, width in enumerate(widths) if width > least[at]), key=widths.__getitem__)] -= 1
    return widths


def _unbroken(parts: Sequence[Styled]) -> list[str]:
    """The words of a cell, as `_wrapped` sees them."""
    return [_text(run) for blank, run in _runs(parts) if not blank] or [""]


def _row(cells: Sequence[Line], widths: Sequence[int]) -> list[list[Styled]]:
    wrapped = (_wrapped(cell, width) for cell, width in zip(cells, widths, strict=True))
    return [_side_by_side(lines, widths) for lines in zip_longest(*wrapped, fillvalue=[])]


def _side_by_side(cells: Sequence[list[Styled]], widths: Sequence[int]) -> list[Styled]:
    parts: list[Styled] = []
    for cell, width in zip(cells, widths, strict=True):
        parts += [*cell, Styled(_padding(_text(cell), width), "")]
    return parts[:-1]


def _padding(text: str, width: int) -> str:
    return " " * (width - _width(text)) + _GUTTER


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
