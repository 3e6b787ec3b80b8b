"""Picks out the rows that are cards, from among section titles, repeated headings and totals."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cards.errors import BadInput
from cards.loading.lists.columns import Columns
from cards.loading.lists.grid import UNWORKED, Cell
from cards.loading.mistakes import Findings, RowPlace, quoted, rows_named
from cards.loading.values import tidy, whole

MAX_CARDS = 20_000
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|totale|totaal|gesamt|insgesamt|razem)( cards)?:?", re.IGNORECASE)
# A card may well be called this.
_SUM = re.compile(r"(sum|summe|somme|suma|somma|soma|som):?", re.IGNORECASE)
_NO_TOTAL = "Delete it or, if it is a card, give it some text."


class Row(NamedTuple):
    # As the spreadsheet numbers it.
    number: int
    copies: int
    fields: dict[str, str]
    cells: list[str]


def card_rows(columns: Columns, deck: str, findings: Findings, notes: list[str]) -> list[Row]:
    rows: list[Row] = []
    # The rows that there is something to say about, by what it is.
    told: dict[str, list[int]] = {}
    named, total, since_total = "name" in columns.of, 0, 0
    filled = list(_filled(columns, deck, findings))
    # Where nearly every card has a count and more, a row with no count may be a section's title or a remark.
    full_rows = sum(bool(fields.get("count")) and sum(map(bool, cells)) > 2 for _, fields, cells in filled)
    are_counted = full_rows >= 0.8 * len(filled)
    for at, (number, fields, cells) in enumerate(filled, 1):
        name, typed = fields.get("name", ""), fields.pop("count", None)
        # A row that holds no more than a name and a count may be a total or a title.
        bare = sum(map(bool, fields.values())) == bool(name) if named else sum(map(bool, cells)) == bool(typed)
        ends_a_run = at == len(filled) or filled[at][0] > number + 1
        if bare and typed and _is_total(name, len(rows), ends_a_run) and _adds_up(typed, total, since_total):
            told.setdefault("Left out the total in {}.", []).append(number)
            since_total = 0
            continue
        # A row that is kept for a card to come may have a kind or a cost, but has nothing to show.
        is_blank = not any(fields.get(field) for field in ("name", "text", "art", "face")) if named else bare
        if is_blank and not re.search(r"[1-9]", typed or ""):
            if not typed:
                told.setdefault("Left out {}, with no name.", []).append(number)
            continue
        if _is_title(cells) or (bare and typed == "" and are_counted and _stands_alone(cells)):
            told.setdefault("Left out the title in {}.", []).append(number)
            continue
        where = RowPlace(columns.grid.place, deck, number)
        copies = _copies(typed, columns, where, findings) if typed else 1
        if named and is_blank:
            findings.mistake(where, "This card has no name. Give it one, or delete the row.")
            continue
        if named and not name and copies:
            if typed == "" and are_counted:
                told.setdefault("Left out {}, with no name.", []).append(number)
                continue
            told.setdefault("There is no name in {}, so the card has none.", []).append(number)
        if bare and typed and copies and len(rows) > (not ends_a_run) and _TOTAL.fullmatch(name):
            findings.mistake(where, f"This looks like a total, but the rows above add up to {total}. {_NO_TOTAL}")
            continue
        if typed == "":
            told.setdefault("Took the empty count as 1 in {}.", []).append(number)
        total, since_total = total + copies, since_total + copies
        if total > MAX_CARDS:
            raise BadInput(f"{where}: That makes {total:,} cards, and the limit is {MAX_CARDS:,}. Lower the counts.")
        rows.append(Row(number, copies, fields, cells))
    grid = columns.grid
    if hidden := [number for number in grid.rows if number > columns.header and number in grid.hidden_rows]:
        told["Left out what the sheet hides: {}."] = hidden
    notes += [note.format(rows_named(numbers)) for note, numbers in told.items()]
    return rows


def fault_in(cell: str) -> str:
    """Why a cell cannot be printed, if it cannot."""
    if cell.startswith(UNWORKED):
        return (
            f"The formula in {cell[1:]} was never worked out. Open the workbook in a spreadsheet program and save it."
        )
    if _FORMULA_ERROR.fullmatch(cell):
        return f"{cell} is a formula's error. Mend the formula or, if it was meant as text, type ' before it."
    return ""


def _copies(typed: str, columns: Columns, where: RowPlace, findings: Findings) -> int:
    if typed.isascii() and typed.isdigit() and len(typed) < 9:
        return int(typed)
    with findings.at(where._replace(column=columns.label(columns.of["count"][0]))):
        return whole(typed)
    return 1


def _is_total(name: str, rows_above: int, ends_a_run: bool) -> bool:
    if _SUM.fullmatch(name):
        return ends_a_run and rows_above > 1
    return not name or (bool(_TOTAL.fullmatch(name)) and (ends_a_run or rows_above > 1))


def _adds_up(typed: str, *sums: int) -> bool:
    with suppress(BadInput):
        return whole(typed) in sums and whole(typed) > 0
    return False


def _is_title(cells: list[str]) -> bool:
    """One cell, merged across the sheet."""
    return isinstance(cells[-1], Cell) and cells[-1].wide and not any(cells[:-1])


def _stands_alone(cells: list[str]) -> bool:
    return sum(bool(cell.strip()) for cell in cells) == 1


def _filled(columns: Columns, deck: str, findings: Findings) -> Iterator[tuple[int, dict[str, str], list[str]]]:
    grid = columns.grid
    headings = grid.rows.get(columns.header)
    sources = [(field, column) for field, taken in columns.of.items() for column in taken]
    for number, cells in columns.body.items() if grid.is_text else _unmerged(columns).items():
        if cells == headings and len(columns.keys) > 1:
            continue
        if (
            grid.is_text
            and headings
            and len(cells) > len(headings)
            and (spare := "".join(cells[len(headings) :])).strip()
        ):
            findings.mistake(
                RowPlace(grid.place, deck, number),
                f'{quoted(spare)} is beyond the last heading. If it belongs to the cell before, use "quotes".',
            )
            continue
        fields = dict.fromkeys(columns.of, "")
        for field, column in sources:
            if column >= len(cells) or not (cell := cells[column]):
                continue
            if isinstance(cell, Cell):
                cell = (field == "text" and cell.markup) or (field == "count" and cell.number) or cell
            cell = tidy(cell)
            if cell[:1] in ("#", "E", UNWORKED) and (fault := fault_in(cell)):
                if field != "id":
                    findings.mistake(RowPlace(grid.place, deck, number, columns.label(column)), fault)
                cell = "?" if field == "name" else ""
            fields[field] = f"{fields[field]}\n{cell}".strip() if fields[field] else cell
        # A list made ready for more cards has rows with only an id.
        fields_filled = any(cell for field, cell in fields.items() if field != "id")
        if fields_filled or any(cells[each].strip() for each in columns.spare() if each < len(cells)):
            yield number, fields if fields_filled else fields | {"id": ""}, cells


def _unmerged(columns: Columns) -> dict[int, list[str]]:
    """Rows that share one name and one count are one card, whose other cells run on from row to row."""
    shared = [columns.of[field][0] for field in ("name", "count") if field in columns.of]
    if len(shared) < 2:
        return columns.body
    rows: dict[int, list[str]] = {}
    last: list[str] = []
    for number, cells in columns.body.items():
        if not last or not all(column < len(cells) and _is_repeated(cells[column]) for column in shared):
            last = rows[number] = list(cells)
            continue
        last += [""] * (len(cells) - len(last))
        for column, cell in enumerate(cells):
            if cell and not _is_repeated(cell):
                last[column] = f"{last[column]}\n{cell}".strip()
    return rows


def _is_repeated(cell: str) -> bool:
    return isinstance(cell, Cell) and cell.repeated
