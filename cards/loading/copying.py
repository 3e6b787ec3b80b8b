"""What game.toml must say for a copy of a bare card list to be read as the list itself is."""

from pathlib import Path

from cards.loading.games import card_source
from cards.loading.lists.card_list import read_cards
from cards.loading.mistakes import Findings
from cards.loading.pictures import PictureFinder
from cards.loading.reading import Reading
from cards.loading.settings import Section


def tables_for(path: Path, reading: Reading) -> dict[str, dict[str, object]]:
    """Each table's heading, and its keys and values. Headings and keys are ready to write; values are JSON's."""
    source = card_source(path, Section(), reading)
    set_aside = read_cards(source, (), PictureFinder(path.parent), Findings()).set_aside
    cards: dict[str, object] = {"sheet": reading.sheet, "encoding": reading.encoding}
    cards = {name: value for name, value in cards.items() if value}
    for field in [*source.choices, *set_aside]:
        headings = source.choices.get(field, [])
        cards[f"columns.{field}"] = headings if len(headings) > 1 else "".join(headings)
    return {"cards": cards} if cards else {}
