"""What players call a card that has a rank and a suit: `7 of hearts`, `7 hearts`, `7h`, `7♥`, `qs`."""

from collections.abc import Iterator

from cards.language.catalogue import _
from cards.language.names import normalised
from cards.model.cards import Card
from cards.model.game import Game
from cards.model.goal_cards import compared_columns
from cards.model.patterns import NAMESAKE, cell_of, comparable

SUIT_SIGNS = {":heart": "♥", ":diamond": "♦", ":club": "♣", ":spade": "♠"}


def shorthands(game: Game) -> dict[str, str]:
    """Each short name that can mean only one card, and that card's key."""
    columns = [column for column in compared_columns(game) if column not in ("kind", "name")]
    meanings: dict[str, set[str]] = {}
    for key, card in game.named.items():
        for short in _short_names(game, card, columns):
            meanings.setdefault(normalised(short), set()).add(key)
    return {short: key for short, (key, *others) in meanings.items() if not others and not short.isdigit()}


def _short_names(game: Game, card: Card, columns: list[str]) -> Iterator[str]:
    cells = [
        cell for column in columns if cell_of(card, column) not in ("", card.kind) if (cell := card.column(column))
    ]
    ranks = [card.name] if NAMESAKE in card.attributes else []
    if card.kind:
        kind = game.kinds[card.kind]
        ranks += cells
        suits = [kind.name, kind.plural, kind.name.removesuffix("s")]
        signs = [kind.name[0], SUIT_SIGNS.get(kind.symbol, kind.name[0])]
    else:
        ranks, suits = ranks + cells[:1], cells[1:]
        signs = [suit[0] for suit in suits]
    for rank in map(comparable, ranks):
        for suit in suits:
            # Translators: how players say a playing card, as in "7 of Hearts". It is only read, never shown.
            yield _("{rank} of {suit}", rank=rank, suit=suit)
            yield from (f"{rank} {suit}", f"{suit} {rank}")
        for sign in signs:
            yield f"{rank[0] if rank[0].isalpha() else rank}{sign}"
            # `kings` is not the King of Spades.
            if not sign.isalpha():
                yield f"{rank}{sign}"
