"""Pours a document's rows into columns and pages."""

import copy
from collections.abc import Callable
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from cards.errors import BadInput
from cards.language.catalogue import _
from generator.drawing.element import flag, number

_TEXTS, _BOXES = ("text", "prose"), ("stack", "strip", "box", "choice")


class _Row(NamedTuple):
    element: Element
    before: float
    height: float


def paginate(document: Element, size: tuple[float, float], measure: Callable[[Element], float]) -> list[Element]:
    """One <face> a page. `measure` gives the height of a text or a box."""
    width, height = size
    margin = number(document, "margin", 40)
    bottom = height - margin - number(document, "footer", 0)
    pages = [Element("face", width=str(width), height=str(height))]
    y = margin
    for section in document.iterfind("columns"):
        count, gap = max(int(number(section, "count", 1)), 1), number(section, "gap", 0)
        pitch = (width - 2 * margin + gap) / count
        rows = [_measured(row, measure) for row in section.iterfind("row")]
        # A title spans the columns, and stays with their first rows.
        title = [_measured(row, measure) for row in section.iterfind("title/row")]
        start = 0
        if y > margin:
            y += number(section, "before", 0)
        while start < len(rows):
            room = bottom - y - sum(row.before + row.height for row in title)
            columns = _fill(rows, start, count, room)
            if columns[-1].stop == len(rows):
                columns = _balanced(rows, start, count, room)
            elif flag(section, "whole") and y > margin:
                columns = [range(start, start)]
            elif columns[-1].stop == start and y == margin:
                raise BadInput("a paragraph is taller than the page. Split it in two.")
            if title and columns[-1].stop > start:
                y, title = _place(pages[-1], title, margin, y) + title[0].before, []
            ends = [_place(pages[-1], rows[c.start : c.stop], margin + at * pitch, y) for at, c in enumerate(columns)]
            start, y = columns[-1].stop, max(ends)
            if start < len(rows):
                pages.append(Element("face", pages[0].attrib))
                y = margin
    for index, page in enumerate(pages, 1):
        for footer in map(copy.deepcopy, document.iterfind("footer")):
            for text in footer.iter("text"):
                text.text = (text.text or "").replace("[page]", _("{page} of {pages}", page=index, pages=len(pages)))
            SubElement(page, "group", x=str(margin), y=str(bottom)).extend(footer)
    return pages


def _measured(row: Element, measure: Callable[[Element], float]) -> _Row:
    """A row grows to hold its boxes and each text that has no height. A <rect> with no height grows with it."""
    held = [each for each in row if each.tag in _BOXES or (each.tag in _TEXTS and "height" not in each.attrib)]
    # The space above each is repeated below it.
    height = max([number(row, "height", 0), *(2 * number(each, "y", 0) + measure(each) for each in held)])
    for rect in row.iterfind("rect"):
        rect.attrib.setdefault("height", str(height))
    return _Row(row, number(row, "before", 0), height)


def _fill(rows: list[_Row], start: int, count: int, room: float) -> list[range]:
    columns = []
    for _column in range(count):
        end, used = start, -rows[start].before if start < len(rows) else 0
        while end < len(rows) and (used := used + rows[end].before + rows[end].height) <= room:
            end += 1
        # A heading stays with what follows it.
        while start < end < len(rows) and flag(rows[end - 1].element, "keep"):
            end -= 1
        columns.append(range(start, end))
        start = end
    return columns


def _balanced(rows: list[_Row], start: int, count: int, room: float) -> list[range]:
    """The shortest columns that hold all the remaining rows."""
    too_little = 0.0
    while count > 1 and room - too_little > 1:
        middle = (room + too_little) / 2
        if _fill(rows, start, count, middle)[-1].stop == len(rows):
            room = middle
        else:
            too_little = middle
    return _fill(rows, start, count, room)


def _place(page: Element, rows: list[_Row], x: float, y: float) -> float:
    for index, row in enumerate(rows):
        y += row.before if index else 0
        SubElement(page, "group", x=str(x), y=str(y)).extend(row.element)
        y += row.height
    return y
