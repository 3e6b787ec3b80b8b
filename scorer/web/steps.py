"""The step of a match that each button asks for. The referee decides whether it may be taken."""

from collections.abc import Callable
from random import Random

from scorer.referee import claims, corrections, dealing, rounds, seating
from scorer.referee.match import Match
from scorer.referee.steps import Step
from scorer.web.draft import read_draft
from scorer.web.fields import require_among, whole
from scorer.web.match_fields import named_claim, player_in, require_pinned
from scorer.web.request import PhoneRequest

Decision = Callable[[PhoneRequest, Match], Step]


def _claim(request: PhoneRequest, match: Match) -> Step:
    """The goal is the one that the button named, and never whichever the cards make by now."""
    draft = read_draft(request, match)
    hand = None if "trust" in request.fields else draft.hand
    goal = request.fields.get("trust", request.fields.get("score", draft.goal))
    require_among([goal], ["", *match.game.goals])
    return claims.claim(match, player_in(match, request.fields), hand, goal)


def _deal(request: PhoneRequest, match: Match) -> Step:
    fields = request.fields
    if "player" not in fields:
        return dealing.deal_at_random(match, match.players, Random(), afresh=False)
    player = player_in(match, fields)
    if "role" in fields:
        require_among([fields["role"]], ["", *match.game.roles])
        return dealing.deal(match, {}, {player: fields["role"]})
    goal = fields.get("goal", "")
    require_among([goal], ["", *match.game.goals])
    return dealing.deal(match, {player: goal}, {})


def _join(request: PhoneRequest, match: Match) -> Step:
    fields = request.fields
    return seating.join(match, fields.get("regular", fields.get("name", "")), fields.get("after", ""))


def _rename(request: PhoneRequest, match: Match) -> Step:
    return seating.rename(match, player_in(match, request.fields), request.fields.get("name", ""))


def _reassign(request: PhoneRequest, match: Match) -> Step:
    return corrections.reassign(match, *named_claim(match, request.fields), player_in(match, request.fields))


def _amend(request: PhoneRequest, match: Match) -> Step:
    return corrections.amend(match, whole(request.fields, "round"), request.fields.getlist("winner"))


def _pinned(decide: Decision) -> Decision:
    def in_that_round(request: PhoneRequest, match: Match) -> Step:
        require_pinned(match, request.fields)
        return decide(request, match)

    return in_that_round


# These are steps of the round that the table is playing.
IN_PLAY: dict[str, Decision] = {
    "claim": _pinned(_claim),
    "deal": _pinned(_deal),
    "next": _pinned(lambda request, match: rounds.next_round(match, abandon="abandon" in request.fields)),
}
# These change the match that the fields name.
ANY_MATCH: dict[str, Decision] = {
    "finish": _pinned(lambda request, match: rounds.finish(match, request.fields.get("verdict", ""))),
    "join": _join,
    "leave": lambda request, match: seating.leave(match, player_in(match, request.fields)),
    "reseat": lambda request, match: seating.reseat(match, request.fields.getlist("seat")),
    "rename": _rename,
    "reassign": _reassign,
    "strike": lambda request, match: corrections.strike(match, *named_claim(match, request.fields)),
    "amend": _amend,
    "resume": lambda request, match: rounds.resume(match),
    "delete": lambda request, match: rounds.delete(match),
    "restore": lambda request, match: rounds.restore(match),
}
DECISIONS = IN_PLAY | ANY_MATCH
