"""Which column of a list holds what."""

from collections.abc import Callable

from cards.errors import BadInput
from cards.language.names import Names, normalised
from cards.loading.lists import contents, headings
from cards.loading.lists.grid import UNWORKED, Grid
from cards.loading.lists.header import MAX_HEADINGS, Choices, field_named, find_header, key_of, keys_in, translation_in
from cards.loading.lists.headings import FIELD_OF, FIELDS
from cards.loading.lists.stacked import as_one_table
from cards.loading.mistakes import argument, quoted, some
from cards.loading.values import tidy

# A column is judged by this many of its cells.
SAMPLE = 300
_GROUP_NAME = 15
_LONGEST_TALLY = 10
_NEVER_GROUPED = {*FIELD_OF, *headings.MAYBE_COUNT, *headings.FLAVOUR, *headings.BOOKKEEPING}


class Columns:
    """A grid's headings, and the columns that give each field. Columns are counted from 0."""

    def __init__(self, grid: Grid, header: int) -> None:
        self.grid, self.header = grid, header
        self.headings = [" ".join(tidy(cell).split()) if cell else "" for cell in grid.rows.get(header, ())]
        self._name_groups(grid.rows.get(header - 1, []))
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
        # Those that would name the backs' pictures, but hold words.
        self.on_the_back: list[int] = []
        self._samples: dict[int, list[str]] = {}

    def _name_groups(self, above: list[str]) -> None:
        """Below "Gives" and "Needs", two columns headed Wood are "Gives Wood" and "Needs Wood"."""
        filled = [heading for heading in self.headings if heading]
        groups = sum(bool(cell.strip()) for cell in above)
        if not above or above[0].strip() or (groups < 2 and len(set(filled)) == len(filled)):
            return
        if any(contents.is_number(cell) or len(cell) > _GROUP_NAME for cell in above):
            return
        group = ""
        for column, heading in enumerate(self.headings):
            group = " ".join(tidy(above[column]).split()) or group if column < len(above) else group
            if heading and group and key_of(heading) not in _NEVER_GROUPED:
                self.headings[column] = f"{group} {heading}"

    def label(self, column: int) -> str:
        return quoted(self.headings[column]).strip('"') if column in self.keys else f"column {column + 1}"

    def option(self, field: str, column: int) -> str:
        """The option that takes a field from this column."""
        return f"--column {argument(f'{field}={self.headings[column] if column in self.keys else column + 1}')}"

    def sample(self, column: int) -> list[str]:
        """The first of a column's filled cells."""
        if column not in self._samples:
            found = self._samples[column] = []
            for cells in self.body.values():
                cell = tidy(cells[column]) if column < len(cells) else ""
                if cell and cell[0] != UNWORKED and cell.casefold() not in headings.NOTHING:
                    found.append(cell)
                    if len(found) == SAMPLE:
                        break
        return self._samples[column]

    def spare(self) -> list[int]:
        """The columns that have a heading, and are neither a field nor a translation."""
        taken = {column for columns in self.of.values() for column in columns} | self.translating.keys()
        return [column for column in self.keys if column not in taken]

    def headed(self, keys: tuple[str, ...]) -> list[int]:
        """The spare columns with any of these headings, the likeliest first."""
        found = [column for column in self.spare() if self.keys[column] in keys]
        return sorted(found, key=lambda column: keys.index(self.keys[column]))

    def alike(self, column: int) -> list[int]:
        """All the columns that have this one's heading."""
        return [other for other in self.keys if column in self.keys and self.headings[other] == self.headings[column]]

    def mentioning(self, keys: tuple[str, ...]) -> list[int]:
        """The spare columns whose headings have any of these among their words, as "Trade cost" has "cost"."""
        return [column for column in self.spare() if not set(keys_in(self.headings[column])).isdisjoint(keys)]

    def beside_the_list(self) -> list[int]:
        """The columns past an empty one that end well above the list does, as a tally of its cards would."""
        rows = list(self.body.values())
        lower = rows[max(len(rows) // 2, _LONGEST_TALLY) :]
        for gap in (column + 1 for column in self.keys):
            if gap not in self.keys and not self.sample(gap) and lower and not any(any(row[gap:]) for row in lower):
                return [column for column in self.keys if column > gap]
        return []

    def is_german(self) -> bool:
        return any(key in headings.GERMAN for key in self.keys.values())

    def is_bookkeeping(self, column: int) -> bool:
        said = {*keys_in(self.headings[column]), self.keys[column]}
        return said.isdisjoint(headings.FOR_PLAY) and not said.isdisjoint(
            headings.BOOKKEEPING + headings.ABOUT_PICTURES
        )


def find_columns(grid: Grid, choices: Choices, language: str, *, bare: bool) -> Columns | None:
    """None if no headings are found. A bare list's count may go by what a column holds, and a folder's does not."""
    header = find_header(grid.top(), choices)
    if not header:
        return None
    columns = Columns(as_one_table(grid, header.row) if header.row else grid, header.row)
    for field, chosen in choices.items():
        if len(chosen) > 1 and field != "text":
            raise BadInput(f"{grid.place}: Two columns are given for {field}. Only the text can come from several.")
        columns.of[field] = [_chosen(columns, typed) for typed in chosen]
    _pair_translations(columns, language)
    for field in ("text", "art", "face", "back"):
        if choices.get(field) == []:
            columns.unwanted += columns.headed(FIELDS[field])[:1]
    # A card's picture may go by its name.
    pictured = [column for field in ("art", "face") for column in columns.of.get(field, ())]
    if "name" not in choices and (named := [each for each in pictured if columns.keys.get(each) in FIELDS["name"]]):
        columns.of["name"] = named[:1]
    for field in FIELDS:
        if field not in columns.of and (found := _by_heading(columns, field)):
            columns.of[field] = found[:1]
    _by_contents(columns, bare=bare)
    # A column of names that is empty throughout was kept for later.
    if columns.of.keys() & {"text", "art", "face"} and not all(map(columns.sample, columns.of.get("name", ()))):
        columns.unwanted += columns.of.pop("name")
    columns.unwanted += columns.beside_the_list()
    columns.of = {field: columns.of[field] for field in FIELDS if columns.of.get(field)}
    return columns


def _chosen(columns: Columns, typed: str) -> int:
    if found := [column for column in columns.keys if normalised(columns.headings[column]) == normalised(typed)]:
        return _only(columns, found, "FIELD")[0]
    if typed.isascii() and typed.isdigit() and 1 <= int(typed) <= columns.width:
        return int(typed) - 1
    unknown = Names(filter(None, columns.headings), "column").unknown(typed, f"The list has {columns.width} columns.")
    raise BadInput(f"{columns.grid.place}: {unknown}")


def _only(columns: Columns, found: list[int], field: str) -> list[int]:
    same = [column for column in found if columns.keys[column] == columns.keys[found[0]]]
    # A second column of one heading is often an empty one, or a tally beside the list.
    filled = [column for column in same if 2 * len(columns.sample(column)) >= len(columns.sample(same[0]))]
    if len(filled) > 1 and columns.sample(filled[1]) not in ([], columns.sample(filled[0])):
        raise BadInput(
            f"{columns.grid.place}: Columns {some([column + 1 for column in filled])} are each headed "
            f"{quoted(columns.headings[same[0]])}. Rename one, or choose by number: --column {field}={same[0] + 1}."
        )
    return found


def _pair_translations(columns: Columns, language: str) -> None:
    """Where every column of a heading has a language, the game's own is the original, or else the first."""
    marked = {column: found for column in columns.keys if (found := translation_in(columns.headings[column]))}
    chosen = {column for taken in columns.of.values() for column in taken}
    for column, (_, code) in marked.items():
        key = columns.keys[column]
        alike = [other for other in columns.keys if columns.keys[other] == key]
        if field := FIELD_OF.get(key):
            alike += columns.of.get(field) or [
                other for other in columns.keys if FIELD_OF.get(columns.keys[other]) == field
            ]
        original = min(
            alike, key=lambda other: (other not in chosen, other in marked, marked.get(other, "  ")[1] != language)
        )
        if original != column and column not in chosen:
            columns.translating[column] = original, code


def _by_heading(columns: Columns, field: str) -> list[int]:
    found = columns.headed(FIELDS[field])
    if field == "name" and len(found) > 1:
        # "Card" may number the rows, and "Nombre" is a name in Spanish but a count in French.
        found.sort(key=lambda column: columns.keys[column] != "name" and contents.are_numbers(columns.sample(column)))
    elif len(found) > 1:
        found.sort(key=lambda column: not columns.sample(column))
    return _only(columns, found, field) if field in ("name", "count", "kind", "text") else found


def _by_contents(columns: Columns, *, bare: bool) -> None:
    of = columns.of

    def take(field: str, found: list[int], fits: Callable[[list[str]], bool] = bool) -> None:
        if field not in of and (fitting := [column for column in found if fits(columns.sample(column))]):
            of[field] = fitting[:1]

    take("name", columns.headed(headings.MAYBE_NAME))
    things = [column for column in columns.spare()[:2] if columns.keys[column] in headings.THINGS]
    cards = [column for column in of.get("name", ()) if columns.keys.get(column) == "card"]
    if things and cards and contents.are_serial(columns.sample(cards[0])):
        of.pop("name")
    take("name", things, contents.are_short_words)
    named = [column for column in columns.spare() if field_named(columns.headings[column]) == "name"]
    take("name", [column for column in named if not columns.is_bookkeeping(column)], contents.are_names)
    if "name" not in of:
        take("text", columns.headed(headings.MAYBE_TEXT))
    if bare and len(texts := columns.mentioning(FIELDS["text"])) == 1 and _may_be_the_text(columns, texts[0]):
        take("text", texts, contents.are_sentences)
    take("text", columns.headed(("action",)), contents.are_sentences)
    if bare:
        numbering = [each for each in columns.headed(headings.MAYBE_ID) if contents.are_serial(columns.sample(each))]
        said = [column for column in columns.spare() if _says_count(columns, column) and column not in numbering]
        likely = [column for column in columns.headed(headings.MAYBE_COUNT) if column not in numbering]
        take("count", likely, contents.are_quantities)
        take("count", said, contents.are_meant_as_quantities)
    if "name" not in of and not columns.headed(headings.RANKS[:1]):
        # A word that we do not know may head the names, at the left of the list.
        unknown = [column for column in columns.spare()[:2] if _is_unknown(columns, column)]
        take("name", [column for column in unknown if not of.get("text") or column < of["text"][0]], contents.are_names)
    if "name" not in of and of.get("id") and contents.are_spoken_names(columns.sample(of["id"][0])):
        of["name"] = of.pop("id")
    if "name" in of or "text" in of:
        if bare:
            take("kind", columns.headed(headings.MAYBE_KIND), contents.are_groups)
        numbered = columns.headed(headings.MAYBE_ID + FIELDS["name"])
        take("id", [column for column in numbered if _numbers_the_rows(columns, column)])


def _says_count(columns: Columns, column: int) -> bool:
    """As "Qty in deck" and "Print count" do. "Dice count" and "Player count" do not."""
    said = set(keys_in(columns.headings[column]))
    others = said.difference(headings.COUNTING)
    return "copies" in said or (len(said) > 1 and others != said and others.issubset(headings.OF_CARDS))


def _may_be_the_text(columns: Columns, column: int) -> bool:
    """As "Card effect" may. "Flavour text" is not, and "Night effect" needs its label."""
    others = set(keys_in(columns.headings[column])).difference(FIELDS["text"])
    return others.issubset(headings.OF_CARDS)


def _numbers_the_rows(columns: Columns, column: int) -> bool:
    # "Number" may as well be what a card is worth, when few rows run from 1 up.
    cells = columns.sample(column)
    is_first = column == min(columns.keys)
    return contents.are_serial(cells) and (is_first or columns.keys[column] not in headings.RANKS or len(cells) > 20)


def _is_unknown(columns: Columns, column: int) -> bool:
    placed = headings.RANKS + headings.CORNER + headings.FLAVOUR + headings.ON_THE_BACK
    return columns.keys[column] not in placed and not columns.is_bookkeeping(column)
