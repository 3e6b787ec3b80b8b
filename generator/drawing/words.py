"""Turns marked-up text into shaped words, between which lines may break."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cards.language.prose import Span
from generator.drawing.breaks import phrases, unbreakable
from generator.drawing.direction import has_right_to_left, levels_of, reads_from_the_right
from generator.drawing.fonts import Fonts, Style
from generator.drawing.shaping import Run

SOFT_HYPHEN = "\u00ad"
# Card lists are full of these. Drawn as symbols, they match the ones on the cards.
_SIGNS = {"★": ":star", "♠": ":spade", "♥": ":heart", "❤": ":heart", "♦": ":diamond", "♣": ":club"}
_SIGNS |= {face: f":die-{pips}" for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
_SIGN = re.compile(f"([{''.join(_SIGNS)}])(?!\ufe0f)\ufe0e?")
_SPACES = re.compile("[ \t\u3000]+")
_NEW_LINE = re.compile("[\v\f\x85\u2028\u2029]")
_NEEDS_TIDYING = re.compile("[\t\v\f]|  ")
# Holds a symbol's place in the text, and has no direction of its own.
_OBJECT = "\ufffc"


class InlineSymbol(NamedTuple):
    """A kind's or card's key, an icon's name, or a built-in symbol such as `:star`."""

    name: str
    width: float
    level: int

    @property
    def sign(self) -> str:
        """The character that it is drawn for, if any."""
        return next((sign for sign, name in _SIGNS.items() if name == self.name), "")


Part = Run | InlineSymbol


@dataclass(slots=True)
class Word:
    """What is never broken. Lengths are in ems."""

    parts: tuple[Part, ...]
    width: float
    # What follows it if the line goes on, and how wide that is.
    space: tuple[Part, ...] = ()
    gap: float = 0
    # What follows it if the line ends here, and its width with that.
    hyphen: tuple[Part, ...] = ()
    width_at_end: float = 0


class Passage(NamedTuple):
    paragraphs: list[list[Word]]
    # Whether any of it runs from right to left, and whether the whole does.
    mixed: bool = False
    from_the_right: bool = False


class _Character(NamedTuple):
    style: Style
    symbol: str
    level: int = 0


class Vocabulary:
    """The cards of a deck share most of their words, so each is shaped once."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._phrases: dict[Style, dict[str, list[Word]]] = {}
        self._runs: dict[tuple[str, Style, int], tuple[Run, ...]] = {}

    def passage(self, spans: Sequence[Span], base: Style) -> Passage:
        if len(spans) == 1:
            text, bold, italic, symbol = spans[0]
            if not (bold or italic or symbol) and (text.isascii() or not _is_special(text)):
                return Passage([self._plain(paragraph, base) for paragraph in _tidy(text).split("\n")])
        return self._marked(spans, base)

    def _plain(self, paragraph: str, style: Style) -> list[Word]:
        """For text in one style and direction, whose words are the same wherever they stand."""
        known = self._phrases.get(style) or self._phrases.setdefault(style, {})
        words: list[Word] = []
        for phrase in phrases(paragraph.strip(" ")):
            if phrase not in known:
                known[phrase] = [self._plain_word(piece, style) for piece in unbreakable(phrase)]
            words += known[phrase]
        return words

    def _plain_word(self, piece: str, style: Style) -> Word:
        text = piece.rstrip(" ")
        space = self._shaped(" ", style, 0) if text != piece else ()
        hyphen = self._shaped("-", style, 0) if piece.endswith(SOFT_HYPHEN) else ()
        return _word(self._shaped(text, style, 0), space, hyphen)

    def _marked(self, spans: Sequence[Span], base: Style) -> Passage:
        text = ""
        characters: list[_Character] = []
        for span in _signs_apart(spans):
            style = Style(base.title, base.bold or span.bold, base.italic != span.italic)
            addition = _OBJECT if span.symbol else _tidy(span.text)
            if text.endswith(" "):
                addition = addition.lstrip(" ")
            text += addition
            characters += [_Character(style, span.text if span.symbol else "")] * len(addition)
        mixed = has_right_to_left(text)
        from_the_right = mixed and reads_from_the_right(text)
        paragraphs = []
        start = 0
        for line in text.split("\n"):
            paragraph = line.strip(" ")
            first = start + line.index(paragraph)
            own = characters[first : first + len(paragraph)]
            if mixed and paragraph:
                levels = levels_of(paragraph, from_the_right)
                own = [character._replace(level=level) for character, level in zip(own, levels, strict=True)]
            paragraphs.append(self._marked_words(paragraph, own))
            start += len(line) + 1
        return Passage(paragraphs, mixed, from_the_right)

    def _marked_words(self, paragraph: str, characters: list[_Character]) -> list[Word]:
        words: list[Word] = []
        start = 0
        # A symbol breaks as a letter does, so that "2{wood}," stays together.
        for piece in (piece for phrase in phrases(paragraph.replace(_OBJECT, "x")) for piece in unbreakable(phrase)):
            middle, end = start + len(piece.rstrip(" ")), start + len(piece)
            parts = self._parts(paragraph[start:middle], characters[start:middle])
            space = self._parts(paragraph[middle:end], characters[middle:end])
            hyphen = self._parts("-", characters[end - 1 : end]) if piece.endswith(SOFT_HYPHEN) else ()
            word = _word(parts, space, hyphen)
            # A lone symbol stays on the line of the word that it introduces.
            if words and _is_symbol(words[-1]) and not _is_symbol(word):
                symbol = words.pop()
                word = _word(symbol.parts + symbol.space + parts, space, hyphen)
            words.append(word)
            start = end
        return words

    def _parts(self, text: str, characters: list[_Character]) -> tuple[Part, ...]:
        parts: list[Part] = []
        start = 0
        for (style, symbol, level), same in groupby(characters):
            count = len(list(same))
            if symbol:
                parts += [InlineSymbol(symbol, 0.85 if symbol.startswith(":") else 1.2, level)] * count
            else:
                parts += self._shaped(text[start : start + count], style, level)
            start += count
        return tuple(parts)

    def _shaped(self, text: str, style: Style, level: int) -> tuple[Run, ...]:
        key = (text, style, level)
        if key not in self._runs:
            shown = text.replace(SOFT_HYPHEN, "")
            self._runs[key] = self._fonts.shape(shown, style, level) if shown else ()
        return self._runs[key]


def _word(parts: tuple[Part, ...], space: tuple[Part, ...], hyphen: tuple[Part, ...]) -> Word:
    width = _width(parts)
    return Word(parts, width, space, _width(space), hyphen, width + _width(hyphen))


def _width(parts: tuple[Part, ...]) -> float:
    width = 0.0
    for part in parts:
        width += part.width
    return width


def _is_symbol(word: Word) -> bool:
    return len(word.parts) == 1 and isinstance(word.parts[0], InlineSymbol)


def _is_special(text: str) -> bool:
    return has_right_to_left(text) or bool(_SIGN.search(text))


def _tidy(text: str) -> str:
    if text.isascii() and not _NEEDS_TIDYING.search(text):
        return text
    return _SPACES.sub(" ", _NEW_LINE.sub("\n", unicodedata.normalize("NFC", text)))


def _signs_apart(spans: Sequence[Span]) -> list[Span]:
    apart = []
    for span in spans:
        for place, text in enumerate([span.text] if span.symbol else _SIGN.split(span.text)):
            apart.append(Span(_SIGNS[text], symbol=True) if place % 2 else span._replace(text=text))
    return apart
