"""Finds a card list's headings, and which column holds what."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import Names, normalised
from cards.loading.mistakes import quoted, some
from cards.loading.values import MAX_NAME, name, tidy

HEADER_WITHIN = 30
# The usual headings of each field, the likeliest first.
USUAL = {
    "name": ("name", "card name", "title", "card title", "card"),
    "count": ("count", "qty", "quantity", "copies", "card count", "number of copies", "# of copies"),
    "kind": ("kind", "type", "card type", "category", "suit"),
    "text": ("text", "card text", "rules text", "effect", "description", "rules", "ability"),
    "art": ("art", "image", "picture", "artwork", "illustration", "img", "art file", "image file"),
    "back": ("back", "card back", "back image", "back art"),
    "symbol": ("symbol", "icon"),
    "colour": ("colour",),
    "aliases": ("aliases", "alias"),
}
_KEYS = {field: [normalised(heading) for heading in headings] for field, headings in USUAL.items()}
_FIELD_OF = {heading: field for field, headings in _KEYS.items() for heading in headings}

# The headings or positions that the user gave for a field. None at all leaves the field unused.
Choices = dict[str, list[str]]


class Header(NamedTuple):
    # Counted from 0; -1 in a list that has no headings.
    row: int
    # How many fields its headings name.
    known: int


class Columns(NamedTuple):
    header: int
    headings: list[str]
    # Only `text` may have several.
    of: dict[str, list[int]]

    def label(self, column: int) -> str:
        heading = self.headings[column] if column < len(self.headings) else ""
        return quoted(heading).strip('"') if heading else f"column {column + 1}"


def field_called(typed: str) -> str:
    return Names(USUAL, "field", {heading: field for field in USUAL for heading in USUAL[field]}).find(typed)


def read_choices(typed: Iterable[str]) -> Choices:
    """From `--column name=Navn` options."""
    choices: Choices = {}
    for choice in typed:
        field, equals, heading = choice.partition("=")
        if not equals:
            raise BadInput(f"--column {choice} does not say which field that is. Write it like --column name={choice}.")
        choices.setdefault(field_called(field), []).extend([name(heading)] if heading.strip() else [])
    return choices


def find_header(rows: Sequence[Sequence[str]], choices: Choices) -> Header | None:
    """The row near the top that names the most fields, the card's name among them."""
    given = {
        normalised(heading): field
        for field, headings in choices.items()
        for heading in headings
        if not heading.isdigit()
    }
    by_position = any(heading.isdigit() for heading in choices.get("name", ()))
    fits = []
    for number, row in enumerate(rows[:HEADER_WITHIN]):
        filled = [normalised(cell) for cell in row if cell.strip() and len(cell) <= MAX_NAME]
        fields = {given.get(cell) or _FIELD_OF.get(cell) for cell in filled} - {None}
        if "name" in fields or (by_position and (len(fields) > 1 or not given.keys().isdisjoint(filled))):
            fits.append((len(fields), len(filled), "name" in filled, -number))
            # No title above a table names this many fields, so the search can stop.
            if len(fields) >= 3:
                break
    if fits:
        known, *_, number = max(fits)
        return Header(-number, known)
    return Header(-1, 0) if by_position else None


def find_columns(place: str, rows: list[list[str]], choices: Choices) -> Columns:
    header = find_header(rows, choices)
    if not header:
        raise _no_names(place, rows, choices)
    headings = [" ".join(tidy(cell).split()) for cell in rows[header.row]] if header.row >= 0 else []
    keys = [normalised(heading) if heading else "" for heading in headings]
    width = max(map(len, rows))
    of = {field: [_chosen(place, headings, keys, width, typed) for typed in choices[field]] for field in choices}
    taken = {column for columns in of.values() for column in columns}
    for field in USUAL:
        if len(of.get(field, ())) > 1 and field != "text":
            raise BadInput(f"{place}: Two columns are given for {field}. Only the text can come from several.")
        for usual in _KEYS[field] if field not in of else ():
            if found := [column for column, heading in enumerate(keys) if heading == usual and column not in taken]:
                of[field] = [_only(place, headings, found, field)]
                break
    if not of.get("name"):
        raise _no_names(place, rows, choices)
    return Columns(header.row, headings, {field: of[field] for field in USUAL if of.get(field)})


def _chosen(place: str, headings: list[str], keys: list[str], width: int, typed: str) -> int:
    if found := [column for column, heading in enumerate(keys) if heading == normalised(typed)]:
        return _only(place, headings, found, "FIELD")
    if re.fullmatch("[0-9]+", typed) and 1 <= int(typed) <= width:
        return int(typed) - 1
    unknown = Names(filter(None, headings), "column").unknown(typed, f"The list has {width} columns.")
    raise BadInput(f"{place}: {unknown}")


def _only(place: str, headings: list[str], found: list[int], field: str) -> int:
    if len(found) > 1:
        raise BadInput(
            f"{place}: Columns {some([column + 1 for column in found])} are each headed {quoted(headings[found[0]])}. "
            f"Rename one, or choose by number: --column {field}={found[0] + 1}."
        )
    return found[0]


def _no_names(place: str, rows: list[list[str]], choices: Choices) -> BadInput:
    filled = ([" ".join(cell.split()) for cell in row if cell.strip()] for row in rows[:HEADER_WITHIN])
    if not (found := max(filled, key=len, default=[])):
        return BadInput(
            f"{place} is empty. Give it a row of headings, such as name,count,text, and a row for each card."
        )
    wanted = quoted(choices["name"][0]) if choices.get("name") else '"name" or "title"'
    first = quoted(found[0]) if re.search(r"\W", found[0]) else found[0][:60]
    return BadInput(
        f"{place} has no column headed {wanted}. Its columns are {some([quoted(cell) for cell in found], 20)}.\n"
        f"  Say which is which with --column FIELD=HEADING, as in --column name={first}.\n"
        f"  The fields are {some(list(USUAL))}.\n"
        "  If the list has no headings, give numbers: --column name=1 --column count=2."
    )
