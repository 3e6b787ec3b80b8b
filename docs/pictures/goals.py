"""Goal cards of the rummy starter."""

from pathlib import Path

from PIL import Image

import templates
from cards.loading.games import load_game
from generator.export.raster import rasterise_all
from generator.faces.press import Press
from generator.kit.pieces import piles

SHOWN = ("Set", "Run", "Set and Run", "Eclipse")
DPI, GAP = 110, 8


def make(folder: Path) -> None:
    press = Press(load_game(str(templates.FOLDER / "new" / "rummy")), tags=False)
    fronts = {piece.name: piece.front for pile in piles(press).values() for piece in pile}
    cards = list(rasterise_all([fronts[name] for name in SHOWN], DPI))
    width, height = cards[0].size
    sheet = Image.new("RGB", (len(cards) * (width + GAP) - GAP, height), "white")
    for at, card in enumerate(cards):
        sheet.paste(card, (at * (width + GAP), 0))
    sheet.quantize(128).save(folder / "goals.png", optimize=True)
