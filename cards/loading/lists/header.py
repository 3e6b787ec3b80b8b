"""Finds the row of headings, below whatever title or notes a list begins with."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import Names, normalised
from cards.loading import values
from cards.loading.lists import headings
from cards.loading.lists.headings import FIELD_OF, FIELDS

MAX_HEADINGS = 500
# The headings or positions that the user gave for a field. None at all leaves the field unused.
Choices = dict[str, list[str]]

_TRANSLATED = re.compile(r"(.+?) ?(?:(:) ?|[_. -]|[(\[])([a-z]{2,3})(?:[-_]([a-z]{2}))?[)\]]?", re.IGNORECASE)
_ALSO_KNOWN = {
    *headings.MAYBE_COUNT,
    *headings.MAYBE_NAME,
    *headings.MAYBE_TEXT,
    *headings.RANKS,
    *headings.CORNER,
    *headings.LOWER_LEFT,
    *headings.LOWER_RIGHT,
    *headings.STATS,
    *headings.FLAVOUR,
    *headings.ON_THE_BACK,
}


class Header(NamedTuple):
    # As the spreadsheet numbers it; 0 in a list that has no headings.
    row: int
    # How many fields its headings name, or at least 1 if any is known.
    known: int


def read_choices(typed: Iterable[str]) -> Choices:
    """From `--column name=Navn` options."""
    choices: Choices = {}
    for choice in typed:
        field, equals, heading = choice.partition("=")
        if not equals:
            raise BadInput(f"--column {choice} does not say which field that is. Write it like --column name={choice}.")
        field = FIELD_OF.get(normalised(field)) or Names(FIELDS, "field").find(field)
        choices.setdefault(field, []).extend([values.name(heading)] if heading.strip() else [])
    return choices


def choices_in(top: Mapping[int, Sequence[str]], choices: Choices) -> Choices:
    """Those that one list among several can follow: the others are for headings that it does not have."""
    cells = {normalised(cell) for row in top.values() for cell in row[:MAX_HEADINGS] if cell} if choices else set()
    had = {
        field: [each for each in chosen if each.isdigit() or normalised(each) in cells]
        for field, chosen in choices.items()
    }
    return {field: chosen for field, chosen in had.items() if chosen or not choices[field]}


def translation_in(heading: str) -> tuple[str, str] | None:
    """`Text (de)`, `text:de` and `Text_de` are the heading Text in the language de."""
    found = _TRANSLATED.fullmatch(heading)
    if not found or not (found[3].lower() in headings.LANGUAGES or (found[2] and found[3].islower())):
        return None
    return found[1], found[3].lower() + (f"_{found[4].upper()}" if found[4] else "")


@cache
def key_of(heading: str) -> str:
    """Equal for two spellings of a heading, whatever its language mark."""
    translated = translation_in(heading.strip())
    return normalised(translated[0] if translated else heading)


def find_header(top: Mapping[int, Sequence[str]], choices: Choices) -> Header | None:
    """The first row that knows as much as any: the most fields, then the most other headings, then the most cells."""
    given = {key_of(each): field for field, chosen in choices.items() for each in chosen if not each.isdigit()}
    by_position = any(each.isdigit() for chosen in choices.values() for each in chosen)
    best: tuple[int, ...] = ()
    header = None
    widths: dict[int, int] = {}
    for number, row in top.items():
        filled = [cell for cell in filter(None, row) if cell.strip()][:MAX_HEADINGS]
        keys = {key_of(str(cell)) for cell in filled if len(cell) <= values.MAX_NAME}
        fields = {given.get(key) or FIELD_OF.get(key) for key in keys} - {None}
        others = len(keys & _ALSO_KNOWN) + any(
            key_of(cell[: values.MAX_NAME]) in headings.THINGS for cell in filled[:1]
        )
        others += any(key.endswith("name") for key in keys - FIELD_OF.keys())
        widths[number] = len(filled)
        # One known word proves little: below rows as full as its own, it is a card called "Name" or "Attack".
        as_full = [widths.get(above, 0) >= len(filled) for above in (number - 1, number - 2)]
        is_weak = len(fields) + others < 2 and keys.isdisjoint(given)
        if not (fields or others) or (is_weak and (by_position or all(as_full) or (as_full[0] and header))):
            continue
        if is_weak and "name" not in fields and (as_full[0] or any(cell.strip().isdigit() for cell in filled)):
            continue
        fit = (len(fields) + ("name" in fields), others, len(filled), "name" in keys)
        # Two rows of known words, one right below the other and no wider, are the headings and a card.
        if fit > best and not (header and header.known > 1 and as_full[0] and len(fields) <= header.known):
            best, header = fit, Header(number, max(len(fields), 1))
        # No title above a table names this many fields, so the search can stop.
        if len(fields) >= 3:
            break
    return header or (Header(0, 0) if by_position else None)
