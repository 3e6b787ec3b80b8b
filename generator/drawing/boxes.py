"""Reads a template's elements into boxes: checked once, with every length in points."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cards.errors import BadInput
from cards.model.cards import POKER, Size
from cards.model.lengths import MM
from generator.drawing import outlines
from generator.drawing.element import (
    ORIGIN,
    check,
    mistake,
    read_colour,
    read_length,
    read_number,
    read_switch,
    read_word,
    wrong,
)
from generator.drawing.lines import SMALLEST

# A tag's black square is 8.5 mm wide, in 8 cells. One more cell of white on each side lets cameras find it.
TAG_CELL = 8.5 / 8 * MM
# These bound the work of laying out a face.
MAX_DEPTH, MAX_IN_LINE, MAX_LETTERS, LARGEST_TYPE = 40, 500, 20_000, 300
TEXTS = ("text", "prose")
SQUARES = ("symbol", "icon", "badge")
INLINE = ("b", "strong", "i", "em", "br")
HOLDERS = ("face", "stack", "strip", "box", "choice", "group")

# What each slot holds on one card.
Fillings = Mapping[str, str]
# Unicode keeps these two characters for a program's own use.
_SLOT = re.compile("\ufdd0[^\ufdd1]*\ufdd1")

_ALIGN = {"left": 0, "centre": 0.5, "center": 0.5, "right": 1}
_VALIGN = {"top": 0, "middle": 0.5, "bottom": 1}
_ANCHORS = {
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "left": (0, 0.5),
    "centre": (0.5, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom-left": (0, 1),
    "bottom": (0.5, 1),
    "bottom-right": (1, 1),
}


def slot(name: str) -> str:
    """Stands in a template's output for something that is filled in card by card."""
    return f"\ufdd0{name}\ufdd1"


def filled(words: str, fillings: Fillings) -> str:
    if words in fillings:
        return fillings[words]
    return _SLOT.sub(lambda found: fillings.get(found[0], ""), words)


class Sides(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0

    @property
    def across(self) -> float:
        return self.left + self.right

    @property
    def down(self) -> float:
        return self.top + self.bottom


class Box:
    """An element. Its fields are its attributes, and these are their defaults."""

    # Its place.
    x = y = x1 = y1 = x2 = y2 = min_width = grow = 0.0
    max_width = max_height = math.inf
    width: float | None = None
    height: float | None = None
    min_height: float | None = None
    margin = padding = Sides()
    at: tuple[float, float] | None = None
    optional = False
    # How it holds its children, or its words.
    children: Sequence["Box"] = ()
    align: float | None = None
    valign: float | None = None
    gap = rotate = bleed = 0.0
    scale = 1.0
    shared = False
    # A switch, or a group's outline.
    clip: bool | str = False
    # Its paint.
    shape = "rectangle"
    fill = stroke = edge = dark = d = ""
    stroke_width, opacity, radius = 0.75, 1.0, 0.0
    dash: tuple[float, ...] = ()
    solid = False
    # What it shows: its words, its picture's name or its tag's number.
    content = of = mark = ""
    fit = "contain"
    size: float | None = None
    smallest, squeeze, leading = SMALLEST, 1.0, 1.15
    font = "text"
    bold = italic = False
    # Whether it, or anything in it, differs from card to card.
    has_slots = False

    def __init__(self, element: Element) -> None:
        self.element, self.tag = element, element.tag


def unit_of(size: Size) -> float:
    """The length `1u`: a point on a poker card, and in proportion on others, whichever way up."""
    by_area = math.sqrt(size[0] * size[1] / (POKER[0] * POKER[1]))
    return min(min(size) / POKER[0], by_area, 1.5)


def read(element: Element, size: Size, depth: int = 0) -> Box:
    """`size` is that of the whole face."""
    check(element)
    box = Box(element)
    for name, written in element.attrib.items():
        try:
            setattr(box, *_field(name, written, size, element.tag == "group"))
        except BadInput as cure:
            raise wrong(element, name, cure) from None
    if box.tag in TEXTS:
        box.content = _words(element).strip()
        box.size = None if box.size is None else min(box.size, LARGEST_TYPE)
        if len(box.content) > MAX_LETTERS:
            raise mistake(element, f"a text has more than {MAX_LETTERS:,} characters. Split it up.")
    elif box.tag == "tag":
        box.width = box.height = 10 * TAG_CELL
    elif box.tag in SQUARES and box.size is not None:
        box.width = box.height = box.size
    elif box.tag in HOLDERS:
        if depth > MAX_DEPTH:
            raise mistake(element, f"elements are nested more than {MAX_DEPTH} deep. Take some out.")
        if len(element) > MAX_IN_LINE and box.tag in ("stack", "strip"):
            raise mistake(element, f"<{box.tag}> holds more than {MAX_IN_LINE} elements. Split it up.")
        if box.rotate % 90 and box.tag != "group":
            raise wrong(element, "rotate", "Use 90, 180 or 270; a <group> takes any angle.")
        box.children = [read(child, size, depth + 1) for child in element]
    if len(element) and box.tag not in (*HOLDERS, *TEXTS):
        raise mistake(element, f"<{box.tag}> cannot hold other elements. End it with />.")
    box.has_slots = "\ufdd0" in box.content or any(child.has_slots for child in box.children)
    return box


def _words(text: Element) -> str:
    """Prose's own markup may be written as elements."""
    words = text.text or ""
    for child in text:
        if text.tag == "text" or child.tag not in INLINE:
            raise mistake(text, f"<{text.tag}> cannot hold <{child.tag}>. <prose> may hold <b>, <i> and <br/>.")
        words += "\n" if child.tag == "br" else f"<{child.tag}>{''.join(child.itertext())}</{child.tag}>"
        words += child.tail or ""
    return words


@lru_cache(maxsize=20_000)
def _field(name: str, written: str, size: Size, in_group: bool) -> tuple[str, object]:
    """The field that an attribute sets, and its value."""
    across, down = (partial(read_length, whole=side, unit=unit_of(size)) for side in size)
    if name in ("src", "id"):
        return "content", written
    value: object
    if name in ("x", "x1", "x2", "width", "min-width", "max-width", "radius", "gap", "stroke-width", "bleed"):
        value = across(written)
    elif name in ("y", "y1", "y2", "height", "min-height", "max-height"):
        value = down(written)
    elif name in ("size", "smallest"):
        value = max(down(written), 0)
    elif name in ("margin", "padding"):
        value = _sides(written.split(), across, down)
    elif name == "dash":
        value = tuple(map(across, written.replace(",", " ").split()))
    elif name == "clip" and in_group:
        value = outlines.path(written)
    else:
        value = _READERS[name](written)
    return name.replace("-", "_"), value


def _sides(lengths: list[str], across: Callable[[str], float], down: Callable[[str], float]) -> Sides:
    """As in CSS: one for all, then top and bottom before left and right, or all four clockwise."""
    if not 1 <= len(lengths) <= 4:
        raise BadInput("Give it from one to four lengths: top, right, bottom and left.")
    top, right, bottom = (lengths * 3)[:3]
    return Sides(down(top), across(right), down(bottom), across(lengths[3] if len(lengths) == 4 else right))


def _positive(written: str) -> float:
    if (value := read_number(written)) < 0.001:
        raise BadInput("Give it a number above 0.")
    return value


def _one_of(*words: str) -> Callable[[str], str]:
    return partial(read_word, choices={word: word for word in words})


_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("grow", "rotate", "opacity", "squeeze"), read_number),
    **dict.fromkeys(("scale", "leading"), _positive),
    **dict.fromkeys(("fill", "stroke", "edge", "dark"), read_colour),
    **dict.fromkeys(("optional", "shared", "clip", "solid", "bold", "italic"), read_switch),
    **dict.fromkeys(("of", "mark", ORIGIN), str),
    "align": partial(read_word, choices=_ALIGN),
    "valign": partial(read_word, choices=_VALIGN),
    "at": partial(read_word, choices=_ANCHORS),
    "shape": _one_of(*outlines.SHAPES),
    "fit": _one_of("contain", "cover", "auto", "stretch"),
    "font": _one_of("text", "title"),
    "d": outlines.path,
}
