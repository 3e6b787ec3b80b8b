"""Lays out the keys that a claim is tapped in with."""

from typing import NamedTuple

from cards.model.game import Game
from cards.model.goal_cards import keypad

# So many fit in the dock of the smallest phone.
_FEW = 9
_SHORT_LABEL = 5


class KeyGroup(NamedTuple):
    heading: str
    # What each key says, by the card or kind that it adds.
    labels: dict[str, str]
    compact: bool = False


class Keypad(NamedTuple):
    groups: list[KeyGroup]
    few: bool
    # The cards that have no key of their own, because their kind's key will do.
    by_name: list[str]


def keypad_of(game: Game) -> Keypad:
    keys = keypad(game)
    by_name = [card for card in game.supply if card not in keys and game.kind_of[card] in keys]
    if len(keys) <= _FEW:
        return Keypad([KeyGroup("", _names(game, keys))], True, by_name)
    by_kind: dict[str, list[str]] = {}
    for key in keys:
        by_kind.setdefault(game.kind_of[key], []).append(key)
    suits = {kind: labels for kind, cards in by_kind.items() if kind and (labels := _short_labels(game, cards))}
    groups = [KeyGroup(game.word_for(kind, 2), labels, compact=True) for kind, labels in suits.items()]
    if rest := [key for key in keys if game.kind_of[key] not in suits]:
        groups.append(KeyGroup("", _names(game, rest)))
    return Keypad(groups, False, by_name)


def _names(game: Game, keys: list[str]) -> dict[str, str]:
    return {key: game.name_of(key) for key in keys}


def _short_labels(game: Game, keys: list[str]) -> dict[str, str]:
    """A column that tells a kind's cards apart in a few letters, as the rank does in a suit. Empty if none does."""
    cards = [game.named[key] for key in keys if key in game.named]
    for heading in cards[0].attributes if len(cards) > 3 else ():
        labels = {card.key: card.column(heading) for card in cards}
        if len(set(labels.values())) == len(cards) and all(0 < len(label) <= _SHORT_LABEL for label in labels.values()):
            return labels
    return {}
