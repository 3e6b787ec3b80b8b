"""Plays many games on all cores. Each game has a seed of its own and only counts are kept, so the number of cores
cannot change the result, and memory does not grow."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, cycle
from random import Random
from typing import TypeVar

from msgspec import Struct, field, structs

from cards.model.game import Game
from cards.system.progress import Report, unreported
from cards.system.workers import Prepared, Workers
from scorer.play import TURNS_A_PLAYER
from scorer.play.engine import Engine
from scorer.play.rules.base import LiveRound
from scorer.play.rules.moves import RoundRecord

_BATCH = 50
# Starting a process costs as much as playing some hundreds of games.
_GAMES_A_CORE = 200
# The ways in which a card from the hand does its holder some good.
_USES = frozenset(("play", "give", "lay", "attack", "defend"))

_Counts = TypeVar("_Counts")


class Plan(Struct, frozen=True):
    players: int
    games: int
    seed: int = 1
    # Seated in order, and repeated round the table.
    bots: tuple[str, ...] = ("sensible",)
    turns_a_player: int = TURNS_A_PLAYER

    @property
    def turn_limit(self) -> int:
        return self.players * self.turns_a_player

    def options(self) -> list[str]:
        """What to type to play the same games again."""
        options = ["--players", str(self.players), "--games", str(self.games), "--seed", str(self.seed)]
        if self.bots != ("sensible",):
            options += ["--bots", ",".join(self.bots)]
        if self.turns_a_player != TURNS_A_PLAYER:
            options += ["--turns", str(self.turns_a_player)]
        return options


class Tally(Struct):
    """Counts of games. An unfinished game counts in `games` and nowhere else."""

    games: int = 0
    outright: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    # By seat, and by how many shared the win.
    seat_wins: Counter[tuple[int, int]] = field(default_factory=Counter)
    dealt: Counter[str] = field(default_factory=Counter)
    made: Counter[str] = field(default_factory=Counter)
    made_first: Counter[str] = field(default_factory=Counter)
    made_by_winner: Counter[str] = field(default_factory=Counter)
    times_made: Counter[str] = field(default_factory=Counter)
    # First hands that held a family of cards, by how many shared the win if that hand won, or else 0.
    first_hands: Counter[tuple[str, int]] = field(default_factory=Counter)
    # How often each card was put to use, and how often it was discarded or still held at the end.
    used: Counter[str] = field(default_factory=Counter)
    unused: Counter[str] = field(default_factory=Counter)

    @property
    def finished(self) -> int:
        return self.lengths.total()

    def count(self, round: LiveRound) -> None:
        self.games += 1
        if not round.winners:
            return
        self.lengths[round.turns] += 1
        for winner in round.winners:
            self.seat_wins[round.players.index(winner), len(round.winners)] += 1
        goals = [claim.goal for claim in round.match.round.claims]
        self.dealt.update(round.first_goals.values())
        self.made.update(set(goals))
        self.times_made.update(goals)
        self.made_first[goals[0]] += 1
        if round.outright:
            self.outright += 1
            self.made_by_winner.update(winning_goals(round))
        self._count_cards(round)

    def _count_cards(self, round: LiveRound) -> None:
        family = round.rules.family
        for player, hand in round.first_hands.items():
            sharers = len(round.winners) if player in round.winners else 0
            self.first_hands.update({(family[card], sharers) for card in hand})
        # Cards on a table were counted as they were laid.
        uses = _USES if round.rules.ON_TABLES else _USES | {"claim"}
        used: list[str] = []
        unused = list(chain(*round.hands.values()))
        for event in round.log:
            if event.verb in uses:
                used += event.cards
            elif event.verb == "discard":
                unused += event.cards
        self.used.update(used)
        self.unused.update(unused)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(*map(structs.astuple, (self, other)), strict=True)))


def winning_goals(round: LiveRound) -> set[str]:
    """Those that the outright winner made or, where goals are dealt, began with."""
    winner = round.winners[0]
    return {round.first_goals[winner]} if round.dealt else set(round.made[winner])


def deal_of(plan: Plan, number: int) -> RoundRecord:
    players = tuple(f"Seat {seat + 1}" for seat in range(plan.players))
    return RoundRecord(players, f"{plan.seed}/{number}", plan.turn_limit)


def play_game(engine: Engine, plan: Plan, deal: RoundRecord) -> LiveRound:
    round, chance = engine.replay(deal), Random(f"{deal.seed}/bots")
    seats = zip(deal.players, cycle(plan.bots))
    round.play_out({player: engine.bot(kind, round, player, chance) for player, kind in seats})
    return round


def simulate(game: Game, plan: Plan, cores: int | None = None, report: Report = unreported) -> Tally:
    return sum(in_batches(_play_batch, [game], plan, cores, report), Tally())


def in_batches(
    play: Callable[[Plan, list[Engine], range], _Counts],
    games: Sequence[Game],
    plan: Plan,
    cores: int | None,
    report: Report,
) -> Iterator[_Counts]:
    """Has `play` count each batch of games' numbers. A process keeps its engines, and so what they remember."""
    work = Prepared(partial(_engines, games), partial(play, plan))
    batches = (range(start, min(start + _BATCH, plan.games)) for start in range(0, plan.games, _BATCH))
    worthwhile = max(plan.games // _GAMES_A_CORE, 1)
    with Workers(min(cores or worthwhile, worthwhile)) as workers:
        results = workers.each(work, batches) if workers.count > 1 else map(work, batches)
        for done, counts in enumerate(results, 1):
            report("Playing", min(done * _BATCH / plan.games, 1))
            yield counts


def _engines(games: Sequence[Game]) -> list[Engine]:
    return [Engine(game) for game in games]


def _play_batch(plan: Plan, engines: list[Engine], numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.count(play_game(engines[0], plan, deal_of(plan, number)))
    return tally
