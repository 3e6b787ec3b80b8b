"""What tells one game from another of the same name."""

import os
import zlib
from pathlib import Path

from cards.loading.settings import Section


def identity_of(path: Path, settings: Section) -> str:
    """`path` is a game's folder or a bare card list. One that states no identity is known by its place."""
    stated: str = settings.get("identity", "")
    return stated or f"{zlib.crc32(os.fsencode(path)):08x}"
