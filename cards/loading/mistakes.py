"""Gathers what is wrong with a game, so that one run shows all of it, and what had to be assumed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cards.errors import BadInput
from cards.language.catalogue import together

# More than this are seldom separate faults, and each suggestion takes time.
MAX_MISTAKES = 40


class Findings:
    def __init__(self) -> None:
        self.mistakes: list[str] = []
        self.notes: list[str] = []

    def mistake(self, place: object, message: object) -> None:
        self.mistakes.append(f"{place}: {message}")
        if len(self.mistakes) >= MAX_MISTAKES:
            raise _TooMany(self._listed(f"The first {MAX_MISTAKES} mistakes:"))

    @contextmanager
    def at(self, place: object) -> Iterator[None]:
        """Takes down the block's mistake, if it has one, and carries on after the block."""
        try:
            yield
        except _TooMany:
            raise
        except BadInput as error:
            self.mistake(place, error)

    def refusal(self, last: BadInput | None = None) -> BadInput:
        """Everything so far. `last` is a mistake that leaves nothing more to check."""
        if isinstance(last, _TooMany):
            return last
        self.mistakes += [str(last)] if last else []
        count = len(self.mistakes)
        return BadInput(self.mistakes[0] if count == 1 else self._listed(f"{count} mistakes:"))

    def _listed(self, heading: str) -> str:
        return "\n  ".join([heading, *self.mistakes])


class _TooMany(BadInput):
    pass


def quoted(text: object) -> str:
    """A value as it is shown in a message: on one line, and not too long."""
    line = " ".join(str(text).split())
    return f'"{line}"' if len(line) <= 60 else f'"{line[:57]}..."'


def some(words: Sequence[object], most: int = 12) -> str:
    """'a, b and 30 more'."""
    shown = [str(word) for word in words[:most]]
    return together(shown + [f"{len(words) - most:,} more"] * (len(words) > most))


def rows_named(numbers: Sequence[int]) -> str:
    return f"row{'s' * (len(numbers) > 1)} {some(numbers, 6)}"
