"""The game as it was last saved, or else what is wrong with it."""

import time
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from cards.errors import BadInput
from cards.model.game import Game
from generator.preview.checking import ShownMistake, shown_mistakes
from generator.preview.watching import FileStates, file_states

# A spreadsheet program saves in steps, and for a moment its file is half written, locked or gone.
# So a mistake shows only once the files have lain still for so many seconds.
_STILL, _STILL_IF_GONE = 0.25, 2.0
# Some changes show in no watched file: a lock is let go, or a sheet on the web is edited.
_READ_AGAIN = 3.0


class Saved(NamedTuple):
    # Grows with each change.
    number: int = 0
    # While the files have mistakes, this is the last game that had none.
    game: Game | None = None
    mistakes: tuple[ShownMistake, ...] = ()


class WatchedGame:
    def __init__(self, load: Callable[[], Game], path: Path | None, other_files: list[Path]) -> None:
        """`path` is the game's folder or its card list. A sheet on the web has none."""
        self._load, self._path, self._other_files = load, path, other_files
        self._lock = Lock()
        self._used = other_files
        # The files as they are, and those that were there when the game last loaded.
        self._files: FileStates | None = None
        self._needed: set[str] = set()
        self._changed_at = self._read_at = 0.0
        # When a mistake that is being waited out will count.
        self._waiting_until: float | None = None
        self.saved = Saved()

    def look(self) -> Saved:
        """Reads the game again if it may have changed. While another thread does, this gives what is known."""
        if self._lock.acquire(blocking=not self.saved.number):
            try:
                self._look()
            finally:
                self._lock.release()
        return self.saved

    def _look(self) -> None:
        # Taken before the game is read, so that a save meanwhile is noticed.
        now, files = time.monotonic(), file_states(self._path, self._used)
        if files != self._files:
            self._files, self._changed_at = files, now
            self._read(files, changed=True)
        elif self._waiting_until is not None:
            if now >= self._waiting_until:
                self._read(files, changed=True)
        elif (self.saved.mistakes or not self._path) and now - self._read_at >= _READ_AGAIN:
            self._read(files, changed=False)

    def _read(self, files: FileStates, *, changed: bool) -> None:
        before, self._waiting_until = self.saved, None
        try:
            game = self._load()
        except (BadInput, OSError) as error:
            gone = isinstance(error, OSError) or not self._needed <= files.keys()
            self._note_mistakes(shown_mistakes(error), _STILL_IF_GONE if gone else _STILL)
        else:
            if changed or before.mistakes or game != before.game:
                self.saved = Saved(before.number + 1, game)
            self._used = [*self._other_files, *(game.folder / name for name in game.pictures)]
            self._needed = set(files)
        self._read_at = time.monotonic()

    def _note_mistakes(self, mistakes: tuple[ShownMistake, ...], wait: float) -> None:
        before = self.saved
        if before.number and time.monotonic() < self._changed_at + wait:
            self._waiting_until = self._changed_at + wait
        elif mistakes != before.mistakes:
            self.saved = Saved(before.number + 1, before.game, mistakes)
