"""The top of a real playtest report."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from tests.browser import chromium
from tests.support import CARDS


def make(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as out, chromium() as browser:
        subprocess.run([CARDS, "playtest", "borrowers", "--out", out], check=True, stdout=subprocess.DEVNULL)
        page = browser.new_page(viewport={"width": 900, "height": 700})
        page.goto(Path(out, "borrowers", "playtest-4-players.html").as_uri())
        height = page.evaluate("document.querySelector('#made').offsetTop")
        picture = Path(out) / "report.png"
        page.screenshot(path=picture, full_page=True, clip={"x": 0, "y": 0, "width": 900, "height": height})
        with Image.open(picture) as image:
            image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(folder / "playtest.png", optimize=True)
