"""The routes of what never changes under its address: scripts, styles, and each theme's fonts and pictures."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from scorer.web import rendering
from scorer.web.games import ServedGames

_KEEP = {"cache-control": "private, max-age=31536000, immutable"}
# A picture opened by itself is a document. This keeps its styles, and lets it run or fetch nothing.
_PICTURE = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"}


def file_routes(games: ServedGames) -> list[Route]:
    # A thread of their own, so that no claim waits for a picture.
    thread = ThreadPoolExecutor(1)

    @lru_cache(maxsize=512)
    def theme_file(theme_id: str, name: str) -> tuple[bytes, str]:
        theme = games.themes_by_id[theme_id]
        return (rendering.look_css(theme).encode(), "text/css") if name == "look.css" else theme.file(name)

    async def look(request: Request) -> Response:
        asked = request.path_params["theme"], request.path_params["name"]
        try:
            data, media_type = await asyncio.get_running_loop().run_in_executor(thread, theme_file, *asked)
        except KeyError:
            raise HTTPException(404) from None
        return Response(data, headers=_KEEP | _PICTURE, media_type=media_type)

    async def static(request: Request) -> Response:
        if request.path_params["name"] not in rendering.STATIC:
            raise HTTPException(404)
        text, media_type = rendering.STATIC[request.path_params["name"]]
        return Response(text, headers=_KEEP, media_type=media_type)

    return [Route("/static/{release}/{name:path}", static), Route("/look/{theme}/{name}", look)]
