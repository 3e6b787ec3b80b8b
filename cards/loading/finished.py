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
_RESOLUTIONS = (300, 600)
# Two shapes are one if their proportions differ by less than this.
_SAME_SHAPE, _EXACT_SHAPE = 0.006, 0.0005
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
    for fits in (_has_the_pixels, _has_the_shape):
        for bleed in _BLEEDS:
            if fits(pixels, size, bleed):
                return bleed
    return None


def size_of_face(path: Path) -> Size:
    """A usual size that the picture was made for; or else one of its own shape, as long as a poker card."""
    if not (pixels := pixels_of(path)):
        return POKER
    sizes = [(height, width) if pixels[0] > pixels[1] else (width, height) for width, height in _SIZES]
    for size in sizes:
        if any(_has_the_pixels(pixels, size, bleed) for bleed in _BLEEDS):
            return size
    # A shape alone proves little: a bridge card with bleed has that of any photograph.
    if any(_has_the_shape(pixels, sizes[0], bleed) for bleed in _BLEEDS):
        return sizes[0]
    for size in sizes[1 : len(SIZES)]:
        if _has_the_shape(pixels, size, 0):
            return size
    short = max(POKER[1] * min(pixels) / max(pixels), 10 * MM)
    # A sleeve takes a card that is a little narrow, so the usual size serves a shape that is near it.
    if abs(short / POKER[0] - 1) < 0.025:
        short = POKER[0]
    return (POKER[1], short) if pixels[0] > pixels[1] else (short, POKER[1])


def is_card_shaped(path: Path) -> bool:
    pixels = pixels_of(path)
    return pixels is not None and bleed_in(pixels, POKER) is not None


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


def _has_the_pixels(pixels: Size, size: Size, bleed: float) -> bool:
    return any(
        all(abs(count - (side + 2 * bleed) * dpi / INCH) < dpi / 250 for count, side in zip(pixels, size, strict=True))
        for dpi in _RESOLUTIONS
    )


def _has_the_shape(pixels: Size, size: Size, bleed: float) -> bool:
    """Bleed is cut off, so a picture is taken to have it only if its shape is just right."""
    shape = (size[0] + 2 * bleed) / (size[1] + 2 * bleed)
    return abs(pixels[0] / pixels[1] / shape - 1) < (_EXACT_SHAPE if bleed else _SAME_SHAPE)
