"""A spreadsheet becomes cards."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cards.errors import BadInput
from cards.language.names import Names
from cards.loading import values
from cards.loading.lists.columns import Choices, Columns, find_columns
from cards.loading.lists.rows import DATE, Row, card_rows
from cards.loading.lists.tables import Table, read_delimited
from cards.loading.mistakes import Findings, quoted, rows_named, some
from cards.loading.pictures import PictureFinder
from cards.model.cards import Card

DELIMITED = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
# In a bare spreadsheet these headings often mean something else, such as a card's faction.
_DOUBTFUL = ("colour", "symbol")


class Source(NamedTuple):
    path: Path
    choices: Choices
    encoding: str
    sheet: str
    # Whether there is no game.toml.
    bare: bool


class CardList(NamedTuple):
    place: str
    # By row, and with those whose count is 0.
    cards: dict[int, Card]
    # The doubtful fields whose columns could not be used.
    set_aside: list[str]

    @property
    def rows(self) -> tuple[Card, ...]:
        return tuple(self.cards.values())

    def place_of(self, card: Card) -> str:
        return f"{self.place}, row {card.row}"


def read_cards(source: Source, kinds: Collection[str], pictures: PictureFinder, findings: Findings) -> CardList:
    """`kinds` are those that game.toml declares. If it declares none, any will do."""
    table = _table(source)
    findings.notes += table.notes
    columns = find_columns(table.place, table.rows, source.choices)
    report_at = len(findings.notes)
    rows = card_rows(table.place, table.rows, columns, findings)
    readers: dict[str, Callable[[str], Any]] = {
        "name": values.name,
        "kind": cache(_declared_kind(kinds) if kinds else _usual_kind(rows, findings)),
        "text": values.text,
        "art": pictures.picture,
        "back": pictures.picture,
        "symbol": cache(pictures.symbol),
        "colour": cache(values.colour),
        "aliases": lambda typed: tuple(values.name(alias) for alias in typed.split("|") if alias.strip()),
    }
    doubtful = [field for field in _DOUBTFUL if source.bare and field in columns.of and field not in source.choices]
    for field in doubtful:
        _drop_if_unreadable(field, readers[field], columns, rows, findings)
    unused = _unused(columns, rows)
    # Said once: a column called Art may hold notes for the artist.
    cures = {field: f" To do without this column, give --column {field}=" for field in ("art", "back") if source.bare}
    cards = {}
    for row in rows:
        fields: dict[str, Any] = {"name": row.fields["name"][: values.MAX_NAME]}
        for field, typed in row.fields.items():
            if typed and field in columns.of and (row.copies or field == "name"):
                try:
                    fields[field] = readers[field](typed)
                except BadInput as error:
                    where = f"{table.place}, row {row.number}, {columns.label(columns.of[field][0])}"
                    findings.mistake(where, f"{error}{cures.pop(field, '')}")
        if unused and not source.bare:
            fields["attributes"] = _attributes(row, columns, unused)
        cards[row.number] = Card(count=row.copies, row=row.number, **fields)
    if source.bare or unused:
        findings.notes.insert(report_at, _report(table, columns, unused))
    if kindless := [row.number for row in rows if row.copies and row.fields.get("kind") == ""]:
        findings.notes += [f"No kind is given in {rows_named(kindless)}."] * (len(kindless) < len(rows))
    return CardList(table.place, cards, [field for field in doubtful if field not in columns.of])


def _table(source: Source) -> Table:
    suffix = source.path.suffix.lower()
    if suffix in WORKBOOKS:
        from cards.loading.lists.workbooks import read_workbook

        return read_workbook(source.path, source.sheet, source.choices)
    if suffix not in DELIMITED:
        raise BadInput(f"{source.path.name} is not a card list that can be read. Save it as .csv, .tsv, .xlsx or .ods.")
    return read_delimited(source.path, source.encoding, source.choices)


def _declared_kind(kinds: Collection[str]) -> Callable[[str], str]:
    names = Names(kinds, "kind")

    def find(typed: str) -> str:
        try:
            return names.find(values.name(typed))
        except BadInput as error:
            raise BadInput(f"{error} For a new kind, add [kinds.{quoted(typed)}] to game.toml.") from None

    return find


def _usual_kind(rows: list[Row], findings: Findings) -> Callable[[str], str]:
    """`Gear`, `gear` and `Gear.` are one kind, spelt as it most often is."""
    uses = Counter(" ".join(row.fields.get("kind", "").split()) for row in rows if row.copies)
    usual: dict[str, str] = {}
    for typed in sorted(
        uses, key=lambda typed: (-uses[typed], values.spelling(typed) != typed.casefold(), typed.islower())
    ):
        if (first := usual.setdefault(values.spelling(typed), typed)) != typed:
            findings.notes.append(f"Took the kind {quoted(typed)} as {quoted(first)}.")
    return lambda typed: usual[values.spelling(values.name(typed))]


def _drop_if_unreadable(
    field: str, read: Callable[[str], object], columns: Columns, rows: list[Row], findings: Findings
) -> None:
    for row in rows:
        try:
            if row.copies and row.fields[field]:
                read(row.fields[field])
        except BadInput as error:
            findings.notes.append(
                f"{columns.label(columns.of.pop(field)[0])} is not used because of row {row.number}: {error}"
            )
            return


def _unused(columns: Columns, rows: list[Row]) -> list[int]:
    """The columns that hold something, or have a heading, and give no field."""
    seen = {column for column, heading in enumerate(columns.headings) if heading}
    last = max(seen, default=-1)
    gaps = [column for column in range(last) if column not in seen]
    for row in rows:
        seen.update(column for column in gaps if column < len(row.cells) and row.cells[column].strip())
        if any(row.cells[last + 1 :]):
            seen.update(column for column, cell in enumerate(row.cells) if cell.strip())
    return sorted(seen.difference(*columns.of.values()))


def _attributes(row: Row, columns: Columns, unused: list[int]) -> dict[str, str]:
    cells = ((column, row.cells[column]) for column in unused if column < len(row.cells))
    return {columns.label(column): values.tidy(cell).removeprefix(DATE) for column, cell in cells if cell}


def _report(table: Table, columns: Columns, unused: list[int]) -> str:
    used = []
    for field, sources in columns.of.items():
        label = " + ".join(map(columns.label, sources))
        used.append(label if label.casefold() == field else f"{label} (as {field})")
    report = f"Columns used: {', '.join(used)}."
    report += f" Not used: {some([columns.label(column) for column in unused])}." if unused else ""
    if columns.header < 0:
        return f"{report} No headings were found, so row 1 is a card."
    if any(map(any, table.rows[: columns.header])):
        return f"{report} The headings are in row {columns.header + 1}, and what is above them is left out."
    return report
