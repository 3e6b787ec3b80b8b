"""The routes under Play. A tap is answered with nothing: what it did comes down each seat's own stream."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from cards.errors import BadInput
from cards.language.catalogue import _
from scorer.messages.refusals import refusal_text
from scorer.referee.refusals import Refused
from scorer.web.fields import form_of, link
from scorer.web.games import ServedGames
from scorer.web.play.actions import act
from scorer.web.play.invitations import invitation
from scorer.web.play.live import LiveTable, LiveTables
from scorer.web.play.screens import SeatScreen
from scorer.web.play.seats import SeatToken
from scorer.web.play.setting_up import last_name, set_table, setup_page, typed_name
from scorer.web.play.store import TableStore
from scorer.web.rendering import WebPage, html

_HEARTBEAT_SECONDS = 1


class PlaySite:
    """`lan_host` is the address at which phones reach this computer; empty if they cannot."""

    def __init__(self, games: ServedGames, lan_host: str = "") -> None:
        self._games, self._lan_host = games, lan_host
        self._tables = LiveTables(games, TableStore())
        self._closed = False

    def routes(self) -> list[Route]:
        return [
            Route("/play", self._setup),
            Route("/play-new", self._new, methods=["POST"]),
            Route("/play-table", self._table, methods=["GET", "POST"]),
            Route("/play-events", self._events),
            Route("/play-panel", self._panel),
            Route("/play-hint", self._hint),
            Route("/play-tap", self._tap, methods=["POST"]),
        ]

    def close(self) -> None:
        """Ends the event streams, which would keep the server waiting."""
        self._closed = True
        self._tables.wake()

    async def _setup(self, request: Request) -> Response:
        await asyncio.to_thread(self._games.reread)
        token = SeatToken(request)
        page = setup_page(self._games, self._tables, request.query_params, token.digest)
        return token.given_with(HTMLResponse(html(page)))

    async def _new(self, request: Request) -> Response:
        token = SeatToken(request)
        live = set_table(self._games, self._tables, await form_of(request), token.digest)
        return token.given_with(_way_to(live))

    async def _table(self, request: Request) -> Response:
        """One address serves as the invitation and, for a phone that has a seat, as the game."""
        token, live = SeatToken(request), self._live(request)
        name = fault = ""
        if request.method == "POST":
            fields = await form_of(request)
            try:
                name = typed_name(fields)
                with live.changing() as table:
                    table.join(name, token.digest)
                return token.given_with(_way_to(live))
            except Refused as refusal:
                fault = refusal_text(refusal.reason)
            except BadInput as error:
                fault = str(error)
        if live.table.person_with(token.digest):
            return token.given_with(HTMLResponse(html(self._screen(request, live).page())))
        name = name or last_name(self._tables.store.tables_of(token.digest), token.digest)
        return token.given_with(HTMLResponse(html(_join_page(live, name, fault)), 400 if fault else 200))

    async def _events(self, request: Request) -> Response:
        live = self._live(request)
        stream = self._stream(live, _seated(request, live), self._screen(request, live))
        return StreamingResponse(stream, media_type="text/event-stream")

    async def _stream(self, live: LiveTable, name: str, screen: SeatScreen) -> AsyncIterator[str]:
        """Each new screen, and an empty one as a heartbeat. It keeps time, so that it tells of no unseen move."""
        clock, heartbeat = asyncio.get_running_loop().time, 0.0
        with live.watched_by(name):
            while not self._closed and live.table.person(name):
                changed = live.changed
                if (update := screen.update()) or clock() >= heartbeat:
                    heartbeat = clock() + _HEARTBEAT_SECONDS
                    yield f"data: {json.dumps(update, ensure_ascii=False)}\n\n"
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(heartbeat):
                        await changed.wait()

    async def _panel(self, request: Request) -> Response:
        return HTMLResponse(self._screen(request, self._live(request)).panel(request.query_params))

    async def _hint(self, request: Request) -> Response:
        return JSONResponse(self._screen(request, self._live(request)).hint())

    async def _tap(self, request: Request) -> Response:
        fields, live = await form_of(request), self._live(request)
        act(live, _seated(request, live), fields)
        return Response(status_code=204)

    def _live(self, request: Request) -> LiveTable:
        return self._tables.find(request.query_params.get("table", ""))

    def _screen(self, request: Request, live: LiveTable) -> SeatScreen:
        return SeatScreen(live, _seated(request, live), invitation(request.url, live.table.stored.id, self._lan_host))


def _seated(request: Request, live: LiveTable) -> str:
    if not (person := live.table.person_with(SeatToken(request).digest)):
        raise BadInput(_("This phone has no seat at that table."))
    return person.name


def _way_to(live: LiveTable) -> Response:
    return RedirectResponse(link("play-table", table=live.table.stored.id), 303)


def _join_page(live: LiveTable, name: str, fault: str) -> WebPage:
    table = live.table
    people = [person.name for person in table.stored.people] if table.stored.shared else []
    context = {"game": table.edition.shown, "people": people, "has_room": table.has_room, "name": name, "fault": fault}
    return WebPage("play/join.html", table.edition.theme, context)
