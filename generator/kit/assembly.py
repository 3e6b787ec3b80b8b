"""Makes every file of every kit, and puts them in place together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from cards.errors import BadInput
from cards.language.names import counted
from cards.model.game import Game
from cards.model.lengths import in_mm
from cards.system.delivery import Delivery, delivering
from cards.system.progress import Report, part_of
from generator.box.drawing import box_pdf, room_for_net
from generator.box.sizing import MOST_BOXES, box_for
from generator.earlier_files import is_our_pdf
from generator.faces.documents import documents
from generator.faces.press import Press
from generator.kit.order import Kit, KitFile, Order
from generator.kit.pieces import Piece, piles
from generator.kit.reprints import Lost, lost_cards, reprints
from generator.sheets.drawing import sheets_pdf
from generator.sheets.imposition import Setup
from generator.sheets.paper import Layout, Paper

_DOCUMENTS = {"reference": "The game at a glance", "rules": "The rules", "score-sheet": "A paper tracker"}


def build_kits(games: Sequence[Game], order: Order, report: Report) -> list[Kit]:
    games = _distinct(games)
    lost = lost_cards(games, order.only) if order.only else {}
    games = [game for game in games if game.id in lost or not order.only]
    with delivering(order.out) as delivery:
        return [
            _kit(game, lost.get(game.id, []), order, delivery, part_of(report, number, len(games)))
            for number, game in enumerate(games)
        ]


def _kit(game: Game, lost: Sequence[Lost], order: Order, delivery: Delivery, report: Report) -> Kit:
    drawing = partial(part_of(report, 0, 2), f"Drawing {game.title}")
    drawing(0)
    with Press(game, low_ink=order.low_ink, tags=order.tags, fonts=order.fonts) as press:
        cards = reprints(press, lost) if lost else piles(press, report=drawing)
        kit = Kit(game, [], [*game.notes, *press.tags.notes])
        for done, paper in enumerate(order.papers):
            part_of(report, 1, 2)(f"Laying out {game.title} on {paper.name}", done / len(order.papers))
            folder = _Folder(kit, press, order, paper, delivery)
            # The cards come last, since they must wait for every picture to be converted.
            if not lost:
                folder.add_documents()
                folder.add_box(cards)
            folder.add_cards(cards)
    kit.files.sort(key=lambda file: (order.papers.index(file.paper), not file.cards))
    return kit


def _distinct(games: Sequence[Game]) -> list[Game]:
    by_id: dict[str, Game] = {}
    for game in games:
        first = by_id.setdefault(game.id.casefold(), game)
        if first != game:
            raise BadInput(
                f"Two of these games are called {game.id}, and one would overwrite the other. "
                "Rename one, or build each with its own --out."
            )
    return list(by_id.values())


@dataclass
class _Folder:
    """One game on one paper."""

    kit: Kit
    press: Press
    order: Order
    paper: Paper
    delivery: Delivery

    def add_cards(self, cards: Mapping[str, Sequence[Piece]]) -> None:
        setup = Setup(self.paper, self.order.layout, self.order.flip, self.order.correction)
        for stem, pile in cards.items():
            content, sheets = sheets_pdf(self.press, stem, pile, setup)
            words = Counter("card" if piece.name in self.kit.game.supply else piece.kind for piece in pile)
            holds = ", ".join(counted(count, word) for word, count in words.items())
            file = self._file(stem, holds, sheets, on_card=True)
            self._add(file._replace(two_sided=setup.layout is Layout.DUPLEX, cards=len(pile)), content)

    def add_documents(self) -> None:
        for stem, (content, sheets) in documents(self.press, self.paper.size).items():
            self._add(self._file(stem, _DOCUMENTS[stem], sheets, on_card=False), content)

    def add_box(self, cards: Mapping[str, Sequence[Piece]]) -> None:
        order, game = self.order, self.kit.game
        stack = Counter((piece.front.width, piece.front.height) for pile in cards.values() for piece in pile)
        box = box_for(stack, order.thickness, room_for_net(self.paper), sleeved=order.sleeved, rules=game.is_folder)
        if box is None:
            self.delivery.folder(game, self.paper.id, is_our_pdf).withdraw(order.file_name("box", follows_layout=True))
            self.kit.notes.append(
                f"There is no box on {self.paper.name}: these cards would not go into even {MOST_BOXES} boxes whose "
                "halves each fit a sheet."
            )
            return
        if box.copies > 1:
            self.kit.notes.append(
                f"On {self.paper.name}, the cards are too many for one box, so there are {box.copies}."
            )
        holds = f"{'Box' if box.copies == 1 else f'{box.copies} boxes'}, {in_mm(*box.base)}"
        content = box_pdf(self.press, box, self.paper, order.sleeved)
        self._add(self._file("box", holds, 2 * box.copies, on_card=True), content)

    def _file(self, stem: str, holds: str, sheets: int, *, on_card: bool) -> KitFile:
        # Folded and sleeved cards are thicker, so the box follows the layout too.
        name = self.order.file_name(stem, follows_layout=on_card)
        path = self.order.out / self.kit.game.id / self.paper.id / name
        return KitFile(path, self.paper, holds, sheets, two_sided=False, on_card=on_card)

    def _add(self, file: KitFile, content: bytes) -> None:
        self.delivery.folder(self.kit.game, self.paper.id, is_our_pdf).write(file.path.name, content)
        self.kit.files.append(file)
