"""Derives black line art, fit for a mono printer or for colouring in, from a picture's coloured shapes."""

import re
from collections.abc import Iterable, Iterator

from cards.model.colours import luminance
from generator.drawing.outlines import BLACK, WHITE
from generator.pictures.shapes import Shape

# In units of which a picture's shorter side has 160. On a card, a hairline is the 0.25 pt that just prints.
_HAIRLINE, _LINE, _TUBE = 0.33, 0.45, 1.9
_SMALL_AREA, _GLINT_AREA = 110, 9
_DARK = 0.05
_THINNING = 0.58


def line_art(drawn: Iterable[Shape | str], side: float) -> Iterator[Shape | str]:
    unit = min(side / 160, 1) if 100 <= side <= 240 else side / 160
    outlined = ""
    for shape in drawn:
        if isinstance(shape, str):
            yield shape
            continue
        # Translucent paint is light and shade, which line art does without.
        fill = shape.fill if shape.fill_opacity > 0.85 else ""
        stroke = shape.stroke if shape.stroke_opacity > 0.85 else ""
        local = unit / (shape.scale or 1)
        plain = shape._replace(fill="", stroke=BLACK, fill_opacity=1, stroke_opacity=1)
        if fill:
            # Eyes and the like stay black; other fills turn white, and still hide what lies behind them.
            area = _largest_piece(shape.outline) / local**2
            small = luminance(fill) < _DARK and area < _SMALL_AREA
            edge = "" if shape.outlined or small or (area < _GLINT_AREA and luminance(fill) > 0.85) else BLACK
            yield plain._replace(fill=BLACK if small else WHITE, stroke=edge, width=_HAIRLINE * local)
        if not stroke:
            continue
        if luminance(stroke) < _DARK:
            outlined = shape.outline
            thinned = shape.width * _THINNING if shape.width < 2.2 * unit else shape.width
            yield plain._replace(width=max(thinned, _HAIRLINE * local))
        elif shape.outline == outlined:
            # A limb or a rope: colour laid over a wider dark stroke.
            yield plain._replace(stroke=WHITE, width=shape.width + 0.5 * unit)
        elif shape.width * max(shape.scale, 1) >= _TUBE * unit:
            yield plain._replace(width=shape.width + _LINE * local)
            yield plain._replace(stroke=WHITE, width=max(shape.width - _LINE * local, 0.01))
        else:
            yield plain._replace(width=max(min(shape.width, _LINE * local), _HAIRLINE * local))


def _largest_piece(outline: str) -> float:
    """The area of the largest subpath's bounds: one path may draw both eyes."""
    largest = 0.0
    for piece in re.split(r"(?<!\S)(?=\S+ \S+ m)", outline):
        if numbers := [float(word) for word in piece.split() if not word.isalpha()]:
            across, down = ([0, numbers[axis + 2]] if piece.endswith("re") else numbers[axis::2] for axis in (0, 1))
            largest = max(largest, (max(across) - min(across)) * (max(down) - min(down)))
    return largest
