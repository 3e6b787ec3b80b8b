"""The first page, which is the table once a match has begun, and the small pages that open from it."""

from cards.language.catalogue import _
from scorer.messages.steps import happened
from scorer.referee.dealing import require_dealing
from scorer.web.languages import language_names
from scorer.web.match_fields import player_in
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest


def table(request: PhoneRequest) -> WebPage:
    match = request.current()
    last, undone = request.ledger.last(), request.ledger.undone()
    if not match:
        return request.page("welcome.html", None, last=last, undone=undone, **request.games.boxes())
    latest = happened(request.translated(last)) if last else ""
    if last and last.match.number != match.number:
        latest = _("Match {number}: {sentence}", number=last.match.number, sentence=latest)
    joined = _("Another phone has just begun this match, so you have joined it.") if "joined" in request.fields else ""
    return request.page("table.html", match, last=last, latest=latest, undone=undone, notice=joined, address="./")


def deal(request: PhoneRequest) -> WebPage:
    match = request.pinned()
    require_dealing(match.game)
    return request.page(
        "deal.html",
        match,
        player=player_in(match, request.fields),
        role_holders={role: player for player, role in match.roles.items()},
        goal_holders={goal: player for player, goal in match.round.goals.items()},
    )


def language_choice(request: PhoneRequest) -> WebPage:
    return request.page("language.html", request.current(), names=language_names())
