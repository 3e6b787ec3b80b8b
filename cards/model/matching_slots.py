"""Puts cards into slots, moving some aside where that makes room for more: a maximum bipartite matching.

Each card is one bit of a number, so a set of cards is a number too.
"""

from collections.abc import Iterable, Iterator

from cards.model.cards import Hand
from cards.model.patterns import CardSlot, Form


class Spread:
    """Some piles of cards, laid out with one bit for each card."""

    def __init__(self, piles: Iterable[Hand], wilds: Iterable[str], most_copies: int) -> None:
        self.keys: list[str] = []
        self.piles: list[int] = []
        self._bits: dict[str, int] = {}
        self._fitting: dict[CardSlot, int] = {}
        for pile in piles:
            start = len(self.keys)
            for key, count in pile.items():
                count = min(count, most_copies)
                self._bits[key] = self._bits.get(key, 0) | ((1 << count) - 1) << len(self.keys)
                self.keys += [key] * count
            self.piles.append((1 << len(self.keys)) - (1 << start))
        self._held = frozenset(self._bits)
        self.wild = self.bits_of(frozenset(wilds))

    def bits_of(self, keys: frozenset[str]) -> int:
        return sum(map(self._bits.__getitem__, self._held & keys))

    def fitting(self, slot: CardSlot) -> int:
        if (bits := self._fitting.get(slot)) is None:
            bits = self._fitting[slot] = self.bits_of(slot.keys) | self.bits_of(slot.wilds)
        return bits


class SlotFilling:
    """Slots, and the cards in them. A card that has been placed may move, but stays placed.

    A form with slots to spare gets a token for each slot, which blocks it, and a place for each card that is wanted,
    which takes any token. Filling such a place drives a token out of its slot, and so draws a card in.
    """

    def __init__(self, spread: Spread, usable: int) -> None:
        self._spread, self._usable = spread, usable
        self._next_token = 1 << len(spread.keys)
        self._places: list[CardSlot | None] = []
        self._accepts: list[int] = []
        self._holder: dict[int, int] = {}
        self._empty: list[int] = []
        self._taken = self.placed = 0
        # Where the places of each form end.
        self.ends: tuple[int, ...] = ()

    def copy(self) -> "SlotFilling":
        other = SlotFilling(self._spread, self._usable)
        other._next_token, other._taken, other.placed = self._next_token, self._taken, self.placed
        other._places, other._accepts = self._places.copy(), self._accepts.copy()
        other._holder, other._empty = self._holder.copy(), self._empty.copy()
        other.ends = self.ends
        return other

    def add(self, form: Form, count: int) -> None:
        """Adds a form that wants `count` cards, and fills what can be filled."""
        fitting = self._spread.fitting
        if len(form) == count:
            self._fill([self._place(slot, fitting(slot)) for slot in form])
        else:
            tokens = self._blocked(form)
            self._fill([self._place(None, tokens) for _ in range(count)])
        self.ends += (len(self._places),)

    def _blocked(self, form: Form) -> int:
        """Adds the slots that some card fits, each with its token, and gives the tokens."""
        tokens = 0
        for slot in form:
            if bits := self._spread.fitting(slot):
                token, self._next_token = self._next_token, self._next_token << 1
                self._holder[token] = self._place(slot, bits | token)
                tokens |= token
        self._taken |= tokens
        self._usable |= tokens
        return tokens

    def allow(self, cards: int) -> None:
        """Brings more of the spread into play."""
        if cards and self._empty:
            self._usable |= cards
            empty, self._empty = self._empty, []
            self._fill(empty)

    def cards(self) -> Iterator[tuple[int, CardSlot, int]]:
        """Each placed card's bit, its slot and the number of its place, in the order of the places."""
        for bit, place in sorted(self._holder.items(), key=lambda pair: pair[1]):
            if (slot := self._places[place]) and bit.bit_length() <= len(self._spread.keys):
                yield bit, slot, place

    def unfilled(self) -> list[CardSlot]:
        return [slot for place in self._empty if (slot := self._places[place])]

    def _place(self, slot: CardSlot | None, accepts: int) -> int:
        self._places.append(slot)
        self._accepts.append(accepts)
        return len(self._accepts) - 1

    def _fill(self, places: list[int]) -> None:
        for place in places:
            if self._accepts[place] & self._usable and self._draw_in(place):
                self.placed += 1
            else:
                self._empty.append(place)

    def _draw_in(self, first: int) -> bool:
        """Finds a free card for a place, or a chain of places that can each pass their card on."""
        unseen = self._usable
        wanted_by: dict[int, tuple[int, int]] = {}
        queue = [first]
        for place in queue:
            options = self._accepts[place] & unseen
            if free := options & ~self._taken:
                bit = free & -free
                self._taken |= bit
                self._holder[bit] = place
                while place != first:
                    place, bit = wanted_by[place]
                    self._holder[bit] = place
                return True
            unseen ^= options
            while options:
                bit = options & -options
                options ^= bit
                wanted_by[self._holder[bit]] = place, bit
                queue.append(self._holder[bit])
        return False
