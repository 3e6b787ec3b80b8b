"""A game as it was when a table was set. Its designer may edit the folder, and the table plays on unchanged."""

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import language
from cards.loading.translations import in_language, translated_like
from cards.model.game import Game
from scorer.play.engine import Engine
from scorer.web.games import ServedGames
from scorer.web.theme import Theme


class Edition:
    """Pictures and translations are not stored with it, so they follow the folder."""

    def __init__(self, game: Game, games: ServedGames) -> None:
        self.game, self.engine = game, Engine(game)
        self._games = games
        self._shown: dict[str, Game] = {}
        self._folders_theme = games.theme_of(game)
        self._theme = self._themed()

    @property
    def theme(self) -> Theme:
        self._follow_folder()
        return self._theme

    @property
    def shown(self) -> Game:
        """In the phone's language, as far as the folder still translates it."""
        self._follow_folder()
        code = language()
        if code not in self._shown:
            try:
                self._shown[code] = in_language(self.game, code)
            except (BadInput, OSError):
                self._shown[code] = translated_like(self.game, self._folders_theme.source, code)
        return self._shown[code]

    def _follow_folder(self) -> None:
        if (current := self._games.theme_of(self.game)) is not self._folders_theme:
            self._folders_theme, self._shown = current, {}
            self._theme = self._themed()

    def _themed(self) -> Theme:
        """The folder's own theme where that fits, since phones have fetched its files already."""
        if replace(self._folders_theme.source, rules=self.game.rules) == self.game:
            return self._folders_theme
        theme = Theme(self.game)
        return self._games.themes_by_id.setdefault(theme.id, theme)


def seat_range(engine: Engine) -> range:
    """The numbers of players that the rules allow and the deck can deal to."""
    return range(engine.seats(None, 0), engine.seats(None, 9) + 1)
