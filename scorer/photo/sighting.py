"""A photo becomes cards. Where it might give a wrong one, it gives a message instead."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from cards.errors import BadInput
from cards.language.catalogue import _, language, ngettext, together
from cards.loading.games import BUILT_IN, built_in_games, load_game
from cards.loading.tags.record import TagRecord
from cards.loading.tags.tagging import BUILT_IN_IDS, record_of
from cards.loading.translations import translated_like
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
    def _record(self) -> TagRecord:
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
        game, record = self.game, self._record
        if not self.ids:
            raise BadInput(
                _(
                    "No cards of {game} were found in the photo. Each card's black and white tag must show whole: "
                    "spread them out, move closer, and avoid glare. Or name the cards instead.",
                    game=game.title,
                )
            )
        # Games printed with standard tags share ids, so one strange tag casts doubt on all the others.
        if strange := [tag for tag in self.ids if tag not in record.ids]:
            raise BadInput(_strangers(game, strange, alone=len(strange) == len(self.ids)))
        gone = [key for key in self._seen(record.cards) if not game.supply.get(key)]
        gone += [key for key in self._seen(record.goals) if key not in game.goals]
        if names := together(dict.fromkeys(gone)):
            raise BadInput(
                _(
                    "The photo shows {cards}, which {game} no longer has. Take another without.",
                    cards=names,
                    game=game.title,
                )
            )


def read_photo(game: Game, data: bytes) -> Sighting:
    """Reads the bytes of a picture file. It blocks, and any thread may call it."""
    if not photos_can_be_read():
        raise BadInput(_("Photos cannot be read on this computer, which lacks pyapriltags. Name the cards instead."))
    if not (ids := record_of(game).ids):
        raise BadInput(
            _(
                "{game} has no photo tags until it has been printed from its folder. Name the cards instead.",
                game=game.title,
            )
        )
    if not data:
        raise BadInput(_("The photo is empty. Send it again, or take another."))
    if len(data) > MAX_BYTES:
        raise BadInput(
            _("The photo is larger than the limit of {most} MB. Use a smaller one.", most=MAX_BYTES // 10**6)
        )
    from scorer.photo.detection import find_tags

    sighting = Sighting(game, find_tags(data, ids))
    sighting.check()
    return sighting


def photos_can_be_read() -> bool:
    """The library that finds tags has no wheel for some computers, and is not installed there."""
    from importlib.util import find_spec

    return find_spec("pyapriltags") is not None


def read_photos(game: Game, paths: Iterable[Path]) -> Sighting:
    """All that is seen in some picture files. A message names the file that it is about."""
    sighting = Sighting(game)
    for path in paths:
        try:
            with typed_path(path).open("rb") as file:
                sighting |= read_photo(game, file.read(MAX_BYTES + 1))
        except OSError as error:
            raise BadInput(
                _("Cannot open {file}: {reason}. Check the photo's name.", file=path, reason=error.strerror)
            ) from None
        except BadInput as error:
            raise BadInput(f"{path.name}: {error}") from None
    return sighting


def _strangers(game: Game, tags: list[int], alone: bool) -> str:
    other = _built_in_owner(min(tags))
    if alone and other:
        return _(
            "The photo shows cards from {other}, not {game}. Check the game, or the cards.",
            other=other,
            game=game.title,
        )
    if alone:
        return _("The photo shows cards from another game, not {game}. Check the game, or the cards.", game=game.title)
    if other:
        return ngettext(
            "The photo shows a card from {other}. Take another with only {game} cards in it.",
            "The photo shows {count} cards from {other}. Take another with only {game} cards in it.",
            len(tags),
            other=other,
            game=game.title,
        )
    return ngettext(
        "The photo shows a card from another game. Take another with only {game} cards in it.",
        "The photo shows {count} cards from another game. Take another with only {game} cards in it.",
        len(tags),
        game=game.title,
    )


def _built_in_owner(tag: int) -> str:
    games = (load_game(str(BUILT_IN / name)) for name in built_in_games() if tag in BUILT_IN_IDS)
    owner = next((game for game in games if tag in record_of(game).ids), None)
    return translated_like(owner, owner, language()).title if owner else ""
