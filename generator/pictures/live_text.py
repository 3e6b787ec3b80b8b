"""Text in an SVG is set in the game's fonts and ours, so that it is the same on every computer."""

import re

from lxml import etree

from cards.errors import BadInput
from cards.loading.art.svg import SVG, Element
from generator.drawing.fonts import Fonts, Style
from generator.drawing.installed_fonts import family_of
from generator.drawing.shaping import Font, Run
from generator.drawing.words import Vocabulary
from generator.pictures.job import PictureFonts, Sources

_STYLES = [Style(), Style(bold=True), Style(italic=True), Style(bold=True, italic=True), Style(title=True)]
_ANCHORS = {"center": (0.5, "middle"), "end": (1, "end"), "right": (1, "end")}


def set_in_our_fonts(name: str, root: Element, sources: Sources) -> PictureFonts | None:
    """Checks that every character can be shown, and gives the fonts that the text needs. None if it has no words."""
    fonts = Fonts(sources.game, sources.fonts)
    try:
        for flowed in list(root.iter(f"{SVG}flowRoot")):
            _unflow(flowed, Vocabulary(fonts))
        for text in root.iter(f"{SVG}text"):
            for part in text.iter():
                part.text, part.tail = fonts.printable(part.text or ""), fonts.printable(part.tail or "")
        words = [word for text in root.iter(f"{SVG}text") for word in _text_of(text).split()]
        needed = [run.font for word in dict.fromkeys(words) for run in fonts.shape(word, Style())]
    except BadInput as error:
        raise BadInput(f"in {name}, {error}") from None
    if not words:
        return None
    used: list[Font] = [next(fonts.chain(style)) for style in _STYLES]
    used += [*(font for style in _STYLES for font in fonts.extra(style)), *needed]
    files = tuple(dict.fromkeys(font.file.path for font in used))
    return PictureFonts(files, family_of(used[0].face), " ".join(dict.fromkeys(font.name for font in used)))


def _text_of(element: Element) -> str:
    return "".join(map(str, element.itertext()))


def _unflow(flowed: Element, vocabulary: Vocabulary) -> None:
    """Inkscape's flowed text, which no renderer knows, becomes lines of ordinary text."""
    paragraphs = list(flowed.iter(f"{SVG}flowPara"))
    frame = flowed.find(f"{SVG}flowRegion/{SVG}rect")
    flowed.tag = f"{SVG}g"
    if not any(_text_of(paragraph).strip() for paragraph in paragraphs):
        flowed[:] = []
        return
    if frame is None:
        raise BadInput('text flows into a shape. In Inkscape, select it and choose "Text > Convert to Text".')
    left, top, width = (_length(frame.get(name, "0"), 0) for name in ("x", "y", "width"))
    lines = []
    for paragraph in paragraphs:
        size = _length(_inherited(paragraph, "font-size"), 16) or 16
        leading = _leading(_inherited(paragraph, "line-height"), size)
        share, anchor = _ANCHORS.get(_inherited(paragraph, "text-align"), (0, "start"))
        style = Style(bold=_inherited(paragraph, "font-weight") in ("bold", "600", "700", "800", "900"))
        for words, _ in vocabulary.unmarked(_text_of(paragraph), style).wrapped(width / size):
            line = etree.Element(f"{SVG}text", {str(key): str(value) for key, value in paragraph.items()})
            line.attrib.update({"x": f"{left + width * share:g}", "y": f"{top + leading / 2 + 0.3 * size:g}"})
            line.set("style", f"{line.get('style', '')};text-anchor:{anchor}")
            line.set("transform", frame.get("transform", ""))
            parts = [part for word in words for part in word.parts]
            line.text = "".join(part.text if isinstance(part, Run) else part.sign for part in parts).strip()
            lines.append(line)
            top += leading
    flowed[:] = lines


def _inherited(element: Element, name: str) -> str:
    for holder in (element, *element.iterancestors()):
        styled = re.search(rf"(?:^|;)\s*{name}\s*:\s*([^;]+)", holder.get("style", ""))
        if value := (styled[1] if styled else holder.get(name)):
            return value.strip()
    return ""


def _length(written: str, default: float) -> float:
    number = re.match(r"-?(?:\d+\.?\d*|\.\d+)", written)
    return float(number[0]) * (96 / 72 if written.endswith("pt") else 1) if number else default


def _leading(written: str, size: float) -> float:
    """From one line to the next. Inkscape writes 0 where the lines' own sizes decide."""
    if written.endswith(("px", "pt")):
        return _length(written, 0) or 1.25 * size
    return size * (_length(written, 0) / (100 if written.endswith("%") else 1) or 1.25)
