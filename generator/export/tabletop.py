"""Tabletop Simulator: sheets of cards, and a saved object that cuts them into decks."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from cards.language.names import slug
from cards.model.game import Game
from cards.model.lengths import INCH
from generator.export.raster import DPI, Plate
from generator.export.singles import back_files
from generator.faces.face import Face
from generator.kit.pieces import Piece

_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096
# The game's own dialog offers no grid smaller than this.
_LEAST = 2
# At scale 1 a card is as tall as a poker card, and covers about three table units.
_TALL, _UNITS = 3.5 * INCH, 3.06

Json = dict[str, Any]


class Table(NamedTuple):
    saved_object: Json
    plates: dict[str, Plate]


def table_of(game: Game, piles: Mapping[str, Sequence[Piece]], folder: Path, base_url: str = "") -> Table:
    def address(name: str) -> str:
        return f"{base_url.rstrip('/')}/{quote(name)}" if base_url else str(folder / name)

    backs, plates = back_files(piles), dict[str, Plate]()
    decks: list[Json] = []
    key, left = 0, 0.0
    for title, deck in _decks(game, piles):
        sides = list(dict.fromkeys((piece.front, piece.back) for piece in deck))
        places: dict[tuple[Face, Face], Json] = {}
        for start in range(0, len(sides), _COLUMNS * _ROWS):
            key += 1
            batch = sides[start : start + _COLUMNS * _ROWS]
            fronts = f"sheet-{key}-{slug(title)}.png"
            plate = plates[fronts] = _sheet([front for front, _ in batch])
            unique = len({back for _, back in batch}) > 1
            back = f"back-{fronts}" if unique else backs[batch[0][1]]
            plates[back] = (
                plate._replace(faces=tuple(b for _, b in batch)) if unique else _sheet([batch[0][1]], least=1)
            )
            sheet = {"FaceURL": address(fronts), "BackURL": address(back), "NumWidth": plate.columns}
            # With BackIsHidden the last slot is a card like any other, which a deck of exactly 70 needs.
            sheet_state = {**sheet, "NumHeight": plate.rows, "BackIsHidden": True, "UniqueBack": unique, "Type": 0}
            for slot, both in enumerate(batch):
                places[both] = {"CardID": key * 100 + slot, "CustomDeck": {str(key): sheet_state}}
        face = deck[0].front
        width = face.width / _TALL * _UNITS
        transform = _transform(left + width / 2, face.height / _TALL)
        left += width + 1
        cards = [_card(piece, transform) | places[piece.front, piece.back] for piece in deck]
        decks.append(_deck(title, cards, transform) if len(cards) > 1 else cards[0])
    for number, state in enumerate([*decks, *(card for deck in decks for card in deck.get("ContainedObjects", ()))], 1):
        state["GUID"] = f"{0xA00000 + number:06x}"
    empty = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "LuaScript", "LuaScriptState", "XmlUI"), "")
    return Table({"SaveName": game.title, **empty, "ObjectStates": decks}, plates)


def _decks(game: Game, piles: Mapping[str, Sequence[Piece]]) -> Iterator[tuple[str, list[Piece]]]:
    """The piles as they lie on a table: cards that are not shuffled in lie apart."""
    for stem, pile in piles.items():
        decks: dict[str, list[Piece]] = {}
        for piece in pile:
            if game.rules.role and piece.kind == game.rules.role:
                title = game.kinds[piece.kind].plural
            else:
                title = stem.capitalize() if piece.name in game.supply or piece.name in game.goals else "Aids"
            decks.setdefault(title, []).append(piece)
        yield from decks.items()


def _sheet(faces: Sequence[Face], least: int = _LEAST) -> Plate:
    """The grid that gives each card the most pixels, and then wastes the fewest slots."""
    width, height = faces[0].width, faces[0].height
    grids = [(columns, max(least, ceil(len(faces) / columns))) for columns in range(least, _COLUMNS + 1)]
    plates = [
        Plate(
            tuple(faces), min(DPI, _PIXELS // columns / width * INCH, _PIXELS // rows / height * INCH), 0, columns, rows
        )
        for columns, rows in grids
        if rows <= _ROWS
    ]
    return max(plates, key=lambda plate: (plate.dpi, -plate.columns * plate.rows))


def _transform(x: float, scale: float) -> Json:
    """Face down, and upright for whoever sits at the near edge."""
    place = {"posX": round(x, 3), "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0}
    return place | {"scaleX": round(scale, 4), "scaleY": 1.0, "scaleZ": round(scale, 4)}


def _state(name: str, nickname: str, description: str, transform: Json) -> Json:
    return {
        "Name": name,
        "Transform": transform,
        "Nickname": nickname,
        "Description": description,
        "ColorDiffuse": dict.fromkeys("rgb", 0.7132),
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip", "HideWhenFaceDown"), True),
        "Locked": False,
        "Hands": name == "Card",
        "SidewaysCard": False,
    }


def _card(piece: Piece, transform: Json) -> Json:
    return _state("Card", piece.name, piece.kind, transform)


def _deck(title: str, cards: list[Json], transform: Json) -> Json:
    return _state("Deck", title, "", transform) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
