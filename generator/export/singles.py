"""One image for each physical card, and one for each back."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cards.language.names import slug
from generator.faces.face import Face
from generator.kit.pieces import Piece


class Single(NamedTuple):
    """A piece and the names of its two files."""

    piece: Piece
    front: str
    # None for a token that is blank underneath.
    back: str | None


def singles(pieces: Sequence[Piece]) -> list[Single]:
    digits = max(3, len(str(len(pieces))))
    backs = back_files(pieces)
    return [
        Single(piece, f"{number:0{digits}}-{slug(piece.name)}.png", backs[piece.back] if piece.back else None)
        for number, piece in enumerate(pieces, 1)
    ]


def back_files(pieces: Sequence[Piece]) -> dict[Face, str]:
    """The first deck's back is back.png. The others are named after the cards, kind or pile that they serve."""
    served: dict[Face, list[Piece]] = {}
    for piece in pieces:
        if piece.back:
            served.setdefault(piece.back, []).append(piece)
    first = Counter(piece.back for piece in pieces if piece.copy.pile.stem == pieces[0].copy.pile.stem)
    ((usual, _),) = first.most_common(1)
    files: dict[Face, str] = {}
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    for back, sharing in served.items():
        stem = name = "back" if back is usual else f"back-{slug(_common_name(sharing))}"
        while name in taken:
            repeats[stem] += 1
            name = f"{stem}-{repeats[stem] + 1}"
        taken.add(name)
        files[back] = f"{name}.png"
    return files


def _common_name(pieces: Sequence[Piece]) -> str:
    for names in ({piece.name for piece in pieces}, {piece.kind for piece in pieces}):
        if len(names) == 1 and all(names):
            return names.pop()
    return pieces[0].copy.pile.stem
