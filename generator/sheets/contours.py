"""The line round a card or a token, as PDF operators, with the origin at the bottom left of its trim."""

from functools import cache
from math import sqrt

from cards.model.cards import Shape, Size
from generator.drawing.outlines import ellipse, rectangle


def has_flat_top(size: Size) -> bool:
    """Which way round a hexagon lies: its corners touch the two ends of its longer measure."""
    return size[0] >= size[1]


def grown(shape: Shape, size: Size, by: float) -> Size:
    """The size of the same shape, with every edge moved out. A hexagon's corners move further than its edges."""
    across = up = 2 * by
    if shape == "hex" and has_flat_top(size):
        across *= 2 / sqrt(3)
    elif shape == "hex":
        up *= 2 / sqrt(3)
    return size[0] + across, size[1] + up


@cache
def contour(shape: Shape, size: Size, outside: float = 0) -> str:
    (width, height), x, y = grown(shape, size, outside), size[0] / 2, size[1] / 2
    if shape == "rectangle":
        return rectangle(x - width / 2, y - height / 2, width, height)
    if shape == "round":
        return ellipse(x, y, width / 2, height / 2)
    corners = [(0.5, 0), (0.25, 0.5), (-0.25, 0.5), (-0.5, 0), (-0.25, -0.5), (0.25, -0.5)]
    if not has_flat_top(size):
        corners = [(up, across) for across, up in corners]
    first, *others = (f"{x + across * width:.3f} {y + up * height:.3f}" for across, up in corners)
    return f"{first} m {' l '.join(others)} l h"
