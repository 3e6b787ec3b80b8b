"""What passes between a round and its players: questions, moves and events. All of it is plain data, by key."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

# A move is the key of a card or a goal, a player's name, a place and a card (`market:Ruby`), or else this.
PASS = ""

Verb = Literal[
    "turn", "draw", "shuffle", "play", "discard", "give", "scare", "pick", "salvage", "take", "claim", "miss",
    "deal", "lay", "attack", "steal", "defend",
]  # fmt: skip
# A rival, and a card on their table.
Theft = tuple[str, str]


class IllegalMove(Exception):
    """A move that the rules do not offer. The round is left as it was."""


class Question(Struct, gc=False):
    """A choice that the round waits for. Each rule set has its own kinds."""

    player: str
    kind: str
    moves: Sequence[str]
    # The card being played, or the goal being claimed.
    subject: str = ""
    # How many moves may be made in one answer. Where it is several, they are any cards in the hand.
    most: int = 1
    # The other player concerned, and the thefts that an attack has named so far.
    rival: str = ""
    thefts: Sequence[Theft] = ()
    # The cards that a claim would spend.
    cards: Sequence[str] = ()


class Event(Struct, gc=False):
    player: str
    verb: Verb
    cards: Sequence[str] = ()
    rival: str = ""
    goal: str = ""


class RoundRecord(Struct, frozen=True):
    """All that it takes to play a round again. It holds the seed, so it is never shown to a player."""

    players: tuple[str, ...]
    seed: str
    turn_limit: int
    moves: tuple[str, ...] = ()
    # Roles kept from an earlier round, by player.
    roles: dict[str, str] = {}
    # A deck's order and the goals dealt, where they copy another round's and do not come from the seed.
    deck: tuple[str, ...] = ()
    goals: dict[str, str] = {}
