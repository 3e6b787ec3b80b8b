"""The exact chance of being dealt a goal."""

from collections import Counter
from fractions import Fraction
from math import comb

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goals import Goal
from cards.model.matching import shortfall


def dealt_odds(game: Game, goal: Goal) -> Fraction:
    """The chance that a freshly dealt hand completes the goal."""
    deck = game.draw_pile
    size = min(game.rules.hand, sum(deck.values()))
    return Fraction(_winning_hands(game, goal, _groups(game, goal, deck), size), comb(sum(deck.values()), size))


def one_in(odds: Fraction) -> str:
    """'1 in 4,933'."""
    if not odds:
        return "never"
    hands = 1 / odds
    return f"1 in {round(hands):,}" if hands >= 10 else f"1 in {float(hands):.2g}"


def _groups(game: Game, goal: Goal, deck: Hand) -> Hand:
    """The deck with cards that this goal cannot tell apart put together, under the name of one of them."""
    first: dict[str, str] = {}
    groups: Counter[str] = Counter()
    for name, count in deck.items():
        kind = game.kind_of[name]
        serves = name if name in goal.needs or name in game.rules.wilds else kind if kind in goal.needs else ""
        groups[first.setdefault(serves, name)] += count
    return dict(groups)


def _winning_hands(game: Game, goal: Goal, groups: Hand, size: int) -> int:
    """Deals from one group after another. Part hands that lack the same things are counted as one."""
    undealt = dict(groups)
    parts: list[tuple[Hand, int]] = [({}, 1)]
    for name, copies in groups.items():
        del undealt[name]
        merged: dict[object, tuple[Hand, int]] = {}
        for part, ways in parts:
            room = size - sum(part.values())
            for taken in range(min(copies, room) + 1):
                hand = part | {name: taken}
                fit = shortfall(game, goal, hand)
                if fit.short <= room - taken and not shortfall(game, goal, hand | undealt).short:
                    alike = (room - taken, *fit.lacking.items(), *(hand.get(wild) for wild in game.rules.wilds))
                    merged[alike] = hand, merged.get(alike, (hand, 0))[1] + ways * comb(copies, taken)
        parts = list(merged.values())
    return sum(ways for hand, ways in parts if sum(hand.values()) == size)
