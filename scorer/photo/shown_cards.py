"""What a player shows for a claim: typed cards, photos, or both."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.language.typed_hands import check_supply, read_hand
from cards.model.cards import Hand
from cards.model.game import Game


def as_it_is_now(game: Game) -> Game:
    """A match's game from its folder, for what the ledger does not keep: tags, pictures and text."""
    from cards.loading.games import load_game

    if not (game.folder / "game.toml").is_file():
        raise BadInput(
            _(
                "The folder of {game} has been moved or deleted. Put it back, or name the cards instead.",
                game=game.title,
            )
        )
    return load_game(str(game.folder))


def joined(game: Game, named: Hand, seen: Hand) -> Hand:
    """Named cards are those that the photos missed; but a card with one copy is the same card in both."""
    if strange := [name for name in seen if name not in game.supply]:
        raise BadInput(
            _("{card} was not in the game when this match began. Leave it out of the photo.", card=strange[0])
        )
    hand = dict(seen)
    for name, count in named.items():
        hand[name] = count if game.copies(name) == 1 else hand.get(name, 0) + count
    check_supply(game, hand)
    return hand


def naming(game: Game, pictured: Sequence[str]) -> list[str]:
    """The goal cards in a photo that may name the claim. Open goals lie about on the table, so they say nothing."""
    return [goal for goal in pictured if goal in game.dealt_goals]


def shown(game: Game, typed: Sequence[str], photos: Sequence[Path], towards: Sequence[str]) -> tuple[Hand, list[str]]:
    """The cards, and the goal cards that the photos show."""
    if not photos:
        return read_hand(game, typed, towards), []
    # A photo may show which goal is meant, so a typed kind must do for any.
    named = read_hand(game, typed)
    from scorer.photo.sighting import read_photos

    sighting = read_photos(replace(as_it_is_now(game), title=game.title), photos)
    return joined(game, named, sighting.hand), naming(game, sighting.goals)
