"""Past matches, and the standings."""

from datetime import date

from cards.model.game import Game
from scorer.ledger import records, transfer
from scorer.web.fields import whole
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest

_HISTORY_PAGE = 30


def history(request: PhoneRequest) -> WebPage:
    ledger, deleted = request.ledger, "deleted" in request.fields
    before = whole(request.fields, "before", 0)
    results = records.history(ledger, limit=_HISTORY_PAGE + 1, before=before, deleted=deleted)
    rows = [
        (result, date.fromisoformat(result.started[:10]), *_cover_and_game(request, result.identity))
        for result in results[:_HISTORY_PAGE]
    ]
    return request.page(
        "history.html",
        request.current(),
        rows=rows,
        older=len(results) > _HISTORY_PAGE,
        newer="before" in request.fields,
        deleted=deleted,
    )


def housekeeping(request: PhoneRequest) -> WebPage:
    return request.page("housekeeping.html", request.current(), limit=transfer.LARGEST_FILE)


def standings(request: PhoneRequest) -> WebPage:
    overall, games = records.stats(request.ledger)
    charts = [(each, *_cover_and_game(request, each.identity)) for each in games]
    return request.page("standings.html", request.current(), overall=overall, charts=charts)


def _cover_and_game(request: PhoneRequest, identity: str) -> tuple[str, Game | None]:
    theme = request.games.with_identity(identity)
    return (theme.cover, request.games.source(theme)) if theme else ("", None)
