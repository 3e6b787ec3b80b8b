"""Tabletop Simulator: sheets of cards, and a saved object that cuts them into decks."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.etree.ElementTree import Element

from cards.language.names import slug
from cards.model.lengths import INCH
from generator.export.raster import DPI, Plate
from generator.export.singles import back_files
from generator.faces.face import Face
from generator.faces.press import Press
from generator.kit.contents import Pile
from generator.kit.pieces import Piece

_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096
# The game's own dialog offers no grid smaller than this.
_LEAST = 2
# At scale 1 a card is as tall as a poker card, and covers about three table units.
_TALL, _UNITS = 3.5 * INCH, 3.06

# The game's numbers for a card's shape.
_TYPES = {"rectangle": 0, "hex": 3, "round": 4}

Json = dict[str, Any]
_Sides = tuple[Face, Face | None]


class SavedObject(NamedTuple):
    state: Json
    plates: dict[str, Plate]


def saved_object(press: Press, pieces: Sequence[Piece], folder: Path, base_url: str = "") -> SavedObject:
    """The piles lie side by side, as they do on a table."""
    piles: dict[Pile, list[Piece]] = {}
    for piece in pieces:
        piles.setdefault(piece.copy.pile, []).append(piece)
    sheets = _Sheets(press, pieces, folder, base_url)
    decks: list[Json] = []
    left = 0.0
    for pile, in_pile in piles.items():
        width = pile.size[0] / _TALL * _UNITS
        # A token that is blank underneath lies face up.
        transform = _transform(left + width / 2, pile.size[1] / _TALL, face_down=in_pile[0].back is not None)
        left += width + 1
        places = sheets.add(pile, in_pile)
        cards = [_card(piece, transform) | places[piece.front, piece.back] for piece in in_pile]
        decks.append(_deck(pile.name, cards, transform) if len(cards) > 1 else cards[0])
    for number, state in enumerate([*decks, *(card for deck in decks for card in deck.get("ContainedObjects", ()))], 1):
        state["GUID"] = f"{0xA00000 + number:06x}"
    empty = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "LuaScript", "LuaScriptState", "XmlUI"), "")
    return SavedObject({"SaveName": press.game.title, **empty, "ObjectStates": decks}, sheets.plates)


class _Sheets:
    """The images that the cards are cut from."""

    def __init__(self, press: Press, pieces: Sequence[Piece], folder: Path, base_url: str) -> None:
        self._press, self._folder, self._base_url = press, folder, base_url
        self._backs = back_files(pieces)
        self._count = 0
        self.plates: dict[str, Plate] = {}

    def add(self, pile: Pile, pieces: Sequence[Piece]) -> dict[_Sides, Json]:
        """Gives the keys that tell a card where its two sides are. Copies share a slot."""
        sides = list(dict.fromkeys((piece.front, piece.back) for piece in pieces))
        places: dict[_Sides, Json] = {}
        for start in range(0, len(sides), _COLUMNS * _ROWS):
            self._count += 1
            batch = sides[start : start + _COLUMNS * _ROWS]
            sheet = {str(self._count): self._add_sheet(f"sheet-{self._count}-{slug(pile.name)}.png", pile, batch)}
            for slot, both in enumerate(batch):
                places[both] = {"CardID": self._count * 100 + slot, "CustomDeck": sheet}
        return places

    def _add_sheet(self, name: str, pile: Pile, sides: Sequence[_Sides]) -> Json:
        plate = self.plates[name] = _sheet([front for front, _ in sides])
        backs = [back or self._blank(pile) for _, back in sides]
        unique = len(set(backs)) > 1
        back_name = f"back-{name}" if unique else self._backs.get(backs[0], f"back-{name}")
        self.plates[back_name] = plate._replace(faces=tuple(backs)) if unique else _sheet(backs[:1], least=1)
        return {
            "FaceURL": self._address(name),
            "BackURL": self._address(back_name),
            "NumWidth": plate.columns,
            "NumHeight": plate.rows,
            # With this the last slot is a card like any other, which a deck of exactly 70 needs.
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": _TYPES[pile.shape],
        }

    def _blank(self, pile: Pile) -> Face:
        return self._press.draw("A blank back", Element("face", width=str(pile.size[0]), height=str(pile.size[1])))

    def _address(self, name: str) -> str:
        return f"{self._base_url.rstrip('/')}/{quote(name)}" if self._base_url else str(self._folder / name)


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


def _transform(x: float, scale: float, *, face_down: bool) -> Json:
    """Upright for whoever sits at the near edge."""
    place = {
        "posX": round(x, 3),
        "posY": 1.0,
        "posZ": 0.0,
        "rotX": 0.0,
        "rotY": 180.0,
        "rotZ": 180.0 if face_down else 0.0,
    }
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
