"""Which sheets of a workbook list cards. Others hold ideas, sums and old versions."""

from collections.abc import Sequence
from pathlib import Path

from cards.errors import BadInput
from cards.language.names import Names, normalised, words
from cards.loading.lists import headings
from cards.loading.lists.columns import Columns, find_columns
from cards.loading.lists.grid import Grid
from cards.loading.lists.header import Choices, choices_in, find_header
from cards.loading.lists.workbooks import Worksheet


def worksheets_of(path: Path) -> list[Worksheet]:
    if path.suffix.lower() == ".ods":
        from cards.loading.lists.ods import worksheets
    else:
        from cards.loading.lists.xlsx import worksheets
    return worksheets(path)


def sheet_called(path: Path, sheets: Sequence[Worksheet], typed: str) -> Worksheet:
    by_name = {sheet.name: sheet for sheet in sheets}
    return by_name[Names(by_name, f"sheet in {path.name}").find(typed)]


def sheets_of_cards(path: Path, sheets: Sequence[Worksheet], choices: Choices) -> tuple[list[Grid], dict[str, str]]:
    """The visible sheets that list cards, and why each other was passed over. If none seems to, the likeliest."""
    visible = [sheet for sheet in sheets if sheet.visible]
    if not visible:
        raise BadInput(f"{path.name} shows no sheet of cells. Name one with --sheet.")
    passed = {sheet.name: "hidden" for sheet in sheets if not sheet.visible}
    if len(visible) == 1:
        return [visible[0].grid()], passed
    grids: list[Grid] = []
    lists: list[Columns] = []
    for sheet in visible:
        try:
            grids.append(grid := sheet.grid())
        except BadInput:
            passed[sheet.name] = "cannot be read"
            continue
        if not _has_headings(grid, choices):
            passed[sheet.name] = "no headings of cards" if grid.rows else "empty"
            continue
        try:
            lists.append(find_columns(grid, choices_in(grid.top(), choices), "", bare=True))
        except BadInput:
            if not _is_named_as_notes(sheet.name):
                raise
            passed[sheet.name] = "by its name"
    kept = []
    for columns in lists:
        if reason := _reason_to_pass(columns, [other for other in lists if other is not columns]):
            passed[columns.grid.sheet] = reason
        else:
            kept.append(columns.grid)
    if not kept:
        kept = [max(grids, key=lambda grid: (fit(grid, choices), len(grid.rows)))] if grids else [visible[0].grid()]
        del passed[kept[0].sheet]
    return kept, {sheet.name: passed[sheet.name] for sheet in sheets if sheet.name in passed}


def fit(grid: Grid, choices: Choices) -> int:
    """How like a card list's its headings are."""
    header = find_header(grid.top(), choices)
    return header.known + 1 if header else 0


def _has_headings(grid: Grid, choices: Choices) -> bool:
    return bool(grid.rows and fit(grid, choices))


def _is_named_as_notes(sheet: str) -> bool:
    return not set(words(sheet)).isdisjoint(headings.SHEETS_OF_NOTES) or normalised(sheet) in headings.WHOLE_SHEET_NAMES


def _reason_to_pass(columns: Columns, others: list[Columns]) -> str:
    leading = next((columns.of[field][0] for field in ("name", "text", "face", "art") if field in columns.of), None)
    has_ranks = "kind" in columns.of and columns.headed(headings.RANKS[:1])
    if not has_ranks and (leading is None or not columns.sample(leading)):
        return "no cards"
    if _is_named_as_notes(columns.grid.sheet):
        return "by its name"
    filled = [column for column in columns.spare() if columns.sample(column)]
    if columns.of.keys() == {"name"} and filled and all(map(columns.is_bookkeeping, filled)):
        return "only names and notes"
    if leading is not None and not columns.of.keys() & {"text", "face", "art"}:
        names = set(map(normalised, columns.sample(leading))) - {"total", "sum", "average"}
        elsewhere = {normalised(other.grid.sheet) for other in others}
        for other in others:
            fields = ("name", "kind") if len(other.of) > len(columns.of) else ("kind",)
            for column in (column for field in fields for column in other.of.get(field, ())):
                elsewhere.update(map(normalised, other.sample(column)))
        if names <= elsewhere:
            return "sums of other sheets"
    return ""
