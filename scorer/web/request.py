"""What a page or an action works from: the scores, the games, and the fields that a phone sent."""

from typing import Any, NamedTuple

from scorer.ledger.entries import Entry
from scorer.ledger.log import Ledger
from scorer.referee.match import Match
from scorer.web.fields import Fields, link, whole
from scorer.web.games import ServedGames
from scorer.web.match_fields import require_pinned
from scorer.web.rendering import WebPage


class PhoneRequest(NamedTuple):
    """The matches that it gives are in the phone's language."""

    ledger: Ledger
    games: ServedGames
    fields: Fields

    def current(self) -> Match | None:
        match = self.ledger.current()
        return self.games.translated(match) if match else None

    def match(self) -> Match:
        """The match that the fields name, or else the current one."""
        return self.games.translated(self.ledger.match(whole(self.fields, "match", 0)))

    def pinned(self) -> Match:
        """The current match, if it is still in the round that the phone showed."""
        match = self.games.translated(self.ledger.match())
        require_pinned(match, self.fields)
        return match

    def translated(self, entry: Entry) -> Entry:
        return entry.translated(self.games.translated(entry.match).game)

    def way_back(self) -> str:
        """The page on which this errand began: `back` names it, and the table needs no naming."""
        back = self.fields.get("back", "")
        if back in ("match", "people"):
            return link(back, match=self.fields.get("match"))
        return back if back == "standings" else "./"

    def page(self, template: str, match: Match | None, **context: Any) -> WebPage:
        """A page about a match, in its game's look."""
        game = match.game if match else None
        return WebPage(template, self.games.theme_of(game), {"match": match, "game": game, **context})
