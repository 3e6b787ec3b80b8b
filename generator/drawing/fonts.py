"""Chooses the font for each character: the game's, then the user's, then ours."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cards.errors import BadInput
from cards.loading.art.typefaces import BUILT_IN, built_in_typeface, emoji_typeface, symbol_typefaces, typeface
from cards.model.game import Game
from cards.system.home import typed_path
from generator.drawing.installed_fonts import InstalledFont, installed_family, nearest
from generator.drawing.missing_characters import MissingCharacters
from generator.drawing.shaping import Font, FontFile, Run, is_invisible, load_font

# What follows a character without beginning a new one: skin tones, a keycap's frame, and the rest of a joined emoji.
_CONTINUES = re.compile("[\U0001f3fb-\U0001f3ff\u20e3]")
_FLAG_LETTER = re.compile("[\U0001f1e6-\U0001f1ff]")
# Variants that none of our fonts has, each with the usual form of the same sign.
_STAND_INS = dict(zip("\u2011➔➜➝➞➙➛⭢⭠⭡⭣➤➢‣⇨⇦⟳⟲✘✕☒\u20e0⊘⦸", "-→→→→→→→←↑↓►►►⇒⇐↻↺✗×✗🚫🚫🚫", strict=True))


class Style(NamedTuple):
    title: bool = False
    bold: bool = False
    italic: bool = False


def _as_it_is(file: FontFile) -> Font:
    return load_font(file, file.path.stat().st_mtime_ns, 400, False, False)


def _in_style(file: FontFile, style: Style) -> Font:
    """From a file that serves for every style."""
    text_weight = 700 if style.bold else 400
    weight = 800 if style.title else text_weight
    return load_font(file, file.path.stat().st_mtime_ns, weight, style.italic, style.bold)


class Fonts:
    """A game's fonts. Each of `extra` is a font's file, or the name of an installed one."""

    def __init__(self, game: Game, extra: Sequence[Path | str] = ()) -> None:
        self._game = game
        self._extra = [_named(font) for font in extra]
        # Each style's fonts so far, and the rest, which are loaded only when a character calls for them.
        self._chains: dict[Style, tuple[list[Font], Iterator[Font]]] = {}

    def shape(self, word: str, style: Style, level: int = 0) -> tuple[Run, ...]:
        """Runs in reading order."""
        if word.isascii():
            first = self._chains[style][0][0] if style in self._chains else next(self.chain(style))
            if first.has(word):
                return (first.shape(word, level),)
        characters = _characters(word)
        # A word looks best in one font, even if an earlier one has some of its letters.
        letters = "".join(character for character in characters if character[0].isalpha())
        usual = next((font for font in self.chain(style) if font.has(letters)), None)
        chosen = [choice for character in characters for choice in self._choose(character, style, usual)]
        return tuple(
            font.shape("".join(text for _, text in same), level) for font, same in groupby(chosen, lambda pair: pair[0])
        )

    def printable(self, text: str) -> str:
        """The text as it would be set, for a renderer that shapes by itself."""
        return "".join(
            self.shape(letter, Style())[0].text if letter in _STAND_INS else letter
            for letter in unicodedata.normalize("NFC", text)
        )

    def chain(self, style: Style) -> Iterator[Font]:
        """The fonts in the order in which they are tried."""
        if style not in self._chains:
            rest = self._load(style)
            self._chains[style] = [next(rest)], rest
        loaded, rest = self._chains[style]
        yield from loaded
        for font in rest:
            loaded.append(font)
            yield font

    def extra(self, style: Style) -> Iterator[Font]:
        """Those that the user named."""
        for extra in self._extra:
            if isinstance(extra, FontFile):
                yield _in_style(extra, style)
            else:
                found = nearest(extra, style.bold or style.title, style.italic)
                lacks = Style(style.title, style.bold and found.weight < 600, style.italic and not found.italic)
                yield _in_style(found.file, lacks)

    def _choose(self, character: str, style: Style, usual: Font | None) -> list[tuple[Font, str]]:
        """One font for a character and its marks, or failing that a font for each."""
        if _is_emoji(character):
            for font in self.chain(style):
                if font.in_colour and font.has(character):
                    return [(font, character)]
        if usual and usual.has(character):
            return [(usual, character.replace("\ufe0f", "") or character)]
        for text in (character, _STAND_INS.get(character, character)):
            for font in self.chain(style):
                if font.has(text):
                    return [(font, text)]
        if len(character) == 1:
            raise BadInput(self._missing.message(character))
        return [choice for letter in character for choice in self._choose(letter, style, usual)]

    @cached_property
    def _missing(self) -> MissingCharacters:
        fonts = list(self.chain(Style()))
        return MissingCharacters(self._game, lambda each: any(font.has(_STAND_INS.get(each, each)) for font in fonts))

    def _load(self, style: Style) -> Iterator[Font]:
        look = self._game.look
        # Titles are bold where the typeface has a choice.
        bold = style.bold or style.title
        for name in (look.title_font, look.text_font) if style.title else (look.text_font,):
            file = FontFile(typeface(self._game, name, bold, style.italic))
            yield _as_it_is(file) if len(BUILT_IN.get(name, ())) > 1 else _in_style(file, style)
        yield from self.extra(style)
        yield _as_it_is(FontFile(built_in_typeface("alegreya-sans", bold, style.italic)))
        for path in symbol_typefaces():
            yield _in_style(FontFile(path), style)
        yield _as_it_is(FontFile(emoji_typeface()))


def _named(font: Path | str) -> FontFile | list[InstalledFont]:
    path = typed_path(font)
    if not path.is_file():
        return installed_family(str(font))
    file = FontFile(path.resolve())
    # A file that is no font is refused now, even if no character would come from it.
    _as_it_is(file)
    return file


def _characters(word: str) -> list[str]:
    """As a reader counts them: each with its accents, and an emoji with all its parts."""
    characters: list[str] = []
    for letter in word:
        last = characters[-1] if characters else ""
        attached = is_invisible(letter) or unicodedata.category(letter)[0] == "M" or _CONTINUES.match(letter)
        flag = _FLAG_LETTER.fullmatch(last) and _FLAG_LETTER.match(letter)
        if last and (attached or flag or last.endswith("\u200d")):
            characters[-1] += letter
        else:
            characters.append(letter)
    return characters


def _is_emoji(character: str) -> bool:
    """Whether a phone would show it in colour. Such signs are the wide ones, or ask for it with a selector."""
    if "\ufe0e" in character or character[0].isspace():
        return False
    wide = unicodedata.east_asian_width(character[0]) == "W" and unicodedata.category(character[0]) == "So"
    return wide or "\ufe0f" in character or "\U0001f000" <= character[0] <= "\U0001faff"
