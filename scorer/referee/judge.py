"""Says which goals a hand completes or comes nearest to. Pure."""

from collections.abc import Iterable
from typing import NamedTuple

from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.matching import cards_short, makes

_NEAREST_SHOWN = 3


class Judgement(NamedTuple):
    """Goals are given by their keys."""

    hand: Hand
    # Every goal that the cards complete, and those of them that were asked about.
    matches: tuple[str, ...]
    made: tuple[str, ...]
    # The one goal that was judged, if there was one, and how many more cards it needs.
    goal: str = ""
    short: int | None = None
    # With no goal named and none made, those that need the fewest cards more.
    nearest: tuple[str, ...] = ()

    @property
    def valid(self) -> bool:
        return bool(self.made)


def judge_hand(game: Game, hand: Hand, goal: str = "", among: Iterable[str] | None = None) -> Judgement:
    """Judges a hand as one goal, or else as any of `among` (by default, all of the game's)."""
    matches = completed(game, hand)
    if goal:
        short = 0 if goal in matches else cards_short(game, game.goals[goal], hand)
        return Judgement(hand, matches, () if short else (goal,), goal, short)
    wanted = list(game.goals if among is None else among)
    if made := tuple(key for key in wanted if key in matches):
        return Judgement(hand, matches, made)
    shorts = {key: cards_short(game, game.goals[key], hand) for key in wanted}
    fewest = min(shorts.values(), default=0)
    return Judgement(hand, matches, (), nearest=tuple(key for key in wanted if shorts[key] == fewest)[:_NEAREST_SHOWN])


def completed(game: Game, hand: Hand) -> tuple[str, ...]:
    """The goals that some of these cards make."""
    return tuple(name for name, goal in game.goals.items() if makes(game, goal, hand))
