"""A CSV or TSV file becomes a grid."""

import csv
import io
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path

from cards.errors import BadInput
from cards.loading.files import read_bytes
from cards.loading.mistakes import quoted, rows_named
from cards.loading.spreadsheets.grid import HEADER_WITHIN, MAX_BYTES, MAX_COLUMNS, MAX_ROWS, TOO_LONG, Grid
from cards.loading.values import MAX_TEXT

# What a spreadsheet's "CSV (Macintosh)" writes. Its "CSV (MS-DOS)" is left out: much Windows text passes for that.
_STILL_WRITTEN = "mac-roman"
_CURE = "save it as CSV UTF-8, or name its encoding, as in --encoding cp1252, cp850 or mac_roman."
# For the top rows of a list: how many of its headings are known, and how many it has. None if none is known.
HeadingFit = Callable[[dict[int, list[str]]], tuple[int, int] | None]


def read_delimited(path: Path, encoding: str, fit: HeadingFit, headings: Sequence[str] = ()) -> Grid:
    """`headings` are for a list that has none."""
    text, notes = _decode(path, encoding)
    too_wide = BadInput(f"{path.name} has more than the limit of {MAX_COLUMNS:,} columns. Delete the spare ones.")
    if any(mark * MAX_COLUMNS in text for mark in ",;\t"):
        raise too_wide
    separator = _separator(path, text, fit)
    rows = _split(path, text, separator)
    if _is_one_cell_a_line(rows, fit):
        text = "\n".join(row[0] if row else "" for row in rows)
        rows = _split(path, text, separator := _separator(path, text, fit))
    if len(rows) > MAX_ROWS:
        raise BadInput(f"{path.name} {TOO_LONG}")
    if max(map(len, rows), default=0) > MAX_COLUMNS:
        raise too_wide
    numbered = _with_whole_remarks(_numbered(rows), separator)
    if rejoined := _rejoined(numbered, text, separator, len(headings) or _width(numbered, fit)):
        where = rows_named(list(rejoined))
        notes += (f'Took "{separator}" with a space after it as part of its cell in {where}, to fit the columns.',)
    return Grid(path.name, numbered | rejoined, is_text=True, notes=notes).headed(headings)


def _with_whole_remarks(rows: dict[int, list[str]], separator: str) -> dict[int, list[str]]:
    """A comma does not part a `# remark` above the table. Headings that begin with # are as wide as the table."""
    remarks = list(takewhile(lambda number: rows[number][0].startswith(("# ", "//")), rows))
    width = next((len(cells) for cells in islice(rows.values(), len(remarks), None)), 0)
    return rows | {number: [f"{separator} ".join(rows[number])] for number in remarks if 2 * len(rows[number]) <= width}


def _is_one_cell_a_line(rows: list[list[str]], fit: HeadingFit) -> bool:
    """As when a spreadsheet opened the list with another separator, and saved each whole line in quotes."""
    if not rows or len(rows[0]) != 1 or any(len(row) > 1 for row in rows):
        return False
    parts = re.split("[,;\t]", rows[0][0])
    return len(parts) > 1 and (fit({1: parts}) or (0, 0))[0] > 1


def _width(rows: dict[int, list[str]], fit: HeadingFit) -> int:
    """How many cells a row should have: as many as the headings or, with none, as most rows. 0 if that is unsure."""
    widths = Counter(map(len, rows.values()))
    if len(widths) > 1 and (found := fit(dict(islice(rows.items(), HEADER_WITHIN)))):
        return found[1]
    return next((width for width, count in widths.items() if 2 * count > len(rows)), 0)


def _rejoined(rows: dict[int, list[str]], text: str, separator: str, width: int) -> dict[int, list[str]]:
    """The rows that have too many cells, by just as many as their prose has commas.

    A space after a comma shows it to be prose, unless the rows that fit have such spaces too.
    """
    if not width or all(len(cells) <= width for cells in rows.values()):
        return {}
    as_typed: dict[int, list[str]] = {}
    with suppress(csv.Error):
        as_typed = _numbered(list(csv.reader(io.StringIO(text, newline=""), delimiter=separator)))
    fitting = [cells for cells in as_typed.values() if len(cells) == width]
    # The headings alone may be spaced.
    spaced = sum(any(cell.startswith(" ") for cell in cells[1:]) for cells in fitting[1:])
    if as_typed.keys() != rows.keys() or 4 * spaced > len(fitting):
        return {}
    joined = {
        row: _joined_at_spaces(cells, separator, is_one_column=width == 1)
        for row, cells in as_typed.items()
        if len(cells) > width and [cell.lstrip(" ") for cell in cells] == rows[row]
    }
    return {row: cells for row, cells in joined.items() if len(cells) == width}


def _joined_at_spaces(cells: list[str], separator: str, *, is_one_column: bool) -> list[str]:
    joined = cells[:1]
    for cell in cells[1:]:
        is_in_a_number = is_one_column and re.match(r"\d{3}\b", cell) and joined[-1][-1:].isdigit()
        if (cell.startswith(" ") and cell.strip() and joined[-1]) or is_in_a_number:
            joined[-1] += separator + cell
        else:
            joined.append(cell)
    return joined


def _numbered(rows: list[list[str]]) -> dict[int, list[str]]:
    """Without blank lines, Excel's sep= line, or the fences of a list that was copied from a chat."""
    return {
        number: row
        for number, row in enumerate(rows, 1)
        if any(row) and not (len(row) <= 2 and row[0].startswith(("```", "sep=")))
    }


def _separator(path: Path, text: str, fit: HeadingFit) -> str:
    # On a tie, as in a list of names alone, the separator that the file's own name promises comes first.
    marks = ",;\t" if path.suffix.lower() == ".csv" else "\t,;"
    # A bar also parts aliases, so it is a separator only if the first line has one.
    marks += "|" if "|" in text.partition("\n")[0] else ""
    present = [mark for mark in marks if mark == marks[0] or mark in text]
    return max(present, key=lambda mark: _how_well(text, mark, fit)) if len(present) > 1 else marks[0]


def _split(path: Path, text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    try:
        rows.extend(islice(_rows(text, separator, strict=True), MAX_ROWS + 1))
    except csv.Error as error:
        where = f"{path.name}, row {len(rows) + 1}"
        if "limit" in str(error):
            raise BadInput(
                f'{where}: A cell is past the limit of {MAX_TEXT:,} characters. Is a closing " missing?'
            ) from None
        with suppress(csv.Error):
            # Databases and PHP write a quote within quotes as \".
            return list(islice(_rows(text.replace('\\"', '""'), separator, strict=True), MAX_ROWS + 1))
        if separator != "\t" and not _is_unquoted(text, separator, error):
            raise BadInput(
                f'{where}: A cell opens with " and does not close with one. '
                'Put the whole cell in quotes, and double each quote inside it: """Run!"" she said."'
            ) from None
        # Some programs, and people, write with no quoting at all. A quote is then just a quote.
        lines = islice(io.StringIO(text, newline=None), MAX_ROWS + 1)
        return [[_unescaped(cell.lstrip(" ")) for cell in line.rstrip("\n").split(separator)] for line in lines]
    return rows


def _unescaped(cell: str) -> str:
    """Nobody types doubled quotes for their own sake, so a program wrote this cell before someone typed the others."""
    is_escaped = len(cell) > 2 and cell[0] == cell[-1] == '"' and '""' in cell
    return cell[1:-1].replace('""', '"') if is_escaped and '"' not in cell[1:-1].replace('""', "") else cell


def _is_unquoted(text: str, separator: str, error: csv.Error) -> bool:
    """Whether a cell goes on after its quotes, in a file whose lines have the same separators, or mostly none."""
    counts = Counter(line.count(separator) for line in text.splitlines() if line)
    is_one_column = 2 * counts[0] > counts.total()
    # With no separators to count, only its quotes show that a cell has several lines.
    has_open_quotes = any(line.count('"') % 2 for line in text.splitlines())
    return "expected after" in str(error) and (not has_open_quotes if is_one_column else len(counts) == 1)


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def _how_well(text: str, separator: str, fit: HeadingFit) -> tuple[int, int]:
    """How well a separator parts the top of the file: by the headings that it finds, then by the rows it splits."""
    top: list[list[str]] = []
    with suppress(csv.Error):
        top.extend(islice(_rows(text[:200_000], separator, strict=False), HEADER_WITHIN))
    return fit(_numbered(top)) or (0, sum(len(row) > 1 for row in top))


def _decode(path: Path, encoding: str) -> tuple[str, tuple[str, ...]]:
    data = read_bytes(path, MAX_BYTES)
    if not (taken := encoding or _encoding_of(data)):
        raise BadInput(
            f"{path.name} is not plain text: it has control codes, or is another sort of file. To mend that, {_CURE}"
        )
    try:
        text = data.decode(taken).removeprefix("\ufeff")
    except LookupError:
        raise BadInput(f"There is no encoding called {quoted(taken)}. Try utf-8, cp1252 or shift_jis.") from None
    except ValueError:
        raise BadInput(f"{path.name} is not in the encoding {taken}. To mend that, {_CURE}") from None
    if text.isascii():
        return text, ()
    # These codes print as nothing. They are letters that some program, or this one, read in the wrong encoding.
    if lost := re.search("[\x80-\x9f]", text):
        line = len(re.split("\r\n?|\n", text[: lost.start()]))
        raise BadInput(
            f"{path.name}, line {line}: Read as {taken}, this has a code that is no letter. Retype it, or {_CURE}"
        )
    sample = re.search(r"[\w ]{0,15}[^\x00-\x7f][^\n\r\t,;]{0,25}", text)
    if encoding or taken.lower().startswith("utf") or not sample:
        return text, ()
    return text, (
        f"{path.name} is not Unicode, and was read as {taken}: {quoted(sample[0])}. If that is wrong, {_CURE}",
    )


def _encoding_of(data: bytes) -> str | None:
    """Remembered, since starting the detector takes several times as long as loading a game."""
    from cards.system import cache

    key = f"detected-{len(data)}-{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
    if known := cache.fetch(key):
        return known.decode()
    if detected := _detect(data):
        cache.keep(key, detected.encode())
    return detected


def _detect(data: bytes) -> str | None:
    import chardet
    from chardet.registry import REGISTRY

    # With every encoding that there has ever been, one curly quote passes for a Czech letter.
    modern = [known.name for known in REGISTRY.values() if known.era & chardet.EncodingEra.MODERN_WEB]
    return chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=[*modern, _STILL_WRITTEN])["encoding"]
