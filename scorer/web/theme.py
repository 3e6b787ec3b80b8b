"""A game's look for the page: colours, fonts and pictures, all by key. A file is served only if the game names it."""

import io
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cards.errors import BadInput
from cards.loading.art.svg import MAX_BYTES, standalone_svg
from cards.loading.art.typefaces import typeface
from cards.loading.files import picture_path, read_bytes
from cards.model.colours import luminance, mix, readable_on
from cards.model.game import Game
from scorer.web.fields import fingerprint

_PHONE_PIXELS = 900


class Theme:
    """It is the same in every language. A key that the game no longer has gets no picture, and the game's colour."""

    def __init__(self, source: Game) -> None:
        self.source = source
        look = source.look
        named = [look.lid, look.back, look.goal_back, look.role_back, *source.icons.values()]
        named += [*(goal.art for goal in source.goals.values()), *(deck.back for deck in source.decks.values())]
        named += [picture for card in source.cards for picture in (card.art, card.face)]
        named += map(source.symbol_of, source.kind_of)
        self._pictures: dict[str, Path] = {}
        for name in filter(None, named):
            with suppress(BadInput):
                self._pictures[name] = self._pictures.get(name) or picture_path(source, name)
        self._numbers = {name: number for number, name in enumerate(self._pictures)}
        self._classes = {key: f"n{number}" for number, key in enumerate(source.kind_of)}
        # The id changes with anything that is served under it, so browsers may keep those for good.
        self.id = fingerprint(source, self.saved_at())

    def saved_at(self) -> list[int]:
        """When each of the game's files was last saved."""
        times = []
        for path in [*sorted(self.source.folder.glob("*.*")), *self._pictures.values()]:
            with suppress(OSError):
                times.append(path.stat().st_mtime_ns)
        return times

    def url(self, picture: str) -> str:
        """Where one of the game's pictures is served; empty if it has no such picture."""
        return f"look/{self.id}/{self._numbers[picture]}" if picture in self._numbers else ""

    @property
    def cover(self) -> str:
        return self.url(self.source.look.lid)

    def art(self, key: str) -> str:
        card = self.source.named.get(key)
        return self.url(card.art or card.face) if card else ""

    def goal_art(self, key: str) -> str:
        return self.url(self.source.goals[key].art) if key in self.source.goals else ""

    @cached_property
    def has_goal_art(self) -> bool:
        return any(map(self.goal_art, self.source.goals))

    def symbol(self, key: str) -> str:
        return self.url(self.source.symbol_of(key)) if key in self.source.kind_of else ""

    def paint(self, key: str) -> str:
        """The CSS class that carries a card's or a kind's colour and symbol."""
        return self._classes.get(key, "")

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
        return _shrunk(picture_path(self.source, picture)), "image/webp"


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
