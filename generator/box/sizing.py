"""Sizes a box from the stack that it must hold."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import ceil
from typing import NamedTuple

from cards.model.cards import Size
from cards.model.lengths import MM
from generator.sheets.shapes import times_in

# How much longer and wider a lid is than its base.
LID_PLAY = 1.6 * MM
MOST_BOXES = 4
# Sleeves are 66 x 91 mm round a poker card, and the thickest add 0.3 mm.
_SLEEVE_RIM = 2.5 * MM
_SLEEVE_THICKNESS = 0.3 * MM
# Room for the glue tabs and for a finger's push, and a little headroom.
_PLAY = 3 * MM
_HEADROOM = 1.5 * MM
_FOLDED_RULES = 2.5 * MM
# Loose tokens take this many times the room of stacked ones.
_HEAPED = 3
# Shallower walls are too fiddly to glue, and a smaller floor has no room for its text.
_LEAST_DEPTH = 14 * MM
_LEAST_FLOOR = (85 * MM, 60 * MM)


class Tray(NamedTuple):
    """One half of a box, from fold to fold."""

    length: float
    width: float
    depth: float

    @property
    def flat(self) -> Size:
        """The size of its net."""
        return self.length + 2 * self.depth, self.width + 2 * self.depth

    def fits(self, room: Size) -> bool:
        return all(side <= limit for side, limit in zip(sorted(self.flat), sorted(room), strict=True))


class BoxLayer(NamedTuple):
    """The cards of one size in one box, in piles side by side."""

    card: Size
    cards: int
    piles: int


class KitBox(NamedTuple):
    base: Tray
    # From the bottom up.
    layers: tuple[BoxLayer, ...]
    # How many such boxes the game needs.
    copies: int
    # The tokens in each.
    tokens: int

    @property
    def lid(self) -> Tray:
        return Tray(self.base.length + LID_PLAY, self.base.width + LID_PLAY, self.base.depth)


def box_for(
    stack: Mapping[Size, int],
    thickness: float,
    room: Size,
    *,
    sleeved: bool,
    rules: bool,
    tokens: Mapping[Size, int] = {},
) -> KitBox | None:
    """The fewest boxes whose halves each fit in `room`, if a few will do. Tokens lie loose, on top of the cards."""
    heap = _HEAPED * thickness * sum(_area(size) * count for size, count in tokens.items())
    least = _LEAST_FLOOR
    for size in tokens:
        least = max(least[0], max(size)), max(least[1], min(size))
    rim, thickness = (_SLEEVE_RIM, thickness + _SLEEVE_THICKNESS) if sleeved else (0, thickness)
    for copies in range(1, MOST_BOXES + 1):
        share = {(max(card) + rim, min(card) + rim): 0 for card in stack}
        for card, count in stack.items():
            share[max(card) + rim, min(card) + rim] += ceil(count / copies)
        extra, loose = _FOLDED_RULES if rules else 0, ceil(sum(tokens.values()) / copies)
        boxes = (
            KitBox(*_filled(floor, share, thickness, extra + heap / copies / _area(floor)), copies, loose)
            for floor in _floors(share, least)
        )
        if fitting := [box for box in boxes if box.lid.fits(room)]:
            # A flat box is sturdier than a tower. Among flat ones, the smallest.
            return min(fitting, key=lambda box: (max(box.base.depth / box.base.width, 0.4), _area(box.base[:2])))
    return None


def _floors(share: Mapping[Size, int], least: Size) -> Iterator[Size]:
    """Floors made of whole piles of one size, and stretched to take a pile of every other."""
    length, width = (max(sides) for sides in zip(least, *share, strict=True))
    for card, rows, columns in product(share or [least], range(1, 6), range(1, 6)):
        short, long = sorted((card[0] * rows, card[1] * columns))
        yield max(long, length), max(short, width)


def _filled(
    floor: Size, share: Mapping[Size, int], thickness: float, extra: float
) -> tuple[Tray, tuple[BoxLayer, ...]]:
    layers = [BoxLayer(card, share[card], min(share[card], _piles(floor, card))) for card in sorted(share, key=_area)]
    height = sum(ceil(layer.cards / layer.piles) for layer in layers) * thickness
    depth = max(height + extra + _HEADROOM, _LEAST_DEPTH)
    return Tray(floor[0] + _PLAY, floor[1] + _PLAY, depth), tuple(layers)


def _piles(floor: Size, card: Size) -> int:
    return max(times_in(floor[0], a) * times_in(floor[1], b) for a, b in (card, card[::-1]))


def _area(size: Size) -> float:
    return size[0] * size[1]
