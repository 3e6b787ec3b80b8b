"""One match, round by round, and the choices that put a slip in it right."""

from collections import Counter
from datetime import date

from scorer.ledger import bgstats
from scorer.messages.matches import house_rules
from scorer.referee.corrections import round_numbered
from scorer.referee.match import Match
from scorer.web.fields import link, whole
from scorer.web.match_fields import claim_fields, named_claim
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest


def overview(request: PhoneRequest) -> WebPage:
    match, latest = request.match(), request.ledger.current()
    current = bool(latest and latest.number == match.number)
    from_history = "from" in request.fields or not current
    return request.page(
        "match.html",
        match,
        current=current,
        after=latest.number if latest else 0,
        table_in_use=bool(latest and not latest.finished),
        house_rules=house_rules(match),
        running_wins=_running_wins(match),
        started=date.fromisoformat(match.started[:10]),
        bg_stats=bgstats.link(match) if match.finished else "",
        way_back="history" if from_history else "./",
        address=link("match", match=match.number, **{"from": request.fields.get("from")}),
    )


def _running_wins(match: Match) -> dict[int, dict[str, int]]:
    """By round: the wins that each of its players had after it."""
    wins: Counter[str] = Counter()
    running = {}
    for played in match.played:
        wins.update(played.winners)
        running[played.number] = {player: wins[player] for player in played.players}
    return running


def correct_claim(request: PhoneRequest) -> WebPage:
    match = request.match()
    number, place = named_claim(match, request.fields)
    played = match.rounds[number - 1]
    return request.page(
        "correct.html",
        match,
        played=played,
        claim=played.claims[place],
        named=claim_fields(match, number, place) | {"back": request.fields.get("back")},
        way_back=request.way_back(),
    )


def correct_winner(request: PhoneRequest) -> WebPage:
    match = request.match()
    played = round_numbered(match, whole(request.fields, "round"))
    named = {"match": match.number, "round": played.number, "back": request.fields.get("back")}
    return request.page("winner.html", match, played=played, named=named, way_back=request.way_back())
