"""What a cached picture depends on, besides its own bytes."""

from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import cards
from cards.loading.art.typefaces import BUILT_IN
from cards.model.game import Game

# The modules outside this package that have a hand in converting.
CONVERTERS = ("cards.loading.art.svg", "typst", "PIL", "resvg_py")


def fonts_stamp(game: Game, fonts: Sequence[Path | str]) -> bytes:
    """Changes when a picture's live text might be set in other fonts."""
    names = [game.look.title_font, game.look.text_font]
    files = [game.folder / name for name in names if name not in BUILT_IN] + [Path(font) for font in fonts]
    return repr((names, [(str(file), _stamp(file)) for file in files])).encode()


@cache
def converters_stamp() -> bytes:
    """Changes whenever the same picture might convert differently. Asking libraries for their versions is slower."""
    return repr((cards.__version__, [_stamp(file) for file in converters_files()])).encode()


def converters_files() -> list[Path]:
    modules = [find_spec(name) for name in CONVERTERS]
    elsewhere = [Path(module.origin) for module in modules if module and module.origin]
    return [*sorted(Path(__file__).parent.glob("*.py")), *elsewhere]


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        stat = file.stat()
    except OSError:
        return None
    return stat.st_size, stat.st_mtime_ns
