"""The judge's answers, remembered. A playtest asks about the same few thousand hands millions of times."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.matching import shortfall

_REMEMBERED = 1 << 17


class Fit(Struct, frozen=True):
    """How some cards stand towards a goal."""

    short: int
    # Giving up any one spare card costs nothing; gaining any one wanted card brings the goal nearer.
    spare: frozenset[str]
    wanted: frozenset[str]


class Fits:
    """Cards that no goal tells apart are of one sort. A hand's key is a number with one digit for each sort's count."""

    def __init__(self, game: Game) -> None:
        self._game = game
        deck = game.draw_pile
        singled_out = {need for goal in game.goals.values() for need in goal.needs} | set(game.rules.wilds)
        sorts: dict[str, list[str]] = {}
        for card in deck:
            sorts.setdefault(card if card in singled_out else game.kind_of[card], []).append(card)
        self._base = sum(deck.values()) + 2
        self._sorts = {self._base**digit: cards for digit, cards in enumerate(sorts.values())}
        self._worth = {card: worth for worth, cards in self._sorts.items() for card in cards}.__getitem__

        remembered = lru_cache(_REMEMBERED)
        self.short = remembered(self._short)
        self.shorts = lru_cache(4 * _REMEMBERED // len(game.goals))(self._shorts)
        self.fit = remembered(self._fit)
        self._cards = remembered(self._cards_of)

    def key(self, cards: Iterable[str]) -> int:
        """Keys add up: the key of two piles together is the sum of theirs."""
        return sum(map(self._worth, cards))

    def _short(self, key: int, goal: str) -> int:
        return shortfall(self._game, self._game.goals[goal], self._hand(key)).short

    def _shorts(self, key: int) -> dict[str, int]:
        return {goal: self.short(key, goal) for goal in self._game.goals}

    def _fit(self, key: int, goal: str) -> Fit:
        short = self.short(key, goal)
        spare = [one for one in self._sorts if key // one % self._base and self.short(key - one, goal) == short]
        wanted = [one for one in self._sorts if self.short(key + one, goal) < short]
        return Fit(short, self._cards(*spare), self._cards(*wanted))

    def _hand(self, key: int) -> Hand:
        return {cards[0]: count for one, cards in self._sorts.items() if (count := key // one % self._base)}

    def _cards_of(self, *sorts: int) -> frozenset[str]:
        return frozenset(card for sort in sorts for card in self._sorts[sort])
