"""The routes: requests in, pages and redirects out."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from typing import TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from cards.errors import BadInput
from cards.language.catalogue import languages
from cards.model.game import Game
from scorer.ledger import records, transfer
from scorer.ledger.log import Ledger
from scorer.messages.steps import import_texts
from scorer.photo import sighting
from scorer.referee.refusals import Refused
from scorer.web import rendering
from scorer.web.access import KeyGuard
from scorer.web.actions import ACTIONS, act
from scorer.web.changes import ChangeFeed
from scorer.web.draft import read_draft
from scorer.web.fields import Fields, body_of, form_of, incomplete
from scorer.web.files import file_routes
from scorer.web.games import ServedGames
from scorer.web.languages import PhoneLanguage, remember_language
from scorer.web.page_cache import PageCache
from scorer.web.pages.addresses import PAGES
from scorer.web.pages.records import history
from scorer.web.pages.trouble import trouble
from scorer.web.play.routes import PlaySite
from scorer.web.request import PhoneRequest

_T = TypeVar("_T")


class Site:
    def __init__(self, ledger: Ledger, games: Sequence[Game], lan_host: str = "") -> None:
        """`lan_host` is the address at which phones reach this computer; empty if they cannot."""
        self._ledger, self._games = ledger, ServedGames(games)
        self._pages = PageCache(ledger, self._games)
        self._play = PlaySite(self._games, lan_host)
        # One thread does all the ledger's work, so phones never wait on SQLite's locks for each other.
        self._ledger_thread, self._photo_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._changes = ChangeFeed(lambda: self._in_turn(self._pages.prepare))
        rendering.warm()

    def app(self, key: str, default_language: str) -> ASGIApp:
        routes = [
            Route("/events", self._events),
            Route("/photo", self._photo, methods=["POST"]),
            Route("/language", _choose_language, methods=["POST"]),
            Route("/import", self._import, methods=["POST"]),
            Route("/scores.json", self._export),
            Route("/history.csv", self._csv),
            *file_routes(self._games),
            *self._play.routes(),
            *(Route(f"/{name}", self._act, methods=["POST"]) for name in ACTIONS),
            *(Route(f"/{name}", self._page) for name in PAGES),
        ]
        troubles = dict.fromkeys((BadInput, Refused, OSError, HTTPException, ClientDisconnect), self._trouble)
        site = Starlette(routes=[Mount(f"/{key}", routes=routes)], exception_handlers=troubles, lifespan=self._lifespan)
        return PhoneLanguage(KeyGuard(GZipMiddleware(site, compresslevel=3), key), default_language)

    def close(self) -> None:
        """Ends the event streams, which would keep the server waiting."""
        self._changes.close()
        self._play.close()

    @asynccontextmanager
    async def _lifespan(self, app: Starlette) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._changes.watch())
        yield
        watching.cancel()

    async def _in_turn(self, work: Callable[[], _T], thread: ThreadPoolExecutor | None = None) -> _T:
        """The phone's language goes with the work."""
        return await asyncio.get_running_loop().run_in_executor(thread or self._ledger_thread, copy_context().run, work)

    def _asking(self, fields: Fields) -> PhoneRequest:
        return PhoneRequest(self._ledger, self._games, fields)

    async def _page(self, request: Request) -> Response:
        name = _name(request)
        ready = not name and self._pages.prepared(request.headers.get("x-version", ""))
        return HTMLResponse(ready or await self._in_turn(lambda: self._pages.page(name, request.url.query)))

    async def _act(self, request: Request) -> Response:
        asking = self._asking(await form_of(request))
        return RedirectResponse(await self._in_turn(lambda: act(_name(request), asking)), 303)

    async def _photo(self, request: Request) -> Response:
        data, asking = await body_of(request, sighting.MAX_BYTES), self._asking(request.query_params)
        draft = await self._in_turn(lambda: read_draft(asking, asking.pinned()))
        seen = await self._in_turn(lambda: sighting.read_photo(draft.seen.game, data), self._photo_thread)
        return RedirectResponse(draft.with_photo(seen).address, 303)

    async def _import(self, request: Request) -> Response:
        data = await body_of(request, transfer.LARGEST_FILE)

        def merge() -> str:
            told = "\n".join(import_texts(transfer.import_scores(self._ledger, data)))
            return self._pages.html(history(self._asking(Fields())), notice=told, address="history")

        return HTMLResponse(await self._in_turn(merge))

    async def _export(self, request: Request) -> Response:
        scores = await self._in_turn(lambda: transfer.exported(self._ledger))
        return _download("scores.json", scores, "application/json")

    async def _csv(self, request: Request) -> Response:
        text = await self._in_turn(lambda: records.as_csv(records.history(self._ledger)))
        return _download("matches.csv", text.encode("utf-8-sig"), "text/csv")

    async def _events(self, request: Request) -> Response:
        return StreamingResponse(self._changes.events(), media_type="text/event-stream")

    async def _trouble(self, request: Request, error: Exception) -> Response:
        def render() -> Response:
            page, status = trouble(self._asking(request.query_params), error)
            return HTMLResponse(self._pages.html(page), status)

        return await self._in_turn(render)


async def _choose_language(request: Request) -> Response:
    if (code := (await form_of(request)).get("language", "")) not in languages():
        raise incomplete()
    response = RedirectResponse("./", 303)
    remember_language(response, code)
    return response


def _name(request: Request) -> str:
    return request.url.path.rpartition("/")[2]


def _download(name: str, data: bytes, media_type: str) -> Response:
    return Response(data, headers={"content-disposition": f'attachment; filename="{name}"'}, media_type=media_type)
