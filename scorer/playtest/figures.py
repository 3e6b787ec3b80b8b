"""Counts become estimates, each with its 95% confidence interval."""

from bisect import bisect_left
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from statistics import NormalDist
from typing import TypeVar

from msgspec import Struct

from cards.model.game import Game
from cards.model.odds import Odds, odds_of
from scorer.play.engine import Engine
from scorer.playtest.simulated import ignored_text, rules_in_words
from scorer.playtest.simulation import Plan, Tally

_Z = NormalDist().inv_cdf(0.975)
_Winner = TypeVar("_Winner")


def percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


class Share(Struct, frozen=True):
    """So many out of so many games."""

    count: float
    of: int

    @property
    def value(self) -> float:
        return self.count / self.of if self.of else 0.0

    def interval(self, among: int = 1) -> tuple[float, float]:
        """Wilson's interval. Among many shares one will stray by luck, so `among` widens it to match (Bonferroni)."""
        z = NormalDist().inv_cdf(1 - 0.025 / among)
        middle = (self.count + z * z / 2) / (self.of + z * z)
        reach = z * sqrt(self.count * (1 - self.value) + z * z / 4) / (self.of + z * z)
        return max(0.0, middle - reach) if self.count else 0.0, min(1.0, middle + reach)

    @property
    def range(self) -> str:
        low, high = self.interval()
        return "under 0.1%" if high < 0.001 else f"{low * 100:.1f}-{high:.1%}"

    def __str__(self) -> str:
        return f"{percent(self.value)} ({self.range})" if self.of else "no games"


class Length(Struct, frozen=True):
    """All players' turns added up, in finished games."""

    median: int
    interval: tuple[int, int]
    mean: float
    # Eight games in ten are within this.
    usual: tuple[int, int]
    shortest: int
    longest: int


class GoalFigures(Struct, frozen=True):
    name: str
    odds: Odds
    # A dealt goal: of the games where someone had it. An open goal: of the outright wins, those that it was part of.
    wins: Share
    made: Share
    made_first: Share
    times_a_game: float


class CardFigures(Struct, frozen=True):
    """Of one card, or of a kind whose cards all play alike."""

    name: str
    # Of the first hands that held it.
    wins: Share
    # Of the times that it left a hand by its holder's choice, or was held to the end.
    used: Share


class Figures(Struct, frozen=True):
    game: Game
    plan: Plan
    # What was simulated, in sentences; the cards whose printed text was not; and the goals that nobody could make.
    rules: list[str]
    ignored_text: list[str]
    out_of_reach: list[str]
    lengths: Counter[int]
    length: Length | None
    seats: list[Share]
    goals: list[GoalFigures]
    cards: list[CardFigures]
    no_outright_winner: Share
    unfinished: Share

    @property
    def dealt_goals(self) -> list[GoalFigures]:
        """Best first, by how often each wins."""
        dealt = [goal for goal in self.goals if goal.name in self.game.dealt_goals]
        return sorted(dealt, key=lambda goal: -goal.wins.value)

    @property
    def open_goals(self) -> list[GoalFigures]:
        """Best first, by how often each is made."""
        lying_open = [goal for goal in self.goals if goal.name in self.game.open_goals]
        return sorted(lying_open, key=lambda goal: -goal.made.value)


def figures_of(engine: Engine, plan: Plan, tally: Tally) -> Figures:
    game, finished = engine.game, tally.finished
    goals = [
        GoalFigures(
            name,
            odds_of(game, goal),
            wins=Share(tally.made_by_winner[name], tally.dealt[name] if name in game.dealt_goals else tally.outright),
            made=Share(tally.made[name], finished),
            made_first=Share(tally.made_first[name], finished),
            times_a_game=tally.times_made[name] / (finished or 1),
        )
        for name, goal in game.goals.items()
    ]
    return Figures(
        game,
        plan,
        rules_in_words(engine),
        ignored_text(engine),
        engine.rules.out_of_reach(),
        tally.lengths,
        _length(tally.lengths) if finished else None,
        [Share(_wins(tally.seat_wins, seat, plan), finished) for seat in range(plan.players)],
        goals,
        _cards(engine, plan, tally),
        no_outright_winner=Share(finished - tally.outright, finished),
        unfinished=Share(tally.games - finished, tally.games),
    )


def _wins(counts: Counter[tuple[_Winner, int]], winner: _Winner, plan: Plan) -> float:
    """A win shared by three is a third each."""
    return float(sum(Fraction(counts[winner, sharers], sharers) for sharers in range(1, plan.players + 1)))


def _cards(engine: Engine, plan: Plan, tally: Tally) -> list[CardFigures]:
    used: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    for card, family in engine.rules.family.items():
        used[family] += tally.used[card]
        seen[family] += tally.used[card] + tally.unused[card]
    return [
        CardFigures(
            engine.game.name_of(family),
            wins=Share(
                _wins(tally.first_hands, family, plan),
                sum(tally.first_hands[family, sharers] for sharers in range(plan.players + 1)),
            ),
            used=Share(used[family], seen[family]),
        )
        for family in seen
    ]


def ranked(lengths: Counter[int], rank: float) -> int:
    """The length of the game that comes at this place, with the shortest first."""
    turns = sorted(lengths)
    no_longer = list(accumulate(lengths[each] for each in turns))
    return turns[bisect_left(no_longer, min(rank, lengths.total()))]


def _length(lengths: Counter[int]) -> Length:
    games = lengths.total()
    # The number of games below the true median is binomial, whatever the shape of the lengths.
    reach = _Z * sqrt(games) / 2
    return Length(
        median=ranked(lengths, games / 2),
        interval=(ranked(lengths, games / 2 - reach), ranked(lengths, games / 2 + reach + 1)),
        mean=sum(turns * count for turns, count in lengths.items()) / games,
        usual=(ranked(lengths, games / 10), ranked(lengths, games * 9 / 10)),
        shortest=min(lengths),
        longest=max(lengths),
    )
