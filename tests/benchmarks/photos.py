"""How well and how fast cards are read from synthetic 12-megapixel photos, of both games in both inks."""

import argparse
import atexit
import shutil
import time
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from tempfile import mkdtemp
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from cards.errors import BadInput
from cards.loading.games import built_in_games, load_game
from cards.loading.new.starting import start_game
from cards.loading.reading import Reading
from cards.model.game import Game
from scorer.photo.sighting import Sighting, read_photo
from tests.photos import ORDINARY, Photo, deck_of, shoot

# The reader was tuned on seeds below this one.
FIRST_SEED = 100_000
CONDITIONS = {
    "ordinary": ORDINARY,
    "dim light": ORDINARY._replace(brightness=(0.15, 0.3), noise=(8, 14)),
    "deep shadow": ORDINARY._replace(shadow=(0.65, 0.85)),
    "glare": ORDINARY._replace(glare=(0.7, 1.1)),
    "out of focus": ORDINARY._replace(blur=(4, 7)),
    "shaky hand": ORDINARY._replace(shake=(12, 24)),
    "tilt of 45 to 60 degrees": ORDINARY._replace(tilt=(45, 60)),
    "far away": ORDINARY._replace(fill=(0.25, 0.4)),
    "heavy JPEG": ORDINARY._replace(quality=(8, 25)),
    "tags partly covered": ORDINARY._replace(clearance=(-5, 1)),
    "dim, blurred, tilted and far": ORDINARY._replace(
        brightness=(0.3, 0.5), noise=(6, 10), blur=(2.5, 4), shake=(5, 10), tilt=(30, 45), fill=(0.45, 0.7)
    ),
}
_game = cache(load_game)


class Outcome(NamedTuple):
    laid: Counter
    visible: Counter
    read: Counter
    seconds: float


@cache
def _own_game(name):
    """A copy of a built-in game, which prints tags of its own."""
    folder = Path(mkdtemp())
    atexit.register(shutil.rmtree, folder)
    start_game(folder, name, Reading())
    return replace(load_game(str(folder)), identity=f"copy of {name}")


def photo(condition: str, seed: int, own_tags: bool = False) -> tuple[Game, Photo]:
    rng = np.random.default_rng([seed, list(CONDITIONS).index(condition)])
    game = (_own_game if own_tags else _game)(built_in_games()[seed % 2])
    return game, shoot(rng, deck_of(game, low_ink=seed % 4 >= 2).deal(rng), CONDITIONS[condition])


def outcome(game, shot):
    start = time.perf_counter()
    try:
        seen = read_photo(game, shot.data)
    except BadInput:
        seen = Sighting(game)
    return Outcome(shot.laid, shot.visible, Counter(seen.hand) + Counter(seen.goals), time.perf_counter() - start)


def accuracy(outcomes):
    """Visible tags read, photos with every card read and no other, and wrong cards."""
    found = sum((each.read & each.visible).total() for each in outcomes)
    visible = sum(each.visible.total() for each in outcomes)
    exact = sum(each.read == each.laid for each in outcomes)
    wrong = sum((each.read - each.laid).total() for each in outcomes)
    return (
        f"{found / visible:.2%} ({found:,} of {visible:,})",
        f"{exact / len(outcomes):.1%} ({exact:,} of {len(outcomes):,})",
        f"{wrong} in {sum(each.laid.total() for each in outcomes):,} cards",
    )


def measure(photos=220, harsh=12, own_tags=False):
    def outcomes(condition, count):
        return [outcome(*photo(condition, seed, own_tags)) for seed in range(FIRST_SEED, FIRST_SEED + count)]

    ordinary = outcomes("ordinary", photos)
    found, exact, wrong = accuracy(ordinary)
    seconds = [each.seconds for each in ordinary]
    timing = f"{median(seconds):.2f} s; 95th percentile {quantiles(seconds, n=20)[-1]:.2f} s"
    rows = [
        ("Synthetic photos: visible tags read", found, "99%"),
        ("Synthetic photos: exactly right", exact, "95%"),
        ("Synthetic photos: wrong cards", wrong, "none in 2,000"),
        ("Reading a 12-megapixel photo, median", timing, "0.5 s"),
    ]
    for condition in list(CONDITIONS)[1:] if harsh else ():
        result = "tags {}; exactly right {}; wrong {}".format(*accuracy(outcomes(condition, harsh)))
        rows.append((f"Harsh synthetic photos: {condition}", result, "no wrong card"))
    return rows


def run():
    """The speed alone. Accuracy takes many more photos: run this module by itself for that."""
    return measure(photos=60, harsh=0)[-1:]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=argparse.SUPPRESS, help="how many in ordinary conditions")
    parser.add_argument("--harsh", type=int, default=argparse.SUPPRESS, help="how many in each harsh condition")
    parser.add_argument("--own-tags", action="store_true", help="with the tags that a user's game draws")
    for row in measure(**vars(parser.parse_args())):
        print(*row, sep=" | ")
