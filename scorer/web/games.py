"""The games that the page knows: as their folders are now, with their themes, and in the phone's language."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import RLock

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import _, language
from cards.loading.games import load_game
from cards.loading.translations import in_language, translated_like
from cards.model.game import Game
from scorer.referee.match import Match
from scorer.web.fields import fingerprint
from scorer.web.theme import Theme


class ServedGames:
    """Any thread may ask it."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._lock = RLock()
        self._served = [game.folder for game in games]
        self._themes: dict[Path, Theme] = {}
        self._saved_at: dict[Path, list[int]] = {}
        # Earlier themes stay, for the pages that are still open.
        self.themes_by_id: dict[str, Theme] = {}
        self._sources: dict[tuple[str, str], Game] = {}
        self._stored: dict[tuple[str, str, int], tuple[Game, Game]] = {}
        for game in games:
            self._keep(game)

    def reread(self) -> bool:
        """Takes in whatever a designer has saved since, and says if there was anything. A broken save is left out."""
        with self._lock:
            saved_at = {folder: theme.saved_at() for folder, theme in self._themes.items()}
            changed = [folder for folder in saved_at if saved_at[folder] != self._saved_at[folder]]
            self._saved_at = saved_at
            for game in filter(None, map(_loaded, changed)):
                self._keep(game)
            return bool(changed)

    def offered(self, *played: Match | None) -> dict[str, Theme]:
        """By `key_of`: the games that are served, and those of the `played` matches whose folders are still there."""
        themes = [self._themes[folder] for folder in self._served]
        themes += [self.theme_of(match.game) for match in played if match]
        return {key_of(theme): theme for theme in themes if (theme.source.folder / "game.toml").is_file()}

    def boxes(self, *played: Match | None) -> dict[str, object]:
        """What a page needs to show the games on offer, each in its own look."""
        offered = self.offered(*played)
        return {
            "boxes": [(key, theme, self.source(theme)) for key, theme in offered.items()],
            "other_themes": list(offered.values()),
        }

    def chosen(self, key: str, *played: Match | None) -> Theme:
        """The game with this key. With none, that of the first of the `played` matches that can be offered."""
        offered = self.offered(*played)
        keys = [key] if key else [*(key_of(self.theme_of(match.game)) for match in played if match), *offered]
        if not (found := next((offered[key] for key in keys if key in offered), None)):
            raise BadInput(_("That game is not on offer now. Choose another."))
        return found

    def theme_of(self, game: Game | None) -> Theme:
        """A match's game may have moved, or come from another computer. If it is nowhere, its page is plain."""
        with self._lock:
            if not game:
                return self._themes[self._served[0]]
            there = self._themes.get(game.folder)
            if there and _is_version_of(game, there.source):
                return there
            if found := self.with_identity(game.identity):
                return found
            loaded = None if there else _loaded(game.folder)
            if loaded and _is_version_of(game, loaded):
                return self._keep(loaded)
            # Under a folder of its own, for its old one may hold another game by now.
            return self._keep(replace(game, folder=game.folder / game.identity) if there else game)

    def with_identity(self, identity: str) -> Theme | None:
        with self._lock:
            return next((each for each in self._themes.values() if identity and each.source.identity == identity), None)

    def source(self, theme: Theme) -> Game:
        """The game as its folder has it, in the phone's language if it is wholly translated into that."""
        key = theme.id, language()
        if key not in self._sources:
            try:
                self._sources[key] = in_language(theme.source, language())
            except (BadInput, OSError):
                self._sources[key] = theme.source
        return self._sources[key]

    def translated(self, match: Match) -> Match:
        """The match under the rules that it began with, and with its game's names in the phone's language."""
        theme = self.theme_of(match.game)
        key = theme.id, language(), match.number
        stored, shown = self._stored.get(key, (None, match.game))
        if stored is not match.game and stored != match.game:
            shown = _with_texts(translated_like(match.game, theme.source, language()), self.source(theme))
            self._stored[key] = match.game, shown
        return replace(match, game=shown)

    def _keep(self, game: Game) -> Theme:
        theme = Theme(game)
        self._themes[game.folder] = self.themes_by_id[theme.id] = theme
        self._saved_at[game.folder] = theme.saved_at()
        return theme


def key_of(theme: Theme) -> str:
    """How addresses name a game. It outlasts an edit and a restart, and tells nothing of the computer's folders."""
    return fingerprint(theme.source.folder)


def _is_version_of(stored: Game, source: Game) -> bool:
    """Of two games in one folder. It may have been given an identity since it was played."""
    return stored.identity in ("", source.identity) or stored.title == source.title


def _with_texts(stored: Game, source: Game) -> Game:
    """A match keeps only what it is judged by."""
    texts = {key: goal.text for key, goal in source.goals.items()}
    goals = {key: replace(goal, text=texts.get(key, "")) for key, goal in stored.goals.items()}
    return replace(stored, goals=goals, decks=source.decks, icons=source.icons)


def _loaded(folder: Path) -> Game | None:
    with suppress(BadInput, OSError):
        if (folder / "game.toml").is_file():
            return load_game(str(folder))
    return None
