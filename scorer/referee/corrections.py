"""Decides how a slip is put right: a claim moved or struck, or a round's winner named."""

from collections.abc import Sequence

from scorer.referee.match import Match
from scorer.referee.refusals import AboutPlayer, InMatch, NoClaim, NoRound, Refused
from scorer.referee.round import Round
from scorer.referee.seating import require_known
from scorer.referee.steps import Amend, Claim, Reassign, Strike


def round_numbered(match: Match, number: int) -> Round:
    if not 1 <= number <= len(match.rounds):
        raise Refused(NoRound(match, number))
    return match.rounds[number - 1]


def reassign(match: Match, number: int, place: int, player: str) -> Reassign:
    """A player who was dealt a goal can have made only that one, so it takes the place of the goal claimed."""
    played = round_numbered(match, number)
    claim = _claim_at(played, place)
    _require_in_round(match, played, player)
    if claim.player == player:
        raise Refused(AboutPlayer("has-claim", match, player, number))
    goal = played.goal_of(player) or claim.goal
    return Reassign(number, place, Claim(player, goal, claim.cards if goal == claim.goal else {}))


def strike(match: Match, number: int, place: int) -> Strike:
    _claim_at(round_numbered(match, number), place)
    return Strike(number, place)


def amend(match: Match, number: int, winners: Sequence[str]) -> Amend:
    """Names a round's winners in place of the old ones. Where one goal wins a round, the goal goes with the win."""
    played, rules = round_numbered(match, number), match.game.rules
    if not played.over and not match.finished:
        raise Refused(InMatch("no-result", match))
    for player in winners:
        _require_in_round(match, played, player)
    chosen = tuple(player for player in played.players if player in winners)
    if rules.to_win > 1 or rules.points_to_win:
        return Amend(number, chosen)
    return Amend(number, chosen, _winning_claims(played, chosen))


def _winning_claims(played: Round, winners: tuple[str, ...]) -> tuple[Claim, ...]:
    """One for each winner: their own, or else their dealt goal, or else a goal put down to the wrong player."""
    own = {claim.player: claim for claim in played.claims}
    strays = [claim.goal for claim in played.claims if claim.player not in winners]
    strays = [goal for goal in strays if goal not in played.goals.values()]
    return tuple(
        own.get(player) or Claim(player, played.goal_of(player) or (strays.pop() if strays else ""))
        for player in winners
    )


def _claim_at(played: Round, place: int) -> Claim:
    if not 0 <= place < len(played.claims):
        raise Refused(NoClaim(played.number))
    return played.claims[place]


def _require_in_round(match: Match, played: Round, player: str) -> None:
    require_known(match, player)
    if player not in played.players:
        raise Refused(AboutPlayer("not-in-round", match, player, played.number))
