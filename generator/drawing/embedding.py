"""Embeds the glyphs that a PDF uses.

Text is stored as glyph numbers, so a face is drawn once for all papers. reportlab's own embedding numbers
characters anew in each file, and takes neither OpenType outlines (most CJK fonts) nor variable fonts.
"""

import re
import struct
import zlib
from collections.abc import Callable
from functools import lru_cache

import uharfbuzz as hb

from generator.drawing.forms import Stream, digest
from generator.drawing.shaping import Font

_SYMBOLIC, _ITALIC = 4, 64
_NOT_EMBEDDED = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"COLR", b"CPAL", b"SVG ")


def font_object(font: Font, glyphs: dict[int, str], add: Callable[[Stream | str], str]) -> str:
    """The font's PDF dictionary. `add` stores an object in the file and returns its reference."""
    used = tuple(sorted(glyphs))
    prefix = "".join(chr(65 + byte % 26) for byte in bytes.fromhex(digest(repr((font.name, used)).encode()))[:6])
    family = re.sub("[^A-Za-z0-9]", "", font.file.path.stem.partition("[")[0])
    name = f"/{prefix}+{family or 'Font'}"
    program = f"/FontFile{3 if font.is_cff else 2} {add(_program(font, used))}"
    descriptor = add(f"<</Type/FontDescriptor/FontName{name}{_metrics(font)}{program}>>")
    widths = " ".join(f"{glyph}[{font.width(glyph)}]" for glyph in used)
    outlines = "/CIDFontType0" if font.is_cff else "/CIDFontType2/CIDToGIDMap/Identity"
    descendant = add(
        f"<</Type/Font/Subtype{outlines}/BaseFont{name}/FontDescriptor {descriptor}/W[{widths}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
    )
    return (
        f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H/DescendantFonts[{descendant}]"
        f"/ToUnicode {add(_to_unicode(glyphs))}>>"
    )


def _metrics(font: Font) -> str:
    """What readers go by to select text, and to stand in for the font."""

    def scaled(length: float) -> int:
        return round(length * 1000 / float(font.em))

    head = font.face.reference_table("head").data.ljust(44, b"\0")
    box = " ".join(str(scaled(side)) for side in struct.unpack_from(">4h", head, 36))
    angle = font.shaper.get_style_value(hb.StyleTag.SLANT_ANGLE)
    extents = font.shaper.get_font_extents("ltr")
    capitals = font.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
    # No table gives the stems' thickness. It grows with the weight.
    stem = font.shaper.get_style_value(hb.StyleTag.WEIGHT) / 5
    return (
        f"/Flags {_SYMBOLIC | _ITALIC if angle else _SYMBOLIC}/FontBBox[{box}]/ItalicAngle {angle:.1f}/StemV {stem:.0f}"
        f"/Ascent {scaled(extents.ascender)}/Descent {scaled(extents.descender)}/CapHeight {scaled(capitals)}"
    )


@lru_cache(maxsize=64)
def _program(font: Font, glyphs: tuple[int, ...]) -> Stream:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(hb.Set(glyphs))
    wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    # Many CJK fonts give their glyphs second numbers, and readers would take ours for those.
    wanted.flags |= hb.SubsetFlags.CFF_IDENTITY_CHARSET
    wanted.drop_table_tag_set.update(hb.Set(int.from_bytes(tag) for tag in _NOT_EMBEDDED))
    for axis, value in font.axes.items():
        wanted.pin_axis_location(font.face, axis, value)
    subset = hb.subset(font.face, wanted)
    if font.is_cff:
        return Stream("/Subtype/CIDFontType0C/Filter/FlateDecode", zlib.compress(subset.reference_table("CFF ").data))
    return Stream(f"/Length1 {len(subset.blob.data)}/Filter/FlateDecode", zlib.compress(subset.blob.data))


def _to_unicode(glyphs: dict[int, str]) -> Stream:
    pairs = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(glyphs.items()) if text]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    # The format allows 100 entries a section.
    for start in range(0, len(pairs), 100):
        section = pairs[start : start + 100]
        lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return Stream("/Filter/FlateDecode", zlib.compress("\n".join(lines).encode()))
