"""Sets text in a box: where each line goes, as PDF operators."""

import math
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cards.errors import BadInput
from cards.language.prose import Span, spans
from cards.model.game import Game
from generator.drawing import lines
from generator.drawing.direction import left_to_right
from generator.drawing.element import flag, number, share
from generator.drawing.fonts import Fonts, Style
from generator.drawing.shaping import Font, Layer, Run
from generator.drawing.words import InlineSymbol, Part, Passage, Vocabulary, Word

# Where the baseline lies in a line's em, so that centred text looks centred.
_BASELINE = 0.8
# Many cards say the same thing, and each text is measured before it is set.
_REMEMBERED = 1024


class Setting(NamedTuple):
    """A box and how text fills it. `align` and `valign` are the shares of spare room that go before the text."""

    width: float
    height: float = math.inf
    size: float = 10
    squeeze: float = 1
    leading: float = 1.15
    align: float = 0
    valign: float = 0
    style: Style = Style()
    # Whether markup and {symbols} are read.
    prose: bool = False


class Lettering(NamedTuple):
    """Set text, measured from the top left corner of its box."""

    operators: str
    height: float
    # What the operators show, for `Uses.runs`.
    runs: list[Run]
    # Each inline symbol's name, corner and size.
    symbols: list[tuple[str, float, float, float]]


class Letterer:
    def __init__(self, game: Game, fonts: Fonts, low_ink: bool = False) -> None:
        self._game, self._low_ink = game, low_ink
        self._vocabulary = Vocabulary(fonts)
        self._symbols: dict[str, str] = {}
        self._passage = lru_cache(_REMEMBERED)(self._read)
        self.letter = lru_cache(_REMEMBERED)(self._letter)

    def set(self, element: Element) -> Lettering:
        title = bool(share(element, "font", {"text": 0, "title": 1}))
        setting = Setting(
            number(element, "width"),
            number(element, "height", math.inf),
            number(element, "size", 10),
            number(element, "squeeze", 1),
            number(element, "leading", 1.15),
            share(element, "align", {"left": 0, "centre": 0.5, "center": 0.5, "right": 1}),
            share(element, "valign", {"top": 0, "middle": 0.5, "bottom": 1}),
            Style(title, flag(element, "bold"), flag(element, "italic")),
            element.tag == "prose",
        )
        return self.letter(element.text or "", setting)

    def height(self, words: str, setting: Setting) -> float:
        """How tall the words would stand in a box of that width and any height."""
        if not words or words.isspace():
            return 0
        fitted = _fitted(self._passage(words, setting.style, setting.prose), setting, math.inf)
        return lines.text_height(len(fitted.lines), fitted.size, setting.leading)

    def width(self, words: str, setting: Setting) -> float:
        """Of the widest line, if none were wrapped."""
        passage = self._passage(words, setting.style, setting.prose)
        return max(setting.size, lines.SMALLEST) * lines.widest_line(lines.wrap(passage, math.inf))

    def longest_word(self, words: str, setting: Setting) -> float:
        passage = self._passage(words, setting.style, setting.prose)
        return max(setting.size, lines.SMALLEST) * lines.widest_word(passage)

    def _letter(self, words: str, setting: Setting) -> Lettering:
        if not words or words.isspace():
            return Lettering("", 0, [], [])
        width, height, _, _, leading, align, valign, style, prose = setting
        passage = self._passage(words, style, prose)
        rows, size, cure = _fitted(passage, setting, height)
        if cure:
            words = words.strip()
            start = words if len(words) < 44 else f"{words[:40]}…"
            raise BadInput(f'"{start}" does not fit, even at {lines.SMALLEST:g} pt. {cure}.')
        if align == 0.5:
            rows = lines.balanced(passage, rows)
        if passage.from_the_right:
            align = 1 - align
        used = lines.text_height(len(rows), size, leading)
        baseline = _BASELINE * size + ((height - used) * valign if height < math.inf else 0)
        pen = _Pen(size, self._low_ink)
        for row, length in rows:
            parts = _parts_of(row)
            pen.write(left_to_right(parts) if passage.mixed else parts, (width - length * size) * align, baseline)
            baseline += leading * size
        return Lettering(f"BT {''.join(pen.operators)}ET", used, pen.runs, pen.symbols)

    def _read(self, words: str, style: Style, prose: bool) -> Passage:
        words = words.strip()
        if not prose:
            return self._vocabulary.passage([Span(words)], style)
        if "{" not in words:
            return self._vocabulary.passage(spans(words), style)
        if not self._symbols:
            # A translated text may name a kind as that language does.
            keys = [*self._game.kind_of, *self._game.icons]
            self._symbols = {self._game.name_of(key): key for key in keys} | {key: key for key in keys}
        marked = spans(words, self._symbols)
        keyed = [span._replace(text=self._symbols[span.text]) if span.symbol else span for span in marked]
        return self._vocabulary.passage(keyed, style)


def _fitted(passage: Passage, setting: Setting, height: float) -> lines.Fitted:
    size = lines.squeezed(passage, setting.width, setting.size, setting.squeeze)
    return lines.fit(passage, setting.width, height, size, setting.leading)


def _parts_of(line: list[Word]) -> list[Part]:
    parts: list[Part] = []
    for word in line[:-1]:
        parts += word.parts
        parts += word.space
    if line:
        parts += line[-1].parts
        parts += line[-1].hyphen
    return parts


class _Pen:
    """Writes the inside of a PDF text object, in a space where y runs downward."""

    def __init__(self, size: float, low_ink: bool) -> None:
        self._size, self._low_ink = size, low_ink
        self._font: Font | None = None
        self.operators: list[str] = []
        self.runs: list[Run] = []
        self.symbols: list[tuple[str, float, float, float]] = []

    def write(self, parts: list[Part], x: float, baseline: float) -> None:
        size, operators = self._size, self.operators
        # The font of the TJ array that is being written, if one is.
        font = None
        stated_space = -1
        for place, part in enumerate(parts):
            if isinstance(part, InlineSymbol):
                side = (part.width - 0.1) * size
                self.symbols.append((part.name, x + 0.05 * size, baseline - 0.31 * size - side / 2, side))
                self._close(font)
                font = None
            elif part.pieces or part.layers:
                self._close(font)
                font = None
                # Chrome loses a space that stands by itself between two stated texts.
                if any(isinstance(after, Run) and after.text == " " for after in parts[place + 1 : place + 2]):
                    stated_space = place + 1
                operators.append(self._stated(part, stated_space > place, x, baseline))
                self.runs.append(part)
            elif place != stated_space:
                if part.font is not font:
                    self._close(font)
                    font = part.font
                    operators.append(f"{self._move(font, x, baseline)}[")
                operators.append(part.shown)
                self.runs.append(part)
            x += part.width * size
        self._close(font)

    def _close(self, open_font: Font | None) -> None:
        if open_font:
            self.operators.append("]TJ ")

    def _move(self, font: Font, x: float, baseline: float) -> str:
        place = f"1 0 {0.2 if font.slanted else 0} -1 {x:.2f} {baseline:.2f} Tm"
        if font is self._font:
            return place
        self._font = font
        stroke = f"2 Tr {self._size / 30:.2f} w" if font.thickened else "0 Tr"
        return f"/{font.name} {self._size:g} Tf {stroke} {place}"

    def _stated(self, run: Run, spaced: bool, x: float, baseline: float) -> str:
        """A run with its text stated, for whoever copies it."""
        # Readers take right-to-left text in the order of the page, stated or not, and turn it round.
        text = run.text[::-1] if run.level % 2 and not run.layers else run.text
        if spaced:
            text += " "
        stated = f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC"
        if run.layers:
            layers = "".join(self._layer(run.font, layer, x, baseline) for layer in run.layers)
            return f"ET {stated} {layers}EMC BT "
        pieces = "".join(f"{rise * self._size:.2f} Ts[{shown}]TJ " for rise, shown in run.pieces)
        return f"{self._move(run.font, x, baseline)} {stated} {pieces}EMC 0 Ts "

    def _layer(self, font: Font, layer: Layer, x: float, baseline: float) -> str:
        paint = ""
        if layer.colour and self._low_ink:
            lightness = sum(layer.colour) / 3
            paint = f"{0 if lightness < 0.1 else 0.6 + 0.4 * lightness:.2f} g"
        elif layer.colour:
            paint = "{:.3f} {:.3f} {:.3f} rg".format(*layer.colour)
        place = f"1 0 0 -1 {x + layer.left * self._size:.2f} {baseline:.2f} Tm"
        return f"q {paint} BT /{font.name} {self._size:g} Tf 0 Tr {place}<{layer.glyph:04x}>Tj ET Q "
