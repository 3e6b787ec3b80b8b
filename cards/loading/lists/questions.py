"""What the summary asks about a list that could be meant another way. Each question has the options for a yes."""

from collections.abc import Iterator

from cards.loading.lists import contents, headings
from cards.loading.lists.columns import SAMPLE, Columns
from cards.loading.lists.row_reader import ListSettings
from cards.loading.lists.rows import Row
from cards.loading.lists.suggestions import about_tables, as_tables, for_sheet
from cards.loading.mistakes import argument, as_typed, rows_named
from cards.model.cards import ON_THE_BACK, Attribute


def questions(
    columns: Columns, rows: list[Row], attributes: dict[int, Attribute], settings: ListSettings
) -> Iterator[str]:
    if settings.bare and not settings.choices and any(tables := as_tables(columns)):
        yield f"Each row is one card. {about_tables(tables)}"
    if settings.bare and not settings.deck and "text" not in columns.of and "text" not in settings.choices:
        unheaded = [each for each in attributes if columns.header and each not in columns.keys]
        for column in [each for each in unheaded if contents.are_prose(columns.sample(each))][:1]:
            options = as_typed(for_sheet(columns.grid)._replace(columns=(columns.choice("text", column),)))
            yield f"Column {column + 1} has no heading. If it is the cards' text, give {options}"
    if settings.bare:
        yield from _about_notes(columns, attributes)
        yield from _about_years(columns, attributes)
    kindless = [row.number for row in rows if row.copies and row.fields.get("kind") == ""]
    if 0 < len(kindless) < len(rows):
        yield f"No kind is given in {rows_named(kindless)}."
    if "count" not in columns.of and "count" not in settings.choices and not settings.has_copies:
        yield from _about_the_count(columns, rows, attributes)
    elif "count" in columns.of and "count" not in settings.choices:
        yield from _about_a_guessed_count(columns, columns.of["count"][0])


def _about_notes(columns: Columns, attributes: dict[int, Attribute]) -> Iterator[str]:
    """Where they are all that the cards have to say, they may be for the players."""
    notes = [each for each in columns.mentioning(headings.NOTES) if contents.are_prose(columns.sample(each))]
    printed = (column for column, attribute in attributes.items() if attribute.position != "hidden")
    if notes and "text" not in columns.of and not any(contents.are_prose(columns.sample(each)) for each in printed):
        label = columns.label(notes[0])
        yield f"The cards have no text. If {label} is for the players, give --show {argument(label)}"


def _about_years(columns: Columns, attributes: dict[int, Attribute]) -> Iterator[str]:
    """Where a year is a card's only number, the game is likely to be one of putting them in order."""
    places = {column: attribute.position for column, attribute in attributes.items() if attribute.position != "hidden"}
    years = [column for column in columns.mentioning((*headings.YEARS, *headings.DATES)) if column in places]
    has_other_numbers = any(places[column] not in ("line", "flavour") for column in places.keys() - years)
    if years and not has_other_numbers and places[years[0]] not in ON_THE_BACK:
        label = columns.label(years[0])
        yield f"{label} is on the front. If players are to guess it, give --show {argument(f'{label}=back')}"


def _about_the_count(columns: Columns, rows: list[Row], attributes: dict[int, Attribute]) -> Iterator[str]:
    # A list with a row for each copy needs no count.
    if len({tuple(row.cells) for row in rows}) < 0.9 * len(rows):
        return
    for column in columns.headed(headings.FIELDS["count"])[:1]:
        if contents.are_serial(columns.sample(column)):
            option = columns.option("count", column)
            yield f"{columns.label(column)} only numbers the rows. If it does say how many to print, give {option}"
            return
    if likely := [column for column in attributes if _may_be_the_count(columns, column)]:
        headed_so = columns.headed(headings.MAYBE_COUNT + headings.MAYBE_ID)
        hinted = columns.mentioning(headings.MAYBE_COUNT + headings.COUNTING + headings.SUPPLIES)
        likely.sort(key=lambda column: (column not in headed_so, column not in hinted))
        label, option = columns.label(likely[0]), columns.option("count", likely[0])
        yield f"Does {label} say how many there should be of each card? If so, give {option}"


def _about_a_guessed_count(columns: Columns, column: int) -> Iterator[str]:
    """An Amount may as well be how much damage a card does."""
    if columns.keys.get(column) in headings.MAYBE_COUNT and set(columns.sample(column)) != {"1"}:
        yield f"{columns.label(column)} says how many to print. If it belongs on the cards, give --column count="


def _may_be_the_count(columns: Columns, column: int) -> bool:
    key, cells = columns.keys.get(column), list(map(contents.as_count, columns.sample(column)))
    if key and columns.is_bookkeeping(column):
        return False
    if (columns.is_for_play(column) and key not in headings.MAYBE_ID) or column in columns.of.get("id", ()):
        return False
    # A value is often 0 or empty, and a count seldom.
    nearly_all = 0.8 * min(len(columns.body), SAMPLE)
    return contents.are_quantities(cells) and set(cells) != {"1"} and len(cells) - cells.count("0") >= nearly_all
