"""What the user asked `cards build` for."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from cards.model.lengths import MM
from generator.calibration.saved import saved_corrections
from generator.sheets.correction import Correction
from generator.sheets.paper import Flip, Layout, Paper

# Game stock, the thickest that is usual; or two layers of index stock.
STOCK, FOLDED_STOCK = 0.33 * MM, 0.5 * MM


class Printing(Struct, frozen=True):
    """How a kit is printed. It is recorded with each file, so that the file can be made again."""

    layout: Layout = Layout.DUPLEX
    flip: Flip = Flip.LONG
    low_ink: bool = False
    tags: bool = True
    stamp: bool = False
    # Of one card, or 0 for the usual stock.
    thickness: float = 0.0
    sleeved: bool = False

    @property
    def stock(self) -> float:
        return self.thickness or (FOLDED_STOCK if self.layout is Layout.FOLD else STOCK)

    @property
    def in_sleeves(self) -> bool:
        return self.sleeved or self.layout is Layout.FRONTS

    def file_name(self, stem: str, *, on_card: bool) -> str:
        """Other layouts and inks add to the name, and so overwrite nothing. Folded cards need a deeper box."""
        parts = [stem]
        if on_card and self.layout is not Layout.DUPLEX:
            parts.append(self.layout.value)
        if self.low_ink:
            parts.append("low-ink")
        return "-".join(parts) + ".pdf"


def correction_for(printing: Printing) -> Correction | None:
    """The saved calibration, if there is one that applies."""
    return saved_corrections().get(printing.flip) if printing.layout is Layout.DUPLEX else None


class BuildOrder(NamedTuple):
    papers: list[Paper]
    out: Path
    printing: Printing = Printing()
    # The language that was asked for, if any.
    lang: str = ""
    only: tuple[str, ...] = ()
    changed: bool = False
    # The revision that `changed` compares with, or 0 for that of the last full build.
    since: int = 0

    @property
    def is_full(self) -> bool:
        return not self.only and not self.changed

    def folder_name(self, paper: Paper) -> str:
        return f"{paper.id}-{self.lang}" if self.lang else paper.id
