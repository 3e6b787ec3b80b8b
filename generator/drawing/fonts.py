"""Shapes words with HarfBuzz, which brings kerning, lining digits and the scripts that join or reorder letters."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from cards.errors import BadInput
from cards.loading.files import read_bytes
from cards.loading.typefaces import BUILT_IN, built_in_typeface, typeface
from cards.model.game import Game
from cards.system.home import typed_path
from generator.drawing.forms import digest

MAX_BYTES = 200_000_000
# In thousandths of an em. Words set any closer run together at arm's length.
_NARROWEST_SPACE = 215
_FEATURES = {"lnum": True, "dlig": False}
# Where a variable font has these axes: the soft, sturdy cut that suits a title of card size.
_TITLE_AXES = {"opsz": 24.0, "SOFT": 100.0, "WONK": 0.0}


class Run(NamedTuple):
    """Shaped text in one font. Lengths are in ems; `shown` is the inside of a PDF TJ array."""

    font: "Font"
    text: str
    shown: str
    width: float
    glyphs: dict[int, str]
    rtl: bool
    # Where marks sit above or below the line: `shown` in pieces, each with its rise.
    raised: tuple[tuple[float, str], ...] = ()


class Style(NamedTuple):
    title: bool = False
    bold: bool = False
    italic: bool = False


class Font:
    """One font file at one weight. Bold and italic are imitated where the file cannot give them."""

    def __init__(self, path: Path, weight: float, slanted: bool, imitate_bold: bool) -> None:
        data = read_bytes(path, MAX_BYTES)
        self.face = hb.Face(data)
        tables = set(self.face.table_tags)
        if not tables & {"glyf", "CFF "} or tables & {"CBDT", "sbix", "COLR"}:
            raise BadInput(
                f"{path.name} is not a font of plain outlines. Use a .ttf, .otf or .ttc that is not in colour."
            )
        self.is_cff = "CFF " in tables
        wanted = {"wght": weight} | _TITLE_AXES
        self.axes = {
            axis.tag: min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
            for axis in self.face.axis_infos
        }
        self.shaper = hb.Font(self.face)
        self.shaper.set_variations(self.axes)
        self.em = self.face.upem
        self.thickened = imitate_bold and "wght" not in self.axes
        self.slanted = slanted
        self.characters = set(self.face.unicodes)
        self.name = "T" + digest(data[:4096], repr((len(data), self.axes, self.thickened, slanted)).encode())[:8]
        self.family = "".join(filter(str.isalnum, path.stem.partition("[")[0].encode("ascii", "ignore").decode()))

    def __eq__(self, other: object) -> bool:
        # Two weights asked of a file that has only one are the same font, and must share one set of glyphs.
        return isinstance(other, Font) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def width(self, glyph: int) -> int:
        """In thousandths of an em, as the PDF lists it."""
        return round(float(self.shaper.get_glyph_h_advance(glyph)) * 1000 / float(self.em))

    def shape(self, text: str, rtl: bool) -> Run:
        text = text.replace("\u00a0", " ")
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, text)])
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if rtl else "ltr"
        hb.shape(self.shaper, buffer, _FEATURES)
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        clusters = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
        glyphs: dict[int, str] = {}
        shown: list[tuple[float, str]] = []
        width = 0
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs[info.codepoint] = clusters.pop(info.cluster, "") or glyphs.get(info.codepoint, "")
            advance, offset = (round(length * 1000 / self.em) for length in (place.x_advance, place.x_offset))
            if glyphs[info.codepoint] == " ":
                advance = max(advance, _NARROWEST_SPACE)
            back = self.width(info.codepoint) + offset - advance
            shown.append((place.y_offset / self.em, f"{-offset or ''}<{info.codepoint:04x}>{back or ''} "))
            width += advance
        levels = tuple((rise, "".join(part for _, part in parts)) for rise, parts in groupby(shown, lambda s: s[0]))
        flat = "".join(part for _, part in shown).replace("> <", "")
        return Run(self, text, flat, width / 1000, glyphs, rtl, levels if any(rise for rise, _ in levels) else ())


@cache
def _font(path: Path, _changed: int, weight: float, slanted: bool, imitate_bold: bool) -> Font:
    return Font(path, weight, slanted, imitate_bold)


class Fonts:
    """A game's fonts. A word that its own font lacks falls to the user's extra fonts, and then to the built-in one."""

    def __init__(self, game: Game, extra: Sequence[Path]) -> None:
        self._game = game
        self._extra = [typed_path(path).resolve() for path in extra]
        self._shaped: dict[tuple[str, Style], tuple[Run, ...]] = {}
        for path in self._extra:
            self._load(path, Style(), styled=False)

    def shape(self, word: str, style: Style) -> tuple[Run, ...]:
        """Runs in reading order."""
        if (runs := self._shaped.get((word, style))) is None:
            runs = self._shaped[word, style] = tuple(self._runs(word, style))
        return runs

    def _runs(self, word: str, style: Style) -> Iterator[Run]:
        needed = {ord(letter) for letter in word if not _is_invisible(letter)}
        whole = next((font for font in self._chain(style) if needed <= font.characters), None)
        choices: list[tuple[Font, bool]] = []
        for letter in word:
            attached = choices and (_is_invisible(letter) or unicodedata.category(letter) == "Mn")
            if attached and (_is_invisible(letter) or ord(letter) in choices[-1][0].characters):
                choices.append(choices[-1])
                continue
            choices.append((whole or self._having(letter, style), is_rtl(letter)))
        for (font, rtl), letters in groupby(zip(choices, word, strict=True), lambda pair: pair[0]):
            yield font.shape("".join(letter for _, letter in letters), rtl)

    def _having(self, letter: str, style: Style) -> Font:
        for font in self._chain(style):
            if ord(letter) in font.characters or _is_invisible(letter):
                return font
        name = unicodedata.name(letter, "unnamed").lower()
        raise BadInput(
            f'no font has the character "{letter}" (U+{ord(letter):04X} {name}). '
            "Name a font that has it with --font FILE, or take the character out."
        )

    def _chain(self, style: Style) -> Iterator[Font]:
        look = self._game.look
        # Titles are bold where the typeface has a choice.
        weighted = style._replace(bold=style.bold or style.title)
        for name in (look.title_font, look.text_font)[0 if style.title else 1 :]:
            path = typeface(self._game, name, weighted.bold, style.italic)
            if len(BUILT_IN.get(name, ())) > 1:
                yield self._load(path, weighted, styled=True)
            else:
                yield self._load(path, style, styled=False)
        for path in self._extra:
            yield self._load(path, style, styled=False)
        yield self._load(built_in_typeface("alegreya-sans", weighted.bold, style.italic), weighted, styled=True)

    @staticmethod
    def _load(path: Path, style: Style, styled: bool) -> Font:
        changed = path.stat().st_mtime_ns
        if styled:
            return _font(path, changed, 400, False, False)
        return _font(path, changed, 800 if style.title else 700 if style.bold else 400, style.italic, style.bold)


def is_rtl(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
