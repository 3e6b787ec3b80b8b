"""Finds font files: the built-in ones, which come as packages, or one in a game's folder."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cards.loading.files import inside
from cards.model.game import Game

# Each built-in typeface's files: regular, bold, italic and bold italic, as far as it has them.
BUILT_IN = {
    "alegreya-sans": [
        f"AlegreyaSans-{style}.ttf" for style in ("Medium", "ExtraBold", "MediumItalic", "ExtraBoldItalic")
    ],
    "fraunces": ["Fraunces[SOFT,WONK,opsz,wght].ttf"],
    "lobster": ["Lobster-Regular.ttf"],
}


def typeface(game: Game, name: str, bold: bool = False, italic: bool = False) -> Path:
    """The file of a built-in typeface, or the named file of the game's folder."""
    if name not in BUILT_IN:
        return inside(game.folder, name)
    return built_in_typeface(name, bold, italic)


@cache
def built_in_typeface(name: str, bold: bool = False, italic: bool = False) -> Path:
    files = BUILT_IN[name]
    package = find_spec(f"fontpkg_{name.replace('-', '_')}")
    assert package and package.origin
    return Path(package.origin).parent / "files" / files[(bold + 2 * italic) % len(files)]
