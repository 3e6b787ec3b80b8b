"""Form XObjects: things drawn once, and then placed in any number of PDFs, any number of times."""

import zlib
from collections.abc import Callable
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from generator.drawing.fonts import Font


class Stream(NamedTuple):
    """A PDF stream: entries for its dictionary, its encoded bytes, and perhaps an image's alpha channel."""

    entries: str
    data: bytes
    mask: "Stream | None" = None


class XObject(NamedTuple):
    """Named after its content, so that equal things are stored once. A picture's stream may still be in the making."""

    name: str
    stream: Callable[[], Stream]
    # None for a picture, whose stream lists its own resources.
    uses: "Uses | None" = None


class Uses:
    """What a content stream refers to."""

    def __init__(self) -> None:
        self.xobjects: dict[str, XObject] = {}
        # The text that each glyph stands for, to keep it selectable.
        self.glyphs: dict[Font, dict[int, str]] = {}
        self.opacities: set[tuple[float, float]] = set()


def digest(*parts: bytes) -> str:
    return blake2b(b"\0".join(parts), digest_size=10).hexdigest()


def opacity_name(fill: float, stroke: float) -> str:
    return f"O{fill * 1000:.0f}_{stroke * 1000:.0f}"


def opacity_states(opacities: set[tuple[float, float]]) -> str:
    states = {opacity_name(fill, stroke): f"<</ca {fill:.3f}/CA {stroke:.3f}>>" for fill, stroke in sorted(opacities)}
    return f"/ExtGState<<{''.join(f'/{name}{state}' for name, state in states.items())}>>" if states else ""


def form_stream(operators: str, box: tuple[float, float, float, float], entries: str = "") -> Stream:
    corners = " ".join(f"{side:.3f}" for side in box)
    return Stream(f"/Subtype/Form/BBox[{corners}]/Filter/FlateDecode{entries}", zlib.compress(operators.encode()))


def form(operators: str, box: tuple[float, float, float, float], uses: Uses) -> XObject:
    stream = form_stream(operators, box)
    return XObject(f"F{digest(stream.entries.encode(), stream.data)}", lambda: stream, uses)
