"""Breaks text into lines, and shrinks it until it fits its box."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.prose import Span
from generator.drawing.fonts import Fonts, Run, Style, is_rtl

SMALLEST = 7.0

_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# Japanese and Chinese break between any two characters, but closing marks and small kana never begin a line.
_CLOSING = "、。，．・：；？！）］｝〕〉》」』】〙〗｣ー〜～…‥々ゝゞヽヾ％"
_CLOSING += "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ,.:;?!)\\]}%”’"
_OPENING = "（［｛〔〈《「『【〘〖｢(\\[{“‘"
_BREAKS = re.compile(
    rf"(\n|[ \t\u3000]+)|(?<=\w[-–—/])(?=[^\W\d])|(?<=\u200b)"
    rf"|(?<=[{_CJK}])(?<![{_OPENING}])(?![{_CLOSING}])|(?<![{_OPENING}])(?=[{_CJK}])(?![{_CLOSING}])"
)
_PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~«»“”،؛؟])")
_CAN_END = re.compile(rf"[{_CJK}](?<![{_OPENING}])$")
_CAN_BEGIN = re.compile(rf"(?![{_CLOSING}])")

# Card lists are full of these, and the built-in fonts have none of them.
_SIGNS = {"★": ":star", "⭐": ":star", "♠": ":spade", "♥": ":heart", "❤": ":heart", "♦": ":diamond", "♣": ":club"}
_SIGN = re.compile(f"([{''.join(_SIGNS)}])\ufe0f?")

# Shaped text; or a symbol, named by its kind or card or as a built-in one.
Part = Run | str


class Word(NamedTuple):
    """What is never broken. Lengths are in ems."""

    parts: tuple[Part, ...]
    width: float
    space: Run | None = None
    new_line: bool = False


class Line(NamedTuple):
    parts: list[Part]
    width: float


class Fitted(NamedTuple):
    lines: list[Line]
    size: float


def width_of(part: Part) -> float:
    return (0.85 if part.startswith(":") else 1.2) if isinstance(part, str) else part.width


def _is_symbol(parts: Sequence[Part]) -> bool:
    return len(parts) == 1 and isinstance(parts[0], str)


def _signs_apart(span: Span) -> list[Span]:
    pieces = [span.text] if span.symbol else _SIGN.split(span.text)
    signed = (Span(_SIGNS[text], symbol=True) if at % 2 else span._replace(text=text) for at, text in enumerate(pieces))
    return [piece for piece in signed if piece.text]


def words_of(spans: Sequence[Span], fonts: Fonts, base: Style) -> list[Word]:
    words: list[Word] = []
    parts: list[Part] = []
    space: Run | None = None
    new_line = False
    last = ""
    # Where directions mix, punctuation is shaped apart from its word, to be placed and mirrored by itself.
    mixed = any(is_rtl(span.text) for span in spans)

    def close() -> None:
        nonlocal space, new_line
        if parts:
            # A lone symbol stays on the line of the word that it introduces.
            if space and not new_line and words and _is_symbol(words[-1].parts) and not _is_symbol(parts):
                symbol = words.pop()
                parts[:0] = [*symbol.parts, space]
                space, new_line = symbol.space, symbol.new_line
            words.append(Word(tuple(parts), sum(map(width_of, parts)), space, new_line))
            parts.clear()
            space, new_line = None, False

    for span in (piece for whole in spans for piece in _signs_apart(whole)):
        if _CAN_END.search(last) and _CAN_BEGIN.match(span.text):
            close()
        last = span.text[-1]
        if span.symbol:
            parts.append(span.text)
            continue
        style = Style(base.title, base.bold or span.bold, base.italic != span.italic)
        for index, piece in enumerate(_BREAKS.split(unicodedata.normalize("NFC", span.text))):
            if index % 2 == 0:
                for bit in filter(None, _PUNCTUATION.split(piece) if mixed else [piece]):
                    parts += fonts.shape(bit, style)
            elif piece == "\n":
                close()
                if new_line:
                    words.append(Word((), 0, None, True))
                new_line = True
            elif piece or index > 1 or parts:
                close()
                space = fonts.shape(" ", style)[0] if piece else space
    close()
    return words


def wrap(words: Sequence[Word], width: float) -> list[Line]:
    """Fills each line in turn. `width` is in ems."""
    lines: list[Line] = []
    parts: list[Part] = []
    used = 0.0
    for index, word in enumerate(words):
        gap = word.space.width if word.space else 0
        if index and (word.new_line or used + gap + word.width > width):
            lines.append(Line(parts, used))
            parts, used = [], 0
        elif parts and word.space:
            parts.append(word.space)
            used += gap
        parts += word.parts
        used += word.width
    return [*lines, Line(parts, used)] if words else []


def fit(words: Sequence[Word], width: float, height: float, size: float, leading: float, balance: bool) -> Fitted:
    """The largest size, up to `size`, at which the words fit. Balanced lines are about equally long."""
    widest = max((word.width for word in words), default=0)
    size = max(min(size, math.floor(width / widest * 4) / 4 if widest else size), SMALLEST)
    while True:
        lines = wrap(words, width / size)
        too_wide = widest * size > width + 0.01
        if not too_wide and text_height(len(lines), size, leading) <= height + 0.01:
            break
        if too_wide or size <= SMALLEST:
            cure = "Put a space or a hyphen in its longest word" if too_wide else "Shorten it, or use a larger card"
            raise BadInput(f"does not fit, even at {SMALLEST:g} pt. {cure}.")
        size = max(size - (0.25 if size < 12 else 0.5), SMALLEST)
    if balance and 1 < len(lines) < 5:
        narrow = max(sum(line.width for line in lines) / len(lines), widest)
        while narrow < width / size and len(even := wrap(words, narrow)) > len(lines):
            narrow += 0.5
        lines = even if narrow < width / size else lines
    return Fitted(lines, size)


def squeezed(words: Sequence[Word], width: float, size: float, least: float) -> float:
    """A size that keeps the words on one line, if that is at least `least` of `size`; otherwise `size`."""
    lines = wrap(words, math.inf)
    whole = math.floor(width / lines[0].width * 4) / 4 if len(lines) == 1 and lines[0].width else size
    return whole if max(size * least, SMALLEST) <= whole < size else size


def text_height(lines: int, size: float, leading: float) -> float:
    return size * (1 + (lines - 1) * leading) if lines else 0


def display_order(parts: list[Part], rtl: bool) -> list[Part]:
    """Left to right as printed: stretches of Hebrew or Arabic turn round, and so does a whole line of them."""
    sides = [None if isinstance(part, str) or not any(map(str.isalnum, part.text)) else part.rtl for part in parts]
    stretches: list[tuple[bool, list[Part]]] = []
    for index, part in enumerate(parts):
        # Punctuation goes with the letters on both sides of it, or else with the line.
        before = next((side for side in sides[index::-1] if side is not None), rtl)
        after = next((side for side in sides[index:] if side is not None), rtl)
        side = before if before == after else rtl
        if not stretches or stretches[-1][0] != side:
            stretches.append((side, []))
        stretches[-1][1].append(part if isinstance(part, str) or part.rtl == side else part.font.shape(part.text, side))
    return [part for side, stretch in stretches[:: -1 if rtl else 1] for part in stretch[:: -1 if side else 1]]
