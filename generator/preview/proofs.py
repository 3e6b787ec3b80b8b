"""A game's cards, drawn as they are asked for by the press that prints them. A card that cannot be drawn shows why."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import words
from cards.model.cards import Card
from cards.model.goals import Goal
from generator.faces.cards import CardFaces
from generator.faces.face import Face
from generator.faces.press import Press
from generator.kit.contents import Copy, contents
from generator.kit.pieces import begin_pictures, draw_piece


class CardAddress(NamedTuple):
    """How a link names a card. Either its key or its row may change at a save, and it is still found."""

    # For a goal or an aid, the word for those.
    deck: str
    card: str
    row: int

    @classmethod
    def of(cls, copy: Copy) -> "CardAddress":
        card = copy.subject
        return cls(card.deck, card.key, card.row) if isinstance(card, Card) else cls(copy.kind, copy.key, 0)


class ListedCard(NamedTuple):
    """A row of a card list, a goal or an aid: its first copy, and how many there are."""

    copy: Copy
    copies: int


class Proof(NamedTuple):
    copy: Copy
    copies: int
    front: Face | None = None
    back: Face | None = None
    fault: str = ""

    @property
    def address(self) -> CardAddress:
        return CardAddress.of(self.copy)


class Proofs:
    def __init__(self, press: Press) -> None:
        self.press = press
        self._faces = CardFaces(press)
        copies = contents(press)
        counts = Counter(id(copy.subject) for copy in copies)
        self.entries = [ListedCard(copy, count) for copy in copies if (count := counts.pop(id(copy.subject), 0))]
        # What each PDF of cards is called, by its stem.
        self.piles = {entry.copy.pile.stem: entry.copy.pile.label for entry in self.entries}
        self._drawn: dict[int, Proof] = {}

    def matching(self, typed: str) -> list[ListedCard]:
        """Those whose name, kind, deck or text holds each of the typed words."""
        if not (wanted := words(typed) or typed.split()):
            return self.entries
        searched = zip(self.entries, self._texts, strict=True)
        return [entry for entry, text in searched if all(word in text for word in wanted)]

    def at(self, address: CardAddress) -> ListedCard | None:
        """By name, since rows move; or else by row, since the card may just have been renamed."""
        found = [(CardAddress.of(entry.copy), entry) for entry in self.entries]
        in_deck = [(own, entry) for own, entry in found if own.deck == address.deck]
        if named := [(own, entry) for own, entry in in_deck if own.card == address.card]:
            return min(named, key=lambda pair: abs(pair[0].row - address.row))[1]
        return next((entry for own, entry in in_deck if own.row == address.row > 0), None)

    def draw(self, entries: list[ListedCard]) -> list[Proof]:
        begin_pictures(self.press, [entry.copy for entry in entries])
        for copy, copies in entries:
            if id(copy) not in self._drawn:
                try:
                    piece = draw_piece(self._faces, copy)
                    self._drawn[id(copy)] = Proof(copy, copies, piece.front, piece.back)
                except BadInput as fault:
                    self._drawn[id(copy)] = Proof(copy, copies, fault=str(fault))
        return [self._drawn[id(entry.copy)] for entry in entries]

    @cached_property
    def _texts(self) -> list[str]:
        return [f"{' '.join(words(text))} {text}" for text in (self._text_of(entry.copy) for entry in self.entries)]

    def _text_of(self, copy: Copy) -> str:
        game, subject = self.press.game, copy.subject
        parts = [copy.name, copy.kind, copy.pile.name]
        if isinstance(subject, Card):
            parts.append(subject.text or (game.kinds[subject.kind].text if subject.kind else ""))
            parts += map(subject.column, subject.attributes)
        elif isinstance(subject, Goal):
            parts.append(subject.text)
        return " ".join(parts)
