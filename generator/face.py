"""One side of a card, a box or a page, drawn and ready to be placed."""

from dataclasses import dataclass

from generator.drawing.forms import XObject

# Cards with a white edge have no ink this close to their trim.
WHITE_RIM = 7


@dataclass(frozen=True, eq=False)
class Face:
    name: str
    width: float
    height: float
    # The colour of the whole rim, and so of the bleed.
    edge: str
    xobject: XObject
