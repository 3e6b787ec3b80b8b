"""Derives black line art, fit for a mono printer or for colouring in, from a picture's coloured shapes."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.model.colours import luminance
from generator.pictures.drawing import Drawing

# In units of which a picture's shorter side has 160. On a card, a hairline is the 0.25 pt that just prints.
_HAIRLINE, _LINE, _TUBE = 0.33, 0.45, 1.9
_SMALL_AREA, _GLINT_AREA = 110, 9
_DARK, _LIGHT, _OPAQUE = 0.05, 0.85, 0.85
_THINNING = 0.58
_BLACK, _WHITE = "0", "1"
# The lightness that a gradient or a pattern is taken to have.
_MIDDLING = 0.5

# typst paints each thing between a q and a Q of its own, and sets all its state there.
_TEXT = r"BT\b(?:\((?:\\.|[^\\)])*\)|[^(])*?\bET\b"
_PAINTED = re.compile(rf"q\b(?P<body>[^qQT]*?(?:\s[fSB]\*?|\sDo|{_TEXT}))\s+Q", re.DOTALL)
_SETTING = re.compile(r"\s*(?P<operands>[^a-zA-Z/]*|/\w+ )(?P<operator>cm|gs|cs|CS|scn|SCN|[wJjMd])\b")


class _Paint(NamedTuple):
    lightness: float
    opaque: bool


class _Thing(NamedTuple):
    """A shape, a line of text, a group or an image."""

    matrix: str
    scale: float
    mask: str
    fill: _Paint
    stroke: _Paint
    width: float
    # The rest of the stroke's setting: caps, joins and dashes.
    pen: str
    # The operators that follow its settings, and the last of those.
    content: str
    operator: str

    @property
    def outline(self) -> str:
        return self.content.removesuffix(self.operator)

    @property
    def is_shading(self) -> bool:
        """Translucent paint is light and shade, which line art does without."""
        return not (self.stroke.opaque if self.operator == "S" else self.fill.opaque)


def make_line_art(drawing: Drawing, size: tuple[float, float], boldness: float) -> None:
    """`size` is the viewBox's."""
    side = min(size)
    unit = min(side / 160, 1) if 100 <= side <= 240 else side / 160
    _Tracer(drawing, unit * boldness, max(size) / max(drawing.width, drawing.height)).trace()


class _Tracer:
    def __init__(self, drawing: Drawing, unit: float, scale: float) -> None:
        """`scale` takes the page's units to the viewBox's."""
        self._drawing, self._unit = drawing, unit
        # Each form's operators, with a thing at each odd place and clips between them; and those things, read.
        self._forms: dict[int, tuple[list[str], list[_Thing]]] = {}
        self._solid = self._shading = 0
        self._read(drawing.page, scale, translucent=False)
        # Where nearly all is translucent, that is the picture itself.
        self._keeps_shading = self._solid <= max(1, self._shading // 3)
        self._outlined = ""

    def _read(self, form: int, scale: float, translucent: bool) -> None:
        states = {name: self._drawing.text(at) for name, at in self._drawing.resources(form, "ExtGState").items()}
        xobjects = self._drawing.resources(form, "XObject")
        pieces = _PAINTED.split(self._drawing.operators(form))
        things = [_thing(body, states, scale) for body in pieces[1::2]]
        self._forms[form] = pieces, things
        for thing in things:
            inner = xobjects[thing.content.split()[0]] if thing.operator == "Do" else None
            if inner and self._drawing.is_form(inner):
                if inner not in self._forms:
                    self._read(inner, thing.scale, translucent or thing.is_shading)
            elif translucent or thing.is_shading:
                self._shading += 1
            else:
                self._solid += 1

    def trace(self) -> None:
        for form, (pieces, things) in self._forms.items():
            self._trace(form, pieces, things)

    def _trace(self, form: int, pieces: list[str], things: list[_Thing]) -> None:
        for place, thing in enumerate(things):
            following = [after for after in things[place + 1 : place + 2] if self._shows(after)]
            stroked_next = any(after.operator == "S" and after.outline == thing.outline for after in following)
            operators = " ".join(self._redrawn(thing, stroked_next))
            pieces[2 * place + 1] = f"q {thing.matrix} {thing.mask} {operators} Q" if operators else ""
        self._drawing.rewrite(form, "".join(pieces))

    def _shows(self, thing: _Thing) -> bool:
        return self._keeps_shading or not thing.is_shading

    def _redrawn(self, thing: _Thing, stroked_next: bool) -> Iterator[str]:
        if thing.operator == "ET":
            yield f"0 g 0 G {_LINE * self._unit / thing.scale:.4f} w {thing.content}"
        elif thing.operator == "Do":
            if self._shows(thing):
                yield thing.content
        else:
            if thing.operator != "S" and (thing.fill.opaque or self._keeps_shading):
                yield self._filled(thing, outlined=stroked_next or thing.operator.startswith("B"))
            if thing.operator[0] != "f" and (thing.stroke.opaque or self._keeps_shading):
                for grey, width in self._strokes(thing):
                    yield f"{grey} G {width:.4f} w {thing.pen} {thing.outline} S"

    def _filled(self, shape: _Thing, outlined: bool) -> str:
        """Eyes and the like stay black; other fills turn white, and still hide what lies behind them."""
        local = self._unit / shape.scale
        rule = "*" if shape.operator.endswith("*") else ""
        edge = f"0 G {_HAIRLINE * local:.4f} w 1 j"
        if not shape.fill.opaque:
            return f"{edge} {shape.outline} S"
        if shape.fill.lightness < _DARK and _largest_piece(shape.outline) < _SMALL_AREA * local**2:
            return f"{_BLACK} g {shape.outline} f{rule}"
        if outlined or (shape.fill.lightness > _LIGHT and _largest_piece(shape.outline) < _GLINT_AREA * local**2):
            return f"{_WHITE} g {shape.outline} f{rule}"
        return f"q {_WHITE} g {edge} {shape.outline} B{rule} Q"

    def _strokes(self, shape: _Thing) -> Iterator[tuple[str, float]]:
        unit, local = self._unit, self._unit / shape.scale
        if shape.stroke.lightness < _DARK:
            self._outlined = shape.outline
            thinned = shape.width * _THINNING if shape.width < 2.2 * unit else shape.width
            yield _BLACK, max(thinned, _HAIRLINE * local)
        elif shape.outline == self._outlined:
            # A limb or a rope: colour laid over a wider dark stroke.
            yield _WHITE, shape.width + 0.5 * unit
        elif shape.width * max(shape.scale, 1) >= _TUBE * unit:
            yield _BLACK, shape.width + _LINE * local
            yield _WHITE, max(shape.width - _LINE * local, 0.01)
        else:
            yield _BLACK, max(min(shape.width, _LINE * local), _HAIRLINE * local)


def _thing(body: str, states: dict[str, str], scale: float) -> _Thing:
    settings: dict[str, str] = {}
    named_states = []
    end = 0
    while setting := _SETTING.match(body, end):
        settings[setting["operator"]] = setting["operands"].strip()
        if setting["operator"] == "gs":
            named_states.append(settings["gs"])
        end = setting.end()
    content = body[end:].strip()
    operator = content.rsplit(maxsplit=1)[-1]
    if "cm" in settings:
        a, b, c, d, _, _ = map(float, settings["cm"].split())
        scale *= math.sqrt(abs(a * d - b * c)) or 1
    state = "".join(states[name] for name in named_states)
    # On a group, a soft mask is the artist's own. On a shape, it is how a gradient fades away.
    mask = "".join(f"{name} gs" for name in named_states if "/SMask" in states[name])
    fades = (bool(mask) and operator != "Do") or "/BM" in state
    return _Thing(
        f"{settings['cm']} cm" if "cm" in settings else "",
        scale,
        "" if fades else mask,
        _Paint(_lightness(settings.get("scn", "0")), not fades and _opacity(state, "ca") > _OPAQUE),
        _Paint(_lightness(settings.get("SCN", "0")), not fades and _opacity(state, "CA") > _OPAQUE),
        float(settings.get("w", 1)),
        " ".join(f"{settings[operator]} {operator}" for operator in "JjMd" if operator in settings),
        content,
        operator,
    )


@lru_cache(maxsize=1024)
def _lightness(colour: str) -> float:
    if colour.startswith("/"):
        return _MIDDLING
    channels = bytes(round(float(channel) * 255) for channel in colour.split())
    return luminance(f"#{(channels * 3)[:3].hex()}")


def _opacity(state: str, key: str) -> float:
    found = re.search(rf"/{key} ([\d.]+)", state) if state else None
    return float(found[1]) if found else 1


def _largest_piece(outline: str) -> float:
    """The area of the largest subpath's bounds: one path may draw both eyes."""
    largest = 0.0
    for piece in re.split(r"(?<!\S)(?=\S+ \S+ m)", outline):
        if numbers := [float(word) for word in piece.split() if not word.isalpha()]:
            across, down = numbers[::2], numbers[1::2]
            largest = max(largest, (max(across) - min(across)) * (max(down) - min(down)))
    return largest
