"""What every printed sheet shares: faces put in slots, and the label and the ruler in its margins."""

from collections.abc import Callable
from functools import cache
from math import cos, radians, sin

from cards.language.catalogue import _
from cards.model.cards import Deck
from cards.model.lengths import INCH, MM
from generator.drawing import boxes
from generator.drawing.pdf import Pdf
from generator.faces.face import Face
from generator.faces.press import Designs, Press
from generator.sheets.imposition import BAND
from generator.sheets.paper import Flip
from generator.sheets.shapes import Slot

_BAND_LENGTH = 540
_LABEL = Deck(size=(_BAND_LENGTH, BAND))
_WHAT = boxes.slot("what")


def put(pdf: Pdf, face: Face, slot: Slot, first: str = "") -> None:
    """`first` is PDF operators, such as a clip, whose origin is the face's."""
    pdf.place(face, f"q {frame(slot, face.width, face.height)} {first}", "Q")


@cache
def frame(slot: Slot, width: float, height: float) -> str:
    """The PDF operator that moves the origin to the bottom left corner of what lies in the slot."""
    along, up = cos(radians(slot.turn)), sin(radians(slot.turn))
    x, y = slot.x - (along * width - up * height) / 2, slot.y - (up * width + along * height) / 2
    # Adding 0 turns -0.0, whose sign may differ between machines, into 0.0.
    return " ".join(f"{round(term, 6) + 0:f}" for term in (along, up, -up, along, round(x, 3), round(y, 3))) + " cm"


def label(press: Press, what: str, how: str) -> Face:
    return labels(press, what, how)(what)


def labels(press: Press, longest: str, how: str) -> Callable[[str], Face]:
    """Gives the label of each sheet of a file, from what that sheet is. They share the layout of the longest."""
    designs = Designs[None](press, "print/label.xml", lambda _alike: {"what": _WHAT, "longest": longest, "how": how})
    return lambda what: designs.face("The sheet's label", _LABEL, None, {_WHAT: what}, {"what": what})


def ruler(press: Press) -> Face:
    return press.face("print/ruler.xml", "The ruler", width=_BAND_LENGTH, height=BAND, mm=MM, inch=INCH)


def flip_words(flip: Flip) -> str:
    return _("flip on the long edge") if flip is Flip.LONG else _("flip on the short edge")


def ask_for_two_sides(pdf: Pdf, flip: Flip) -> None:
    pdf.canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.capitalize()}Edge")
