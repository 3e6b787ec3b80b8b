"""The state of a match, as a pure fold over its steps. The fold judges nothing: the referee does that first."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from cards.model.game import Game
from scorer.referee import steps
from scorer.referee.round import Round, with_most
from scorer.referee.steps import Claim, Start, Step

State = Literal["playing", "round-over", "finished"]


class Match(Struct, frozen=True):
    """`Match(game, players)` is a match that has just begun. Players are keys: show `name_of(player)`."""

    game: Game
    # All who have sat in the match, in seat order.
    everyone: tuple[str, ...]
    rounds: tuple[Round, ...] = ()
    # Those who have left, and the names that are not keys.
    away: tuple[str, ...] = ()
    names: dict[str, str] = {}
    # How it began, and the round wins that end it, if any do.
    start: Start = Start(())
    first_to: int = 0
    # Whether the table has called an end to it.
    ended: bool = False
    verdict: str = ""
    deleted: bool = False
    # The ledger's: its number there, its identity on any computer, when it began, and a count that any change raises.
    number: int = 0
    identity: str = ""
    started: str = ""
    revision: int = 0

    def __post_init__(self) -> None:
        if not self.rounds:
            starter = self.everyone[0] if self.everyone else ""
            force_setattr(self, "rounds", (Round(1, self.everyone, starter),))

    @property
    def players(self) -> tuple[str, ...]:
        """Those who are seated, in seat order."""
        return tuple(player for player in self.everyone if player not in self.away) if self.away else self.everyone

    def name_of(self, player: str) -> str:
        return self.names.get(player, player)

    def names_of(self, players: Iterable[str]) -> list[str]:
        return [self.name_of(player) for player in players]

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def finished(self) -> bool:
        return self.ended or (self.first_to > 0 and max(self.wins.values()) >= self.first_to)

    @property
    def state(self) -> State:
        return "finished" if self.finished else "round-over" if self.round.over else "playing"

    @property
    def played(self) -> tuple[Round, ...]:
        """The rounds, less a last one in which nothing has been scored."""
        return self.rounds if self.round.begun else self.rounds[:-1]

    @property
    def open(self) -> list[str]:
        """The goals that can still be made in this round."""
        makers = self.round.makers
        return [goal for goal in self.game.goals if goal not in makers]

    @property
    def wins(self) -> dict[str, int]:
        """Rounds won by each player. A shared win counts in full for each."""
        won = Counter(winner for each in self.rounds for winner in each.winners)
        return {player: won[player] for player in self.everyone}

    @property
    def leaders(self) -> tuple[str, ...]:
        return with_most(self.wins)

    @property
    def champions(self) -> tuple[str, ...]:
        return self.leaders if self.finished else ()

    @property
    def verdict_due(self) -> bool:
        return bool(self.champions and self.game.rules.verdicts and not self.verdict)

    @property
    def starter(self) -> str:
        """Where goals are dealt, the first turn moves one seat each round. Other games leave it to the table."""
        if not self.game.dealt_goals:
            return ""
        return self.left_of(self.round.starter) if self.round.starter in self.away else self.round.starter

    @property
    def open_to_all(self) -> list[str]:
        """The goals that still lie in the middle."""
        return [goal for goal in self.open if goal in self.game.open_goals]

    @property
    def to_deal(self) -> list[str]:
        """The goals that a player could be dealt, or holds."""
        return [goal for goal in self.open if goal in self.game.dealt_goals]

    @property
    def all_dealt(self) -> bool:
        """Whether nobody is waiting for a goal."""
        return not self.game.dealt_goals or all(map(self.round.goal_of, self.players))

    @property
    def roles(self) -> dict[str, str]:
        """Players keep their roles from round to round, until somebody else takes one."""
        kept: dict[str, str] = {}
        for each in self.rounds:
            kept = {player: role for player, role in kept.items() if role not in each.roles.values()} | each.roles
        return {player: role for player, role in kept.items() if role and player not in self.away}

    def left_of(self, player: str) -> str:
        """The next seated player, even from a seat that is now empty."""
        seat = self.everyone.index(player) + 1
        return next(other for other in self.everyone[seat:] + self.everyone[:seat] if other not in self.away)

    def after(self, step: Step) -> "Match":
        now = self.round
        match step:
            case Claim():
                return self._with(now.with_claim(self.game, step))
            case steps.Next():
                following = Round(now.number + 1, self.players, self.left_of(now.starter))
                return replace(self, rounds=(*self.rounds[:-1], replace(now, over=True), following))
            case steps.Deal():
                return self._with(replace(now, goals=now.goals | step.goals, roles=now.roles | step.roles))
            case Start():
                game = _under_house_rules(self.game, step)
                opening = (Round(1, step.players, step.players[step.first]),)
                return replace(
                    self, game=game, everyone=step.players, rounds=opening, start=step, first_to=step.first_to
                )
            case steps.Join():
                return self._joined(step)
            case steps.Leave():
                return self._left(step.player)
            case steps.Reseat():
                return replace(self, everyone=(*step.players, *self.away))
            case steps.Rename():
                return replace(self, names=self.names | {step.player: step.name})
            case steps.Merge():
                champions = {step.into if player == step.player else player for player in self.champions}
                return self._merged(step.player, step.into)._with_verdict_of(champions)
            case steps.Reassign() | steps.Strike():
                return self._with(self._corrected(step))._with_verdict_of(self.champions)
            case steps.Amend():
                return self._with(self._amended(step))._with_verdict_of(self.champions)
            case steps.Finish():
                # A verdict alone does not end a match that its wins have ended: a correction may yet reopen it.
                return replace(self, ended=self.ended or not self.finished, verdict=step.verdict)
            case steps.Resume():
                reopened = replace(self, ended=False, verdict="")
                return replace(reopened, first_to=0) if reopened.finished else reopened
            case steps.Delete() | steps.Restore():
                return replace(self, deleted=isinstance(step, steps.Delete))

    def _with(self, changed: Round) -> "Match":
        return replace(self, rounds=(*self.rounds[: changed.number - 1], changed, *self.rounds[changed.number :]))

    def _with_verdict_of(self, champions: Iterable[str]) -> "Match":
        """A verdict is the champions' to give, so it lapses when they change."""
        return self if set(champions) == set(self.champions) else replace(self, verdict="")

    def _joined(self, step: steps.Join) -> "Match":
        player, now = step.player, self.round
        seats = list(self.everyone)
        if step.after or player not in seats:
            seats = [other for other in seats if other != player]
            seats.insert(seats.index(step.after) + 1 if step.after else len(seats), player)
        joined = replace(
            self,
            everyone=tuple(seats),
            away=tuple(other for other in self.away if other != player),
            names=self.names | {player: step.name} if step.name else self.names,
        )
        if now.over or player in now.players:
            return joined
        return joined._with(replace(now, players=(*now.players, player)))

    def _left(self, player: str) -> "Match":
        """Whoever leaves before anything is scored has not sat in the round. A dealt goal goes back to the pile."""
        left, now = replace(self, away=(*self.away, player)), self.round
        if not now.over:
            now = replace(now, goals={other: goal for other, goal in now.goals.items() if other != player})
            now = replace(now, roles=now.roles | {player: ""})
        if not now.begun:
            starter = left.left_of(player) if now.starter == player else now.starter
            now = replace(now, players=left.players, starter=starter)
        return left._with(now)

    def _merged(self, player: str, into: str) -> "Match":
        def key(other: str) -> str:
            return into if other == player else other

        def rekeyed(each: Round) -> Round:
            return replace(
                each,
                players=tuple(map(key, each.players)),
                starter=key(each.starter),
                goals={key(other): goal for other, goal in each.goals.items()},
                roles={key(other): role for other, role in each.roles.items()},
                claims=tuple(replace(claim, player=key(claim.player)) for claim in each.claims),
                makers={goal: key(maker) for goal, maker in each.makers.items()},
                points={key(other): points for other, points in each.points.items()},
                winners=tuple(map(key, each.winners)),
            )

        # Of the two seats, one that is taken stays.
        spare = player if player in self.away else into
        return replace(
            self,
            everyone=tuple(key(other) for other in self.everyone if other != spare),
            away=tuple(key(other) for other in self.away if other != spare),
            rounds=tuple(map(rekeyed, self.rounds)),
        )

    def _corrected(self, step: steps.Reassign | steps.Strike) -> Round:
        was = self.rounds[step.round - 1]
        instead = (step.claim,) if isinstance(step, steps.Reassign) else ()
        now = self._reclaimed(was, (*was.claims[: step.place], *instead, *was.claims[step.place + 1 :]))
        # The table's own choice of winner stands, until a correction changes whom the claims make the winner.
        if was.amended and now.winners == was.with_claims(self.game, was.claims).winners:
            return replace(now, over=True, winners=was.winners, amended=True)
        return now

    def _amended(self, step: steps.Amend) -> Round:
        was = self.rounds[step.round - 1]
        now = was if step.claims is None else self._reclaimed(was, step.claims)
        return replace(now, over=True, winners=step.winners, amended=True)

    def _reclaimed(self, was: Round, claims: tuple[Claim, ...]) -> Round:
        now = was.with_claims(self.game, claims)
        # A goal that one player made was not another's after all.
        goals = {player: goal for player, goal in now.goals.items() if now.makers.get(goal, player) == player}
        now = replace(now, goals=goals, over=now.over or was is not self.round)
        # Whoever came after its end takes part in a round that goes on again.
        return now if now.over else replace(now, players=tuple(dict.fromkeys(now.players + self.players)))


def _under_house_rules(game: Game, start: Start) -> Game:
    if not (start.to_win or start.points_to_win):
        return game
    rules = replace(game.rules, to_win=start.to_win or game.rules.to_win, points_to_win=start.points_to_win)
    return replace(game, rules=rules)
