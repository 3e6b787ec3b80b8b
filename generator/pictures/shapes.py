"""Reads a flat SVG, through svglib, as a list of painted outlines."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from lxml import etree
from reportlab.graphics import shapes
from svglib import svglib

from generator.drawing import outlines
from generator.pictures.renderer import QuickRenderer

# reportlab's numbers for the fill rule and for the steps of a path.
_EVEN_ODD = 0
_STEPS = ("%.2f %.2f m", "%.2f %.2f l", "%.2f %.2f %.2f %.2f %.2f %.2f c", "h")


class Shape(NamedTuple):
    outline: str
    fill: str
    stroke: str
    fill_opacity: float
    stroke_opacity: float
    width: float
    # The rest of the stroke's setting: caps, joins and dashes.
    pen: str
    even_odd: bool
    # Its outline is stroked, though perhaps by the next shape.
    outlined: bool
    # How much its groups enlarge it.
    scale: float


def read_shapes(svg: bytes, box: tuple[float, float, float, float]) -> Iterator[Shape | str]:
    """Shapes in painting order, with the operators that open and close their groups. Units are the viewBox's."""
    root = etree.fromstring(svg, etree.XMLParser(huge_tree=True))
    root.attrib.update({"viewBox": " ".join(map(str, box)), "width": str(box[2]), "height": str(box[3])})
    drawing: Any = QuickRenderer(styled=b"style>" in svg).render(root)
    # The outermost group only turns the picture over, into points.
    for node in drawing.contents[0].contents:
        yield from _walk(node, 1)


def _walk(node: Any, scale: float) -> Iterator[Shape | str]:
    if isinstance(node, svglib.ClippingPath):
        yield f"{_outline(node)} W n"
    elif isinstance(node, shapes.Group):
        a, b, c, d, e, f = node.transform
        clips = any(isinstance(child, svglib.ClippingPath) for child in node.contents)
        apart = clips or (a, b, c, d, e, f) != (1, 0, 0, 1, 0, 0)
        if apart:
            yield f"q {a:.5f} {b:.5f} {c:.5f} {d:.5f} {e:.3f} {f:.3f} cm"
        for child in node.contents:
            yield from _walk(child, scale * math.sqrt(abs(a * d - b * c)))
        if apart:
            yield "Q"
    elif outline := _outline(node):
        yield _shape(node, outline, scale)


def _outline(node: Any) -> str:
    if isinstance(node, shapes.Path):
        return " ".join([_STEPS[int(step)] for step in node.operators]) % tuple(node.points)
    if isinstance(node, shapes.Rect):
        return outlines.rectangle(node.x, node.y, node.width, node.height, node.rx, node.ry)
    if isinstance(node, shapes.Circle):
        return outlines.ellipse(node.cx, node.cy, node.r, node.r)
    if isinstance(node, shapes.Ellipse):
        return outlines.ellipse(node.cx, node.cy, node.rx, node.ry)
    points = [node.x1, node.y1, node.x2, node.y2] if isinstance(node, shapes.Line) else node.points
    steps = [_STEPS[0], *[_STEPS[1]] * (len(points) // 2 - 1), "h" * isinstance(node, shapes.Polygon)]
    return " ".join(steps) % tuple(points) if points else ""


def _shape(node: Any, outline: str, scale: float) -> Shape:
    fill = None if isinstance(node, shapes.Line | shapes.PolyLine) else node.fillColor
    stroke = None if isinstance(node, svglib.NoStrokePath) else node.strokeColor
    dashes, phase = node.strokeDashArray or [], 0
    if dashes and isinstance(dashes[-1], list):
        phase, dashes = dashes
    dashed = " ".join(f"{dash:.2f}" for dash in dashes)
    return Shape(
        outline,
        _hex(fill.red, fill.green, fill.blue) if fill else "",
        _hex(stroke.red, stroke.green, stroke.blue) if stroke else "",
        _opacity(getattr(node, "fillOpacity", None)) if fill else 1,
        _opacity(node.strokeOpacity) if stroke else 1,
        node.strokeWidth,
        f"{node.strokeLineCap} J {node.strokeLineJoin} j {node.strokeMiterLimit or 4:g} M [{dashed}] {phase:.2f} d",
        getattr(node, "fillMode", None) == _EVEN_ODD,
        node.strokeColor is not None,
        scale,
    )


def _opacity(value: float | None) -> float:
    return 1 if value is None else round(value, 3)


@lru_cache(maxsize=1024)
def _hex(*channels: float) -> str:
    return "#" + bytes(round(min(max(channel, 0), 1) * 255) for channel in channels).hex()
