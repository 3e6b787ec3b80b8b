"""The sheet of an Excel or OpenDocument workbook that lists the cards becomes rows of text."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names
from cards.loading.files import read_bytes
from cards.loading.lists.columns import HEADER_WITHIN, Choices, find_header
from cards.loading.lists.rows import DATE
from cards.loading.lists.tables import MAX_BYTES, MAX_ROWS, TOO_LONG, Table
from cards.loading.mistakes import some

MAX_UNPACKED = 100_000_000
MAX_CELLS = 5_000_000
_UNWORKED_FORMULA = re.compile(rb'<c r="([A-Z]+\d+)"(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v></v>|<v ?/>)?</c>')


def read_workbook(path: Path, sheet_name: str, choices: Choices) -> Table:
    data = read_bytes(path, MAX_BYTES)
    try:
        _check_parts(path, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if sheet_name:
            chosen = Names(book.sheet_names, f"sheet in {path.name}").find(sheet_name)
        else:
            chosen = _sheet_of_cards(path, book, choices)
        merges = path.suffix.lower() != ".ods"
        sheet = book.get_sheet_by_name(chosen, load_merged_cells=merges)
        rows = _rows(path, sheet, MAX_ROWS)
        if merges:
            _fill_down(sheet, rows)
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise BadInput(
            f"{path.name} cannot be read as a workbook ({error}). "
            "Open it in a spreadsheet program, and save it again without a password, or as CSV."
        ) from None
    if len(book.sheet_names) == 1:
        return Table(path.name, rows)
    others = some([name for name in book.sheet_names if name != chosen])
    notes = () if sheet_name else (f"Read the sheet {chosen}, and not {others}. Choose another with --sheet.",)
    return Table(f"{path.name}, sheet {chosen}", rows, notes)


def _check_parts(path: Path, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise BadInput(f"{path.name} unpacks to more than the limit of {MAX_UNPACKED // 10**6} MB. Save it as CSV.")
        # Scripts write formulas without their results, and those would read as empty cells.
        for part in archive.namelist():
            if part.startswith("xl/worksheets/") and (found := _UNWORKED_FORMULA.search(archive.read(part))):
                raise BadInput(
                    f"{path.name} holds formulas that were never worked out, such as in {found[1].decode()}. "
                    "Open it in a spreadsheet program and save it."
                )


def _sheet_of_cards(path: Path, book: CalamineWorkbook, choices: Choices) -> str:
    """The sheet whose headings are most like a card list's."""
    fits: dict[str, int] = {}
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            top = _rows(path, book.get_sheet_by_name(about.name, load_merged_cells=False), HEADER_WITHIN)
            header = find_header(top, choices)
            fits[about.name] = header.known + 2 if header else int(any(map(any, top)))
    if not fits:
        raise BadInput(f"{path.name} shows no sheet of cells. Name one with --sheet.")
    best = [name for name, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1 and fits[best[0]] > 1:
        raise BadInput(f'The cards of {path.name} could be on {either(best)}. Say which: --sheet "{best[0]}".')
    return best[0]


def _rows(path: Path, sheet: CalamineSheet, most: int) -> list[list[str]]:
    if not sheet.end:
        return []
    height, width = sheet.end[0] + 1, sheet.end[1] + 1
    if most == MAX_ROWS and height > MAX_ROWS:
        raise BadInput(f"{path.name} {TOO_LONG}")
    if min(height, most) * width > MAX_CELLS:
        raise BadInput(f"{path.name} spans more than the limit of {MAX_CELLS:,} cells. Delete the far columns.")
    rows = sheet.to_python(skip_empty_area=False, nrows=most, preserve_errors=True)
    return [[cell if isinstance(cell, str) else _shown(cell) for cell in row] for row in rows]


def _shown(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.15g}" if isinstance(cell, int | float) else f"{DATE}{cell}"


def _fill_down(sheet: CalamineSheet, rows: list[list[str]]) -> None:
    """A cell merged over several rows, such as a kind, belongs to them all."""
    for (top, column), (bottom, _) in sheet.merged_cell_ranges:
        for row in rows[top + 1 : bottom + 1]:
            if column < len(row):
                row[column] = rows[top][column]
