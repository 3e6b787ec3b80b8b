"""Reads an Excel workbook as it is shown: with number formats, bold runs, merged cells and hidden rows.

No library's public interface gives all of those and a formula's stored result without building every empty cell too.
"""

import posixpath
import re
from datetime import datetime, time, timedelta
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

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
# How many days later the calendar of 1904 begins.
_DAYS_TO_1904 = 1462


class _CellStyle(NamedTuple):
    code: str = "General"
    bold: bool = False
    italic: bool = False


class _Link(NamedTuple):
    # Such as "worksheet" or "styles".
    role: str
    part: str


def worksheets(path: Path, language: str) -> list[Worksheet]:
    """The file does not say which decimal mark and order of dates its author sees, so those are the language's."""
    with refusing_damage(path):
        return _Workbook(path, language).worksheets()


class _Workbook:
    def __init__(self, path: Path, language: str) -> None:
        self._path, self._language = path, language
        self._archive = ZipFile(within_limits(path))
        self._parts = {name.replace("\\", "/").casefold(): name for name in self._archive.namelist()}
        main = {link.role: link.part for link in self._links_of("").values()}["officeDocument"]
        self._book, self._links = fromstring(self._archive.read(main)), self._links_of(main)
        # Strict files have another namespace.
        self._space = self._book.tag.removesuffix("workbook")
        self._strings = list(self._shared("sharedStrings"))
        self._styles = _cell_styles(self._shared("styles"))
        self._days_on = _DAYS_TO_1904 if self._says("workbookPr", "date1904") else 0

    def worksheets(self) -> list[Worksheet]:
        sheets = self._book.findall("{*}sheets/{*}sheet")
        found = []
        for sheet in sheets:
            name = sheet.attrib["name"]
            ids = [value for key, value in sheet.attrib.items() if key.endswith("}id")]
            if ids and (link := self._links.get(ids[0])) and link.role == "worksheet":
                read = partial(self._grid, link.part, place_of(self._path, name, len(sheets)), name)
                found.append(Worksheet(name, sheet.get("state", "visible") == "visible", read))
        return found

    def _links_of(self, part: str) -> dict[str, _Link]:
        """The parts that one part refers to, by their ids."""
        folder, name = posixpath.split(part)
        links = {}
        for link in fromstring(
            self._archive.read(self._parts[posixpath.join(folder, "_rels", f"{name}.rels").lower()])
        ):
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            if found := self._parts.get(target.casefold()):
                links[link.attrib["Id"]] = _Link(posixpath.basename(link.attrib["Type"]), found)
        return links

    def _shared(self, role: str) -> Element:
        parts = [link.part for link in self._links.values() if link.role == role]
        return fromstring(self._archive.read(parts[0])) if parts else Element(role)

    def _says(self, tag: str, attribute: str) -> bool:
        return any(element.get(attribute) in _TRUE for element in self._book.findall(self._space + tag))

    def _grid(self, part: str, place: str, name: str) -> Grid:
        maker = GridMaker(place, name)
        row_tag, column_tag, merge_tag = (self._space + tag for tag in ("row", "col", "mergeCell"))
        # Each formula's row and column, and its stored result if it has one.
        results: dict[tuple[int, int], str | None] = {}
        row = 0
        with refusing_damage(self._path), self._archive.open(part) as source:
            for _, element in iterparse(source):
                if element.tag == row_tag:
                    row = int(element.get("r", row + 1))
                    self._put_row(element, row, maker, results)
                    element.clear()
                elif element.tag == column_tag and element.get("hidden") in _TRUE:
                    first, last = int(element.attrib["min"]), min(int(element.attrib["max"]), MAX_COLUMNS)
                    maker.hidden_columns.update(range(max(first, 1) - 1, last))
                elif element.tag == merge_tag:
                    corners = re.findall(r"([A-Z]+)\$?(\d+)", element.attrib["ref"])
                    (left, top), (right, bottom) = corners[0], corners[-1]
                    maker.merge(int(top), int(bottom), _column_called(left), _column_called(right))
        # A script cannot work out a formula. It writes 0 for it, and asks the next program to.
        by_a_script = self._says("calcPr", "fullCalcOnLoad") and set(results.values()) <= {"0", None}
        for (row, column), result in results.items():
            if by_a_script or result is None:
                maker.put(row, column, f"{UNWORKED}{_letters_of(column)}{row}")
        return maker.grid()

    def _put_row(self, cells: Element, row: int, maker: GridMaker, results: dict[tuple[int, int], str | None]) -> None:
        if cells.get("hidden") in _TRUE:
            maker.hidden_rows.add(row)
        value_tag, formula_tag = self._space + "v", self._space + "f"
        column = -1
        for cell in cells:
            address = cell.get("r")
            column = _column_called(address.rstrip("0123456789")) if address else column + 1
            if not len(cell):
                continue
            stored = cell.findtext(value_tag)
            if cell.find(formula_tag) is not None:
                results[row, column] = stored if stored or cell.get("t") == "str" else None
            if shown := self._shown(cell, stored, maker):
                maker.put(row, column, shown)

    def _shown(self, cell: Element, stored: str | None, maker: GridMaker) -> str:
        style, sort = self._styles.get(cell.get("s", "0")) or _CellStyle(), cell.get("t", "n")
        if sort == "inlineStr" and (string := cell.find(self._space + "is")) is not None:
            return self._text(string, style)
        if not stored:
            return ""
        if sort == "s":
            return self._text(self._strings[int(stored)], style)
        if sort == "b":
            return "TRUE" if stored in _TRUE else "FALSE"
        if sort not in ("n", "d"):
            return styled([TextRun(_unescaped(stored), style.bold, style.italic)])
        number, days_on = (float(stored), self._days_on) if sort == "n" else (_days_to(stored), 0)
        shown = number_formats.shown(number, style.code, days_on, self._language)
        if style.code == number_formats.LOCAL_DATE and not maker.notes:
            maker.notes.append(
                f"Dates whose format follows the computer's are printed as the game's language has them: {shown}. "
                "For another order, give the cells a format of their own."
            )
        return formatted(shown, number_formats.general(number))

    def _text(self, string: Element, style: _CellStyle) -> str:
        """A string is plain text, or runs. A run with no font of its own has the cell's."""
        plain = _unescaped(string.findtext(self._space + "t") or "")
        if plain and not (style.bold or style.italic):
            return plain
        runs = [TextRun(plain, style.bold, style.italic)]
        for run in string.findall(self._space + "r"):
            font = run.find(self._space + "rPr")
            bold, italic = (style.bold, style.italic) if font is None else _emphasis(font)
            runs.append(TextRun(_unescaped(run.findtext(self._space + "t") or ""), bold, italic))
        return styled(runs)


def _cell_styles(styles: Element) -> dict[str, _CellStyle]:
    """By the number that a cell gives."""
    own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in styles.findall("{*}numFmts/{*}numFmt")}
    codes = number_formats.BUILT_IN | own
    fonts = dict(enumerate(map(_emphasis, styles.findall("{*}fonts/{*}font"))))
    found = {}
    for number, style in enumerate(styles.findall("{*}cellXfs/{*}xf")):
        bold, italic = fonts.get(int(style.get("fontId", 0)), (False, False))
        found[str(number)] = _CellStyle(codes.get(int(style.get("numFmtId", 0)), "General"), bold, italic)
    return found


def _emphasis(font: Element) -> tuple[bool, bool]:
    """Whether it is bold, and whether it is italic."""
    switched_on = {each.tag.rpartition("}")[2] for each in font if each.get("val", "1") in _TRUE}
    return "b" in switched_on, "i" in switched_on


def _unescaped(stored: str) -> str:
    """Excel stores a control code as _x000D_, and some programs store an emoji as two such."""
    if "_x" not in stored:
        return stored
    text = re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), stored)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _days_to(written: str) -> float:
    """A date or a time of day in ISO's form, as the number that other files store."""
    if "-" in written[:5]:
        moment = datetime.fromisoformat(written)
    else:
        moment = datetime.combine(number_formats.DAY_ZERO, time.fromisoformat(written))
    return (moment.replace(tzinfo=None) - number_formats.DAY_ZERO) / timedelta(days=1)


@cache
def _column_called(letters: str) -> int:
    """A is 0, and AA is 26."""
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(f"no column is called {letters[:10]}")
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _letters_of(column: int) -> str:
    before, last = divmod(column, 26)
    return (_letters_of(before - 1) if before else "") + chr(ord("A") + last)
