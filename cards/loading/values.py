"""One typed value becomes a clean one, from a cell or from game.toml alike."""

import re
import unicodedata
from typing import cast

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names
from cards.loading.mistakes import quoted
from cards.model.cards import POSITIONS, SHAPES, SIZES, SMALLEST_CARD_MM, STYLES, Position, Shape, Size, is_token_size
from cards.model.lengths import MM, length

MAX_NAME = 200
MAX_TEXT = 5_000
SMALLEST_MM, LARGEST_MM = 10, (130, 180)

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]")
# A soft hyphen is meant within a word, and a zero-width space in Thai, Lao and Khmer. Others came from a web page.
_PASTED_BREAK = r"(?<!\w)\u00ad|\u00ad(?!\w)|(?<![\u0e00-\u0eff\u1780-\u17ff])\u200b"
# A no-break space is meant beside a number or French punctuation. Between words it came from a web page.
_PASTED_SPACE = re.compile(r"\t|(?<![\d«])\u00a0(?![\d;:!?»%])")
_HEX = re.compile("#?([0-9a-f]{6})|#([0-9a-f]{3})")
_SIZE = r"(?:([\d.,/ ]+)([a-z\"]*?) *[x×*] *)?([\d.,/ ]+)([a-z\"]+)"


def tidy(typed: str) -> str:
    """The same text however it was saved: composed accents, plain line ends, nothing invisible."""
    if typed.isascii() and typed.isprintable():
        return typed.strip()
    if "\u00ad" in typed or "\u200b" in typed:
        typed = re.sub(_PASTED_BREAK, "", typed)
    lines = unicodedata.normalize("NFC", _PASTED_SPACE.sub(" ", _INVISIBLE.sub("", typed))).splitlines()
    return "\n".join(line.strip() for line in lines).strip()


def text(value: object, limit: int = MAX_TEXT) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadInput('This should be text. Put it in quotes: "like this".')
    if len(clean := tidy(str(value))) > limit:
        raise BadInput(f"{quoted(clean)} is longer than the limit of {limit:,} characters. Shorten it.")
    return clean


def name(value: object) -> str:
    """As it is compared and stored."""
    return unbroken(printed_name(value))


def unbroken(typed: str) -> str:
    """Without the marks of where a line may break."""
    return typed.replace("\u00ad", "").replace("\u200b", "")


def printed_name(value: object) -> str:
    if not (clean := " ".join(text(value, MAX_NAME).split())):
        raise BadInput("This is empty. Fill it in, or leave it out.")
    return clean


def spelling(typed: str) -> str:
    """Equal for one label typed twice with a slip: `Gear`, `gear` and `Gear.`, but not `A` and `A-`."""
    return unicodedata.normalize("NFKC", typed).casefold().rstrip(".") or typed


def whole(value: object, least: int = 0) -> int:
    """3, 3.0, 3x or x3."""
    typed = unicodedata.normalize("NFKC", str(value)).lower().strip("x× ")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", typed):
        raise BadInput(f"{quoted(value)} can be read in two ways. Write the number without a point or a comma.")
    number = float(typed.replace(",", ".")) if re.fullmatch(r"\+?\d{1,15}([.,]\d+)?(e[+-]?\d\d?)?", typed) else -1.0
    if number < least or not number.is_integer():
        raise BadInput(f"{quoted(value)} is not a whole number of {least} or more. Write one, such as 2.")
    return int(number)


def positive(value: object) -> int:
    return whole(value, 1)


def yes_or_no(value: object) -> bool:
    typed = str(value).strip().lower()
    if typed not in ("true", "yes", "false", "no"):
        raise BadInput(f"{quoted(value)} is neither true nor false. Write one of those.")
    return typed in ("true", "yes")


def colour(value: object) -> str:
    """As #rrggbb."""
    if found := _HEX.fullmatch(typed := text(value).lower()):
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    from PIL.ImageColor import getrgb

    try:
        red, green, blue = getrgb(typed.replace(" ", ""))  # type: ignore[misc]
        return "#" + bytes((red, green, blue)).hex()
    except ValueError:
        raise BadInput(f'{quoted(value)} is not a colour. Write one like "#2f6f8f" or "teal".') from None


def size(value: object) -> Size:
    """A named size, `tarot landscape`, a width and a height such as `63 x 88 mm`, or one length for both."""
    typed = re.sub("[”″]", '"', " ".join(text(value, MAX_NAME).lower().split()))
    if (named := typed.replace("landscape", "").strip(" -,")) in SIZES:
        width, height = SIZES[named]
        return (height, width) if "landscape" in typed else (width, height)
    if not (found := re.fullmatch(_SIZE, typed)):
        raise BadInput(f'{quoted(value)} is not a card size. Write {either(SIZES)}, or one like "63 x 88 mm".')
    height = length(found[3] + found[4])
    width = length(found[1] + (found[2] or found[4])) if found[1] else height
    short, long = sorted(round(side / MM, 2) for side in (width, height))
    if short < SMALLEST_MM or short > LARGEST_MM[0] or long > LARGEST_MM[1]:
        bounds = "from {0} x {0} mm to {1} x {2} mm".format(SMALLEST_MM, *LARGEST_MM)
        raise BadInput(f"{quoted(value)} is out of range. Give the width and then the height, {bounds}.")
    return width, height


def card_size(value: object) -> Size:
    """One with room for a goal or an aid."""
    if is_token_size(found := size(value)):
        raise BadInput("{} is out of range. This needs at least {} x {} mm.".format(quoted(value), *SMALLEST_CARD_MM))
    return found


def style(value: object) -> str:
    return Names(STYLES, "style").find(name(value))


def shape(value: object) -> Shape:
    others = {"circle": "round", "hexagon": "hex", "hexagonal": "hex", "square": "rectangle"}
    return cast(Shape, Names(SHAPES, "shape", others).find(name(value)))


def position(value: object) -> Position:
    others = {"flavor": "flavour", "bottom-left": "lower-left", "bottom-right": "lower-right"}
    return cast(Position, Names(POSITIONS, "place", others).find(name(value)))
