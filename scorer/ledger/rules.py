"""The rules that a match began with, in a format of the ledger's own.

`cards.model.game` may change freely; this format may not. A change here needs a new FORMAT, a reader for each old one,
and a higher `database.VERSION`, so that older releases refuse the file.
"""

from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

import cards
from cards.language.names import plural
from cards.model.cards import Card, Kind
from cards.model.game import Game
from cards.model.goals import Goal, fixed_counts
from cards.model.rules import Rules

FORMAT = 1
_GAMES = Path(cards.__file__).resolve().parent / "games"


class _Kind(Struct):
    plural: str
    colour: str


class _Card(Struct, omit_defaults=True):
    kind: str
    count: int
    colour: str = ""
    aliases: tuple[str, ...] = ()


class _Stored(Struct):
    format: int
    game: str
    title: str
    # Empty for a built-in game, which moves with the installation.
    folder: str
    goal_word: str
    dealt: bool
    to_win: int
    players: tuple[int, int]
    role: str
    wilds: dict[str, tuple[str, ...]]
    verdicts: dict[str, str]
    kinds: dict[str, _Kind]
    cards: dict[str, _Card]
    goals: dict[str, dict[str, int]]


def store(game: Game) -> str:
    rules = game.rules
    aliases: dict[str, list[str]] = {name: [] for name in game.named}
    for card in game.cards:
        aliases[card.name] += card.aliases
    stored = _Stored(
        format=FORMAT,
        game=game.id,
        title=game.title,
        folder="" if game.folder == _GAMES / game.id else str(game.folder),
        goal_word=rules.goal_word,
        dealt=rules.dealt,
        to_win=rules.to_win,
        players=rules.players,
        role=rules.role,
        wilds=rules.wilds,
        verdicts=rules.verdicts,
        kinds={name: _Kind(kind.plural, kind.colour) for name, kind in game.kinds.items()},
        cards={n: _Card(card.kind, game.supply[n], card.colour, tuple(aliases[n])) for n, card in game.named.items()},
        goals={name: goal.needs for name, goal in game.goals.items()},
    )
    return msgspec.json.encode(stored).decode()


@lru_cache(maxsize=16)
def restore(text: str) -> Game:
    """A game with all that judging needs, and no pictures."""
    stored = msgspec.json.decode(text, type=_Stored)
    return Game(
        id=stored.game,
        title=stored.title,
        folder=Path(stored.folder) if stored.folder else _GAMES / stored.game,
        kinds={name: Kind(name=name, plural=kind.plural, colour=kind.colour) for name, kind in stored.kinds.items()},
        cards=tuple(
            Card(name=name, kind=card.kind, count=card.count, colour=card.colour, aliases=card.aliases)
            for name, card in stored.cards.items()
        ),
        goals={name: Goal(name, fixed_counts(needs)) for name, needs in stored.goals.items()},
        rules=Rules(
            goal_word=stored.goal_word,
            goal_plural=plural(stored.goal_word),
            dealt=stored.dealt,
            to_win=stored.to_win,
            players=stored.players,
            role=stored.role,
            wilds=stored.wilds,
            verdicts=stored.verdicts,
        ),
    )
