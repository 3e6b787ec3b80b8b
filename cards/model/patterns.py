"""Spells a group out as the forms that it can take in one deck: "three of a rank" is three 2s, or three 3s..."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from msgspec import Struct

from cards.errors import BadInput
from cards.model.cards import Card, Hand
from cards.model.game import Game
from cards.model.goals import Group

MAX_FORMS = 20_000
_MAX_TRIES = 25 * MAX_FORMS
# A spreadsheet may show 7 as 7.0 or 7,00. With three zeros, it is more likely thousands.
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[.,]00?)?")
# Cards that share a name but are told apart have keys such as "7 (Hearts)", and the name itself in this attribute.
NAMESAKE = "name"

_Values = tuple[str, ...]


class CardSlot(Struct, frozen=True):
    """A place for one card."""

    # The cards that fit it, and each kind of which every card does.
    keys: frozenset[str]
    # The wilds that can stand for one of those.
    wilds: frozenset[str]
    # The kind or card that says just what fits, if there is one.
    name: str


# A slot for each card of the group. Where there are more slots than that, any of them will do.
Form = tuple[CardSlot, ...]


def comparable(value: str) -> str:
    """Equal for 'Red' and 'red', and for '07' and '7'."""
    value = value.casefold().replace("−", "-")
    return str(int(found[1])) if (found := _WHOLE_NUMBER.fullmatch(value)) else value


def cell_of(card: Card, column: str) -> str:
    """A row's kind, name or attribute, in the game's own language; empty if it has none."""
    if column == "kind":
        return card.kind
    if column == "name":
        return card.attributes.get(NAMESAKE, card.key)
    return next((cell for heading, cell in card.attributes.items() if heading.casefold() == column.casefold()), "")


def value_of(game: Game, key: str, column: str) -> str:
    """What a goal compares a card by."""
    return comparable(cell_of(game.named[key], column))


def order_of(game: Game, column: str) -> tuple[str, ...]:
    """The order that the game states for a column's values, if it states one."""
    stated = next((order for name, order in game.rules.orders.items() if name.casefold() == column.casefold()), ())
    return tuple(map(comparable, stated))


def is_number(value: str) -> bool:
    return bool(_WHOLE_NUMBER.fullmatch(value))


def pattern_of(game: Game, group: Group) -> "Pattern":
    """Worked out once, and kept with the game."""
    known: dict[Group, Pattern] = vars(game).setdefault("patterns", {})
    return known.get(group) or known.setdefault(group, Pattern(game, group))


class Pattern:
    """A group, in one game."""

    def __init__(self, game: Game, group: Group) -> None:
        self._game, self.group, self.count = game, group, group.count
        self._slots: dict[tuple[str, ...], CardSlot] = {}
        if group.of:
            allowed = [card for key in group.of for card in game.members[key]]
        else:
            # In a pattern, a wild is only what it stands for: jokers are no fifth suit.
            allowed = [card for card in game.draw_pile if not (group.columns and card in game.rules.wilds)]
        compared = {card: tuple(value_of(game, card, column) for column in group.columns) for card in allowed}
        # Each card that may serve as itself, and its values in the group's columns.
        self.cards = {card: values for card, values in compared.items() if all(values)}
        for alike in self._split(self.cards, slice(len(group.same))).values() if group.same else ():
            # A suit of two cards makes no flush.
            if sum(game.supply[card] for card in {*alike, *self._slot(tuple(alike)).wilds}) < group.count:
                for card in alike:
                    del self.cards[card]

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        forms = tuple(islice(self._forms(), MAX_FORMS + 1))
        if len(forms) > MAX_FORMS:
            raise _too_intricate()
        return forms

    @cached_property
    def _places(self) -> dict[CardSlot, list[int]]:
        """For each slot, the places in `forms` of those that have it."""
        places: dict[CardSlot, list[int]] = {}
        for place, form in enumerate(self.forms):
            for slot in dict.fromkeys(form):
                places.setdefault(slot, []).append(place)
        return places

    @cached_property
    def _forms_by_slot(self) -> list[list[int]]:
        return list(self._places.values())

    @cached_property
    def slot_of(self) -> dict[str, int]:
        """For each card or kind that can serve as itself, a number for the one slot that it fits."""
        return {key: number for number, slot in enumerate(self._places) for key in slot.keys}

    @cached_property
    def wilds(self) -> frozenset[str]:
        """The wilds that can serve it."""
        return frozenset().union(*(slot.wilds for slot in self._places))

    @cached_property
    def choosy_wilds(self) -> frozenset[str]:
        """Those of them that do not fit every slot."""
        return frozenset().union(*(self.wilds - slot.wilds for slot in self._places))

    @cached_property
    def most_copies(self) -> int:
        """How many copies of one card it can take."""
        return 1 if self.group.run or self.group.different else self.count

    def served(self, hand: Hand) -> dict[int, int]:
        """By the place of each form that some plain card fits, how many it has room for. It may want fewer."""
        slot_of, forms_by_slot, most = self.slot_of, self._forms_by_slot, self.most_copies
        held: dict[int, int] = {}
        for key, count in hand.items():
            if key in slot_of and count > 0:
                held[slot_of[key]] = held.get(slot_of[key], 0) + count
        served: dict[int, int] = {}
        for slot, count in held.items():
            fitting = count if count < most else most
            for place in forms_by_slot[slot]:
                served[place] = served.get(place, 0) + fitting
        return served

    def _forms(self) -> Iterator[Form]:
        group = self.group
        for alike in self._split(self.cards, slice(len(group.same))).values():
            apart = self._split(alike, slice(len(group.same), None))
            slots = {values: self._slot(tuple(cards)) for values, cards in apart.items()}
            if group.run:
                yield from self._runs(slots)
            elif len(group.different) > 1:
                yield from _all_different(slots, [sorted(slots)] * self.count, in_order=True)
            elif not group.different:
                yield (slots[()],) * self.count
            elif len(slots) >= self.count:
                yield tuple(slots.values())

    def _split(self, cards: Iterable[str], columns: slice) -> dict[_Values, list[str]]:
        parts: dict[_Values, list[str]] = {}
        for card in cards:
            parts.setdefault(self.cards[card][columns], []).append(card)
        return parts

    def _runs(self, slots: dict[_Values, CardSlot]) -> Iterator[Form]:
        at_step: dict[str, list[_Values]] = {}
        for values in slots:
            at_step.setdefault(values[-1], []).append(values)
        stretches: Iterable[Sequence[str]]
        if order := order_of(self._game, self.group.run):
            stretches = (order[start : start + self.count] for start in range(len(order) - self.count + 1))
        else:
            starts = sorted(int(step) for step in at_step if is_number(step))
            stretches = ([str(start + step) for step in range(self.count)] for start in starts)
        for stretch in stretches:
            if all(step in at_step for step in stretch):
                yield from _all_different(slots, [at_step[step] for step in stretch])

    def _slot(self, cards: tuple[str, ...]) -> CardSlot:
        if cards not in self._slots:
            game, fitting = self._game, frozenset(cards)
            kinds = {game.kind_of[card] for card in cards} - {""}
            whole = [kind for kind in kinds if fitting.issuperset(game.members[kind])]
            wilds = [
                wild
                for wild, targets in game.rules.wilds.items()
                if wild in fitting or any(target in fitting or target in kinds for target in targets)
            ]
            if self.group.fixed:
                name = self.group.of[0]
            elif len(cards) == 1:
                name = cards[0]
            else:
                name = whole[0] if len(whole) == len(kinds) == 1 and len(game.members[whole[0]]) == len(cards) else ""
            self._slots[cards] = CardSlot(fitting.union(whole).difference(game.rules.wilds), frozenset(wilds), name)
        return self._slots[cards]


def _all_different(
    slots: dict[_Values, CardSlot], choices: list[list[_Values]], in_order: bool = False
) -> Iterator[Form]:
    """Each way to take one of every list of choices, so that no two share a value in any column."""
    begun: list[tuple[_Values, ...]] = [()]
    tries = 0
    while begun:
        chosen = begun.pop()
        if len(chosen) == len(choices):
            yield tuple(slots[values] for values in chosen)
            continue
        if (tries := tries + len(choices[len(chosen)])) > _MAX_TRIES:
            raise _too_intricate()
        taken = {pair for values in chosen for pair in enumerate(values)}
        for values in reversed(choices[len(chosen)]):
            if not (in_order and chosen and values < chosen[-1]) and taken.isdisjoint(enumerate(values)):
                begun.append((*chosen, values))


def _too_intricate() -> BadInput:
    return BadInput(
        f"This group can be made in more than the limit of {MAX_FORMS:,} ways. "
        "Name fewer columns in `different`, or allow fewer cards with `of`."
    )
