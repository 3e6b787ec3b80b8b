"""A game's kit as it would be printed now: its cards, its PDFs and its mistakes, made afresh after each save."""

import io
import os
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from threading import RLock
from typing import Any, TypeVar

from PIL.Image import Image

from cards.errors import BadInput
from cards.language.catalogue import ENGLISH, speaking
from cards.loading.kinds import keep_looks
from cards.model.lengths import INCH
from cards.system.workers import Workers
from generator.drawing.forms import digest
from generator.export.pixels import Pixels, pages_of
from generator.export.raster import rasterise
from generator.faces.face import Face
from generator.kit.files import KitFile
from generator.kit.proofing import kit_file
from generator.pictures import Pictures
from generator.preview import pages
from generator.preview.checking import Checker, PressSettings, ShownMistake
from generator.preview.pages import Asked
from generator.preview.proofs import Proof, Proofs
from generator.preview.watched_game import Saved, WatchedGame
from generator.sheets.imposition import BLEED
from generator.sheets.paper import PAPERS, Paper

# Twice the browser's 96, for sharp screens; for one card seen close; and for a whole page.
DPI, CLOSE_DPI, PAGE_DPI = 192, 400, 144
# A long reference would fill the page with images. Its PDF has the rest.
PAGES_SHOWN = 12

_Kept = TypeVar("_Kept")


class LiveKit:
    def __init__(self, watched: WatchedGame, settings: PressSettings, papers: list[Paper]) -> None:
        self._watched, self._settings, self._papers = watched, settings, papers
        self._checker, self._workers = Checker(papers), Workers()
        # A page left open over a restart must not take this run's first version for its own.
        self._run = os.urandom(4).hex()
        # A press serves one thread at a time.
        self._lock = RLock()
        self._saved = Saved()
        self._checked: tuple[int, PressSettings] | None = None
        self._proofs: dict[PressSettings, Proofs] = {}
        # By a name made from their content, so that the browser fetches only those that changed.
        self._faces: OrderedDict[str, Face] = OrderedDict()
        # A document's pages that have been rendered, and those that are yet to be.
        self._pdfs: OrderedDict[str, tuple[list[bytes], Iterator[Pixels]]] = OrderedDict()

    def version(self) -> str:
        """Changes whenever the page would."""
        saved = self._watched.look()
        return self._version_of(saved, saved.number == self._saved.number and self._checker.mistakes() is not None)

    def page(self, asked: Asked) -> dict[str, Any]:
        """What page.html is given."""
        with self._current() as saved:
            game, settings = saved.game, self._settings_for(asked)
            shown: dict[str, Any] = {"cards": None, "close_up": None, "document": None, "piles": {}}
            mistakes = list(saved.mistakes)
            if game:
                try:
                    shown |= self._drawn(asked)
                except BadInput as error:
                    mistakes.append(ShownMistake(str(error)))
                if self._checked != (saved.number, settings):
                    self._checked = saved.number, settings
                    self._checker.begin(game, settings)
            found = self._checker.mistakes()
            return shown | {
                "asked": asked,
                "version": self._version_of(saved, found is not None),
                "game": game,
                "stale": bool(saved.mistakes),
                "checking": found is None,
                "mistakes": list(dict.fromkeys([*mistakes, *(found or ())])),
                "documents": pages.documents_of(game) if game else {},
                "low_ink": settings.low_ink,
                "paper": self._paper_for(asked),
            }

    def file(self, stem: str, asked: Asked) -> KitFile | None:
        with self._current() as saved:
            if saved.mistakes or not saved.game:
                raise BadInput("The game has mistakes. Mend those on the preview's page first.")
            if stem not in pages.documents_of(saved.game) | self._proofs_for(asked).piles:
                return None
            keep_looks(saved.game)
            with self._settings_for(asked).press(saved.game, for_paper=True) as press:
                return kit_file(press, stem, self._paper_for(asked))

    def face_png(self, name: str, *, close: bool) -> bytes | None:
        """A close-up has its bleed, which the page trims off unless it is asked for."""
        with self._lock:
            face = self._faces.get(name)
            if not face:
                return None
            return _png(rasterise(face, CLOSE_DPI, BLEED) if close else rasterise(face, DPI))

    def page_png(self, name: str, number: int) -> bytes | None:
        with self._lock:
            if name not in self._pdfs:
                return None
            rendered, rest = self._pdfs[name]
            if number < PAGES_SHOWN:
                rendered += (_png(pixels.image()) for pixels in islice(rest, max(number + 1 - len(rendered), 0)))
            return rendered[number] if number < len(rendered) else None

    def stop(self) -> None:
        self._checker.stop()
        self._workers.stop()

    def _version_of(self, saved: Saved, checked: bool) -> str:
        return f"{self._run}-{saved.number}-{'checked' if checked else 'checking'}"

    @contextmanager
    def _current(self) -> Iterator[Saved]:
        self._watched.look()
        with self._lock:
            if (saved := self._watched.saved).game is not self._saved.game:
                self._proofs = {}
            self._saved = saved
            with speaking(saved.game.language if saved.game else ENGLISH):
                yield saved

    def _drawn(self, asked: Asked) -> dict[str, Any]:
        proofs = self._proofs_for(asked)
        shown: dict[str, Any] = {"piles": proofs.piles, "close_up": (close_up := pages.close_up(proofs, asked))}
        self._offer([close_up.proof] if close_up else [])
        if asked.show in pages.documents_of(proofs.press.game):
            if file := kit_file(proofs.press, asked.show, self._paper_for(asked)):
                name, unrendered = digest(file.content), pages_of(file.content, scale=PAGE_DPI / INCH)
                _keep(self._pdfs, name, self._pdfs.get(name, ([], unrendered)), most=20)
                shown["document"] = {"name": name, "pages": file.sheets, "shown": min(file.sheets, PAGES_SHOWN)}
        else:
            shown["cards"] = cards = pages.cards_page(proofs, asked)
            self._offer([proof for pile in cards.piles.values() for proof in pile])
        return shown

    def _offer(self, proofs: list[Proof]) -> None:
        for face in (face for proof in proofs for face in (proof.front, proof.back) if face):
            _keep(self._faces, face.xobject.name, face, most=1_000)

    def _proofs_for(self, asked: Asked) -> Proofs:
        assert self._saved.game
        if (settings := self._settings_for(asked)) not in self._proofs:
            pictures = Pictures(self._saved.game, settings.low_ink, settings.fonts)
            pictures.workers = self._workers
            self._proofs[settings] = Proofs(settings.press(self._saved.game, pictures))
        return self._proofs[settings]

    def _settings_for(self, asked: Asked) -> PressSettings:
        return self._settings._replace(low_ink=asked.ink == "low") if asked.ink else self._settings

    def _paper_for(self, asked: Asked) -> Paper:
        return PAPERS.get(asked.paper, self._papers[0])


def _keep(kept: OrderedDict[str, _Kept], name: str, thing: _Kept, most: int) -> None:
    kept[name] = thing
    kept.move_to_end(name)
    while len(kept) > most:
        kept.popitem(last=False)


def _png(image: Image) -> bytes:
    image.save(png := io.BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
