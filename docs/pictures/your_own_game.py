"""The tutorial's cards, from the files that it lists, and the built-in symbols."""

import re
import tempfile
from importlib import import_module
from pathlib import Path
from xml.etree.ElementTree import Element

import pypdfium2
from PIL import Image

from cards.loading.files import built_in_symbols
from cards.loading.games import load_game
from cards.loading.reading import Reading
from generator.export.raster import rasterise
from generator.faces.cards import CardFaces
from generator.faces.press import Press

_TUTORIAL = Path(__file__).parents[1] / "your-own-game.md"
_GAP = 12
_DPI = 100


def make(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        here = Path(scratch)
        for name, content in re.findall(r"file=(\S+)\n(.*?)```", _TUTORIAL.read_text("utf-8"), re.DOTALL):
            (here / name).parent.mkdir(exist_ok=True)
            (here / name).write_text(content, "utf-8")
        dawn = [_faces(here / "camp.csv", Reading(draft=True, style=style))[0] for style in ("banner", "full-art")]
        pictures = {
            "deck": _row(_faces(here / "voyage.csv", Reading(), with_back=True)),
            "pictures": _row([*_faces(here / "camp.csv", Reading(draft=True)), *dawn]),
            "styles": _row(
                [*_faces(here / "quiz.csv", Reading(), with_back=True), *_faces(here / "pack.csv", Reading())]
            ),
            "decks": _row(_faces(here / "harbour", Reading())),
            "finished": _row(_finished_sheets(here)),
            "symbols": _symbols(),
        }
    for name, picture in pictures.items():
        picture.convert("RGB").quantize(192, dither=Image.Dither.NONE).save(folder / f"own-{name}.png", optimize=True)


def _faces(path: Path, reading: Reading, *, with_back: bool = False) -> list[Image.Image]:
    game = load_game(str(path), reading)
    with Press(game) as press:
        faces = CardFaces(press)
        drawn = [faces.front(card) for card in game.cards]
        if with_back and (back := faces.back(game.cards[0])):
            drawn.append(back)
        return [rasterise(face, _DPI) for face in drawn]


def _row(pictures: list[Image.Image]) -> Image.Image:
    height = max(picture.height for picture in pictures) + 2 * _GAP
    table = Image.new("RGBA", (_GAP + sum(picture.width + _GAP for picture in pictures), height), "#d9d4c7")
    left = _GAP
    for picture in pictures:
        table.alpha_composite(picture.convert("RGBA"), (left, (height - picture.height) // 2))
        left += picture.width + _GAP
    return table


def _finished_sheets(here: Path) -> list[Image.Image]:
    cards = import_module("tests.support").cards
    cards("export", "pack.csv", "--to", "png", "--bleed", "0.125in", cwd=here)
    cards("build", "output/pack/png", "--paper", "a4", "--out", "finished", cwd=here)
    sheets = pypdfium2.PdfDocument((here / "finished/pack/a4/cards.pdf").read_bytes())
    return [page.render(scale=0.7, crop=(0, page.get_height() * 0.45, 0, 0)).to_pil() for page in sheets]


def _symbols() -> Image.Image:
    face = Element("face", width="572", height="96")
    for place, name in enumerate(built_in_symbols()):
        x, y = place % 13 * 44, place // 13 * 46 + 5
        face.append(Element("symbol", src=f":{name}", x=str(x + 10), y=str(y), size="24", fill="#33221a"))
        face.append(Element("text", x=str(x), y=str(y + 26), width="44", height="13", size="9", align="centre"))
        face[-1].text = f":{name}"
    with Press(load_game("borrowers")) as press:
        return rasterise(press.draw("symbols", face), 110)
