"""Sorts a card's other columns into their places on its face."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from cards.language.catalogue import _
from cards.loading.lists import contents
from cards.model.cards import ON_THE_BACK, TICKED, Attribute, Card, Deck, Position
from generator.drawing.boxes import on_one_line, slot, unit_of
from generator.drawing.breaks import with_last_breaks
from generator.faces.badges import Place, Usage, grid_of, is_usual, rows_of
from generator.faces.face import is_landscape

# In a corner or a badge, a label's longer words are broken.
_WIDEST_WORD = 44
_NARROWEST_BADGE = 24
# In letters: a label that stays on one line in a paragraph of columns.
_LONGEST_KEPT_WHOLE = 12
# Of a value at the smallest size that still stands out from its label.
_DIGIT_WIDTH, _MOST_DIGITS = 5.5, 6
# In units, and the widest as a share of the card.
_NARROWEST_MEDAL, _MEDAL_RIM, _MEDAL_DIGIT, _WIDEST_MEDAL = 27, 12, 8.7, 0.3
# Where a deck has nothing but numbers, they are this much larger, if they then take no more rows than this.
_ENLARGED, _MOST_ENLARGED_ROWS = 1.35, 3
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
        label = self.label.replace(" ", "\u00a0") if len(self.label) <= _LONGEST_KEPT_WHOLE else self.label
        return self._replace(label=label, value=on_one_line(self.value)).labelled


class BadgeRow(NamedTuple):
    # None stands in the place of an empty cell.
    stats: tuple[Stat | None, ...]
    # Whether any card's labels there take two lines.
    is_tall: bool

    @property
    def runs(self) -> list[list[Stat | None]]:
        """Neighbours that are all filled, or all empty."""
        return [list(run) for _, run in groupby(self.stats, key=bool)]


class Foot(NamedTuple):
    """How the lower corners and the badges share the foot of each card in a deck."""

    # The room that the lower corners keep.
    left_width: float
    right_width: float
    # Whether the badges lie between them, and not above.
    badges_between: bool
    rows: list[list[Place]]
    badge_width: float
    badge_scale: float = 1
    # Whether the badges are all that the cards show, and so spread over them.
    spread: bool = False


class Stats(NamedTuple):
    """The columns that one card has a value in."""

    corner: Stat | None
    left: Stat | None
    right: Stat | None
    badges: tuple[BadgeRow, ...]
    # The same, in the order of their columns.
    in_badges: list[Stat]
    lines: tuple[Stat, ...]
    flavour: tuple[Stat, ...]
    back: tuple[Stat, ...]
    qr: Stat | None
    foot: Foot
    # Whether any card of the deck has several lines.
    lists_lines: bool
    # Whether any has a text, under which its lines lie.
    lines_at_foot: bool

    @property
    def any(self) -> bool:
        return any((self.corner, self.left, self.right, self.badges, self.lines, self.flavour))

    @property
    def has_medals(self) -> bool:
        """The lower corners keep their room on a card with badges, so that those lie where they do on the others."""
        return bool(self.left or self.right or (self.badges and (self.foot.left_width or self.foot.right_width)))

    @property
    def tiers(self) -> int:
        """How many rows high the badges and the lower corners stand."""
        rows = len(self.badges)
        return max(rows, self.has_medals) if self.foot.badges_between else rows + self.has_medals


class DeckStats:
    """Where a deck's columns go, which is the same on all its cards."""

    def __init__(self, deck: Deck, cards: Sequence[Card], style: str, label_width: Callable[[str], float]) -> None:
        self._deck, self._cards, self._style, self._label_width = deck, cards, style, label_width
        printed = [attribute for attribute in deck.attributes if attribute.position != "hidden"]
        moved = _MOVED.get(style, {})
        if style == "token" and sum(attribute.position in moved for attribute in printed) == 1:
            # A token's one number is what it is for.
            moved = dict.fromkeys(moved, "corner")
        # The slot of each column that is printed, by its heading.
        self.slots = {attribute.heading: slot(f"column {number}") for number, attribute in enumerate(printed)}
        self._positions = {attribute: moved.get(attribute.position, attribute.position) for attribute in printed}
        self.back_slots = [self.slots[each.heading] for each in printed if each.position in ON_THE_BACK]

    def values(self, card: Card) -> dict[str, str]:
        """What fills the slots of a card's columns."""
        cells, values = card.attributes | card.translated_attributes, {}
        for attribute in self._positions:
            if attribute.shows(cell := cells.get(attribute.heading, "")):
                values[self.slots[attribute.heading]] = "✓" if cell in TICKED else cell
        return values

    def of(self, filled: Collection[str]) -> Stats:
        """For a card that fills these slots."""

        def at(position: Position) -> tuple[Stat, ...]:
            return tuple(stat for stat in self._at.get(position, ()) if stat.value in filled)

        def first_at(position: Position) -> Stat | None:
            return next(iter(at(position)), None)

        badges = {stat.value: stat for stat in at("badge")}
        rows = []
        holds_up_another = False
        for row, is_tall, usual in zip(self._foot.rows, self._tall_rows, self._usual_rows, strict=True):
            stats = tuple(next((badges[each] for each in place if each in badges), None) for place in row)
            if any(stats) or holds_up_another or (badges and self._foot.spread):
                rows.append(BadgeRow(stats, is_tall))
                holds_up_another = usual
        corners = first_at("corner"), first_at("lower-left"), first_at("lower-right")
        words = at("line"), at("flavour"), at("back")
        return Stats(
            *corners,
            tuple(rows),
            list(badges.values()),
            *words,
            first_at("qr"),
            self._foot,
            self._lists_lines,
            self._has_text,
        )

    @cached_property
    def corner_width(self) -> float:
        return max((self._widest_word(stat) + 6 for stat in self._at.get("corner", ())), default=0)

    @cached_property
    def _at(self) -> dict[Position, list[Stat]]:
        stats: dict[Position, list[Stat]] = {}
        for attribute, position in self._positions.items():
            stats.setdefault(position, []).append(self._stat(attribute, position))
        return stats

    def _stat(self, attribute: Attribute, position: Position) -> Stat:
        label = attribute.label
        if position not in ("line", "flavour", "back"):
            label = with_last_breaks(label, lambda word: self._label_width(word) > _WIDEST_WORD)
        return Stat(label, self.slots[attribute.heading], attribute.icon, attribute.position != "line")

    @cached_property
    def _usage(self) -> Usage:
        return Usage(frozenset(self.values(card)) for card in self._cards)

    @cached_property
    def _lists_lines(self) -> bool:
        lines = {stat.value for stat in self._at.get("line", ())}
        return len(lines) > 1 and any(len(filled & lines) > 1 for filled in self._usage)

    @cached_property
    def _foot(self) -> Foot:
        """The badges lie between the lower corners unless that takes more rows, and in the middle if they can."""
        left, right = self._medal_width("lower-left"), self._medal_width("lower-right")
        both = max(left, right)
        if "badge" not in self._at:
            return Foot(both, both, False, [], 0)
        if self._has_only_numbers and self._has_nothing_to_picture:
            return self._spread(both)
        large = self._arranged(both, both, between=False, scale=_ENLARGED)
        if not both and self._has_only_numbers and len(large.rows) <= _MOST_ENLARGED_ROWS:
            return large
        above = self._arranged(both, both, between=False)
        between = [self._arranged(*widths, between=True) for widths in ((both, both), (left, right)) if both]
        return next((foot for foot in between if len(foot.rows) <= len(above.rows)), above)

    def _arranged(self, left: float, right: float, *, between: bool, scale: float = 1) -> Foot:
        room = (_room_for_badges(self._deck, self._style) - (left + right + 2 if between else 0)) / scale
        slots = [stat.value for stat in self._at["badge"]]
        rows = rows_of(slots, self._usage, across=max(int(room // self._pitch), 1))
        width = min(max(46 * unit_of(self._deck.size), self._pitch), room / max(map(len, rows)))
        return Foot(left, right, between and room >= self._pitch, rows, round(width, 2), scale)

    def _spread(self, medal_width: float) -> Foot:
        """In a grid whose cells are about square."""
        slots, (width, height) = [stat.value for stat in self._at["badge"]], self._deck.size
        room = _room_for_badges(self._deck, self._style)
        across = max(min(round(math.sqrt(len(slots) * width / height)), int(room // self._pitch)), 1)
        rows = grid_of(slots, across)
        return Foot(medal_width, medal_width, False, rows, round(room / across, 2), spread=True)

    @cached_property
    def _has_nothing_to_picture(self) -> bool:
        has_an_emblem = self._deck.titled or "corner" in self._at
        return not has_an_emblem and not any(card.art or card.kind or card.symbol for card in self._cards)

    @cached_property
    def _has_only_numbers(self) -> bool:
        has_words = "line" in self._at or "flavour" in self._at or self._style not in ("ribbon", "banner")
        return not has_words and not self._has_text

    @cached_property
    def _has_text(self) -> bool:
        return any(card.text for card in self._cards)

    @cached_property
    def _pitch(self) -> float:
        """The least width that holds any badge."""
        widest = max(self._most_digits("badge") * _DIGIT_WIDTH, *map(self._widest_word, self._at["badge"]))
        return max(widest + 3, _NARROWEST_BADGE)

    @cached_property
    def _tall_rows(self) -> list[bool]:
        foot, size = self._foot, max(unit_of(self._deck.size), 1)
        widths = {stat.value: size * self._label_width(stat.label) for stat in self._at.get("badge", ())}
        whole = foot.badge_width * max(map(len, foot.rows), default=0)
        return [any(widths[each] > whole / len(row) for place in row for each in place) for row in foot.rows]

    @cached_property
    def _usual_rows(self) -> list[bool]:
        return [is_usual(row, self._usage) for row in self._foot.rows]

    def _medal_width(self, side: Position) -> float:
        if side not in self._at:
            return 0
        shape = max(_NARROWEST_MEDAL, _MEDAL_RIM + self._most_digits(side) * _MEDAL_DIGIT) * unit_of(self._deck.size)
        return min(max(shape, self._widest_word(self._at[side][0]) * 1.1), _WIDEST_MEDAL * self._deck.size[0])

    def _most_digits(self, position: Position) -> int:
        """The length of the longest value there."""
        headings = [
            attribute.heading for attribute, its_position in self._positions.items() if its_position == position
        ]
        values = {card.attributes.get(heading, "") for card in self._cards for heading in headings}
        return min(max(map(contents.width, values), default=0), _MOST_DIGITS)

    def _widest_word(self, stat: Stat) -> float:
        return min(max(map(self._label_width, stat.label.split()), default=0), _WIDEST_WORD)


def _room_for_badges(deck: Deck, style: str) -> float:
    width = deck.size[0]
    if style == "playing":
        return width - 28 - 50 * unit_of(deck.size)
    # On a landscape card, the words lie beside the picture.
    return (width - 20) * (0.5 if is_landscape(deck) and style in ("ribbon", "banner") else 1) - 6
