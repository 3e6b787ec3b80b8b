"""Decides where cards go on a sheet: butted in one grid, so that every cut runs from edge to edge."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.model.lengths import MM, in_mm
from generator.faces.face import WHITE_RIM
from generator.sheets.correction import Correction
from generator.sheets.paper import PAPERS, Flip, Layout, Paper
from generator.sheets.shapes import Line, Rect, Size, Slot, times_in

# A cut or a back may be this far off, so a coloured edge needs this much bleed where the printer can reach.
TOLERANCE = 1.5 * MM
BLEED = 3 * MM
# From the cards to the fold.
GUTTER = 2 * MM
# The ruler and the label each take a band beside the grid, with room for cut marks in between.
BAND = 9.0
_STRIP = 2 * BAND


class Setup(NamedTuple):
    """How the user will print."""

    paper: Paper
    layout: Layout = Layout.DUPLEX
    flip: Flip = Flip.LONG
    correction: Correction = Correction()


class Grid(NamedTuple):
    """The fronts. They fill it in reading order."""

    left: float
    top: float
    columns: int
    rows: int
    cell: Size
    turn: int

    def cells(self) -> list[Rect]:
        width, height = self.cell
        corners = product(range(self.rows), range(self.columns))
        return [
            Rect(x, y - height, x + width, y)
            for row, column in corners
            for x, y in [(self.left + column * width, self.top - row * height)]
        ]

    def slots(self) -> list[Slot]:
        return [Slot((cell.left + cell.right) / 2, (cell.bottom + cell.top) / 2, self.turn) for cell in self.cells()]


class Imposition(NamedTuple):
    setup: Setup
    grid: Grid
    # Whether the bands run up the sides, or else along the top and the bottom.
    side_bands: bool
    # Whether the backs are the fronts mirrored from side to side, or else from top to bottom.
    sideways: bool

    @property
    def holds(self) -> int:
        return self.grid.columns * self.grid.rows

    def backs(self) -> list[Slot]:
        """One for each of the grid's slots: on the next page, across the fold, or nowhere."""
        paper, layout, _, correction = self.setup
        if layout is Layout.FRONTS:
            return []
        slots = self.grid.slots()
        if layout is Layout.DUPLEX:
            slots = [correction.moved(slot, paper.size) for slot in slots]
        return [slot.mirrored(paper.size, sideways=self.sideways) for slot in slots]

    def bands(self) -> tuple[Slot, Slot]:
        """The centres of the label's band and the ruler's."""
        paper = self.setup.paper
        spare = self.grid.left - paper.printable.left if self.side_bands else paper.printable.top - self.grid.top
        inset = paper.printable.left + BAND / 2 + min((spare - _STRIP) / 3, BAND)
        if self.side_bands:
            return Slot(inset, paper.height / 2, 90), Slot(paper.width - inset, paper.height / 2, 90)
        return Slot(paper.width / 2, paper.height - inset), Slot(paper.width / 2, inset)

    def back_band(self) -> Slot:
        """The band that the corrected backs leave clear."""
        backs = self.backs()
        return max(
            self.bands(),
            key=lambda band: round(min(abs(b.x - band.x if self.side_bands else b.y - band.y) for b in backs), 3),
        )

    def between_bands(self) -> Rect:
        paper, label = self.setup.paper, self.bands()[0]
        inset = (label.x if self.side_bands else paper.height - label.y) + BAND / 2 + 1 - paper.printable.left
        return paper.printable.grown(-inset, 0) if self.side_bands else paper.printable.grown(0, -inset)

    def sides(self) -> tuple[Rect, Rect]:
        """Where the fronts' bleed and marks may go, and where the backs' bleed may."""
        paper, room = self.setup.paper, self.between_bands()
        if self.setup.layout is not Layout.FOLD:
            return room, paper.printable
        # The fold keeps a white lane, so that its line shows beside any colour.
        lane = GUTTER - TOLERANCE
        if self.sideways:
            return room._replace(right=paper.width / 2 - lane), room._replace(left=paper.width / 2 + lane)
        return room._replace(bottom=paper.height / 2 + lane), room._replace(top=paper.height / 2 - lane)

    def fold(self) -> Line:
        room, x, y = self.between_bands(), self.setup.paper.width / 2, self.setup.paper.height / 2
        return (x, room.bottom, x, room.top) if self.sideways else (room.left, y, room.right, y)


def impose(card: Size, setup: Setup, *, bleeding_fronts: bool = False, bleeding_backs: bool = False) -> Imposition:
    """The fullest sheet. Cards are turned only where that fits more."""

    def fullest(tried: Setup) -> Imposition | None:
        ways = _ways(card, tried, _overhang(tried, bleeding_fronts, bleeding_backs))
        return max((way for way in ways if way.holds), key=lambda way: way.holds, default=None)

    if best := fullest(setup):
        return best
    cures = [f"--paper {paper.id}" for paper in PAPERS.values() if fullest(setup._replace(paper=paper))]
    if setup.layout is Layout.FOLD and fullest(setup._replace(layout=Layout.DUPLEX)):
        cures.append("--layout duplex")
    raise BadInput(
        f"A card of {in_mm(*card)} does not fit {setup.paper.name} paper in the {setup.layout} layout, and cards are "
        f"never shrunk. {f'Use {either(cures)}.' if cures else 'Make the cards smaller.'}"
    )


def _overhang(setup: Setup, bleeding_fronts: bool, bleeding_backs: bool) -> Size:
    """How far past the grid there is ink that must print, across and up."""
    front = TOLERANCE if bleeding_fronts else 0
    if setup.layout is Layout.FRONTS:
        return front, front
    # A correction may push the white rim of a back off the printable area.
    back = TOLERANCE if bleeding_backs else -WHITE_RIM
    across, up = setup.correction.furthest(setup.paper.size) if setup.layout is Layout.DUPLEX else (0, 0)
    return max(front, back + across), max(front, back + up)


def _ways(card: Size, setup: Setup, overhang: Size) -> Iterator[Imposition]:
    """Every way to fill the sheet, the plainest first."""
    paper, folded = setup.paper, setup.layout is Layout.FOLD
    mirrors = (True, False) if folded else (setup.flip is Flip.LONG,)
    for turn, sideways, crosswise in product((0, 90), mirrors, (False, True)):
        # Bands go along a fold if they can, so that it does not run through them.
        side_bands = (folded and sideways) != crosswise
        room = paper.printable.grown(
            -max(overhang[0], _STRIP * side_bands), -max(overhang[1], _STRIP * (not side_bands))
        )
        if folded and sideways:
            room = room._replace(right=paper.width / 2 - GUTTER)
        elif folded:
            room = room._replace(bottom=paper.height / 2 + GUTTER)
        cell = (card[1], card[0]) if turn else card
        columns, rows = times_in(room.width, cell[0]), times_in(room.height, cell[1])
        width, height = columns * cell[0], rows * cell[1]
        left = room.right - width if folded and sideways else (paper.width - width) / 2
        top = room.bottom + height if folded and not sideways else (paper.height + height) / 2
        yield Imposition(setup, Grid(left, top, columns, rows, cell, turn), side_bands, sideways)
