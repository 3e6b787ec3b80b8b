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
    worded = in_words if len(in_words) == 1 and _is_on_show(columns, in_words[0]) else []
    for column in (*coded, *worded):
        is_a_choice = len(columns.different(column)) > 1 and column not in of_letters
        if is_a_choice and columns.is_all_read_by(column, values.colour):
            columns.of["colour"] = [column]
            columns.also_printed += [column] if column in worded else []
            return


def _names_colours(columns: Columns, column: int) -> bool:
    cells = columns.sample(column)[:_FIRST_FEW]
    return columns.is_mostly_filled(column) and contents.mostly([bool(colour_named(cell)) for cell in cells])


def _is_on_show(columns: Columns, column: int) -> bool:
    """A tint would give an answer away, and a Status of green is the designer's."""
    is_secret = column in columns.mentioning((*headings.ON_THE_BACK, *headings.CORRECT, *headings.FIELDS["back"]))
    return column in columns.spare() and not is_secret and not columns.is_bookkeeping(column)
