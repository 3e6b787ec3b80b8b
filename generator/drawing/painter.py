"""Paints the drawing language's elements into a form. Like the templates, it measures y downward."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from cards.errors import BadInput
from cards.model.colours import readable_on
from cards.model.game import Game
from cards.model.lengths import MM
from generator.drawing import outlines, tag
from generator.drawing.element import check, colour, flag, number, share
from generator.drawing.forms import Uses, XObject, form, opacity_name
from generator.drawing.lettering import Letterer
from generator.drawing.outlines import BLACK, WHITE, rgb
from generator.pictures import Pictures

# A tag's black square is 8.5 mm wide, in 8 cells. One more cell of white on each side lets cameras find it.
TAG_CELL = 8.5 / 8 * MM
_ANYWHERE = (-2000, -2000, 2000, 2000)


@dataclass
class Studio:
    """What all of one press's drawings share."""

    game: Game
    low_ink: bool
    letterer: Letterer
    pictures: Pictures
    shared: dict[str, XObject] = field(default_factory=dict)


class Painter:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._operators: list[str] = []
        self._uses = Uses()

    def finish(self, width: float, height: float) -> XObject:
        """The form, with PDF's origin at its bottom left."""
        return form(f"1 0 0 -1 0 {height:.3f} cm\n" + "\n".join(self._operators), (0, 0, width, height), self._uses)

    def paint(self, elements: Iterable[Element]) -> None:
        for element in elements:
            check(element)
            getattr(self, f"_{element.tag}")(element)

    def _place(self, xobject: XObject, setting: str = "") -> None:
        self._uses.xobjects[xobject.name] = xobject
        self._operators.append(f"q {setting} /{xobject.name} Do Q")

    def _group(self, element: Element) -> None:
        turn, scale = math.radians(number(element, "rotate", 0)), number(element, "scale", 1)
        cos, sin = scale * math.cos(turn), scale * math.sin(turn)
        x, y = number(element, "x", 0), number(element, "y", 0)
        setting = f"{cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f} {x:.2f} {y:.2f} cm"
        if clip := element.get("clip"):
            setting += f" {outlines.path(clip)} W n"
        if not flag(element, "shared"):
            self._operators.append(f"q {setting}")
            self.paint(element)
            self._operators.append("Q")
            return
        key = repr([(part.tag, part.attrib, part.text, len(part)) for child in element for part in child.iter()])
        if key not in self._studio.shared:
            inner = Painter(self._studio)
            inner.paint(element)
            self._studio.shared[key] = form("\n".join(inner._operators), _ANYWHERE, inner._uses)
        self._place(self._studio.shared[key], setting)

    def _rect(self, element: Element) -> None:
        self._shape(element, outlines.rectangle(*_box(element), number(element, "radius", 0)))

    def _circle(self, element: Element) -> None:
        radius = number(element, "radius")
        self._shape(element, outlines.ellipse(number(element, "x", 0), number(element, "y", 0), radius, radius))

    def _line(self, element: Element) -> None:
        x1, y1, x2, y2 = (number(element, name, 0) for name in ("x1", "y1", "x2", "y2"))
        self._shape(element, f"{x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l")

    def _path(self, element: Element) -> None:
        self._shape(element, outlines.path(element.get("d", "")))

    def _shape(self, element: Element, outline: str) -> None:
        fill, stroke = colour(element, "fill"), colour(element, "stroke")
        width, opacity = number(element, "stroke-width", 0.75), number(element, "opacity", 1)
        if self._studio.low_ink:
            if opacity < 1:
                return
            fill = fill and (BLACK if flag(element, "solid") else WHITE)
            stroke, width = stroke and (WHITE if stroke.lower() == WHITE else BLACK), min(width, 0.5)
        if not fill and not stroke:
            return
        setting = f"{rgb(fill)} rg " if fill else ""
        if stroke:
            setting += f"{rgb(stroke)} RG {width:.2f} w 1 j "
        if dash := element.get("dash"):
            lengths = (number(Element(element.tag, dash=length), "dash") for length in dash.replace(",", " ").split())
            setting += f"[{' '.join(f'{length:.2f}' for length in lengths)}] 0 d "
        if opacity < 1:
            self._uses.opacities.add((opacity, opacity))
            setting += f"/{opacity_name(opacity, opacity)} gs "
        self._operators.append(f"q {setting}{outline} {'B' if fill and stroke else 'f' if fill else 'S'} Q")

    def _ink(self, element: Element) -> str:
        return rgb(BLACK if self._studio.low_ink else colour(element, "fill") or self._studio.game.look.ink)

    def _text(self, element: Element) -> None:
        lettering = self._studio.letterer.set(element)
        x, y, ink = number(element, "x", 0), number(element, "y", 0), self._ink(element)
        self._operators.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {ink} rg {ink} RG {lettering.operators} Q")
        for font, glyphs in lettering.glyphs.items():
            self._uses.glyphs.setdefault(font, {}).update(glyphs)
        for name, left, top, size in lettering.symbols:
            place = {"x": str(x + left), "y": str(y + top), "size": str(size)}
            if name in self._studio.game.kind_of:
                self._badge(Element("badge", place, of=name))
            else:
                self._symbol(Element("symbol", place, src=name, fill=element.get("fill", "")))

    _prose = _text

    def _picture(self, element: Element) -> None:
        x, y, width, height = box = _box(element)
        picture = self._studio.pictures.picture(element.get("src", ""))
        covers = share(element, "fit", {"contain": 0, "cover": 1})
        drawn = (max if covers else min)(width, height * picture.aspect)
        tall = drawn / picture.aspect
        clip = outlines.rectangle(*box, number(element, "radius", 0))
        corner = f"{x + (width - drawn) / 2:.3f} {y + (height + tall) / 2:.3f}"
        self._place(picture.xobject, f"{clip} W n {drawn:.3f} 0 0 {-tall:.3f} {corner} cm")

    def _symbol(self, element: Element) -> None:
        source = element.get("src") or self._studio.game.symbol_of(self._named(element))
        if not source:
            return
        symbol, size, ink = self._studio.pictures.symbol(source), number(element, "size"), self._ink(element)
        width, height = size * min(symbol.aspect, 1), size / max(symbol.aspect, 1)
        x, y = number(element, "x", 0) + (size - width) / 2, number(element, "y", 0) + (size + height) / 2
        self._place(symbol.xobject, f"{ink} rg {ink} RG {width:.3f} 0 0 {-height:.3f} {x:.2f} {y:.2f} cm")

    def _badge(self, element: Element) -> None:
        """A symbol on a disc of its colour."""
        name, size = self._named(element), number(element, "size")
        ground = self._studio.game.colour_of(name)
        badge = Element("group", x=element.get("x", "0"), y=element.get("y", "0"), shared="yes")
        disc = {"x": str(size / 2), "y": str(size / 2), "radius": str(size / 2), "stroke-width": "0.4"}
        SubElement(badge, "circle", disc, fill=ground, stroke=BLACK if self._studio.low_ink and size > 10 else "")
        inset = str(size * 0.16)
        SubElement(badge, "symbol", of=name, x=inset, y=inset, size=str(size * 0.68), fill=readable_on(ground))
        self._group(badge)

    def _named(self, element: Element) -> str:
        if (name := element.get("of", "")) not in self._studio.game.kind_of:
            raise BadInput(f'a template has <{element.tag} of="{name}">. Name a kind or a card of the game.')
        return name

    def _tag(self, element: Element) -> None:
        # One path, so that no hairlines show between the cells.
        squares = " ".join(
            f"{column + 1} {row + 1} 1 1 re"
            for row, cells in enumerate(tag.cells(int(number(element, "id"))))
            for column, black in enumerate(cells)
            if black
        )
        corner = f"{number(element, 'x', 0):.2f} {number(element, 'y', 0):.2f}"
        self._operators.append(f"q {TAG_CELL:.4f} 0 0 {TAG_CELL:.4f} {corner} cm 1 g 0 0 10 10 re f 0 g {squares} f Q")


def _box(element: Element) -> tuple[float, float, float, float]:
    return number(element, "x", 0), number(element, "y", 0), number(element, "width"), number(element, "height")
