"""What game.toml must say for a copy of a bare card list to be read as the list itself is."""

import json
from contextlib import suppress
from pathlib import Path

from cards.errors import BadInput
from cards.language.names import normalised
from cards.loading.art.pictures import PictureFinder
from cards.loading.decks import read_decks
from cards.loading.lists.card_list import DeckList
from cards.loading.lists.columns import Columns
from cards.loading.lists.fields import find_columns
from cards.loading.lists.headings import FIELDS
from cards.loading.lists.picture_columns import settle_pictures
from cards.loading.lists.sources import deck_sources
from cards.loading.mistakes import Findings
from cards.loading.reading import Reading
from cards.loading.settings.sections import Section
from cards.model.cards import POKER
from cards.model.lengths import in_mm


def tables_for(path: Path, reading: Reading) -> dict[str, dict[str, object]]:
    """Each table's heading, and its keys and values. Headings and keys are ready to write; values are JSON's."""
    findings = Findings()
    pictures = PictureFinder(path.parent, [folder.resolve() for folder in reading.art], draft=reading.draft)
    read = read_decks(deck_sources(path, Section(), reading, findings), Section(), reading, pictures, findings)
    tables: dict[str, dict[str, object]] = {"cards": {"encoding": reading.encoding}}
    for key, listed in read.lists.items():
        grid = listed.columns.grid
        table: dict[str, object] = {"sheet": grid.sheet if grid.place != path.name else "", "table": grid.table}
        table["headings"] = list(reading.headings)
        table |= _columns(listed, reading, pictures)
        # The folder's [look] would overrule a style or a size that the list itself suggests.
        own_size = in_mm(*read.decks[key].size) if read.decks[key].size != POKER else ""
        look = {"size": reading.size or own_size, "shape": reading.shape, "style": reading.style or listed.style}
        if key or any(look.values()):
            tables[f"decks.{json.dumps(key or 'Cards', ensure_ascii=False)}"] = table | look
        else:
            tables["cards"] |= table
    said = {name: {key: value for key, value in table.items() if value or "." in key} for name, table in tables.items()}
    return {name: table for name, table in said.items() if table}


def _columns(listed: DeckList, reading: Reading, pictures: PictureFinder) -> dict[str, object]:
    """A folder's list goes by its headings alone, so whatever was chosen or inferred is written down."""
    columns = listed.columns
    by_heading = _in_a_folder(columns, pictures)
    table: dict[str, object] = {}
    for field in {**columns.of, **by_heading}:
        if (sources := columns.of.get(field, [])) != by_heading.get(field):
            names = [columns.headings[each] if _is_unique(listed, each) else str(each + 1) for each in sources]
            table[f"columns.{field}"] = names if len(names) > 1 else "".join(names)
    labels = {normalised(columns.label(column)) for column in columns.keys} | {"*"}
    icons = [each for each in columns.mentioning(FIELDS["symbol"]) if each in columns.unwanted]
    hidden = (*map(columns.label, icons), *reading.hide)
    shown = [label for label in map(columns.label, columns.also_printed) if label not in hidden]
    for key, asked in (("hide", hidden), ("show", (*shown, *reading.show))):
        table[key] = [each for each in asked if normalised(each.rpartition("=")[0] or each) in labels]
    return table


def _in_a_folder(columns: Columns, pictures: PictureFinder) -> dict[str, list[int]]:
    """The columns that would give each field, if game.toml said nothing."""
    with suppress(BadInput):
        if (found := find_columns(columns.grid, {}, "en", bare=False)) and found.header == columns.header:
            settle_pictures(found, (), pictures, bare=False)
            return found.of
    return {}


def _is_unique(listed: DeckList, column: int) -> bool:
    columns = listed.columns
    return (
        column in columns.keys
        and list(map(normalised, columns.headings)).count(normalised(columns.headings[column])) == 1
    )
