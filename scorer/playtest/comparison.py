"""Two versions of a game on the same deals, and which of their differences are more than luck."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from cards.system.progress import Report, unreported
from scorer.play.engine import Engine
from scorer.play.rules.base import LiveRound
from scorer.play.rules.moves import RoundRecord
from scorer.playtest.figures import percent
from scorer.playtest.simulated import rules_in_words
from scorer.playtest.simulation import Plan, Tally, deal_of, in_batches, play_game, winning_goals

MEAN_TURNS = "Turns in a game (mean)"
# With fewer games than this, a normal curve says nothing of luck.
_ENOUGH = 30

# What one measure came to on one deal, in each version. None where it did not apply.
Outcomes = tuple[float | None, float | None]


class PairedTally(Struct):
    this: Tally = field(default_factory=Tally)
    outcomes: dict[str, Counter[Outcomes]] = field(default_factory=dict)

    def count(self, this: LiveRound, other: LiveRound) -> None:
        self.this.count(this)
        ours, theirs = _measures(this), _measures(other)
        for measure in ours | theirs:
            self.outcomes.setdefault(measure, Counter())[ours.get(measure), theirs.get(measure)] += 1

    def take_in(self, more: "PairedTally") -> None:
        self.this += more.this
        for measure, counts in more.outcomes.items():
            self.outcomes.setdefault(measure, Counter()).update(counts)


class Difference(Struct, frozen=True):
    measure: str
    this: float
    other: float
    # Of this less other, at 95%.
    interval: tuple[float, float]
    # Judged among all the measures, since one in twenty would stray by luck.
    more_than_luck: bool

    def shown(self, value: float) -> str:
        return f"{value:.1f}" if self.measure == MEAN_TURNS else percent(value)

    @property
    def change(self) -> str:
        """'+4.1 points (+3.0 to +5.2)'."""
        scale, unit = (1, "turns") if self.measure == MEAN_TURNS else (100, "points")
        change, low, high = (f"{scale * value:+.1f}" for value in (self.this - self.other, *self.interval))
        return f"{change} {unit} ({low} to {high})"


class Comparison(NamedTuple):
    # What each version is called.
    this: str
    other: str
    other_rules: list[str]
    # Whether every deal was the same, card for card.
    same_cards: bool
    differences: list[Difference]


def compare(
    this: Engine, other: Engine, plan: Plan, cores: int | None = None, report: Report = unreported
) -> tuple[Tally, Comparison]:
    """The tally is `this` version's, just as a playtest of it alone would give."""
    total = PairedTally()
    for batch in in_batches(_play_batch, [this.game, other.game], plan, cores, report):
        total.take_in(batch)
    names = (this.game.id, other.game.id) if this.game.id != other.game.id else ("this version", "the other version")
    same_cards = this.game.draw_pile == other.game.draw_pile
    return total.this, Comparison(*names, rules_in_words(other), same_cards, differences(total))


def differences(tally: PairedTally) -> list[Difference]:
    """Those that are more than luck come first. A goal that only one version has is left out."""
    shared = {
        measure: counts
        for measure, counts in tally.outcomes.items()
        if all(any(outcomes[side] is not None for outcomes in counts) for side in (0, 1))
    }
    found = [_difference(measure, counts, among=len(shared)) for measure, counts in shared.items()]
    return sorted(found, key=lambda difference: not difference.more_than_luck)


def _difference(measure: str, counts: Counter[Outcomes], among: int) -> Difference:
    """A paired test of two means: what luck did to both versions of a deal cancels out."""
    (this, ours), (other, theirs) = _mean(counts, 0), _mean(counts, 1)

    def pull(outcomes: Outcomes) -> float:
        """How far one deal moves the difference."""
        mine, yours = outcomes
        return (0 if mine is None else (mine - this) / ours) - (0 if yours is None else (yours - other) / theirs)

    error = sqrt(fsum(deals * pull(outcomes) ** 2 for outcomes, deals in counts.items()))
    reach, strict_reach = (error * NormalDist().inv_cdf(1 - 0.025 / tests) for tests in (1, among))
    change = this - other
    real = min(ours, theirs) >= _ENOUGH and abs(change) > strict_reach
    return Difference(measure, this, other, (change - reach, change + reach), real)


def _mean(counts: Counter[Outcomes], side: int) -> tuple[float, int]:
    """One version's mean, and how many games it is of."""
    values = [(value, deals) for outcomes, deals in counts.items() if (value := outcomes[side]) is not None]
    games = sum(deals for _, deals in values)
    return fsum(value * deals for value, deals in values) / games, games


def _measures(round: LiveRound) -> dict[str, float]:
    if not round.winners:
        return {"Unfinished": 1}
    measures: dict[str, float] = {MEAN_TURNS: round.turns, "Unfinished": 0, "No outright winner": not round.outright}
    for player in round.players:
        measures[f"{player} wins"] = 1 / len(round.winners) if player in round.winners else 0
    if round.dealt:
        won = winning_goals(round) if round.outright else set()
        return measures | {f"{goal} wins when dealt": goal in won for goal in round.first_goals.values()}
    made = {goal for goals in round.made.values() for goal in goals}
    return measures | {f"{goal} is made": goal in made for goal in round.rules.game.goals}


def _play_batch(plan: Plan, engines: list[Engine], numbers: range) -> PairedTally:
    tally = PairedTally()
    for number in numbers:
        deal = deal_of(plan, number)
        this = play_game(engines[0], plan, deal)
        tally.count(this, play_game(engines[1], plan, _dealt_like(this, deal, engines[1])))
    return tally


def _dealt_like(round: LiveRound, deal: RoundRecord, engine: Engine) -> RoundRecord:
    deck = matched_order(round.shuffled, engine.rules.deck, Random(f"{deal.seed}/other"))
    same_goals = engine.game.dealt_goals.keys() == round.rules.game.dealt_goals.keys()
    return replace(deal, deck=tuple(deck), goals=round.first_goals if same_goals else {})


def matched_order(shuffled: Sequence[str], deck: Sequence[str], chance: Random) -> list[str]:
    """A fair shuffle of `deck` that is as like `shuffled` as may be: new cards take the places of those that went."""
    order = list(shuffled)
    gaps = [
        place
        for card, surplus in (Counter(shuffled) - Counter(deck)).items()
        for place in chance.sample([place for place, other in enumerate(order) if other == card], surplus)
    ]
    new = list((Counter(deck) - Counter(shuffled)).elements())
    chance.shuffle(gaps)
    chance.shuffle(new)
    for place in gaps:
        order[place] = new.pop() if new else ""
    for card in new:
        order.insert(chance.randint(0, len(order)), card)
    return [card for card in order if card]
