"""Reads an OpenDocument spreadsheet, which stores each cell's text as it is shown."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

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
from cards.loading.values import MAX_TEXT

_OFFICE, _TABLE, _TEXT, _STYLE, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{space}:1.0}}"
    for space in ("office", "table", "text", "style", "xsl-fo-compatible")
)
# The weight and the slant that each style sets; empty where it sets none.
_Fonts = dict[str | None, tuple[str, str]]


def worksheets(path: Path) -> list[Worksheet]:
    with refusing_damage(path):
        content = fromstring(ZipFile(within_limits(path)).read("content.xml"))
    fonts: _Fonts = {}
    hidden = set()
    for style in content.iter(_STYLE + "style"):
        name = style.get(_STYLE + "name", "")
        for font in style.findall(_STYLE + "text-properties"):
            fonts[name] = font.get(_FO + "font-weight", ""), font.get(_FO + "font-style", "")
        if any(table.get(_TABLE + "display") == "false" for table in style.findall(_STYLE + "table-properties")):
            hidden.add(name)
    tables = content.findall(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    found = []
    for table in tables:
        name = table.get(_TABLE + "name", "")
        read = partial(_grid, path, table, GridMaker(place_of(path, name, len(tables)), name), fonts)
        found.append(Worksheet(name, table.get(_TABLE + "style-name") not in hidden, read))
    return found


def _grid(path: Path, table: Element, maker: GridMaker, fonts: _Fonts) -> Grid:
    with refusing_damage(path):
        # A cell with no style of its own has its column's.
        column_styles: list[str | None] = []
        for column in table.iter(_TABLE + "table-column"):
            first, count = len(column_styles), min(_count(column, "columns-repeated"), MAX_COLUMNS - len(column_styles))
            column_styles += [column.get(_TABLE + "default-cell-style-name")] * count
            if _is_hidden(column):
                maker.hidden_columns.update(range(first, first + count))
        merges = []
        top = 1
        for row in table.iter(_TABLE + "table-row"):
            height = _count(row, "rows-repeated")
            for left, cell, shown in _filled(row, top, column_styles, fonts):
                for number in range(top, top + height):
                    maker.put(number, left, shown)
                    if _is_hidden(row):
                        maker.hidden_rows.add(number)
                bottom, right = top + _count(cell, "rows-spanned") - 1, left + _count(cell, "columns-spanned") - 1
                if bottom > top or right > left:
                    merges.append((top, bottom, left, right))
            top += height
        for merge in merges:
            maker.merge(*merge)
    return maker.grid()


def _filled(
    row: Element, number: int, column_styles: list[str | None], fonts: _Fonts
) -> Iterator[tuple[int, Element, str]]:
    left = 0
    for cell in row:
        width = _count(cell, "columns-repeated")
        if cell.tag == _TABLE + "table-cell":
            style = cell.get(_TABLE + "style-name") or (column_styles[left] if left < len(column_styles) else None)
            if shown := _shown(cell, number, fonts.get(style, ("", "")), fonts):
                yield from ((column, cell, shown) for column in range(left, left + width))
        left += width


def _shown(cell: Element, row: int, font: tuple[str, str], fonts: _Fonts) -> str:
    runs: list[TextRun] = []
    for paragraph in cell.findall(_TEXT + "p"):
        if runs:
            runs.append(TextRun("\n", bold=False, italic=False))
        runs += _runs(paragraph, font, fonts)
    shown, number = styled(runs), cell.get(_OFFICE + "value")
    if number is not None:
        return formatted(shown if runs else number, number)
    stored = cell.get(_OFFICE + "string-value") or cell.get(_OFFICE + "date-value") or ""
    if not runs and not stored and cell.get(_TABLE + "formula") and not cell.get(_OFFICE + "value-type"):
        return "" if cell.find(_TEXT + "p") is not None else f"{UNWORKED}row {row}"
    return shown or stored


def _runs(element: Element, font: tuple[str, str], fonts: _Fonts) -> Iterator[TextRun]:
    weight, slant = fonts.get(element.get(_TEXT + "style-name"), ("", ""))
    font = weight or font[0], slant or font[1]
    run = partial(
        TextRun, bold=font[0] in ("bold", "600", "700", "800", "900"), italic=font[1] in ("italic", "oblique")
    )
    if element.text:
        yield run(element.text)
    for inner in element:
        if inner.tag == _TEXT + "line-break":
            yield run("\n")
        elif inner.tag in (_TEXT + "s", _TEXT + "tab"):
            yield run(" " * min(int(inner.get(_TEXT + "c", 1)), MAX_TEXT))
        elif inner.tag.startswith(_TEXT):
            yield from _runs(inner, font, fonts)
        if inner.tail:
            yield run(inner.tail)


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _is_hidden(element: Element) -> bool:
    return element.get(_TABLE + "visibility", "visible") != "visible"
