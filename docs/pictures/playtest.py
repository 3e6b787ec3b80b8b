"""The top of a real playtest report, and the tutorial's two reports at a phone's width."""

import io
import re
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from tests.browser import chromium
from tests.games import write
from tests.support import CARDS, ROOT

PAPER = "#faf5e9"
MARGIN = 16


def make(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        work = Path(name)
        _write_tutorial_games(work)
        page = browser.new_page(viewport={"width": 900, "height": 700})
        page.goto(_report(work, "borrowers"))
        height = page.evaluate("document.querySelector('#seats').offsetTop")
        top = page.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": 900, "height": height})
        _save(Image.open(io.BytesIO(top)), folder / "playtest.png")

        page.set_viewport_size({"width": 420, "height": 800})
        for picture, arguments, sections in [
            ("playtest-unfair.png", ["picnic"], ["#findings", "#wins"]),
            ("playtest-mended.png", ["picnic-2", "--against", "picnic"], ["#against", "#wins"]),
        ]:
            page.goto(_report(work, *arguments, "--games", "1000"))
            parts = [Image.open(io.BytesIO(page.locator(section).screenshot())) for section in sections]
            _save(_side_by_side(parts), folder / picture)


def _write_tutorial_games(work: Path) -> None:
    tutorial = (ROOT / "docs" / "inventing-a-game.md").read_text("utf-8")
    for file, content in re.findall(r"^```\w+ file=(\S+)\n(.*?)^```", tutorial, re.MULTILINE | re.DOTALL):
        write(work / file, content)
    write(work / "picnic-2" / "game.toml", (work / "picnic" / "game.toml").read_bytes())


def _report(work: Path, game: str, *options: str) -> str:
    subprocess.run([CARDS, "playtest", game, *options], check=True, stdout=subprocess.DEVNULL, cwd=work)
    (report,) = (work / "output" / game).glob("*.html")
    return report.as_uri()


def _side_by_side(parts: list[Image.Image]) -> Image.Image:
    width = MARGIN + sum(part.width + MARGIN for part in parts)
    sheet = Image.new("RGB", (width, max(part.height for part in parts) + 2 * MARGIN), PAPER)
    left = MARGIN
    for part in parts:
        sheet.paste(part, (left, MARGIN))
        left += part.width + MARGIN
    return sheet


def _save(image: Image.Image, path: Path) -> None:
    image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)
