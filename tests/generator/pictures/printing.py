"""Prints one picture by itself."""

from functools import reduce
from io import BytesIO
from types import SimpleNamespace

import numpy
import pypdf
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from cards.model.game import Game
from generator.drawing.pdf import Pdf
from generator.pictures import Pictures
from tests.faces import pages, pixels
from tests.games import write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def own(folder, workers=None, low_ink=False, fonts=(), **files):
    """The pictures of a game that has these files. An underscore in a name stands for its dot."""
    for name, content in files.items():
        write(folder / name.replace("_", "."), content)
    pictures = Pictures(Game("own", "Own", folder.resolve(), {}, ()), low_ink, fonts)
    pictures.workers = workers
    return pictures


def pdf_with(picture, width=200):
    """Red is the colour in force."""
    height = round(width / picture.aspect)
    pdf = Pdf("A picture", (width, height))
    pdf.canvas.addLiteral(f"1 0 0 rg 1 0 0 RG {width} 0 0 {height} 0 0 cm")
    pdf.place(SimpleNamespace(xobject=picture.xobject))
    pdf.canvas.showPage()
    return pdf.finish()


def printed(picture, width=200, scale=2):
    return pixels(pages(pdf_with(picture, width))[0], scale)


def images_in(picture):
    """The size of each bitmap in its PDF, which must also pass a strict reader."""
    reader = pypdf.PdfReader(BytesIO(pdf_with(picture)), strict=True)
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    return [(it["/Width"], it["/Height"]) for it in objects if isinstance(it, dict) and it.get("/Subtype") == "/Image"]


def differences(ours, source):
    """From resvg's rendering. Softened, since two renderers shade edges differently; a lost shape still stands out."""
    height, width, _ = ours.shape
    png = resvg_py.svg_to_bytes(source.decode(), width=width, height=height, background="#fff", skip_system_fonts=True)
    images = Image.fromarray(ours.astype("uint8")), Image.open(BytesIO(png)).convert("RGB").resize((width, height))
    apart = ImageChops.difference(*(image.filter(ImageFilter.BoxBlur(5)) for image in images))
    return numpy.asarray(reduce(ImageChops.lighter, apart.split()))[7:-7, 7:-7]


def encoded(image, form, **how):
    image.save(file := BytesIO(), form, **how)
    return file.getvalue()
