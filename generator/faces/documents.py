"""The kit's pages: the reference, the rules and the score sheet."""

from itertools import groupby

from cards.errors import BadInput
from cards.model.cards import Card
from cards.model.game import Game
from cards.model.odds import dealt_odds, one_in
from generator.drawing.pdf import Pdf, Printed
from generator.faces.pagination import paginate
from generator.faces.press import Press


def documents(press: Press, size: tuple[float, float]) -> dict[str, Printed]:
    """PDFs by file stem."""
    game = press.game
    shared = {"width": size[0], "height": size[1], "rarity": _rarity(game)}
    wanted: dict[str, dict[str, object]] = {"reference": {"checklist": _checklist(game)}}
    if game.is_folder:
        from cards.loading.rulebook import rulebook

        if blocks := rulebook(game):
            # Examples and tables take the page's width; the text between them runs in columns.
            wide = ("example", "goals", "effects")
            wanted["rules"] = {"sections": [(w, list(part)) for w, part in groupby(blocks, lambda b: b.what in wide)]}
    if game.goals:
        wanted["score-sheet"] = {}
    return {stem: _document(press, stem, size, shared | context) for stem, context in wanted.items()}


def _document(press: Press, stem: str, size: tuple[float, float], context: dict[str, object]) -> Printed:
    name = stem.replace("-", " ")
    pdf = Pdf(f"{press.game.title}: {name}", size)
    try:
        document = press.templates.render(f"documents/{stem}.xml", context)
        pages = paginate(document, size, lambda text: press.studio.letterer.set(text).height)
        for page in pages:
            pdf.place(press.draw(name, page))
            pdf.canvas.showPage()
    except BadInput as error:
        raise BadInput(f"The {name}: {error}") from error
    return Printed(pdf.finish(), len(pages))


def _rarity(game: Game) -> dict[str, str]:
    """How seldom each goal is dealt outright; empty where none can be."""
    odds = {} if game.rules.dealt else {name: dealt_odds(game, goal) for name, goal in game.goals.items()}
    return {name: one_in(chance) for name, chance in odds.items()} if any(odds.values()) else {}


def _checklist(game: Game) -> dict[str, list[tuple[Card, int]]]:
    """Each kind's cards, with their copies."""
    first = {(card.name, card.kind): card for card in reversed(game.cards)}
    kinds: dict[str, list[tuple[Card, int]]] = {}
    for (name, kind), count in game.inventory.items():
        if count:
            kinds.setdefault(kind, []).append((first[name, kind], count))
    return kinds
