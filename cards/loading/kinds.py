"""Gives each kind of card a colour and a symbol, where the game chooses none.

What has been printed keeps its look, so that sorting the list or adding a row does not change other cards.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, cycle, product, repeat
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cards.language.names import plural, slug, words
from cards.loading.colour_names import colour_named
from cards.loading.settings.sections import Section
from cards.model.cards import Card, Kind
from cards.model.game import Game
from cards.model.goal_cards import named_by_goals
from cards.system.home import data_folder, replacing

# Neighbours differ in lightness as well as hue, so that a few kinds stay apart in grey too.
PALETTE = {
    "teal": "#1f6f8b",
    "gold": "#e6b422",
    "red": "#a8321c",
    "mint": "#7fbf7b",
    "violet": "#4b2e83",
    "pink": "#f08fa8",
    "green": "#2f6b3c",
    "orange": "#f2913d",
    "navy": "#26355e",
    "sky": "#8cc4ee",
    "brown": "#7a4a21",
    "lilac": "#c3a6e3",
    "plum": "#8e2463",
}
# In the order in which they are given out, each with the colour that suits it and the words that suggest it.
SYMBOLS = {
    "star": ("gold", "bonus special victory"),
    "moon": ("navy", "night dream curse"),
    "diamond": ("orange", "gem jewel crystal carreau karo diamante quadri ruiten ouro ♦ ♢"),
    "leaf": ("green", "plant nature forest herb"),
    "bolt": ("gold", "action event energy power"),
    "crown": ("plum", "king queen hero leader noble"),
    "drop": ("sky", "water sea rain"),
    "flame": ("red", "fire danger hazard"),
    "key": ("teal", "item secret clue"),
    "shield": ("navy", "armor defense guard"),
    "sun": ("orange", "day light weather"),
    "flag": ("mint", "quest mission location land"),
    "gear": ("teal", "equipment machine"),
    "flask": ("violet", "potion spell magic"),
    "paw": ("brown", "animal beast creature pet"),
    "sword": ("red", "weapon combat fight battle"),
    "coin": ("gold", "money gold treasure"),
    "heart": ("red", "life health love coeur herz corazon corazone cuori harten copa ♥ ♡ ❤"),
    "club": ("green", "clover luck trefle kreuz trebol trebole fiori klaveren pau ♣ ♧"),
    "spade": ("navy", "pique pik pica picche schoppen ♠ ♤"),
}
_MOST_TOLD_APART = 2 * len(PALETTE)


def kinds_of(declared: Section, cards: Iterable[Card], identity: str = "") -> dict[str, Kind]:
    """The kinds that have cards: in game.toml's order, or else the card list's."""
    used: dict[str, list[Card]] = {}
    for card in cards:
        used.setdefault(card.kind, []).append(card)
    chosen = {name: dict(declared.section(name)) for name in declared.places or used if name and name in used}
    taken = {card.symbol for members in used.values() for card in members}
    for name, kind in chosen.items():
        kind.setdefault("symbol", _shared(used[name], "symbol"))
        kind.setdefault("colour", _shared(used[name], "colour") or colour_named(name))
        taken |= {kind["symbol"], kind["colour"]}
    stated = set(taken)
    printed = {} if all(kind["symbol"] and kind["colour"] for kind in chosen.values()) else _printed_looks(identity)
    for name, kind in chosen.items():
        for field, before in printed.get(name, {}).items():
            if not kind[field] and before not in stated:
                kind[field] = before
                taken.add(before)
    for name, kind in chosen.items():
        for symbol in () if kind["symbol"] else _suggested(name):
            if not kind["symbol"] and f":{symbol}" not in taken:
                colour = PALETTE[SYMBOLS[symbol][0]]
                kind["symbol"] = f":{symbol}"
                kind["colour"] = kind["colour"] or ("" if colour in taken else colour)
                taken |= {kind["symbol"], kind["colour"]}
    symbols = _spare([f":{symbol}" for symbol in SYMBOLS], taken)
    colours = _spare(list(PALETTE.values()), taken)
    return {
        name: Kind(
            name=name,
            plural=kind.get("plural") or _plural(name),
            colour=kind["colour"] or next(colours),
            symbol=kind["symbol"] or next(symbols),
            text=kind.get("text", ""),
            action=kind.get("action", ""),
        )
        for name, kind in chosen.items()
    }


def told_apart(cards: tuple[Card, ...], identity: str = "") -> tuple[Card, ...]:
    """In a deck with no kinds and only a few names, each name is as good as a kind, and gets a look of its own."""
    names = dict.fromkeys(card.name for card in cards)
    if len(names) > _MOST_TOLD_APART or any(card.kind or card.colour or card.symbol for card in cards):
        return cards
    # A deck that has been printed stays as it was, though it grows or shrinks past the palette.
    printed = [look for name, look in _printed_looks(identity).items() if name in names]
    wanted = any(printed) if 2 * len(printed) > len(names) else len(names) <= len(PALETTE)
    if not wanted:
        return cards
    looks = kinds_of(Section(), [Card(name, kind=name) for name in names], identity)
    return tuple(replace(card, colour=looks[card.name].colour, symbol=looks[card.name].symbol) for card in cards)


def singled_out(game: Game) -> tuple[Card, ...]:
    """Goals are drawn as symbols, so a card that one names gets a symbol that no other card has."""
    bearers: dict[str, set[str]] = {}
    for card in game.cards:
        bearers.setdefault(game.symbol_of(card), set()).add(card.key)
    named = [game.named[key] for key in named_by_goals(game) if key not in game.kinds]
    plain = [card for card in named if not card.symbol and not (card.kind and len(bearers[game.symbol_of(card)]) == 1)]
    if not plain:
        return game.cards
    # What has no symbol is drawn with a star.
    taken = {*bearers, *(kind.symbol for kind in game.kinds.values()), *([":star"] if "" in bearers else [])}
    free = [symbol for name in SYMBOLS if (symbol := f":{name}") not in taken]
    colours_taken = {game.colour_of(card) for card in game.cards}
    # When the symbols run out, they come round again in colours of their own.
    coloured = product([colour for colour in PALETTE.values() if colour not in colours_taken], free or [":diamond"])
    printed = _printed_looks(game.identity)
    holders = {printed.get(card.key, {}).get("symbol", ""): card.key for card in reversed(plain)}
    kept = {key: symbol for symbol, key in holders.items() if symbol in free}
    looks = chain((("", symbol) for symbol in free if symbol not in holders), coloured, repeat(("", "")))
    given = {card.key: ("", kept[card.key]) if card.key in kept else next(looks) for card in plain}

    def marked(card: Card) -> Card:
        colour, symbol = given.get(card.key, ("", ""))
        return replace(card, symbol=card.symbol or symbol, colour=card.colour or colour)

    return tuple(map(marked, game.cards))


def keep_looks(game: Game) -> None:
    """Call it when a game is printed or exported. Without the record, looks are only given out afresh."""
    plain = not game.kinds and len(game.named) <= _MOST_TOLD_APART
    cards = [card for card in game.named.values() if plain or card.symbol]
    looks = {card.key: {"colour": card.colour, "symbol": card.symbol} for card in cards}
    looks |= {key: {"colour": kind.colour, "symbol": kind.symbol} for key, kind in game.kinds.items()}
    with suppress(OSError), replacing(_looks_file(game.identity)) as draft:
        draft.write_bytes(msgspec.json.encode(looks))


def _printed_looks(identity: str) -> dict[str, dict[str, str]]:
    """The colour and symbol that each kind or card last had on paper, where they are among ours to give."""
    ours = {"colour": set(PALETTE.values()), "symbol": {f":{symbol}" for symbol in SYMBOLS}}
    try:
        looks = msgspec.json.decode(_looks_file(identity).read_bytes(), type=dict[str, dict[str, str]])
    except (OSError, msgspec.DecodeError):
        return {}
    return {key: {f: value for f, value in look.items() if value in ours.get(f, ())} for key, look in looks.items()}


def _looks_file(identity: str) -> Path:
    return data_folder() / "looks" / f"{slug(identity)}.json"


def _shared(cards: list[Card], field: str) -> str:
    """The symbol or colour that all of these cards have, if there is one."""
    found: set[str] = {getattr(card, field) for card in cards}
    return found.pop() if len(found) == 1 else ""


def _plural(name: str) -> str:
    """English endings suit neither `Hearts` nor `Зверь`."""
    already = name.endswith("s") and not name.endswith(("ss", "us"))
    return plural(name) if name.isascii() and name[-1].isalpha() and not already else name


def _suggested(name: str) -> Iterator[str]:
    said = {form for word in words(name.replace("\ufe0f", "")) for form in (word, word.removesuffix("s"))}
    return (symbol for symbol, (_, hints) in SYMBOLS.items() if not said.isdisjoint([symbol, *hints.split()]))


def _spare(choices: list[str], taken: set[str]) -> Iterator[str]:
    yield from (choice for choice in choices if choice not in taken)
    yield from cycle(choices)
