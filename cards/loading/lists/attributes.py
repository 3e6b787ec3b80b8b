"""Decides where on the card each of a list's other columns goes."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.names import normalised
from cards.loading.lists import contents, headings
from cards.loading.lists.columns import Columns
from cards.loading.lists.header import keys_in
from cards.loading.lists.labels import label_of
from cards.loading.lists.left_off import stays_off
from cards.loading.lists.summary import WHERE
from cards.loading.mistakes import some
from cards.model.cards import TICKED, Attribute, Position, is_zero

EVERY_COLUMN = "*"
CORNERS: dict[Position, tuple[str, ...]] = {
    "corner": headings.CORNER,
    "lower-left": headings.LOWER_LEFT,
    "lower-right": headings.LOWER_RIGHT,
}
_FOR_ONE_COLUMN: tuple[Position, ...] = (*CORNERS, "qr")
# In characters, the most that a corner and a badge have room for.
_CORNER_WIDTH, _BADGE_WIDTH = 4, 6
# With so many badges that are mostly 0, the zeros would hide the few values that count.
_MANY_MOSTLY_ZERO = 4
# Three letters together, outside an icon's braces.
_WORD = re.compile(r"[^\W\d_]{3}(?![^{]*\})")


class Placing(Struct, frozen=True):
    """What the designer asks for a column."""

    # None leaves that to the defaults.
    shown: bool | None = None
    position: Position | None = None
    label: str | None = None
    icon: str = ""

    @property
    def hides(self) -> bool:
        return self.shown is False or self.position == "hidden"


def place_attributes(
    columns: Columns, cells: Mapping[int, Sequence[str]], asked: Mapping[str, Placing], *, has_ranks: bool
) -> dict[int, Attribute]:
    """`cells` has the different values of each column that is an attribute. `asked` goes by normalised heading."""
    usual = asked.get(EVERY_COLUMN, Placing())
    placings = {column: asked.get(normalised(columns.label(column)), usual) for column in cells}
    positions: dict[int, Position] = {}
    for column, placing in placings.items():
        if position := _settled(columns, column, cells[column], placing):
            positions[column] = position
    _check_room(columns, positions)
    _fill_corners(columns, cells, positions, has_ranks=has_ranks)
    if "qr" not in positions.values():
        unasked = [each for each, placing in placings.items() if placing.shown is not False and not placing.position]
        to_be_scanned = [each for each in unasked if _is_to_be_scanned(columns, each, cells[each][:100])]
        positions |= dict.fromkeys(to_be_scanned[:1], "qr")
    free = [column for column in cells if column not in positions]
    in_words = {_series_of(columns, column) for column in free if not _fits(cells[column], _BADGE_WIDTH)}
    positions |= {column: "line" if _series_of(columns, column) in in_words else "badge" for column in free}
    attributes = {}
    taken: set[str] = set()
    for column, placing in placings.items():
        heading = columns.headings[column] if column in columns.keys else columns.label(column)
        if heading.casefold() in taken:
            heading = f"{heading} ({column + 1})"
        taken.add(heading.casefold())
        label = label_of(columns, column) if placing.label is None else placing.label
        fields = () if column in columns.also_printed else ("kind", "colour")
        field = next((field for field in fields if column in columns.of.get(field, ())), "")
        attributes[column] = Attribute(heading, label, positions[column], placing.icon, field)
    for column in _full_of_zeros(columns, [each for each in attributes if attributes[each].position == "badge"]):
        attributes[column] = replace(attributes[column], shows_zero=bool(placings[column].shown))
    return attributes


def _series_of(columns: Columns, column: int) -> str | int:
    """Equal for Effect 1 and Effect 2, which are read together."""
    numbered = re.fullmatch(r"(\D+)\d{1,2}", columns.keys.get(column, ""))
    return numbered[1] if numbered else column


def _is_to_be_scanned(columns: Columns, column: int, cells: Sequence[str]) -> bool:
    """As what is headed QR is, unless it is a picture of one, and a link to a song on a card that says nothing."""
    if not columns.is_mostly_filled(column):
        return False
    if column in columns.mentioning(("qr", "qrcode")):
        return len(cells) > 2 and not contents.are_files(columns.sample(column)) and not contents.are_numbers(cells)
    return "text" not in columns.of and contents.are_tracks(cells)


def _check_room(columns: Columns, positions: Mapping[int, Position]) -> None:
    for place in _FOR_ONE_COLUMN:
        there = [columns.label(column) for column, position in positions.items() if position == place]
        if len(there) > 1:
            raise BadInput(f"{columns.grid.place}: {some(there)} cannot all be {WHERE[place]}. Move all but one.")


def _full_of_zeros(columns: Columns, badges: list[int]) -> list[int]:
    """Those in which 0 stands for an empty cell, as where there is a column for each resource."""
    samples = {column: columns.sample(column) for column in badges if columns.is_mostly_filled(column)}
    zeros = {column: sum(map(is_zero, cells)) / len(cells) for column, cells in samples.items() if cells}
    are_many = sum(share > 0.5 for share in zeros.values()) >= _MANY_MOSTLY_ZERO
    return [column for column, share in zeros.items() if are_many and share > 0.25]


def _fill_corners(
    columns: Columns, cells: Mapping[int, Sequence[str]], positions: dict[int, Position], *, has_ranks: bool
) -> None:
    """Each corner that the designer left free gets the likeliest column that has room there."""
    for corner, keys in CORNERS.items():
        if has_ranks and corner == "corner":
            fitting = columns.headed(headings.RANKS)
        else:
            fitting = [column for column in columns.headed(keys) if _fits(cells[column], _CORNER_WIDTH)]
        # Of several columns headed Cost, none is the card's own.
        free = [column for column in fitting if column not in positions and len(columns.alike(column)) == 1]
        if free and corner not in positions.values():
            positions[free[0]] = corner
    # "Base attack" and "Life points" serve as well, where no other column is like them.
    for corner, keys in reversed(CORNERS.items()):
        icons = columns.mentioning(headings.FIELDS["symbol"])
        free = [column for column in columns.mentioning(keys) if column not in positions and column not in icons]
        free = [column for column in free if _fits(cells[column], _CORNER_WIDTH) and not _is_a_serial(columns, column)]
        # Beside a Cost that is too long for the corner, an Upkeep cost there would pass for it.
        passes_for = {columns.keys[each] for each in columns.headed(keys) if each not in free}
        if (
            corner not in positions.values()
            and len(free) == 1
            and passes_for.isdisjoint(keys_in(columns.headings[free[0]]))
        ):
            positions[free[0]] = corner


def _is_a_serial(columns: Columns, column: int) -> bool:
    """As a Card number of C001, C002 and so on is."""
    cells = columns.sample(column)
    return len(cells) > 2 and not contents.are_numbers(cells) and contents.are_numbered_codes(cells)


def _settled(columns: Columns, column: int, cells: Sequence[str], placing: Placing) -> Position | None:
    """The position of a column that does not go by the width of its values."""
    key = columns.keys.get(column, "")
    said = keys_in(columns.headings[column]) if key else []
    if placing.shown is False or not cells:
        return "hidden"
    if placing.position:
        return placing.position
    if column in columns.on_the_back or _is_the_answer(columns, key, said) or _is_for_the_back(said, cells):
        return "back"
    if not placing.shown and stays_off(columns, column, cells):
        return "hidden"
    # Beside a card's effect, its description is the story.
    if key in headings.FLAVOUR or _is_flavour(said, cells) or (key in headings.DESCRIPTIONS and "text" in columns.of):
        return "flavour"
    return None


def _is_the_answer(columns: Columns, key: str, said: list[str]) -> bool:
    """Beside wrong answers, it is one of the choices, and whoever reads them out needs it on the front."""
    others = set(said).difference(headings.CORRECT)
    is_marked_correct = len(others) < len(said) and others <= {*headings.ON_THE_BACK, "option", "choice"}
    return (key in headings.ON_THE_BACK or is_marked_correct) and not _has_wrong_answers(columns)


def _has_wrong_answers(columns: Columns) -> bool:
    """Several, or one that is called so. "If wrong" is a penalty."""
    wrong = columns.mentioning(headings.WRONG)
    return len(wrong) > 1 or not set(wrong).isdisjoint(columns.mentioning(headings.ON_THE_BACK))


def _is_for_the_back(said: list[str], cells: Sequence[str]) -> bool:
    """As "Back title" and "Text (back)" are. "Back row" is not."""
    fields = {headings.FIELD_OF.get(word) for word in said if word != "card"}
    return fields in ({"back", "name"}, {"back", "text"}) and not contents.are_for_layout(cells[:100])


def _is_flavour(said: list[str], cells: Sequence[str]) -> bool:
    """As "Flavour text 2" is. "Story points" is not."""
    return any(word.startswith(("flavor", "fluff")) for word in said) and contents.are_sentences(cells[:100])


def _fits(cells: Sequence[str], width: int) -> bool:
    """Whether they are all short, and most of them numbers, icons, ticks or a letter or two."""
    if any(contents.width(cell) > width for cell in cells):
        return False
    return contents.mostly([cell in TICKED or not _WORD.search(cell) for cell in cells])
