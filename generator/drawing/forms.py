"""Form XObjects: things drawn once, and then placed in any number of PDFs, any number of times."""

import zlib
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

if TYPE_CHECKING:
    from generator.drawing.shaping import Run

# In bytes. Compressing a card's few operators would take as long as setting them, and save little.
_WORTH_COMPRESSING = 1000


class PdfPart(NamedTuple):
    """An object that a stream needs, such as a gradient. With data it is a stream, and `text` is its entries."""

    text: str
    data: bytes | None = None


class Stream(NamedTuple):
    """Entries for a PDF stream's dictionary, and its encoded bytes.

    In the entries, and in later parts, `@0@` stands for a reference to the first part.
    """

    entries: str
    data: bytes
    parts: tuple[PdfPart, ...] = ()


class XObject(NamedTuple):
    """Named after its content, so that equal things are stored once."""

    name: str
    stream: Stream
    # None for a picture, whose stream lists its own resources.
    uses: "Uses | None" = None


class Uses(Struct, eq=False):
    """What a content stream refers to."""

    xobjects: dict[str, XObject] = {}
    runs: "list[Run]" = []
    opacities: set[tuple[float, float]] = set()


def digest(*parts: bytes) -> str:
    return blake2b(b"\0".join(parts), digest_size=10).hexdigest()


def opacity_name(fill: float, stroke: float) -> str:
    return f"O{fill * 1000:.0f}_{stroke * 1000:.0f}"


def opacity_states(opacities: set[tuple[float, float]]) -> str:
    if not opacities:
        return ""
    states = {opacity_name(fill, stroke): f"<</ca {fill:.3f}/CA {stroke:.3f}>>" for fill, stroke in sorted(opacities)}
    return f"/ExtGState<<{''.join(f'/{name}{state}' for name, state in states.items())}>>"


def compressed(content: bytes) -> bytes:
    """For /FlateDecode. Setting up zlib's usual tables takes longer than compressing a card's operators."""
    if len(content) > 4096:
        return zlib.compress(content, 3)
    compressor = zlib.compressobj(1, wbits=10, memLevel=3)
    return compressor.compress(content) + compressor.flush()


@lru_cache(maxsize=64)
def _entries(box: tuple[float, float, float, float]) -> str:
    return "/Subtype/Form/BBox[{:.3f} {:.3f} {:.3f} {:.3f}]".format(*box)


def form(operators: str, box: tuple[float, float, float, float], uses: Uses) -> XObject:
    entries = _entries(box)
    data = operators.encode()
    name = f"F{digest(entries.encode(), data)}"
    if len(data) < _WORTH_COMPRESSING:
        return XObject(name, Stream(entries, data), uses)
    return XObject(name, Stream(f"{entries}/Filter/FlateDecode", compressed(data)), uses)
