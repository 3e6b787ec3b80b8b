"""Decides whether a claim stands: the judge looks at the cards, and this at the match."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.model.cards import Hand
from scorer.referee.judge import Judgement, judge_hand
from scorer.referee.match import Match
from scorer.referee.refusals import AboutPlayer, CardsFallShort, GoalsGone, NotTheirGoal, Reason, Refused, WhichGoal
from scorer.referee.rounds import closed
from scorer.referee.seating import require_known
from scorer.referee.steps import Claim


class Ruling(NamedTuple):
    """`goal` is what a valid claim scores. There is no judgement where the table's word is taken."""

    valid: bool
    goal: str
    judgement: Judgement | None
    # What bars the claim, whatever the cards.
    obstacle: Reason | None = None


def rule_on(match: Match, player: str, hand: Hand | None, goal: str = "") -> Ruling:
    """With no hand, the table's word is taken. Where the goal is in doubt, it is refused with WhichGoal."""
    require_known(match, player)
    game = match.game
    goal = goal or match.round.goal_of(player)
    judgement = None if hand is None else judge_hand(game, hand, goal, match.open)
    if obstacle := closed(match) or _barred(match, player, goal):
        return Ruling(False, goal, judgement, obstacle)
    if goal:
        return Ruling(judgement.valid if judgement else True, goal, judgement)
    if game.dealt_goals:
        return _rule_with_none_noted(match, player, judgement)
    choices = judgement.made if judgement else tuple(match.open)
    if len(choices) > 1:
        raise Refused(WhichGoal("open", match, player, choices, choices if judgement else ()))
    if choices:
        return rule_on(match, player, hand, choices[0])
    return Ruling(
        False, "", judgement, GoalsGone(match, judgement.matches) if judgement and judgement.matches else None
    )


def claim(match: Match, player: str, hand: Hand | None, goal: str = "") -> Claim:
    ruling = rule_on(match, player, hand, goal)
    if ruling.obstacle:
        raise Refused(ruling.obstacle)
    if ruling.judgement and not ruling.valid:
        raise Refused(CardsFallShort(match, ruling.judgement))
    return Claim(player, ruling.goal, hand or {})


def claimable(match: Match, player: str) -> list[str]:
    """The goals that a player could claim, given the cards."""
    return [goal for goal in match.open if not _barred(match, player, goal)]


def pictured_goal(match: Match, player: str, pictured: Sequence[str]) -> str:
    """The goal that a photo names for a player. A neighbour's may have strayed into the picture."""
    possible = [goal for goal in claimable(match, player) if goal in pictured]
    if len(possible) > 1:
        raise Refused(WhichGoal("pictured", match, player, tuple(possible)))
    if possible:
        return possible[0]
    strays = set(match.round.goals.values())
    return "" if match.round.goal_of(player) else next((goal for goal in pictured if goal not in strays), "")


def _barred(match: Match, player: str, goal: str) -> Reason | None:
    now = match.round
    if player in match.away:
        return AboutPlayer("away", match, player)
    if not goal:
        return None
    if goal in now.makers:
        return GoalsGone(match, (goal,))
    if holder := next((other for other in match.players if other != player and now.goal_of(other) == goal), ""):
        return NotTheirGoal(match, player, goal, holder)
    return NotTheirGoal(match, player, goal) if now.goal_of(player) not in ("", goal) else None


def _rule_with_none_noted(match: Match, player: str, judgement: Judgement | None) -> Ruling:
    """The cards cannot say which goal a player was dealt, even if they complete only one."""
    if not judgement and match.game.rules.to_win == 1 and not match.game.rules.points_to_win:
        return Ruling(True, "", None)
    if not (free := claimable(match, player)):
        return Ruling(False, "", judgement, AboutPlayer("no-goal-left", match, player))
    made = tuple(goal for goal in free if judgement and goal in judgement.matches)
    raise Refused(WhichGoal("not-noted", match, player, tuple(dict.fromkeys((*made, *free))), made))
