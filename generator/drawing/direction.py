"""Right-to-left text, by Unicode's bidirectional algorithm (UAX #9)."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import Protocol, TypeVar
from unicodedata import bidirectional

# The classes of the right-to-left letters, of Arabic digits, and of the marks that ask for that direction.
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})


class _Levelled(Protocol):
    @property
    def level(self) -> int: ...


_Part = TypeVar("_Part", bound=_Levelled)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and not _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, text))


def reads_from_the_right(text: str) -> bool:
    from bidi import get_base_level

    return bool(get_base_level(text.replace("\n", " ")))


def levels_of(paragraph: str, from_the_right: bool) -> list[int]:
    """Each character's embedding level. The odd ones run from right to left."""
    from bidi import get_display

    # The library gives levels only in this report, with one for each byte of UTF-8.
    report = str(get_display(paragraph, base_dir="R" if from_the_right else "L", debug=True))
    levels = re.findall(r"\d+", report.rpartition("levels:")[2].partition("paragraphs:")[0])
    return [int(levels[end - 1]) for end in accumulate(len(letter.encode()) for letter in paragraph)]


def left_to_right(parts: Sequence[_Part]) -> list[_Part]:
    """A line's parts as they are printed. From the deepest level up, each stretch at least so deep turns round."""
    ordered = list(parts)
    for level in range(max((part.level for part in parts), default=0), 0, -1):
        ordered = _turned(ordered, level)
    return ordered


def _turned(parts: list[_Part], level: int) -> list[_Part]:
    turned: list[_Part] = []
    for is_deep, stretch in groupby(parts, lambda part: part.level >= level):
        same = list(stretch)
        turned += reversed(same) if is_deep else same
    return turned
