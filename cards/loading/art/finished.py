"""Finished pictures of whole cards: what size of card each is for, and how much bleed it comes with."""

import re
from pathlib import Path

from cards.loading.files import picture_path
from cards.model.cards import MISSING, POKER, SIZES, Size
from cards.model.game import Game
from cards.model.lengths import INCH, MM

# None; The Game Crafter's and most printers'; MakePlayingCards'; and Europe's.
_BLEEDS = (0.0, INCH / 8, 0.12 * INCH, 3 * MM)
_SIZES = (*SIZES.values(), (63 * MM, 88 * MM), (59 * MM, 91 * MM), (44 * MM, 67 * MM), (41 * MM, 63 * MM), (252, 252))
# The usual two come first.
_RESOLUTIONS = (300, 600, 150, 200, 400, 450, 500, 800, 900, 1200)
# Two shapes are one if their proportions differ by less than this.
_SAME_SHAPE = 0.006
_MOST_STRETCHED = 0.03
_SVG_UNITS = {"mm": 300 / 25.4, "cm": 3000 / 25.4, "in": 300, "pt": 300 / 72}


def pixels_of(path: Path) -> Size | None:
    """As it is shown, upright. An SVG's real size counts at 300 dpi. Whoever draws a damaged file reports it."""
    from PIL import Image

    try:
        if path.suffix.lower() == ".svg":
            return _svg_pixels(path)
        with Image.open(path) as image:
            width, height = image.size
            is_turned = image.format != "PNG" and image.getexif().get(0x0112) in (5, 6, 7, 8)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return (height, width) if is_turned else (width, height)


def _svg_pixels(path: Path) -> Size | None:
    with path.open("rb") as file:
        root = re.search(r"<svg\s[^>]*>", file.read(100_000).decode(errors="replace"))
    said = dict(re.findall(r"""\s(width|height|viewBox)\s*=\s*["']([^"']*)""", root[0] if root else ""))
    sides = [re.fullmatch(r"([\d.]+) *(mm|cm|in|pt|px|)", said.get(side, "")) for side in ("width", "height")]
    pixels = [float(side[1]) * _SVG_UNITS.get(side[2], 1) for side in sides if side]
    if len(pixels) < 2:
        pixels = [float(number) for number in said.get("viewBox", "").replace(",", " ").split()[2:]]
    return (pixels[0], pixels[1]) if len(pixels) == 2 and min(pixels) > 0 else None


def bleed_in(pixels: Size, size: Size) -> float | None:
    """The bleed of a picture that was made for this size of card. None if it was not."""
    # Bleed is cut off, so a shape alone does not prove it: a bridge card with bleed has that of any photograph.
    for dpi in _RESOLUTIONS:
        for bleed in _BLEEDS:
            if _has_the_pixels(pixels, size, bleed, dpi):
                return bleed
    return 0.0 if _stretch_needed(pixels, size) < _SAME_SHAPE else None


def size_of_face(path: Path) -> Size:
    """A usual size that the picture was made for; or else one of its own shape, as long as a poker card."""
    if not (pixels := pixels_of(path)):
        return POKER
    sizes = [(height, width) if pixels[0] > pixels[1] else (width, height) for width, height in _SIZES]
    for size in sizes:
        if any(_has_the_pixels(pixels, size, bleed, dpi) for bleed in _BLEEDS for dpi in _RESOLUTIONS[:2]):
            return size
    if bleed_in(pixels, sizes[0]) is not None:
        return sizes[0]
    for size in sizes[1 : len(SIZES)]:
        if bleed_in(pixels, size) == 0:
            return size
    short = max(POKER[1] * min(pixels) / max(pixels), 10 * MM)
    # A sleeve takes a card that is a little narrow, so the usual size serves a shape that is near it.
    if abs(short / POKER[0] - 1) < 0.025:
        short = POKER[0]
    return (POKER[1], short) if pixels[0] > pixels[1] else (short, POKER[1])


def nearly_fills(path: Path, size: Size) -> bool:
    """Nobody sees so little stretching, but everyone sees a white strip down a dark card."""
    pixels = pixels_of(path)
    return pixels is not None and _stretch_needed(pixels, size) < _MOST_STRETCHED


def is_usual(size: Size) -> bool:
    return size in _SIZES or size[::-1] in _SIZES


def is_card_shaped(path: Path) -> bool:
    """Upright, and from as narrow as a tarot card to as wide as a poker card with its bleed."""
    pixels = pixels_of(path)
    return pixels is not None and 0.57 < pixels[0] / pixels[1] < 0.74


def bleeds_of(game: Game) -> dict[str, dict[str, float]]:
    """Every face is finished, and so is its back. Another card's back is, if it has the card's shape."""
    pictures: dict[tuple[str, str], bool] = {}
    for card in game.cards:
        for picture in (card.face, card.back or game.decks[card.deck].back):
            if picture and not picture.startswith(MISSING):
                pictures[card.deck, picture] = pictures.get((card.deck, picture), False) or bool(card.face)
    bleeds: dict[str, dict[str, float]] = {}
    for (deck, picture), is_finished in pictures.items():
        pixels = pixels_of(picture_path(game, picture))
        bleed = bleed_in(pixels, game.decks[deck].size) if pixels else None
        if bleed is not None or is_finished:
            bleeds.setdefault(deck, {})[picture] = bleed or 0.0
    return bleeds


def _stretch_needed(pixels: Size, size: Size) -> float:
    return abs(pixels[0] / pixels[1] * size[1] / size[0] - 1)


def _has_the_pixels(pixels: Size, size: Size, bleed: float, dpi: int) -> bool:
    slack = max(dpi / 250, 0.51)
    return all(abs(count - (side + 2 * bleed) * dpi / INCH) < slack for count, side in zip(pixels, size, strict=True))
