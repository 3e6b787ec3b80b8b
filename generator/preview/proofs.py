"""Draws a page of a game's cards with the press that prints them. A card that cannot be drawn shows why."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import plural
from generator.faces.face import Face
from generator.faces.press import Press
from generator.kit.pieces import Maker, Plan

# Few enough to be drawn again within a second, whatever the size of the deck.
ROWS_A_PAGE = 90


class Proof(NamedTuple):
    name: str
    copies: int
    size: tuple[float, float]
    face: Face | None = None
    fault: str = ""


class _Entry(NamedTuple):
    pile: str
    name: str
    copies: int
    size: tuple[float, float]
    plan: Plan


class Page(NamedTuple):
    number: int
    last: int
    piles: dict[str, list[Proof]]

    @property
    def faces(self) -> list[Face]:
        return [proof.face for pile in self.piles.values() for proof in pile if proof.face]

    @property
    def faults(self) -> list[Proof]:
        return [proof for pile in self.piles.values() for proof in pile if proof.fault]


def draw_page(press: Press, number: int) -> Page:
    """Pages count from 1. One past the end, as after rows were deleted, is the last."""
    entries = list(_entries(press))
    last = -(-len(entries) // ROWS_A_PAGE)
    number = min(max(number, 1), last)
    piles: dict[str, list[Proof]] = {}
    backs: dict[Face, Proof] = {}
    for entry in entries[(number - 1) * ROWS_A_PAGE : number * ROWS_A_PAGE]:
        try:
            piece = entry.plan()
        except BadInput as fault:
            proof = Proof(entry.name or "Aid", entry.copies, entry.size, fault=str(fault))
        else:
            proof = Proof(piece.name, entry.copies, entry.size, piece.front)
            backs.setdefault(piece.back, Proof(piece.back.name, 1, entry.size, piece.back))
        piles.setdefault(entry.pile, []).append(proof)
    return Page(number, last, piles | ({"Backs": list(backs.values())} if backs else {}))


def _entries(press: Press) -> Iterator[_Entry]:
    """One for each row of the card list, each goal and each sort of aid."""
    game, maker = press.game, Maker(press)
    copies = maker.copies(list(game.cards))
    for card in game.cards:
        first, *_ = islice(copies, card.count)
        yield _Entry("Cards", card.name, card.count, game.look.card_size, first)
    for goal in game.goals.values():
        pile = plural(game.rules.goal_word).capitalize()
        yield _Entry(pile, goal.name, 1, game.look.goal_size, partial(maker.goal, goal))
    for aid, count in Counter(maker.aids()).items():
        yield _Entry("Aids", "", count, maker.aid_size, aid)
