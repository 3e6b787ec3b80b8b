"""Decides who holds which goal and which role."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from cards.model.game import Game
from scorer.referee.match import Match
from scorer.referee.refusals import AlreadyHeld, GoalsGone, InMatch, NotInGame, Refused
from scorer.referee.rounds import require_play
from scorer.referee.seating import require_seated
from scorer.referee.steps import Deal

if TYPE_CHECKING:
    from random import Random


def require_dealing(game: Game, goal: bool = False, role: bool = False) -> None:
    if role and not game.roles:
        raise Refused(NotInGame("roles", game.title))
    if not game.dealt_goals and (goal or not game.roles):
        raise Refused(NotInGame("dealt-goals", game.title))


def deal(match: Match, goals: Mapping[str, str], roles: Mapping[str, str]) -> Deal:
    """Notes goals and roles by player. No two players share either."""
    require_dealing(match.game, goal=bool(goals), role=bool(roles))
    require_play(match)
    now = match.round
    for player in (*goals, *roles):
        require_seated(match, player)
    for player, goal in goals.items():
        if goal in now.makers and goal != now.goals.get(player):
            raise Refused(GoalsGone(match, (goal,)))
    for held, given in ((now.goals, goals), (now.roles, roles)):
        for player, key in given.items():
            holders = [other for other in match.players if other != player and given.get(other, held.get(other)) == key]
            if key and holders:
                raise Refused(AlreadyHeld(match, holders[0], key))
    return Deal(dict(goals), dict(roles))


def deal_at_random(match: Match, players: Sequence[str], random: "Random", afresh: bool = True) -> Deal:
    """Deals to those who lack a goal or a role. If nobody does, it may deal afresh."""
    require_dealing(match.game)
    require_play(match)
    held = {player: goal for player in match.players if (goal := match.round.goal_of(player))}
    piles = [(match.to_deal, held), (list(match.game.roles), match.roles)]

    def draw(pile: list[str], held: dict[str, str], afresh: bool) -> dict[str, str]:
        takers = [player for player in players if afresh or player not in held]
        kept = {key for player, key in held.items() if player not in takers}
        free = [key for key in pile if key not in kept]
        return dict(zip(takers, random.sample(free, len(free)), strict=False))

    drawn = [draw(*pile, afresh=False) for pile in piles]
    if not (any(drawn) or afresh):
        raise Refused(InMatch("all-dealt", match))
    return deal(match, *(drawn if any(drawn) else [draw(*pile, afresh=True) for pile in piles]))
