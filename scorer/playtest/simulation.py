"""Plays many games on all cores. Each game has a seed of its own and only counts are kept, so neither the number of
cores nor the order of finishing can change the result, and memory does not grow."""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import cycle
from multiprocessing.pool import Pool
from random import Random

from msgspec import Struct, field, structs

from cards.model.game import Game
from scorer.play import TURNS_A_PLAYER
from scorer.play.engine import Engine
from scorer.play.rules.base import LiveRound

_BATCH = 50
# Starting a process costs as much as playing some hundreds of games.
_GAMES_A_CORE = 200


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
        goals = [claim.goal for claim in round.score.round.claims]
        self.dealt.update(round.dealt.values())
        self.made.update(goals)
        self.made_first[goals[0]] += 1
        if round.outright:
            self.outright += 1
            self.made_by_winner.update(round.made[round.winners[0]])

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(*map(structs.astuple, (self, other)), strict=True)))


def play_game(engine: Engine, plan: Plan, number: int) -> LiveRound:
    players = [f"Seat {seat + 1}" for seat in range(plan.players)]
    round = engine.deal(players, f"{plan.seed}/{number}", plan.turn_limit)
    chance = Random(f"{plan.seed}/{number}/bots")
    round.play_out({player: engine.bot(kind, round, player, chance) for player, kind in zip(players, cycle(plan.bots))})
    return round


def simulate(
    engine: Engine, plan: Plan, cores: int | None = None, progress: Callable[[int], None] = lambda games: None
) -> Tally:
    """`progress` is told how many games have been played so far."""
    total = Tally()
    for tally in _tallies(engine, plan, min(cores or _cores(), _cores(), plan.games // _GAMES_A_CORE)):
        total += tally
        progress(total.games)
    return total


def _tallies(engine: Engine, plan: Plan, cores: int) -> Iterator[Tally]:
    starts = range(0, plan.games, _BATCH)
    if cores <= 1:
        yield from (_play_batch(engine, plan, start) for start in starts)
        return
    with _pool(engine.game, plan, cores) as pool:
        yield from pool.imap_unordered(_work, starts)


def _play_batch(engine: Engine, plan: Plan, start: int) -> Tally:
    tally = Tally()
    for number in range(start, min(start + _BATCH, plan.games)):
        tally.count(play_game(engine, plan, number))
    return tally


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pool(game: Game, plan: Plan, cores: int) -> Pool:
    """Spawned on every system, as Windows and macOS must. Ctrl-C is for the parent alone, which ends the workers."""
    # Children inherit this, so they are deaf to Ctrl-C even while Python starts up.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return multiprocessing.get_context("spawn").Pool(cores, _start_worker, (game, plan))
    finally:
        signal.signal(signal.SIGINT, handler)


# A worker keeps its engine from batch to batch, for the sake of the verdicts that it remembers.
_job: tuple[Engine, Plan]


def _start_worker(game: Game, plan: Plan) -> None:
    global _job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _job = Engine(game), plan


def _work(start: int) -> Tally:
    return _play_batch(*_job, start)
