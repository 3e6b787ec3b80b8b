"""A list's columns: their headings, a sample of each, and the field that each gives."""

from collections.abc import Callable
from itertools import pairwise

from cards.errors import BadInput
from cards.loading.lists import contents, headings
from cards.loading.lists.header import MAX_HEADINGS, is_for_the_designer, key_of, keys_in
from cards.loading.lists.heading_rows import headings_in
from cards.loading.mistakes import argument, quoted
from cards.loading.spreadsheets.grid import UNWORKED, Grid, cell_at
from cards.loading.values import tidy

# A column is judged by this many of its cells.
SAMPLE = 300
_A_FEW = 30
_LONGEST_TALLY = 10
_OUT_OF_SIGHT = 10
_SHORT_LIST = 4
_VALUES = headings.CORNER + headings.LOWER_LEFT + headings.LOWER_RIGHT + headings.STATS


class Columns:
    """A grid's headings, and the columns that give each field. Columns are counted from 0."""

    def __init__(self, grid: Grid, header: int) -> None:
        self.grid, self.header = grid, header
        self.headings = headings_in(grid, header) if header else []
        self.body = {row: cells for row, cells in grid.rows.items() if row > header and row not in grid.hidden_rows}
        self.width = max(map(len, grid.rows.values()))
        self.keys = {column: key_of(heading) for column, heading in enumerate(self.headings) if heading}
        if len(self.keys) > MAX_HEADINGS:
            raise BadInput(f"{grid.place} has more than the limit of {MAX_HEADINGS} headings. Delete the spare ones.")
        # Only `text` may have several.
        self.of: dict[str, list[int]] = {}
        # Each column that translates another: that other, and the language.
        self.translating: dict[int, tuple[int, str]] = {}
        # Those that stay off the cards, whatever their headings say.
        self.unwanted: list[int] = []
        # Those whose words are printed as well as giving a field, as a team's colour is.
        self.also_printed: list[int] = []
        # Those that would name the backs' pictures, but hold words.
        self.on_the_back: list[int] = []
        self._samples: dict[int, list[str]] = {}

    def label(self, column: int) -> str:
        return quoted(self.headings[column]).strip('"') if column in self.keys else f"column {column + 1}"

    def option(self, field: str, column: int) -> str:
        """The option that takes a field from this column."""
        return f"--column {argument(self.choice(field, column))}"

    def choice(self, field: str, column: int) -> str:
        is_named = column in self.keys and len(self.alike(column)) == 1
        return f"{field}={self.headings[column] if is_named else column + 1}"

    def sample(self, column: int) -> list[str]:
        """The first of a column's filled cells."""
        if column not in self._samples:
            found = self._samples[column] = []
            for cells in self.body.values():
                cell = tidy(cell_at(cells, column))
                if cell and cell[0] != UNWORKED and cell.casefold() not in headings.NOTHING:
                    found.append(cell)
                    if len(found) == SAMPLE:
                        break
        return self._samples[column]

    def different(self, column: int) -> list[str]:
        """The first few of a column's different cells, for a test that is too slow for all."""
        return list(dict.fromkeys(self.sample(column)))[:_A_FEW]

    def spare(self) -> list[int]:
        """The columns that have a heading, and are neither a field nor a translation."""
        taken = {column for columns in self.of.values() for column in columns} | self.translating.keys()
        return [column for column in self.keys if column not in taken]

    def unheaded(self) -> list[int]:
        """The columns that have no heading and give no field, up to the one just past the last heading."""
        taken = {column for columns in self.of.values() for column in columns} | self.keys.keys()
        return [column for column in range(min(max(self.keys, default=-2) + 2, MAX_HEADINGS)) if column not in taken]

    def headed(self, keys: tuple[str, ...]) -> list[int]:
        """The spare columns with any of these headings, the likeliest first."""
        found = [column for column in self.spare() if self.keys[column] in keys]
        return sorted(found, key=lambda column: keys.index(self.keys[column]))

    def headed_in_the_plural(self, keys: tuple[str, ...]) -> list[int]:
        return [column for column in self.spare() if self.keys[column][-1:] == "s" and self.keys[column][:-1] in keys]

    def is_mostly_filled(self, column: int) -> bool:
        return len(self.sample(column)) >= 0.8 * min(len(self.body), SAMPLE)

    def is_all_read_by(self, column: int, read: Callable[[str], object]) -> bool:
        cells = {tidy(cell_at(cells, column)) for cells in self.body.values()}
        try:
            for cell in cells - {self.headings[column]}:
                if cell and cell.casefold() not in headings.NOTHING:
                    read(cell)
        except BadInput:
            return False
        return True

    def alike(self, column: int) -> list[int]:
        """All the columns that have this one's heading."""
        return [other for other in self.keys if column in self.keys and self.headings[other] == self.headings[column]]

    def mentioning(self, keys: tuple[str, ...]) -> list[int]:
        """The spare columns whose headings have any of these among their words, as "Trade cost" has "cost"."""
        return [column for column in self.spare() if not set(keys_in(self.headings[column])).isdisjoint(keys)]

    def beside_the_list(self) -> list[int]:
        """The columns past an empty one that end well above the list does, as a tally would, or are far off."""
        for left, right in pairwise(self.keys):
            if right - left > _OUT_OF_SIGHT:
                return [column for column in self.keys if column >= right]
        rows = list(self.body.values())
        lower = rows[max(len(rows) // 2, _LONGEST_TALLY) :]
        for gap in (column + 1 for column in self.keys):
            if gap not in self.keys and not self.sample(gap) and lower and not any(any(row[gap:]) for row in lower):
                return [column for column in self.keys if column > gap]
        return []

    def is_german(self) -> bool:
        return any(key in headings.GERMAN for key in self.keys.values())

    def is_for_play(self, column: int) -> bool:
        """Whether its heading is that of a value, such as Speed or Upkeep cost."""
        if column not in self.keys:
            return False
        said = {self.keys[column], *keys_in(self.headings[column])}.difference(headings.COUNTING)
        return not said.isdisjoint(_VALUES) or self.keys[column].endswith(headings.FOR_PLAY)

    def is_bookkeeping(self, column: int) -> bool:
        key = self.keys[column]
        if key in headings.MAYBE_FOR_PLAY and contents.are_names(self.sample(column)):
            return False
        if key in headings.MAYBE_STATS and contents.are_numbers(self.sample(column)):
            return False
        if key not in headings.NOTES and key.endswith(headings.NOTES) and self._has_a_few_labels(column):
            return False
        if key in headings.FIELDS["art"] and contents.are_scores(self.sample(column)):
            return False
        if key in headings.MAKERS and "art" not in self.of:
            return len(self.keys) > _SHORT_LIST and not self.mentioning(headings.YEARS)
        return is_for_the_designer(self.headings[column])

    def _has_a_few_labels(self, column: int) -> bool:
        """A designer's notes differ from card to card. A "Format note" that many cards share is part of them."""
        cells = self.sample(column)
        return len(set(cells)) > 2 and 4 * len(set(cells)) <= len(cells) and contents.are_short_words(cells)
