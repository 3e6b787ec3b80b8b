"""Errors that are the user's to mend."""

from collections.abc import Iterable


class BadInput(Exception):
    """Input that cannot be used. The message names the cause and the cure; the command exits with 2."""


def either(words: Iterable[str]) -> str:
    """'a, b or c'."""
    return _series(list(words), "or")


def together(words: Iterable[str]) -> str:
    """'a, b and c'."""
    return _series(list(words), "and")


def _series(words: list[str], last: str) -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
