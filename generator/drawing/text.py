"""Until the press measures through the letterer."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.language.prose import Span
from generator.drawing import lines
from generator.drawing.fonts import Fonts, Style
from generator.drawing.words import Passage, Vocabulary


class _Measured(NamedTuple):
    width: float


def words_of(spans: Sequence[Span], fonts: Fonts, base: Style) -> Passage:
    return Vocabulary(fonts).passage(spans, base)


def wrap(passage: Passage, width: float) -> list[_Measured]:
    return [_Measured(length) for _, length in lines.wrap(passage, width)]
