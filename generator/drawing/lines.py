"""Breaks words into lines, and shrinks them until they fit their box."""

import math
from typing import NamedTuple

from generator.drawing.words import Passage, Word

SMALLEST = 7.0

# Its words, and its width in ems.
Line = tuple[list[Word], float]


class Fitted(NamedTuple):
    lines: list[Line]
    size: float
    # What would make the words fit, if even the smallest size does not.
    cure: str = ""


def wrap(passage: Passage, width: float) -> list[Line]:
    """Fills each line in turn. `width` is in ems."""
    lines: list[Line] = []
    for words in passage.paragraphs:
        first = 0
        used = ended = 0.0
        for place, word in enumerate(words):
            if used + word.width_at_end > width and place > first:
                lines.append((words[first:place], ended))
                first, used = place, 0.0
            ended = used + word.width_at_end
            used += word.width + word.gap
        lines.append((words[first:], ended))
    return lines


def widest_line(lines: list[Line]) -> float:
    return max([width for _, width in lines])


def widest_word(passage: Passage) -> float:
    return max([word.width_at_end for words in passage.paragraphs for word in words], default=0)


def fit(passage: Passage, width: float, height: float, size: float, leading: float) -> Fitted:
    """The largest size, up to `size`, at which the words fit."""
    size = max(size, SMALLEST)
    while True:
        lines = wrap(passage, (width + 0.001) / size)
        widest = widest_line(lines)
        if widest * size > width + 0.01:
            if size <= SMALLEST:
                return Fitted(lines, size, "Put a space or a hyphen in its longest word")
            size = max(_in_quarters(width / widest), SMALLEST)
        elif text_height(len(lines), size, leading) > height + 0.01:
            if size <= SMALLEST:
                return Fitted(lines, size, "Shorten it, or use a larger card")
            size = max(size - (0.25 if size < 12 else 0.5), SMALLEST)
        else:
            return Fitted(lines, size)


def balanced(passage: Passage, lines: list[Line]) -> list[Line]:
    """As many lines, about equally long, if they are few."""
    if not len(passage.paragraphs) < len(lines) < 5:
        return lines
    widest = widest_line(lines)
    narrow = sum([width for _, width in lines]) / len(lines)
    while narrow < widest:
        even = wrap(passage, narrow)
        if len(even) == len(lines):
            return even
        narrow += 0.5
    return lines


def squeezed(passage: Passage, width: float, size: float, least: float) -> float:
    """A size that keeps the words on one line, if that is at least `least` of `size`; otherwise `size`."""
    if least >= 1 or len(passage.paragraphs) > 1:
        return size
    unbroken = widest_line(wrap(passage, math.inf))
    whole = _in_quarters(width / unbroken) if unbroken * size > width else size
    return whole if whole >= max(size * least, SMALLEST) else size


def text_height(lines: int, size: float, leading: float) -> float:
    return size * (1 + (lines - 1) * leading) if lines else 0


def _in_quarters(size: float) -> float:
    return math.floor(size * 4) / 4
