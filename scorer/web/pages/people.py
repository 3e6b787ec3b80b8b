"""Who sits where in a match, and under what name."""

from cards.language.names import normalised
from scorer.ledger import records
from scorer.referee.match import Match
from scorer.web.fields import Fields, fingerprint, link
from scorer.web.match_fields import player_in
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest


def people(request: PhoneRequest) -> WebPage:
    match, current = request.match(), request.ledger.current()
    order = _seat_order(match, request.fields)
    draft = {"match": match.number, "seat": order if order != list(match.players) else []}
    known = {normalised(name) for name in match.names_of(match.everyone)}
    return request.page(
        "people.html",
        match,
        on_table=bool(current and current.number == match.number),
        order=order,
        draft=draft,
        address=link("people", **draft),
        seating_id=fingerprint(match.players),
        regulars=[name for name in records.regulars(request.ledger) if normalised(name) not in known],
    )


def _seat_order(match: Match, fields: Fields) -> list[str]:
    """The order being tried out, with one player moved up. It is forgotten when someone comes or goes."""
    order = fields.getlist("seat")
    if sorted(order) != sorted(match.players):
        order = list(match.players)
    if fields.get("up") in order[1:]:
        seat = order.index(fields["up"])
        order[seat - 1 : seat + 1] = order[seat], order[seat - 1]
    return order


def rename(request: PhoneRequest) -> WebPage:
    """A player of one match, or else a name from the standings."""
    fields = request.fields
    match: Match | None
    if "match" in fields:
        match = request.match()
        player = player_in(match, fields)
        old = match.name_of(player)
    else:
        match, player, old = request.current(), "", fields.get("old", "")
    others = [name for name in records.regulars(request.ledger) if normalised(name) != normalised(old)]
    back = fields.get("back", "")
    return request.page(
        "rename.html", match, player=player, old=old, others=others, back=back, way_back=request.way_back()
    )
