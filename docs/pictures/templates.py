"""The built-in styles, the manual's two example templates, and the shapes of boxes."""

import re
import shutil
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from cards.loading.games import load_game
from cards.loading.reading import Reading
from generator.drawing.outlines import SHAPES
from generator.export.raster import rasterise
from generator.faces.cards import CardFaces
from generator.faces.face import Face
from generator.faces.press import Press

_MANUAL = Path(__file__).parents[1] / "templates.md"
_GAP = 10
_CAT = """Name,Kind,Cost,Attack,Defence,Speed,Level,Text,Flavour,Art,Symbol
Cat,Hunter,3,4,2,5,7,**Pounce:** a rival discards a card.,It only wants to play.,cat.svg,:paw
"""
_LISTS = {
    "text": "Question,Category\nWhich bird can fly backwards?,Nature\n",
    "playing": "Rank,Suit\n7,Hearts\n",
    "token": "Name,Value,Colour\nGold,5,#e8b84a\n",
}


def make(folder: Path) -> None:
    examples = re.findall(r"^```xml\n(.*?)^```", _MANUAL.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    styles = [
        _front(_LISTS.get(style, _CAT), style=style) for style in ("ribbon", "banner", "full-art", "text", "playing")
    ]
    sizes = {"round": "24 x 24 mm", "hex": "27.7 x 24 mm", "rectangle": "24 x 24 mm"}
    tokens = [_front(_LISTS["token"], size=size, shape=shape) for shape, size in sizes.items()]
    pictures = {
        "styles": _laid_out([*([face] for face in styles), tokens]),
        "examples": _laid_out([[_front(_CAT, template)] for template in ("", *examples)]),
        "shapes": _shapes(),
    }
    for name, picture in pictures.items():
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(folder / f"templates-{name}.png", optimize=True)


def _front(card_list: str, template: str = "", style: str = "", size: str = "", shape: str = "") -> Face:
    with tempfile.TemporaryDirectory() as scratch:
        folder, borrowers = Path(scratch), load_game("borrowers")
        shutil.copytree(borrowers.folder / "art", folder / "art")
        (folder / "game.toml").touch()
        (folder / "cards.csv").write_text(card_list, "utf-8")
        if template:
            (folder / "templates/cards").mkdir(parents=True)
            (folder / "templates/cards/front.xml").write_text(template, "utf-8")
        hidden = ("Level",) if "Level" in card_list else ()
        game = load_game(scratch, Reading(hide=hidden, style=style, size=size, shape=shape))
        with Press(game, tags=False) as press:
            return CardFaces(press).front(game.cards[0])


def _laid_out(columns: list[list[Face]]) -> Image.Image:
    images = [[rasterise(face, 100) for face in column] for column in columns]
    widths = [max(image.width for image in column) + _GAP for column in images]
    table = Image.new("RGB", (sum(widths) + _GAP, images[0][0].height + 2 * _GAP), "#d9d4c7")
    for place, column in enumerate(images):
        for row, image in enumerate(column):
            table.paste(image, (_GAP + sum(widths[:place]), _GAP + row * (image.height + 3 * _GAP)))
    return table


def _shapes() -> Image.Image:
    face = Element("face", width="560", height="66")
    strip = SubElement(face, "strip", margin="5", gap="8")
    for shape in SHAPES:
        stack = SubElement(strip, "stack", grow="1", gap="4", align="centre")
        SubElement(stack, "box", width="40", height="40", radius="5", shape=shape, fill="#e8b84a", stroke="#33221a")
        SubElement(stack, "text", size="10").text = shape
    return rasterise(Press(load_game("borrowers"), tags=False).draw("The shapes", face), 110)
