"""Makes the PDFs of a kit, in memory."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.model.cards import Card, Size
from cards.model.game import Game
from cards.model.goals import Goal
from cards.model.lengths import in_mm
from generator.box.drawing import box_pdf, room_for_net
from generator.box.sizing import box_for
from generator.faces.documents import documents
from generator.faces.press import Press
from generator.kit.contents import Copy
from generator.kit.order import Printing, correction_for
from generator.kit.pieces import Piece
from generator.sheets.correction import Correction
from generator.sheets.drawing import is_token, is_two_sided, sheets_pdf
from generator.sheets.imposition import PrintSetup
from generator.sheets.paper import Paper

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


def sheets_file(
    press: Press, stem: str, pieces: Sequence[Piece], paper: Paper, printing: Printing, label: str = ""
) -> KitFile:
    setup = PrintSetup(paper, printing.layout, printing.flip, correction_for(printing) or Correction())
    content, sheets = sheets_pdf(press, label or pieces[0].copy.pile.label, pieces, setup, stem)
    name, holds = printing.file_name(stem, on_card=True), _holdings(press.game, pieces)
    return KitFile(name, content, paper, holds, sheets, True, is_two_sided(pieces, setup), len(pieces))


def document_files(press: Press, paper: Paper, printing: Printing, stems: Sequence[str] = ()) -> Iterator[KitFile]:
    for stem, (content, sheets) in documents(press, paper.size, stems).items():
        yield KitFile(printing.file_name(stem, on_card=False), content, paper, _DOCUMENTS[stem], sheets, on_card=False)


def box_file(press: Press, copies: Sequence[Copy], paper: Paper, printing: Printing) -> KitFile | None:
    """None if the game is too large for a few boxes."""
    cards, tokens = Counter[Size](), Counter[Size]()
    for pile, count in Counter(copy.pile for copy in copies).items():
        (tokens if is_token(pile.shape, pile.size) else cards)[pile.size] += count
    room, has_rules = room_for_net(paper), press.game.is_folder
    box = box_for(cards, printing.stock, room, tokens=tokens, sleeved=printing.in_sleeves, rules=has_rules)
    if box is None:
        return None
    holds = f"{'Box' if box.copies == 1 else f'{box.copies} boxes'}, {in_mm(*box.base)}"
    content = box_pdf(press, box, paper, printing.in_sleeves)
    return KitFile(printing.file_name("box", on_card=True), content, paper, holds, 2 * box.copies, on_card=True)


def documents_and_box(press: Press, copies: Sequence[Copy], paper: Paper, printing: Printing) -> list[KitFile]:
    files = [*document_files(press, paper, printing), box_file(press, copies, paper, printing)]
    return [file for file in files if file]


def _holdings(game: Game, pieces: Sequence[Piece]) -> str:
    """'70 cards', or '10 melds, 8 aids'."""
    counts: Counter[tuple[str, str]] = Counter()
    for (sort, pile), count in Counter((type(piece.copy.subject), piece.copy.pile) for piece in pieces).items():
        if sort is Goal:
            counts[game.rules.goal_word, game.rules.goal_plural] += count
        elif sort is Card:
            counts[("token", "tokens") if is_token(pile.shape, pile.size) else ("card", "cards")] += count
        else:
            counts["aid", "aids"] += count
    return ", ".join(f"{count:,} {one if count == 1 else many}" for (one, many), count in counts.items())
