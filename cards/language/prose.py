"""The little markup that card text and rules may use. Whatever is not markup stays as typed."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

_MARK = re.compile(r"(</?(?:b|strong|i|em)>|\*+|(?<!\{)\{[^{}]+\}(?!\}))", re.IGNORECASE)
_MIGHT_BE_MARKED = re.compile(r"[<*{\r]")
_BREAK = re.compile(r"<br\s*/?>|\r\n?", re.IGNORECASE)
_MOST_STARS = 3


class Span(NamedTuple):
    """A stretch of text in one style or, with `symbol`, the name of a kind, card or icon to show as its picture."""

    text: str
    bold: bool = False
    italic: bool = False
    symbol: bool = False


def might_be_marked(text: str) -> bool:
    return bool(_MIGHT_BE_MARKED.search(text))


def spans(text: str, symbols: Collection[str] = ()) -> list[Span]:
    """Reads **bold**, *italic*, <b>, <i>, <br> and {Name}, where Name is one of `symbols`. Takes linear time."""
    if not might_be_marked(text):
        return [Span(text)] if text else []
    # Marks are at the odd places.
    pieces = _MARK.split(_BREAK.sub("\n", text))
    emphasis = _Emphasis(pieces)
    stretches: list[tuple[tuple[bool, bool, bool], list[str]]] = []
    bold = italic = 0
    for place, piece in enumerate(emphasis.unpaired):
        bold += emphasis.bold[place]
        italic += emphasis.italic[place]
        if place % 2 and piece.startswith("{") and (symbol := _among(symbols, piece[1:-1])):
            stretches.append(((False, False, True), [symbol]))
        elif piece:
            style = (bold > 0, italic > 0, False)
            if not stretches or stretches[-1][0] != style:
                stretches.append((style, []))
            stretches[-1][1].append(piece)
    return [Span("".join(texts), *style) for style, texts in stretches]


class _Emphasis:
    """Pairs each closing mark with the nearest opening one of its sort."""

    def __init__(self, pieces: list[str]) -> None:
        # What is left of each piece to print, and how many stretches begin (or end, if negative) just before it.
        self.unpaired = list(pieces)
        self.bold = [0] * len(pieces)
        self.italic = [0] * len(pieces)
        self._open: defaultdict[str, list[int]] = defaultdict(list)
        for place in range(1, len(pieces), 2):
            mark = pieces[place]
            if mark.startswith("<"):
                self._tag(place, mark.lower())
            elif mark.startswith("*") and len(mark) <= _MOST_STARS:
                before = (pieces[place - 1] or (pieces[place - 2] if place > 1 else " "))[-1]
                after = ("".join(pieces[place + 1 : place + 3]) or " ")[0]
                self._stars(place, before, after)

    def _tag(self, place: int, tag: str) -> None:
        name = tag.strip("</>")
        if not tag.startswith("</"):
            self._open[name].append(place)
        elif self._open[name]:
            start = self._open[name].pop()
            self.unpaired[start] = self.unpaired[place] = ""
            self._emphasise(self.bold if name in ("b", "strong") else self.italic, start, place)

    def _stars(self, place: int, before: str, after: str) -> None:
        opened = self._open["*"]
        if not before.isspace() and not _is_latin(after):
            while opened and self.unpaired[place]:
                start = opened[-1]
                stars = min(len(self.unpaired[start]), len(self.unpaired[place]))
                self.unpaired[start] = self.unpaired[start][stars:]
                self.unpaired[place] = self.unpaired[place][stars:]
                if stars > 1:
                    self._emphasise(self.bold, start, place)
                if stars != 2:
                    self._emphasise(self.italic, start, place)
                if not self.unpaired[start]:
                    opened.pop()
        if self.unpaired[place] and not after.isspace() and not _is_latin(before):
            opened.append(place)

    @staticmethod
    def _emphasise(changes: list[int], start: int, end: int) -> None:
        changes[start + 1] += 1
        changes[end] -= 1


def _is_latin(letter: str) -> bool:
    """Stars inside such a word multiply. Japanese has no spaces, so there they are markup."""
    return letter.isascii() and letter.isalnum()


def _among(names: Collection[str], typed: str) -> str:
    return typed if typed in names else next((name for name in names if name.casefold() == typed.casefold()), "")


def plain(text: str, symbols: Collection[str] = ()) -> str:
    """The text without its markup."""
    return "".join(span.text for span in spans(text, symbols))
