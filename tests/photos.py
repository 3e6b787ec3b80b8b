"""Seeded synthetic photos of the real cards.

photo_of(borrowers, ["Ma", "Pa", "Mice"])  # the bytes of a JPEG
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from PIL import Image

from cards.loading.tags.tagging import record_of
from generator.export.raster import rasterise
from generator.faces.press import Press
from generator.kit.pieces import piles
from scorer.photo.detection import TagFinder
from tests.camera import Conditions, aim, corners, expose, lay, mapped, moved, scaled, table, turned

DPI = 300
MM = DPI / 25.4
TWELVE_MEGAPIXELS = (4032, 3024)
ORDINARY = Conditions()
# For tests of other things, which must not hang on a lucky seed.
KIND = Conditions(clearance=(5, 9), tilt=(0, 10), fill=(0.85, 0.95), blur=(0.5, 1), shake=(0, 0), noise=(1, 2))


class Printed(NamedTuple):
    """A physical card: its picture, and in millimetres the corners of its tag's white margin."""

    name: str
    picture: Image.Image
    tag: np.ndarray
    tag_id: int

    @property
    def size(self):
        return np.array(self.picture.size) / MM


class Photo(NamedTuple):
    data: bytes
    # The names of all the cards on the table, and of those whose tag and margin no other card covers.
    laid: Counter
    visible: Counter


class Deck:
    """A game's cards and goals as `cards build` prints them."""

    def __init__(self, game, low_ink=False):

        self.game = game
        pieces = [piece for pile in piles(Press(game, low_ink=low_ink)).values() for piece in pile]
        self.faces = {name: [p.front for p in pieces if p.name == name] for name in (*game.supply, *game.goals)}
        self._printed = {}
        self._finder = TagFinder(tuple(record_of(game).ids))

    def card(self, name, copy=0):

        if (name, copy) not in self._printed:
            picture = rasterise(self.faces[name][copy], DPI)
            [found] = self._finder.detections(picture.convert("L"), decimate=2)
            margin = found.center + (found.corners - found.center) * 10 / 8
            self._printed[name, copy] = Printed(name, picture, margin / MM, self._finder.ids[found.tag_id])
        return self._printed[name, copy]

    def take(self, names):
        """A name given twice is two different copies."""
        return [self.card(name, names[:at].count(name)) for at, name in enumerate(names)]

    def deal(self, rng):
        """What a claimant shows: a few more cards than a goal needs, or just so many, and perhaps the goal's card."""
        goal = self.game.goals[rng.choice(list(self.game.goals))]
        copies = [(name, copy) for name, count in self.game.supply.items() for copy in range(count)]
        count = goal.size + (rng.integers(5) if self.game.rules.dealt else 0)
        hand = [self.card(*copies[at]) for at in rng.choice(len(copies), count, replace=False)]
        return hand + ([self.card(goal.name)] if self.game.rules.dealt or rng.random() < 0.3 else [])


_decks = {}


def deck_of(game, low_ink=False):
    key = (repr(game), low_ink)
    if key not in _decks:
        _decks[key] = Deck(game, low_ink)
    return _decks[key]


def photo_of(game, names, seed=0, low_ink=False):
    """A clear, quickly made photo of the cards and goals with these printed names. With none, the bare table."""
    cards = deck_of(game, low_ink).take(list(names))
    return shoot(np.random.default_rng(seed), cards, KIND._replace(layouts=("rows",)), (2000, 1500)).data


def shoot(rng, cards, conditions=ORDINARY, size=TWELVE_MEGAPIXELS):
    arrange = {"fan": _fan, "rows": _rows}[rng.choice(conditions.layouts)]
    places = arrange(rng, cards, conditions) if cards else []
    scene = table(rng, rng.choice(conditions.surfaces), size)
    laid = list(zip(cards, places, strict=True))
    if laid:
        view = aim(rng, conditions, np.concatenate([mapped(place, corners(*card.size)) for card, place in laid]), size)
        for card, place in laid:
            lay(scene, card.picture, view @ place @ scaled(1 / MM))
    visible = [
        card.name
        for at, (card, place) in enumerate(laid)
        if not any(_covers(*above, mapped(place, card.tag)) for above in laid[at + 1 :])
    ]
    return Photo(expose(rng, conditions, scene), Counter(card.name for card in cards), Counter(visible))


def _covers(card, place, points):
    on_card = mapped(np.linalg.inv(place), points)
    return ((on_card > 0) & (on_card < card.size)).all(axis=1).any()


def _fan(rng, cards, conditions):
    """Fans of up to eight, each turning about a point below its cards."""
    fans = np.array_split(np.arange(len(cards)), -(-len(cards) // 8))
    places, top = [], 0
    for fan in fans:
        radius, angles = rng.uniform(90, 220), [0]
        for at in fan[:-1]:
            right, bottom = cards[at].tag.max(0)
            angles.append(angles[-1] + np.degrees((right + rng.uniform(*conditions.clearance)) / (radius - bottom)))
        spread = [turned(angle - angles[-1] / 2) @ moved(-10, -radius) for angle in angles]
        reach = np.concatenate([mapped(p, corners(*cards[at].size)) for at, p in zip(fan, spread, strict=True)])
        places += [moved(0, top - reach[:, 1].min()) @ place for place in spread]
        top += np.ptp(reach[:, 1]) + 5
    return places


def _rows(rng, cards, conditions):
    """Rows laid by hand: side by side, with some cards upside down, or overlapping."""
    apart = rng.random() < 0.6 and min(conditions.clearance) > 0
    across = int(np.ceil(np.sqrt(len(cards) * (1.9 if apart else 5))))
    places, top = [], 0
    for start in range(0, len(cards), across):
        row, left = cards[start : start + across], 0
        for card in row:
            angle = rng.normal(0, 3) + 180 * (rng.random() < 0.15) if apart else rng.normal(0, 1)
            middle = card.size / 2
            places.append(moved(*(middle + np.array([left, top + rng.normal(0, 2)]))) @ turned(angle) @ moved(*-middle))
            left += (
                card.size[0] + rng.uniform(2, 10)
                if apart
                else card.tag[:, 0].max() + rng.uniform(*conditions.clearance)
            )
        top += max(card.size[1] for card in row) + 8
    return places
