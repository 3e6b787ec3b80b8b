"""Sets <text> and <prose>: where each line goes, as PDF operators."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cards.errors import BadInput
from cards.language.prose import Span, spans
from cards.model.game import Game
from generator.drawing import text
from generator.drawing.element import flag, number, share
from generator.drawing.fonts import Font, Fonts, Run, Style

_ALIGN = {"left": 0, "centre": 0.5, "center": 0.5, "right": 1}
_VALIGN = {"top": 0, "middle": 0.5, "bottom": 1}
# Where the baseline lies in a line's em, so that centred text looks centred.
_BASELINE = 0.8


class Lettering(NamedTuple):
    """Set text, measured from the top left corner of its box."""

    operators: str
    height: float
    glyphs: dict[Font, dict[int, str]]
    # Each inline symbol's name, corner and size.
    symbols: list[tuple[str, float, float, float]]


class Letterer:
    def __init__(self, game: Game, fonts: Fonts) -> None:
        self._game, self._fonts = game, fonts
        self._set: dict[tuple[object, ...], Lettering] = {}

    def set(self, element: Element) -> Lettering:
        """Many cards say the same thing, so each text is set once."""
        if not (content := (element.text or "").strip()):
            return Lettering("", 0, {}, [])
        key = (element.tag, content, *(item for item in element.attrib.items() if item[0] not in ("x", "y", "fill")))
        if key not in self._set:
            if len(self._set) > 2000:
                self._set.clear()
            self._set[key] = self._letter(element, content)
        return self._set[key]

    def _letter(self, element: Element, content: str) -> Lettering:
        style = Style(
            bool(share(element, "font", {"text": 0, "title": 1})), flag(element, "bold"), flag(element, "italic")
        )
        marked = spans(content, self._game.kind_of) if element.tag == "prose" else [Span(content)]
        words = text.words_of(marked, self._fonts, style)
        width, height = number(element, "width"), number(element, "height", math.inf)
        leading, align = number(element, "leading", 1.15), share(element, "align", _ALIGN)
        size = text.squeezed(words, width, number(element, "size", 10), number(element, "squeeze", 1))
        try:
            lines, size = text.fit(words, width, height, size, leading, balance=align == 0.5)
        except BadInput as error:
            raise BadInput(f'"{content if len(content) < 44 else content[:40] + "…"}" {error}') from None
        used = text.text_height(len(lines), size, leading)
        top = (height - used) * share(element, "valign", _VALIGN) if height < math.inf else 0
        runs = [part for word in words for part in word.parts if isinstance(part, Run)]
        mixed = any(run.rtl for run in runs)
        rtl = mixed and next(run.rtl for run in runs if run.rtl or any(map(str.isalpha, run.text)))
        pen = _Pen(size)
        for row, line in enumerate(lines):
            left = (width - line.width * size) * (1 - align if rtl else align)
            parts = text.display_order(line.parts, rtl) if mixed else line.parts
            pen.write(parts, left, top + (row * leading + _BASELINE) * size)
        return Lettering(f"BT {' '.join(pen.operators).replace('] TJ [', '')} ET", used, pen.glyphs, pen.symbols)


class _Pen:
    def __init__(self, size: float) -> None:
        self._size = size
        self.operators: list[str] = []
        self.glyphs: dict[Font, dict[int, str]] = {}
        self.symbols: list[tuple[str, float, float, float]] = []

    def write(self, parts: list[text.Part], x: float, baseline: float) -> None:
        size = self._size
        font = None
        for part in parts:
            if isinstance(part, str):
                side = (text.width_of(part) - 0.1) * size
                self.symbols.append((part, x + 0.05 * size, baseline - 0.31 * size - side / 2, side))
                x += text.width_of(part) * size
                font = None
                continue
            if part.font is not font:
                font = part.font
                self.operators.append(
                    f"/{font.name} {size:g} Tf {f'2 Tr {size / 30:.2f} w' if font.thickened else '0 Tr'} "
                    f"1 0 {0.2 if font.slanted else 0} -1 {x:.2f} {baseline:.2f} Tm"
                )
            if part.raised:
                self.operators += [*(f"{rise * size:.2f} Ts [{shown}] TJ" for rise, shown in part.raised), "0 Ts"]
            else:
                self.operators.append(f"[{part.shown}] TJ")
            self.glyphs.setdefault(font, {}).update(part.glyphs)
            x += part.width * size
