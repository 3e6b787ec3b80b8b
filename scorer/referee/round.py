"""One round of a match: who sat in it, what was dealt and claimed, and who won."""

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

    def with_claims(self, game: Game, claims: tuple[Claim, ...]) -> "Round":
        """The round as these claims decide it. The first to reach the target wins, or else whoever has most."""
        rules = game.rules
        makers: dict[str, str] = {}
        points: dict[str, int] = {}
        counts: dict[str, int] = {}
        scores, target = (points, rules.points_to_win) if rules.points_to_win else (counts, rules.to_win)
        winners: tuple[str, ...] = ()
        for claim in claims:
            goal = game.goals.get(claim.goal)
            counts[claim.player] = counts.get(claim.player, 0) + 1
            points[claim.player] = points.get(claim.player, 0) + (goal.points if goal else 0)
            if goal and not goal.repeat:
                makers[claim.goal] = claim.player
            if not winners and scores[claim.player] >= target:
                winners = (claim.player,)
        over = bool(winners) or len(makers) == len(game.goals)
        if over and not winners:
            winners = with_most({player: scores.get(player, 0) for player in self.players})
        return replace(self, claims=claims, makers=makers, points=points, over=over, winners=winners, amended=False)


def with_most(counts: dict[str, int]) -> tuple[str, ...]:
    """Those who have most, unless that is nothing."""
    best = max(counts.values(), default=0)
    return tuple(player for player, count in counts.items() if count == best > 0)
