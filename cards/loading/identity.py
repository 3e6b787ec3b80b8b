"""What tells one game from another of the same name.

`cards new` states one in game.toml. Any other game is known by its place; a folder keeps that identity in a file
from the first time that anything is stored under it, so that it can then be renamed or moved.
"""

import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from cards.loading.settings.sections import Section
from cards.model.game import Game

KEPT = ".identity"
_BUILT_IN = Path(__file__).resolve().parents[1] / "games"
_BY_PLACE = re.compile("[0-9a-f]{8}")


def identity_of(path: Path, settings: Section) -> str:
    """`path` is a game's folder or a bare card list."""
    stated: str = settings.get("identity", "")
    # A copy of a built-in game is the user's own, though its game.toml still says otherwise.
    if stated and (path.parent == _BUILT_IN or all(stated != game.name for game in _BUILT_IN.iterdir())):
        return stated
    return _kept(path) or identity_by_place(path)


def keep_identity(game: Game) -> None:
    """Call it before storing anything under a game's identity. A read-only folder stays known by its place."""
    if game.is_folder and game.identity == identity_by_place(game.folder):
        with suppress(OSError), (game.folder / KEPT).open("x", encoding="ascii") as file:
            file.write(f"{game.identity}\n")


def fresh_identity() -> str:
    return os.urandom(8).hex()


def identity_by_place(path: Path) -> str:
    """That of a game which states none and has kept none."""
    return f"{zlib.crc32(os.fsencode(path)):08x}"


def _kept(folder: Path) -> str:
    path = folder / KEPT
    if path.is_symlink() or not path.is_file():
        return ""
    with path.open(encoding="ascii", errors="replace") as file:
        found = _BY_PLACE.fullmatch(file.read(20).strip())
    return found[0] if found else ""
