"""The black and white cells of a photo tag."""

from cards.loading.tags.patterns import SIDE, pattern_of_tag, rows_of


def cells(tag_id: int) -> list[list[bool]]:
    """8 x 8 with the border, top row first; True is black. A tag is only read with a white cell all round it."""
    rows = [[bit == "1" for bit in row] for row in rows_of(pattern_of_tag(tag_id))]
    border = [True] * SIDE
    return [[True, *row, True] for row in (border, *rows, border)]
