"""The patterns of photo tags: 6 x 6 cells as one number, row by row from the top left, where 1 is black.

An id below 587 is that of an AprilTag of the family 36h11. Any other id is a pattern itself, which a game drew
for one of its cards. There are some thousand million of those, so that two games as good as never share one.
"""

from collections.abc import Iterable
from functools import cache
from itertools import count
from pathlib import Path

SIDE = 6
STANDARD_IDS = range(587)
# The reader mends one wrong cell, so it takes one fewer than this to read a card as another.
LEAST_DISTANCE = 8
_CELLS = SIDE * SIDE
# Plain blocks and stripes turn up on tables and in pictures. Tags are busier.
_LEAST_EDGES = 27


def pattern_of_tag(tag: int) -> int:
    if not is_tag(tag):
        raise KeyError(tag)
    return _standard()[tag] if tag in STANDARD_IDS else tag


def is_tag(tag: int) -> bool:
    return tag in STANDARD_IDS or (0 < tag < 1 << _CELLS and _edges(tag) >= _LEAST_EDGES)


def rows_of(pattern: int) -> list[str]:
    bits = f"{pattern:0{_CELLS}b}"
    return [bits[at : at + SIDE] for at in range(0, _CELLS, SIDE)]


def turns(pattern: int) -> list[int]:
    """The pattern, each way up."""
    rows, found = rows_of(pattern), [pattern]
    for _ in range(3):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        found.append(int("".join(rows), 2))
    return found


class PatternDraw:
    """Draws new patterns, each far from the standard ones and from a game's others, whichever way up."""

    def __init__(self, taken: Iterable[int]) -> None:
        self._taken = _standard_turns() + [turn for tag in taken if tag not in STANDARD_IDS for turn in turns(tag)]

    def next(self, seed: str) -> int:
        """The same for the same seed, so that a preview shows what a build will print."""
        from hashlib import sha256

        for attempt in count():
            pattern = int.from_bytes(sha256(f"{seed}/{attempt}".encode()).digest()) % (1 << _CELLS)
            if (
                _edges(pattern) >= _LEAST_EDGES
                and _far_from(pattern, self._taken)
                and _far_from(pattern, turns(pattern)[1:])
            ):
                break
        self._taken += turns(pattern)
        return pattern


def _far_from(pattern: int, others: list[int]) -> bool:
    return all((pattern ^ other).bit_count() >= LEAST_DISTANCE for other in others)


def _edges(pattern: int) -> int:
    """How many pairs of neighbouring cells differ."""
    not_leftmost = int(("0" + "1" * (SIDE - 1)) * SIDE, 2)
    not_top = (1 << _CELLS - SIDE) - 1
    return ((pattern ^ pattern >> 1) & not_leftmost).bit_count() + ((pattern ^ pattern >> SIDE) & not_top).bit_count()


@cache
def _standard_turns() -> list[int]:
    return [turn for pattern in _standard() for turn in turns(pattern)]


@cache
def _standard() -> list[int]:
    # The reader's library has this table too, but loading it (and numpy) would slow every build.
    lines = Path(__file__).with_name("tags_36h11.txt").read_text("ascii").splitlines()
    return [int(word, 16) for line in lines if not line.startswith("#") for word in line.split()]
