"""Says which goals a hand completes or, in a player's words, what it lacks. Pure."""

from collections.abc import Iterable
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import either, together
from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import idle as idle
from cards.model.matching import cards_short, makes, shortfall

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


class Verdict(NamedTuple):
    valid: bool
    reason: str
    # Every goal that the cards complete, whether or not it could be scored.
    matches: tuple[str, ...] = ()
    # The one goal that was judged, if there was one, and how many more cards it needs.
    goal: str = ""
    short: int | None = None
    # With no goal complete, those that need the fewest cards more.
    nearest: tuple[str, ...] = ()


def require_goals(game: Game) -> None:
    if not game.goals:
        raise BadInput(
            f"{game.title} has no goals to judge cards by. Add them to a game.toml; `cards new` makes an example."
        )


def completed(game: Game, hand: Hand) -> tuple[str, ...]:
    """The goals that some of these cards make."""
    return tuple(name for name, goal in game.goals.items() if makes(game, goal, hand))


def judge(game: Game, hand: Hand, goal: str = "", among: Iterable[str] | None = None) -> Verdict:
    """Judges a hand as one goal, or else as any of `among` (by default, all of the game's)."""
    shorts = {name: shortfall(game, each, hand).short for name, each in game.goals.items()}
    matches = tuple(name for name, short in shorts.items() if not short)
    if goal:
        reason = lack(game, goal, hand) if shorts[goal] else f"These cards make {goal}."
        return Verdict(not shorts[goal], reason, matches, goal, shorts[goal])
    wanted = list(game.goals if among is None else among)
    if made := [name for name in wanted if not shorts[name]]:
        return Verdict(True, f"These cards make {either(made)}.", matches)
    fewest = min((shorts[name] for name in wanted), default=0)
    nearest = tuple(name for name in wanted if shorts[name] == fewest)[:_NEAREST_SHOWN]
    reason = " ".join(lack(game, name, hand) for name in nearest) or f"There is no {game.rules.goal_word} to make."
    return Verdict(False, reason, matches, nearest=nearest)


def missing(game: Game, goal: str, hand: Hand) -> Hand:
    """The cards that would complete a goal, once the wilds are put to use."""
    return shortfall(game, game.goals[goal], hand).missing


def lack(game: Game, goal: str, hand: Hand) -> str:
    """'Full House needs 1 more Friend.'"""
    more = together(f"{count} more {game.word_for(need, count)}" for need, count in missing(game, goal, hand).items())
    covered = shortfall(game, game.goals[goal], hand).covered
    if not covered:
        return f"{goal} needs {more}."
    wilds = "wild" if sum(covered.values()) == 1 else "wilds"
    return f"{goal} needs {more}, with the {wilds} as {together(game.spell(covered))}."


def wanted(game: Game) -> set[str]:
    """The cards and kinds that some goal asks for, and the wilds."""
    return {need for goal in game.goals.values() for need in goal.needs} | set(game.rules.wilds)
