"""Picks out the rows that are cards, from among section titles, remarks and totals."""

import re
from contextlib import suppress
from typing import NamedTuple

from cards.errors import BadInput
from cards.loading.lists.cells import FilledRow, filled_rows
from cards.loading.lists.columns import Columns
from cards.loading.mistakes import Findings, RowPlace, rows_named
from cards.loading.spreadsheets.grid import Cell
from cards.loading.values import whole

MAX_CARDS = 20_000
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


def card_rows(columns: Columns, deck: str, findings: Findings, notes: list[str], *, draft: bool) -> list[Row]:
    filled = list(filled_rows(columns, deck, findings))
    picker = _RowPicker(columns, deck, findings, filled, draft=draft)
    numbers = {row.number for row in filled}
    for row in filled:
        picker.take(row, ends_a_run=row.number + 1 not in numbers)
    grid = columns.grid
    if hidden := [number for number in grid.rows if number > columns.header and number in grid.hidden_rows]:
        picker.told["Left out what the sheet hides: {}."] = hidden
    notes += [note.format(rows_named(numbers)) for note, numbers in picker.told.items()]
    return picker.rows


class _RowPicker:
    def __init__(
        self, columns: Columns, deck: str, findings: Findings, filled: list[FilledRow], *, draft: bool
    ) -> None:
        self._columns, self._deck, self._findings, self._draft = columns, deck, findings, draft
        self._has_names = "name" in columns.of
        # Where nearly every card has a count and more, a row with no count may be a section's title or a remark.
        full_rows = sum(bool(row.count_cell) and _cells_filled(row) > 2 for row in filled)
        self._are_counted = full_rows >= 0.8 * len(filled)
        self._total = self._since_subtotal = 0
        self.rows: list[Row] = []
        # The rows that there is something to say about, by what it is.
        self.told: dict[str, list[int]] = {}

    def take(self, row: FilledRow, *, ends_a_run: bool) -> None:
        """`ends_a_run` says that a blank row follows, or none."""
        name = row.fields.get("name", "")
        if self._is_total(row, ends_a_run):
            self._tell("Left out the total in {}.", row)
            self._since_subtotal = 0
        elif self._is_blank(row):
            self._take_blank(row)
        elif self._is_title(row):
            self._tell("Left out the title in {}.", row)
        elif self._has_names and not name and self._lacks_its_count(row):
            self._tell("Left out {}, with no name.", row)
        elif self._seems_a_total(row, ends_a_run):
            message = f"This looks like a total, but the rows above add up to {self._total}. {_NO_TOTAL}"
            self._findings.mistake(self._place(row), message)
        else:
            self._keep(row)

    def _take_blank(self, row: FilledRow) -> None:
        """A row that is kept for a card to come may have a kind or a cost, and has no count or one of 0."""
        if not row.count_cell:
            self._tell("Left out {}, with no name.", row)
        elif not _is_some(row.count_cell):
            return
        elif self._has_names and self._draft:
            self._tell("Left out {}, with no name.", row)
        elif self._has_names:
            cure = "Give it one, or delete the row. To leave it out for now, give --draft"
            self._findings.mistake(self._place(row), f"This card has no name. {cure}")
        else:
            self._keep(row)

    def _keep(self, row: FilledRow) -> None:
        copies = self._copies(row)
        if self._has_names and not row.fields["name"]:
            if not copies:
                return
            self._tell("There is no name in {}, so the card has none.", row)
        if row.count_cell == "":
            self._tell("Took the empty count as 1 in {}.", row)
        self._total += copies
        self._since_subtotal += copies
        if self._total > MAX_CARDS:
            limit = f"the limit is {MAX_CARDS:,}"
            raise BadInput(f"{self._place(row)}: That makes {self._total:,} cards, and {limit}. Lower the counts.")
        self.rows.append(Row(row.number, copies, row.fields, row.cells))

    def _copies(self, row: FilledRow) -> int:
        typed = row.count_cell or "1"
        if typed.isascii() and typed.isdigit() and len(typed) < 9:
            return int(typed)
        try:
            return whole(typed)
        except BadInput as error:
            if self._draft:
                self._tell("This is a draft, with one card for the count that is no number in {}.", row)
            else:
                place = self._place(row)._replace(column=self._columns.label(self._columns.of["count"][0]))
                self._findings.mistake(place, f"{error} To print one of this card for now, give --draft")
        return 1

    def _is_plain(self, row: FilledRow) -> bool:
        """Whether it holds no more than a name and a count, as a total or a title does."""
        if self._has_names:
            return not any(cell for field, cell in row.fields.items() if field != "name")
        return _cells_filled(row) == (1 if row.count_cell else 0)

    def _is_blank(self, row: FilledRow) -> bool:
        """Whether it has nothing to show."""
        if self._has_names:
            return not (row.fields["name"] or any(map(row.fields.get, ("text", "art", "face"))))
        return self._is_plain(row)

    def _lacks_its_count(self, row: FilledRow) -> bool:
        return self._are_counted and row.count_cell == ""

    def _is_title(self, row: FilledRow) -> bool:
        """One cell: merged across the sheet, or with no count among counted cards, or marked as a comment."""
        last = row.cells[-1]
        if isinstance(last, Cell) and last.wide:
            return not any(row.cells[:-1])
        is_comment = len(row.cells) == 1 and len(self._columns.keys) > 2 and bool(re.match(r"//|#\D", last))
        return is_comment or (self._lacks_its_count(row) and _cells_filled(row) == 1)

    def _is_total(self, row: FilledRow, ends_a_run: bool) -> bool:
        """Whether it is called a total, or nothing, and its count adds up."""
        name, has_several_above = row.fields.get("name", ""), len(self.rows) > 1
        if _SUM.fullmatch(name):
            is_called_so = ends_a_run and has_several_above
        else:
            is_called_so = not name or (bool(_TOTAL.fullmatch(name)) and (ends_a_run or has_several_above))
        if is_called_so and row.count_cell and self._is_plain(row):
            with suppress(BadInput):
                return whole(row.count_cell, least=1) in (self._total, self._since_subtotal)
        return False

    def _seems_a_total(self, row: FilledRow, ends_a_run: bool) -> bool:
        if not _TOTAL.fullmatch(row.fields.get("name", "")):
            return False
        has_rows_to_add = len(self.rows) >= (1 if ends_a_run else 2)
        return has_rows_to_add and self._is_plain(row) and _is_some(row.count_cell or "")

    def _place(self, row: FilledRow) -> RowPlace:
        return RowPlace(self._columns.grid.place, self._deck, row.number)

    def _tell(self, note: str, row: FilledRow) -> None:
        self.told.setdefault(note, []).append(row.number)


def _cells_filled(row: FilledRow) -> int:
    return len(row.cells) - row.cells.count("")


def _is_some(count: str) -> bool:
    return bool(re.search("[1-9]", count))
