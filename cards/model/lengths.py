"""Lengths as people type them, in points."""

import re

from cards.errors import BadInput

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"": MM, "mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}
_LENGTH = re.compile(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))(?:/([1-9]\d{0,8}))?\s*(\D*)")


def length(text: str) -> float:
    """Reads 3mm, 0,3 cm, 1/8in or 9pt. A bare number is in millimetres."""
    found = _LENGTH.fullmatch(text.strip().lower().replace(",", ".").replace("−", "-"))
    if not found or found[3] not in _UNITS:
        raise BadInput(f'"{text}" is not a length. Give a number and a unit, such as 3mm, 0.125in, 1/8in or 9pt.')
    return float(found[1]) / int(found[2] or 1) * _UNITS[found[3]]


def length_between(text: str, least: float, most: float, what: str) -> float:
    points = length(text)
    if not least - 1e-6 <= points <= most + 1e-6:
        raise BadInput(f"{what} must be from {least / MM:g} to {most / MM:g} mm, and {text} is not.")
    return points


def in_mm(*sides: float) -> str:
    """'63.5 x 88.9 mm'."""
    return " x ".join(f"{round(side / MM, 1):g}" for side in sides) + " mm"
