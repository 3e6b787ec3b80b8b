"""Gives each box its place. Stacks and strips share out their room among their children, much as CSS's flexbox does.

Widths are settled first, and heights follow from them. A box has three sizes: the least that it can do with, its
natural one, and the one that it wishes for, which differs for a picture. Sizes and places here include margins.
"""

import math
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

from generator.drawing.boxes import SQUARES, TEXTS, Box, Sides
from generator.drawing.fonts import Style
from generator.drawing.lettering import Setting

# A picture wishes to be a little taller than its own shape, and to lose a sliver of each side.
_TALLER = 1.075
# Drawn around a point, and not within a place.
_WITHOUT_SIZE = ("circle", "line", "path", "group")
_SLACK = 0.005


class Need(IntEnum):
    LEAST = 0
    NATURAL = 1
    WISH = 2


class Question(NamedTuple):
    """All that a layout learns about words and pictures. The least height is endless if a word is too long."""

    what: Literal["height", "least height", "width", "longest word", "tallness"]
    about: str
    setting: Setting | None = None


class Place(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def within(self, sides: Sides) -> "Place":
        return Place(self.x + sides.left, self.y + sides.top, self.width - sides.across, self.height - sides.down)


class Placed(NamedTuple):
    """The children of a turned or scaled box are placed from its own corner."""

    box: Box
    place: Place
    children: Sequence["Placed"] = ()


def setting_of(box: Box, width: float, height: float = math.inf) -> Setting:
    style = Style(box.font == "title", box.bold, box.italic)
    size = 10 if box.size is None else box.size
    return Setting(
        width, height, size, box.squeeze, box.leading, box.align or 0, box.valign or 0, style, box.tag == "prose"
    )


def is_transformed(box: Box) -> bool:
    return box.tag == "group" or box.scale != 1 or bool(box.rotate)


class Layout:
    def __init__(self, ask: Callable[[Question], float]) -> None:
        self._ask = ask
        self._widths: dict[tuple[Box, Need], float] = {}
        self._heights: dict[tuple[Box, float, Need], float] = {}

    def width(self, box: Box, need: Need = Need.NATURAL) -> float:
        if (box, need) not in self._widths:
            if box.width is None:
                width = min(max(self._content_width(box, need), box.min_width), box.max_width)
            else:
                width = min(box.min_width or box.width, box.width) if need is Need.LEAST else box.width
            self._widths[box, need] = width + box.margin.across
        return self._widths[box, need]

    def height(self, box: Box, width: float, need: Need = Need.NATURAL) -> float:
        """The least height is endless for a box that cannot be fitted into `width`."""
        if (box, width, need) not in self._heights:
            self._heights[box, width, need] = self._height(box, width - box.margin.across, need) + box.margin.down
        return self._heights[box, width, need]

    def place(self, box: Box, room: Place) -> Placed:
        inside = room.within(box.margin)
        place = Place(inside.x + box.x, inside.y + box.y, inside.width, inside.height)
        if not box.children:
            return Placed(box, place)
        if box.tag == "group":
            inner = place._replace(x=0, y=0)
        elif is_transformed(box):
            width, height = (place.height, place.width) if box.rotate % 180 else (place.width, place.height)
            inner = Place(0, 0, width / box.scale, height / box.scale).within(box.padding)
        else:
            inner = place.within(box.padding)
        return Placed(box, place, [self.place(child, its) for child, its in self._arrange(box, inner)])

    def _content_width(self, box: Box, need: Need) -> float:
        if box.tag in TEXTS:
            setting = setting_of(box, math.inf)
            if need is Need.LEAST:
                return self._ask(Question("longest word", box.content, setting._replace(size=box.smallest))) + _SLACK
            return self._ask(Question("width", box.content, setting)) + _SLACK
        if box.rotate % 180 and box.tag != "group":
            return self._inner_height(box, self._inner_width(box, Need.NATURAL), need) * box.scale
        return self._inner_width(box, need) * box.scale

    def _inner_width(self, box: Box, need: Need) -> float:
        widths = [self.width(child, need) for child in _counted(box, need)]
        if box.tag == "strip":
            return _in_line(widths, box.gap) + box.padding.across
        if box.tag == "choice" and widths:
            return min(widths) if need is Need.LEAST else widths[0]
        return max(widths, default=0) + box.padding.across

    def _height(self, box: Box, width: float, need: Need) -> float:
        asked = (
            box.min_height if box.height is None or (need is Need.LEAST and box.min_height is not None) else box.height
        )
        if box.tag == "picture" and need is Need.WISH:
            own_shape = width * self._ask(Question("tallness", box.content)) * (_TALLER if box.fit == "auto" else 1)
            return min(max(own_shape, asked or 0), box.max_height)
        if box.tag in SQUARES:
            return min(asked or 0, width)
        if box.height is None:
            least = self._content_height(box, width, Need.LEAST) if box.max_height < math.inf else 0
            if need is Need.LEAST and least > box.max_height + _SLACK:
                return math.inf
            return min(max(self._content_height(box, width, need), asked or 0), box.max_height)
        # A holder grows past its height for what cannot be made to fit. A text keeps to its own.
        least = self._content_height(box, width, Need.LEAST)
        if least == math.inf or (box.tag in TEXTS and least > box.height + _SLACK):
            return math.inf if need is Need.LEAST else box.height
        return max(least, asked or 0)

    def _content_height(self, box: Box, width: float, need: Need) -> float:
        if box.tag in TEXTS:
            setting = setting_of(box, width)
            if need is Need.LEAST:
                smallest = setting._replace(size=min(box.smallest, setting.size), squeeze=1)
                return self._ask(Question("least height", box.content, smallest))
            return self._ask(Question("height", box.content, setting))
        if box.rotate % 180 and box.tag != "group":
            return self._inner_width(box, need) * box.scale
        return self._inner_height(box, width / box.scale, need) * box.scale

    def _inner_height(self, box: Box, width: float, need: Need) -> float:
        width -= box.padding.across
        children = _counted(box, need)
        if box.tag == "strip":
            widths = self._share_width(box, children, width)
        else:
            widths = [self._width_in(box, child, width) for child in children]
        if need is Need.LEAST and box.tag == "strip" and _in_line(widths, box.gap) > width + _SLACK:
            return math.inf
        sized = list(zip(children, widths, strict=True))
        if box.tag == "choice" and need is not Need.LEAST:
            sized = [next((each for each in sized if self._can_fit(*each)), sized[-1])] if sized else []
        heights = [
            math.inf if need is Need.LEAST and wide > width + _SLACK else self.height(child, wide, need)
            for child, wide in sized
            if not child.optional or self._can_fit(child, wide)
        ]
        if box.tag == "stack":
            return _in_line(heights, box.gap) + box.padding.down
        return (min if box.tag == "choice" else max)(heights, default=0) + box.padding.down

    def _can_fit(self, box: Box, width: float, height: float = 1e9) -> bool:
        return self.height(box, width, Need.LEAST) <= height + _SLACK

    def _width_in(self, holder: Box, child: Box, room: float) -> float:
        """A child is as wide as its holder, unless it has a width, or is aligned or anchored."""
        if child.width is None and child.at is None and holder.align is None:
            return min(room, child.max_width + child.margin.across)
        if child.width is None:
            return min(self.width(child), room)
        return max(min(self.width(child), room), self.width(child, Need.LEAST))

    def _height_in(self, holder: Box, child: Box, width: float, room: float) -> float:
        if child.height is None and child.at is None and holder.valign is None:
            return min(room, child.max_height + child.margin.down)
        height = self.height(child, width)
        return height if child.height is not None and child.min_height is None else min(height, room)

    def _arrange(self, box: Box, room: Place) -> list[tuple[Box, Place]]:
        if box.tag == "choice":
            fitting = (
                child
                for child in box.children[:-1]
                if self._can_fit(child, self._width_in(box, child, room.width), room.height)
            )
            chosen = next(fitting, box.children[-1])
            return [(chosen, self._layer(box, chosen, room))]
        if box.tag not in ("stack", "strip"):
            return [(child, self._layer(box, child, room)) for child in box.children]
        places = self._stack(box, room) if box.tag == "stack" else self._strip(box, room)
        places |= {child: self._layer(box, child, room) for child in box.children if child.at}
        return [(child, places[child]) for child in box.children if child in places]

    def _layer(self, holder: Box, child: Box, room: Place) -> Place:
        if child.tag in _WITHOUT_SIZE:
            return room
        by_x_and_y = holder.tag in ("face", "group") and not child.at
        if by_x_and_y and not child.children:
            # Such a text runs on for as long as it needs to.
            rest = math.inf if child.tag in TEXTS else room.height - child.y
            width = room.width - child.x if child.width is None else child.width + child.margin.across
            return Place(room.x, room.y, width, rest if child.height is None else child.height + child.margin.down)
        width = self._width_in(holder, child, room.width)
        if by_x_and_y and holder.tag == "group":
            return Place(room.x, room.y, width, self.height(child, width))
        height = self._height_in(holder, child, width, room.height)
        across, down = child.at or (holder.align or 0, holder.valign or 0)
        return Place(room.x + across * (room.width - width), room.y + down * (room.height - height), width, height)

    def _stack(self, box: Box, room: Place) -> dict[Box, Place]:
        widths = {child: self._width_in(box, child, room.width) for child in _counted(box)}
        widths = {child: wide for child, wide in widths.items() if not child.optional or self._can_fit(child, wide)}

        def needs(need: Need) -> list[float]:
            return [self.height(child, wide, need) for child, wide in widths.items()]

        for child in reversed([child for child in widths if child.optional]):
            if _in_line(needs(Need.NATURAL), box.gap) > room.height + _SLACK:
                del widths[child]
        most = [child.max_height + child.margin.down for child in widths]
        heights = _shared(room.height - box.gap * (len(widths) - 1), needs, list(widths), most)
        if (lack := _in_line(heights, box.gap) - room.height) > _SLACK:
            _take_from_words(lack, heights, list(widths))
        y = room.y + (box.valign or 0) * (room.height - _in_line(heights, box.gap))
        places = {}
        for (child, width), height in zip(widths.items(), heights, strict=True):
            places[child] = Place(room.x + (box.align or 0) * (room.width - width), y, width, height)
            y += height + box.gap
        return places

    def _strip(self, box: Box, room: Place) -> dict[Box, Place]:
        children = _counted(box)
        widths = self._share_width(box, children, room.width)
        x = room.x + (box.align or 0) * (room.width - _in_line(widths, box.gap))
        places = {}
        for child, width in zip(children, widths, strict=True):
            height = self._height_in(box, child, width, room.height)
            places[child] = Place(x, room.y + (box.valign or 0) * (room.height - height), width, height)
            x += width + box.gap
        return places

    def _share_width(self, box: Box, children: list[Box], room: float) -> list[float]:
        def needs(need: Need) -> list[float]:
            # What grows starts from nothing, so that equal shares give equal widths, whatever is in them.
            return [
                child.min_width + child.margin.across
                if child.grow and child.width is None
                else self.width(child, min(need, Need.NATURAL))
                for child in children
            ]

        most = [child.max_width + child.margin.across for child in children]
        return _shared(room - box.gap * (len(children) - 1), needs, children, most)


def _counted(box: Box, need: Need = Need.NATURAL) -> list[Box]:
    """The children that take up room. In a stack or a strip, an anchored one floats over the others."""
    if box.tag == "group":
        return []
    floats = box.tag in ("stack", "strip")
    drops = box.tag == "stack" and need is Need.LEAST
    return [child for child in box.children if not (floats and child.at) and not (drops and child.optional)]


def _in_line(lengths: list[float], gap: float) -> float:
    return sum(lengths) + gap * (len(lengths) - 1) if lengths else 0


def _shared(room: float, needs: Callable[[Need], list[float]], children: list[Box], most: list[float]) -> list[float]:
    """All give way in proportion to what they can spare. With room left, wishes come first, and then what grows."""
    natural = needs(Need.NATURAL)
    if sum(natural) > room + _SLACK:
        return _between([min(pair) for pair in zip(needs(Need.LEAST), natural, strict=True)], natural, room)
    sizes = _between(natural, needs(Need.WISH), room)
    growing = [index for index, child in enumerate(children) if child.grow > 0]
    # Those nearest their limit go first, so that what they cannot take is left for the others.
    growing.sort(key=lambda index: (most[index] - sizes[index]) / children[index].grow)
    for turn, index in enumerate(growing):
        share = children[index].grow / sum(children[other].grow for other in growing[turn:])
        sizes[index] += max(min((room - sum(sizes)) * share, most[index] - sizes[index]), 0)
    return sizes


def _between(smaller: list[float], larger: list[float], room: float) -> list[float]:
    span = sum(larger) - sum(smaller)
    share = min(max((room - sum(smaller)) / span, 0), 1) if span > _SLACK else 0
    return [small + share * (large - small) for small, large in zip(smaller, larger, strict=True)]


def _take_from_words(lack: float, heights: list[float], children: list[Box]) -> None:
    """Where nothing more can give way, the chief text is left short, and so it is the one reported not to fit."""
    if wordy := [index for index, child in enumerate(children) if _has_words(child)]:
        heights[max(wordy, key=lambda index: (children[index].grow > 0, heights[index]))] -= lack


def _has_words(box: Box) -> bool:
    return box.tag in TEXTS or any(map(_has_words, box.children))
