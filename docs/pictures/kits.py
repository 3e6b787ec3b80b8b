"""The README's pictures: a sheet of each game, and a fanned hand of each."""

import math
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from cards.loading.games import load_game
from generator.export.raster import rasterise_all
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.support import cards

FELT = "#e9e2d3"
HANDS = {
    "borrowers": ["Attic", "Cat", "Jump", "Bees", "Cookie", "Cork", "Match"],
    "halfling-harvest": ["Halfling", "Mutton", "Fungus", "Take Two Halflings", "Dwarfish Eel"],
}
SHEETS = [("borrowers", "cards", 6), ("halfling-harvest", "cards", 14), ("halfling-harvest", "recipes", 0)]


def make(folder: Path) -> None:
    table = Image.new("RGBA", (3200, 1120), FELT)
    for game, middle in zip(HANDS, (900, 2390), strict=True):
        _fan(table, _fronts(game), middle)
    _save(table.reduce(2), folder / "hands.png")

    with tempfile.TemporaryDirectory() as out:
        cards("build", "--paper", "a4", "--out", out, env={"CARDS_HOME": out})
        table = Image.new("RGBA", (3 * 1231 + 40, 1764), FELT)
        for place, (game, stem, page) in enumerate(SHEETS):
            sheet = pypdfium2.PdfDocument(Path(out, game, "a4", f"{stem}.pdf").read_bytes())[page].render(scale=2)
            _lay(table, sheet.to_pil().convert("RGBA"), (40 + place * 1231, 40))
    _save(table.reduce(2), folder / "sheets.png")


def _fronts(game: str) -> list[Image.Image]:
    with Press(load_game(game)) as press:
        fronts = {piece.name: piece.front for piece in piles(press, HANDS[game])["cards"]}
        return [image.convert("RGBA") for image in rasterise_all([fronts[name] for name in HANDS[game]], 240)]


def _fan(table: Image.Image, hand: list[Image.Image], middle: int) -> None:
    for place, card in enumerate(hand):
        corners = Image.new("L", card.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *card.size), 30, fill=255)
        card.putalpha(corners)
        degrees = (place - (len(hand) - 1) / 2) * 5.4
        turned = card.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
        x, y = middle + 1450 * math.sin(math.radians(degrees)), 1975 - 1450 * math.cos(math.radians(degrees))
        _lay(table, turned, (round(x - turned.width / 2), round(y - turned.height / 2)))


def _lay(table: Image.Image, thing: Image.Image, corner: tuple[int, int]) -> None:
    shadow = Image.new("L", table.size)
    shadow.paste(90, (corner[0] - 2, corner[1] + 4), thing.getchannel("A"))
    table.paste("#3a2618", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    table.alpha_composite(thing, corner)


def _save(picture: Image.Image, path: Path) -> None:
    picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
