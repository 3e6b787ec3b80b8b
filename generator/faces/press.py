"""The press: turns a game's templates into faces, in one ink."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Self
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.names import plural
from cards.language.prose import Span
from cards.loading.tags import Tags, tags_of
from cards.model.colours import mix, readable_on
from cards.model.game import Game
from cards.system.workers import Workers
from generator.drawing.element import colour, number
from generator.drawing.fonts import Fonts, Style
from generator.drawing.lettering import Letterer
from generator.drawing.outlines import WHITE
from generator.drawing.painter import Painter, Studio
from generator.drawing.text import words_of, wrap
from generator.faces.face import WHITE_RIM, Face
from generator.faces.templating import Templates
from generator.pictures import Pictures

# A little more than the largest paper.
LARGEST_SIDE = 1300


class Press:
    def __init__(
        self,
        game: Game,
        *,
        low_ink: bool = False,
        tags: bool = True,
        fonts: Sequence[Path] = (),
        keep_tags: bool = True,
    ) -> None:
        """Without `keep_tags`, new cards' tags are drawn but not recorded, as suits a preview."""
        self.game = game
        self.low_ink = low_ink
        self.tags = tags_of(game, assign=True, keep=keep_tags) if tags else Tags({}, {})
        self.workers = Workers()
        self.pictures = Pictures(game, low_ink)
        self._fonts = Fonts(game, fonts)
        self.studio = Studio(game, low_ink, Letterer(game, self._fonts), self.pictures)
        self._faces: dict[str, Face] = {}
        shared = {"game": replace(game, folder=Path()), "look": game.look, "rules": game.rules, "low_ink": low_ink}
        shared |= {"rim": WHITE_RIM, "text_height": self._text_height}
        shared |= {"aspect": lambda name: self.pictures.picture(name).aspect}
        self.templates = Templates(
            game,
            shared,
            {
                "mix": mix,
                "readable": readable_on,
                "curly": _curly,
                "capitals": _capitals,
                "text_width": self._text_width,
                "plural": plural,
            },
        )

    def __enter__(self) -> Self:
        """Only within a `with` are processes started, so that none outlives its work. A server's thread uses none."""
        self.pictures.workers = self.workers
        return self

    def __exit__(self, *_: object) -> None:
        self.pictures.workers = None
        self.workers.stop()

    def face(self, template: str, name: str, /, **context: object) -> Face:
        """`name` is what an error calls the face."""
        try:
            return self.draw(name, self.templates.render(template, context))
        except BadInput as error:
            raise BadInput(f"{name}: {error}") from error

    def draw(self, name: str, root: Element) -> Face:
        if root.tag != "face":
            raise BadInput(f"its template begins with <{root.tag}>. Begin it with <face width height>.")
        width, height = number(root, "width"), number(root, "height")
        if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
            raise BadInput(
                f"its template gives it a size of {width:g} x {height:g}. Use at most {LARGEST_SIDE} points a side."
            )
        edge = WHITE if self.low_ink else colour(root, "edge") or WHITE
        painter = Painter(self.studio)
        if edge != WHITE:
            painter.paint([Element("rect", width=str(width), height=str(height), fill=edge)])
        painter.paint(root)
        xobject = painter.finish(width, height)
        return self._faces.setdefault(xobject.name, Face(name, width, height, edge, xobject))

    def _text_height(self, prose: str, width: float, size: float) -> float:
        """How tall prose stands, so that a template can make room for it."""
        element = Element("prose", width=str(width), size=str(size))
        element.text = prose
        return self.studio.letterer.set(element).height

    def _text_width(self, text: str, size: float) -> float:
        """How wide text is in bold, on one line."""
        return size * max(
            (line.width for line in wrap(words_of([Span(text)], self._fonts, Style(bold=True)), math.inf)), default=0
        )


def _capitals(words: str) -> str:
    """Other alphabets have rules of their own for accents on capitals, so they stay as written."""
    return words.upper() if words.isascii() else words


def _curly(name: str) -> str:
    return name.replace("'", "’")
