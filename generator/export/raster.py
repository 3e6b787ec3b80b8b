"""Faces become pixels: they are placed in a PDF, as for printing, and pdfium renders that."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from cards.model.cards import Size
from cards.model.lengths import INCH
from generator.drawing.outlines import WHITE, rectangle, rgb
from generator.drawing.pdf import Pdf
from generator.export.pixels import pages_of
from generator.faces.face import Face
from generator.sheets.contours import contour
from generator.sheets.margins import put
from generator.sheets.shapes import Slot

DPI = 300


class Plate(NamedTuple):
    """One image: a face, or a grid of faces of one size in reading order."""

    faces: tuple[Face, ...]
    dpi: float = DPI
    bleed: float = 0
    columns: int = 1
    rows: int = 1
    # A quarter turn anticlockwise (90) or clockwise (-90).
    turn: int = 0
    # The size that each face, once turned, is stretched to. By default, its own.
    stretch_to: Size | None = None
    # Whether what lies outside a face's shape is transparent.
    cut_out: bool = False

    @property
    def turned(self) -> Size:
        face = self.faces[0]
        return (face.height, face.width) if self.turn else (face.width, face.height)

    @property
    def cell(self) -> tuple[int, int]:
        (width, height), scale = self.stretch_to or self.turned, self.dpi / INCH
        return round((width + 2 * self.bleed) * scale), round((height + 2 * self.bleed) * scale)

    @property
    def pixels(self) -> tuple[int, int]:
        return self.cell[0] * self.columns, self.cell[1] * self.rows


def plates_pdf(plates: Iterable[Plate]) -> bytes:
    """A page for each plate, at one point to a pixel so that no size is left to rounding."""
    pdf = Pdf("Plates", (1, 1))
    for plate in plates:
        pdf.canvas.setPageSize(plate.pixels)
        width, height = plate.cell
        for place, face in enumerate(plate.faces):
            row, column = divmod(place, plate.columns)
            x, y = (column + 0.5) * width, (plate.rows - row - 0.5) * height
            pdf.canvas.addLiteral(f"q 1 0 0 1 {x} {y} cm {rectangle(-width / 2, -height / 2, width, height)} W n")
            _draw(pdf, plate, face)
            pdf.canvas.addLiteral("Q")
        pdf.canvas.showPage()
    return pdf.finish()


def _draw(pdf: Pdf, plate: Plate, face: Face) -> None:
    """About the middle of its cell."""
    (width, height), middle = plate.cell, Slot(0, 0, plate.turn)
    own, wanted = plate.turned, plate.stretch_to or plate.turned
    across, up = (plate.dpi / INCH * wanted[axis] / own[axis] for axis in (0, 1))
    outline = contour(face.shape, (face.width, face.height))
    if not plate.cut_out and face.edge != WHITE:
        pdf.canvas.addLiteral(f"q {rgb(face.edge)} rg {rectangle(-width / 2, -height / 2, width, height)} f Q")
    if 0 < face.bleed < plate.bleed:
        # A picture's own bleed may fall a little short. A larger copy underneath carries it on to the edge.
        larger = width / (own[0] + 2 * face.bleed), height / (own[1] + 2 * face.bleed)
        pdf.canvas.addLiteral(f"q {larger[0]:f} 0 0 {larger[1]:f} 0 0 cm")
        put(pdf, face, middle)
        pdf.canvas.addLiteral("Q")
    pdf.canvas.addLiteral(f"{across:f} 0 0 {up:f} 0 0 cm")
    put(pdf, face, middle, f"{outline} W n {rgb(face.edge)} rg {outline} f" if plate.cut_out else "")


def render(document: bytes) -> Iterator[Image]:
    """RGB images of a PDF's pages, at one pixel to a point."""
    return (pixels.image() for pixels in pages_of(document))


def rasterise_all(faces: Sequence[Face], dpi: float = DPI, bleed: float = 0) -> Iterator[Image]:
    """Much quicker than one at a time, since the faces share their fonts and pictures."""
    return render(plates_pdf(Plate((face,), dpi, bleed) for face in faces)) if faces else iter(())


def rasterise(face: Face, dpi: float = DPI, bleed: float = 0) -> Image:
    (image,) = rasterise_all([face], dpi, bleed)
    return image
