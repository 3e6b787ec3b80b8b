"""Draws the lid and the base, each on its own sheet with its instructions."""

from cards.language.catalogue import _, number
from cards.model.cards import Size
from cards.model.lengths import MM
from generator.box.net import net_of
from generator.box.sizing import KitBox, Tray
from generator.drawing.pdf import Pdf
from generator.faces.face import Face, token_count
from generator.faces.press import Press
from generator.sheets.imposition import BAND, TOLERANCE
from generator.sheets.margins import label, put, ruler
from generator.sheets.paper import Paper
from generator.sheets.shapes import Rect, Slot

_STEPS_HEIGHT = 74
_GAP = 6
_NOTCH = 9 * MM
_PICTURES = 4


def room_for_net(paper: Paper) -> Size:
    room = _net_area(paper)
    return room.width, room.height


def box_pdf(press: Press, box: KitBox, paper: Paper, sleeved: bool) -> bytes:
    page, room = paper.printable, _net_area(paper)
    halves = {"lid": _half(press, "lid", box.lid), "base": _half(press, "base", box.base)}
    pdf = Pdf(f"{press.game.title}: box", paper.size)
    how, inside = _("print on one side"), " x ".join(number(round(side / MM, 1)) for side in box.base) + " mm"
    for copy in range(box.copies):
        for sheet, (name, face) in enumerate(halves.items(), 2 * copy + 1):
            turn = 0 if face.width - 2 * TOLERANCE <= room.width and face.height - 2 * TOLERANCE <= room.height else 90
            put(pdf, face, Slot(paper.width / 2, (room.bottom + room.top) / 2, turn))
            context = {"half": name, "box": box, "inside": inside, "sleeved": sleeved}
            steps = press.face("print/box-steps.xml", "The box", width=page.width - 12, height=_STEPS_HEIGHT, **context)
            put(pdf, steps, Slot(paper.width / 2, page.top - BAND - _GAP - _STEPS_HEIGHT / 2))
            part = _("box lid") if name == "lid" else _("box base")
            what = _("{pile}, sheet {number} of {sheets}", pile=part, number=sheet, sheets=2 * box.copies)
            put(pdf, label(press, what, f"{paper.name} · {how}"), Slot(paper.width / 2, page.top - BAND / 2))
            put(pdf, ruler(press), Slot(paper.width / 2, page.bottom + BAND / 2))
            pdf.canvas.showPage()
    return pdf.finish()


def _net_area(paper: Paper) -> Rect:
    room = paper.printable.grown(-TOLERANCE, -TOLERANCE - BAND - _GAP)
    return room._replace(top=room.top - _STEPS_HEIGHT)


def _half(press: Press, name: str, tray: Tray) -> Face:
    game = press.game
    notch = min(_NOTCH, tray.depth * 0.45) if name == "lid" else 0
    width, height = (side + 2 * TOLERANCE for side in tray.flat)
    pictures = list(
        dict.fromkeys(card.art or card.face for card in game.cards if (card.art or card.face) and card.count)
    )
    tokens = token_count(game)
    shown = min(_PICTURES, len(pictures))
    return press.face(
        f"print/{name}.xml",
        f"The box's {name}",
        width=width,
        height=height,
        tray=tray,
        net=net_of(tray, notch),
        bleed=TOLERANCE,
        cards=sum(game.supply.values()) - tokens,
        tokens=tokens,
        pictures=[pictures[(2 * place + 1) * len(pictures) // (2 * shown)] for place in range(shown)],
    )
