"""Finds the column that gives the cards their colours, where none is headed Colour."""

from cards.loading import values
from cards.loading.colour_names import colour_named
from cards.loading.lists import contents, headings
from cards.loading.lists.columns import Columns

_FIRST_FEW = 20


def take_colour(columns: Columns) -> None:
    """Codes under "Frame colour" may be all that tells the suits apart, and the red team's cards must not be blue."""
    of_letters = columns.mentioning(("text", "font", "title"))
    headed_so = columns.mentioning((*headings.FIELDS["colour"], "fill"))
    coded = [each for each in headed_so if contents.are_for_layout(columns.different(each))]
    in_words = [each for each in (*columns.of.get("kind", ()), *columns.spare()) if _names_colours(columns, each)]
    # Of several, such as a tile's left and right, none is the card's own.
    worded = in_words if len(in_words) == 1 and in_words != columns.of.get("kind") else []
    for column in (*coded, *worded):
        is_a_choice = len(columns.different(column)) > 1 and column not in of_letters
        if is_a_choice and columns.is_all_read_by(column, values.colour):
            columns.of["colour"] = [column]
            columns.also_printed += [column] if column in worded else []
            return


def _names_colours(columns: Columns, column: int) -> bool:
    return columns.is_mostly_filled(column) and contents.mostly(
        [bool(colour_named(cell)) for cell in columns.sample(column)[:_FIRST_FEW]]
    )
