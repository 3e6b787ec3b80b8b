"""Why a request came to nothing."""

from contextlib import suppress

from starlette.exceptions import HTTPException

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.model.game import Game
from scorer.messages.refusals import refusal_text
from scorer.referee.refusals import AboutMatch, Reason, Refused, WrongSeats
from scorer.web.games import ServedGames
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest


def trouble(request: PhoneRequest, error: Exception) -> tuple[WebPage, int]:
    """The page, and its status."""
    match = None
    with suppress(Refused, OSError):
        match = request.current()
    if isinstance(error, Refused):
        message = refusal_text(error.reason, _game_of(request.games, error.reason))
        status = 400 if error.bad_input else 409
    elif isinstance(error, HTTPException):
        message, status = _("There is no such page."), error.status_code
    elif isinstance(error, BadInput):
        message, status = str(error), 400
    else:
        message, status = _("The computer could not do that: {cause}", cause=error), 400
    return request.page("trouble.html", match, message=message, way_back="./"), status


def _game_of(games: ServedGames, reason: Reason) -> Game | None:
    """The game that a refusal speaks of, in the phone's language."""
    if isinstance(reason, AboutMatch):
        return games.translated(reason.match).game
    if isinstance(reason, WrongSeats):
        titled = [theme for theme in games.offered().values() if theme.source.title == reason.title]
        return games.source(titled[0]) if titled else None
    return None
