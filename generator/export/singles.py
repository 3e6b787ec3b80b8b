"""One image for each physical card, and one for each back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cards.language.names import slug
from generator.faces.face import Face
from generator.kit.pieces import Piece


class Single(NamedTuple):
    """A card and the names of its two files."""

    piece: Piece
    pile: str
    front: str
    back: str


def singles(piles: Mapping[str, Sequence[Piece]]) -> list[Single]:
    pieces = [(stem, piece) for stem, pile in piles.items() for piece in pile]
    digits = max(3, len(str(len(pieces))))
    backs = back_files(piles)
    return [
        Single(piece, stem, f"{number:0{digits}}-{slug(piece.name)}.png", backs[piece.back])
        for number, (stem, piece) in enumerate(pieces, 1)
    ]


def back_files(piles: Mapping[str, Sequence[Piece]]) -> dict[Face, str]:
    """The deck's back is back.png. The others are named after the cards, the kind or the pile that they serve."""
    served: dict[Face, list[tuple[str, Piece]]] = {}
    for stem, pile in piles.items():
        for piece in pile:
            served.setdefault(piece.back, []).append((stem, piece))
    ((usual, _),) = Counter(piece.back for piece in next(iter(piles.values()))).most_common(1)
    files = {usual: "back.png"}
    taken = set(files.values())
    repeats: Counter[str] = Counter()
    for back, cards in served.items():
        if back is not usual:
            stem = name = f"back-{slug(_common_name(cards))}"
            while f"{name}.png" in taken:
                repeats[stem] += 1
                name = f"{stem}-{repeats[stem] + 1}"
            files[back] = f"{name}.png"
            taken.add(files[back])
    return files


def _common_name(cards: Sequence[tuple[str, Piece]]) -> str:
    for names in ({piece.name for _, piece in cards}, {piece.kind for _, piece in cards}):
        if len(names) == 1 and all(names):
            return names.pop()
    return cards[0][0]
