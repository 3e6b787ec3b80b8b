"""Sorts a card's other columns into their places on its face."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from markupsafe import Markup, escape

from cards.language.catalogue import _
from cards.model.cards import Attribute, Deck, Position
from generator.drawing.boxes import on_one_line, slot, unit_of
from generator.faces.face import is_landscape

# The widest that a label may make the index. A longer word is cut short.
_WIDEST_CORNER = 44
_NARROWEST_BADGE = 28
# Where a style has no such place, the column goes to another.
_MOVED: dict[str, dict[Position, Position]] = {
    "playing": {"lower-left": "badge", "lower-right": "badge"},
    "token": {"corner": "line", "lower-left": "line", "lower-right": "line", "badge": "line"},
}


class Stat(NamedTuple):
    label: str
    # A slot.
    value: str
    icon: str
    # Whether it is a number or the like, which stays on its label's line.
    short: bool

    @property
    def label_size(self) -> str:
        """A label that is only a sign, such as an emoji, is printed as large as an icon."""
        return "7u" if any(letter.isalnum() for letter in self.label) else "11u"

    @property
    def labelled(self) -> Markup:
        """'<b>Range:</b> 3', for <prose>."""
        if not self.label:
            return escape(self.value)
        # Translators: the heading of a column, before its value on a card. Only the punctuation is yours.
        label = self.label if self.label.endswith((":", "?")) else _("{label}:", label=self.label)
        return Markup("<b>{}</b>{}{}").format(label, "\u00a0" if self.short else " ", self.value)

    @property
    def run_on(self) -> Markup:
        """As `labelled`, for a paragraph of several columns. A line break would pass for the start of the next."""
        return self._replace(value=on_one_line(self.value)).labelled


class Stats(NamedTuple):
    """The columns that one card has a value in."""

    corner: Stat | None
    left: Stat | None
    right: Stat | None
    # Rows, with None in the place of an empty cell.
    badges: tuple[tuple[Stat | None, ...], ...]
    lines: tuple[Stat, ...]
    flavour: tuple[Stat, ...]
    back: tuple[Stat, ...]
    # The lower corners keep their room on a card with badges, so that those lie where they do on the other cards.
    has_medals: bool
    medal_width: float
    badge_width: float
    # Whether the badges are few enough to lie between the lower corners.
    badges_between: bool

    @property
    def any(self) -> bool:
        return any((self.corner, self.left, self.right, self.badges, self.lines, self.flavour))


class DeckStats:
    """Where a deck's columns go, which is the same on all its cards."""

    def __init__(self, deck: Deck, style: str, label_width: Callable[[str], float]) -> None:
        self._label_width = label_width
        self._at: dict[Position, list[Stat]] = {}
        # The slot of each column that is printed, by its heading.
        self.slots: dict[str, str] = {}
        printed = [attribute for attribute in deck.attributes if attribute.position != "hidden"]
        moved = _MOVED.get(style, {})
        if style == "token" and sum(attribute.position in moved for attribute in printed) == 1:
            # A token's one number is what it is for.
            moved = dict.fromkeys(moved, "corner")
        for number, attribute in enumerate(printed):
            self.slots[attribute.heading] = slot(f"column {number}")
            self._add(attribute, moved.get(attribute.position, attribute.position))
        self.back_slots = [stat.value for stat in self._at.get("back", ())]
        self.corner_width = max((self._widest_word(stat.label) + 4 for stat in self._at.get("corner", ())), default=0)
        medals = [*self._at.get("lower-left", ()), *self._at.get("lower-right", ())]
        unit = unit_of(deck.size)
        self._medal_width = max((max(27 * unit, self._widest_word(stat.label) * 1.1) for stat in medals), default=0)
        badges, room = self._at.get("badge", []), _room_for_badges(deck, style)
        self._badges_between = bool(medals) and len(badges) * self._pitch(badges) <= room - 2 * self._medal_width
        self._badge_width = max(48 * unit, self._pitch(badges))
        self._badge_rows = self._rows(badges, room)

    def of(self, filled: Collection[str]) -> Stats:
        """For a card that fills these slots."""

        def at(position: Position) -> tuple[Stat, ...]:
            return tuple(stat for stat in self._at.get(position, ()) if stat.value in filled)

        def first_at(position: Position) -> Stat | None:
            return next(iter(at(position)), None)

        def if_filled(stat: Stat | None) -> Stat | None:
            return stat if stat and stat.value in filled else None

        corner, left, right = first_at("corner"), first_at("lower-left"), first_at("lower-right")
        rows = (tuple(map(if_filled, row)) for row in self._badge_rows)
        badges = tuple(row for row in rows if any(row))
        has_medals = bool(left or right or (badges and self._medal_width))
        between = bool(badges) and self._badges_between
        lines, flavour, back = at("line"), at("flavour"), at("back")
        widths = self._medal_width, self._badge_width
        return Stats(corner, left, right, badges, lines, flavour, back, has_medals, *widths, between)

    def _add(self, attribute: Attribute, position: Position) -> None:
        label = " ".join(map(self._cut_short, attribute.label.split())) if position == "corner" else attribute.label
        stat = Stat(label, self.slots[attribute.heading], attribute.icon, attribute.position != "line")
        self._at.setdefault(position, []).append(stat)

    def _cut_short(self, word: str) -> str:
        short = word
        while self._label_width(short) > _WIDEST_CORNER - 4:
            word = word[:-1]
            short = f"{word}."
        return short

    def _widest_word(self, label: str) -> float:
        return max(map(self._label_width, label.split()), default=0)

    def _pitch(self, badges: list[Stat]) -> float:
        return max([_NARROWEST_BADGE, *(self._widest_word(stat.label) + 2 for stat in badges)]) + 2

    def _rows(self, badges: list[Stat], room: float) -> list[list[Stat | None]]:
        """As few rows as the labels allow, all of one length."""
        if not badges:
            return []
        rows = math.ceil(len(badges) / max((room + 2) // self._pitch(badges), 1))
        across = math.ceil(len(badges) / rows)
        padded: list[Stat | None] = [*badges, *[None] * (rows * across - len(badges))]
        return [padded[start : start + across] for start in range(0, len(padded), across)]


def _room_for_badges(deck: Deck, style: str) -> float:
    width = deck.size[0]
    if style == "playing":
        return width - 28 - 50 * unit_of(deck.size)
    # On a landscape card, the words lie beside the picture.
    return (width - 20) * (0.5 if is_landscape(deck) and style in ("ribbon", "banner") else 1) - 6
