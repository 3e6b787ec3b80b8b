"""The one way to write under `--out`. Files are put in place all together or not at all, and only over our own.

Each folder keeps a hidden record of whose it is and of the files that we wrote there.
"""

import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from cards.errors import BadInput
from cards.model.game import Game
from cards.system.signals import stopping_tidily, undisturbed

OUTPUT = Path("output")
RECORD = ".meldwright.json"
_LEFTOVER = re.compile(r"\..+\.(?:(?P<process>\d{1,9})-)?[0-9a-f]{8}\.(part|old)")
_ELSEWHERE = "or choose another --out."


class _Written(msgspec.Struct, omit_defaults=True):
    checksum: str
    # What it was made from, in its maker's own terms, to tell later whether it is still right.
    basis: str = ""


class _Record(msgspec.Struct):
    identity: str = ""
    title: str = ""
    files: dict[str, _Written] = {}


class OutputFolder:
    """What one delivery will change in one folder."""

    def __init__(self, path: Path, game: Game | None, recognise: Callable[[Path], bool]) -> None:
        self.path = path
        self._game = game
        self._token = f"{os.getpid()}-{os.urandom(4).hex()}"
        self._before = self._recorded(recognise)
        self._written: dict[str, _Written] = {}
        self._withdrawn: list[str] = []
        self._made: list[Path] = []

    def earlier(self) -> dict[str, str]:
        """The basis of each file that we wrote here before, and that this delivery has not written again."""
        names = (path.name for path in _entries(self.path))
        return {name: self._before[name].basis for name in names if name in self._before and name not in self._written}

    def read(self, name: str) -> bytes | None:
        """An earlier file of ours."""
        return (self.path / name).read_bytes() if self._is_ours(name) else None

    def reserve(self, name: str) -> None:
        """Finds out before slow work whether the file can be written. It must be written later."""
        self.write(name, b"")

    def write(self, name: str, content: bytes, basis: str = "") -> Path:
        path, checksum = self.path / name, _checksum(content)
        if path.is_dir():
            raise BadInput(f"{path} is a folder, and a file must go there. Move it, {_ELSEWHERE}")
        if os.path.lexists(path) and not self._is_ours(name) and not (content and _checksum_of(path) == checksum):
            why = "has been changed since Meldwright wrote it" if name in self._before else "is not Meldwright's"
            raise BadInput(f"{path} {why}, and would be replaced. Rename or delete it, {_ELSEWHERE}")
        self._draft(name, content)
        self._written[name] = _Written(checksum, basis)
        return path

    def withdraw(self, name: str) -> bool:
        """Removes an earlier file that would not match the new ones, unless someone has changed it."""
        if ours := self._is_ours(name):
            self._withdrawn.append(name)
        return ours

    def _recorded(self, recognise: Callable[[Path], bool]) -> dict[str, _Written]:
        if record := _record_in(self.path):
            return record.files
        known = [path for path in _entries(self.path) if _is_plain_file(path) and recognise(path)]
        return {path.name: _Written(_checksum_of(path)) for path in known}

    def _is_ours(self, name: str) -> bool:
        return name in self._before and _checksum_of(self.path / name) == self._before[name].checksum

    def _hidden(self, name: str, ending: str) -> Path:
        return self.path / f".{name}.{self._token}.{ending}"

    def _draft(self, name: str, content: bytes) -> None:
        if not self.path.is_dir():
            self._made += reversed([folder for folder in (self.path, *self.path.parents) if not folder.exists()])
            self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._hidden(name, "part").write_bytes(content)
        except OSError as error:
            error.filename = str(self.path / name)
            raise

    def _moves(self) -> Iterator[tuple[Path, Path]]:
        """Earlier files step aside, so that all can come back if one is locked, as Windows locks an open PDF."""
        if not self._written and not self._withdrawn:
            return
        # Read again, since another command may have written here meanwhile.
        record = _record_in(self.path) or _Record(files=self._before)
        if self._game:
            record.identity, record.title = self._game.identity, self._game.title
        staying = {path.name for path in _entries(self.path)} - set(self._withdrawn)
        files = {name: file for name, file in record.files.items() if name in staying} | self._written
        record.files = dict(sorted(files.items()))
        self._draft(RECORD, msgspec.json.encode(record))
        for name in dict.fromkeys([*self._withdrawn, *self._written, RECORD]):
            if (self.path / name).exists():
                yield self.path / name, self._hidden(name, "old")
            if name in self._written or name == RECORD:
                yield self._hidden(name, "part"), self.path / name

    def _clear(self, *, delivered: bool) -> None:
        """Drafts go, and so does whatever a killed command left."""
        for path in _entries(self.path):
            if leftover := _LEFTOVER.fullmatch(path.name):
                if self._token in path.name:
                    spent = delivered or path.suffix == ".part"
                else:
                    spent = delivered and not _is_running(leftover["process"])
                if spent:
                    with suppress(OSError):
                        path.unlink()


class Delivery:
    """Files wait beside their places, under hidden names, until all are ready."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self._folders: dict[Path, OutputFolder] = {}

    def folder(
        self, game: Game | None, name: str = "", recognise: Callable[[Path], bool] = lambda path: False
    ) -> OutputFolder:
        """OUT/GAME/NAME. `recognise` tells our files in a folder that has no record, as the first release left none."""
        home = self._out / game.id if game else self._out
        path = home / name
        if path not in self._folders:
            self._refuse_links(path)
            if game:
                _refuse_another_game(home, game)
            self._folders[path] = OutputFolder(path, game, recognise)
        return self._folders[path]

    def _refuse_links(self, path: Path) -> None:
        """A shared game can ship links under output/, or output/ itself as one. Another --out is the user's choice."""
        for step in (path, *path.parents):
            if step == Path() or (step == self._out and step != OUTPUT):
                return
            if _is_link(step):
                raise BadInput(
                    f"{step} is a link to another place, and nothing is written through one. Delete it, {_ELSEWHERE}"
                )

    def _swap(self) -> None:
        moved: list[tuple[Path, Path]] = []
        for source, target in [move for folder in self._folders.values() for move in folder._moves()]:
            try:
                moved.append((source, source.replace(target)))
            except OSError as error:
                for before, after in reversed(moved):
                    after.replace(before)
                path = source if target.suffix == ".old" else target
                raise BadInput(
                    f"Cannot replace {path}: {error.strerror}. If a viewer has it open, close it. Nothing was changed."
                ) from error

    def _clear(self, *, delivered: bool) -> None:
        for folder in self._folders.values():
            folder._clear(delivered=delivered)
        made = {path for folder in self._folders.values() for path in folder._made}
        for path in sorted(made, reverse=True):
            # One that has files in it stays.
            with suppress(OSError):
                path.rmdir()


@contextmanager
def delivering(out: Path) -> Iterator[Delivery]:
    delivery, delivered = Delivery(out), False
    with stopping_tidily():
        try:
            yield delivery
            with undisturbed():
                delivery._swap()
                delivered = True
        finally:
            with undisturbed():
                delivery._clear(delivered=delivered)


def _refuse_another_game(home: Path, game: Game) -> None:
    for folder in (home, *(path for path in _entries(home) if path.is_dir() and not _is_link(path))):
        record = _record_in(folder)
        if record and record.identity and record.identity != game.identity:
            raise BadInput(
                f'{home} holds the files of another game of the same name, "{record.title}". Rename one of the games, '
                f"{_ELSEWHERE} If it is this game, moved since, delete that folder."
            )


def _record_in(folder: Path) -> _Record | None:
    path = folder / RECORD
    if not os.path.lexists(path):
        return None
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        if _is_plain_file(path):
            return msgspec.json.decode(path.read_bytes(), type=_Record)
    raise BadInput(f"{path}, the record of what Meldwright wrote in that folder, is damaged. Delete it, {_ELSEWHERE}")


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if folder.is_dir() else []


def _is_link(path: Path) -> bool:
    """Windows' junctions too."""
    return Path(os.path.realpath(path)) != Path(os.path.realpath(path.parent), path.name) or path.is_symlink()


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _checksum(content: bytes) -> str:
    return f"{len(content)}-{zlib.crc32(content):08x}"


def _checksum_of(path: Path) -> str:
    return _checksum(path.read_bytes()) if _is_plain_file(path) else ""


def _is_running(process: str | None) -> bool:
    # On Windows, any signal would end the process.
    if not process or sys.platform == "win32":
        return False
    try:
        os.kill(int(process), 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
