"""Reads what the press really prints: the text and the pixels of a PDF."""

import ctypes
import math
from typing import NamedTuple

import numpy
import pypdfium2
from pypdfium2 import raw

from generator.drawing.pdf import Pdf
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.games import load, write


class Letter(NamedTuple):
    text: str
    size: float
    left: float
    bottom: float
    right: float
    top: float


def pdf_of(faces):
    """A page for each face."""
    pdf = Pdf("Faces", (1, 1))
    for face in faces:
        pdf.canvas.setPageSize((face.width, face.height))
        pdf.place(face)
        pdf.canvas.showPage()
    return pdf.finish()


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def letters(page):
    """Each visible character, with its size on paper."""
    text = page.get_textpage()
    for index in range(text.count_chars()):
        if (letter := chr(raw.FPDFText_GetUnicode(text, index))).strip():
            matrix = raw.FS_MATRIX()
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
            yield Letter(letter, size, *text.get_charbox(index))


def pixels(page, scale=2):
    return numpy.asarray(page.render(scale=scale).to_pil().convert("RGB"), dtype=float)


def fronts(folder, card_list, **how):
    """The front of each card of a list, as PDF pages."""
    with Press(load(write(folder / "deck.csv", card_list)), **how) as press:
        return pages(pdf_of(piece.front for piece in piles(press)["cards"]))
