"""Faces become pixels: they are placed in a PDF, as for printing, and pdfium renders that."""

from collections.abc import Iterable, Iterator, Sequence
from threading import Lock
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from cards.model.lengths import INCH
from generator.drawing.pdf import Pdf
from generator.faces.face import Face

DPI = 300
# pdfium must not be entered by two threads at once.
_PDFIUM = Lock()


class Plate(NamedTuple):
    """One image: a face, or a grid of faces of one size in reading order."""

    faces: tuple[Face, ...]
    dpi: float = DPI
    bleed: float = 0
    columns: int = 1
    rows: int = 1

    @property
    def cell(self) -> tuple[int, int]:
        face, scale = self.faces[0], self.dpi / INCH
        return round((face.width + 2 * self.bleed) * scale), round((face.height + 2 * self.bleed) * scale)

    @property
    def pixels(self) -> tuple[int, int]:
        return self.cell[0] * self.columns, self.cell[1] * self.rows


def plates_pdf(plates: Iterable[Plate]) -> bytes:
    """A page for each plate, at one point to a pixel so that no size is left to rounding."""
    pdf = Pdf("Plates", (1, 1))
    canvas = pdf.canvas
    for plate in plates:
        canvas.setPageSize(plate.pixels)
        (width, height), scale = plate.cell, plate.dpi / INCH
        for place, face in enumerate(plate.faces):
            row, column = divmod(place, plate.columns)
            canvas.saveState()
            canvas.translate(column * width, (plate.rows - 1 - row) * height)
            canvas.setFillColor(face.edge)
            canvas.rect(0, 0, width, height, stroke=0, fill=1)
            canvas.transform(scale, 0, 0, scale, (width - face.width * scale) / 2, (height - face.height * scale) / 2)
            pdf.place(face)
            canvas.restoreState()
        canvas.showPage()
    return pdf.finish()


def render(document: bytes) -> Iterator[Image]:
    """RGB images of the pages of `plates_pdf`."""
    with _PDFIUM:
        opened = pypdfium2.PdfDocument(document)
        pages = len(opened)
    try:
        for number in range(pages):
            with _PDFIUM:
                page = opened[number]
                bitmap = page.render(rev_byteorder=True)
                image: Image = bitmap.to_pil()
                bitmap.close()
                page.close()
            yield image
    finally:
        with _PDFIUM:
            opened.close()


def rasterise_all(faces: Sequence[Face], dpi: float = DPI, bleed: float = 0) -> Iterator[Image]:
    """Much quicker than one at a time, since the faces share their fonts and pictures."""
    return render(plates_pdf(Plate((face,), dpi, bleed) for face in faces)) if faces else iter(())


def rasterise(face: Face, dpi: float = DPI, bleed: float = 0) -> Image:
    (image,) = rasterise_all([face], dpi, bleed)
    return image
