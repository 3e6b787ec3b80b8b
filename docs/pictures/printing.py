"""The printing guide's pictures, from real kits."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFont

from cards.loading.art.typefaces import built_in_typeface
from cards.loading.games import BUILT_IN
from cards.model.lengths import MM
from tests.support import CARDS, ROOT

TABLE, RED = "#d9d4ca", "#d0202a"


def make(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        for command in (
            "build --paper a4",
            "build borrowers --paper a4 --layout fold",
            "build borrowers --paper a4 --layout fronts --ink low",
            "calibrate --paper a4",
            "export harvest --to tts",
            "export harvest --to gamecrafter",
        ):
            _cards(out, *command.split())
        kit, harvest = out / "borrowers/a4", out / "halfling-harvest"
        layouts = {
            "duplex, front": _page(kit / "cards.pdf", 14),
            "duplex, back": _page(kit / "cards.pdf", 15),
            "fold": _page(kit / "cards-fold.pdf", 8),
            "fronts, in low ink": _page(kit / "cards-fronts-low-ink.pdf", 4),
        }
        _save(layouts, folder / "layouts.png")
        _save(_calibration(out / "calibration-a4.pdf"), folder / "calibration.png")
        _save(_cutting(_page(kit / "cards.pdf", 6, 0.5)), folder / "cutting.png")
        halves = {name: _page(harvest / "a4/box.pdf", number, 0.8) for number, name in enumerate(("lid", "base"))}
        _save({name: page.crop((0, 190, page.width, 550)) for name, page in halves.items()}, folder / "box.png")
        _save(_exports(harvest), folder / "exports.png")
        _save(_tokens(out), folder / "sheets-tokens.png")
        _save(_revising(out), folder / "revising.png")


def _cards(out: Path, *arguments: str | Path) -> None:
    environment = os.environ | {"CARDS_HOME": str(out / "home")}
    subprocess.run([CARDS, *arguments, "--out", out], env=environment, check=True, capture_output=True)


def _tokens(out: Path) -> dict[str, Image.Image]:
    art = shutil.copytree(BUILT_IN / "halfling-harvest/art", out / "art")
    sheets = {}
    for shape, size, count in (("round", "30 x 30 mm", 11), ("hex", "46 x 40 mm", 6), ("rectangle", "25 x 25 mm", 17)):
        rows = [f"{name},{count},{name.lower()}.svg" for name in ("Mutton", "Fungus", "Spice", "Dragonberry")]
        (art / f"{shape}.csv").write_text("\n".join(["name,count,art", *rows]), encoding="utf-8")
        _cards(out, "build", art / f"{shape}.csv", "--paper", "a4", "--shape", shape, "--size", size)
        sheets["square" if shape == "rectangle" else shape] = _page(out / shape / "a4/cards.pdf", 0)
    (out / "finished").mkdir()
    for number in range(8):
        colour = ("#27496d", "#8c3b2e", "#3e6b3a")[number % 3]
        face = Image.new("RGB", (825, 1125), colour)
        ImageDraw.Draw(face).rounded_rectangle((90, 90, 735, 1035), 40, outline="#e8b84a", width=14)
        font = ImageFont.truetype(built_in_typeface("alegreya-sans", True, False), 480)
        ImageDraw.Draw(face).text((412, 562), str(number + 1), "#fdf6e3", font, "mm")
        face.save(out / "finished" / f"{number + 1}.png")
    _cards(out, "build", out / "finished", "--paper", "a4")
    return sheets | {"with their own bleed": _page(out / "finished/a4/cards.pdf", 0)}


def _revising(out: Path) -> dict[str, Image.Image]:
    """From the two lists in docs/revising.md."""
    page = (ROOT / "docs/revising.md").read_text("utf-8")
    for listed, options in zip(
        re.findall(r"file=forest.csv\n(.*?)```", page, re.DOTALL), ([], ["--changed"]), strict=True
    ):
        (out / "forest.csv").write_text(listed, encoding="utf-8")
        _cards(out, "build", out / "forest.csv", "--paper", "a4", "--stamp", *options)
    pdf = out / "forest/a4/cards-changed.pdf"
    return {"cards-changed.pdf": _page(pdf, 0), "with its stamp": _page(pdf, 0, 1.4).crop((38, 60, 291, 413))}


def _page(pdf: Path, number: int, scale: float = 0.42) -> Image.Image:
    page: Image.Image = pypdfium2.PdfDocument(pdf)[number].render(scale=2 * scale).to_pil()
    return page.convert("RGB").reduce(2)


def _calibration(pdf: Path) -> dict[str, Image.Image]:
    """As it would look against the light, from a printer whose backs fall 2 mm to the left."""
    front, back = _page(pdf, 0, 1.4), _page(pdf, 1, 1.4).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    faint = Image.blend(ImageChops.offset(back, round(-2 * MM * 1.4), 0), Image.new("RGB", back.size, "white"), 0.45)
    lit = ImageChops.multiply(front, faint)
    x, y = lit.width / 2 + 24 * MM * 1.4, lit.height / 2 - 16 * MM * 1.4
    ImageDraw.Draw(lit).rounded_rectangle((x - 17, y - 52, x + 17, y + 48), 15, outline=RED, width=2)
    close = lit.crop((140, lit.height // 2 - 158, lit.width - 140, lit.height // 2 + 128))
    return {"the test sheet": _page(pdf, 0, 0.34), "against the light: A reads 2": close}


def _cutting(sheet: Image.Image) -> dict[str, Image.Image]:
    left, top = round(sheet.width / 2 - 135), round(sheet.height / 2 - 189)
    first = sheet.copy()
    for column in range(4):
        ImageDraw.Draw(first).line((left + 90 * column, 0, left + 90 * column, sheet.height), RED, 2)
    second, third = Image.new("RGB", sheet.size, TABLE), Image.new("RGB", sheet.size, TABLE)
    for column in range(3):
        strip, x = sheet.crop((left + 90 * column, 0, left + 90 * column + 90, sheet.height)), 102 * column + 2
        second.paste(strip, (x, 0))
        for row in range(4):
            ImageDraw.Draw(second).line((x - 2, top + 126 * row, x + 92, top + 126 * row), RED, 2)
        for row in range(3):
            third.paste(strip.crop((0, top + 126 * row, 90, top + 126 * row + 126)), (x, top - 12 + 138 * row))
    return {"1. cut into strips": first, "2. cut at the crosses": second, "3. done": third}


def _exports(game: Path) -> dict[str, Image.Image]:
    with Image.open(next(game.glob("gamecrafter/005-*"))) as image:
        card = image.reduce(3)
    for inset, colour in ((12.5, RED), (25, "#1f6fe0")):
        ImageDraw.Draw(card).rectangle((inset, inset, card.width - inset, card.height - inset), outline=colour)
    with Image.open(next(game.glob("tts/sheet-2-*"))) as image:
        sheet = image.resize((image.width * card.height // image.height, card.height), Image.Resampling.LANCZOS)
    return {"cut (red) and safe zone (blue)": card, "a sheet for Tabletop Simulator": sheet}


def _save(pictures: dict[str, Image.Image], path: Path) -> None:
    """Side by side on a table, each with its caption."""
    height = max(picture.height for picture in pictures.values())
    table = Image.new("RGB", (sum(picture.width + 20 for picture in pictures.values()) + 20, height + 60), TABLE)
    font = ImageFont.truetype(built_in_typeface("alegreya-sans", True, False), 19)
    x = 20
    for caption, picture in pictures.items():
        table.paste(picture, (x, 20))
        ImageDraw.Draw(table).text((x + picture.width / 2, height + 40), caption, "#33221a", font, "mm")
        x += picture.width + 20
    table.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
