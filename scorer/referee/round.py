"""One round of a match: who sat in it, what was dealt and claimed, and who won."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cards.model.game import Game
from scorer.referee.steps import Claim


class Round(Struct, frozen=True):
    number: int
    # All who sat in it, and whose turn came first.
    players: tuple[str, ...] = ()
    starter: str = ""
    # What was dealt in this round, by player.
    goals: dict[str, str] = {}
    roles: dict[str, str] = {}
    claims: tuple[Claim, ...] = ()
    # Who made each goal that is gone. A repeatable goal never is.
    makers: dict[str, str] = {}
    # Of each player who has made something.
    points: dict[str, int] = {}
    over: bool = False
    winners: tuple[str, ...] = ()
    # Whether the table named the winners, against the claims.
    amended: bool = False

    @property
    def begun(self) -> bool:
        return self.over or bool(self.claims)

    def made_by(self, player: str) -> list[str]:
        return [claim.goal for claim in self.claims if claim.player == player and claim.goal]

    def goal_of(self, player: str) -> str:
        """The dealt goal that a player is working on; empty if none is noted."""
        goal = self.goals.get(player, "")
        return "" if goal in self.makers else goal

    def with_claim(self, game: Game, claim: Claim) -> "Round":
        """The first to reach the target wins or, if the goals run out, whoever has most."""
        rules, player, goal = game.rules, claim.player, game.goals.get(claim.goal)
        claims = (*self.claims, claim)
        points = self.points | {player: self.points.get(player, 0) + (goal.points if goal else 0)}
        makers = self.makers | {claim.goal: player} if goal and not goal.repeat else self.makers
        claimants = [each.player for each in claims]

        def score(of: str) -> int:
            return points.get(of, 0) if rules.points_to_win else claimants.count(of)

        winners = self.winners
        if not winners and score(player) >= (rules.points_to_win or rules.to_win):
            winners = (player,)
        over = bool(winners) or len(makers) == len(game.goals)
        if over and not winners:
            winners = with_most({other: score(other) for other in self.players})
        return replace(self, claims=claims, makers=makers, points=points, over=over, winners=winners)

    def with_claims(self, game: Game, claims: Iterable[Claim]) -> "Round":
        """The round as these claims decide it, in place of its own."""
        played = Round(self.number, self.players, self.starter, self.goals, self.roles)
        for claim in claims:
            played = played.with_claim(game, claim)
        return played


def with_most(counts: dict[str, int]) -> tuple[str, ...]:
    """Those who have most, unless that is nothing."""
    best = max(counts.values(), default=0)
    return tuple(player for player, count in counts.items() if count == best > 0)
