"""The test sheet. Each line on its back tries one correction, so the line that meets its front names the right one."""

from pathlib import Path
from typing import NamedTuple

from cards.language.catalogue import _, language
from cards.model.game import Game
from cards.model.lengths import MM
from generator.drawing.pdf import Pdf
from generator.faces.press import Press
from generator.sheets.correction import SPAN, Correction
from generator.sheets.imposition import BAND
from generator.sheets.margins import ask_for_two_sides, flip_words, label, put, ruler
from generator.sheets.paper import Flip, Paper
from generator.sheets.shapes import Slot

READINGS = [halves / 2 for halves in range(-10, 11)]
# Neighbours in a row are further apart than the whole range, so that only one line can meet.
_ACROSS_PITCH, _DOWN_PITCH = 12 * MM, 21 * MM
_ROW = 14 * MM
_RING = 108 * MM


class BrokenLine(NamedTuple):
    """A broken line on the front, measured from the middle of the page."""

    scale: str
    reading: float
    x: float
    y: float


def broken_lines() -> list[BrokenLine]:
    across = [BrokenLine("A", mm, mm * _ACROSS_PITCH, -_ROW if mm % 1 else _ROW) for mm in READINGS]
    sides = (("B", -SPAN), ("C", SPAN))
    return across + [BrokenLine(scale, mm, x, -mm * _DOWN_PITCH) for scale, x in sides for mm in READINGS]


def command_for(flip: Flip) -> str:
    command = "cards calibrate" if flip is Flip.LONG else f"cards calibrate --flip {flip}"
    return f"{command} --across A --down B --down-right C"


def calibration_pdf(paper: Paper, flip: Flip) -> bytes:
    press = Press(Game("calibration", "Meldwright", Path(), {}, (), is_folder=False, language=language()), tags=False)
    middle, page = Slot(paper.width / 2, paper.height / 2), paper.printable
    top = middle._replace(y=page.top - BAND / 2)
    # Translators: {flip} is "flip on the long edge" or "flip on the short edge".
    how = _("print on both sides, {flip}", flip=flip_words(flip))
    pdf = Pdf(_("Printer calibration"), paper.size)
    ask_for_two_sides(pdf, flip)
    context = {"gates": broken_lines(), "mm": MM, "ring": _RING, "flip": flip, "command": command_for(flip)}
    put(
        pdf,
        press.face("print/calibration.xml", "The test sheet", width=page.width, height=page.height, **context),
        middle,
    )
    put(pdf, label(press, _("calibration, front"), f"{paper.name} · {how}"), top)
    put(pdf, ruler(press), middle._replace(y=page.bottom + BAND / 2))
    pdf.canvas.showPage()

    def behind(x: float, y: float, correction: Correction) -> Slot:
        slot = correction.moved(Slot(middle.x + x, middle.y + y), paper.size)
        return slot.mirrored(paper.size, sideways=flip is Flip.LONG)

    for scale, reading, x, y in broken_lines():
        width, height = (0.8 * MM, 9 * MM) if scale == "A" else (9 * MM, 0.8 * MM)
        bar = behind(x, y, Correction(reading) if scale == "A" else Correction(0, reading, reading))
        pdf.canvas.rect(bar.x - width / 2, bar.y - height / 2, width, height, stroke=0, fill=1)
    dot = behind(0, _RING, Correction())
    pdf.canvas.circle(dot.x, dot.y, 2.5 * MM, stroke=0, fill=1)
    put(pdf, label(press, _("calibration, back"), _("read it from the other side")), top)
    pdf.canvas.showPage()
    return pdf.finish()
