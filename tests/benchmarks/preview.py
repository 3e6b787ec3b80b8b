"""From saving a card list to seeing the changed card in Chromium."""

import statistics
import tempfile
import time
from pathlib import Path

from tests.browser import chromium
from tests.games import previewing, write
from tests.support import cards

SHOWN = "name => [...document.images].some(image => image.alt.startsWith(name) && image.naturalWidth)"


def seconds(browser, game, card_list, first):
    original, times = card_list.read_text("utf-8"), []
    with previewing(game) as address:
        page = browser.new_page()
        page.goto(address, timeout=120_000)
        for edit in range(5):
            time.sleep(0.5)
            start = time.perf_counter()
            write(card_list, original.replace(f"{first},", f"Edit {edit},", 1))
            page.wait_for_function(SHOWN, arg=f"Edit {edit}", polling=10)
            times.append(time.perf_counter() - start)
        page.close()
    return f"{statistics.median(times):.2f} s"


def run() -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        copy = Path(scratch, "copy")
        cards("new", copy, "--from", "borrowers")
        rows = "".join(f"Card {n},Kind {n % 7},Take {n} steps and draw a card.\n" for n in range(7_000))
        deck = write(Path(scratch, "deck.csv"), f"name,kind,text\n{rows}")
        return [
            (
                "Preview: a save shows, in a copy of Borrowers",
                seconds(browser, copy, copy / "cards.csv", "Garden"),
                "0.5 s",
            ),
            ("Preview: a save shows, in 7,000 cards", seconds(browser, deck, deck, "Card 0"), "0.5 s"),
        ]


if __name__ == "__main__":
    for row in run():
        print(*row, sep="\t")
