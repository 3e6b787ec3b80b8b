"""`--only`: which copies the user's words mean."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import Names, normalised
from cards.model.cards import Card
from cards.model.game import Game
from generator.kit.contents import Copy

MOST_COPIES = 999
_NUMBERED = re.compile(r"(?P<name>.+?)\s*#(?P<number>\d{1,6})")
_COUNTED = [
    re.compile(r"(?P<count>\d{1,9})(?:\s*[x×*])?\s+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s+[x×*]\s*(?P<count>\d{1,9})", re.IGNORECASE),
]


class _Mention(NamedTuple):
    name: str
    # How many, if the user said.
    times: int = 0
    # Which of a card's copies, from 1, if the user said.
    number: int = 0


class _Catalogue:
    """The places of one game's copies: by the key of each card, goal and aid, and by each kind, deck and pile."""

    def __init__(self, game: Game, copies: Sequence[Copy]) -> None:
        self.copies = copies
        self.cards: dict[str, list[int]] = {card.key: [] for card in game.cards}
        self.groups: dict[str, list[int]] = {}
        self.aliases = {alias: card.key for card in game.cards for alias in card.aliases}
        for place, copy in enumerate(copies):
            self.cards.setdefault(copy.key, []).append(place)
            self.aliases[copy.name] = copy.key
            for group in dict.fromkeys(self._groups_of(game, copy)):
                self.groups.setdefault(group, []).append(place)

    def _groups_of(self, game: Game, copy: Copy) -> Iterator[str]:
        yield copy.pile.name
        card = copy.subject
        if isinstance(card, Card):
            if card.kind:
                self.aliases |= dict.fromkeys((copy.kind, game.kinds[card.kind].plural), card.kind)
                yield card.kind
            if card.deck:
                self.aliases.setdefault(game.deck_of(card).name, card.deck)
                yield card.deck
        elif copy.key in game.goals:
            self.aliases |= dict.fromkeys(("goals", game.rules.goal_word), copy.pile.name)
        else:
            self.aliases["aids"] = copy.pile.name


def chosen_copies(games: Sequence[tuple[Game, Sequence[Copy]]], typed: Sequence[str]) -> list[list[int]]:
    """For each game, the places of the copies to print. A place comes twice if two of that copy are wanted."""
    catalogues = [_Catalogue(game, copies) for game, copies in games]
    names = _names(catalogues)
    mentions = [mention for text in typed for mention in _read(names, text)]
    return [list(_places(catalogue, mentions)) for catalogue in catalogues]


def _names(catalogues: Sequence[_Catalogue]) -> Names:
    """Where a card and a kind or a deck are spelt alike, the word means the card."""
    cards = dict.fromkeys(key for catalogue in catalogues for key in catalogue.cards)
    spellings = {name: name for catalogue in catalogues for name in catalogue.groups}
    spellings |= {alias: name for catalogue in catalogues for alias, name in catalogue.aliases.items()}
    of_cards = {normalised(spelling) for spelling, name in spellings.items() if name in cards}
    spellings = {word: name for word, name in spellings.items() if name in cards or normalised(word) not in of_cards}
    return Names(cards, "card, kind or deck", spellings)


def _read(names: Names, text: str) -> list[_Mention]:
    # Names are compared without punctuation, which would make "Card 1#2" the same as "Card 12".
    if any(set(text) & set("#,;") <= set(name) for name in names.with_key(normalised(text))):
        return [_Mention(names.find(text))]
    if len(parts := [part.strip() for part in re.split("[,;]", text) if part.strip()]) > 1:
        return [mention for part in parts for mention in _read(names, part)]
    for pattern in _COUNTED:
        if counted := pattern.fullmatch(text.strip()):
            if not 1 <= int(counted["count"]) <= MOST_COPIES:
                raise BadInput(f'"{text}" asks for {counted["count"]} copies. Ask for 1 to {MOST_COPIES}.')
            return [_one(names, counted["name"])._replace(times=int(counted["count"]))]
    return [_one(names, text)]


def _one(names: Names, text: str) -> _Mention:
    numbered = _NUMBERED.fullmatch(text)
    if numbered and not any("#" in name for name in names.with_key(normalised(text))):
        return _Mention(names.find(numbered["name"]), number=int(numbered["number"]))
    return _Mention(names.find(text))


def _places(catalogue: _Catalogue, mentions: Sequence[_Mention]) -> Iterator[int]:
    """A card's mentions go through its copies in turn, so that each has its own tag for as long as they last."""
    given: Counter[str] = Counter()

    def next_of(key: str, places: Sequence[int]) -> int:
        given[key] += 1
        return places[(given[key] - 1) % len(places)]

    for name, times, number in mentions:
        if name in catalogue.cards:
            places = catalogue.cards[name]
            if not places:
                raise BadInput(f"{name} has a count of 0, so there is none to print. Give it a count in the card list.")
            if number > len(places):
                raise BadInput(f"There is no {name} #{number}: the game has {len(places)}. Leave out the number.")
            yield from (places[number - 1] if number else next_of(name, places) for _ in range(times or 1))
        elif name in catalogue.groups and number:
            raise BadInput(f"{name} is not one card, so it has no #{number}. Name the card, or leave out the number.")
        elif times:
            by_key: dict[str, list[int]] = {}
            for place in catalogue.groups.get(name, ()):
                by_key.setdefault(catalogue.copies[place].key, []).append(place)
            yield from (next_of(key, places) for key, places in by_key.items() for _ in range(times))
        else:
            yield from catalogue.groups.get(name, ())
