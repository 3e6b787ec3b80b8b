"""What the preview knows: the game as last saved, its faces, and their images."""

import io
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from cards.errors import BadInput
from cards.loading.games import Reading, load_game
from cards.model.game import Game
from generator.export.raster import rasterise
from generator.faces.face import Face
from generator.faces.press import Press
from generator.preview.proofs import Page, draw_page
from generator.preview.watching import fingerprint

# Twice the browser's 96, for sharp screens; and for one card seen close.
DPI, CLOSE_DPI = 192, 400
_FACES_KEPT = 1_000


class View(NamedTuple):
    version: str
    # While the files have mistakes, these two are the last that had none.
    game: Game | None
    page: Page | None
    mistakes: str


class Desk:
    def __init__(self, path: Path, reading: Reading, fonts: Sequence[Path], *, low_ink: bool, tags: bool) -> None:
        self.path = path
        self._reading, self._fonts, self._low_ink, self._tags = reading, fonts, low_ink, tags
        self._lock = Lock()
        self._loaded = self._mistakes = ""
        self._press: Press | None = None
        self._used = frozenset(fonts)
        self._pages: dict[int, Page] = {}
        # By a name made from their content, so that the browser fetches only those that changed.
        self._faces: dict[str, Face] = {}

    def version(self) -> str:
        return fingerprint(self.path, self._used)

    def view(self, number: int) -> View:
        with self._lock:
            # Taken before the files are read, so that a save meanwhile is noticed.
            if (version := self.version()) != self._loaded:
                self._load()
                self._loaded = version
            if not self._press:
                return View(version, None, None, self._mistakes)
            if number not in self._pages:
                self._pages[number] = draw_page(self._press, number)
            self._keep(self._pages[number].faces)
            return View(version, self._press.game, self._pages[number], self._mistakes)

    def png(self, name: str, *, close: bool) -> bytes | None:
        with self._lock:
            if name not in self._faces:
                return None
            image = rasterise(self._faces[name], CLOSE_DPI if close else DPI)
        image.save(png := io.BytesIO(), "PNG", compress_level=1)
        return png.getvalue()

    def _load(self) -> None:
        try:
            game = load_game(str(self.path), self._reading, check_rules=True)
            press = Press(game, low_ink=self._low_ink, tags=self._tags, fonts=self._fonts, keep_tags=False)
        except (BadInput, OSError) as error:
            self._mistakes = str(error)
            return
        self._press, self._pages, self._mistakes = press, {}, ""
        pictures = {name for card in game.cards for name in (card.art, card.back, card.symbol)}
        self._used = frozenset([*self._fonts, *(game.folder / name for name in pictures)])

    def _keep(self, faces: list[Face]) -> None:
        for face in faces:
            self._faces.pop(face.xobject.name, None)
            self._faces[face.xobject.name] = face
        for name in list(self._faces)[:-_FACES_KEPT]:
            del self._faces[name]
