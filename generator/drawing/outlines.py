"""Shapes as PDF path operators."""

import re
from functools import cache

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
            raise BadInput(f'"{letter}{numbers.strip()}" is not a path step. Use M, L, H, V, C, Q or Z, one to a step.')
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
