"""Tries the whole build after each save, in a process of its own, so that the page need not wait for it."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import speaking
from cards.loading.mistakes import GameMistakes, RowPlace
from cards.model.game import Game
from cards.system.workers import Allowance, CutShort, Workers
from generator.faces.press import Press
from generator.kit.proofing import build_mistakes
from generator.pictures import Pictures
from generator.preview.proofs import CardAddress
from generator.sheets.paper import Paper

_ALLOWANCE = Allowance(seconds=120, megabytes=2_000)


class PressSettings(NamedTuple):
    fonts: tuple[str, ...] = ()
    tags: bool = True
    low_ink: bool = False

    def press(self, game: Game, pictures: Pictures | None = None, *, for_paper: bool = False) -> Press:
        """Half-typed names must not use up photo tags, so new ones are recorded only when they may be printed."""
        return Press(
            game, low_ink=self.low_ink, tags=self.tags, fonts=self.fonts, keep_tags=for_paper, pictures=pictures
        )


class ShownMistake(NamedTuple):
    message: str
    card: CardAddress | None = None


def shown_mistakes(error: BadInput | OSError) -> tuple[ShownMistake, ...]:
    """Why a game did not load. A mistake in a row is linked to the card that was last in that row."""
    if not isinstance(error, GameMistakes):
        return (ShownMistake(str(error)),)
    places = ((str(mistake), mistake.place) for mistake in error.mistakes)
    return tuple(
        ShownMistake(message, CardAddress(place.deck, "", place.row) if isinstance(place, RowPlace) else None)
        for message, place in places
    )


class _TrialBuild(NamedTuple):
    game: Game
    settings: PressSettings
    papers: list[Paper]


class Checker:
    def __init__(self, papers: list[Paper]) -> None:
        self._papers = papers
        self._worker, self._waiter = Workers(1), ThreadPoolExecutor(1)
        self._outcome: Future[list[ShownMistake]] | None = None

    def begin(self, game: Game, settings: PressSettings) -> None:
        """Gives up the trial of an earlier save."""
        if self._outcome and not self._outcome.done():
            self._worker.stop()
        result = self._worker.begin(_mistakes_in, _TrialBuild(game, settings, self._papers), _ALLOWANCE)
        self._outcome = self._waiter.submit(result)

    def mistakes(self) -> list[ShownMistake] | None:
        """None until the trial is over."""
        if not (self._outcome and self._outcome.done()):
            return None
        try:
            return self._outcome.result()
        except CutShort as error:
            return [ShownMistake(f"The kit could not be checked: it {error.why}. `cards build` will say which part.")]

    def stop(self) -> None:
        self._worker.stop()


def _mistakes_in(trial: _TrialBuild) -> list[ShownMistake]:
    try:
        with speaking(trial.game.language), trial.settings.press(trial.game) as press:
            found = build_mistakes(press, trial.papers)
            return [ShownMistake(mistake.message, mistake.copy and CardAddress.of(mistake.copy)) for mistake in found]
    except (BadInput, OSError) as error:
        return [ShownMistake(str(error))]
