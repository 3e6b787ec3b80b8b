"""Picks out the rows that are cards, from among blank lines, repeated headings and totals."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cards.errors import BadInput
from cards.loading.lists.columns import Columns
from cards.loading.mistakes import Findings, quoted, rows_named
from cards.loading.values import tidy, whole

MAX_CARDS = 20_000
# Marks a workbook's cell that holds a date or a time, whose typed form is lost. No text holds this noncharacter.
DATE = "\ufdd0"
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum)( cards)?:?", re.IGNORECASE)
_NO_TOTAL = "Delete it or, if it is a card, give it some text."


class Row(NamedTuple):
    # As the spreadsheet numbers it.
    number: int
    copies: int
    fields: dict[str, str]
    cells: list[str]


def card_rows(place: str, table: list[list[str]], columns: Columns, findings: Findings) -> list[Row]:
    rows: list[Row] = []
    uncounted: list[int] = []
    total = since_total = 0
    for number, fields, cells in _filled(place, table, columns, findings):
        where, name, typed = f"{place}, row {number}", fields["name"], fields.pop("count", None)
        bare = not any(value for field, value in fields.items() if field != "name")
        if bare and typed and (not name or _TOTAL.fullmatch(name)) and _adds_up(typed, total, since_total):
            findings.notes.append(f"Left out row {number}, which is a total.")
            since_total = 0
            continue
        if bare and not name and not re.search(r"\d", typed or ""):
            continue
        copies = 1
        if typed:
            with findings.at(f"{where}, {columns.label(columns.of['count'][0])}"):
                copies = int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 9 else whole(typed)
        if not name:
            if copies:
                findings.mistake(where, "This card has no name. Give it one, or delete the row.")
            continue
        if bare and typed and copies and rows and _TOTAL.fullmatch(name):
            findings.mistake(where, f"This looks like a total, but the rows above add up to {total}. {_NO_TOTAL}")
            continue
        if typed == "":
            uncounted.append(number)
        total, since_total = total + copies, since_total + copies
        if total > MAX_CARDS:
            raise BadInput(f"{where}: That makes {total:,} cards, and the limit is {MAX_CARDS:,}. Lower the counts.")
        rows.append(Row(number, copies, fields, cells))
    if uncounted:
        findings.notes.append(f"Took the empty count as 1 in {rows_named(uncounted)}.")
    if not total and not findings.mistakes:
        raise BadInput(f"{place} lists no cards. Add a row for each below the headings, with a count of 1 or more.")
    return rows


def _adds_up(typed: str, *sums: int) -> bool:
    with suppress(BadInput):
        return whole(typed) in sums and whole(typed) > 0
    return False


def _filled(
    place: str, table: list[list[str]], columns: Columns, findings: Findings
) -> Iterator[tuple[int, dict[str, str], list[str]]]:
    headings = table[columns.header] if columns.header >= 0 else None
    for number, cells in enumerate(table[columns.header + 1 :], columns.header + 2):
        if not any(cells) or (cells == headings and len(columns.of) > 1) or (len(cells) == 1 and cells[0][:3] == "```"):
            continue
        if headings and any(spare := [cell for cell in cells[len(headings) :] if cell.strip()]):
            findings.mistake(
                f"{place}, row {number}",
                f'{quoted(spare[0])} is beyond the last heading. If it belongs to the cell before, use "quotes".',
            )
            continue
        fields = {}
        for field, sources in columns.of.items():
            parts = [tidy(cells[column]) for column in sources if column < len(cells)]
            for part in parts:
                if part[:1] in ("#", "E", DATE) and (fault := _fault(part)):
                    findings.mistake(f"{place}, row {number}, {columns.label(sources[0])}", fault)
                    parts = ["?"] if field == "name" else []
            fields[field] = parts[0] if len(parts) == 1 else "\n".join(filter(None, parts))
        if any(fields.values()):
            yield number, fields, cells


def _fault(cell: str) -> str:
    if cell.startswith(DATE):
        return f"The spreadsheet holds this as a date or time ({cell[1:]}). Format the cell as text, and type it again."
    if _FORMULA_ERROR.fullmatch(cell):
        return f"{cell} is a formula's error. Mend the formula or, if it was meant as text, type ' before it."
    return ""
