"""Says which goals a hand completes or, in a player's words, what it lacks. Pure."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import either, together
from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.matching import shortfall

_NEAREST_SHOWN = 3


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
    return tuple(name for name, goal in game.goals.items() if not shortfall(game, goal, hand).short)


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
    lacking, covered = shortfall(game, game.goals[goal], hand)
    return dict(Counter(lacking) - Counter(covered))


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


def idle(game: Game, hand: Hand) -> list[str]:
    """The cards in a hand that no goal has a use for."""
    needed = wanted(game)
    return [name for name in hand if needed.isdisjoint((name, game.kind_of[name]))]
