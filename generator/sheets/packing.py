"""How pieces of one size and shape fill a rectangle: in rows and columns, or staggered like a honeycomb."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from cards.model.cards import Shape, Size
from generator.sheets.shapes import HAIR, Point, times_in

# How far apart staggered lines are, as a share of a cell.
_NESTING: dict[Shape, float] = {"round": sqrt(3) / 2, "hex": 3 / 4}


class Packing(NamedTuple):
    """Its centres are in reading order, measured across and down from its top left corner."""

    centres: tuple[Point, ...]
    width: float
    height: float


def packings(shape: Shape, cell: Size, room: Size, *, flat_top: bool) -> Iterator[Packing]:
    """Every way, the easiest to cut first. `flat_top` says which way round a hexagon lies."""
    yield _in_lines(cell, room, 1, staggered=False)
    if shape == "round" or (shape == "hex" and not flat_top):
        yield _in_lines(cell, room, _NESTING[shape], staggered=True)
    if shape == "round" or (shape == "hex" and flat_top):
        centres, height, width = _in_lines(cell[::-1], room[::-1], _NESTING[shape], staggered=True)
        yield Packing(tuple((x, y) for y, x in sorted(centres)), width, height)


def _in_lines(cell: Size, room: Size, pitch: float, *, staggered: bool) -> Packing:
    width, height = cell
    lines = 1 + times_in(room[1] - height, pitch * height) if room[1] + HAIR >= height else 0
    centres: list[Point] = []
    for line in range(lines):
        indent = width / 2 if staggered and line % 2 else 0
        y = height / 2 + line * pitch * height
        centres += [(indent + (place + 0.5) * width, y) for place in range(times_in(room[0] - indent, width))]
    if not centres:
        return Packing((), 0, 0)
    return Packing(tuple(centres), max(x for x, _ in centres) + width / 2, centres[-1][1] + height / 2)
