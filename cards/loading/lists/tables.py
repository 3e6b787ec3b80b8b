"""A CSV or TSV file becomes rows of text."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cards.errors import BadInput
from cards.loading.files import read_bytes
from cards.loading.lists.columns import HEADER_WITHIN, Choices, find_header
from cards.loading.mistakes import quoted
from cards.loading.values import MAX_TEXT

MAX_BYTES = 20_000_000
MAX_ROWS = 100_000
TOO_LONG = f"has more than the limit of {MAX_ROWS:,} rows. Delete the spare ones, or split the list."


class Table(NamedTuple):
    # How messages name it: the file, and the sheet of a workbook that has several.
    place: str
    rows: list[list[str]]
    notes: tuple[str, ...] = ()


def read_delimited(path: Path, encoding: str, choices: Choices) -> Table:
    text, notes = _decode(path, encoding)
    # On a tie, as in a list of names alone, the separator that the file's own name promises comes first.
    separators = "\t,;" if path.suffix.lower() != ".csv" else ",;\t"
    separator, *others = [mark for mark in separators if mark in text] or [separators[0]]
    if others:
        separator = max(separator, *others, key=lambda mark: _fit(text, mark, choices))
    rows: list[list[str]] = []
    try:
        rows.extend(islice(_rows(text, separator, strict=True), MAX_ROWS + 1))
    except csv.Error as error:
        where = f"{path.name}, row {len(rows) + 1}"
        if "limit" in str(error):
            raise BadInput(
                f'{where}: A cell is past the limit of {MAX_TEXT:,} characters. Is a closing " missing?'
            ) from None
        if separator != "\t":
            raise BadInput(
                f'{where}: A cell opens with " and does not close with one. '
                'Put the whole cell in quotes, and double each quote inside it: """Run!"" she said."'
            ) from None
        # Some programs write tabs with no quoting at all, so a quote is then just a quote.
        rows = [line.split("\t") for line in islice(io.StringIO(text, newline=None), MAX_ROWS + 1)]
    if len(rows) > MAX_ROWS:
        raise BadInput(f"{path.name} {TOO_LONG}")
    return Table(path.name, rows, notes)


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def _fit(text: str, separator: str, choices: Choices) -> tuple[int, int]:
    """How well a separator parts the top of the file: by the headings that it finds, then by the rows it splits."""
    top: list[list[str]] = []
    with suppress(csv.Error):
        top.extend(islice(_rows(text[:200_000], separator, strict=False), HEADER_WITHIN))
    header = find_header(top, choices)
    if header and header.known:
        return header.known, len(top[header.row])
    return 0, sum(len(row) > 1 for row in top)


def _decode(path: Path, encoding: str) -> tuple[str, tuple[str, ...]]:
    data = read_bytes(path, MAX_BYTES)
    cure = "Save it as CSV UTF-8, or name its encoding, as in --encoding cp1252."
    if not (taken := encoding or _detect(data)):
        raise BadInput(f"{path.name} is not plain text: it has control codes, or is another sort of file. {cure}")
    try:
        text = data.decode(taken).removeprefix("\ufeff")
    except LookupError:
        raise BadInput(f"There is no encoding called {quoted(taken)}. Try utf-8, cp1252 or shift_jis.") from None
    except ValueError:
        raise BadInput(f"{path.name} is not in the encoding {taken}. {cure}") from None
    sample = re.search(r"[\w ]{0,15}[^\x00-\x7f][^\n\r\t,;]{0,25}", text)
    if encoding or taken.lower().startswith("utf") or not sample:
        return text, ()
    return text, (
        f"{path.name} is not Unicode, and was read as {taken}: {quoted(sample[0])}. If that is wrong, s{cure[1:]}",
    )


def _detect(data: bytes) -> str | None:
    import chardet

    return chardet.detect(data, max_bytes=MAX_BYTES, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
