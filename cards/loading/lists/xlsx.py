"""Reads an Excel workbook as it is shown: with number formats, bold runs, merged cells and hidden rows."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import partial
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

# Only its parser streams a sheet's filled cells and also gives the merged and hidden ones.
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from cards.loading.lists import number_formats
from cards.loading.lists.grid import MAX_COLUMNS, UNWORKED, Grid
from cards.loading.lists.workbooks import (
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


def worksheets(path: Path) -> list[Worksheet]:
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
            read = partial(_grid, path, reader, sheet.name, link.target, place_of(path, sheet.name, len(listed)))
            found.append(Worksheet(sheet.name, sheet.state in ("visible", None), read))
    return found


def _grid(path: Path, reader: ExcelReader, name: str, part: str, place: str) -> Grid:
    maker = GridMaker(place, name)
    with _quietly(path), reader.archive.open(part) as source:
        parser = _Parser(source, reader.shared_strings, data_only=True, rich_text=True)
        formulas = _put_cells(parser, SimpleNamespace(parent=reader.wb), (reader.wb.epoch - WINDOWS_EPOCH).days, maker)
        by_a_script = _LEFT_TO_WORK_OUT.search(reader.archive.read(reader.parser.workbook_part_name))
        all_unworked = by_a_script and all(cell["value"] in (0, "0", None) for cell in formulas)
        for cell in formulas:
            if all_unworked or cell["value"] is None:
                maker.put(
                    cell["row"], cell["column"] - 1, f"{UNWORKED}{get_column_letter(cell['column'])}{cell['row']}"
                )
        for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
            maker.merge(merged.min_row, merged.max_row, merged.min_col - 1, merged.max_col - 1)
        maker.hidden_rows.update(
            int(row) for row, about in parser.row_dimensions.items() if about.get("hidden") in _TRUE
        )
        for about in parser.column_dimensions.values():
            if about.get("hidden") in _TRUE:
                maker.hidden_columns.update(range(int(about["min"]) - 1, min(int(about["max"]), MAX_COLUMNS)))
    return maker.grid()


def _put_cells(parser: _Parser, sheet: Any, days_on: int, maker: GridMaker) -> list[dict[str, Any]]:
    """Gives the cells that hold formulas."""
    formulas = []
    styles: dict[int, _CellStyle] = {}
    for _, cells in parser.parse():
        for cell in cells:
            if cell.get("is_formula"):
                formulas.append(cell)
            if cell["value"] in (None, ""):
                continue
            if (style_id := cell["style_id"] or 0) not in styles:
                styles[style_id] = _style(ReadOnlyCell(sheet, 1, 1, None, style_id=style_id))
            shown = _shown(cell["value"], styles[style_id], days_on)
            if styles[style_id].code == number_formats.LOCAL_DATE and not (
                maker.notes or isinstance(cell["value"], str)
            ):
                maker.notes.append(
                    f"Dates whose format follows the computer's are printed month first, as {shown}. "
                    "For another order, give the cells a format of their own."
                )
            if shown:
                maker.put(cell["row"], cell["column"] - 1, shown)
    return formulas


def _style(cell: ReadOnlyCell) -> _CellStyle:
    return _CellStyle(cell.number_format, bool(cell.font.b), bool(cell.font.i))


def _shown(value: Any, style: _CellStyle, days_on: int) -> str:
    if isinstance(value, str) and not (style.bold or style.italic):
        return _text(value)
    if isinstance(value, str | CellRichText):
        return styled([_run(part, style) for part in ([value] if isinstance(value, str) else value)])
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        value, days_on = to_excel(value), 0  # type: ignore[no-untyped-call]
    return formatted(number_formats.shown(value, style.code, days_on), number_formats.general(value))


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
