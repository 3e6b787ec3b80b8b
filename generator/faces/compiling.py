"""Compiles the built-in templates on a spare core, while a first run is still reading its game. It imports little."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cards import __version__
from cards.model.game import Game
from cards.system import cache
from cards.system.workers import Workers

# What the simplest deck needs, and what its kit needs.
CARDS = ("cards/front", "cards/styles/ribbon", "cards/ornaments", "cards/back")
_BOX = ("print/lid", "print/box-parts", "print/base", "print/box-steps")
KIT = (*CARDS, "documents/reference", "documents/parts", *_BOX, "print/label", "print/ruler")


def compile_ahead(workers: Workers, names: Sequence[str]) -> None:
    """Nothing depends on it: a template that is not in the cache is compiled when it is needed."""
    done = f"compiled-{__version__}-{len(names)}"
    if cache.fetch(done) is None:
        workers.meanwhile(partial(_compile, names, done))


def _compile(names: Sequence[str], done: str) -> None:
    from generator.faces.helpers import filters
    from generator.faces.templating import Templates

    game = Game("", "", Path(), {}, (), is_folder=False)
    templates = Templates(game, {}, filters(game, text_width=lambda _text, _size: 0))
    for name in names:
        templates.compile(f"{name}.xml")
    cache.keep(done, b"")
