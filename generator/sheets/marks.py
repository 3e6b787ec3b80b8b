"""Cut marks: ticks round the grid, and crosses at the cards' corners that outlast the first cut."""

from collections.abc import Iterable, Sequence

from generator.sheets.shapes import Line, Rect

WEIGHT = 0.4
_ARM = 5.5
_GAP = 2.0
_TICK = 18.0


def ticks(cells: Sequence[Rect], room: Rect) -> list[Line]:
    """One at each end of every cut, where there is room."""
    xs, ys = _cuts(cells)
    lines: list[Line] = []
    for end, outwards in ((0, -1), (-1, 1)):
        lines += [(x, ys[end] + outwards * _GAP, x, ys[end] + outwards * _TICK) for x in xs]
        lines += [(xs[end] + outwards * _GAP, y, xs[end] + outwards * _TICK, y) for y in ys]
    return _within(lines, room)


def rules(cells: Sequence[Rect], room: Rect) -> list[Line]:
    """Whole lines along every cut, for pieces that are too small to carry crosses."""
    xs, ys = _cuts(cells)
    upright = [(x, ys[0] - _GAP, x, ys[-1] + _GAP) for x in xs]
    return _within(upright + [(xs[0] - _GAP, y, xs[-1] + _GAP, y) for y in ys], room)


def crosses(cells: Sequence[Rect], room: Rect) -> list[Line]:
    corners = {(round(x, 4), round(y, 4)) for c in cells for x in (c.left, c.right) for y in (c.bottom, c.top)}
    arms = (((x - _ARM, y, x + _ARM, y), (x, y - _ARM, x, y + _ARM)) for x, y in sorted(corners))
    return _within((line for pair in arms for line in pair), room)


def _cuts(cells: Sequence[Rect]) -> tuple[list[float], list[float]]:
    xs = sorted({round(x, 4) for cell in cells for x in (cell.left, cell.right)})
    return xs, sorted({round(y, 4) for cell in cells for y in (cell.bottom, cell.top)})


def _within(lines: Iterable[Line], room: Rect) -> list[Line]:
    """A mark on the very edge of the printable area moves in by half its weight, or the printer would lose it."""
    room = room.grown(-WEIGHT / 2, -WEIGHT / 2)
    clamped = ((*room.clamp(*line[:2]), *room.clamp(*line[2:])) for line in lines)
    return [line for line in clamped if line[:2] != line[2:]]
