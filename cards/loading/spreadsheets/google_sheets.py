"""Fetches a Google Sheet that is shared by link or published. Only a link that the user typed ever comes here."""

import re
import time
import urllib.request
import zlib
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlencode, urlsplit

from cards.errors import BadInput
from cards.loading.files import FETCHED
from cards.loading.mistakes import quoted
from cards.loading.spreadsheets.grid import MAX_BYTES
from cards.loading.values import tidy
from cards.system.home import cache_folder, replacing

ORIGIN = "https://docs.google.com"
# In seconds, for the whole download.
PATIENCE = 30.0
_SHEET = re.compile(
    r"(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<key>[\w-]{10,200})(/.*)?", re.ASCII
)
# Google hands the file itself to another of its hosts.
_GOOGLES = re.compile(r"https://[a-z0-9.-]+\.(google|googleusercontent)\.com/")
_SIGN_IN = re.compile(r"//accounts\.google\.com/|/ServiceLogin")
_NOT_SHARED = (
    "This Google Sheet is not shared. In Google Sheets choose Share, and under General access, "
    '"Anyone with the link". Or download it with File > Download, and name that file.'
)
_BY_HAND = "Try again, or download it with File > Download, and name that file."


def export_address(link: str) -> str:
    """A sharing link gives the whole workbook. A published one gives what was published."""
    try:
        parts = urlsplit(link.strip() if "://" in link else f"https://{link.strip()}")
        found = _SHEET.fullmatch(parts.path) if parts.hostname == "docs.google.com" else None
    except ValueError:
        found = None
    if not found:
        raise BadInput(
            f"{quoted(link)} is not a link to a Google Sheet, and nothing else is fetched. Download the list, and name "
            "that file, or give a link like https://docs.google.com/spreadsheets/d/.../edit."
        )
    asked = dict(parse_qsl(parts.query))
    if not found["published"]:
        kept = {key: asked[key] for key in ("resourcekey",) if key in asked}
        return f"{ORIGIN}/spreadsheets/d/{found['key']}/export?{urlencode({'format': 'xlsx'} | kept)}"
    one_sheet = {key: asked[key] for key in ("gid", "single") if key in asked}
    output = "csv" if "single" in one_sheet else "xlsx"
    return f"{ORIGIN}/spreadsheets/d/e/{found['key']}/pub?{urlencode(one_sheet | {'output': output})}"


def fetched(link: str) -> Path:
    """A fresh copy, named after the sheet's title, in a folder that is the same for this sheet each time."""
    address = export_address(link)
    title, data = _download(address)
    if re.match(rb"\s*<(!doctype html|html)", data[:200], re.IGNORECASE):
        raise BadInput(_NOT_SHARED)
    name = re.sub(r'[\\/:*?"<>|\s]+', " ", tidy(title).rpartition(".")[0]).strip(". ")[:60] or "Google Sheet"
    folder = cache_folder() / FETCHED / f"{zlib.crc32(address.removeprefix(ORIGIN).encode()):08x}"
    path = folder / (f"{name}.xlsx" if data.startswith(b"PK\3\4") else f"{name}.csv")
    if not path.is_file() or path.read_bytes() != data:
        with replacing(path) as draft:
            draft.write_bytes(data)
    return path.resolve()


class _WithinGoogle(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, req: Any, fp: Any, code: int, msg: str, headers: Any, newurl: str) -> Any:
        if _SIGN_IN.search(newurl):
            raise BadInput(_NOT_SHARED)
        if not (newurl.startswith(f"{ORIGIN}/") or _GOOGLES.match(newurl)):
            raise BadInput(f"The link leads away from Google, to {quoted(newurl)}, which was not fetched. {_BY_HAND}")
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _download(address: str) -> tuple[str, bytes]:
    deadline = time.monotonic() + PATIENCE
    try:
        with urllib.request.build_opener(_WithinGoogle).open(address, timeout=PATIENCE) as reply:
            return _title(reply), _body(reply, deadline)
    except HTTPError as error:
        error.close()
        if error.code in (401, 403):
            raise BadInput(_NOT_SHARED) from None
        if error.code in (400, 404, 410):
            raise BadInput("Google has no sheet at this link. Copy the whole link again, from Share.") from None
        raise BadInput(f"Google could not give the sheet just now (error {error.code}). {_BY_HAND}") from None
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, TimeoutError):
            raise BadInput(f"Google did not give the sheet within {PATIENCE:g} seconds. {_BY_HAND}") from None
        raise BadInput(f"The sheet could not be fetched ({cause}). Check the connection. {_BY_HAND}") from None


def _title(reply: HTTPResponse) -> str:
    """Google gives the file's name twice: in ASCII, and then in full."""
    from email.utils import collapse_rfc2231_value

    names = [value for key, value in reply.headers.get_params([], "content-disposition") if key == "filename"]
    return collapse_rfc2231_value(names[-1]) if names else ""


def _body(reply: HTTPResponse, deadline: float) -> bytes:
    data = bytearray()
    while len(data) + (reply.length or 0) <= MAX_BYTES:
        if not (more := reply.read1(1 << 16)):
            if reply.length:
                raise HTTPException("the reply broke off")
            return bytes(data)
        if time.monotonic() > deadline:
            raise TimeoutError
        data += more
    raise BadInput(
        f"This Google Sheet is larger than the limit of {MAX_BYTES // 10**6} MB. "
        "Take out the pictures that are pasted into it, or download one sheet as CSV."
    )
