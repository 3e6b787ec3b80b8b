"""Small games that are built in memory."""

from pathlib import Path

from cards.model.cards import Card, Kind
from cards.model.game import Game
from cards.model.goals import Goal, Group
from cards.model.rules import Rules

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


def game_of(cards, goals=(), **rules):
    kinds = {card.kind: Kind(card.kind, card.kind, "#000000") for card in cards if card.kind}
    return Game("test", "Test", Path(), kinds, tuple(cards), {goal.key: goal for goal in goals}, Rules(**rules))


def goal_of(*groups, name="Goal"):
    return Goal(name, (groups,))


def fixed_counts(needs):
    """The one alternative of a goal that asks for so many of each kind or card."""
    return (tuple(Group(count, (key,)) for key, count in needs.items()),)


def alike(count, column="rank"):
    return Group(count, same=(column,))


def straight_flush(count):
    return Group(count, run="rank", same=("kind",))


def poker(*goals, copies=1, jokers=0, hand=5):
    """Cards have keys such as 10H. An ace is high or low."""
    cards = [Card(rank + suit[0], suit, copies, attributes={"Rank": rank}) for suit in SUITS for rank in RANKS]
    cards += [Card("Joker", count=jokers)] if jokers else []
    return game_of(cards, goals, hand=hand, orders={"rank": ("A", *RANKS)}, wilds={"Joker": SUITS} if jokers else {})
