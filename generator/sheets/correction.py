"""How far to move the backs so that a printer puts them behind the fronts."""

from math import atan2, cos, degrees, sin
from typing import NamedTuple

from cards.model.cards import Size
from cards.model.lengths import MM
from generator.sheets.shapes import Slot

# The two "down" readings are taken this far to either side of the page's centre.
SPAN = 82 * MM


class Correction(NamedTuple):
    """In millimetres, as seen from the front, through the paper. Unequal `down`s mean that the backs print askew."""

    across: float = 0
    down: float = 0
    down_right: float = 0

    def __str__(self) -> str:
        if self.down == self.down_right:
            return f"across {self.across:g} mm, down {self.down:g} mm"
        return f"across {self.across:g} mm, down {self.down:g} mm at the left and {self.down_right:g} mm at the right"

    def moved(self, slot: Slot, page: Size) -> Slot:
        angle = atan2((self.down - self.down_right) * MM, 2 * SPAN)
        x, y = slot.x - page[0] / 2, slot.y - page[1] / 2
        return Slot(
            page[0] / 2 + x * cos(angle) - y * sin(angle) + self.across * MM,
            page[1] / 2 + x * sin(angle) + y * cos(angle) - (self.down + self.down_right) / 2 * MM,
            slot.turn + degrees(angle),
        )

    def furthest(self, page: Size) -> Size:
        """The most that any point of the page moves, across and up."""
        corners = [Slot(x, y) for x in (0, page[0]) for y in (0, page[1])]
        moves = [(corner, self.moved(corner, page)) for corner in corners]
        return max(abs(to.x - at.x) for at, to in moves), max(abs(to.y - at.y) for at, to in moves)
