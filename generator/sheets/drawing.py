"""Draws a pile of cards on sheets."""

from collections.abc import Iterable, Sequence
from math import ceil

from cards.model.colours import readable_on
from generator.drawing.outlines import BLACK, WHITE, rectangle, rgb
from generator.drawing.pdf import Pdf, Printed
from generator.faces.face import Face
from generator.faces.press import Press
from generator.kit.pieces import Piece
from generator.sheets import marks
from generator.sheets.imposition import BLEED, Imposition, Setup, impose
from generator.sheets.margins import ask_for_two_sides, frame, label, put, ruler
from generator.sheets.paper import Layout
from generator.sheets.shapes import Line, Rect, Slot

_HOW = {
    Layout.DUPLEX: "print on both sides, flip on the {} edge, cut from this side",
    Layout.FOLD: "print on one side, fold on the dashed line, glue, then cut from the front",
    Layout.FRONTS: "print on one side, for sleeves",
}


def sheets_pdf(press: Press, stem: str, pile: Sequence[Piece], setup: Setup) -> Printed:
    paper, layout, flip, _ = setup
    front_edges, back_edges = {piece.front.edge for piece in pile}, {piece.back.edge for piece in pile}
    size = pile[0].front.width, pile[0].front.height
    sheet = impose(size, setup, bleeding_fronts=_bleed(front_edges), bleeding_backs=_bleed(back_edges))
    sheets = ceil(len(pile) / sheet.holds)
    fronts, backs, (front_room, back_room) = sheet.grid.slots(), sheet.backs(), sheet.sides()
    (label_band, ruler_band), scale = sheet.bands(), ruler(press)
    back_band = sheet.back_band() if backs else label_band
    cut_marks = {n: _marks(sheet, n, min(front_edges)) for n in (sheet.holds, (len(pile) - 1) % sheet.holds + 1)}
    how = f"{paper.name} · {_HOW[layout].format(flip)}"

    pdf = Pdf(f"{press.game.title}: {stem}", paper.size)
    if layout is Layout.DUPLEX:
        ask_for_two_sides(pdf, flip)
    for number in range(1, sheets + 1):
        pieces = pile[(number - 1) * sheet.holds : number * sheet.holds]
        _side(pdf, [piece.front for piece in pieces], fronts, front_room)
        if layout is Layout.FOLD:
            _side(pdf, [piece.back for piece in pieces], backs, back_room)
        pdf.canvas.addLiteral(cut_marks[len(pieces)])
        put(pdf, label(press, f"{stem[:16]}, sheet {number} of {sheets}", how), label_band)
        put(pdf, scale, ruler_band)
        pdf.canvas.showPage()
        if layout is Layout.DUPLEX:
            # No cut marks here: one that missed its cut would show on the back, and give the card away.
            _side(pdf, [piece.back for piece in pieces], backs, back_room)
            put(pdf, label(press, f"back of sheet {number}", f"flip on the {flip} edge"), back_band)
            pdf.canvas.showPage()
    return Printed(pdf.finish(), sheets)


def _bleed(edges: Iterable[str]) -> bool:
    return any(edge.lower() != WHITE for edge in edges)


def _side(pdf: Pdf, faces: Sequence[Face], slots: Sequence[Slot], room: Rect) -> None:
    placed = list(zip(faces, slots, strict=False))
    # All the bleed goes down first, so that it shows only where no card lies.
    bleeds = [
        f"q {frame(slot, face.width, face.height)} {rgb(face.edge)} rg "
        f"{rectangle(-BLEED, -BLEED, face.width + 2 * BLEED, face.height + 2 * BLEED)} f Q"
        for face, slot in placed
        if face.edge.lower() != WHITE
    ]
    if bleeds:
        pdf.canvas.addLiteral(f"q {rectangle(*room[:2], room.width, room.height)} W n {' '.join(bleeds)} Q")
    for face, slot in placed:
        put(pdf, face, slot)


def _marks(sheet: Imposition, cards: int, edge: str) -> str:
    cells, room = sheet.grid.cells()[:cards], sheet.sides()[0]
    # Crosses lie on the cards, so on white they are grey: enough to aim at, and faint if a cut leaves one.
    cross = readable_on(edge) if _bleed([edge]) else "#707070"
    strokes = [_stroked(marks.ticks(cells, room), BLACK), _stroked(marks.crosses(cells, room), cross)]
    if sheet.setup.layout is Layout.FOLD:
        strokes += ["[5 3] 0 d", _stroked([sheet.fold()], BLACK)]
    return f"q {marks.WEIGHT} w {' '.join(strokes)} Q"


def _stroked(lines: Iterable[Line], colour: str) -> str:
    return f"{rgb(colour)} RG {' '.join('{:.3f} {:.3f} m {:.3f} {:.3f} l S'.format(*line) for line in lines)}"
