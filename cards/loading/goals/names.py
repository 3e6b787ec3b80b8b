"""The referee goes by names, so each must mean one thing."""

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names, normalised
from cards.language.typed_hands import printed_names
from cards.loading.lists.card_list import CardList
from cards.loading.mistakes import Findings, quoted
from cards.loading.settings.sections import Section
from cards.loading.values import spelling
from cards.model.cards import Card
from cards.model.game import Game
from cards.model.patterns import NAMESAKE, cell_of


class KnownNames:
    """The names that game.toml may use. Those of cards whose count is 0 are known, but not in the deck."""

    def __init__(self, deck: Game, settings: Section, listed: CardList) -> None:
        self.deck = deck
        self._cut = {card.name for card in listed.rows} | settings.section("kinds").places.keys()
        self._names = printed_names(deck, "card or kind")
        self._namesakes: dict[str, list[str]] = {}
        for key, card in deck.named.items():
            self._namesakes.setdefault(card.name, []).append(key)
        self._shared = Names((name for name, keys in self._namesakes.items() if len(keys) > 1), "card")

    def find(self, typed: str) -> tuple[str, ...]:
        """The key that a name means, or the keys of all the cards that share it."""
        if typed in self.deck.members:
            return (typed,)
        name = typed if typed in self._cut else self._spelt(typed)
        return (name,) if name in self.deck.members else tuple(self._namesakes.get(name, [name]))

    def _spelt(self, typed: str) -> str:
        shared = self._shared.with_key(normalised(typed))
        return shared[0] if len(shared) == 1 else self._names.find(typed)

    def in_deck(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(key for name in typed for key in self.find(name) if key in self.deck.members)

    def cards(self, typed: str) -> tuple[str, ...]:
        return tuple(card for key in self.in_deck((typed,)) for card in self.deck.members[key])


def column_named(deck: Game, typed: str) -> str:
    """ "kind", "name", or a heading as the card list spells it."""
    headings = dict.fromkeys(heading for card in deck.cards for heading in card.attributes)
    columns = {column.casefold(): column for column in (*headings, "kind", "name")}
    if typed.casefold() in columns:
        return columns[typed.casefold()]
    try:
        return Names(columns.values(), "column").find(typed)
    except BadInput:
        raise BadInput(f"No card has a {quoted(typed)}. Cards can be compared by {either(columns.values())}.") from None


def with_namesakes_apart(deck: Game, columns: list[str]) -> Game:
    """Rows of one name that differ in kind, or in a column that goals go by, are different cards: 7 (Hearts)."""
    rows: dict[str, list[Card]] = {}
    for card in deck.cards:
        rows.setdefault(card.key, []).append(card)
    differing = {
        key: [column for column in ("kind", *columns) if len({cell_of(card, column).casefold() for card in cards}) > 1]
        for key, cards in rows.items()
        if len(cards) > 1
    }
    keys: dict[str, str] = {}

    def apart(card: Card) -> Card:
        if not differing.get(card.key):
            return card
        cells = dict.fromkeys(cell_of(card, column) or "-" for column in differing[card.key])
        key = f"{card.key} ({', '.join(cells)})"
        return replace(
            card, key=keys.setdefault(key.casefold(), key), attributes=card.attributes | {NAMESAKE: card.key}
        )

    return replace(deck, cards=tuple(map(apart, deck.cards))) if any(differing.values()) else deck


def check_names(game: Game, listed: CardList, findings: Findings) -> None:
    firsts: dict[str, Card] = {}
    told: set[str] = set()
    for card in game.cards:
        for typed in (card.name, *card.aliases):
            first = firsts.setdefault(spelling(typed), card)
            if first.name != card.name and typed not in told:
                told.add(typed)
                findings.mistake(
                    listed.place_of(card),
                    f"{quoted(typed)} is too like {quoted(first.name)} in row {first.row}. Spell them alike, or apart.",
                )
        if card.key in game.kinds and card.kind != card.key:
            findings.mistake(
                listed.place_of(card), f"{card.name} is also the name of another kind. Rename the card or the kind."
            )
