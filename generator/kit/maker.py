"""Draws one game in whatever inks a build needs, and knows which revision of it this is."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial

from msgspec.structs import replace

from cards.errors import BadInput
from cards.loading.tags.tagging import record_of
from cards.model.game import Game
from cards.system.progress import Report, unreported
from generator.faces.press import Press
from generator.kit.artwork import Artwork
from generator.kit.contents import Marks, contents
from generator.kit.files import KitFile, documents_and_box, sheets_file
from generator.kit.order import BuildOrder, Printing
from generator.kit.pieces import Piece, begin_pictures, by_stem, each_drawn, gathered
from generator.kit.revisions import PrintedCopy, Revision, printed_copies, revised, settled_tags
from generator.kit.sharing import begin_documents, begin_drawing
from generator.sheets.paper import Paper


class KitMaker:
    """Use it while speaking the game's language. Call `begin` and `revise` before asking for pieces or files."""

    def __init__(self, game: Game, order: BuildOrder, artwork: Artwork) -> None:
        self.game = game
        self._order, self._artwork = order, artwork
        self._presses: dict[tuple[bool, bool], Press] = {}
        # By ink.
        self._drawn: dict[bool, dict[Marks, Piece]] = {False: {}, True: {}}
        self._extras: dict[tuple[Paper, Printing], list[KitFile]] = {}
        self._awaited: Callable[[], list[list[KitFile]]] | None = None
        self._last = self.revision = Revision(0, [])
        self._plain: list[PrintedCopy] = []
        self.copies = contents(self.press(order.printing))

    def press(self, printing: Printing) -> Press:
        low_ink, tags = key = printing.low_ink, printing.tags
        if key not in self._presses:
            pictures, fonts = self._artwork.of(self.game, low_ink=low_ink), self._artwork.fonts
            self._presses[key] = Press(self.game, low_ink=low_ink, tags=tags, fonts=fonts, pictures=pictures)
        return self._presses[key]

    def begin(self) -> None:
        """Gives the workers their share. A bare list's documents are too slight to be worth sending."""
        order, artwork = self._order, self._artwork
        artwork.begin(self.game, low_ink=False)
        if order.is_full:
            artwork.begin(self.game, low_ink=order.printing.low_ink)
            if self.game.is_folder and artwork.workers.count > 1:
                self._awaited = begin_documents(self.press(order.printing), artwork.fonts, order.papers, order.printing)

    def revise(self, last: Revision, report: Report) -> Revision:
        """Draws every copy, to see how it compares with the last revision."""
        asked, places = self._order.printing, range(len(self.copies))
        plain, unmarked = Printing(tags=asked.tags), [Marks(place) for place in places]
        drawing = begin_drawing(self.press(plain), self._artwork.fonts, self.copies, unmarked)
        self._use_the_wait()
        pieces = self._keep(plain, unmarked, drawing, report)
        self._last = last
        now = self._plain = printed_copies(pieces)
        if asked.tags:
            now = [
                replace(copy, tag=piece.copy.tag, tagged=piece.front.xobject.name)
                for copy, piece in zip(now, self.pieces(plain, places), strict=True)
            ]
        self.revision = revised(last, now)
        return self.revision

    def do_without_revision(self, last: Revision) -> None:
        """In place of `revise`, for a reprint from a game whose other cards have mistakes."""
        unmarked = [copy.marked(Marks(place)) for place, copy in enumerate(self.copies)]
        drawn = each_drawn(self.press(Printing(tags=self._order.printing.tags)), unmarked)
        self._last, self._plain = last, []
        for copy, piece in zip(unmarked, drawn, strict=True):
            undrawn = PrintedCopy(copy.key, copy.name, identity="", hint="", front="", back="")
            self._plain += printed_copies([piece]) if isinstance(piece, Piece) else [undrawn]
        self.revision = revised(last, self._plain)

    def pieces(self, printing: Printing, places: Sequence[int]) -> list[Piece]:
        tags = self._tags if printing.tags else [None] * len(self.copies)
        stamps = [f"r{self.revision.copies[place].stamp}" if printing.stamp else "" for place in places]
        wanted = [Marks(place, tags[place], stamp) for place, stamp in zip(places, stamps, strict=True)]
        drawn, press = self._drawn[printing.low_ink], self.press(printing)
        if missing := [marks for marks in dict.fromkeys(wanted) if marks not in drawn]:
            begin_pictures(press, [self.copies[marks.place] for marks in missing])
            self._keep(printing, missing, begin_drawing(press, self._artwork.fonts, self.copies, missing))
        return [drawn[marks] for marks in wanted]

    def files(self, paper: Paper, printing: Printing) -> Iterator[KitFile]:
        """The whole kit."""
        for stem, pieces in by_stem(self.pieces(printing, range(len(self.copies)))).items():
            yield sheets_file(self.press(printing), stem, pieces, paper, printing)
        yield from self._documents_and_box(paper, printing)

    def _use_the_wait(self) -> None:
        """While the workers convert pictures or draw cards. A mistake is told later, after any in the cards."""
        if self._order.is_full and not self._awaited:
            with suppress(BadInput):
                for paper in self._order.papers:
                    self._documents_and_box(paper, self._order.printing)

    def _documents_and_box(self, paper: Paper, printing: Printing) -> list[KitFile]:
        if awaited := self._awaited:
            self._awaited = None
            # Where a worker fails, they are made again here, which names the cause more exactly.
            with suppress(BadInput):
                for each, files in zip(self._order.papers, awaited(), strict=True):
                    self._extras[each, self._order.printing] = files
        if (paper, printing) not in self._extras:
            self._extras[paper, printing] = documents_and_box(self.press(printing), self.copies, paper, printing)
        return self._extras[paper, printing]

    @cached_property
    def _tags(self) -> list[int | None]:
        copies = self.copies if self._order.printing.tags else contents(self.press(Printing()))
        offered = [copy.tag for copy in copies]
        if all(tag is None for tag in offered):
            return offered
        return settled_tags(self._plain, offered, self._last, record_of(self.game).cards)

    def _keep(
        self,
        printing: Printing,
        wanted: Sequence[Marks],
        drawing: Iterator[Piece | BadInput],
        report: Report = unreported,
    ) -> list[Piece]:
        pieces = gathered(drawing, len(wanted), partial(report, f"Drawing {self.game.title}"))
        self._drawn[printing.low_ink].update(zip(wanted, pieces, strict=True))
        return pieces
