"""What the log says was done: the facts that announcements, undo and redo are worded from."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cards.model.game import Game
from scorer.referee.match import Match
from scorer.referee.steps import Step

How = Literal["do", "undo", "redo"]


class Imported(Struct, frozen=True):
    """How many matches an import added, brought up to date and had already."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    # Those that were played on differently on the two computers and left alone, by their numbers here.
    conflicts: tuple[int, ...] = ()


class Entry(Struct, frozen=True):
    """One action. `before` and `match` lie on either side of its step, also when the step is being taken back.

    Where it touched several matches, they tell of the current one, or else of the last.
    """

    id: int
    how: How
    step: Step | Imported
    before: Match | None
    match: Match
    matches: int = 1

    def translated(self, game: Game) -> "Entry":
        before = replace(self.before, game=game) if self.before else None
        return replace(self, before=before, match=replace(self.match, game=game))
