"""The routes: requests in, pages and redirects out."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import TypeVar

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Mount, Route

from cards.errors import BadInput
from cards.model.game import Game
from scorer.ledger import records
from scorer.ledger.log import Ledger
from scorer.photo import sighting as photo
from scorer.referee.decisions import Refused, WhichGoal
from scorer.web import rendering
from scorer.web.access import Gate
from scorer.web.actions import ACTIONS, act
from scorer.web.draft import Draft, read_draft
from scorer.web.live import Live
from scorer.web.pages import PAGES, Page
from scorer.web.table import Fields, Table, too_large

MAX_FORM_BYTES = 64_000
_KEEP = {"cache-control": "private, max-age=31536000, immutable"}
# A picture opened by itself is a document. This keeps its styles, and lets it run or fetch nothing.
_PICTURE = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"}

_T = TypeVar("_T")


class Site:
    def __init__(self, ledger: Ledger, games: Sequence[Game]) -> None:
        self._table = Table(ledger, games)
        # One thread does all the ledger's work, so phones never wait on SQLite's locks for each other.
        self._scorer, self._camera, self._wardrobe = (ThreadPoolExecutor(1) for _ in range(3))
        self._rendered = lru_cache(maxsize=64)(self._render)
        self._file = lru_cache(maxsize=512)(lambda look, name: self._table.by_id[look].file(name))
        self._plain = self._table.dress_of(None)
        self._kept_version, self._announced = 0, ("", "")
        self.live = Live(lambda: self._in_turn(self._prepare))
        rendering.warm()

    def app(self, key: str) -> Gate:
        routes = [
            Route("/events", self._events),
            Route("/photo", self._photo, methods=["POST"]),
            Route("/history.csv", self._csv),
            Route("/static/{name}", self._static),
            Route("/look/{look}/{name}", self._look),
            *(Route(f"/{name}", self._act, methods=["POST"]) for name in ACTIONS),
            *(Route(f"/{name}", self._page) for name in PAGES),
        ]
        troubles = dict.fromkeys((BadInput, Refused, OSError, HTTPException, ClientDisconnect), self._trouble)
        site = Starlette(routes=[Mount(f"/{key}", routes=routes)], exception_handlers=troubles, lifespan=self._lifespan)
        return Gate(GZipMiddleware(site, compresslevel=3), key)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        watching = asyncio.create_task(self.live.watch())
        yield
        watching.cancel()

    async def _in_turn(self, work: Callable[[], _T], thread: ThreadPoolExecutor | None = None) -> _T:
        return await asyncio.get_running_loop().run_in_executor(thread or self._scorer, work)

    async def _page(self, request: Request) -> Response:
        name, query = _name(request), request.url.query
        version, table_view = self._announced
        if not name and request.headers.get("x-version") == version:
            return HTMLResponse(table_view)
        return HTMLResponse(await self._in_turn(lambda: self._rendered(self._version(), name, query)))

    def _prepare(self) -> int:
        """Has the table view ready before a version is announced, so that the rush for it holds up no claim."""
        version = self._version()
        self._announced = str(version), self._rendered(version, "", "")
        return version

    def _version(self) -> int:
        """Pages of other versions are dropped, for the numbers come again if the score file is swapped."""
        if (version := self._table.ledger.version()) != self._kept_version:
            self._rendered.cache_clear()
            self._kept_version = version
        return version

    def _render(self, version: int, name: str, query: str) -> str:
        return rendering.html(PAGES[name](self._table, Fields(query)), version)

    async def _act(self, request: Request) -> Response:
        fields = Fields(await _body(request, MAX_FORM_BYTES, "form"))
        return RedirectResponse(await self._in_turn(lambda: act(self._table, _name(request), fields)), 303)

    async def _photo(self, request: Request) -> Response:
        """The body is the picture itself. It is only ever in memory."""
        data = await _body(request, photo.MAX_BYTES, "photo")

        def drafted() -> Draft:
            match = self._table.ledger.match()
            return read_draft(match, self._table.dress_of(match).source, request.query_params)

        draft = await self._in_turn(drafted)
        seen = await self._in_turn(lambda: photo.read_photo(draft.seen.game, data), self._camera)
        return RedirectResponse(draft.with_photo(seen).address, 303)

    async def _events(self, _: Request) -> Response:
        return StreamingResponse(self.live.events(), media_type="text/event-stream")

    async def _csv(self, _: Request) -> Response:
        text = await self._in_turn(lambda: records.as_csv(records.history(self._table.ledger)))
        saved = {"content-disposition": 'attachment; filename="matches.csv"'}
        return Response(text.encode("utf-8-sig"), headers=saved, media_type="text/csv")

    async def _static(self, request: Request) -> Response:
        if request.path_params["name"] not in rendering.STATIC:
            raise HTTPException(404)
        text, media_type = rendering.STATIC[request.path_params["name"]]
        return Response(text, headers=_KEEP, media_type=media_type)

    async def _look(self, request: Request) -> Response:
        look, name = request.path_params["look"], request.path_params["name"]
        try:
            if name == "look.css":
                return Response(rendering.look_css(self._table.by_id[look]), headers=_KEEP, media_type="text/css")
            data, media_type = await self._in_turn(lambda: self._file(look, name), self._wardrobe)
        except KeyError:
            raise HTTPException(404) from None
        return Response(data, headers=_KEEP | _PICTURE, media_type=media_type)

    async def _trouble(self, request: Request, error: Exception) -> Response:
        status, message = 409 if isinstance(error, Refused) else 400, str(error)
        if isinstance(error, HTTPException):
            status, message = error.status_code, "There is no such page."
        elif isinstance(error, WhichGoal):
            message = error.question

        def render() -> str:
            try:
                dress, version = self._table.dress_of(self._table.ledger.current()), self._table.ledger.version()
            except (BadInput, OSError):
                dress, version = self._plain, -1
            return rendering.html(Page("trouble.html", dress, {"message": message}), version)

        return HTMLResponse(await self._in_turn(render), status)


def _name(request: Request) -> str:
    return request.url.path.rpartition("/")[2]


async def _body(request: Request, limit: int, what: str) -> bytes:
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large(what, limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large(what, limit)
    return bytes(body)


class Server(uvicorn.Server):
    def __init__(self, site: Site, key: str) -> None:
        # No access log, for every address holds the key.
        quiet = uvicorn.Config(site.app(key), log_level="error", access_log=False, ws="none", server_header=False)
        quiet.timeout_graceful_shutdown = 3
        super().__init__(quiet)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The event streams would otherwise keep the server waiting."""
        self._site.live.close()
        await super().shutdown(sockets)
