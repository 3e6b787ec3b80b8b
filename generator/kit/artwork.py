"""Sets pictures converting early. It imports little, so that a build can do so before it imports the rest."""

from collections.abc import Iterable, Sequence

from cards.model.cards import Card
from cards.model.game import Game
from cards.model.goals import Goal
from cards.system.workers import Workers
from generator.pictures import Pictures

# From this much effort, a deck is drawn by the workers. The unit is one card on a layout that is already made.
MUCH_EFFORT = 1000
_A_NEW_LAYOUT, _A_RUN_OF_A_TEMPLATE = 15, 5


class Artwork:
    """The pictures of a command's games, in each ink, all converted by one pool."""

    def __init__(self, workers: Workers, fonts: Sequence[str] = ()) -> None:
        self.workers, self.fonts = workers, tuple(fonts)
        self._pictures: dict[tuple[str, bool], Pictures] = {}

    def of(self, game: Game, *, low_ink: bool) -> Pictures:
        if (game.id, low_ink) not in self._pictures:
            pictures = self._pictures[game.id, low_ink] = Pictures(game, low_ink, self.fonts)
            pictures.workers = self.workers
        return self._pictures[game.id, low_ink]

    def begin(self, game: Game, *, low_ink: bool) -> None:
        pictures = self.of(game, low_ink=low_ink)
        begin_subjects(pictures, game, [*game.cards, *game.goals.values()])
        pictures.begin([game.look.lid])

    def begin_early(self, games: Sequence[Game]) -> None:
        """Workers that will draw cards or documents too are better forked later, with all that imported."""
        if not any(game.is_folder or effort(game, game.cards) >= MUCH_EFFORT for game in games):
            for game in games:
                self.begin(game, low_ink=False)


def effort(game: Game, subjects: Iterable[object]) -> int:
    """About how much work it is to draw these cards."""
    cards = [card for card in subjects if isinstance(card, Card)]
    layouts = {(card.deck, card.kind, card.colour, *filter(card.attributes.get, card.attributes)) for card in cards}
    has_own_templates = game.is_folder and (game.folder / "templates/cards").is_dir()
    return len(cards) * (_A_RUN_OF_A_TEMPLATE if has_own_templates else 1) + len(layouts) * _A_NEW_LAYOUT


def begin_subjects(pictures: Pictures, game: Game, subjects: Iterable[object]) -> None:
    """Begins the pictures and symbols that these cards and goals will most likely show."""
    look = game.look
    names, symbols = [], [kind.symbol for kind in game.kinds.values()]
    for subject in subjects:
        if isinstance(subject, Card) and subject.count:
            back = look.role_back if subject.kind and subject.kind == game.rules.role else ""
            names += [subject.face or subject.art, subject.back or back or game.deck_of(subject).back or look.back]
            symbols.append(subject.symbol)
        elif isinstance(subject, Goal):
            names += [subject.art, look.goal_back]
    pictures.begin(names, symbols)
