"""What the summary asks about pictures that a list does not use, or may mean another way."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from cards.loading.art.pictures import PictureFinder
from cards.loading.lists import contents, headings
from cards.loading.lists.columns import Columns
from cards.loading.lists.picture_columns import has_a_cards_shape
from cards.loading.mistakes import as_typed, some
from cards.loading.reading import Reading
from cards.model.cards import MISSING, ON_THE_BACK, Attribute, Card

# Fewer different ones are more likely frames than art.
_FEWEST_PICTURES = 5
# A column is given up if none of its first few cells names a picture.
_FIRST_FEW = 6


def about_pictures(
    columns: Columns, cards: list[Card], attributes: dict[int, Attribute], pictures: PictureFinder
) -> Iterator[str]:
    if "face" in columns.of:
        if all(card.face for card in cards) and (others := _lost_under_faces(columns, attributes)):
            options = Reading(columns=("face=", columns.choice("art", columns.of["face"][0])))
            yield f"The faces print as they are, without {some(others)}. If they are only art, give {as_typed(options)}"
    elif "art" not in columns.of:
        hidden = [column for column, each in attributes.items() if each.position == "hidden" and not each.field]
        yield from _about_unused(columns, hidden, pictures, is_alone=not cards[0].deck)
    elif cards[0].art and not cards[0].art.startswith(MISSING) and has_a_cards_shape(cards[0].art, pictures):
        option = columns.option("face", columns.of["art"][0])
        yield f"{cards[0].art} has the shape of a card. If the pictures are finished cards, give {option}"


def _lost_under_faces(columns: Columns, attributes: dict[int, Attribute]) -> list[str]:
    on_the_front = [column for column, each in attributes.items() if each.position not in ("hidden", *ON_THE_BACK)]
    return [columns.label(column) for column in (*columns.of.get("text", ()), *on_the_front) if columns.sample(column)]


def _about_unused(columns: Columns, hidden: list[int], pictures: PictureFinder, *, is_alone: bool) -> Iterator[str]:
    """Pictures are often called after their cards' names or ids, and no column says so."""
    names = columns.of.get("name", [])
    likely = [*(each for each in hidden if len(columns.different(each)) >= _FEWEST_PICTURES), *names]
    found = {column: _pictures_named(columns.different(column), pictures) for column in likely}
    if any(found.values()):
        column = max(found, key=lambda each: len(found[each]))
        options = _options_for(columns, column, found[column], pictures)
        # The options hold for the other decks too, which may have no pictures.
        options = options._replace(draft=options.draft or not is_alone)
        which = "the cards' names" if column in names else f"the names in {columns.label(column)}"
        yield f"There are pictures with {which}. To print them, give {as_typed(options)}"


def _pictures_named(cells: list[str], pictures: PictureFinder) -> dict[str, list[Path]]:
    """The folders that hold each, if a good part of them are there. Numbers would fit any numbered files."""
    if contents.are_numbers(cells) or not any(map(pictures.folders_with, cells[:_FIRST_FEW])):
        return {}
    found = {cell: folders for cell in cells if (folders := pictures.folders_with(cell))}
    return found if len(found) > 0.3 * len(cells) else {}


def _options_for(columns: Columns, column: int, found: dict[str, list[Path]], pictures: PictureFinder) -> Reading:
    art = _folder_to_name(list(found.values()), pictures)
    with_art = PictureFinder(pictures.folder, art) if art else pictures
    are_all_sure = all(with_art.has(cell) and len(with_art.folders_with(cell)) == 1 for cell in columns.sample(column))
    # A card whose face is missing would have nothing on it. No picture elsewhere is opened until the user names it.
    may_be_faces = are_all_sure and all(folder.is_relative_to(pictures.folder) for folder in art)
    are_faces = may_be_faces and all(has_a_cards_shape(cell, with_art) for cell in list(found)[:_FIRST_FEW])
    chosen = [columns.choice("face" if are_faces else "art", column)]
    if column in columns.of.get("name", ()) and columns.keys.get(column) not in headings.FIELDS["name"]:
        chosen.append(columns.choice("name", column))
    return Reading(columns=tuple(chosen), art=art, draft=not are_all_sure)


def _folder_to_name(found: list[list[Path]], pictures: PictureFinder) -> tuple[Path, ...]:
    """The one that holds most of them, if they lie elsewhere or in several places."""
    if all(len(folders) == 1 and folders[0].is_relative_to(pictures.folder) for folders in found):
        return ()
    return (Counter(folder for folders in found for folder in folders).most_common(1)[0][0],)
