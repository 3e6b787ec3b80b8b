"""Runs templates. A game's own come first, and since game folders get passed around, all run in a sandbox."""

import functools
import re
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from xml.etree import ElementTree

import jinja2
from jinja2.bccache import Bucket
from jinja2.utils import missing

import templates
from cards.errors import BadInput
from cards.language.catalogue import TEMPLATE_GLOBALS
from cards.loading.files import inside, read_text
from cards.model.cards import Card
from cards.model.game import Game
from cards.system import cache
from generator.drawing.forms import digest
from generator.faces.markup import Origins, parsed
from generator.faces.sandbox import TRUSTED, Sandbox

MAX_BYTES = 1_000_000
# The most characters that a template may give, which bounds the work of drawing them.
MAX_FACE, MAX_DOCUMENT = 2_000_000, 20_000_000
_LETTERS_A_TAG = 100
# With this in front of its name, a template reaches the built-in one that it replaces.
_BUILT_IN = "built-in/"


class _Loader(jinja2.BaseLoader):
    def __init__(self, game: Game) -> None:
        self._game = game

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        name = Path(*jinja2.loaders.split_template_path(template.removeprefix(_BUILT_IN)))
        own = self._game.is_folder and not template.startswith(_BUILT_IN)
        if own and (self._game.folder / "templates" / name).exists():
            path, origin = inside(self._game.folder, "templates" / name), ""
        elif name.suffix == ".xml" and (templates.FOLDER / name).is_file():
            path, origin = templates.FOLDER / name, TRUSTED
        else:
            raise jinja2.TemplateNotFound(template, f"there is no template {template}")
        return read_text(path, MAX_BYTES), f"{origin}templates/{name.as_posix()}", None


class _Compiled(jinja2.BytecodeCache):
    """Compiling the templates takes longer than drawing a deck with them."""

    def _key(self, bucket: Bucket) -> str:
        return digest(f"{bucket.key} {bucket.checksum} {jinja2.__version__} {_compilers()}".encode())

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(cache.fetch(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(self._key(bucket), bucket.bytecode_to_string())


@functools.cache
def _compilers() -> str:
    return digest(
        *(Path(__file__).with_name(name).read_bytes() for name in ("templating.py", "sandbox.py", "markup.py"))
    )


class _Undefined(jinja2.StrictUndefined):
    """Jinja's own message names a Python class, and offers no cure."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        from difflib import get_close_matches

        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or owner is missing or not isinstance(name, str):
            return super()._undefined_message
        known = owner if isinstance(owner, Mapping) else dir(owner)
        public = [each for each in known if isinstance(each, str) and not each.startswith("_")]
        near = get_close_matches(name, public, n=1)
        fault = f'this {type(owner).__name__} has no "{name}"'
        if isinstance(owner, Card) and name.casefold() in map(str.casefold, owner.attributes):
            return f'{fault}: a column of the list is read with card.column("{name}")'
        return f'{fault}, but it has "{near[0]}"' if near else fault


class Templates:
    def __init__(self, game: Game, shared: dict[str, object], filters: dict[str, Callable[..., object]]) -> None:
        self._folder = game.folder / "templates"
        self._any_own = game.is_folder and self._folder.is_dir()
        if self._any_own:
            _refuse_unused_parts(game)
        self._sandbox = Sandbox(
            self._any_own,
            filters,
            loader=_Loader(game),
            extensions=[Origins] if self._any_own else [],
            autoescape=True,
            undefined=_Undefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
            bytecode_cache=_Compiled(),
        )
        self._sandbox.globals |= TEMPLATE_GLOBALS | shared

    def has_own(self, beside: str) -> bool:
        """Whether the game has templates in the same folder as this one. If not, it is known to read only its slots."""
        return self._any_own and (self._folder / beside).parent.is_dir()

    def compile(self, name: str) -> None:
        """Into the cache."""
        self._sandbox.get_template(name)

    def render(self, name: str, context: dict[str, object]) -> ElementTree.Element:
        return parsed(name, self.markup(name, context))

    def markup(self, name: str, context: dict[str, object]) -> str:
        self._sandbox.budget.renew()
        try:
            markup = self._sandbox.get_template(name).render(context)
        except Exception as error:
            # Whatever a template does wrong is its author's to mend.
            where = _where(error)
            if isinstance(error, BadInput):
                raise BadInput(f"{where}: {error}" if where else str(error)) from error
            fault = str(error).rstrip(".") or "it needs too much memory"
            raise BadInput(f"{where or f'templates/{name}'}: {fault}. Mend the template, or delete it.") from error
        most = MAX_DOCUMENT if name.startswith("documents/") else MAX_FACE
        if self._any_own and (len(markup) > most or markup.count("<") > most // _LETTERS_A_TAG):
            limit = f"{most:,} characters or {most // _LETTERS_A_TAG:,} tags"
            raise BadInput(f"templates/{name} draws more than {limit}. Mend the template.")
        return markup


def _where(error: Exception) -> str:
    """The last line of a game's own template that was reached."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith("templates/")]
    return f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else ""


def _refuse_unused_parts(game: Game) -> None:
    """The built-in faces once imported a game's own cards/parts.xml. One that nothing imports now would go unseen."""
    folder = game.folder / "templates"
    if (folder / "cards/parts.xml").exists():
        sources = (
            read_text(inside(game.folder, path.relative_to(game.folder)), MAX_BYTES) for path in folder.glob("*/*.xml")
        )
        if not any(re.search("[\"']cards/parts.xml", source) for source in sources):
            raise BadInput(
                "templates/cards/parts.xml no longer changes the built-in cards. To upgrade, make your changes in a "
                "copy of cards/ornaments.xml, as docs/templates.md shows, and then delete parts.xml."
            )
