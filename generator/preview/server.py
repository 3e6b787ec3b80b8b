"""The preview's web server. It answers only this computer, and serves no file of the game's."""

import socket

import jinja2
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

import templates
from cards.errors import BadInput
from generator.preview.desk import Desk

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8738
_FOLDER = templates.FOLDER / "preview"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def listen(port: int | None) -> socket.socket:
    """Unless told a port, the usual one or, if a second preview has that, any."""
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise BadInput(f"Port {port} is in use or not allowed. Choose another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(desk: Desk, listener: socket.socket) -> None:
    uvicorn.Server(uvicorn.Config(_site(desk), log_level="error", lifespan="off", ws="none")).run([listener])


def _site(desk: Desk) -> Starlette:
    pages = jinja2.Environment(loader=jinja2.FileSystemLoader(_FOLDER), autoescape=True, trim_blocks=True)

    def page(request: Request) -> Response:
        asked = request.query_params.get("page", "")
        view = desk.view(int(asked) if asked.isdecimal() and len(asked) < 6 else 1)
        html = pages.get_template("page.html").render(view._asdict(), source=desk.path.name)
        return Response(html.encode(errors="replace"), headers=_HEADERS, media_type="text/html")

    def version(_: Request) -> Response:
        return PlainTextResponse(desk.version(), headers=_HEADERS)

    def face(request: Request) -> Response:
        png = desk.png(request.path_params["name"], close="close" in request.query_params)
        if png is None:
            return PlainTextResponse("That card has changed since.", 404, _HEADERS)
        return Response(png, headers=_HEADERS | {"Cache-Control": "max-age=86400, immutable"}, media_type="image/png")

    def file(name: str, media_type: str) -> Route:
        return Route(f"/{name}", Response((_FOLDER / name).read_bytes(), headers=_HEADERS, media_type=media_type))

    routes = [Route("/", page), Route("/version", version), Route("/faces/{name}.png", face)]
    routes += [file("page.css", "text/css"), file("page.js", "text/javascript"), file("icon.svg", "image/svg+xml")]
    # Another site can point its own name at this computer, so the name that was asked for must be ours.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[hosts])
