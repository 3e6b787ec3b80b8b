"""Gives each of a deck's badges one place, in as few rows as their labels allow."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

# The slots of the badges that take turns in one place.
Place = tuple[str, ...]
# How many cards fill each set of slots.
Usage = Counter[frozenset[str]]
# Of a deck's cards.
_USUAL = 0.75


def rows_of(slots: Sequence[str], usage: Usage, across: int) -> list[list[Place]]:
    """In the order of their columns. Rows that many cards lack lie on top, so that the rest stay where they are."""
    places: list[Place] = [(slot,) for slot in slots] if len(slots) <= across else _shared_places(slots, usage)
    rows = _in_even_rows(places, across)
    return sorted(rows, key=lambda row: min(_share_with(row, usage), _USUAL))


def is_usual(row: list[Place], usage: Usage) -> bool:
    return _share_with(row, usage) >= _USUAL


def grid_of(slots: Sequence[str], across: int) -> list[list[Place]]:
    """Each has a place of its own, in the order of their columns."""
    return _in_even_rows([(slot,) for slot in slots], across)


def _in_even_rows(places: list[Place], across: int) -> list[list[Place]]:
    count = math.ceil(len(places) / across)
    ends = [math.ceil(number * len(places) / count) for number in range(1, count + 1)]
    return [places[start:end] for start, end in pairwise([0, *ends])]


def _shared_places(slots: Sequence[str], usage: Usage) -> list[Place]:
    """Columns that no card has together, such as a spell's and a creature's, need only one place."""
    places: list[Place] = []
    for slot in slots:
        beside = {other for filled in usage if slot in filled for other in filled}
        free = next((at for at, place in enumerate(places) if beside.isdisjoint(place)), None)
        if free is None:
            places.append((slot,))
        else:
            places[free] += (slot,)
    return places


def _share_with(row: list[Place], usage: Usage) -> float:
    slots = [slot for place in row for slot in place]
    return sum(cards for filled, cards in usage.items() if not filled.isdisjoint(slots)) / max(usage.total(), 1)
