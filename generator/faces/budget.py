"""Bounds the time and memory that a game's own template takes.

All that it makes is weighed, and the clock is read each time. The few calls that can make much from little are weighed
before they run. So no one step is long or large, and Ctrl-C is soon heard.
"""

import re
import time
from collections.abc import Collection, Mapping
from itertools import chain
from typing import Any, TypeVar

from jinja2 import Undefined
from jinja2.utils import Namespace
from msgspec import Struct

MAX_STEPS = 1_000_000
MAX_SECONDS = 10
# Some filters take time that grows with the square of their text's length.
MAX_FILTERED = 50_000
_LETTERS_A_STEP = 50
_LARGEST_NUMBER_BITS = 4096
# Filters and methods that give as many letters as a number asks for, or as the product of their arguments' lengths.
_PADDING = {"center", "ljust", "rjust", "zfill", "to_bytes"}
_MULTIPLYING = {"expandtabs", "indent", "wordwrap", "replace", "translate", "tojson"}
_LONG_OR_COMPUTED_WIDTH = re.compile(r"%(\([^)]*\))?[^a-zA-Z%]{0,20}(\*|\d{4})|\{[^{}:]*:[^{}]*?(\{|\d{4})")
_Value = TypeVar("_Value")


class Budget:
    def __init__(self) -> None:
        # Each is kept with its length, so that no other object can take its id.
        self._written: dict[int, tuple[Struct, int]] = {}
        self.renew()

    def renew(self) -> None:
        """For each face and document."""
        self._steps, self._deadline = 0, time.process_time() + MAX_SECONDS

    def weigh(self, value: _Value) -> _Value:
        if isinstance(value, int) and value.bit_length() > _LARGEST_NUMBER_BITS:
            raise OverflowError("it works out a number that is too large")
        self._spend(_LETTERS_A_STEP + self._letters(value))
        if time.process_time() > self._deadline:
            raise TimeoutError(f"it takes more than {MAX_SECONDS} seconds")
        return value

    def weigh_product(self, left: Any, right: Any) -> None:
        for repeated, times in ((left, right), (right, left)):
            if isinstance(times, int) and isinstance(repeated, Collection):
                self._spend(self._letters(repeated) * times)

    def weigh_call(self, name: str, subject: Any, arguments: list[Any]) -> None:
        """Spends the most that a filter or a method can give."""
        if any(isinstance(each, str | bytes) and len(each) > MAX_FILTERED for each in (subject, *arguments)):
            raise OverflowError(f"it works on a text of more than {MAX_FILTERED:,} characters")

        def largest() -> int:
            return max([1, *(abs(each) if isinstance(each, int) else self._letters(each) for each in arguments)])

        if name in _PADDING:
            self._spend(largest())
        elif name in _MULTIPLYING:
            self._spend(max(self._letters(subject), 1) * largest())
        elif name in ("batch", "slice"):
            self._spend(4 * _LETTERS_A_STEP * largest())
        elif name in ("round", "fromkeys"):
            self._spend(largest() ** 2)
        elif name == "join":
            self._spend(len(subject) * largest())
        elif name == "sum" and any(isinstance(each, list | tuple) for each in arguments):
            self._spend(len(subject) * self._letters(subject) // _LETTERS_A_STEP)
        elif name in ("format", "format_map"):
            if _LONG_OR_COMPUTED_WIDTH.search(pattern := str(subject)):
                raise OverflowError("it pads a value to a width that is too large, or is worked out")
            longest = max([0, *map(self._letters, arguments)])
            self._spend((pattern.count("%") + pattern.count("{")) * (longest + 200))

    def _spend(self, letters: int) -> None:
        self._steps += max(letters, 0) // _LETTERS_A_STEP
        if self._steps > MAX_STEPS:
            raise OverflowError(f"it repeats something more than {MAX_STEPS:,} times")

    def _letters(self, value: object) -> int:
        """About how long it is when written out, counting what it holds as often as it holds it."""
        letters, waiting = 0, [value]
        while waiting and letters <= MAX_STEPS * _LETTERS_A_STEP:
            item = waiting.pop()
            if isinstance(item, str | bytes):
                letters += len(item)
            elif isinstance(item, int):
                letters += item.bit_length() // 3
            elif isinstance(item, Struct):
                if id(item) not in self._written:
                    self._written[id(item)] = item, len(repr(item))
                letters += self._written[id(item)][1]
            elif isinstance(item, Namespace):
                waiting.append(item._Namespace__attrs)
            elif isinstance(item, Collection) and not isinstance(item, Undefined):
                letters += len(item) * _LETTERS_A_STEP
                waiting += chain(*item.items()) if isinstance(item, Mapping) else item
        return letters
