"""What reading an Excel and an OpenDocument workbook have in common."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cards.errors import BadInput
from cards.loading.files import read_bytes
from cards.loading.spreadsheets.grid import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, TOO_LONG, Cell, Grid

MAX_UNPACKED = 100_000_000
MAX_CELLS = 5_000_000
# What the parsers raise for a file that is not as its format says.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, SyntaxError),
    *(RuntimeError, ValueError, LookupError, TypeError, AttributeError, OverflowError),
)


class Worksheet(NamedTuple):
    name: str
    visible: bool
    # Only the sheets that are wanted are read, so that a fault in another blocks nothing.
    grid: Callable[[], Grid]


class TextRun(NamedTuple):
    text: str
    bold: bool
    italic: bool


def within_limits(path: Path) -> io.BytesIO:
    data = io.BytesIO(read_bytes(path, MAX_BYTES))
    if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > MAX_UNPACKED:
        raise BadInput(f"{path.name} unpacks to more than the limit of {MAX_UNPACKED // 10**6} MB. Save it as CSV.")
    return data


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise BadInput(
            f"{path.name} cannot be read as a workbook ({error}). "
            "Open it in a spreadsheet program, and save it again without a password, or as CSV."
        ) from None


def place_of(path: Path, sheet: str, sheets: int) -> str:
    return f"{path.name}, sheet {sheet}" if sheets > 1 else path.name


def styled(runs: Sequence[TextRun]) -> str:
    """A cell's text. If any is bold or italic, it is a Cell that knows which."""
    text = "".join(run.text for run in runs)
    styles = {(run.bold, run.italic) for run in runs if run.text.strip()}
    if styles <= {(False, False)}:
        return text
    cell = Cell(text)
    cell.markup, cell.mixed = "".join(map(_marked, runs)), len(styles) > 1
    return cell


def _marked(run: TextRun) -> str:
    if not run.text.strip():
        return run.text
    text = f"<i>{run.text}</i>" if run.italic else run.text
    return f"<b>{text}</b>" if run.bold else text


def formatted(shown: str, number: str) -> str:
    if shown == number:
        return shown
    cell = Cell(shown)
    cell.number = number
    return cell


class GridMaker:
    """Takes a sheet's filled cells. An empty stretch costs nothing, however far it runs."""

    def __init__(self, place: str, sheet: str) -> None:
        self._place, self._sheet = place, sheet
        self._rows: dict[int, list[str]] = {}
        self._cells = 0
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.notes: list[str] = []

    def put(self, row: int, column: int, cell: str) -> None:
        if (cells := self._rows.get(row)) is None:
            if len(self._rows) >= MAX_ROWS:
                raise BadInput(f"{self._place} {TOO_LONG}")
            cells = self._rows[row] = []
        gap = column - len(cells)
        self._cells += max(gap, 0) + 1
        if column >= MAX_COLUMNS or self._cells > MAX_CELLS:
            raise BadInput(f"{self._place} spans more than the limit of {MAX_CELLS:,} cells. Delete the far columns.")
        if gap >= 0:
            cells += [""] * gap + [cell]
        else:
            cells[column] = cell

    def merge(self, top: int, bottom: int, left: int, right: int) -> None:
        """A cell merged over several rows, such as a kind, belongs to each of them that holds anything else."""
        cells = self._rows.get(top, [])
        if left >= len(cells) or not cells[left]:
            return
        first, again = _copy(cells[left]), _copy(cells[left])
        first.wide, again.repeated = right > left, True
        self._cells += min(bottom - top, MAX_ROWS)
        self.put(top, left, first)
        for row in range(top + 1, min(bottom, top + MAX_ROWS) + 1):
            if row in self._rows:
                self.put(row, left, again)

    def grid(self) -> Grid:
        rows = dict(sorted(self._rows.items()))
        return Grid(self._place, rows, self._sheet, self.hidden_rows, self.hidden_columns, notes=tuple(self.notes))


def _copy(cell: str) -> Cell:
    copy = Cell(cell)
    vars(copy).update(getattr(cell, "__dict__", {}))
    return copy
