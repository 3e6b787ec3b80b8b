"""One picture to convert: its cache key, its proportions, and which converter takes it."""

import re
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple

from reportlab import rl_config

from cards.errors import BadInput
from cards.loading.files import read_bytes
from cards.loading.svg import MAX_BYTES
from cards.model import colours
from generator.drawing.forms import Stream, digest

# Set before reportlab's shapes are imported: checking each attribute of each shape doubles the time.
rl_config.shapeChecking = 0

# As drawn; as line art; or without colours of its own, to take the colour in force.
Treatment = Literal["colour", "lines", "stencil"]

# What plain PDF paths cannot show faithfully. Such a picture is rasterised whole.
_EFFECTS = re.compile(
    rb"<(?:\w+:)?(?:text|image|filter|mask|pattern|marker|clipPath|linearGradient|radialGradient)\b|mix-blend-mode"
    rb"|[\s\";{]transform\s*:"
)
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


class Job(NamedTuple):
    name: str
    # A standalone SVG, or a bitmap's file: a deck of photographs need not be in memory at once.
    source: bytes | Path
    treatment: Treatment
    pixels: int
    key: str

    @classmethod
    def of(cls, name: str, source: bytes | Path, treatment: Treatment, pixels: int) -> "Job":
        content = source if isinstance(source, bytes) else read_bytes(source, MAX_BYTES)
        key = digest(digest(content).encode(), f"{treatment} {pixels}".encode(), _converters())
        return cls(name, source, treatment, pixels, key)

    @property
    def can_be_kept(self) -> bool:
        """Live text is set in the computer's fonts, which may change."""
        return not (isinstance(self.source, bytes) and re.search(rb"<(?:\w+:)?text\b", self.source))

    @property
    def is_flat(self) -> bool:
        return isinstance(self.source, bytes) and not _EFFECTS.search(self.source)


@cache
def _converters() -> bytes:
    """Changes whenever the same picture might convert differently."""
    code = [*Path(__file__).parent.glob("*.py"), *(Path(__file__).parents[1] / "drawing").glob("[fo]*.py")]
    code.append(Path(colours.__file__))
    libraries = (version(library).encode() for library in ("svglib", "reportlab", "pillow", "resvg-py"))
    return digest(*(path.read_bytes() for path in sorted(code, key=lambda path: path.name)), *libraries).encode()


def aspect(job: Job) -> float:
    """Width over height, found without converting."""
    if isinstance(job.source, Path):
        from generator.pictures.bitmap import upright_size

        width, height = upright_size(job.name, job.source)
        return width / height
    _, _, across, down = view_box(job.name, job.source)
    return across / down


def view_box(name: str, svg: bytes) -> tuple[float, float, float, float]:
    root = dict(re.findall(r'\s([\w:-]+)="([^"]*)"', svg[: svg.index(b">")].decode()))
    try:
        if "viewBox" in root:
            left, top, width, height = map(float, root["viewBox"].replace(",", " ").split())
        else:
            sides = (re.findall(r"^\s*([\d.]+)\s*([a-z%]*)", root[side])[0] for side in ("width", "height"))
            left, top, (width, height) = 0, 0, (float(length) * _UNITS[unit] for length, unit in sides)
        if 0 < width < 1e9 and 0 < height < 1e9 and 0.001 < width / height < 1000:
            return left, top, width, height
    except (ValueError, LookupError):
        pass
    raise BadInput(f'{name} does not say how large it is. Give its <svg> a viewBox, such as viewBox="0 0 200 160".')


def prepare(jobs: list[Job]) -> None:
    """Imports the converters once, for forked workers to inherit."""
    for module in {"vector" if job.is_flat else "bitmap" for job in jobs}:
        import_module(f"generator.pictures.{module}")


def convert(job: Job) -> Stream:
    if isinstance(job.source, bytes) and job.is_flat:
        from generator.pictures.vector import vector_stream

        if stream := vector_stream(job.source, view_box(job.name, job.source), job.treatment):
            return stream
    from generator.pictures import bitmap

    if isinstance(job.source, Path):
        image = bitmap.opened(job.name, job.source, job.pixels)
    else:
        image = bitmap.rasterised(job.name, job.source, view_box(job.name, job.source), 2 * job.pixels)
    if job.treatment == "stencil" and (stencil := bitmap.stencil_stream(image)):
        return stencil
    return bitmap.image_stream(image, pale=job.treatment == "lines")
