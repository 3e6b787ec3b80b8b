"""Fits a hand to a goal. Judgements, bots, odds and the loader's checks all rest on this.

Each card counts once, and surplus cards do no harm. A wild counts as any one card that it may stand for.
"""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import sorts_for
from cards.model.goals import Goal
from cards.model.matching_search import Choice, FormSearch, search_of
from cards.model.patterns import CardSlot


class Shortfall(NamedTuple):
    """How a hand stands towards a goal, by one best way of laying it out."""

    # The fewest cards from the rest of the deck that would complete it.
    short: int
    # The cards of the hand that count, with no more wilds than that way needs.
    used: Hand
    # Kinds or cards that would complete it. For a pattern, others may do as well.
    missing: Hand
    # What the wilds stand for.
    covered: Hand
    # The nearest alternative, and for each of its groups, which of its cards are there.
    alternative: int = 0
    filled: tuple[tuple[bool, ...], ...] = ()


def makes(game: Game, goal: Goal, hand: Hand) -> bool:
    return any(search_of(game, groups).nearest(hand, 0) for groups in goal.alternatives)


def cards_short(game: Game, goal: Goal, hand: Hand, within: int | None = None) -> int:
    """`shortfall(...).short`, but quicker. Quicker still with `within`: any answer above it is then one above it."""
    if found := _nearest(game, goal, hand, within):
        return found[0]
    return goal.size if within is None else within + 1


def shortfall(game: Game, goal: Goal, hand: Hand) -> Shortfall:
    if not (found := _nearest(game, goal, hand)):
        return Shortfall(goal.size, {}, {}, {}, 0, tuple((False,) * group.count for group in goal.alternatives[0]))
    short, alternative, choice = found
    search = search_of(game, goal.alternatives[alternative])
    return _laid_out(game, search, choice, hand)._replace(short=short, alternative=alternative)


def helpful(game: Game, goal: Goal, hand: Hand) -> list[str]:
    """The cards in the rest of the deck of which any one would bring the goal nearer."""
    short, rest = cards_short(game, goal, hand), _rest_of_deck(game, hand)
    found: set[str] = set()
    for cards in sorts_for(game, goal) if short else ():
        more = hand | {cards[0]: hand.get(cards[0], 0) + 1}
        if not rest.keys().isdisjoint(cards) and cards_short(game, goal, more, within=short - 1) < short:
            found.update(cards)
    return [card for card in rest if card in found]


def _nearest(game: Game, goal: Goal, hand: Hand, within: int | None = None) -> tuple[int, int, Choice] | None:
    best = None
    for alternative, groups in enumerate(goal.alternatives):
        search = search_of(game, groups)
        if found := search.nearest(hand, search.size if within is None else within):
            best, within = (found[0], alternative, found[1]), found[0] - 1
            if within < 0:
                break
    return best


def _rest_of_deck(game: Game, hand: Hand) -> Hand:
    return {card: left for card, count in game.draw_pile.items() if (left := count - hand.get(card, 0)) > 0}


def _laid_out(game: Game, search: FormSearch, choice: Choice, hand: Hand) -> Shortfall:
    """Places the plain cards, then the wilds, and then cards from the deck where the slots do not say what fits."""
    plain_list = all(pattern.group.fixed for pattern in search.patterns)
    spread = search.spread(hand, {} if plain_list else _rest_of_deck(game, hand))
    held, rest = spread.piles
    filling = search.filling(spread, held & ~spread.wild, choice)
    for cards in (held, rest & ~spread.wild, rest):
        filling.allow(cards)
    used: Counter[str] = Counter()
    covered: Counter[str] = Counter()
    missing = Counter(slot.name for slot in filling.unfilled() if slot.name)
    places = set()
    for bit, slot, place in filling.cards():
        key = spread.keys[bit.bit_length() - 1]
        if bit & rest:
            missing[slot.name if slot.name and not bit & spread.wild else key] += 1
            continue
        used[key] += 1
        places.add(place)
        if bit & spread.wild:
            covered[slot.name or _example(game, slot) or key] += 1
    filled = []
    for pattern, (start, end) in zip(search.patterns, pairwise([0, *filling.ends]), strict=True):
        there = [place in places for place in range(start, end)]
        in_order = there if pattern.group.run else [at < sum(there) for at in range(pattern.count)]
        filled.append(tuple(in_order))
    return Shortfall(0, dict(used), dict(missing), dict(covered), 0, tuple(filled))


def _example(game: Game, slot: CardSlot) -> str:
    return next((card for card in game.supply if card in slot.keys), "")
