"""Which column is likeliest to give each field, going only by what the columns hold."""

from itertools import chain

from cards.loading.lists import contents
from cards.loading.lists.columns import Columns
from cards.loading.lists.header import MAX_HEADINGS
from cards.loading.lists.headings import FIELDS
from cards.loading.spreadsheets.grid import Grid, cell_at

_A_FEW = 4
_WORDS_IN_A_HEADING = 4


def first_row(grid: Grid) -> int:
    """Of the table. A title has one cell, and a table's rows have several."""
    filled = {row: sum(bool(cell.strip()) for cell in cells) for row, cells in grid.top().items()}
    return next(row for row, count in filled.items() if count >= min(max(filled.values()), 2))


def likely_columns(grid: Grid) -> Columns:
    """For a list with no known heading: its first row is either a card or headings of the designer's own."""
    row = first_row(grid)
    return Columns(grid, 0 if _is_a_card(grid, row) else row)


def guessed_columns(grid: Grid) -> Columns | None:
    """For a list with no known heading that is plainly of cards: from the top, each row has a name and a text.

    With no headings at all, it must begin with the name and hold little else.
    """
    if len(grid.rows) <= _A_FEW or not any(map(str.strip, chain(*grid.top().values()))) or first_row(grid) > _A_FEW:
        return None
    columns = likely_columns(grid)
    filled = [column for column in range(min(columns.width, MAX_HEADINGS)) if columns.sample(column)]
    found = guessed_fields(columns)
    if not found.keys() >= {"name", "text"}:
        return None
    if not columns.header and (len(filled) > _A_FEW or found["name"] != filled[0]):
        return None
    columns.of = {field: [column] for field, column in found.items() if field != "count"}
    return columns if all(columns.is_mostly_filled(found[field]) for field in ("name", "text")) else None


def _is_a_card(grid: Grid, row: int) -> bool:
    """No heading is a number, a file or a sentence, or comes again in its own column."""
    below = [cells for number, cells in grid.top().items() if number > row]
    for column, typed in enumerate(grid.rows[row]):
        if not (cell := typed.strip()):
            continue
        is_sentence = cell.rstrip("'\"”").endswith(tuple(".?!。？！")) or cell.count(" ") >= _WORDS_IN_A_HEADING
        comes_again = any(cell_at(cells, column) == typed and cells != grid.rows[row] for cells in below)
        if contents.is_number(cell) or contents.are_for_layout([cell]) or is_sentence or comes_again:
            return True
    return False


def guessed_fields(columns: Columns) -> dict[str, int]:
    samples = {column: cells for column in range(min(columns.width, MAX_HEADINGS)) if (cells := columns.sample(column))}
    if not samples:
        return {"name": 0}
    first, last = min(samples), max(samples)
    pictures = [column for column, cells in samples.items() if contents.are_files(cells)]
    found = {"art": pictures[0]} if pictures else {}
    # A lone column of words makes party cards.
    if len(samples) == 1 and not pictures:
        return {"text": first}
    # A column that is mostly empty gives no field but the art.
    fullest = max(map(len, samples.values()))
    free = {column: cells for column, cells in samples.items() if 2 * len(cells) >= fullest and column not in pictures}
    found |= _name_and_text(free)
    for field, fits in (("count", _are_counts), ("kind", _are_kinds)):
        if fitting := [column for column, cells in free.items() if column not in found.values() and fits(cells)]:
            found[field] = fitting[0]
    if "count" in found and columns.is_for_play(found["count"]):
        del found["count"]
    # Among several numbers, a count stands first, last or by the name.
    has_several_numbers = sum(map(contents.are_numbers, samples.values())) > 1
    if has_several_numbers and found.get("count") not in (None, first, last, found.get("name", first) + 1):
        del found["count"]
    # A list with a row for each copy has no count.
    if "name" in found and not contents.are_names(samples[found["name"]]):
        found.pop("count", None)
    if found.keys() <= {"count", "kind"}:
        found = {"name": first}
    elif "name" not in found and first not in found.values() and contents.are_short_words(samples[first]):
        found["name"] = first
    return {field: found[field] for field in FIELDS if field in found}


def _name_and_text(samples: dict[int, list[str]]) -> dict[str, int]:
    names = [column for column, cells in samples.items() if _are_names(cells)]
    texts = [column for column, cells in samples.items() if contents.are_sentences(cells) and [column] != names]
    found = {}
    if texts:
        text = max(texts, key=lambda column: sum(map(len, samples[column])))
        # What stands well after a card's text is seldom its name.
        names = [column for column in names if column != text and (column <= text + 1 or not text)]
        # Of many questions or clues, each needs its label.
        if len(set(texts).difference(names)) < _A_FEW - 1 or not names:
            found["text"] = text
    # Beside a text, a code would be a poor title.
    names = [column for column in names if "text" not in found or not contents.are_numbered_codes(samples[column])]
    if names:
        found["name"] = max(names, key=lambda column: _likeness_to_names(column, samples[column]))
    return found


def _likeness_to_names(column: int, cells: list[str]) -> tuple[bool, ...]:
    """Words are likelier than codes; then the first column, and then one in which nearly all differ."""
    are_words = contents.mostly([not cell.isupper() and "_" not in cell and not cell[-1].isdigit() for cell in cells])
    return are_words, column == 0, len(set(cells)) >= 0.8 * len(cells)


def _are_counts(cells: list[str]) -> bool:
    """With no heading to say so, they must be unmistakable: never 0, and mostly a few."""
    cells = list(map(contents.as_count, cells))
    if not contents.are_quantities(cells) or "0" in cells or (len(cells) > 3 and contents.are_serial(cells)):
        return False
    return contents.mostly([int(cell) <= _A_FEW for cell in cells])


def _are_names(cells: list[str]) -> bool:
    """Each copy of a card may have a row. Then still too many differ for them to be kinds."""
    return contents.are_names(cells) or (contents.are_short_words(cells) and len(set(cells)) > contents.MOST_GROUPS)


def _are_kinds(cells: list[str]) -> bool:
    """Two values are as likely a yes and a no."""
    return contents.are_groups(cells) and len(set(cells)) > 2
