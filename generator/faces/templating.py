"""Runs templates. A game's own come first, and since game folders get passed around, all run in a sandbox."""

import re
import traceback
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import jinja2
from jinja2.bccache import Bucket

import templates
from cards.errors import BadInput
from cards.language.catalogue import TEMPLATE_GLOBALS
from cards.loading.files import inside, read_text
from cards.model.game import Game
from cards.system import cache
from generator.drawing.forms import digest
from generator.faces.sandbox import TRUSTED, Sandbox

MAX_BYTES = 1_000_000
MAX_OUTPUT = 50_000_000
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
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
        compilers = (Path(__file__).with_name(name).read_bytes() for name in ("templating.py", "sandbox.py"))
        return digest(f"{bucket.key} {bucket.checksum} {jinja2.__version__}".encode(), *compilers)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(cache.fetch(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(self._key(bucket), bucket.bytecode_to_string())


class Templates:
    def __init__(self, game: Game, shared: dict[str, object], filters: dict[str, Callable[..., object]]) -> None:
        self._sandbox = Sandbox(
            loader=_Loader(game),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
            bytecode_cache=_Compiled(),
        )
        self._sandbox.globals |= TEMPLATE_GLOBALS | shared
        self._sandbox.filters |= filters

    def render(self, name: str, context: dict[str, object]) -> ElementTree.Element:
        self._sandbox.steps = 0
        try:
            markup = self._sandbox.get_template(name).render(context)
        except BadInput:
            raise
        except Exception as error:
            # Whatever a template does wrong is its author's to mend.
            raise BadInput(
                f"{_where(error, name)}: {str(error) or 'it needs too much memory'}. Mend the template, or delete it."
            ) from error
        if len(markup) > MAX_OUTPUT:
            raise BadInput(f"templates/{name} draws more than {MAX_OUTPUT:,} characters. Mend the template.")
        try:
            return ElementTree.fromstring(_NOT_XML.sub(" ", markup).strip())
        except ElementTree.ParseError as error:
            line = markup.strip().split("\n")[error.position[0] - 1 :][:1]
            raise BadInput(f"templates/{name} gives broken XML ({error}): {''.join(line).strip()[:100]}") from error


def _where(error: Exception, name: str) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith("templates/")]
    return f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else f"templates/{name}"
