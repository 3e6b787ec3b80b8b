"""Whole `cards` processes that build and export, at the usual size and at ten times that."""

import csv
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from cards.loading.games import BUILT_IN
from tests.support import CARDS


def seconds(folder, *arguments, home="warm"):
    # A build also renews whatever it finds in its folder.
    shutil.rmtree(folder / "output", ignore_errors=True)
    start = time.perf_counter()
    environment = os.environ | {"CARDS_HOME": str(folder / home)}
    subprocess.run([CARDS, *arguments], cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    return f"{time.perf_counter() - start:.2f} s"


def tenfold(folder):
    """700 distinct cards, over the 70 pictures of a built-in game."""
    game = shutil.copytree(BUILT_IN / "borrowers", folder / "tenfold", ignore=shutil.ignore_patterns("*.toml", "*.md"))
    with (game / "cards.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with (game / "many.csv").open("w", encoding="utf-8", newline="") as file:
        many = ([f"{row['name']} {n}", row["kind"], row["art"], f"Draw {n} cards."] for n in range(10) for row in rows)
        csv.writer(file).writerows([["name", "kind", "art", "text"], *many])
    return str(game / "many.csv")


def run() -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        many = tenfold(folder)
        rows = [
            ("Both kits on two papers, empty cache", seconds(folder, "build"), ""),
            ("Both kits on two papers, again", seconds(folder, "build"), ""),
            ("Both kits in low ink, empty cache", seconds(folder, "build", "--ink", "low", home="low"), ""),
            ("Both kits in German", seconds(folder, "build", "--lang", "de"), ""),
            ("Reprint one card", seconds(folder, "build", "--only", "Ma"), ""),
            ("A kit of 700 cards on two papers", seconds(folder, "build", many), ""),
            (
                "700 round tokens",
                seconds(folder, "build", many, "--size", "30 x 30 mm", "--shape", "round", "--hide", "text"),
                "",
            ),
            ("700 cards in low ink", seconds(folder, "build", many, "--ink", "low", home="low"), ""),
        ]
        for target in ("png", "gamecrafter", "tts"):
            for game, size in (("borrowers", "Borrowers (88 cards)"), (many, "700 cards")):
                rows.append((f"Export {size} to {target}", seconds(folder, "export", game, "--to", target), ""))
        return rows


if __name__ == "__main__":
    for row in run():
        print(*row, sep="\t")
