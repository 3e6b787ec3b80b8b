"""Turns a page into HTML. Everything is escaped, and a game's own templates play no part here."""

from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from cards.language.catalogue import together
from cards.language.names import plural
from cards.language.prose import spans
from cards.model.colours import readable_on
from scorer.messages import matches as telling
from scorer.photo import sighting as photo
from scorer.referee.judge import lack
from scorer.web.pages import Page
from scorer.web.table import link, pin, too_large
from scorer.web.theme import Dress, fingerprint

_folder = files("templates") / "web"
_STYLES = ("base", "table", "claim", "pages")
STATIC = {
    "page.css": ("\n".join((_folder / f"{name}.css").read_text("utf-8") for name in _STYLES), "text/css"),
    "page.js": ((_folder / "page.js").read_text("utf-8"), "text/javascript"),
    "icon.svg": ((_folder / "icon.svg").read_text("utf-8"), "image/svg+xml"),
}

_templates = Environment(
    loader=PackageLoader("templates", "web"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"plural": plural, "together": together}
_templates.globals |= {"link": link, "pin": pin, "spans": spans, "telling": telling, "readable_on": readable_on}
_templates.globals |= {"lack": lack, "photo_limit": photo.MAX_BYTES, "too_large": too_large}
_templates.globals["release"] = fingerprint(STATIC, (_folder / "look.css").read_text("utf-8"))


def html(page: Page, version: int) -> str:
    shared = {"dress": page.dress, "game": page.dress.game, "version": version, "address": ""}
    return _templates.get_template(page.template).render(shared | page.context)


def look_css(dress: Dress) -> str:
    return _templates.get_template("look.css").render(dress=dress, game=dress.game)


def warm() -> None:
    """Compiles the templates now, so that the first claim does not wait for it."""
    for name in _templates.list_templates(extensions=["html"]):
        _templates.get_template(name)
