"""A flat SVG as a PDF form that fills the unit square."""

from generator.drawing.forms import Stream, form_stream, opacity_name, opacity_states
from generator.drawing.outlines import rgb
from generator.pictures.job import Treatment
from generator.pictures.line_art import line_art
from generator.pictures.shapes import Shape, read_shapes


def vector_stream(svg: bytes, box: tuple[float, float, float, float], treatment: Treatment) -> Stream | None:
    """None if paths would not show it faithfully."""
    left, top, width, height = box
    try:
        drawn = list(read_shapes(svg, box))
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        return None
    # Points are written to a hundredth of a unit, and groups' matrices to five places.
    if any(not 0.005 < shape.scale < min(width, height) / 4 for shape in drawn if isinstance(shape, Shape)):
        return None
    if treatment == "lines":
        drawn = list(line_art(drawn, min(width, height)))
    shapes = [shape for shape in drawn if isinstance(shape, Shape)]
    # A symbol of several colours keeps them: in one, its details would be lost.
    coloured = treatment != "stencil" or len({paint for s in shapes for paint in (s.fill, s.stroke) if paint}) > 1
    operators = [shape if isinstance(shape, str) else _painted(shape, coloured) for shape in drawn]
    opacities = {(shape.fill_opacity, shape.stroke_opacity) for shape in shapes} - {(1, 1)}
    matrix = f"{1 / width:.9f} 0 0 {-1 / height:.9f} {-left / width:.9f} {1 + top / height:.9f}"
    entries = f"/Matrix[{matrix}]/Resources<<{opacity_states(opacities)}>>"
    return form_stream("\n".join(operators), (left, top, left + width, top + height), entries)


def _painted(shape: Shape, coloured: bool) -> str:
    fill, stroke = shape.fill, shape.stroke
    if not fill and not stroke:
        return ""
    setting = f"{rgb(fill)} rg " if fill and coloured else ""
    if stroke:
        setting += f"{f'{rgb(stroke)} RG ' if coloured else ''}{shape.width:.3f} w {shape.pen} "
    rule = "*" * shape.even_odd
    if shape.fill_opacity == shape.stroke_opacity == 1:
        return f"{setting}{shape.outline} {f'B{rule}' if fill and stroke else f'f{rule}' if fill else 'S'}"
    # Filled and stroked apart, since PDF would let the stroke knock out the fill beneath it.
    steps = f"{shape.outline} f{rule} " * bool(fill) + f"{shape.outline} S " * bool(stroke)
    return f"q /{opacity_name(shape.fill_opacity, shape.stroke_opacity)} gs {setting}{steps}Q"
