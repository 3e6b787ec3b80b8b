"""A reportlab canvas on which faces can be placed. The same input gives the same bytes."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFObject
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.embedding import font_object
from generator.drawing.forms import PdfPart, Stream, Uses, XObject, compressed, opacity_states
from generator.drawing.shaping import Font, Run
from generator.faces.face import Face

_PART = re.compile(r"@(\d+)@")


class Printed(NamedTuple):
    """A finished PDF, and how many sheets of paper it takes."""

    content: bytes
    sheets: int


class _Canvas(Canvas):
    """Hands over each finished page's operators and size. reportlab's own pages are slow to write, and
    add ASCII85, which can be turned off only for the whole process."""

    add_page: Callable[[str, tuple[float, float]], None]
    _code: list[str]
    _pagesize: tuple[float, float]

    def _make_preamble(self) -> None:
        # reportlab's own preamble names Helvetica, which would be the one font not embedded.
        self._preamble = ""

    def showPage(self) -> None:
        self.add_page("\n".join(self._code), self._pagesize)
        self._startPage()  # type: ignore[attr-defined]


class _Written(PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, content: bytes = b"") -> None:
        self.content = content

    def format(self, document: object) -> bytes:
        return self.content


class _WrittenStream(PDFObject):
    """Put together only as the file is, so that a large picture is not held twice."""

    def __init__(self, entries: str, data: bytes) -> None:
        self._entries, self._data = entries, data

    def format(self, document: object) -> bytes:
        return b"<<%b/Length %d>>\nstream\n%b\nendstream\n" % (
            self._entries.encode("latin-1"),
            len(self._data),
            self._data,
        )


class Pdf:
    def __init__(self, title: str, size: tuple[float, float]) -> None:
        self.canvas = _Canvas("", pagesize=size, invariant=1, pdfVersion=(1, 7))
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Meldwright")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.add_page = self._add_page
        self._document: Any = self.canvas._doc  # type: ignore[attr-defined]
        self._pages_reference = self._document.Reference(self._document.Pages).format(self._document).decode()
        self._on_page: dict[str, XObject] = {}
        self._references: dict[str | PdfPart, str] = {}
        self._runs: list[Run] = []
        # All forms share one list of fonts, which is written last, when every glyph is known.
        self._fonts = _Written()
        self._fonts_reference = self._refer(self._fonts)

    def place(self, face: Face, before: str = "", after: str = "") -> None:
        """Draws a face with its bottom left corner at the canvas's origin, between any other operators."""
        xobject = face.xobject
        self._on_page[xobject.name] = xobject
        self.canvas.addLiteral(f"{before} /{xobject.name} Do {after}")

    def finish(self) -> bytes:
        if self._on_page:
            self.canvas.showPage()
        glyphs: dict[Font, dict[int, str]] = {}
        # The first run to show a glyph says what it stands for.
        for run in reversed(dict.fromkeys(self._runs)):
            glyphs.setdefault(run.font, {}).update(run.glyphs)
        fonts = "".join(f"/{font.name} {self._font(font, used)}" for font, used in glyphs.items())
        self._fonts.content = f"<<{fonts}>>".encode()
        return bytes(self.canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _font(self, font: Font, glyphs: dict[int, str]) -> str:
        return self._add(font_object(font, glyphs, self._add))

    def _add_page(self, operators: str, size: tuple[float, float]) -> None:
        contents = self._add(Stream("/Filter/FlateDecode", compressed(operators.encode())))
        page = (
            f"<</Type/Page/Parent {self._pages_reference}/MediaBox[0 0 {size[0]:.4f} {size[1]:.4f}]"
            f"/Resources<</XObject<<{self._listed(self._on_page)}>>>>/Contents {contents}>>"
        )
        self._document.addPage(_Written(page.encode()))
        self._on_page = {}

    def _listed(self, xobjects: dict[str, XObject]) -> str:
        known = self._references
        return "".join([f"/{name} {known.get(name) or self._embed(xobject)}" for name, xobject in xobjects.items()])

    def _embed(self, xobject: XObject) -> str:
        name, stream, uses = xobject
        entries = f"/Type/XObject{self._resolved(stream)}{self._resources(uses) if uses else ''}"
        self._references[name] = self._refer(_WrittenStream(entries, stream.data))
        return self._references[name]

    def _resources(self, uses: Uses) -> str:
        self._runs += uses.runs
        xobjects = self._listed(uses.xobjects)
        return f"/Resources<</XObject<<{xobjects}>>/Font {self._fonts_reference}{opacity_states(uses.opacities)}>>"

    def _resolved(self, stream: Stream) -> str:
        """A stream's entries, once its parts are in the file. Pictures share the parts that they have in common."""
        if not stream.parts:
            return stream.entries
        references: list[str] = []

        def resolve(text: str) -> str:
            return _PART.sub(lambda part: references[int(part[1])], text)

        for text, data in stream.parts:
            part = PdfPart(resolve(text), data)
            if part not in self._references:
                self._references[part] = self._add(part.text if data is None else Stream(part.text, data))
            references.append(self._references[part])
        return resolve(stream.entries)

    def _add(self, content: Stream | str) -> str:
        if isinstance(content, str):
            return self._refer(_Written(content.encode("latin-1")))
        return self._refer(_WrittenStream(content.entries, content.data))

    def _refer(self, written: PDFObject) -> str:
        self._document.Reference(written)
        return f"{self._document.objectcounter} 0 R"
