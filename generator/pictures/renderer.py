"""svglib's renderer, spared the work that it would repeat. The result is the same, in half the time."""

import logging
import re
from typing import Any

from reportlab.graphics import shapes
from svglib import svglib

logging.getLogger("svglib").setLevel(logging.CRITICAL)

_STYLE = ["fill", "fill-opacity", "fill-rule", "stroke", "stroke-width", "stroke-opacity", "stroke-linejoin"]
_STYLE += ["stroke-linecap", "stroke-dasharray", "stroke-dashoffset", "color"]
_PAINT = ["fillColor", "fillOpacity", "fillMode", "strokeColor", "strokeWidth", "strokeOpacity", "strokeLineJoin"]
_PAINT += ["strokeLineCap", "strokeDashArray"]
# A style with these in it depends on more than its own words.
_RELATIVE = re.compile(r"var\(|%|\d(?:r?em|ex|v[whm])")
_styles: dict[str, dict[str, object]] = {}


def _is_translucent(attributes: dict[str, str]) -> bool:
    return "opacity" in attributes and float(attributes["opacity"]) < 1


class _Attributes(svglib.Svg2RlgAttributeConverter):
    """svglib climbs to the root for each attribute of each shape. Here each element's are gathered once."""

    def inherited(self, node: Any) -> dict[str, str]:
        if (known := node.__dict__.get("inherited")) is None:
            own = node.etree_element.attrib
            if self.css_rules is not None or "style" in own:
                self._applyStyleRules(node)
            above = {} if node.parent is None else self.inherited(node.parent)
            if _is_translucent(above):
                raise ValueError("a translucent group is blended as a whole")
            known = node.inherited = above | {name: value for name, value in own.items() if value != "inherit"}
        return known  # type: ignore[no-any-return]

    def findAttr(self, svgNode: Any, name: str) -> str:
        value = self.inherited(svgNode).get(name, "")
        return super().findAttr(svgNode, name) if "(" in value else value.strip()


class _Converter(svglib.Svg2RlgShapeConverter):
    """A picture has many shapes and few styles, so each style is worked out once."""

    attrConverter: _Attributes

    def applyStyleOnShape(self, shape: Any, node: Any, only_explicit: bool = False) -> None:
        given = self.attrConverter.inherited(node)
        shape.strokeMiterLimit = max(float(given.get("stroke-miterlimit", 4)), 1)
        key = ";".join([given.get(name, "") for name in _STYLE])
        if only_explicit or isinstance(shape, shapes.Group) or "opacity" in given or _RELATIVE.search(key):
            super().applyStyleOnShape(shape, node, only_explicit)
            if _is_translucent(given) and getattr(shape, "fillColor", None) and getattr(shape, "strokeColor", None):
                raise ValueError("a translucent shape's stroke hides its fill")
            return
        if key not in _styles:
            super().applyStyleOnShape(sample := shapes.Path(), node)
            _styles[key] = {name: getattr(sample, name) for name in _PAINT}
        shape.__dict__.update(_styles[key])


class QuickRenderer(svglib.SvgRenderer):
    def __init__(self, styled: bool) -> None:
        """`styled` says whether the picture has a style sheet."""
        super().__init__("")
        self.attrConverter = _Attributes()
        self.attrConverter.css_rules = svglib.CSSMatcher() if styled else None
        self.shape_converter = _Converter("", self.attrConverter)

    def _add_style_rules(self, node: Any) -> None:
        if self.attrConverter.css_rules is not None:
            super()._add_style_rules(node)

    def print_unused_attributes(self, node: Any) -> None:
        """Only ever logged."""
