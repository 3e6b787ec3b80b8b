"""Paper sizes, and the ways to put cards on them."""

from enum import StrEnum
from typing import NamedTuple

from cards.language.names import Names
from cards.model.cards import Size
from cards.model.lengths import INCH, MM
from generator.sheets.shapes import Rect

# What home printers cannot reach, at every edge.
LOST = 6.35 * MM


class Layout(StrEnum):
    DUPLEX = "duplex"
    FOLD = "fold"
    FRONTS = "fronts"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class Paper(NamedTuple):
    """Always portrait, so that "long edge" means the same to every print dialog. Cards are turned instead."""

    name: str
    width: float
    height: float

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def printable(self) -> Rect:
        return Rect(LOST, LOST, self.width - LOST, self.height - LOST)


PAPERS = {
    paper.id: paper
    for paper in (
        Paper("A4", 210 * MM, 297 * MM),
        Paper("Letter", 8.5 * INCH, 11 * INCH),
        Paper("A3", 297 * MM, 420 * MM),
        Paper("Legal", 8.5 * INCH, 14 * INCH),
        Paper("Tabloid", 11 * INCH, 17 * INCH),
    )
}


def papers_called(typed: list[str] | None) -> list[Paper]:
    """A4 and Letter, unless others are asked for."""
    names = Names(PAPERS, "paper", {"us letter": "letter", "us legal": "legal", "ledger": "tabloid"})
    asked = [names.find(name) for text in typed or ["a4", "letter"] for name in text.split(",")]
    return [PAPERS[name] for name in dict.fromkeys(asked)]
