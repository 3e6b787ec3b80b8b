"""Reads a game's files. Game folders get passed around, so nothing is read from outside one, or without a limit."""

import os
from functools import cache
from pathlib import Path

from cards.errors import BadInput
from cards.model.cards import MISSING
from cards.model.game import Game

# The folder of the cache that holds a folder for each sheet that was fetched by its link.
FETCHED = "fetched-sheets"
_SYMBOLS = Path(__file__).resolve().parents[1] / "symbols"
_PLACEHOLDER = Path(__file__).resolve().with_name("placeholder.svg")


@cache
def built_in_symbols() -> tuple[str, ...]:
    """The symbols that every game has. It names one with a colon before: `:star`."""
    return tuple(sorted(path.stem for path in _SYMBOLS.glob("*.svg")))


def real_path_in(folder: Path, path: Path) -> Path | None:
    """Where a path leads once links are followed, if that is within the folder."""
    # On Windows, merely looking at a path on a server signs in to it.
    if path.drive.casefold() != folder.drive.casefold():
        return None
    real = Path(os.path.realpath(str(path).replace("\0", "?")))
    return real if real.is_relative_to(folder) else None


def inside(folder: Path, name: str | Path) -> Path:
    """The real path of a file in a game's folder, once links are followed, or of a built-in symbol."""
    if isinstance(name, str) and name.startswith(":") and name[1:] in built_in_symbols():
        return _SYMBOLS / f"{name[1:]}.svg"
    if not (path := real_path_in(folder, folder / str(name))):
        raise BadInput(f"{name} is outside the game's folder. Copy it into {folder} and name it from there.")
    # Unlike Path's own, this takes a loop of links or an overlong name as a missing file.
    if not os.path.isfile(path):  # noqa: PTH113
        raise BadInput(f"There is no file {name} in {folder}. Check its name, or add it.")
    return path


def picture_path(game: Game, name: str | Path) -> Path:
    """The file of any picture: in the game's folder, in a folder that the user named, built in, or a placeholder."""
    if str(name).startswith(MISSING):
        return _PLACEHOLDER
    for folder in () if str(name).startswith(":") else game.art_folders:
        if path := real_path_in(folder, game.folder / name):
            return inside(folder, path)
    return inside(game.folder, name)


def read_bytes(path: Path, limit: int) -> bytes:
    if path.stat().st_size > limit:
        raise BadInput(f"{path.name} is larger than the limit of {limit / 1e6:g} MB. Use a smaller file.")
    return path.read_bytes()


def read_text(path: Path, limit: int) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path.name}, line {line}: This is not UTF-8. Save the file with that encoding.") from None
