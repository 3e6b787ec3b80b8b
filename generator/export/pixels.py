"""A PDF's pages as images and as PNG files. Workers import this, so it imports little."""

import struct
from collections.abc import Collection, Iterator
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from zlib_ng import zlib_ng

from generator.earlier_files import PNG_MAKER

if TYPE_CHECKING:
    from PIL.Image import Image

# pdfium must not be entered by two threads at once.
_PDFIUM = Lock()
_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_INCHES_A_METRE = 1 / 0.0254
# Pixels that shrink less than this are a photograph's, which gain from the slower encoder.
_FLAT = 0.4


class Pixels(NamedTuple):
    mode: str
    size: tuple[int, int]
    rows: list[memoryview]

    def image(self) -> "Image":
        from PIL import Image

        return Image.frombytes(self.mode, self.size, b"".join(self.rows))


class PngOrder(NamedTuple):
    document: bytes
    # One for each page.
    dpis: list[float]
    transparent: list[int]


def pages_of(document: bytes, transparent: Collection[int] = (), scale: float = 1) -> Iterator[Pixels]:
    """RGB, or RGBA for the pages named. `scale` is in pixels to a point."""
    import pypdfium2

    with _PDFIUM:
        opened = pypdfium2.PdfDocument(document)
        pages = len(opened)
    try:
        for number in range(pages):
            with _PDFIUM:
                page = opened[number]
                ground = (255, 255, 255, 0 if number in transparent else 255)
                bitmap = page.render(scale, rev_byteorder=True, fill_color=ground)
                buffer, length = memoryview(bitmap.buffer).cast("B"), bitmap.width * bitmap.n_channels
                rows = [buffer[start : start + length] for start in range(0, len(buffer), bitmap.stride)]
                pixels = Pixels(bitmap.mode, (bitmap.width, bitmap.height), rows)
                bitmap.close()
                page.close()
            yield pixels
    finally:
        with _PDFIUM:
            opened.close()


def pngs(order: PngOrder) -> list[bytes]:
    pages = pages_of(order.document, order.transparent)
    return [png(pixels, dpi) for pixels, dpi in zip(pages, order.dpis, strict=True)]


def png(pixels: Pixels, dpi: float) -> bytes:
    """Pillow tries every filter on every row. Flat colours need none, and are written five times as fast without."""
    sample = b"".join(pixels.rows[::40])
    if len(zlib_ng.compress(sample, 2)) > _FLAT * len(sample):
        return _filtered_png(pixels, dpi)
    density = round(dpi * _INCHES_A_METRE)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *pixels.size, 8, _COLOUR_TYPES[pixels.mode], 0, 0, 0),
        b"tEXt": "\0".join(PNG_MAKER).encode(),
        b"pHYs": struct.pack(">IIB", density, density, 1),
        # Each row begins with its filter's number.
        b"IDAT": zlib_ng.compress(b"\0".join([b"", *pixels.rows]), 2),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + name + data + zlib_ng.crc32(name + data).to_bytes(4) for name, data in chunks.items()
    )


def _filtered_png(pixels: Pixels, dpi: float) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    maker = PngInfo()
    maker.add_text(*PNG_MAKER)
    pixels.image().save(file := BytesIO(), "PNG", dpi=(dpi, dpi), pnginfo=maker, compress_level=2)
    return file.getvalue()
