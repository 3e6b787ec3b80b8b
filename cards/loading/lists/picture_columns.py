"""Settles the columns that may or may not hold pictures, by looking for them."""

import re
from collections.abc import Callable, Collection
from pathlib import PureWindowsPath

from cards.errors import BadInput
from cards.loading import values
from cards.loading.art.pictures import PictureFinder
from cards.loading.lists import contents, headings
from cards.loading.lists.colour_columns import take_colour
from cards.loading.lists.columns import Columns
from cards.loading.lists.header import keys_in

_FILE_LIKE = re.compile(r"\S*([_/\\][A-Za-z]|back)\S*")
_ICON_NAME = re.compile(r"[a-z\d_./:-]{2,}|[\w./:-]{3,}")
_MAYBE_ART = (*headings.FIELDS["symbol"], "file", "filename")
_FRAMING = re.compile("back|bg|frame|border|overlay|template|layout|mask")


def settle_pictures(columns: Columns, chosen: Collection[str], pictures: PictureFinder, *, bare: bool) -> list[str]:
    """Takes a field from a column that turns out to hold something else. Gives what the user should be told."""
    of, notes = columns.of, []

    def holds_pictures(column: int) -> bool:
        return any(
            contents.is_file(cell) or contents.is_link(cell) or pictures.has(cell) for cell in columns.different(column)
        )

    def holds_words(field: str) -> bool:
        return field in of and bool(columns.sample(of[field][0])) and not holds_pictures(of[field][0])

    if "face" not in chosen and holds_words("face"):
        column = of.pop("face")[0]
        if "text" not in of and columns.keys[column] not in headings.RANKS:
            of["text"] = [column]
    if bare and "face" not in chosen and "art" not in of and _share_faces(columns):
        of["art"] = of.pop("face")
    if holds_words("back") and not all(map(_FILE_LIKE.fullmatch, columns.different(of["back"][0]))):
        columns.on_the_back += of.pop("back")
    if bare and "art" not in chosen and holds_words("art"):
        column = of["art"][0]
        # In German, that is a card's kind.
        is_the_kind = columns.is_german() or contents.are_groups(columns.sample(column))
        if (
            columns.keys[column] == "art"
            and is_the_kind
            and "kind" not in of
            and not _is_elsewhere(columns, column, pictures)
        ):
            of["kind"] = of.pop("art")
        elif contents.are_scores(columns.sample(column)) and not _is_elsewhere(columns, column, pictures):
            # "Img" may be short for Imaging or Imagination.
            del of["art"]
        elif contents.mostly([" " in cell or not cell.isascii() for cell in columns.sample(column)]):
            of.pop("art")
            notes.append(f"{columns.label(column)} names no picture in {pictures.folder}, so it is taken for notes.")
    if bare:
        for field, read in (("colour", values.colour), ("symbol", _svg_symbol(pictures.strictly()))):
            if field in of and field not in chosen and not columns.is_all_read_by(of[field][0], read):
                dropped = of.pop(field)
                # Among Red and Blue, one may be Wild.
                if (
                    field == "colour"
                    and "kind" not in {*of, *chosen}
                    and contents.are_groups(columns.sample(dropped[0]))
                ):
                    of["kind"] = dropped
        if "colour" not in {*of, *chosen}:
            take_colour(columns)
        # A kind is printed as a word, and a picture's name is better printed as an icon.
        if "kind" in of and "kind" not in chosen and contents.are_files(columns.sample(of["kind"][0])):
            del of["kind"]
        _take_sides(columns, chosen, pictures)
        if not of.keys() & {"art", "face"} and "art" not in chosen:
            _take_art(columns, pictures)
        if not {"art", "face"} & set(chosen) and "face" not in of and _is_all_in_its_picture(columns, pictures):
            of["face"] = of.pop("art")
        # A different word on each card names an icon that is not here. Words that cards share may be needed for play.
        for column in columns.mentioning(headings.FIELDS["symbol"]):
            cells = columns.sample(column)
            if len(cells) > 3 and contents.are_names(cells) and all(map(_ICON_NAME.fullmatch, cells)):
                columns.unwanted.append(column)
    return notes


def _share_faces(columns: Columns) -> bool:
    """Cards with different names cannot have one finished face, so such a picture is their art."""
    if not columns.of.keys() >= {"face", "name"}:
        return False
    faces, names = (set(columns.sample(columns.of[field][0])) for field in ("face", "name"))
    return len(columns.sample(columns.of["face"][0])) > 2 * len(faces) and len(names) > 2 * len(faces)


def _is_all_in_its_picture(columns: Columns, pictures: PictureFinder) -> bool:
    """Whether a card has nothing to show but a picture of a card's shape, and a code for a name."""
    of = columns.of
    if "art" not in of or not of.keys() <= {"art", "name", "count", "id", "back"} or _has_more_to_show(columns):
        return False
    files = columns.sample(of["art"][0])
    names = columns.sample(of["name"][0]) if "name" in of else []
    if not all(len(name.split()) == 1 and ("_" in name or name[-1].isdecimal()) for name in names):
        return False
    return bool(files) and has_a_cards_shape(files[0], pictures)


def _has_more_to_show(columns: Columns) -> bool:
    others = (each for each in columns.spare() if not columns.is_bookkeeping(each))
    return any(cells and not contents.are_for_layout(cells) for cells in map(columns.sample, others))


def has_a_cards_shape(cell: str, pictures: PictureFinder) -> bool:
    from cards.loading.art.finished import is_card_shaped

    file = pictures.likeliest_file(cell)
    return file is not None and is_card_shaped(file)


def icon_writer(columns: Columns, column: int, pictures: PictureFinder) -> Callable[[str], str] | None:
    """What to print for each cell, if each names a small picture that belongs on the card, such as an element's.

    Where cards share a few pictures that are not here, a picture's name says as much as it would.
    """
    cells = columns.different(column)
    if column not in columns.keys or _FRAMING.search(columns.keys[column]):
        return None
    if not cells or not all(map(contents.is_file, cells)):
        return None
    if all(map(pictures.has, cells)):
        return lambda cell: "{" + cell.strip('"') + "}"
    are_shared = len(cells) > 1 and 2 * len(cells) <= len(columns.sample(column))
    if are_shared or "ico" in columns.keys[column]:
        return lambda cell: PureWindowsPath(cell.strip('"')).stem.replace("_", " ")
    return None


def _svg_symbol(pictures: PictureFinder) -> Callable[[str], object]:
    """Unless the designer says that a bitmap is a symbol, it keeps its colours."""

    def read(cell: str) -> None:
        if (found := pictures.symbol(cell))[0] != ":" and not found.lower().endswith(".svg"):
            raise BadInput

    return read


def _is_elsewhere(columns: Columns, column: int, pictures: PictureFinder) -> bool:
    return any(map(pictures.has_or_knows_of, columns.different(column)))


def _is_picture(cell: str, pictures: PictureFinder) -> bool:
    return pictures.has_or_knows_of(cell) if contents.is_file(cell) else pictures.has(cell)


def _take_sides(columns: Columns, chosen: Collection[str], pictures: PictureFinder) -> None:
    """Pictures under such headings as "Image back". A front is finished too, where it is the whole card."""

    def pictured(field: str) -> list[int]:
        found = columns.mentioning(headings.FIELDS[field]) if field not in columns.of and field not in chosen else []
        return [
            each for each in found if contents.mostly([_is_picture(cell, pictures) for cell in columns.different(each)])
        ][:1]

    if not (backs := pictured("back")):
        return
    columns.of["back"] = backs
    if not any(columns.sample(each) for field in ("name", "text") for each in columns.of.get(field, ())) and (
        faces := pictured("face")
    ):
        first = columns.sample(faces[0])[0]
        is_art = "art" not in columns.of and _has_more_to_show(columns) and pictures.has(first)
        columns.of["art" if is_art and not has_a_cards_shape(first, pictures) else "face"] = faces


def _names_icons(columns: Columns, column: int) -> bool:
    """As "Cost icon" and "Test 1" do, where cards share a few pictures."""
    said = keys_in(columns.headings[column])
    if len(said) < 2 or not (said[-1].isdecimal() or said[-1] in headings.FIELDS["symbol"]):
        return False
    if said[-1] == "1" and said[0] in headings.FIELDS["art"]:
        return False
    is_a_further_one = said[-1].isdecimal() and said[-1] != "1"
    return is_a_further_one or 2 * len(columns.different(column)) <= len(columns.sample(column))


def _is_a_scene(columns: Columns, column: int) -> bool:
    cells = columns.sample(column)
    is_varied = len(set(cells)) > min(contents.MOST_GROUPS, max(len(cells) // 2, 3))
    return is_varied and column in columns.mentioning(("background", "bg"))


def _take_art(columns: Columns, pictures: PictureFinder) -> None:
    """Of the columns that name pictures, the one with the most different ones is the art."""
    found = {}
    for column in columns.spare():
        cells = columns.different(column)
        named_so = "art" in columns.keys[column] or columns.keys[column] in _MAYBE_ART
        # Cards share a few frames, and a background that differs from card to card is their art.
        is_a_frame = _FRAMING.search(columns.keys[column]) and not _is_a_scene(columns, column)
        is_no_art = is_a_frame or _names_icons(columns, column)
        if cells and (named_so or contents.is_file(cells[0])) and not is_no_art:
            # A picture or two may be yet to come, and pictures may lie beside the list's folder.
            are_there = [pictures.has_or_knows_of(cell) for cell in cells]
            found[column] = len(cells) if sum(are_there) >= 0.8 * len(cells) else 0
    if any(found.values()):
        columns.of["art"] = [max(found, key=found.__getitem__)]
