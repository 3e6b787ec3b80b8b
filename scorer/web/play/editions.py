"""A game as it was when a table was set. Its designer may edit the folder, and the table plays on unchanged."""

from cards.errors import BadInput
from cards.language.catalogue import language
from cards.loading.translations import in_language, translated_like
from cards.model.game import Game
from scorer.play.engine import Engine
from scorer.web.games import ServedGames
from scorer.web.theme import Theme


class Edition:
    def __init__(self, game: Game, games: ServedGames) -> None:
        self.game, self.engine = game, Engine(game)
        self._games = games
        self._shown: dict[str, Game] = {}
        # The folder's own theme has files that the phone has fetched already.
        current = games.theme_of(game)
        same_look = (current.source.cards, current.source.kinds, current.source.goals, current.source.look)
        self.theme = current if same_look == (game.cards, game.kinds, game.goals, game.look) else Theme(game)
        games.themes_by_id.setdefault(self.theme.id, self.theme)

    @property
    def shown(self) -> Game:
        """In the phone's language, as far as the folder still translates it."""
        code = language()
        if code not in self._shown:
            try:
                self._shown[code] = in_language(self.game, code)
            except (BadInput, OSError):
                self._shown[code] = translated_like(self.game, self._games.theme_of(self.game).source, code)
        return self._shown[code]


def seat_range(engine: Engine) -> range:
    """The numbers of players that the rules allow and the deck can deal to."""
    return range(engine.seats(None, 0), engine.seats(None, 9) + 1)
