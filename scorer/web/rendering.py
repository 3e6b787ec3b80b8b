"""Turns a page into HTML, in the language being spoken. Everything is escaped; a game's own templates play no part."""

from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

import templates
from cards.language.catalogue import TEMPLATE_GLOBALS
from cards.language.goals import cards_words, goal_rows, goal_words, or_word, points_words
from cards.language.prose import spans
from cards.model.colours import readable_on
from scorer.messages.matches import claim_text, outcome, result, verdict_call
from scorer.web.fields import fingerprint, link, too_large
from scorer.web.match_fields import claim_fields, pin
from scorer.web.theme import Theme

_FOLDER = templates.FOLDER / "web"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STYLES = ("base", "cards", "table", "claim", "pages")


class WebPage(NamedTuple):
    template: str
    theme: Theme
    context: dict[str, Any]


def _static_files() -> dict[str, tuple[str, str]]:
    files = {
        path.relative_to(_FOLDER).as_posix(): (path.read_text("utf-8"), _MEDIA_TYPES[path.suffix])
        for path in sorted(_FOLDER.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    return files | {"page.css": ("\n".join(files[f"styles/{name}.css"][0] for name in _STYLES), "text/css")}


# Each script, style sheet and icon under templates/web, with its media type.
STATIC = _static_files()
# It is part of their addresses, so that browsers may keep them for good.
RELEASE = fingerprint(STATIC)

_templates = Environment(
    loader=FileSystemLoader(_FOLDER),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= TEMPLATE_GLOBALS | {"release": RELEASE}
_templates.globals |= {
    helper.__name__: helper
    for helper in (
        *(link, pin, claim_fields, too_large, spans),
        *(cards_words, goal_rows, goal_words, or_word, points_words),
        *(claim_text, outcome, result, verdict_call),
    )
}


def html(page: WebPage) -> str:
    """base.html explains the values that a page may leave out."""
    usual = {"theme": page.theme, "other_themes": [], "version": 0, "news": [], "address": "", "notice": ""}
    return _templates.get_template(page.template).render(usual | page.context)


def look_css(theme: Theme) -> str:
    return _templates.get_template("look.css").render(theme=theme, game=theme.source, readable_on=readable_on)


def warm() -> None:
    """Compiles the templates now, so that the first claim does not wait for it."""
    for name in _templates.list_templates(extensions=["html"]):
        _templates.get_template(name)
