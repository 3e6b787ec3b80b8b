"""Fits a hand to a goal. Verdicts, bots, odds and the loader's checks all rest on this."""

from collections import Counter
from typing import NamedTuple

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goals import Goal


class Shortfall(NamedTuple):
    # What the plain cards leave lacking, and how much of it the wilds make up (one best way, where there are several).
    lacking: Hand
    covered: Hand

    @property
    def short(self) -> int:
        """How many more cards the goal needs."""
        return sum(self.lacking.values()) - sum(self.covered.values())


def shortfall(game: Game, goal: Goal, hand: Hand) -> Shortfall:
    """Each card counts once. Surplus cards do no harm."""
    lacking = dict(goal.needs)
    wilds: list[str] = []
    for name, count in hand.items():
        if name in game.rules.wilds:
            wilds += [name] * count
            continue
        # A card serves the need that names it before its kind's, which other cards can serve too.
        for need in (name, game.kind_of[name]):
            if need in lacking:
                used = min(count, lacking[need])
                lacking[need] -= used
                count -= used
    lacking = {need: count for need, count in lacking.items() if count}
    return Shortfall(lacking, _cover(game, lacking, wilds) if wilds and lacking else {})


def stands_for(game: Game, wild: str, need: str) -> bool:
    """Whether a wild can serve a need, as itself or as any card that it may replace."""
    replaced = {card for name in game.rules.wilds[wild] for card in game.members[name]}
    return not {wild, *replaced}.isdisjoint(game.members[need])


def _cover(game: Game, lacking: Hand, wilds: list[str]) -> Hand:
    """Places as many wilds as can be placed, moving one aside where that makes room for another."""
    serves = {wild: [need for need in lacking if stands_for(game, wild, need)] for wild in set(wilds)}
    placed: dict[str, list[str]] = {need: [] for need in lacking}

    def place(wild: str, tried: set[str]) -> bool:
        for need in serves[wild]:
            if need in tried:
                continue
            tried.add(need)
            if len(placed[need]) < lacking[need]:
                placed[need].append(wild)
                return True
            for seat, other in enumerate(placed[need]):
                if place(other, tried):
                    placed[need][seat] = wild
                    return True
        return False

    for wild in wilds:
        place(wild, set())
    return dict(+Counter({need: len(held) for need, held in placed.items()}))
