"""Puts a set of files in place all together, or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cards.errors import BadInput
from cards.system.signals import stopping_tidily, undisturbed


class Delivery:
    """Files wait beside their places, under hidden names, until all are ready."""

    def __init__(self) -> None:
        self._token = os.urandom(4).hex()
        self._drafts: dict[Path, Path] = {}
        self._outdated: list[Path] = []
        self._folders: list[Path] = []

    def write(self, path: Path, content: bytes) -> None:
        if path.is_dir():
            raise BadInput(f"{path} is a folder, and a file must go there. Move it, or choose another --out.")
        self._folders += reversed([folder for folder in path.parents if not folder.exists()])
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._drafts.setdefault(path, self._hidden(path, "part")).write_bytes(content)
        except OSError as error:
            error.filename = str(path)
            raise

    def withdraw(self, path: Path) -> None:
        """Removes an earlier file that would not match the new ones."""
        if path.is_file():
            self._outdated.append(path)

    def _hidden(self, path: Path, ending: str) -> Path:
        return path.with_name(f".{path.name}.{self._token}.{ending}")

    def _swap(self) -> None:
        """Earlier files step aside, so that all can come back if one is locked, as Windows locks an open PDF."""
        moved: list[tuple[Path, Path]] = []
        paths = dict.fromkeys([*self._drafts, *self._outdated])
        for path in paths:
            try:
                with suppress(FileNotFoundError):
                    moved.append((path, path.replace(self._hidden(path, "old"))))
                if draft := self._drafts.get(path):
                    moved.append((draft, draft.replace(path)))
            except OSError as error:
                for before, after in reversed(moved):
                    after.replace(before)
                raise BadInput(
                    f"Cannot replace {path}: {error.strerror}. If a viewer has it open, close it. Nothing was changed."
                ) from error
        for path in paths:
            self._hidden(path, "old").unlink(missing_ok=True)
        self._drafts, self._folders = {}, []

    def _clear(self) -> None:
        for draft in self._drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(self._folders):
            with suppress(OSError):
                folder.rmdir()


@contextmanager
def delivering() -> Iterator[Delivery]:
    delivery = Delivery()
    with stopping_tidily():
        try:
            yield delivery
            with undisturbed():
                delivery._swap()
        finally:
            with undisturbed():
                delivery._clear()
