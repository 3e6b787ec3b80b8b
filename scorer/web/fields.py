"""The fields of a request: reading them, and writing them into addresses."""

import hashlib
from collections.abc import Container, Iterable
from urllib.parse import urlencode

from starlette.datastructures import QueryParams
from starlette.requests import Request

from cards.errors import BadInput
from cards.language.catalogue import _, number

Fields = QueryParams

MAX_FORM_BYTES = 64_000


def whole(fields: Fields, name: str, default: int | None = None) -> int:
    if name not in fields and default is not None:
        return default
    return number_in(fields.get(name, ""))


def number_in(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 16):
        raise incomplete()
    return int(text)


def require_among(sent: Iterable[str], keys: Container[str]) -> None:
    for key in sent:
        if key not in keys:
            raise BadInput(_("“{name}” is not in this game. Go back to the table and try again.", name=key))


def incomplete() -> BadInput:
    return BadInput(_("That address is not complete. Go back to the table and try again."))


def link(page: str, **fields: object) -> str:
    """All pages lie side by side under the key, so addresses are relative and never hold it."""
    query = urlencode({name: value for name, value in fields.items() if value not in ("", None)}, doseq=True)
    return f"{page}?{query}" if query else page


def fingerprint(*things: object) -> str:
    return hashlib.blake2s(repr(things).encode(errors="replace"), digest_size=8).hexdigest()


async def body_of(request: Request, limit: int) -> bytes:
    """It is only ever in memory."""
    if int(request.headers.get("content-length", 0)) > limit:
        raise BadInput(too_large(limit))
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise BadInput(too_large(limit))
    return bytes(body)


async def form_of(request: Request) -> Fields:
    return Fields(await body_of(request, MAX_FORM_BYTES))


def too_large(limit: int) -> str:
    return _("That is larger than the limit of {size} MB, so it was not taken.", size=number(limit / 1e6))
