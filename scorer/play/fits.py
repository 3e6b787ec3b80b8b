"""The judge's answers, remembered. A playtest asks about the same few thousand hands millions of times.

Cards that no goal tells apart are of one sort. Some cards' key is a number with one digit for each sort's count, so
the key of two piles together is the sum of theirs.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import ParamSpec, TypeVar, cast

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import Sort, serves, sorts, sorts_for
from cards.model.goals import Goal
from cards.model.matching import cards_short

_REMEMBERED = 1 << 17

_Asked = ParamSpec("_Asked")
_Answer = TypeVar("_Answer")


def remembered(work: Callable[_Asked, _Answer], most: int = _REMEMBERED) -> Callable[_Asked, _Answer]:
    """Forgets all its answers when it has so many. That is quicker than to keep them in order, as `lru_cache` does."""

    @cache
    def answer(*asked: _Asked.args, **named: _Asked.kwargs) -> _Answer:
        if answer.cache_info().currsize >= most:
            answer.cache_clear()
        return work(*asked, **named)

    return cast(Callable[_Asked, _Answer], answer)


class _Digits:
    """The numbering of some sorts. Each is known by the key of one card of it."""

    def __init__(self, game: Game, numbered: Sequence[Sort]) -> None:
        self.sorts: dict[int, Sort] = {}
        # For each bit of a key, the lowest bit of its digit. Narrow digits keep keys small, and so quick to add.
        self._places: list[int] = []
        for cards in numbered:
            place = len(self._places)
            self.sorts[1 << place] = cards
            # There is room for one more than the deck holds, to ask whether another would help.
            self._places += [place] * (sum(game.draw_pile[card] for card in cards) + 1).bit_length()
        self.one = {card: one for one, cards in self.sorts.items() for card in cards}

    def held(self, key: int) -> list[tuple[int, int]]:
        """Each sort in a key, and how many of it."""
        held = []
        while key:
            place = self._places[key.bit_length() - 1]
            count = key >> place
            key -= count << place
            held.append((1 << place, count))
        return held


class _GoalFits:
    """One goal tells fewer cards apart than all do together, so it meets the same hand again far sooner."""

    def __init__(self, game: Game, goal: Goal, finer: _Digits) -> None:
        self._game, self._goal = game, goal
        useful = [sort for sort in sorts_for(game, goal) if sort[0] in game.rules.wilds or serves(game, goal, sort[0])]
        self._digits = _Digits(game, useful)
        # What one card of each of the game's sorts adds to this goal's key.
        self.one = {one: self._digits.one.get(cards[0], 0) for one, cards in finer.sorts.items()}
        self.short = remembered(self._short, _REMEMBERED // len(game.goals))
        self.wanted = remembered(self._wanted, _REMEMBERED // len(game.goals))
        self._some = cache(self._cards_of)

    def key(self, held: Iterable[tuple[int, int]]) -> int:
        """This goal's key for so many cards of each of the game's sorts."""
        key, adds = 0, self.one
        for one, count in held:
            key += adds[one] * count
        return key

    def _short(self, key: int) -> int:
        hand: Hand = {}
        for one, count in self._digits.held(key):
            hand |= self._some(one, count)
        return cards_short(self._game, self._goal, hand)

    def _wanted(self, key: int) -> tuple[int, ...]:
        short = self.short(key)
        return tuple(one for one, adds in self.one.items() if adds and self.short(key + adds) < short)

    def _cards_of(self, one: int, count: int) -> Hand:
        """No more of any card than the deck holds, since the judge looks at what is left in it."""
        copies = [card for card in self._digits.sorts[one] for _ in range(self._game.draw_pile[card])]
        return dict(Counter(copies[:count]))


class Fits:
    """How some cards, given by their key, stand towards each goal."""

    def __init__(self, game: Game) -> None:
        self._wilds = game.rules.wilds
        self._digits = _Digits(game, sorts(game))
        self._goals = {key: _GoalFits(game, goal, self._digits) for key, goal in game.goals.items()}
        # The key of each card alone.
        self.one = self._digits.one

        self.short = remembered(self._short)
        self.shorts = remembered(self._shorts, 4 * _REMEMBERED // len(game.goals))
        self.complete = remembered(self._complete)
        self.spare = remembered(self._spare)
        self.wanted = remembered(self._wanted)
        self._cards = remembered(self._cards_of)

    def key(self, cards: Iterable[str]) -> int:
        # For so few cards a loop is quicker than `sum`, and nothing is called more often.
        key, one = 0, self.one
        for card in cards:
            key += one[card]
        return key

    def making(self, cards: Sequence[str], goal: str) -> list[str]:
        """Some of these cards that make the goal with none to spare. Wilds are left out first."""
        used, key, fewest = list(cards), self.key(cards), self.short(0, goal)
        for card in sorted(cards, key=self._wilds.__contains__, reverse=True):
            if len(used) > fewest and not self.short(key - self.one[card], goal):
                key -= self.one[card]
                used.remove(card)
        return used

    def _short(self, key: int, goal: str) -> int:
        """How many more cards the goal needs."""
        fits = self._goals[goal]
        return fits.short(fits.key(self._digits.held(key)))

    def _shorts(self, key: int) -> dict[str, int]:
        held = self._digits.held(key)
        return {goal: fits.short(fits.key(held)) for goal, fits in self._goals.items()}

    def _complete(self, key: int) -> tuple[str, ...]:
        return tuple(goal for goal, short in self.shorts(key).items() if not short)

    def _spare(self, key: int, goal: str) -> frozenset[str]:
        """Giving up any one of these cards costs nothing."""
        fits, held = self._goals[goal], self._digits.held(key)
        own = fits.key(held)
        short = fits.short(own)
        return self._cards(*[one for one, _ in held if fits.short(own - fits.one[one]) == short])

    def _wanted(self, key: int, goal: str) -> frozenset[str]:
        """Gaining any one of these cards brings the goal nearer."""
        fits = self._goals[goal]
        return self._cards(*fits.wanted(fits.key(self._digits.held(key))))

    def _cards_of(self, *ones: int) -> frozenset[str]:
        return frozenset(card for one in ones for card in self._digits.sorts[one])
