"""Shapes as PDF path operators."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

from cards.errors import BadInput
from cards.model.colours import channels

BLACK, WHITE = "#000000", "#ffffff"
# How far along its tangents a Bézier curve's handles lie when it draws a quarter circle.
_ARC = 0.5523
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4, "Z": 0}


@cache
def rgb(colour: str) -> str:
    return " ".join(f"{channel:.3f}" for channel in channels(colour))


def rectangle(x: float, y: float, width: float, height: float, rx: float = 0, ry: float = 0) -> str:
    """With radii of half its sides, an ellipse."""
    if not rx:
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    rx, ry = min(rx, width / 2), min(ry or rx, height / 2)
    x0, x1, x2, x3, x4, x5 = (f"{at:.2f}" for at in _stops(x, width, rx))
    y0, y1, y2, y3, y4, y5 = (f"{at:.2f}" for at in _stops(y, height, ry))
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c {x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c {x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def _stops(start: float, length: float, radius: float) -> tuple[float, ...]:
    end, handle = start + length, radius * (1 - _ARC)
    return start, start + handle, start + radius, end - radius, end - handle, end


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    return rectangle(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry)


def path(data: str) -> str:
    """SVG's M, L, H, V, C, Q and Z, in upper or lower case."""
    operators: list[str] = []
    here = start = 0j
    for letter, numbers in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        values = [float(number) for number in re.findall(r"-?(?:\d*\.\d+|\d+)(?:e-?\d+)?", numbers)]
        command = letter.upper()
        if _ARGUMENTS.get(command) != len(values):
            raise BadInput(
                f'"{letter}{numbers.strip()[:40]}" is not a path step. Use M, L, H, V, C, Q or Z, one to a step.'
            )
        origin = here if letter.islower() else 0j
        points = [origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=False)]
        if command == "H":
            points = [complex(origin.real + values[0], here.imag)]
        elif command == "V":
            points = [complex(here.real, origin.imag + values[0])]
        elif command == "Q":
            points = [here + (points[0] - here) * 2 / 3, points[1] + (points[0] - points[1]) * 2 / 3, points[1]]
        operators += [f"{point.real:.2f} {point.imag:.2f}" for point in points]
        operators.append({"M": "m", "C": "c", "Q": "c", "Z": "h"}.get(command, "l"))
        here = points[-1] if points else start
        start = here if command == "M" else start
    return " ".join(operators)


@lru_cache(maxsize=200)
def shaped(shape: str, x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """One of the SHAPES, touching the sides of its box."""
    if shape == "rectangle":
        return rectangle(x, y, width, height, radius)
    if shape == "round":
        return rectangle(x, y, width, height, width / 2, height / 2)
    if shape == "diamonds":
        return _diamonds(x, y, width, height)
    start, steps = _DRAWN[shape](width, height, radius)
    return path(f"M{x + start.real:.2f} {y + start.imag:.2f} {steps} z")


def _diamonds(x: float, y: float, width: float, height: float) -> str:
    """A field of small ones, as on a card's back."""
    across, down = min(int(width / 16), 100), min(int(height / 14), 100)
    left, top = x + (width - 16 * across) / 2, y + (height - 14 * down) / 2
    middles = (
        (round(left + 16 * column + 8 * (row % 2), 2), round(top + 14 * row, 2))
        for row in range(down + 1)
        for column in range(across + 1 - row % 2)
    )
    return " ".join(f"{x:g} {y - 3:g} m {x + 2:g} {y:g} l {x:g} {y + 3:g} l {x - 2:g} {y:g} l h" for x, y in middles)


# Each of these gives where its outline starts within its box, and the steps from there.


def _hex(width: float, height: float, _radius: float) -> tuple[complex, str]:
    if width >= height:
        step, half = width / 4, height / 2
        return step, _steps(2 * step, step + half * 1j, -step + half * 1j, -2 * step, -step - half * 1j)
    step, half = height / 4, width / 2
    return half, _steps(half + step * 1j, 2j * step, -half + step * 1j, -half - step * 1j, -2j * step)


def _burst(width: float, height: float, _radius: float) -> tuple[complex, str]:
    spokes = [1j ** (turn / 6 - 1) * (0.84 if turn % 2 else 1) for turn in range(24)]
    corners = [complex(width * (1 + spoke.real), height * (1 + spoke.imag)) / 2 for spoke in spokes]
    return corners[0], _steps(*(after - before for before, after in pairwise(corners)))


def _shield(width: float, height: float, _radius: float) -> tuple[complex, str]:
    half, brow, point = width / 2, height * 0.1, height * 0.48
    top = f"q{half / 2:f} 0 {half:f} {-brow:f} q{half / 2:f} {brow:f} {half:f} {brow:f}"
    foot = f"q0 {point * 0.7:f} {-half:f} {point:f} q{-half:f} {-point * 0.3:f} {-half:f} {-point:f}"
    return brow * 1j, f"{top} v{height - brow - point:f} {foot}"


def _pennant(width: float, height: float, radius: float) -> tuple[complex, str]:
    notch = min(width / 4, 8)
    tail = _steps(height * 1j, -width / 2 - notch * 1j, -width / 2 + notch * 1j)
    return radius * 1j, f"q0 {-radius:f} {radius:f} {-radius:f} h{width - radius:f} {tail}"


def _tab(width: float, height: float, radius: float) -> tuple[complex, str]:
    half, point = width / 2, min(width / 2.6, 12)
    foot = f"q0 {point * 0.75:f} {-half:f} {point:f} q{-half:f} {-point * 0.25:f} {-half:f} {-point:f}"
    return radius * 1j, f"q0 {-radius:f} {radius:f} {-radius:f} h{width - radius:f} v{height - point:f} {foot}"


def _scroll(width: float, height: float, _radius: float) -> tuple[complex, str]:
    inward, outward = complex(-6, height / 2), complex(6, height / 2)
    return 0, _steps(width, inward, outward, -width, -inward, -outward)


def _stamp(width: float, height: float, _radius: float) -> tuple[complex, str]:
    """Eight perforations to a side."""
    steps = []
    for along, inward in ((width, 1j), (height * 1j, -1), (-width, -1j), (-height * 1j, 1)):
        tooth, hole, depth = along * 3 / 80, along * 4 / 80, inward * 1.7
        curve = " ".join(f"{point.real:f} {point.imag:f}" for point in (depth, depth + hole, hole))
        steps += [f"{_steps(tooth)} c{curve} {_steps(tooth)}"] * 8
    return 0, " ".join(steps)


def _label(width: float, height: float, _radius: float) -> tuple[complex, str]:
    """A luggage label, with its top corners cut off."""
    cut = 4.5
    return cut * 1j, _steps(cut - cut * 1j, width - 2 * cut, cut + cut * 1j, (height - cut) * 1j, -width)


def _steps(*moves: complex) -> str:
    return " ".join(f"l{move.real:f} {move.imag:f}" for move in moves)


_DRAWN: dict[str, Callable[[float, float, float], tuple[complex, str]]] = {
    "hex": _hex,
    "burst": _burst,
    "shield": _shield,
    "pennant": _pennant,
    "tab": _tab,
    "scroll": _scroll,
    "stamp": _stamp,
    "label": _label,
}
SHAPES = ("rectangle", "round", *_DRAWN, "diamonds")
