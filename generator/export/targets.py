"""Which files each target needs, and what to tell the user about them."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import msgspec

from cards.model.game import Game
from cards.model.lengths import INCH, in_mm
from generator.export.raster import DPI, Plate
from generator.export.singles import singles
from generator.export.tabletop import table_of
from generator.kit.pieces import Piece

SHOP_BLEED = INCH / 8
_SHOP_SIZES = {(825, 1125), (1125, 1725)}
_MOST_ROWS = 12

Piles = Mapping[str, Sequence[Piece]]


class Export(NamedTuple):
    images: dict[str, Plate]
    texts: dict[str, bytes]
    # Each physical card, for --json.
    cards: list[dict[str, object]]
    headers: list[str]
    rows: list[list[str]]
    notes: list[str]
    advice: list[str]


def as_images(piles: Piles, bleed: float) -> Export:
    cards = singles(piles)
    images = {card.front: Plate((card.piece.front,), DPI, bleed) for card in cards}
    images |= {card.back: Plate((card.piece.back,), DPI, bleed) for card in cards}
    runs = [list(run) for _, run in groupby(cards, key=lambda card: (card.pile, card.back))]
    if len(runs) > _MOST_ROWS:
        runs = [list(run) for _, run in groupby(cards, key=lambda card: card.pile)]
    rows = [
        [
            run[0].front if len(run) == 1 else f"{run[0].front.partition('-')[0]} to {run[-1].front.partition('-')[0]}",
            "{} x {}".format(*images[run[0].front].pixels),
            run[0].back if len({card.back for card in run}) == 1 else "several: --json lists them",
        ]
        for run in runs
    ]
    listed = [dict[str, object](name=c.piece.name, pile=c.pile, front=c.front, back=c.back) for c in cards]
    size = f"with {in_mm(bleed)} of bleed at each edge" if bleed else "at trim size"
    return Export(images, {}, listed, ["Fronts", "Pixels", "Back"], rows, [], [f"The images are {DPI} dpi, {size}."])


def for_gamecrafter(piles: Piles) -> Export:
    export = as_images(piles, SHOP_BLEED)
    notes = [
        f"{width} x {height} pixels is neither poker nor jumbo. Check that the shop has a template of that size."
        for width, height in sorted({plate.pixels for plate in export.images.values()} - _SHOP_SIZES)
    ]
    advice = ["Make one deck for each size, upload its fronts, and give each card the back shown above."]
    return export._replace(notes=notes, advice=advice)


def for_tabletop(game: Game, piles: Piles, folder: Path, base_url: str) -> Export:
    saved_object, plates = table_of(game, piles, folder, base_url)
    decks = {state["Nickname"]: state.get("ContainedObjects", [state]) for state in saved_object["ObjectStates"]}
    listed = [
        dict[str, object](name=card["Nickname"], pile=title, id=card["CardID"])
        for title, cards in decks.items()
        for card in cards
    ]
    name = f"{game.id}.json"
    advice = [
        f"Copy {name} into Tabletop Simulator's Saves/Saved Objects folder, then open Objects > Saved Objects.",
        f"Upload the images, under the same names, to {base_url}"
        if base_url
        else "Only you will see the images. To play online, host them and export again with --base-url.",
    ]
    rows = [[title, f"{len(cards):,}"] for title, cards in decks.items()]
    text = msgspec.json.format(msgspec.json.encode(saved_object)) + b"\n"
    return Export(plates, {name: text}, listed, ["Pile", "Cards"], rows, [], advice)
