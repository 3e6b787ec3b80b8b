"""A game's revisions, kept beside its kits: a file for each, and one that says which are the latest."""

import re
from pathlib import Path
from typing import TypeVar

import msgspec

from cards.errors import BadInput
from cards.model.game import Game
from cards.system.delivery import Delivery
from generator.kit.revisions import Revision

FORMAT = 1
_INDEX = "index.json"
_Stored = TypeVar("_Stored")


class _Index(msgspec.Struct):
    format: int = FORMAT
    latest: int = 0
    # The revision of the last build that printed everything.
    full: int = 0


class RevisionHistory:
    """Each language is a deck of its own, and so has its own history."""

    def __init__(self, delivery: Delivery, game: Game) -> None:
        self._game = game
        self._folder = delivery.folder(game, f".revisions-{game.language}", _is_revision_file)
        self._index = self._read(_INDEX, _Index) if (self._folder.path / _INDEX).exists() else _Index()
        if self._index.format != FORMAT:
            raise BadInput(f"A newer Meldwright wrote {self._folder.path}. Upgrade, or choose another --out.")
        self.latest = self._revision(self._index.latest) if self._index.latest else Revision(0, [])

    def earlier(self, number: int) -> Revision:
        """The revision with that number or, for 0, that of the last full build."""
        home, latest = self._folder.path.parent, self._index.latest
        if not latest or not (number or self._index.full):
            raise BadInput(
                f"{home} has no full build of {self._game.title} to compare with. Build it once without --changed, "
                "or give the --out and --lang that you used before."
            )
        if number > latest:
            raise BadInput(f"{self._game.title} has no revision {number}: the latest in {home} is {latest}.")
        return self._revision(number or self._index.full)

    def keep(self, revision: Revision, *, full: bool) -> None:
        if revision != self.latest:
            self._folder.write(f"{revision.number}.json", msgspec.json.encode(revision))
        index = _Index(FORMAT, revision.number, revision.number if full else self._index.full)
        if index != self._index:
            self._folder.write(_INDEX, msgspec.json.encode(index))

    def _revision(self, number: int) -> Revision:
        return self._read(f"{number}.json", Revision)

    def _read(self, name: str, sort: type[_Stored]) -> _Stored:
        try:
            return msgspec.json.decode(self._folder.read(name) or b"", type=sort)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise BadInput(
                f"{self._folder.path / name} is missing or damaged. Delete {self._folder.path}, and revisions will "
                "count from 1 again."
            ) from None


def _is_revision_file(path: Path) -> bool:
    return bool(re.fullmatch(r"(index|\d+)\.json", path.name))
