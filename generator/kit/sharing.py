"""The parts of a build that workers take on, each with a press of its own: documents, boxes and large decks."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from cards.errors import BadInput
from cards.language.catalogue import speaking
from cards.model.cards import Card
from cards.model.game import Game
from cards.system.workers import Allowance, Prepared
from generator.drawing.forms import XObject
from generator.faces.cards import CardFaces
from generator.faces.face import Face
from generator.faces.press import Press
from generator.kit.artwork import MUCH_EFFORT, effort
from generator.kit.contents import Copy, Marks, contents
from generator.kit.files import KitFile, documents_and_box
from generator.kit.order import Printing
from generator.kit.pieces import Piece, draw_piece, each_drawn
from generator.kit.sending import packed, unpacked
from generator.sheets.paper import Paper

# Enough batches that all the workers finish at about the same time.
_BATCHES_A_WORKER, _LARGEST_BATCH = 4, 250
# A task takes a fraction of this. It bounds any picture that is not yet in the cache, which a worker converts itself.
_ALLOWANCE = Allowance(seconds=30, megabytes=1500)

_Sides = tuple[Face, Face | None] | BadInput


def begin_documents(
    press: Press, fonts: Sequence[str], papers: Sequence[Paper], printing: Printing
) -> Callable[[], list[list[KitFile]]]:
    """Gives a call that waits for each paper's documents and box."""
    return press.workers.begin(partial(_documents, press.game, fonts, printing), papers, _ALLOWANCE)


def _documents(game: Game, fonts: Sequence[str], printing: Printing, papers: Sequence[Paper]) -> list[list[KitFile]]:
    with speaking(game.language):
        press = Press(game, low_ink=printing.low_ink, tags=printing.tags, fonts=fonts, keep_tags=False)
        return [documents_and_box(press, contents(press), paper, printing) for paper in papers]


def begin_drawing(
    press: Press, fonts: Sequence[str], copies: Sequence[Copy], wanted: Sequence[Marks]
) -> Iterator[Piece | BadInput]:
    """As `each_drawn`, but a large deck is under way before its first piece is asked for."""
    marked = [copies[marks.place].marked(marks) for marks in wanted]
    subjects = {id(copy.subject): copy.subject for copy in marked}.values()
    if effort(press.game, subjects) < MUCH_EFFORT or press.workers.count == 1 or not _is_ready(press, marked):
        return each_drawn(press, marked)
    work = Prepared(partial(_WorkersPress, press.game, press.low_ink, fonts), _WorkersPress.draw)
    size = min(math.ceil(len(wanted) / (_BATCHES_A_WORKER * press.workers.count)), _LARGEST_BATCH)
    batches = [wanted[start : start + size] for start in range(0, len(wanted), size)]
    return _received(press, marked, [press.workers.begin(work, batch, _ALLOWANCE) for batch in batches])


def _is_ready(press: Press, copies: Sequence[Copy]) -> bool:
    """Fills the cache with compiled templates and converted pictures, for the workers. False if either has a fault."""
    cards = [copy.subject for copy in copies if isinstance(copy.subject, Card)]
    with suppress(BadInput):
        draw_piece(CardFaces(press), copies[0])
        for name in {name for card in cards for name in (card.face or card.art, card.back) if name}:
            press.pictures.picture(name)
        return True
    return False


class _WorkersPress:
    def __init__(self, game: Game, low_ink: bool, fonts: Sequence[str]) -> None:
        self._language = game.language
        with speaking(self._language):
            self._press = Press(game, low_ink=low_ink, tags=False, fonts=fonts)
            self._faces, self._copies = CardFaces(self._press), contents(self._press)
        self._sent: set[str] = set()

    def draw(self, batch: Sequence[Marks]) -> bytes:
        with speaking(self._language):
            drawn = each_drawn(self._press, [self._copies[marks.place].marked(marks) for marks in batch], self._faces)
            sides: list[_Sides] = [(piece.front, piece.back) if isinstance(piece, Piece) else piece for piece in drawn]
        return packed(sides, self._sent)


def _received(press: Press, copies: Sequence[Copy], results: list[Callable[[], bytes]]) -> Iterator[Piece | BadInput]:
    pictures: dict[str, XObject] = {}
    waiting = iter(copies)
    while results:
        for sides in unpacked(results.pop(0)(), pictures):
            copy = next(waiting)
            if isinstance(sides, BadInput):
                yield sides
            else:
                yield Piece(copy, press.keep(sides[0]), sides[1] and press.keep(sides[1]))
