"""Makes fonts for other scripts, in which every letter is a black square."""

from fontTools import cffLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def square_font(path, letters):
    """OpenType outlines for a name ending in .otf (CID-keyed for .cid.otf), and TrueType for any other."""
    names = {ord(letter): f"cid{ord(letter):05}" for letter in sorted(set(letters))}
    order = [".notdef", *names.values()]
    truetype = path.suffix != ".otf"
    builder = FontBuilder(1000, isTTF=truetype)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    pen = TTGlyphPen(None) if truetype else T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for corner in [(100, 700), (900, 700), (900, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    if truetype:
        builder.setupGlyf(dict.fromkeys(order, pen.glyph()))
    else:
        builder.setupCFF("Squares", {}, dict.fromkeys(order, pen.getCharString()), {})
    if path.name.endswith(".cid.otf"):
        _key_by_cid(builder.font["CFF "].cff[0], len(order))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return path


def _key_by_cid(font, glyphs):
    """As in most CJK fonts, a glyph then has a number besides its place."""
    part = cffLib.FontDict()
    part.Private = font.Private
    del font.Private
    font.ROS, font.CIDCount = ("Adobe", "Identity", 0), 65535
    font.FDArray, font.FDSelect = cffLib.FDArrayIndex(), cffLib.FDSelect(format=3)
    font.FDArray.append(part)
    font.FDSelect.gidArray = [0] * glyphs
