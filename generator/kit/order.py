"""What the user asked `cards build` for, and what came of it."""

from pathlib import Path
from typing import NamedTuple

from cards.model.game import Game
from cards.model.lengths import MM
from generator.sheets.correction import Correction
from generator.sheets.paper import Flip, Layout, Paper

# Game stock, the thickest that is usual; or two layers of index stock.
STOCK, FOLDED_STOCK = 0.33 * MM, 0.5 * MM


class Order(NamedTuple):
    papers: list[Paper]
    out: Path
    layout: Layout = Layout.DUPLEX
    flip: Flip = Flip.LONG
    correction: Correction = Correction()
    low_ink: bool = False
    only: tuple[str, ...] = ()
    thickness: float = STOCK
    sleeved: bool = False
    tags: bool = True
    fonts: tuple[Path, ...] = ()

    def file_name(self, stem: str, *, follows_layout: bool) -> str:
        """Other layouts and inks add to the name, and so overwrite nothing."""
        variants = {
            "only": bool(self.only),
            self.layout.value: follows_layout and self.layout is not Layout.DUPLEX,
            "low-ink": self.low_ink,
        }
        return "-".join([stem, *(word for word, used in variants.items() if used)]) + ".pdf"


class KitFile(NamedTuple):
    path: Path
    paper: Paper
    holds: str
    sheets: int
    two_sided: bool
    on_card: bool
    cards: int = 0


class Kit(NamedTuple):
    game: Game
    files: list[KitFile]
    notes: list[str]
