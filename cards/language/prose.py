"""The little markup that card text and rules may use. Whatever is not markup stays as typed."""

import re
from collections.abc import Collection
from typing import NamedTuple

_MARKUP = re.compile(
    r"<(?P<tag>b|strong|i|em)>(?P<tagged>.*?)</(?P=tag)>"
    r"|(?<![A-Za-z0-9*])(?P<stars>\*{1,3})(?=[^\s*])(?P<starred>.+?)(?<=[^\s*])(?P=stars)(?![A-Za-z0-9*])"
    r"|(?<!\{)\{(?P<symbol>[^{}]+)\}(?!\})",
    re.IGNORECASE | re.DOTALL,
)
_BREAK = re.compile(r"<br\s*/?>|\r\n?", re.IGNORECASE)


class Span(NamedTuple):
    """A stretch of text in one style or, with `symbol`, the name of a kind or card to show as its symbol."""

    text: str
    bold: bool = False
    italic: bool = False
    symbol: bool = False


def spans(text: str, symbols: Collection[str] = (), bold: bool = False, italic: bool = False) -> list[Span]:
    """Reads **bold**, *italic*, <b>, <i>, <br> and {Kind}, where Kind is one of `symbols`."""
    text = _BREAK.sub("\n", text)
    found: list[Span] = []
    at = 0
    for mark in _MARKUP.finditer(text):
        if mark["symbol"] and not (symbol := _among(symbols, mark["symbol"])):
            continue
        found.append(Span(text[at : mark.start()], bold, italic))
        at = mark.end()
        if mark["symbol"]:
            found.append(Span(symbol, symbol=True))
        elif mark["tag"]:
            heavy = mark["tag"].lower() in ("b", "strong")
            found += spans(mark["tagged"], symbols, bold or heavy, italic or not heavy)
        else:
            stars = len(mark["stars"])
            found += spans(mark["starred"], symbols, bold or stars > 1, italic or stars != 2)
    found.append(Span(text[at:], bold, italic))
    return [span for span in found if span.text]


def _among(names: Collection[str], typed: str) -> str:
    return typed if typed in names else next((name for name in names if name.casefold() == typed.casefold()), "")


def plain(text: str, symbols: Collection[str] = ()) -> str:
    """The text without its markup."""
    return "".join(span.text for span in spans(text, symbols))
