"""Which columns stay off the cards unless the designer asks for them.

A spare value on a card does less harm than a missing one, so a column needs a reason to stay off.
"""

import re
from collections.abc import Sequence

from cards.language.names import normalised, words
from cards.loading.lists import contents, headings
from cards.loading.lists.columns import SAMPLE, Columns
from cards.loading.lists.header import keys_in, spaced
from cards.loading.spreadsheets.grid import cell_at

# Fewer different words than this may be the same in two columns by chance.
_FEWEST_REPEATED = 4
_FEWEST_REFERRED_TO = 3
# A code such as B12, or a number as in "card 12" and "#12".
_REFERENCE = r"(?i)\b(?:card|carte|karte|carta|kaart|kart[aęy]) #?0*(\d+)\b|#0*(\d+)\b|\b([a-z]+[-_]?\d[\w-]*)"


def stays_off(columns: Columns, column: int, cells: Sequence[str]) -> bool:
    """`cells` are its different values, as they would be printed."""
    if contents.are_for_layout(cells[:100]):
        return True
    if not columns.header:
        return len(cells) > 3 and contents.are_serial(columns.sample(column))
    if column in columns.of.get("colour", ()) and column not in columns.of.get("kind", ()):
        return column not in columns.also_printed and not _are_spoken_of(columns, cells)
    if column in columns.of.get("id", ()):
        return not _are_referred_to(columns, cells)
    if column in columns.unheaded():
        return not _lacks_only_its_heading(columns, column)
    if column not in columns.spare() or _is_withheld(columns, column):
        return True
    return _is_for_a_script(columns, column, cells) or _respells_the_names(columns, column) or _repeats(columns, column)


def _lacks_only_its_heading(columns: Columns, column: int) -> bool:
    """Words on nearly every row belong to the cards. Remarks beside a list are few."""
    cells = columns.sample(column)
    is_full = columns.is_mostly_filled(column) and len(set(cells)) > 1
    return is_full and not _is_hidden(columns, column) and contents.are_short_words(cells) and contents.are_words(cells)


def _are_spoken_of(columns: Columns, colours: Sequence[str]) -> bool:
    """Where the cards speak of colours, a tint alone is too easily mistaken."""
    said = set(words(" ".join(cell for each in _for_players(columns) for cell in columns.sample(each) if " " in cell)))
    return len(said.intersection(map(str.casefold, colours))) > 1


def _are_referred_to(columns: Columns, ids: Sequence[str]) -> bool:
    """Where cards say "Draw card 12", or 12 under "Next card", players must be able to find a card by its id."""
    said = "\n".join(
        f"{spaced(columns.label(each))} {cell}" for each in _for_players(columns) for cell in columns.sample(each)
    )
    mentioned = {"".join(found).casefold() for found in re.findall(_REFERENCE, said)}
    return len(mentioned.intersection(each.casefold().lstrip("#0") for each in ids)) >= _FEWEST_REFERRED_TO


def _for_players(columns: Columns) -> list[int]:
    others = (each for each in columns.spare() if not _is_withheld(columns, each))
    return [
        each
        for each in (*columns.of.get("text", ()), *others)
        if not contents.are_for_layout(columns.sample(each)[:20])
    ]


def _is_withheld(columns: Columns, column: int) -> bool:
    return _is_hidden(columns, column) or columns.is_bookkeeping(column) or columns.keys[column] == "#"


def _is_hidden(columns: Columns, column: int) -> bool:
    return column in columns.unwanted or column in columns.grid.hidden_columns


def _is_for_a_script(columns: Columns, column: int, cells: Sequence[str]) -> bool:
    """The same on every card, and only the heading again or a word that a script goes by."""
    is_on_all = 1 < len(columns.sample(column)) == min(len(columns.body), SAMPLE)
    return (
        is_on_all and len(cells) == 1 and (contents.is_for_a_script(cells[0]) or cells[0] == columns.headings[column])
    )


def _respells_the_names(columns: Columns, column: int) -> bool:
    names = columns.sample(columns.of["name"][0])[:20] if "name" in columns.of else []
    return len(names) > 1 and list(map(normalised, names)) == list(map(normalised, columns.sample(column)[:20]))


def _repeats(columns: Columns, column: int) -> bool:
    """Whether its words are on the cards already, as a layout that shows them twice needs a column for each place."""
    cells = columns.sample(column)
    if len(set(cells)) < _FEWEST_REPEATED or not contents.are_words(cells) or _is_one_of_a_series(columns, column):
        return False
    earlier = [each for field in ("kind", "text") for each in columns.of.get(field, ())]
    earlier += [each for each in columns.spare() if each < column and columns.keys[each] not in headings.ON_THE_BACK]
    return any(
        columns.sample(other) == cells
        and not (other in columns.keys and _is_withheld(columns, other))
        and all(cell_at(row, other) == cell_at(row, column) for row in columns.body.values())
        for other in earlier
    )


def _is_one_of_a_series(columns: Columns, column: int) -> bool:
    """As Reward 2 and Choice A are. Each is needed, though it is like another."""
    said = keys_in(columns.headings[column])
    return bool(said) and (len(said[-1]) == 1 or said[-1].isdecimal())
