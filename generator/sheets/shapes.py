"""Rectangles, lines and places on a page."""

from typing import NamedTuple

from cards.model.cards import Size

Point = tuple[float, float]
Line = tuple[float, float, float, float]

# Nine poker cards fill Letter's printable height exactly, so comparisons forgive rounding.
HAIR = 1e-6


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, across: float, up: float) -> "Rect":
        return Rect(self.left - across, self.bottom - up, self.right + across, self.top + up)

    def clamp(self, x: float, y: float) -> Point:
        """The nearest point inside."""
        return min(max(x, self.left), self.right), min(max(y, self.bottom), self.top)


class Slot(NamedTuple):
    """Where something's centre goes, and how far it is turned, in degrees anticlockwise."""

    x: float
    y: float
    turn: float = 0

    def mirrored(self, page: Size, *, sideways: bool) -> "Slot":
        """The place that lies behind this one once the page is turned or folded, sideways or head over heels."""
        if sideways:
            return Slot(page[0] - self.x, self.y, -self.turn % 360)
        return Slot(self.x, page[1] - self.y, (180 - self.turn) % 360)


def times_in(room: float, step: float) -> int:
    return max(0, int((room + HAIR) // step))
