"""Tells of the characters that no font has: once for a whole game, with a cure."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence

from cards.model.game import Game
from generator.drawing.installed_fonts import family_with

_SHOWN = 6


class MissingCharacters:
    def __init__(self, game: Game, can_print: Callable[[str], bool]) -> None:
        # The headings of the columns that each is in. Empty for a name, a kind or a text.
        headings: dict[str, set[str]] = {}
        for heading, text in _texts(game):
            for letter in "".join(unicodedata.normalize("NFC", text).split()):
                headings.setdefault(letter, set()).add(heading)
        self._on_cards = [letter for letter in headings if not can_print(letter)]
        columns = {heading for letter in self._on_cards for heading in headings[letter]}
        to_hide = [] if "" in columns or game.is_folder else sorted(columns)
        self._for_cards = _message(self._on_cards, to_hide) if self._on_cards else ""

    def message(self, letter: str) -> str:
        """The same for every character that is on a card."""
        return self._for_cards if letter in self._on_cards else _message([letter], [])


def _texts(game: Game) -> Iterator[tuple[str, str]]:
    for card in game.cards:
        yield "", card.name + game.name_of(card.kind) + card.text
        for attribute in game.deck_of(card).attributes:
            if attribute.position != "hidden":
                yield attribute.heading, card.column(attribute.heading)


def _message(letters: Sequence[str], to_hide: Sequence[str]) -> str:
    if len(letters) == 1:
        name = unicodedata.name(letters[0], "unnamed").lower()
        what, them = f'the character "{letters[0]}" (U+{ord(letters[0]):04X} {name})', "it"
    else:
        shown = ", ".join(f'"{letter}" (U+{ord(letter):04X})' for letter in letters[:_SHOWN])
        others = f" and {len(letters) - _SHOWN:,} more" if len(letters) > _SHOWN else ""
        what, them = f"the characters {shown}{others}", "them"
    family, count = family_with(letters)
    if family:
        held = them if count == len(letters) else f"{count:,} of them"
        cure = f'Add --font "{family}", which is installed and has {held}'
    else:
        cure = f"Name a font that has {them} with --font FILE"
    hiding = " ".join(f'--hide "{heading}"' for heading in to_hide)
    otherwise = f"leave {them} off with {hiding}" if hiding else f"take {them} out"
    return f"no font has {what}. {cure}, or {otherwise}."
