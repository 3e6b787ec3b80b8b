"""Finds the row of headings, below whatever title or notes a list begins with."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import Names, normalised, words
from cards.loading import values
from cards.loading.lists import headings
from cards.loading.lists.headings import FIELD_OF, FIELDS
from cards.loading.spreadsheets.grid import GIVEN_HEADINGS

MAX_HEADINGS = 500
LONGEST_HEADING = 40
# The headings or positions that the user gave for a field. None at all leaves the field unused.
Choices = dict[str, list[str]]

_TRANSLATED = re.compile(r"(.+?) ?(?:(:) ?|[_. -]|[(\[])([a-z]{2,3})(?:[-_]([a-z]{2}))?[)\]]?", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?<=[A-Za-z][a-z]{3})(E[Nn]|D[Ee]|F[Rr]|E[Ss]|IT|P[TtLl]|N[Ll]|R[Uu]|Z[Hh])$")
_OVER_WORDS = {*headings.MAYBE_NAME, *headings.MAYBE_TEXT, *headings.FLAVOUR, *headings.ON_THE_BACK}
_ALSO_KNOWN = {
    *_OVER_WORDS,
    *headings.MAYBE_COUNT,
    *headings.RANKS,
    *headings.CORNER,
    *headings.LOWER_LEFT,
    *headings.LOWER_RIGHT,
    *headings.STATS,
}
_FOR_THE_DESIGNER = {*headings.BOOKKEEPING, *headings.ABOUT_PICTURES}
_KNOWN_WHOLE = {*FIELD_OF, *headings.MAYBE_ID, *headings.MAYBE_COUNT}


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
    positions = {str(column) for column in range(1, max(map(len, top.values()), default=0) + 1)} if choices else ()
    had = {
        field: [each for each in chosen if each in positions or normalised(each) in cells]
        for field, chosen in choices.items()
    }
    return {field: chosen for field, chosen in had.items() if chosen or not choices[field]}


def translation_in(heading: str) -> tuple[str, str] | None:
    """`Text (de)`, `text:de`, `Text_de` and `textDe` are the heading Text in the language de."""
    found = _TRANSLATED.fullmatch(_RUN_TOGETHER.sub(r"_\g<0>", heading))
    if not found or not (found[3].lower() in headings.LANGUAGES or (found[2] and found[3].islower())):
        return None
    # "Draw it" is no translation, and "Text IT" is.
    if heading[-3] == " " and found[3].islower() and not found[2]:
        return None
    return found[1], found[3].lower() + (f"_{found[4].upper()}" if found[4] else "")


@cache
def key_of(heading: str) -> str:
    """Equal for two spellings of a heading, whatever its language mark. "Card cost" is "Cost"."""
    heading = _unnumbered(heading)
    translated = translation_in(heading.strip())
    key = normalised(translated[0] if translated else heading)
    rest = next((key.removeprefix(word) for word in headings.CARD_WORDS if key.startswith(word)), key)
    is_padded = key not in _KNOWN_WHOLE and (rest in FIELD_OF or rest in _ALSO_KNOWN or rest in headings.MAYBE_KIND)
    return rest if is_padded else key


def spaced(heading: str) -> str:
    """A heading that was written for a script, such as `move_speed` or `MoveSpeed`, with its words apart."""
    dotted = heading if " " in heading else re.sub(r"((?<=[a-z]{3})\.|(?<=[a-z]\d))(?=[A-Za-z]{3})", " ", heading)
    return re.sub(r"_+|(?<=[a-z\d])(?=[A-Z][a-z]|[A-Z]{2})|(?<=[a-z]{3})(?=\d|[A-Z]$|\(\w{2})", " ", dotted).strip()


def keys_in(heading: str) -> list[str]:
    """The key of each of its words."""
    return [normalised(word) for word in words(spaced(_unnumbered(heading[: values.MAX_NAME])))]


def _unnumbered(heading: str) -> str:
    """Without the column's number, as in `Name [1]` and `1. Name`."""
    return heading if heading.isalpha() else re.sub(r" \[\d+\]$|^\d+\.? (?=\w)", "", heading)


def field_named(heading: str) -> str:
    """The field that a heading names, if any. "Monster name" and "Nom du monstre" name the name."""
    if field := FIELD_OF.get(key_of(heading[: values.MAX_NAME])):
        return field
    said = keys_in(heading) if len(heading) <= LONGEST_HEADING else []
    return "name" if len(said) > 1 and (said[0] in headings.NAMING or said[-1] in headings.NAMING) else ""


def is_for_the_designer(heading: str) -> bool:
    """Whether it is over bookkeeping, or over what is about a picture or a layout."""
    said = {*keys_in(heading), key_of(heading)}
    # Alone, "Est" is the east.
    is_for_play = not said.isdisjoint(headings.FOR_PLAY) or said == {"est"}
    # As "Description template" and "Status text" are.
    is_for_play |= said.intersection(_FOR_THE_DESIGNER) <= {"template", "status"} and not said.isdisjoint(
        FIELDS["text"]
    )
    return (
        heading.startswith("--")
        or key_of(heading).endswith(headings.ON_A_FORM)
        or not (is_for_play or said.isdisjoint(_FOR_THE_DESIGNER))
    )


def is_known(heading: str) -> bool:
    """Whether it is a known heading, or a few words with one among them, such as "Panic effect"."""
    said = keys_in(heading) if len(heading) <= LONGEST_HEADING else []
    return len(said) <= 4 and any(key in FIELD_OF or key in _ALSO_KNOWN for key in [key_of(heading), *said])


def find_header(top: Mapping[int, Sequence[str]], choices: Choices) -> Header | None:
    """The first row that knows as much as any: the most fields, then the most other headings, then the most cells."""
    if GIVEN_HEADINGS in top:
        return Header(GIVEN_HEADINGS, 1)
    given = {key_of(each): field for field, chosen in choices.items() for each in chosen if not each.isdigit()}
    positions = [int(each) for chosen in choices.values() for each in chosen if each.isdecimal() and len(each) < 9]
    rows = {number: [cell for cell in filter(None, row) if cell.strip()][:MAX_HEADINGS] for number, row in top.items()}
    best: tuple[int, ...] = ()
    header = None
    for number, cells in rows.items():
        keys = [key_of(cell[: values.MAX_NAME]) for cell in cells]
        fields = {field for key in keys if (field := given.get(key) or FIELD_OF.get(key))}
        others = len(_ALSO_KNOWN.intersection(keys)) + _heads_names(cells)
        if not fields and not others and _tops_the_table(rows, number) and sum(map(is_known, cells)) >= 2:
            others = 2
        if not fields and not others:
            continue
        is_lone_word = len(fields) + others == 1 and given.keys().isdisjoint(keys)
        # A column is given by number because it has no heading, or because the list has none.
        fills_a_position = any(any(top[number][position - 1 : position]) for position in positions)
        if (is_lone_word and fills_a_position) or _seems_a_card(
            rows, number, fields, header, is_lone_word=is_lone_word
        ):
            continue
        fit = (len(fields) + ("name" in fields or _heads_names(cells)), others, len(cells), "name" in keys)
        if fit > best:
            best, header = fit, Header(number, max(len(fields), 1))
        # No title above a table names this many fields, so the search can stop.
        if len(fields) >= 3:
            break
    return header or (Header(0, 0) if positions and top else None)


def heading_fit(top: Mapping[int, Sequence[str]], choices: Choices) -> tuple[int, int] | None:
    """How many fields the headings name, and how many headings there are."""
    header = find_header(top, choices)
    return (header.known, len(top[header.row])) if header and header.known else None


def _heads_names(cells: list[str]) -> bool:
    """As "Monster" does in the first column, and "Monster name" in any."""
    keys = [key_of(cell[: values.MAX_NAME]) for cell in cells]
    if any(key in headings.THINGS for key in keys[:1]) or any(key[1:].endswith("name") for key in keys):
        return True
    return any(key not in FIELD_OF and field_named(cell) for key, cell in zip(keys, cells, strict=True))


def _tops_the_table(rows: Mapping[int, list[str]], number: int) -> bool:
    """Whether it is the first row of several cells, and has no number."""
    is_first = all(len(cells) < 2 for above, cells in rows.items() if above < number)
    return is_first and not _has_a_number(rows[number])


def _seems_a_card(
    rows: Mapping[int, list[str]], number: int, fields: set[str], earlier: Header | None, *, is_lone_word: bool
) -> bool:
    """A card may be called "Name", and be of the kind "Attack". It then lies among rows that are like it."""
    cells = rows[number]
    follows_one, follows_another = (len(rows.get(above, ())) >= len(cells) for above in (number - 1, number - 2))
    # A few headings may be numbers, such as a die's faces, but then the names' heading comes first.
    if len(fields) < 2 and sum(cell.strip().isdigit() for cell in cells) > 1 and not follows_one:
        return field_named(cells[0]) != "name"
    # Cards that begin alike lie side by side, and headings do not.
    beside = [rows.get(number + step, []) for step in (-1, 1)]
    if len(fields) < 2 and any(other[:2] == cells[:2] and other != cells for other in beside):
        return True
    # Below a table, these are the headings of another.
    if earlier and number > earlier.row + 2 and all(_is_like(rows, earlier.row, step) for step in (1, 2)):
        return True
    if not is_lone_word:
        is_no_better = earlier is not None and earlier.known > 1 and len(fields) <= earlier.known
        return follows_one and (is_no_better or (len(fields) < 3 and _has_a_number(cells)))
    if "name" in fields:
        return follows_one and (follows_another or earlier is not None)
    keys = [key_of(cell[: values.MAX_NAME]) for cell in cells]
    names_a_number = not fields and not _heads_names(cells) and _OVER_WORDS.isdisjoint(keys)
    has_numbers_below = any(_has_a_number(row) for below, row in rows.items() if below > number)
    return follows_one or _has_a_number(cells) or (names_a_number and not has_numbers_below)


def _is_like(rows: Mapping[int, list[str]], number: int, step: int) -> bool:
    """Whether a row of three cells or more has another as full, this far below it."""
    return len(rows.get(number + step, ())) >= len(rows[number]) >= 3


def _has_a_number(cells: list[str]) -> bool:
    return any(cell.strip().isdigit() for cell in cells)
