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
from generator.kit.contents import Copy, contents

_FAULTS_SHOWN = 20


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
    """All the cards that cannot be drawn are named together."""
    doing = f"Drawing {press.game.title}"
    pieces: list[Piece] = []
    faults: dict[str, None] = {}
    for done, drawn in enumerate(each_drawn(press, copies)):
        report(doing, done / len(copies))
        if isinstance(drawn, Piece):
            pieces.append(drawn)
            continue
        faults[str(drawn)] = None
        if len(faults) == _FAULTS_SHOWN:
            raise BadInput("\n".join([*faults, "There may be more."]))
    if faults:
        raise BadInput("\n".join(faults))
    return pieces


def each_drawn(press: Press, copies: Iterable[Copy]) -> Iterator[Piece | BadInput]:
    """For each copy, its piece or why it cannot be drawn."""
    faces = CardFaces(press)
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


def begin_pictures(press: Press, copies: Iterable[Copy]) -> None:
    """Sets the workers to converting the pictures that these copies will most likely show."""
    game, look = press.game, press.game.look
    names: list[str] = []
    for subject in (copy.subject for copy in copies):
        if isinstance(subject, Card):
            back = look.role_back if subject.kind and subject.kind == game.rules.role else ""
            names += [subject.face or subject.art, subject.back or back or game.deck_of(subject).back or look.back]
        elif isinstance(subject, Goal):
            names += [subject.art, look.goal_back]
    press.pictures.begin(dict.fromkeys(names))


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


Plan = Callable[[], Piece]


class Maker:
    """What the preview still calls."""

    def __init__(self, press: Press) -> None:
        self._faces, self._copies = CardFaces(press), contents(press)
        self.aid_size = self._faces.aid_size

    def copies(self, cards: list[Card]) -> Iterator[Plan]:
        return (partial(draw_piece, self._faces, copy) for copy in self._copies if isinstance(copy.subject, Card))

    def goal(self, goal: Goal) -> Piece:
        return next(draw_piece(self._faces, copy) for copy in self._copies if copy.subject is goal)

    def aids(self) -> list[Plan]:
        aids = [copy for copy in self._copies if not isinstance(copy.subject, Card | Goal)]
        plans = {id(copy.subject): partial(draw_piece, self._faces, copy) for copy in aids}
        return [plans[id(copy.subject)] for copy in aids]
