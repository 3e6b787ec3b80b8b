"""Draws one game in whatever inks a build needs, and knows which revision of it this is."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property

from msgspec.structs import replace

from cards.loading.tags import record_of
from cards.model.game import Game
from cards.system.progress import Report, unreported
from generator.faces.press import Press
from generator.kit.contents import Copy, contents
from generator.kit.files import KitFile, box_file, document_files, sheets_file
from generator.kit.order import BuildOrder, Printing
from generator.kit.pieces import Piece, begin_pictures, by_stem, draw_pieces
from generator.kit.revisions import PrintedCopy, Revision, printed_copy, revised, settled_tags
from generator.sheets.paper import Paper


class KitMaker:
    """Use it while speaking the game's language. `cleanup` ends its presses."""

    def __init__(self, game: Game, order: BuildOrder, cleanup: ExitStack) -> None:
        self.game = game
        self._order, self._cleanup = order, cleanup
        self._presses: dict[tuple[bool, bool], Press] = {}
        # By ink, and then by a copy's place, tag and stamp.
        self._drawn: dict[bool, dict[tuple[int, int | None, str], Piece]] = {False: {}, True: {}}
        self._last = self.revision = Revision(0, [])
        self._plain: list[PrintedCopy] = []
        self.copies = contents(self.press(order.printing))

    def press(self, printing: Printing) -> Press:
        low_ink, tags = key = printing.low_ink, printing.tags
        if key not in self._presses:
            press = Press(self.game, low_ink=low_ink, tags=tags, fonts=self._order.fonts)
            self._presses[key] = self._cleanup.enter_context(press)
        return self._presses[key]

    def revise(self, last: Revision, report: Report) -> Revision:
        """Draws every copy, to see how it compares with the last revision. Call this before making any file."""
        asked, everything = self._order.printing, range(len(self.copies))
        if self._order.is_full:
            begin_pictures(self.press(asked), self.copies)
            self.press(asked).pictures.begin([self.game.look.lid])
        plain = Printing(tags=asked.tags)
        untagged = [(place, None, "") for place in everything]
        self._last = last
        now = self._plain = [printed_copy(piece) for piece in self._draw(plain, untagged, report)]
        if asked.tags:
            tagged = self.pieces(plain, everything)
            now = [
                replace(copy, tag=piece.copy.tag, tagged=piece.front.xobject.name)
                for copy, piece in zip(now, tagged, strict=True)
            ]
        self.revision = revised(last, now)
        return self.revision

    def pieces(self, printing: Printing, places: Sequence[int]) -> list[Piece]:
        tags = self._tags if printing.tags else [None] * len(self.copies)
        stamps = [f"r{self.revision.copies[place].stamp}" if printing.stamp else "" for place in places]
        return self._draw(printing, [(place, tags[place], stamp) for place, stamp in zip(places, stamps, strict=True)])

    def files(self, paper: Paper, printing: Printing) -> Iterator[KitFile]:
        """The whole kit. The cards come last, since they must wait for every picture to be converted."""
        press = self.press(printing)
        begin_pictures(press, self.copies)
        yield from document_files(press, paper, printing)
        if box := box_file(press, self.copies, paper, printing):
            yield box
        for stem, pieces in by_stem(self.pieces(printing, range(len(self.copies)))).items():
            yield sheets_file(press, stem, pieces, paper, printing)

    @cached_property
    def _tags(self) -> list[int | None]:
        asked = self._order.printing
        copies = self.copies if asked.tags else contents(self.press(Printing()))
        offered = [copy.tag for copy in copies]
        if all(tag is None for tag in offered):
            return offered
        return settled_tags(self._plain, offered, self._last, record_of(self.game).cards)

    def _draw(
        self, printing: Printing, wanted: Sequence[tuple[int, int | None, str]], report: Report = unreported
    ) -> list[Piece]:
        drawn = self._drawn[printing.low_ink]
        if missing := [each for each in dict.fromkeys(wanted) if each not in drawn]:
            copies = [self._marked(*each) for each in missing]
            drawn.update(zip(missing, draw_pieces(self.press(printing), copies, report), strict=True))
        return [drawn[each] for each in wanted]

    def _marked(self, place: int, tag: int | None, stamp: str) -> Copy:
        copy = self.copies[place]
        return copy if copy.tag == tag and not stamp else copy._replace(tag=tag, stamp=stamp)
