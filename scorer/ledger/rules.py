"""The rules that a match began with, in a format of the ledger's own.

`cards.model` may change freely; this format may not. A change here needs a new format, a reader for each old one,
and a higher `schema.VERSION`, so that older releases refuse the file.
"""

from functools import lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

import cards
from cards.language.goal_shorthand import SUIT_SIGNS
from cards.language.names import plural
from cards.model.cards import Attribute, Card, Deck, Kind
from cards.model.game import Game
from cards.model.goal_cards import compared_columns
from cards.model.goals import Goal, Group
from cards.model.patterns import NAMESAKE
from cards.model.rules import Rules

BUILT_IN = Path(cards.__file__).resolve().parent / "games"
# The folder of a game whose matches came from another computer. Nothing is ever there.
ELSEWHERE = BUILT_IN / "(elsewhere)"
_ASIDE = "(aside)"
_Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class _Kind(Struct, omit_defaults=True):
    plural: str
    colour: str
    # Only one that can be typed, as in 7♥.
    symbol: str = ""


class _Card(Struct, omit_defaults=True):
    kind: str
    count: _Count
    colour: str = ""
    aliases: tuple[str, ...] = ()
    # Only those that goals read.
    attributes: dict[str, str] = {}
    # Where it is not the key, as among cards that share a name.
    name: str = ""
    # Whether it is of a deck that is not dealt from.
    aside: bool = False


class _Group(Struct, omit_defaults=True):
    count: _Count
    of: tuple[str, ...] = ()
    same: tuple[str, ...] = ()
    different: tuple[str, ...] = ()
    run: str = ""


class _Goal(Struct, omit_defaults=True):
    alternatives: tuple[tuple[_Group, ...], ...]
    points: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] = 0
    repeat: bool = False


class GameLabel(Struct):
    """What every format begins with."""

    format: int
    game: str
    title: str
    # Empty for a built-in game, which moves with the installation, and None for one from another computer.
    folder: str | None
    identity: str = ""


class _Common(GameLabel, kw_only=True):
    goal_word: str
    dealt: bool
    to_win: _Count
    players: tuple[_Count, _Count]
    role: str
    wilds: dict[str, tuple[str, ...]]
    verdicts: dict[str, str]
    kinds: dict[str, _Kind]
    cards: dict[str, _Card]


class _FormatOne(_Common, kw_only=True):
    goals: dict[str, dict[str, int]]


class StoredRules(_Common, kw_only=True):
    goals: dict[str, _Goal]
    goal_plural: str
    language: str = "en"
    points_to_win: _Count = 0
    hand: _Count = 7
    orders: dict[str, tuple[str, ...]] = {}
    # How the headings that goals read are printed.
    labels: dict[str, str] = {}


def store(game: Game) -> str:
    """`game` is in its own language."""
    rules = game.rules
    goals = {key: msgspec.convert(goal, _Goal, from_attributes=True) for key, goal in game.goals.items()}
    read = {column.casefold() for column in compared_columns(game)}
    attributes = (attribute for deck in game.decks.values() for attribute in deck.attributes)
    stored = StoredRules(
        format=2,
        game=game.id,
        title=game.title,
        folder=_stored_folder(game),
        identity=game.identity,
        language=game.language,
        goal_word=rules.goal_word,
        goal_plural=rules.goal_plural,
        dealt=rules.dealt,
        to_win=rules.to_win,
        points_to_win=rules.points_to_win,
        players=rules.players,
        hand=rules.hand,
        role=rules.role,
        wilds=rules.wilds,
        orders=rules.orders,
        verdicts=rules.verdicts,
        kinds={key: _Kind(kind.plural, kind.colour, _typable(kind.symbol)) for key, kind in game.kinds.items()},
        cards=_stored_cards(game, read | {NAMESAKE}),
        labels={each.heading: each.label for each in attributes if each.heading.casefold() in read},
        goals=goals,
    )
    return msgspec.json.encode(stored).decode()


def _stored_folder(game: Game) -> str | None:
    if game.folder == ELSEWHERE:
        return None
    return "" if game.folder == BUILT_IN / game.id else str(game.folder)


def _typable(symbol: str) -> str:
    return symbol if symbol in SUIT_SIGNS else ""


def _stored_cards(game: Game, read: set[str]) -> dict[str, _Card]:
    stored = {}
    for key, card in game.named.items():
        attributes = {heading: cell for heading, cell in card.attributes.items() if heading.casefold() in read}
        name = "" if card.name == key else card.name
        aside = not game.deck_of(card).in_draw_pile
        stored[key] = _Card(card.kind, game.supply[key], card.colour, (), attributes, name, aside)
    for card in game.cards:
        stored[card.key].aliases += card.aliases
    return stored


def label(text: str) -> GameLabel:
    return msgspec.json.decode(text, type=GameLabel)


def read(text: str) -> StoredRules:
    if label(text).format > 1:
        return msgspec.json.decode(text, type=StoredRules)
    old = msgspec.json.decode(text, type=_FormatOne)
    goals = {
        key: _Goal((tuple(_Group(count, (need,)) for need, count in needs.items()),))
        for key, needs in old.goals.items()
    }
    fields = msgspec.structs.asdict(old)
    fields.update(format=2, goals=goals, goal_plural=plural(old.goal_word))
    return StoredRules(**fields)


@lru_cache(maxsize=16)
def restore(text: str) -> Game:
    """A game with all that judging needs, and no pictures."""
    stored = read(text)
    columns = tuple(Attribute(heading, printed, "line") for heading, printed in stored.labels.items())
    return Game(
        id=stored.game,
        title=stored.title,
        folder=ELSEWHERE if stored.folder is None else Path(stored.folder or BUILT_IN / stored.game),
        identity=stored.identity,
        language=stored.language,
        kinds={key: Kind(key, kind.plural, kind.colour, _typable(kind.symbol)) for key, kind in stored.kinds.items()},
        cards=tuple(_restored_card(key, card) for key, card in stored.cards.items()),
        goals={key: _restored_goal(key, goal) for key, goal in stored.goals.items()},
        decks={"": Deck(attributes=columns), _ASIDE: Deck(_ASIDE, in_draw_pile=False)},
        rules=Rules(
            goal_word=stored.goal_word,
            goal_plural=stored.goal_plural,
            dealt=stored.dealt,
            to_win=stored.to_win,
            points_to_win=stored.points_to_win,
            players=stored.players,
            hand=stored.hand,
            role=stored.role,
            wilds=stored.wilds,
            orders=stored.orders,
            verdicts=stored.verdicts,
        ),
    )


def _restored_card(key: str, card: _Card) -> Card:
    return Card(
        key=key,
        name=card.name or key,
        kind=card.kind,
        count=card.count,
        colour=card.colour,
        aliases=card.aliases,
        attributes=card.attributes,
        deck=_ASIDE if card.aside else "",
    )


def _restored_goal(key: str, goal: _Goal) -> Goal:
    alternatives = tuple(tuple(Group(**msgspec.structs.asdict(one)) for one in groups) for groups in goal.alternatives)
    return Goal(key, alternatives, points=goal.points, repeat=goal.repeat)
