"""Gives the copies of a game their fronts and backs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cards.errors import BadInput
from cards.model.cards import Card
from cards.model.goals import Goal
from cards.system.progress import Report, unreported
from generator.faces.cards import CardFaces
from generator.faces.face import Face
from generator.faces.press import Press
from generator.kit.artwork import begin_subjects
from generator.kit.contents import Copy, contents

_FAULTS_SHOWN, _NAMES_COUNTED = 20, 100


class Piece(NamedTuple):
    """A copy that has been drawn."""

    copy: Copy
    front: Face
    # None for a token that is blank underneath.
    back: Face | None

    @property
    def name(self) -> str:
        return self.copy.name

    @property
    def kind(self) -> str:
        return self.copy.kind


def draw_piece(faces: CardFaces, copy: Copy) -> Piece:
    subject = copy.subject
    if isinstance(subject, Card):
        return Piece(copy, faces.front(subject, copy.tag, copy.stamp), faces.back(subject))
    if isinstance(subject, Goal):
        return Piece(copy, faces.goal_front(subject, copy.tag, copy.stamp), faces.goal_back())
    return Piece(copy, faces.aid_front(subject, copy.stamp), faces.aid_back())


def draw_pieces(press: Press, copies: Sequence[Copy], report: Report = unreported) -> list[Piece]:
    return gathered(each_drawn(press, copies), len(copies), partial(report, f"Drawing {press.game.title}"))


def each_drawn(press: Press, copies: Iterable[Copy], faces: CardFaces | None = None) -> Iterator[Piece | BadInput]:
    """For each copy, its piece or why it cannot be drawn. `faces` keeps layouts from one call to the next."""
    faces = faces or CardFaces(press)
    last: Copy | None = None
    drawn: Piece | BadInput
    for copy in copies:
        if copy != last:
            last = copy
            try:
                drawn = draw_piece(faces, copy)
            except BadInput as fault:
                drawn = fault
        yield drawn


def gathered(drawn: Iterable[Piece | BadInput], total: int, report: Callable[[float], None]) -> list[Piece]:
    """Raises one error for all the cards that cannot be drawn."""
    pieces: list[Piece] = []
    # The names of the cards that have each fault.
    faults: dict[str, dict[str, None]] = {}
    for done, piece in enumerate(drawn):
        report(done / total)
        if isinstance(piece, Piece):
            pieces.append(piece)
            continue
        name, _, fault = str(piece).partition(": ")
        faults.setdefault(fault, {})[name] = None
        if len(faults) == _FAULTS_SHOWN or len(faults[fault]) == _NAMES_COUNTED:
            raise BadInput(f"{_fault_lines(faults)}\nThere may be more.")
    if faults:
        raise BadInput(_fault_lines(faults))
    return pieces


def _fault_lines(faults: dict[str, dict[str, None]]) -> str:
    lines = []
    for fault, names in faults.items():
        shown = list(names)[:_FAULTS_SHOWN]
        others = f" and {len(names) - len(shown)} more" if len(names) > len(shown) else ""
        lines.append(f"{', '.join(shown)}{others}: {fault}".removesuffix(": "))
    return "\n".join(lines)


def begin_pictures(press: Press, copies: Iterable[Copy]) -> None:
    """Sets the workers to converting the pictures that these copies will most likely show."""
    begin_subjects(press.pictures, press.game, (copy.subject for copy in copies))


def by_stem(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    """Grouped by the PDF that they are printed in."""
    grouped: dict[str, list[Piece]] = {}
    for piece in pieces:
        grouped.setdefault(piece.copy.pile.stem, []).append(piece)
    return grouped


def piles(press: Press, only: Collection[str] = (), report: Report = unreported) -> dict[str, list[Piece]]:
    """The whole game drawn, or only the cards and goals with these keys, by the stem of each PDF."""
    copies = [copy for copy in contents(press) if not only or copy.key in only]
    begin_pictures(press, copies)
    return by_stem(draw_pieces(press, copies, report))
