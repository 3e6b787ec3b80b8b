"""Renders each page once for each version of the scores and each language, however many phones ask."""

from functools import lru_cache

from cards.language.catalogue import language, speaking
from scorer.ledger.log import Ledger
from scorer.referee.refusals import Refused
from scorer.web import rendering
from scorer.web.announcements import Announcements
from scorer.web.fields import Fields
from scorer.web.games import ServedGames
from scorer.web.pages.addresses import PAGES
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest

# The version of scores that cannot be read.
UNREADABLE = -1
# These look for changes in a game's folder once a version, and the other pages at each visit.
_BUSIEST = ("", "claim")


class PageCache:
    """One thread uses it. Only `prepared` may be called from another."""

    def __init__(self, ledger: Ledger, games: ServedGames) -> None:
        self._ledger, self._games = ledger, games
        self._announcements = Announcements()
        self._rendered = lru_cache(maxsize=64)(self._render)
        self._version = UNREADABLE
        self._languages: set[str] = set()
        self._tables: dict[tuple[str, str], str] = {}

    def page(self, name: str, query: str) -> str:
        self._catch_up()
        if name not in _BUSIEST and self._games.reread():
            self._rendered.cache_clear()
        self._languages.add(language())
        return self._rendered(language(), name, query)

    def prepare(self) -> int:
        """Has the table ready before a version is announced, so that the rush for it holds up no claim."""
        self._catch_up()
        self._tables = {(str(self._version), code): self._rendered(code, "", "") for code in self._languages}
        return self._version

    def prepared(self, version: str) -> str:
        """The table at the version that was last announced; empty for any other."""
        return self._tables.get((version, language()), "")

    def html(self, page: WebPage, **more: object) -> str:
        """A page that is not kept."""
        try:
            self._catch_up()
            return self._html(page._replace(context=page.context | more))
        except (Refused, OSError):
            return rendering.html(page._replace(context=page.context | {"version": UNREADABLE}))

    def _catch_up(self) -> None:
        if (version := self._ledger.version()) != self._version:
            self._games.reread()
            self._rendered.cache_clear()
            self._version = version

    def _render(self, code: str, name: str, query: str) -> str:
        with speaking(code):
            return self._html(PAGES[name](PhoneRequest(self._ledger, self._games, Fields(query))))

    def _html(self, page: WebPage) -> str:
        news = self._announcements.up_to(self._version, PhoneRequest(self._ledger, self._games, Fields()))
        return rendering.html(page._replace(context=page.context | {"version": self._version, "news": news}))
