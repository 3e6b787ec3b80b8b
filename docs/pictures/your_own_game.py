"""The tutorial's deck, the preview in Chromium, and the built-in symbols."""

import io
import re
import tempfile
from importlib import import_module
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from cards.loading.files import built_in_symbols
from cards.loading.games import Reading, load_game
from cards.loading.new_game import start_game
from generator.export.raster import rasterise, rasterise_all
from generator.faces.press import Press
from generator.kit.pieces import piles

_TUTORIAL = Path(__file__).parents[1] / "your-own-game.md"
_GAP = 12


def make(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        deck = Path(scratch, "deck.csv")
        deck.write_text(re.findall(r"file=deck.csv\n(.*?)```", _TUTORIAL.read_text("utf-8"), re.DOTALL)[0], "utf-8")
        press = Press(load_game(str(deck)))
        start_game(potions := Path(scratch, "potions"), "", Reading())
        pictures = {"deck": _deck(press), "symbols": _symbols(press), "preview": _preview(potions)}
    for name, picture in pictures.items():
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(folder / f"own-{name}.png", optimize=True)


def _deck(press: Press) -> Image.Image:
    pile = piles(press)["cards"]
    faces = list(rasterise_all([*dict.fromkeys(piece.front for piece in pile), pile[0].back], 100))
    step = faces[0].width + _GAP
    table = Image.new("RGB", (step * len(faces) + _GAP, faces[0].height + 2 * _GAP), "#d9d4c7")
    for place, face in enumerate(faces):
        table.paste(face, (_GAP + place * step, _GAP))
    return table


def _symbols(press: Press) -> Image.Image:
    face = Element("face", width="440", height="96")
    for place, name in enumerate(built_in_symbols()):
        x, y = place % 10 * 44, place // 10 * 46 + 5
        face.append(Element("symbol", src=f":{name}", x=str(x + 10), y=str(y), size="24", fill="#33221a"))
        face.append(Element("text", x=str(x), y=str(y + 26), width="44", height="13", size="9", align="centre"))
        face[-1].text = f":{name}"
    return rasterise(press.draw("symbols", face), 130)


def _preview(game: Path) -> Image.Image:
    with import_module("tests.games").previewing(game) as address, import_module("tests.browser").chromium() as browser:
        page = browser.new_page(viewport={"width": 1840, "height": 920}, device_scale_factor=0.75)
        page.goto(address, timeout=120_000)
        page.wait_for_function("() => [...document.images].slice(0, 12).every(image => image.naturalWidth)")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")
