"""The state of a match, as a pure fold over its steps. The fold judges nothing: the referee does that first."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cards.model.game import Game
from scorer.referee.steps import Amend, Claim, Deal, Finish, Next, Resume, Start, Step

State = Literal["playing", "round-over", "finished"]


class Round(Struct, frozen=True):
    number: int
    claims: tuple[Claim, ...] = ()
    # What was dealt in this round, by player.
    goals: dict[str, str] = {}
    roles: dict[str, str] = {}
    over: bool = False
    winners: tuple[str, ...] = ()
    amended: bool = False

    @property
    def makers(self) -> dict[str, str]:
        """Who made each goal that is gone."""
        return {claim.goal: claim.player for claim in self.claims if claim.goal}

    def made_by(self, player: str) -> list[str]:
        return [goal for goal, maker in self.makers.items() if maker == player]

    def goal_of(self, player: str) -> str:
        """The dealt goal that a player is working on; empty if none is noted."""
        goal = self.goals.get(player, "")
        return "" if goal in self.makers else goal


class Match(Struct, frozen=True):
    """`Match(game, players)` is a match that has just begun."""

    game: Game
    players: tuple[str, ...]
    first: int = 0
    rounds: tuple[Round, ...] = (Round(1),)
    finished: bool = False
    verdict: str = ""
    # The match's number in the ledger.
    number: int = 0

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def state(self) -> State:
        return "finished" if self.finished else "round-over" if self.round.over else "playing"

    @property
    def played(self) -> tuple[Round, ...]:
        """The rounds, less a last one in which nothing has been scored."""
        return self.rounds if self.round.over or self.round.claims else self.rounds[:-1]

    @property
    def open(self) -> list[str]:
        """The goals that nobody has made in this round."""
        makers = self.round.makers
        return [goal for goal in self.game.goals if goal not in makers]

    @property
    def wins(self) -> dict[str, int]:
        """Rounds won by each player. A shared win counts in full for each."""
        won = Counter(winner for each in self.rounds for winner in each.winners)
        return {player: won[player] for player in self.players}

    @property
    def leaders(self) -> tuple[str, ...]:
        return _most(self.wins)

    @property
    def champions(self) -> tuple[str, ...]:
        return self.leaders if self.finished else ()

    @property
    def verdict_due(self) -> bool:
        return bool(self.champions and self.game.rules.verdicts and not self.verdict)

    @property
    def starter(self) -> str:
        """Where goals are dealt, the first turn moves one seat each round. Other games leave it to the table."""
        seat = (self.first + self.round.number - 1) % len(self.players)
        return self.players[seat] if self.game.rules.dealt else ""

    @property
    def all_dealt(self) -> bool:
        return all(map(self.round.goal_of, self.players))

    @property
    def roles(self) -> dict[str, str]:
        """Players keep their roles from round to round, until somebody else takes one."""
        kept: dict[str, str] = {}
        for each in self.rounds:
            kept = {player: role for player, role in kept.items() if role not in each.roles.values()} | each.roles
        return {player: role for player, role in kept.items() if role}

    def after(self, step: Step) -> "Match":
        now = self.round
        match step:
            case Start():
                return replace(self, players=step.players, first=step.first)
            case Deal():
                return self._with(replace(now, goals=now.goals | step.goals, roles=now.roles | step.roles))
            case Claim():
                return self._with(self._scored(step))
            case Next():
                return replace(self, rounds=(*self.rounds[:-1], replace(now, over=True), Round(now.number + 1)))
            case Amend():
                put_right = replace(self.rounds[step.round - 1], over=True, winners=step.winners, amended=True)
                amended = self._with(put_right)
                # A verdict is the champions' to give, so it lapses when they change.
                return amended if amended.champions == self.champions else replace(amended, verdict="")
            case Finish():
                return replace(self, finished=True, verdict=step.verdict)
            case Resume():
                return replace(self, finished=False, verdict="")

    def _with(self, changed: Round) -> "Match":
        return replace(self, rounds=(*self.rounds[: changed.number - 1], changed, *self.rounds[changed.number :]))

    def _scored(self, claim: Claim) -> Round:
        claims = (*self.round.claims, claim)
        made = Counter(each.player for each in claims)
        over = made[claim.player] >= self.game.rules.to_win or len(claims) >= len(self.game.goals)
        winners = _most({player: made[player] for player in self.players}) if over else ()
        return replace(self.round, claims=claims, over=over, winners=winners)


def fold(game: Game, steps: Iterable[Step], number: int = 0) -> Match:
    """The match that these steps lead to. The first is its Start."""
    return reduce(Match.after, steps, Match(game, (), number=number))


def _most(counts: dict[str, int]) -> tuple[str, ...]:
    best = max(counts.values(), default=0)
    return tuple(player for player, count in counts.items() if count == best > 0)
