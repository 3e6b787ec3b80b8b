"""How a request names a round, a player or a claim, so that a late one never lands on another."""

from scorer.referee import corrections
from scorer.referee.match import Match
from scorer.referee.refusals import MatchChanged, Refused
from scorer.referee.rounds import require_round
from scorer.referee.seating import require_known
from scorer.web.fields import Fields, whole


def pin(match: Match) -> dict[str, object]:
    """The fields that tie a request to the round that its page showed."""
    return {"match": match.number, "round": match.round.number}


def require_pinned(match: Match, fields: Fields) -> None:
    require_round(match, whole(fields, "match"), whole(fields, "round"))


def player_in(match: Match, fields: Fields) -> str:
    player = fields.get("player", "")
    require_known(match, player)
    return player


def claim_fields(match: Match, round_number: int, place: int) -> dict[str, object]:
    """They name a claim by its place and by what it is, for the places shift when one is struck."""
    claim = match.rounds[round_number - 1].claims[place]
    return {"match": match.number, "round": round_number, "place": place, "by": claim.player, "goal": claim.goal}


def named_claim(match: Match, fields: Fields) -> tuple[int, int]:
    """The round's number, and the claim's place in it."""
    played, place = corrections.round_numbered(match, whole(fields, "round")), whole(fields, "place")
    found = [(claim.player, claim.goal) for claim in played.claims[place : place + 1]]
    if found != [(fields.get("by"), fields.get("goal", ""))]:
        raise Refused(MatchChanged())
    return played.number, place
