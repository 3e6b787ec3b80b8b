"""Makes the PDFs of a kit, in memory."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.language.names import counted
from cards.model.cards import Card
from cards.model.game import Game
from cards.model.goals import Goal
from cards.model.lengths import in_mm
from generator.box.drawing import box_pdf, room_for_net
from generator.box.sizing import box_for
from generator.calibration.saved import saved_corrections
from generator.faces.documents import documents
from generator.faces.press import Press
from generator.kit.contents import Copy
from generator.kit.order import Printing
from generator.kit.pieces import Piece
from generator.sheets.correction import Correction
from generator.sheets.drawing import is_token, is_two_sided, sheets_pdf
from generator.sheets.imposition import PrintSetup
from generator.sheets.paper import Layout, Paper

_DOCUMENTS = {"reference": "The game at a glance", "rules": "The rules", "score-sheet": "A paper tracker"}


class KitFile(NamedTuple):
    name: str
    content: bytes
    paper: Paper
    holds: str
    sheets: int
    on_card: bool
    two_sided: bool = False
    cards: int = 0


def correction_for(printing: Printing) -> Correction | None:
    """The saved calibration, if there is one that applies."""
    return saved_corrections().get(printing.flip) if printing.layout is Layout.DUPLEX else None


def sheets_file(
    press: Press, stem: str, pieces: Sequence[Piece], paper: Paper, printing: Printing, label: str = ""
) -> KitFile:
    setup = PrintSetup(paper, printing.layout, printing.flip, correction_for(printing) or Correction())
    content, sheets = sheets_pdf(press, label or pieces[0].copy.pile.label, pieces, setup, stem)
    name, holds = printing.file_name(stem, on_card=True), _holdings(press.game, pieces)
    return KitFile(name, content, paper, holds, sheets, True, is_two_sided(pieces, setup), len(pieces))


def document_files(press: Press, paper: Paper, printing: Printing) -> Iterator[KitFile]:
    for stem, (content, sheets) in documents(press, paper.size).items():
        yield KitFile(printing.file_name(stem, on_card=False), content, paper, _DOCUMENTS[stem], sheets, on_card=False)


def box_file(press: Press, copies: Sequence[Copy], paper: Paper, printing: Printing) -> KitFile | None:
    """None if the game is too large for a few boxes."""
    counts = Counter((copy.pile.shape, copy.pile.size) for copy in copies)
    cards, tokens = Counter[tuple[float, float]](), Counter[tuple[float, float]]()
    for (shape, size), count in counts.items():
        (tokens if is_token(shape, size) else cards)[size] += count
    room, has_rules = room_for_net(paper), press.game.is_folder
    box = box_for(cards, printing.stock, room, tokens=tokens, sleeved=printing.in_sleeves, rules=has_rules)
    if box is None:
        return None
    holds = f"{'Box' if box.copies == 1 else f'{box.copies} boxes'}, {in_mm(*box.base)}"
    content = box_pdf(press, box, paper, printing.in_sleeves)
    return KitFile(printing.file_name("box", on_card=True), content, paper, holds, 2 * box.copies, on_card=True)


def _holdings(game: Game, pieces: Sequence[Piece]) -> str:
    """'70 cards', or '10 melds, 8 aids'."""
    sorts = Counter((type(copy.subject), is_token(copy.pile.shape, copy.pile.size)) for copy, _, _ in pieces)
    parts = []
    for (sort, token), count in sorts.items():
        if sort is Goal:
            parts.append(f"{count:,} {game.rules.goal_word if count == 1 else game.rules.goal_plural}")
        else:
            parts.append(counted(count, "aid" if sort is not Card else "token" if token else "card"))
    return ", ".join(parts)
