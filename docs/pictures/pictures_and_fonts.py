"""The example deck of the page on pictures and fonts, in both inks."""

import re
import tempfile
from pathlib import Path

from PIL import Image

from cards.loading.games import load_game
from generator.export.raster import rasterise_all
from generator.faces.press import Press
from generator.kit.pieces import piles

_PAGE = Path(__file__).parents[1] / "pictures-and-fonts.md"
_GAP = 12


def make(folder: Path) -> None:
    cards: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in re.findall(r"file=(\S+)\n(.*?)```", _PAGE.read_text("utf-8"), re.DOTALL):
            Path(scratch, name).write_text(content, "utf-8")
        game = load_game(str(Path(scratch, "deck.csv")))
        for low_ink in (False, True):
            with Press(game, low_ink=low_ink) as press:
                cards += rasterise_all([piece.front for piece in piles(press)["cards"]], 100)
    width, height = cards[0].size
    row = Image.new("RGB", (len(cards) * (width + _GAP) + _GAP, height + 2 * _GAP), "#dddddd")
    for place, card in enumerate(cards):
        row.paste(card, (_GAP + place * (width + _GAP), _GAP))
    row.quantize(128).save(folder / "pictures-and-fonts.png", optimize=True)
