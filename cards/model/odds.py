"""The chance of being dealt a goal: counted where that is quick, and otherwise sampled."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from hashlib import blake2b
from math import comb
from random import Random
from typing import NamedTuple

from msgspec import json

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import most_usable, sorts_for
from cards.model.goals import Goal
from cards.model.matching import cards_short, makes
from cards.model.matching_search import FormSearch, TooManyWays, search_of

# The limits are on work and not on time, so that every computer prints the same odds.
QUICK_COUNTING = 15_000
LONG_COUNTING = 75_000
MAX_SAMPLING = 150_000
SAMPLES = 10_000
_FEW_HITS, _ENOUGH_HITS = 30, 400

# Part of a hand: how many it holds of each sort.
_Part = tuple[tuple[str, int], ...]
# The ways to deal a part, by the room that they leave in the hand.
_Ways = dict[int, int]


class Odds(NamedTuple):
    chance: Fraction
    # How many hands were dealt to find it; 0 if it is exact.
    samples: int = 0

    @property
    def exact(self) -> bool:
        return not self.samples


# By all that the odds depend on, so that a preview need not find them again when only a text or a picture changes.
_known: dict[bytes, Odds] = {}


def odds_of(game: Game, goal: Goal) -> Odds:
    """The chance that a freshly dealt hand completes the goal."""
    rules = game.rules
    cards = [(key, card.kind, card.attributes) for key, card in game.named.items()]
    facts = json.encode([goal.alternatives, rules.hand, rules.wilds, rules.orders, game.draw_pile, cards])
    digest = blake2b(facts).digest()
    if digest not in _known:
        _known[digest] = _found(game, goal)
    return _known[digest]


def _found(game: Game, goal: Goal) -> Odds:
    deck = {cards[0]: sum(map(game.draw_pile.__getitem__, cards)) for cards in sorts_for(game, goal)}
    size = min(game.rules.hand, sum(deck.values()))
    if size < goal.size:
        return Odds(Fraction(0))
    if exact := _counted(game, goal, deck, size, QUICK_COUNTING):
        return exact
    odds = _sampled(game, goal, deck, size)
    # A sample says little about a rare goal, so that is worth a longer count.
    if odds.chance * odds.samples < _FEW_HITS:
        return _counted(game, goal, deck, size, LONG_COUNTING) or odds
    return odds


def _counted(game: Game, goal: Goal, deck: Hand, size: int, most_work: int) -> Odds | None:
    # No part hand is hopeless while there is room left for the whole goal, so at least these would all be tried.
    if comb(len(deck), min(size - goal.size + 1, goal.size)) > most_work:
        return None
    try:
        winning = _winning_hands(game, goal, deck, size, most_work)
    except TooManyWays:
        return None
    return None if winning is None else Odds(Fraction(winning, comb(sum(deck.values()), size)))


def _winning_hands(game: Game, goal: Goal, deck: Hand, size: int, most_work: int) -> int | None:
    """Deals from one sort after another, until a part hand has made the goal or cannot. None if it takes too long."""
    searches = _searches(game, goal)
    limit = _work(searches) + most_work
    others, winning = sum(deck.values()), 0

    @cache
    def short_of(part: _Part) -> int:
        return cards_short(game, goal, dict(part), within=size - sum(count for _card, count in part))

    parts: dict[_Part, _Ways] = {(): {size: 1}}
    for card, copies in deck.items():
        others -= copies
        longer = _dealt_from(parts, card, copies, most_usable(game, goal, card), others)
        parts = {}
        for part, rooms in longer.items():
            if not (short := short_of(part)):
                winning += sum(ways * comb(others, room) for room, ways in rooms.items())
            elif hopeful := {room: ways for room, ways in rooms.items() if room >= short}:
                parts[part] = hopeful
            if _work(searches) > limit:
                return None
    return winning


def _dealt_from(parts: dict[_Part, _Ways], card: str, copies: int, usable: int, others: int) -> dict[_Part, _Ways]:
    """Each part with each number of one more sort, where the `others` that are left can still fill the hand.

    More copies than the goal can use change nothing, so parts that differ only in those are counted as one.
    """
    longer: dict[_Part, _Ways] = {}
    for part, rooms in parts.items():
        for room, ways in rooms.items():
            for taken in range(max(0, room - others), min(copies, room) + 1):
                useful = min(taken, usable)
                after = longer.setdefault((*part, (card, useful)) if useful else part, {})
                after[room - taken] = after.get(room - taken, 0) + ways * comb(copies, taken)
    return longer


def _sampled(game: Game, goal: Goal, deck: Hand, size: int) -> Odds:
    searches = _searches(game, goal)
    limit = _work(searches) + MAX_SAMPLING
    dice, cards = Random(0), list(Counter(deck).elements())
    hits = dealt = 0
    while dealt < SAMPLES and hits < _ENOUGH_HITS and _work(searches) < limit:
        with suppress(TooManyWays):
            hits += makes(game, goal, Counter(dice.sample(cards, size)))
        dealt += 1
    return Odds(Fraction(hits, dealt), dealt)


def _searches(game: Game, goal: Goal) -> list[FormSearch]:
    return [search_of(game, groups) for groups in goal.alternatives]


def _work(searches: list[FormSearch]) -> int:
    return sum([search.work for search in searches])
