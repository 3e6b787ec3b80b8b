"""Which files each target needs, and what to tell the user about them."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import msgspec

from cards.model.cards import Size
from cards.model.lengths import INCH, in_mm
from generator.export.order import SHOP_BLEED
from generator.export.raster import DPI, Plate
from generator.export.singles import Single, singles
from generator.export.tabletop import saved_object
from generator.faces.face import Face
from generator.faces.press import Press
from generator.kit.pieces import Piece

# The Game Crafter's cards, in inches: poker, jumbo, bridge, tarot, mini and square.
_SHOP_CARDS = [(2.5, 3.5), (3.5, 5.5), (2.25, 3.5), (2.75, 4.75), (1.75, 2.5), (3.5, 3.5)]
# A card this near to one of those, such as one of 63 x 88 mm, is stretched to fit.
_NEAR = 0.02
_MOST_ROWS = 12


class Export(NamedTuple):
    images: dict[str, Plate]
    texts: dict[str, bytes]
    # Each physical card, for --json.
    cards: list[dict[str, object]]
    headers: list[str]
    rows: list[list[str]]
    notes: list[str]
    advice: list[str]


def as_images(pieces: Sequence[Piece], bleed: float) -> Export:
    def plate(face: Face, is_back: bool) -> Plate:
        return Plate((face,), DPI, bleed, cut_out=face.shape != "rectangle" and not bleed)

    size = f"with {in_mm(bleed)} of bleed at each edge" if bleed else "at trim size"
    return _one_each(pieces, plate)._replace(advice=[f"The images are {DPI} dpi, {size}."])


def for_gamecrafter(pieces: Sequence[Piece]) -> Export:
    def plate(face: Face, is_back: bool) -> Plate:
        # The back turns the other way, so that its top lies behind the front's.
        lying = face.shape == "rectangle" and face.width > face.height
        quarter_turn = -90 if is_back else 90
        upright = Plate((face,), DPI, SHOP_BLEED, turn=quarter_turn if lying else 0)
        return upright._replace(stretch_to=_shop_card(upright.turned) if face.shape == "rectangle" else None)

    export = _one_each(pieces, plate)
    others = sorted({plate.pixels for plate in export.images.values() if not plate.stretch_to})
    notes = [
        f"{width} x {height} pixels is not one of the shop's usual cards. Check that it has a template of that size."
        for width, height in others
    ]
    advice = ["Make one deck for each size, upload its fronts, and give each card the back shown above."]
    return export._replace(notes=notes, advice=advice)


def _shop_card(size: Size) -> Size | None:
    for width, height in _SHOP_CARDS:
        if abs(size[0] / (width * INCH) - 1) <= _NEAR and abs(size[1] / (height * INCH) - 1) <= _NEAR:
            return width * INCH, height * INCH
    return None


def _one_each(pieces: Sequence[Piece], plate: Callable[[Face, bool], Plate]) -> Export:
    cards = singles(pieces)
    images = {card.front: plate(card.piece.front, False) for card in cards}
    images |= {card.back: plate(card.piece.back, True) for card in cards if card.back and card.piece.back}
    runs = [list(run) for _, run in groupby(cards, key=lambda card: (card.piece.copy.pile.stem, card.back))]
    if len(runs) > _MOST_ROWS:
        runs = [list(run) for _, run in groupby(cards, key=lambda card: card.piece.copy.pile.stem)]
    rows = [_row(run, images[run[0].front]) for run in runs]
    listed = [
        dict[str, object](name=piece.copy.key, pile=piece.copy.pile.stem, front=front, back=back)
        for piece, front, back in cards
    ]
    return Export(images, {}, listed, ["Fronts", "Pixels", "Back"], rows, [], [])


def _row(run: Sequence[Single], plate: Plate) -> list[str]:
    first, last = (card.front.partition("-")[0] for card in (run[0], run[-1]))
    fronts = run[0].front if len(run) == 1 else f"{first} to {last}"
    back = "several: --json lists them" if len({card.back for card in run}) > 1 else run[0].back or "none"
    return [fronts, "{} x {}".format(*plate.pixels), back]


def for_tabletop(press: Press, pieces: Sequence[Piece], folder: Path, base_url: str) -> Export:
    state, plates = saved_object(press, pieces, folder, base_url)
    decks = [(deck["Nickname"], deck.get("ContainedObjects", [deck])) for deck in state["ObjectStates"]]
    keys = {piece.name: piece.copy.key for piece in pieces}
    listed = [
        dict[str, object](name=keys[card["Nickname"]], pile=title, id=card["CardID"])
        for title, cards in decks
        for card in cards
    ]
    name = f"{press.game.id}.json"
    advice = [
        f"Copy {name} into Tabletop Simulator's Saves/Saved Objects folder, then open Objects > Saved Objects.",
        f"Upload the images, under the same names, to {base_url}"
        if base_url
        else "Only you will see the images. To play online, host them and export again with --base-url.",
    ]
    rows = [[title, f"{len(cards):,}"] for title, cards in decks]
    text = msgspec.json.format(msgspec.json.encode(state)) + b"\n"
    return Export(plates, {name: text}, listed, ["Pile", "Cards"], rows, [], advice)
