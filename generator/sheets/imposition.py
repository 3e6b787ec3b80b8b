"""Decides where pieces go on a sheet. Rectangles lie in one grid, so that every cut runs from edge to edge."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.model.cards import Shape, Size
from cards.model.lengths import MM, in_mm
from generator.faces.face import WHITE_RIM
from generator.sheets.contours import grown, has_flat_top
from generator.sheets.correction import Correction
from generator.sheets.packing import Packing, packings
from generator.sheets.paper import PAPERS, Flip, Layout, Paper
from generator.sheets.shapes import Line, Rect, Slot

# A cut or a back may be this far off, so a coloured edge needs this much bleed where the printer can reach.
TOLERANCE = 1.5 * MM
BLEED = 3 * MM
# From the cards to the fold.
GUTTER = 2 * MM
# The ruler and the label each take a band beside the grid, with room for cut marks in between.
BAND = 9.0
_STRIP = 2 * BAND
# Enough that scissors or a punch can go round one without nicking the next.
_BETWEEN_CIRCLES = 1 * MM


class PrintSetup(NamedTuple):
    """How the user will print."""

    paper: Paper
    layout: Layout = Layout.DUPLEX
    flip: Flip = Flip.LONG
    correction: Correction = Correction()


class SheetGrid(NamedTuple):
    """The fronts. They fill it in reading order."""

    left: float
    top: float
    packing: Packing
    # A piece's size as it lies, and how far it is turned.
    piece: Size
    turn: int
    # What each piece has to itself past its trim. Without any, pieces are butted.
    margin: float

    def slots(self) -> list[Slot]:
        return [Slot(self.left + x, self.top - y, self.turn) for x, y in self.packing.centres]

    def trims(self) -> list[Rect]:
        return [Rect(x, y, x, y).grown(self.piece[0] / 2, self.piece[1] / 2) for x, y, _ in self.slots()]


class Blank(NamedTuple):
    """What the pieces on a sheet have in common, as far as placing them goes."""

    size: Size
    shape: Shape = "rectangle"
    # Whether they have a coloured edge, which must run on past the grid.
    bleeding_fronts: bool = False
    bleeding_backs: bool = False
    # How far finished pictures reach past the trim. Such pieces lie apart, so that each keeps its own.
    own_bleed: float = 0
    # How much of a white-edged back is sure to be blank.
    rim: float = WHITE_RIM


class Imposition(NamedTuple):
    setup: PrintSetup
    grid: SheetGrid
    # Whether the bands run up the sides, or else along the top and the bottom.
    side_bands: bool
    # Whether the backs are the fronts mirrored from side to side, or else from top to bottom.
    sideways: bool

    @property
    def holds(self) -> int:
        return len(self.grid.packing.centres)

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


def impose(blank: Blank, setup: PrintSetup) -> Imposition:
    """The fullest sheet. Pieces are turned only where that fits more."""
    if best := _fullest(blank, setup):
        return best
    cures = [f"--paper {paper.id}" for paper in PAPERS.values() if _fullest(blank, setup._replace(paper=paper))]
    if setup.layout is Layout.FOLD and _fullest(blank, setup._replace(layout=Layout.DUPLEX)):
        cures.append("--layout duplex")
    raise BadInput(
        f"A card of {in_mm(*blank.size)} does not fit {setup.paper.name} paper in the {setup.layout} layout, and cards "
        f"are never shrunk. {f'Use {either(cures)}.' if cures else 'Make the cards smaller.'}"
    )


def _fullest(blank: Blank, setup: PrintSetup) -> Imposition | None:
    ways = (way for margin in _margins(blank) for way in _ways(blank, setup, margin))
    return max((way for way in ways if way.holds), key=lambda way: way.holds, default=None)


def _margins(blank: Blank) -> list[float]:
    """The widest first. Pictures keep all the bleed that costs no place on the sheet, and never too little."""
    if blank.own_bleed:
        most, least = min(blank.own_bleed, BLEED), min(blank.own_bleed, TOLERANCE)
        return list(dict.fromkeys([most, (most + least) / 2, least]))
    return [_BETWEEN_CIRCLES / 2 if blank.shape == "round" else 0]


def _overhang(blank: Blank, setup: PrintSetup, margin: float) -> Size:
    """How far past the grid there is ink that must print, across and up."""
    own = min(blank.own_bleed, TOLERANCE)
    front = max((TOLERANCE if blank.bleeding_fronts else own) - margin, 0)
    if setup.layout is Layout.FRONTS:
        return front, front
    # A correction may push the white rim of a back off the printable area.
    back = (TOLERANCE if blank.bleeding_backs else own or -blank.rim) - margin
    across, up = setup.correction.furthest(setup.paper.size) if setup.layout is Layout.DUPLEX else (0, 0)
    return max(front, back + across), max(front, back + up)


def _ways(blank: Blank, setup: PrintSetup, margin: float) -> Iterator[Imposition]:
    """Every way to fill the sheet, the plainest first."""
    paper, folded = setup.paper, setup.layout is Layout.FOLD
    across, up = _overhang(blank, setup, margin)
    mirrors = (True, False) if folded else (setup.flip is Flip.LONG,)
    for turn, sideways, crosswise in product((0, 90), mirrors, (False, True)):
        # Bands go along a fold if they can, so that it does not run through them.
        side_bands = (folded and sideways) != crosswise
        room = (
            paper.printable.grown(-max(across, _STRIP), -up)
            if side_bands
            else paper.printable.grown(-across, -max(up, _STRIP))
        )
        if folded and sideways:
            room = room._replace(right=paper.width / 2 - GUTTER)
        elif folded:
            room = room._replace(bottom=paper.height / 2 + GUTTER)
        piece, cell = blank.size, grown(blank.shape, blank.size, margin)
        flat_top = has_flat_top(piece)
        if turn:
            piece, cell, flat_top = piece[::-1], cell[::-1], not flat_top
        for packing in packings(blank.shape, cell, (room.width, room.height), flat_top=flat_top):
            left = room.right - packing.width if folded and sideways else (paper.width - packing.width) / 2
            top = room.bottom + packing.height if folded and not sideways else (paper.height + packing.height) / 2
            yield Imposition(setup, SheetGrid(left, top, packing, piece, turn, margin), side_bands, sideways)
