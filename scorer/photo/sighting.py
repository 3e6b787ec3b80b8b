"""A photo becomes cards. Where it might give a wrong one, it gives a message instead."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from cards.errors import BadInput
from cards.language.catalogue import together
from cards.loading.games import BUILT_IN, built_in_games, load_game
from cards.loading.tags import FREE_IDS, Record, record_of
from cards.model.cards import Hand
from cards.model.game import Game
from cards.system.home import typed_path

MAX_BYTES = 40_000_000


class Sighting:
    """The tags seen in one photo or several.

    A tag that shows in two photos is one card. Twice in one photo it is two, for a reprint may repeat a tag.
    """

    def __init__(self, game: Game, ids: Iterable[int] = ()) -> None:
        self.game = game
        self.ids = tuple(sorted(ids))

    def __or__(self, other: "Sighting") -> "Sighting":
        return Sighting(self.game, (Counter(self.ids) | Counter(other.ids)).elements())

    @cached_property
    def _record(self) -> Record:
        return record_of(self.game)

    @property
    def hand(self) -> Hand:
        """In the order of the card list. Copies left over from an earlier printing cannot exceed the deck."""
        seen = Counter(self._seen(self._record.cards))
        return {name: min(seen[name], copies) for name, copies in self.game.supply.items() if seen[name] and copies}

    @property
    def goals(self) -> tuple[str, ...]:
        seen = self._seen(self._record.goals)
        return tuple(name for name in self.game.goals if name in seen)

    def _seen(self, names: dict[str, tuple[int, ...]]) -> list[str]:
        name_of = {tag: name for name, ids in names.items() for tag in ids}
        return [name_of[tag] for tag in self.ids if tag in name_of]

    def check(self) -> None:
        """Refuses a sighting of nothing, or of anything that is not in the game."""
        title, record = self.game.title, self._record
        if not self.ids:
            raise BadInput(
                "No cards were found in the photo. Each card's black and white tag must show whole: "
                "spread them out, move closer, and avoid glare. Or name the cards instead."
            )
        # Users' games share ids, so one strange tag casts doubt on all the others.
        if strange := [tag for tag in self.ids if tag not in record.ids]:
            whose = _owner(min(strange))
            if len(strange) == len(self.ids):
                raise BadInput(f"The photo shows cards from {whose}, not {title}. Check the game, or the cards.")
            some = "a card" if len(strange) == 1 else f"{len(strange)} cards"
            raise BadInput(f"The photo shows {some} from {whose}. Take another with only {title} cards in it.")
        gone = [name for name in self._seen(record.cards) if not self.game.supply.get(name)]
        gone += [name for name in self._seen(record.goals) if name not in self.game.goals]
        if names := together(dict.fromkeys(gone)):
            raise BadInput(f"The photo shows {names}, which {title} no longer has. Take another without.")


def read_photo(game: Game, data: bytes) -> Sighting:
    """Reads the bytes of a picture file. It blocks, and any thread may call it."""
    from scorer.photo.detection import find_tags

    _check_tagged(game)
    if len(data) > MAX_BYTES:
        raise BadInput(f"The photo is larger than the limit of {MAX_BYTES // 10**6} MB. Use a smaller one.")
    sighting = Sighting(game, find_tags(data))
    sighting.check()
    return sighting


def read_photos(game: Game, paths: Iterable[Path]) -> Sighting:
    """All that is seen in some picture files. A message names the file that it is about."""
    sighting = Sighting(game)
    for path in paths:
        try:
            with typed_path(path).open("rb") as file:
                sighting |= read_photo(game, file.read(MAX_BYTES + 1))
        except OSError as error:
            raise BadInput(f"Cannot open {path}: {error.strerror}. Check the photo's name.") from None
        except BadInput as error:
            raise BadInput(f"{path.name}: {error}") from None
    return sighting


def _check_tagged(game: Game) -> None:
    if not record_of(game).ids:
        raise BadInput(
            f"{game.title} has no photo tags. A game folder with goals gets them when `cards build` prints it. "
            "Until then, name the cards."
        )


def _owner(tag: int) -> str:
    games = () if tag in FREE_IDS else (load_game(str(BUILT_IN / name)) for name in built_in_games())
    return next((game.title for game in games if tag in record_of(game).ids), "another game")
