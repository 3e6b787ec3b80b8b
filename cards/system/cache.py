"""Keeps converted pictures and compiled templates. It may be deleted, damaged, read-only or shared, harmlessly."""

import atexit
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from cards.system.home import cache_folder, replacing

MAX_BYTES = 200_000_000


def _folder() -> Path:
    return cache_folder() / "press"


def fetch(key: str) -> bytes | None:
    path = _folder() / key
    try:
        stored = path.read_bytes()
    except OSError:
        stored = b""
    if stored[:4] != _checksum(key, stored[4:]):
        # Whatever is missing is about to be kept, perhaps by a worker that will not run exit handlers.
        _trim_at_exit()
        return None
    with suppress(OSError):
        os.utime(path)
    return stored[4:]


def keep(key: str, content: bytes) -> None:
    with suppress(OSError), replacing(_folder() / key) as draft:
        draft.write_bytes(_checksum(key, content) + content)


def trim() -> None:
    """Drops what has been longest unused until the cache is within its bound."""
    with suppress(OSError), os.scandir(_folder()) as entries:
        files = sorted(((entry.stat(), entry.path) for entry in entries), key=lambda file: -file[0].st_mtime_ns)
        kept = 0
        for stat, path in files:
            kept += stat.st_size
            if kept > MAX_BYTES:
                Path(path).unlink(missing_ok=True)


@cache
def _trim_at_exit() -> None:
    atexit.register(trim)


def _checksum(key: str, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(key.encode())).to_bytes(4)
