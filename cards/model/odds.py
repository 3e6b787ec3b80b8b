"""The chance of being dealt a goal: counted where that is quick, and otherwise sampled."""

from collections import Counter
from fractions import Fraction
from math import comb
from random import Random
from typing import NamedTuple

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import sorts_for
from cards.model.goals import Goal
from cards.model.matching import cards_short, makes

# The limits are on work and not on time, so that every computer prints the same odds.
MAX_PART_HANDS = 4_000
SAMPLES = 10_000
_ENOUGH_HITS = 400


class Odds(NamedTuple):
    chance: Fraction
    # How many hands were dealt to find it; 0 if it is exact.
    samples: int = 0

    @property
    def exact(self) -> bool:
        return not self.samples


def odds_of(game: Game, goal: Goal) -> Odds:
    """The chance that a freshly dealt hand completes the goal."""
    known: dict[object, Odds] = vars(game).setdefault("odds", {})
    if goal.alternatives not in known:
        deck = {cards[0]: sum(map(game.draw_pile.__getitem__, cards)) for cards in sorts_for(game, goal)}
        total = sum(deck.values())
        size = min(game.rules.hand, total)
        winning = _winning_hands(game, goal, deck, size)
        odds = _sampled(game, goal, deck, size) if winning is None else Odds(Fraction(winning, comb(total, size)))
        known[goal.alternatives] = odds
    return known[goal.alternatives]


def dealt_odds(game: Game, goal: Goal) -> Fraction:
    return odds_of(game, goal).chance


def one_in(odds: Fraction) -> str:
    """'1 in 4,933'."""
    if not odds:
        return "never"
    hands = 1 / odds
    return f"1 in {round(hands):,}" if hands >= 10 else f"1 in {float(hands):.2g}"


def _winning_hands(game: Game, goal: Goal, deck: Hand, size: int) -> int | None:
    """Deals from one sort after another, until a part hand has made the goal or cannot. None if it takes too long."""
    undealt, winning, work = sum(deck.values()), 0, 0
    parts: list[tuple[Hand, int, int]] = [({}, 1, goal.size)]
    for card, copies in deck.items():
        undealt -= copies
        longer = []
        for part, ways, short in parts:
            room = size - sum(part.values())
            for taken in range(max(0, room - undealt), min(copies, room) + 1):
                hand = part | {card: taken} if taken else part
                left = cards_short(game, goal, hand) if taken else short
                work += bool(taken)
                if not left:
                    winning += ways * comb(copies, taken) * comb(undealt, room - taken)
                elif left <= room - taken:
                    longer.append((hand, ways * comb(copies, taken), left))
            if work > MAX_PART_HANDS:
                return None
        parts = longer
    return winning


def _sampled(game: Game, goal: Goal, deck: Hand, size: int) -> Odds:
    dice, cards = Random(0), list(Counter(deck).elements())
    hits = dealt = 0
    while dealt < SAMPLES and hits < _ENOUGH_HITS:
        hits += makes(game, goal, Counter(dice.sample(cards, size)))
        dealt += 1
    return Odds(Fraction(hits, dealt), dealt)
