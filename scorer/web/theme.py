"""A game's look for the page: colours, fonts and pictures. A file is served only if the game names it."""

import hashlib
import io
from functools import cached_property
from pathlib import Path

from cards.errors import BadInput
from cards.language.typed_hands import read_hand
from cards.loading.files import inside, read_bytes
from cards.loading.svg import MAX_BYTES, standalone_svg
from cards.loading.typefaces import typeface
from cards.model.colours import luminance, mix, readable_on
from cards.model.game import Game
from scorer.photo.shown_cards import as_it_is_now
from scorer.referee.judge import wanted

_PHONE_PIXELS = 900


def fingerprint(*things: object) -> str:
    return hashlib.blake2s(repr(things).encode(errors="replace"), digest_size=8).hexdigest()


class Dress:
    """`game` holds the rules in force and `source` the folder as it is now. If that is gone, the page is plain."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.key = fingerprint(game.folder)
        try:
            self.source = as_it_is_now(game)
        except (BadInput, OSError):
            self.source = game
        source, look = self.source, self.source.look
        named = [look.lid, look.back, look.goal_back, *(goal.art for goal in source.goals.values())]
        named += [*(card.art for card in source.cards), *map(source.symbol_of, source.kind_of)]
        self._pictures = {name: path for name in dict.fromkeys(named) if name and (path := self._found(name))}
        self._numbers = {name: number for number, name in enumerate(self._pictures)}
        self._classes = {name: f"n{number}" for number, name in enumerate(game.kind_of)}
        # The id changes with anything that is served under it, so browsers may keep those for good.
        self.id = fingerprint(game, source, [path.stat().st_mtime_ns for path in self._pictures.values()])

    def _found(self, name: str) -> Path | None:
        try:
            return inside(self.source.folder, name)
        except BadInput:
            return None

    def url(self, name: str) -> str:
        """Where one of the game's pictures is served; empty if it has no such picture."""
        return f"look/{self.id}/{self._numbers[name]}" if name in self._numbers else ""

    def art(self, card: str) -> str:
        return self.url(self.source.named[card].art) if card in self.source.named else ""

    def goal_art(self, goal: str) -> str:
        return self.url(self.source.goals[goal].art) if goal in self.source.goals else ""

    def symbol(self, name: str) -> str:
        return self.url(self.source.symbol_of(name)) if name in self.source.kind_of else ""

    def paint(self, name: str) -> str:
        """The CSS class that carries a card's or a kind's colour and symbol."""
        return self._classes.get(name, "")

    @cached_property
    def palette(self) -> dict[str, str]:
        """CSS variables. Whatever colours a game chooses, each text colour can be read on its ground."""
        look = self.source.look
        ink = _legible(look.ink, look.paper)
        card = mix(look.paper, "#ffffff", 0.65 if luminance(look.paper) > 0.3 else 0.06)
        return {
            "colour": look.colour,
            "on-colour": _legible(look.paper, look.colour),
            "title": _legible(look.accent, look.colour),
            "accent": look.accent,
            "on-accent": readable_on(look.accent),
            "paper": look.paper,
            "card": card,
            "shade": mix(look.paper, look.accent, 0.22),
            "line": mix(mix(look.paper, look.accent, 0.35), ink, 0.12),
            "ink": ink,
            "soft": _legible(mix(ink, look.paper, 0.24), look.paper),
            "heading": _legible(look.colour, look.paper),
        }

    @cached_property
    def keypad(self) -> list[str]:
        """The fewest names that can spell any claim: a kind wherever the rules let it stand for its cards."""
        game = self.game
        useful = wanted(game)
        keys: list[str] = []
        for name in dict.fromkeys([*game.kinds, *game.supply]):
            if name in useful:
                try:
                    keys += read_hand(game, [name]) if name in game.kinds else [name]
                except BadInput:
                    keys += game.members[name]
        return list(dict.fromkeys(keys))

    def file(self, name: str) -> tuple[bytes, str]:
        """A font or a numbered picture, with its media type. KeyError if there is none."""
        look = self.source.look
        fonts = {"title": (look.title_font, True, False), "text": (look.text_font, False, False)}
        fonts |= {"bold": (look.text_font, True, False), "italic": (look.text_font, False, True)}
        if name in fonts:
            return read_bytes(typeface(self.source, *fonts[name]), MAX_BYTES), "font/ttf"
        picture = {str(number): picture for picture, number in self._numbers.items()}[name]
        if self._pictures[picture].suffix.lower() == ".svg":
            return standalone_svg(self.source, picture), "image/svg+xml"
        return _shrunk(inside(self.source.folder, picture)), "image/webp"


def _legible(text: str, ground: str) -> str:
    def contrast(colour: str) -> float:
        darker, lighter = sorted((luminance(colour), luminance(ground)))
        return (lighter + 0.05) / (darker + 0.05)

    return text if contrast(text) >= 4.5 else max("#000000", "#ffffff", key=contrast)


def _shrunk(path: Path) -> bytes:
    """Print art is far larger than a phone needs."""
    from PIL import Image, ImageOps

    shrunk = io.BytesIO()
    try:
        with Image.open(io.BytesIO(read_bytes(path, MAX_BYTES)), formats=("PNG", "JPEG")) as picture:
            picture.thumbnail((_PHONE_PIXELS, _PHONE_PIXELS))
            ImageOps.exif_transpose(picture).save(shrunk, "WEBP", quality=85)
    except (OSError, Image.DecompressionBombError) as error:
        raise BadInput(f"{path.name} cannot be shown. Save it again as a PNG or JPEG.") from error
    return shrunk.getvalue()
