"""Whose seat it is. A phone holds a secret token in a cookie, which no link, page or script ever contains."""

import hashlib
import secrets

from starlette.requests import Request
from starlette.responses import Response

_COOKIE = "meldwright-seat"
_YEAR_SECONDS = 365 * 24 * 3600


class SeatToken:
    """The request's token, or a new one."""

    def __init__(self, request: Request) -> None:
        self._token = request.cookies.get(_COOKIE) or secrets.token_urlsafe(24)
        # Only this is stored, so a copy of the file opens no seat.
        self.digest = hashlib.sha256(self._token.encode(errors="replace")).hexdigest()

    def given_with(self, response: Response) -> Response:
        # With no path, it is sent only under the table's key, and so to no other server on this computer.
        response.set_cookie(_COOKIE, self._token, max_age=_YEAR_SECONDS, path=None, httponly=True)
        return response
