"""Reads an Excel workbook as it is shown: with number formats, bold runs, merged cells and hidden rows."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import WINDOWS_EPOCH, to_excel
from openpyxl.utils.escape import unescape

# The public reader either streams, and gives no merged or hidden cells, or reads every sheet whole: twice, to tell a
# formula from its result. This one is private, which is why pyproject.toml caps the version.
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from cards.loading.spreadsheets import number_formats
from cards.loading.spreadsheets.grid import MAX_COLUMNS, UNWORKED, Grid
from cards.loading.spreadsheets.workbooks import (
    GridMaker,
    TextRun,
    Worksheet,
    formatted,
    place_of,
    refusing_damage,
    styled,
    within_limits,
)

_TRUE = ("1", "true")
# A script cannot work out a formula. It writes 0 for it, and asks the next program to.
_LEFT_TO_WORK_OUT = re.compile(rb'fullCalcOnLoad="(1|true)"')


class _CellStyle(NamedTuple):
    code: str
    bold: bool
    italic: bool


class _Parser(WorkSheetParser):
    """Gives each formula's stored result, and says that it is one."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None:
            is_empty_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
            cell |= {"is_formula": True, "value": "" if cell["value"] is None and is_empty_text else cell["value"]}
        return cell


@contextmanager
def _quietly(path: Path) -> Iterator[None]:
    """openpyxl warns of each feature that it would lose in saving, and nothing is saved here."""
    with refusing_damage(path), warnings.catch_warnings(action="ignore"):
        yield


def worksheets(path: Path, language: str) -> list[Worksheet]:
    """The file does not say which decimal mark and order of dates its author sees, so those are the language's."""
    with _quietly(path):
        reader = ExcelReader(within_limits(path), read_only=True, data_only=True, keep_links=False, rich_text=True)
        # Its `read` would also open every sheet, and stop at a fault in parts that do not matter here.
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        listed = [(sheet, link) for sheet, link in reader.parser.find_sheets() if link.target in reader.valid_files]
    found = []
    for sheet, link in listed:
        if link.Type.endswith("/worksheet"):
            place = place_of(path, sheet.name, len(listed))
            read = partial(_SheetReader(path, reader, language).grid, link.target, place, sheet.name)
            found.append(Worksheet(sheet.name, sheet.state in ("visible", None), read))
    return found


class _SheetReader:
    def __init__(self, path: Path, reader: ExcelReader, language: str) -> None:
        self._path, self._reader, self._language = path, reader, language
        self._days_on = (reader.wb.epoch - WINDOWS_EPOCH).days
        self._style = cache(self._style_numbered)

    def grid(self, part: str, place: str, name: str) -> Grid:
        maker = GridMaker(place, name)
        with _quietly(self._path), self._reader.archive.open(part) as source:
            parser = _Parser(source, self._reader.shared_strings, data_only=True, rich_text=True)
            formulas = []
            for _, cells in parser.parse():
                for cell in cells:
                    if cell.get("is_formula"):
                        formulas.append(cell)
                    if cell["value"] not in (None, "") and (shown := self._shown(cell, maker)):
                        maker.put(cell["row"], cell["column"] - 1, shown)
            for cell in self._unworked(formulas):
                address = f"{get_column_letter(cell['column'])}{cell['row']}"
                maker.put(cell["row"], cell["column"] - 1, UNWORKED + address)
            _merge_and_hide(parser, maker)
        return maker.grid()

    def _unworked(self, formulas: list[dict[str, Any]]) -> list[dict[str, Any]]:
        by_a_script = _LEFT_TO_WORK_OUT.search(self._reader.archive.read(self._reader.parser.workbook_part_name))
        if by_a_script and all(cell["value"] in (0, "0", None) for cell in formulas):
            return formulas
        return [cell for cell in formulas if cell["value"] is None]

    def _style_numbered(self, number: int) -> _CellStyle:
        sheet: Any = SimpleNamespace(parent=self._reader.wb)
        cell = ReadOnlyCell(sheet, 1, 1, None, style_id=number)
        return _CellStyle(cell.number_format, bool(cell.font.b), bool(cell.font.i))

    def _shown(self, cell: dict[str, Any], maker: GridMaker) -> str:
        value, style, days_on = cell["value"], self._style(cell["style_id"] or 0), self._days_on
        if isinstance(value, str):
            return styled([_run(value, style)]) if style.bold or style.italic else _text(value)
        if isinstance(value, CellRichText):
            return styled([_run(part, style) for part in value])
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, date | time | timedelta):
            value, days_on = to_excel(value), 0  # type: ignore[no-untyped-call]
        shown = number_formats.shown(value, style.code, days_on, self._language)
        if style.code == number_formats.LOCAL_DATE and not maker.notes:
            maker.notes.append(
                f"Dates whose format follows the computer's are printed as the game's language has them: {shown}. "
                "For another order, give the cells a format of their own."
            )
        return formatted(shown, number_formats.general(value))


def _merge_and_hide(parser: _Parser, maker: GridMaker) -> None:
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        maker.merge(merged.min_row, merged.max_row, merged.min_col - 1, merged.max_col - 1)
    for row, about in parser.row_dimensions.items():
        if about.get("hidden") in _TRUE:
            maker.hidden_rows.add(int(row))
    for about in parser.column_dimensions.values():
        if about.get("hidden") in _TRUE:
            maker.hidden_columns.update(range(int(about["min"]) - 1, min(int(about["max"]), MAX_COLUMNS)))


def _run(part: str | TextBlock, style: _CellStyle) -> TextRun:
    """A run with no font of its own has the cell's."""
    if isinstance(part, str):
        return TextRun(_text(part), style.bold, style.italic)
    return TextRun(_text(part.text), bool(part.font.b), bool(part.font.i))


def _text(stored: str) -> str:
    """Excel stores a control code as _x000D_, and some programs store an emoji as two such."""
    if "_x" not in stored:
        return stored
    text: str = unescape(stored)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
