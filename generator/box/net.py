"""The flat shape that folds into a tray. Its origin is the middle of the floor, with the length along x."""

from math import cos, pi, sin
from typing import NamedTuple

from cards.model.lengths import MM
from generator.box.sizing import Tray
from generator.sheets.shapes import Line, Point

# A tab stops short of the floor and the rim, and tapers, so that it folds in without catching.
_TAB_CLEARANCE = 0.8 * MM
_TAB_TAPER = 2.5 * MM
_QUARTERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class Net(NamedTuple):
    outline: list[Point]
    folds: list[Line]
    # The long walls carry the tabs, which are glued inside the short walls.
    tabs: list[list[Point]]


def net_of(tray: Tray, notch: float = 0) -> Net:
    """`notch` is the radius of a thumb's cut in each long wall."""
    x, y, depth = tray.length / 2, tray.width / 2, tray.depth
    reach = min(depth, y - _TAB_CLEARANCE, 25 * MM)
    tab = [
        (x, y + _TAB_CLEARANCE),
        (x + reach, y + _TAB_TAPER),
        (x + reach, y + depth - _TAB_TAPER),
        (x, y + depth - _TAB_CLEARANCE),
    ]
    angles = [step * pi / 24 for step in range(13)] if notch else []
    arc = [(notch * cos(angle), y + depth - notch * sin(angle)) for angle in angles]
    corner = [(x + depth, y), (x, y), *tab, (x, y + depth), *arc]
    # Mirroring a corner once reverses the order of its points.
    outline = [(px * sx, py * sy) for sx, sy in _QUARTERS for px, py in corner[:: sx * sy]]
    floor = [(-x, y, x, y), (-x, -y, x, -y), (x, -y, x, y), (-x, -y, -x, y)]
    tabs = [[(px * sx, py * sy) for px, py in tab] for sx, sy in _QUARTERS]
    return Net(outline, floor + [(*points[0], *points[-1]) for points in tabs], tabs)
