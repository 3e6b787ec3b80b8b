"""Who is let in: those whose address carries the key, and never another site's page."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.system.home import data_folder, replacing

_KEY_FILE = re.compile(rb"meldwright key 1\s+([\w-]{22})\s*")
_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def table_key(renew: bool = False) -> str:
    """128 random bits, kept so that the phones' address outlasts a restart."""
    path = data_folder() / "table.key"
    if renew or not path.exists():
        with replacing(path) as draft:
            draft.touch(mode=0o600)
            draft.write_text(f"meldwright key 1\n{secrets.token_urlsafe(16)}\n", "ascii")
    if not (found := _KEY_FILE.fullmatch(path.read_bytes())):
        raise BadInput(f"{path} is not a key that this release can read. Make another with --new-key.")
    return found[1].decode()


class KeyGuard:
    """Wraps the whole app, which is mounted at /KEY/. No cookie lets anyone in, so a browser lends no rights."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app, self._key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = self._answerer(scope) if scope["type"] == "http" else self._app
        await answer(scope, receive, send_guarded)

    def _answerer(self, scope: Scope) -> ASGIApp:
        given, slash, _rest = scope["path"].removeprefix("/").partition("/")
        if not secrets.compare_digest(given.encode(errors="replace"), self._key.encode()):
            return PlainTextResponse(_("This address has no valid key. Scan the QR code on the computer again."), 403)
        if _from_another_site(scope["method"], Headers(scope=scope)):
            return PlainTextResponse(_("Another site's page may not use this one."), 403)
        return self._app if slash else RedirectResponse(f"/{self._key}/")


def _from_another_site(method: str, headers: Headers) -> bool:
    if "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host"):
        return True
    # Following a link, say from a message to the players, is the one thing that may begin elsewhere.
    followed = method == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not followed
