"""A reportlab canvas on which faces can be placed. The same input gives the same bytes."""

from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFObject, xObjectName
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.embedding import font_object
from generator.drawing.fonts import Font
from generator.drawing.forms import Stream, Uses, XObject, opacity_states
from generator.faces.face import Face

# ASCII85 on top of compression only makes files larger and slower.
rl_config.useA85 = 0


class Printed(NamedTuple):
    """A finished PDF, and how many sheets of paper it takes."""

    content: bytes
    sheets: int


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # reportlab's own preamble names Helvetica, which would be the one font not embedded.
        self._preamble = ""


class _Written(PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, content: bytes = b"") -> None:
        self.content = content

    def format(self, document: object) -> bytes:
        return self.content


class Pdf:
    def __init__(self, title: str, size: tuple[float, float]) -> None:
        self.canvas: Canvas = _Canvas("", pagesize=size, invariant=1, pageCompression=1, pdfVersion=(1, 7))
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Meldwright")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._document: Any = self.canvas._doc  # type: ignore[attr-defined]
        self._placed: dict[str, XObject] = {}
        self._references: dict[str, str] = {}
        self._fonts: dict[Font, tuple[_Written, str, dict[int, str]]] = {}

    def place(self, face: Face) -> None:
        """Draws a face with its bottom left corner at the canvas's origin."""
        self._placed[face.xobject.name] = face.xobject
        self.canvas.doForm(face.xobject.name)

    def finish(self) -> bytes:
        for xobject in self._placed.values():
            self._embed(xobject)
        for font, (written, _, glyphs) in self._fonts.items():
            written.content = font_object(font, glyphs, self._add).encode()
        return bytes(self.canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _embed(self, xobject: XObject) -> str:
        if xobject.name not in self._references:
            stream = xobject.stream()
            entries = f"/Type/XObject{stream.entries}{self._resources(xobject.uses) if xobject.uses else ''}"
            self._references[xobject.name] = self._add(stream._replace(entries=entries), xObjectName(xobject.name))
        return self._references[xobject.name]

    def _resources(self, uses: Uses) -> str:
        xobjects = "".join(f"/{name} {self._embed(xobject)}" for name, xobject in uses.xobjects.items())
        fonts = "".join(f"/{font.name} {self._font(font, glyphs)}" for font, glyphs in uses.glyphs.items())
        return f"/Resources<</XObject<<{xobjects}>>/Font<<{fonts}>>{opacity_states(uses.opacities)}>>"

    def _font(self, font: Font, glyphs: dict[int, str]) -> str:
        """A font is written last, when all its glyphs are known."""
        if font not in self._fonts:
            written = _Written()
            self._fonts[font] = written, self._refer(written), {}
        _, reference, used = self._fonts[font]
        used.update(glyphs)
        return reference

    def _add(self, content: Stream | str, name: str | None = None) -> str:
        if isinstance(content, str):
            return self._refer(_Written(content.encode()))
        mask = f"/SMask {self._add(content.mask)}" if content.mask else ""
        head = f"<<{content.entries}{mask}/Length {len(content.data)}>>\nstream\n"
        return self._refer(_Written(head.encode() + content.data + b"\nendstream"), name)

    def _refer(self, written: _Written, name: str | None = None) -> str:
        return str(self._document.Reference(written, name).format(self._document).decode())
