"""Tells when a game's files have changed. The page asks a few times a second, which works on any sort of disk."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from cards.loading.pictures import SUFFIXES, USUAL_FOLDERS
from cards.loading.tags import RECORD
from generator.drawing.forms import digest

# A game may sit in a folder full of other things. The files that it uses are watched regardless.
MAX_FILES = 3_000


def fingerprint(game_path: Path, used: Iterable[Path]) -> str:
    """Equal as long as nothing has been saved, added or removed."""
    if game_path.suffix and not game_path.is_dir():
        nearby = _files([game_path.parent / name for name in USUAL_FOLDERS], loose=game_path.parent)
    else:
        nearby = _files([game_path])
    states = []
    for path in sorted({*map(str, chain([game_path], used)), *islice(nearby, MAX_FILES)}):
        with suppress(OSError):
            if not os.path.isdir(path):  # noqa: PTH112
                stat = os.stat(path)  # noqa: PTH116
                states.append((path, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))
    return digest(ascii(states).encode())


def _files(folders: list[Path], loose: Path | None = None) -> Iterator[str]:
    """Nearest first. Of `loose`, a bare spreadsheet's folder, only the pictures count."""
    if loose:
        yield from (entry.path for entry in _entries(str(loose)) if entry.name.lower().endswith(SUFFIXES))
    waiting = deque(map(str, folders))
    while waiting:
        for entry in _entries(waiting.popleft()):
            if entry.is_dir(follow_symlinks=False):
                waiting.append(entry.path)
            yield entry.path


def _entries(folder: str) -> list[os.DirEntry[str]]:
    """Without what builds and editors write."""
    with suppress(OSError), os.scandir(folder) as entries:
        return [entry for entry in entries if entry.name[0] not in ".~" and entry.name not in ("output", RECORD)]
    return []
