"""A grid becomes the cards of one deck."""

from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import normalised
from cards.loading.art.pictures import PictureFinder
from cards.loading.lists import contents, headings
from cards.loading.lists.attributes import Placing, place_attributes
from cards.loading.lists.columns import Columns
from cards.loading.lists.fields import find_columns
from cards.loading.lists.guesses import guessed_columns
from cards.loading.lists.header import MAX_HEADINGS
from cards.loading.lists.picture_columns import settle_pictures
from cards.loading.lists.picture_questions import about_pictures
from cards.loading.lists.questions import questions
from cards.loading.lists.row_findings import RowFindings
from cards.loading.lists.row_reader import ListSettings, RowReader
from cards.loading.lists.rows import card_rows
from cards.loading.lists.suggestions import no_names
from cards.loading.lists.summary import report
from cards.loading.mistakes import Findings, RowPlace, some
from cards.loading.spreadsheets.grid import Grid
from cards.model.cards import ON_THE_BACK, Attribute, Card

# A wider list with no names is more likely a grid of several tables.
_MOST_VALUES = 15
_COURT = ("a", "j", "q", "k", "ace", "jack", "queen", "king", "joker")


class DeckList(NamedTuple):
    columns: Columns
    # With those whose count is 0.
    rows: list[Card]
    attributes: tuple[Attribute, ...]
    titled: bool
    # The style that suits it, if the usual one does not.
    style: str
    notes: list[str]


class CardList(NamedTuple):
    """The rows of all a game's lists, with those whose count is 0."""

    rows: tuple[Card, ...]
    # How messages name each deck's list.
    places: dict[str, str]

    def place_of(self, card: Card) -> RowPlace:
        return RowPlace(self.places[card.deck], card.deck, card.row)


def read_deck(grid: Grid, settings: ListSettings, pictures: PictureFinder, findings: Findings) -> DeckList:
    columns = find_columns(
        grid, settings.choices, settings.language, bare=settings.bare, plain_rows=settings.plain_rows
    )
    # One sheet among several cannot be given options of its own.
    if not columns and settings.bare and settings.deck:
        columns = guessed_columns(grid)
    if not columns:
        raise no_names(grid, settings.choices)
    notes = [*columns.grid.notes, *settle_pictures(columns, settings.choices, pictures, bare=settings.bare)]
    _free_fields(columns, settings)
    has_names = "name" in columns.of
    titled = has_names and not _placing_of(columns, columns.of["name"][0], settings).hides
    has_ranks = not has_names and _take_suits(columns)
    if not (has_names or has_ranks or columns.of.keys() & {"text", "face", "art"} or _has_values(columns)):
        raise no_names(grid, settings.choices)
    report_at = len(notes)
    row_findings = RowFindings(columns, settings.deck, findings, draft=settings.draft)
    rows = card_rows(columns, row_findings)
    if not any(row.copies for row in rows) and not findings.mistakes:
        raise BadInput(
            f"{grid.place} lists no cards. Add a row for each below the headings, with a count of 1 or more."
        )
    reader = RowReader(columns, settings, pictures, row_findings, rows, notes)
    printed = {column: reader.printed(column) for column in _attribute_columns(columns)}
    attributes = place_attributes(
        columns,
        {column: [value for value in cells.values() if value] for column, cells in printed.items()},
        settings.placings,
        has_ranks=has_ranks,
    )
    cards = [reader.card(row, attributes, printed) for row in rows]
    filled = [column for column, cells in printed.items() if any(cells.values())]
    if settings.bare or any(not attributes[column].field for column in filled):
        if all(card.face for card in cards):
            filled = [column for column in filled if attributes[column].position in ("hidden", *ON_THE_BACK)]
        notes[report_at:report_at] = report(columns, attributes, filled)
    notes += row_findings.notes()
    notes += questions(columns, rows, attributes, settings)
    if settings.bare and cards and "art" not in settings.choices:
        notes += about_pictures(columns, cards, attributes, pictures)
    if reader.markup.dropped:
        notes.append(f"Left out the tags {some(list(reader.markup.dropped))}, and kept the words inside them.")
    return DeckList(columns, cards, tuple(attributes.values()), titled, _style(columns, attributes, has_ranks), notes)


def _placing_of(columns: Columns, column: int, settings: ListSettings) -> Placing:
    return settings.placings.get(normalised(columns.label(column)), Placing())


def _free_fields(columns: Columns, settings: ListSettings) -> None:
    """A column that the designer hides, or gives a place, is an attribute, though its heading is a field's."""
    for field in ("text", "art", "face", "back", "symbol", "kind", "colour"):
        for column in list(columns.of.get(field, ())):
            placing = _placing_of(columns, column, settings)
            is_secret = placing.position in ON_THE_BACK and column in columns.also_printed
            if placing.hides or (field == "text" and placing.position) or is_secret:
                columns.of[field].remove(column)
    columns.of = {field: sources for field, sources in columns.of.items() if sources}


def _take_suits(columns: Columns) -> bool:
    """Whether a list with no names is of ranks and suits. Its colours are its suits, if it has no others."""
    suits = columns.of.get("kind") or columns.of.get("colour") or columns.headed(headings.FIELDS["colour"])[:1]
    ranks = columns.headed(headings.RANKS)
    if not suits or not ranks or contents.are_for_layout(columns.sample(suits[0])):
        return False
    if any(len(rank) > contents.LONGEST_RANK for rank in columns.sample(ranks[0])):
        return False
    columns.of["kind"] = suits
    return True


def _has_values(columns: Columns) -> bool:
    """Whether a list with no names has a kind or a value to show, as coins do, or counts cards that have no words."""
    if columns.of.keys() & {"kind", "symbol"} or columns.mentioning(headings.RANKS + headings.CORNER):
        return True
    samples = [cells for column in columns.spare() if (cells := columns.sample(column))]
    are_wordless = all(contents.are_numbers(cells) or contents.are_files(cells) for cells in samples)
    return "count" in columns.of and 1 < len(samples) <= _MOST_VALUES and are_wordless


def _attribute_columns(columns: Columns) -> list[int]:
    """Those that give no field, and those whose own words a goal or a template may go by."""
    also = [column for field in ("kind", "colour", "id") for column in columns.of.get(field, ())]
    taken = {column for sources in columns.of.values() for column in sources} | columns.keys.keys()
    unheaded = [column for column in range(min(columns.width, MAX_HEADINGS // 10)) if column not in taken]
    return sorted(
        {
            *columns.spare(),
            *(column for column in also if columns.keys.get(column, "kind") != "kind"),
            *(column for column in unheaded if columns.sample(column)),
        }
    )


def _style(columns: Columns, attributes: dict[int, Attribute], has_ranks: bool) -> str:
    of = columns.of
    if "art" in of or "face" in of:
        return ""
    if "name" not in of:
        if "text" in of:
            return "text"
        return "playing" if has_ranks else ""
    has_suits = "kind" in of and columns.keys.get(of["kind"][0]) in headings.SUITS
    says_more = "text" in of or any(attribute.position != "hidden" for attribute in attributes.values())
    are_ranks = all(name.isdecimal() or name.lower() in _COURT for name in columns.sample(of["name"][0]))
    return "playing" if has_suits and are_ranks and not says_more else ""
