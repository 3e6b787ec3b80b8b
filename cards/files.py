"""Reads a game's files. Game folders get passed around, so nothing is read from outside one, or without a limit."""

from pathlib import Path

from cards.errors import BadInput


def inside(folder: Path, name: str | Path) -> Path:
    """The real path of a file in a game's folder, once links are followed."""
    path = (folder / name).resolve()
    if not path.is_relative_to(folder):
        raise BadInput(f"{name} is outside the game's folder. Copy it into {folder} and name it from there.")
    if not path.is_file():
        raise BadInput(f"There is no file {name} in {folder}. Check its name, or add it.")
    return path


def read_bytes(path: Path, limit: int) -> bytes:
    if path.stat().st_size > limit:
        raise BadInput(f"{path.name} is larger than the limit of {limit / 1e6:g} MB. Use a smaller file.")
    return path.read_bytes()


def read_text(path: Path, limit: int) -> str:
    return read_bytes(path, limit).decode("utf-8-sig")
