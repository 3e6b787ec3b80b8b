"""What the pages and the actions share: the ledger, the games on offer, and the reading of a request's fields."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlencode

from starlette.datastructures import QueryParams

from cards.errors import BadInput
from cards.model.game import Game
from scorer.ledger.log import Ledger
from scorer.referee.decisions import player_names, require_round
from scorer.referee.match import Match
from scorer.web.theme import Dress

Fields = QueryParams


class Table:
    def __init__(self, ledger: Ledger, games: Sequence[Game]) -> None:
        self.ledger = ledger
        self.by_id: dict[str, Dress] = {}
        self._dresses: dict[tuple[Path, int], Dress] = {}
        self._games = games

    def dress(self, game: Game, number: int = 0) -> Dress:
        """The folder is read once for each match, so a new match shows a game's latest look."""
        known = self._dresses.get((game.folder, number))
        if not known or (known.game is not game and known.game != game):
            fresh = Dress(game)
            known = self._dresses[game.folder, number] = self.by_id.setdefault(fresh.id, fresh)
        return known

    def dress_of(self, match: Match | None) -> Dress:
        return self.dress(match.game, match.number) if match else self.dress(self._games[0])

    def offered(self) -> dict[str, Dress]:
        """The games that a phone may start: those served, and one that was started from the terminal."""
        dresses = [self.dress(game) for game in self._games]
        if (match := self.ledger.current()) and (current := self.dress_of(match)).source is not current.game:
            dresses.append(current)
        return {dress.key: dress for dress in dresses}

    def chosen(self, fields: Fields) -> Dress:
        """The game that a request names, or else the one last played."""
        offered = self.offered()
        last = self.dress_of(self.ledger.current())
        if "game" in fields and fields["game"] not in (*offered, last.key):
            raise BadInput("That game is not on offer now. Choose another.")
        return offered.get(fields.get("game", last.key), last)


def whole(fields: Fields, name: str, default: int | None = None) -> int:
    if name not in fields and default is not None:
        return default
    return number_in(fields.get(name, ""))


def number_in(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 16):
        raise BadInput("That address is not complete. Go back to the table and try again.")
    return int(text)


def too_large(what: str, limit: int) -> BadInput:
    return BadInput(f"The {what} is larger than the limit of {limit / 1e6:g} MB. Use a smaller one.")


def pin(match: Match) -> dict[str, int]:
    """The fields that tie a request to the round that its page showed."""
    return {"match": match.number, "round": match.round.number}


def require_pinned(match: Match, fields: Fields) -> None:
    require_round(match, whole(fields, "match"), whole(fields, "round"))


def player_in(match: Match, fields: Fields) -> str:
    return player_names(match).find(fields.get("player", ""))


def link(page: str, **fields: object) -> str:
    """All pages lie side by side under the key, so addresses are relative and never hold it."""
    query = urlencode({name: value for name, value in fields.items() if value}, doseq=True)
    return f"{page}?{query}" if query else page
