"""How long a game takes to load, once Python has started."""

import statistics
import tempfile
import time
from pathlib import Path

from cards.loading.games import load_game
from tests.games import svg, workbook, write

ROWS = 7_000


def milliseconds(name, runs):
    times = []
    for _ in range(runs):
        start = time.process_time()
        load_game(str(name))
        times.append(time.process_time() - start)
    return f"{statistics.median(times) * 1000:.1f} ms"


def run() -> list[tuple[str, str, str]]:
    text = "Discard this card to take {} steps, then draw up to a full hand."
    rows = [["name", "kind", "count", "text", "art", "Cost", "Attack", "Flavour"]]
    rows += [
        [f"Card {n}", f"Kind {n % 7}", "1", text.format(n), f"art/{n % 70}.svg", str(n % 9), str(n % 6), f"Tale {n}."]
        for n in range(ROWS)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for picture in range(70):
            write(folder / f"art/{picture}.svg", svg())
        listed = write(folder / "deck.csv", "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows))
        return [
            ("Load and check Borrowers", milliseconds("borrowers", 21), ""),
            ("Load and check Harvest", milliseconds("harvest", 21), ""),
            (f"Load a CSV of {ROWS:,} rows", milliseconds(listed, 5), ""),
            (
                f"Load a workbook of {ROWS:,} rows",
                milliseconds(workbook(folder / "deck.xlsx", Cards=rows), 5),
                "",
            ),
        ]


if __name__ == "__main__":
    for row in run():
        print(*row, sep="\t")
