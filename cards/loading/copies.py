"""`--copies`: how many to print of cards whose list or pictures leave that to the rules."""

from collections.abc import Sequence

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.names import Names, counted
from cards.loading import values
from cards.loading.decks import Decks
from cards.loading.lists.rows import MAX_CARDS
from cards.loading.mistakes import argument, quoted
from cards.model.cards import Card

_EVERY_CARD = "*"
_A_FEW = 10


def with_copies(read: Decks, typed: Sequence[str]) -> Decks:
    """Each of `typed` is like "Owl=3", and the later wins. A deck that is left with no cards is left out."""
    cards = [card for card in read.listed.rows if card.count]
    counts = [card.count for card in cards]
    for each in typed:
        name, equals, count = each.rpartition("=")
        if not (equals and name.strip()):
            raise BadInput(f"--copies {quoted(each)} needs a name and a number. Write it like --copies Owl=2")
        for at in _places_of(name.strip(), cards):
            counts[at] = values.whole(count)
    if not 0 < (total := sum(counts)) <= MAX_CARDS:
        raise BadInput(f"--copies makes {counted(total, 'card')}. Ask for 1 to {MAX_CARDS:,} in all.")
    rows = tuple(replace(card, count=count) for card, count in zip(cards, counts, strict=True) if count)
    decks = {key: deck for key, deck in read.decks.items() if any(card.deck == key for card in rows)}
    return read._replace(decks=decks, listed=read.listed._replace(rows=rows))


def about_copies(read: Decks) -> list[str]:
    """Offers the option, where nothing has given a count and no card has a row for each copy."""
    cards = read.listed.rows
    has_counts = any("count" in its.columns.of for its in read.lists.values()) or any(card.count != 1 for card in cards)
    if has_counts or not cards:
        return []
    different = {(card.deck, card.key, card.text, card.face, *card.attributes.values()) for card in cards}
    if len(different) < len(cards):
        return []
    shortest = min((card.key for card in cards[:_A_FEW]), key=len)
    return [f"There is one of each card. For more, give --copies {argument(f'{shortest}=2')}"]


def _places_of(typed: str, cards: Sequence[Card]) -> list[int]:
    """Where a card and a kind or a deck have one name, it means the card."""
    if typed == _EVERY_CARD:
        return list(range(len(cards)))
    groups = [group for card in cards for group in (card.kind, card.deck) if group]
    name = Names(dict.fromkeys([*(card.key for card in cards), *groups]), "card, kind or deck").find(typed)
    own = [at for at, card in enumerate(cards) if name == card.key]
    return own or [at for at, card in enumerate(cards) if name in (card.kind, card.deck)]
