"""The chance of being dealt a goal: counted where that is quick, and otherwise sampled."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import comb
from random import Random
from typing import NamedTuple

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import most_usable, sorts_for
from cards.model.goals import Goal
from cards.model.matching import cards_short, makes
from cards.model.matching_search import TooManyWays, search_of

# The limits are on work and not on time, so that every computer prints the same odds.
QUICK_COUNTING = 15_000
LONG_COUNTING = 75_000
MAX_SAMPLING = 150_000
SAMPLES = 10_000
_FEW_HITS, _ENOUGH_HITS = 30, 400

# Part of a hand: how many it holds of each sort.
_Part = tuple[tuple[str, int], ...]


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
        known[goal.alternatives] = _found(game, goal)
    return known[goal.alternatives]


def _found(game: Game, goal: Goal) -> Odds:
    deck = {cards[0]: sum(map(game.draw_pile.__getitem__, cards)) for cards in sorts_for(game, goal)}
    size = min(game.rules.hand, sum(deck.values()))
    if size < goal.size:
        return Odds(Fraction(0))
    if exact := _counted(game, goal, deck, size, QUICK_COUNTING):
        return exact
    odds = _sampled(game, goal, deck, size)
    # A sample says little about a rare goal, so that is worth a longer count.
    rare = odds.chance * odds.samples < _FEW_HITS
    return (rare and _counted(game, goal, deck, size, LONG_COUNTING)) or odds


def _counted(game: Game, goal: Goal, deck: Hand, size: int, most_work: int) -> Odds | None:
    try:
        winning = _winning_hands(game, goal, deck, size, _work(game, goal) + most_work)
    except TooManyWays:
        return None
    return None if winning is None else Odds(Fraction(winning, comb(sum(deck.values()), size)))


def _winning_hands(game: Game, goal: Goal, deck: Hand, size: int, limit: int) -> int | None:
    """Deals from one sort after another, until a part hand has made the goal or cannot. None if it takes too long."""
    # More copies than the goal can use change nothing, so part hands that differ only in those are counted as one.
    usable = {card: most_usable(game, goal, card) for card in deck}
    others, winning = sum(deck.values()), 0

    @cache
    def short_of(part: _Part) -> int:
        return cards_short(game, goal, dict(part), within=size - sum(count for _card, count in part))

    # For each part, the ways to deal it, by the room that they leave in the hand.
    parts: dict[_Part, Counter[int]] = {(): Counter({size: 1})}
    for card, copies in deck.items():
        others -= copies
        longer: dict[_Part, Counter[int]] = {}
        for part, rooms in parts.items():
            for taken in range(min(copies, max(rooms)) + 1):
                useful = min(taken, usable[card])
                ways_by_room = longer.setdefault((*part, (card, useful)) if useful else part, Counter())
                for room, ways in rooms.items():
                    if 0 <= room - taken <= others:
                        ways_by_room[room - taken] += ways * comb(copies, taken)
        parts = {}
        for part, rooms in longer.items():
            short = short_of(part) if rooms else size + 1
            hopeful = Counter({room: ways for room, ways in rooms.items() if room >= short})
            if not short:
                winning += sum(ways * comb(others, room) for room, ways in rooms.items())
            elif hopeful:
                parts[part] = hopeful
            if _work(game, goal) > limit:
                return None
    return winning


def _sampled(game: Game, goal: Goal, deck: Hand, size: int) -> Odds:
    limit = _work(game, goal) + MAX_SAMPLING
    dice, cards = Random(0), list(Counter(deck).elements())
    hits = dealt = 0
    while dealt < SAMPLES and hits < _ENOUGH_HITS and _work(game, goal) < limit:
        with suppress(TooManyWays):
            hits += makes(game, goal, Counter(dice.sample(cards, size)))
        dealt += 1
    return Odds(Fraction(hits, dealt), dealt)


def _work(game: Game, goal: Goal) -> int:
    return sum(search_of(game, groups).work for groups in goal.alternatives)
