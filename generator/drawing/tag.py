"""The black and white cells of a photo tag, which is an AprilTag of the family 36h11."""

from functools import cache
from pathlib import Path

_INNER = 6


def cells(tag_id: int) -> list[list[bool]]:
    """8 x 8 with the border, top row first; True is black. A tag is only read with a white cell all round it."""
    bits = f"{_patterns()[tag_id]:0{_INNER * _INNER}b}"
    rows = [[bit == "1" for bit in bits[at : at + _INNER]] for at in range(0, len(bits), _INNER)]
    return [[True, *row, True] for row in ([True] * _INNER, *rows, [True] * _INNER)]


@cache
def _patterns() -> dict[int, int]:
    # The reader's library has this table too, but loading it (and numpy) would slow every build.
    lines = Path(__file__).with_name("tag36h11.txt").read_text("ascii").splitlines()
    return dict(enumerate(int(word, 16) for line in lines if not line.startswith("#") for word in line.split()))
