"""The preview's page, and its close-up."""

import tempfile
from pathlib import Path

from PIL import Image

from tests.browser import chromium
from tests.games import previewing
from tests.support import cards

LOADED = "() => [...document.images].slice(0, 8).every(image => image.naturalWidth)"


def shoot(page, path):
    page.screenshot(path=path)
    Image.open(path).convert("RGB").quantize(128, dither=Image.Dither.NONE).save(path, optimize=True)


def make(images):
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        game = Path(scratch, "our-harvest")
        cards("new", game, "--from", "harvest")
        card_list = game / "cards.csv"
        right = card_list.read_text("utf-8")
        card_list.write_text(right.replace("Defend,Defend,2,", "Defend,Defend,2," + "Say no. " * 300), "utf-8")
        page = browser.new_page(viewport={"width": 1100, "height": 640})
        with previewing(game) as address:
            page.goto(address)
            page.get_by_text("Show the card").wait_for()
            page.wait_for_function(LOADED)
            shoot(page, images / "preview.png")
            card_list.write_text(right, "utf-8")
            page.get_by_text("Ready to print").wait_for()
            page.get_by_role("searchbox").fill("eel ingredient")
            page.get_by_text("Found for").wait_for()
            with page.expect_response(lambda answer: "close" in answer.url):
                page.locator("figure a").first.click()
            page.get_by_label("safe area").check()
            page.wait_for_timeout(1500)
            shoot(page, images / "preview-close-up.png")
