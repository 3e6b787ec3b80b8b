"""Reads the attributes of the drawing language's elements, with errors that a template's author can act on."""

import math
import re
from xml.etree.ElementTree import Element

from cards.errors import BadInput
from cards.language.catalogue import either

_PAINT = {"fill", "stroke", "stroke-width", "dash", "opacity", "solid"}
_BOX = {"x", "y", "width", "height"}
_TEXT = _BOX | {"size", "squeeze", "leading", "font", "bold", "italic", "fill", "align", "valign"}

ATTRIBUTES = {
    "rect": _BOX | _PAINT | {"radius"},
    "circle": _PAINT | {"x", "y", "radius"},
    "line": _PAINT | {"x1", "y1", "x2", "y2"},
    "path": _PAINT | {"d"},
    "text": _TEXT,
    "prose": _TEXT,
    "picture": _BOX | {"src", "fit", "radius"},
    "symbol": {"x", "y", "size", "of", "src", "fill"},
    "badge": {"x", "y", "size", "of"},
    "tag": {"x", "y", "id"},
    "group": {"x", "y", "rotate", "scale", "shared", "clip"},
}

_COLOUR = re.compile("#[0-9a-fA-F]{6}")


def check(element: Element) -> None:
    if element.tag not in ATTRIBUTES:
        raise BadInput(f"a template has <{element.tag}>. Use {either(ATTRIBUTES)}.")
    if unknown := element.attrib.keys() - ATTRIBUTES[element.tag]:
        accepted = either(sorted(ATTRIBUTES[element.tag]))
        raise BadInput(f'a template gives <{element.tag}> the attribute "{min(unknown)}". It takes {accepted}.')


def number(element: Element, name: str, default: float | None = None) -> float:
    written = element.get(name)
    if written is None and default is not None:
        return default
    try:
        if math.isfinite(value := float(written or "")):
            return value
    except ValueError:
        pass
    raise BadInput(f'a template has <{element.tag} {name}="{written or ""}">. Give it a number of points.')


def colour(element: Element, name: str, default: str = "") -> str:
    """Empty for no paint."""
    written = element.get(name, default)
    if written in ("", "none"):
        return ""
    if not _COLOUR.fullmatch(written):
        raise BadInput(f'a template has <{element.tag} {name}="{written}">. Write colours as #rrggbb.')
    return written


def flag(element: Element, name: str) -> bool:
    return element.get(name, "").lower() in ("yes", "true")


def share(element: Element, name: str, choices: dict[str, float]) -> float:
    """What the attribute's word stands for; the first choice is the default."""
    written = element.get(name) or next(iter(choices))
    if written not in choices:
        raise BadInput(f'a template has <{element.tag} {name}="{written}">. Use {either(choices)}.')
    return choices[written]
