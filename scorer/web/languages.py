"""Each phone's language: the one chosen on it, else the first of its browser's that we have, else the server's."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from cards.language.catalogue import language_name, languages, speaking

_COOKIE = "meldwright-language"
_YEAR_SECONDS = 365 * 24 * 3600
_ACCEPTED = re.compile(r"\s*(?P<code>[A-Za-z]+)(?P<region>[\w-]*)\s*(?:;\s*q=(?P<weight>[01](?:\.\d*)?))?\s*")


class PhoneLanguage:
    """Answers each request in its phone's language."""

    def __init__(self, app: ASGIApp, default: str) -> None:
        self._app, self._default = app, default
        self._known = {code.lower().replace("_", "-"): code for code in languages()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(self._language_of(HTTPConnection(scope)) if scope["type"] == "http" else self._default):
            await self._app(scope, receive, send)

    def _language_of(self, request: HTTPConnection) -> str:
        if (chosen := request.cookies.get(_COOKIE, "")) in self._known.values():
            return chosen
        wanted = _accepted(request.headers.get("accept-language", ""))
        return next((self._known[code] for code in wanted if code in self._known), self._default)


def language_names() -> dict[str, str]:
    """By code, for a phone to choose from."""
    return {code: language_name(code) for code in languages()}


def remember_language(response: Response, code: str) -> None:
    response.set_cookie(_COOKIE, code, max_age=_YEAR_SECONDS, httponly=True)


def _accepted(header: str) -> list[str]:
    """'fr;q=0.5, de-AT' gives de-at, de and fr."""
    entries = filter(None, map(_ACCEPTED.fullmatch, header.lower().split(",")))
    weighed = sorted(((float(entry["weight"] or 1), entry) for entry in entries), key=lambda pair: -pair[0])
    return [code for weight, entry in weighed if weight for code in (entry["code"] + entry["region"], entry["code"])]
