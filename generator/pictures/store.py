"""The cache of converted pictures. It may be deleted, damaged, read-only or shared at any time, to no ill effect."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from cards.home import cache_folder, replacing
from generator.drawing.forms import Stream

MAX_BYTES = 200_000_000


def _folder() -> Path:
    return cache_folder() / "pictures"


def fetch(key: str) -> Stream | None:
    path = _folder() / key
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    if stored[:4] != _checksum(key, stored[4:]):
        return None
    with suppress(OSError):
        os.utime(path)
    return msgspec.msgpack.decode(stored[4:], type=Stream)


def keep(key: str, stream: Stream) -> None:
    encoded = msgspec.msgpack.encode(stream)
    with suppress(OSError), replacing(_folder() / key) as draft:
        draft.write_bytes(_checksum(key, encoded) + encoded)


def trim() -> None:
    """Drops the pictures longest unused until the cache is within its bound."""
    with suppress(OSError), os.scandir(_folder()) as entries:
        files = sorted(((entry.stat(), entry.path) for entry in entries), key=lambda file: -file[0].st_mtime_ns)
        kept = 0
        for stat, path in files:
            kept += stat.st_size
            if kept > MAX_BYTES:
                Path(path).unlink(missing_ok=True)


def _checksum(key: str, encoded: bytes) -> bytes:
    return zlib.crc32(encoded, zlib.crc32(key.encode())).to_bytes(4)
