"""One typed value becomes a clean one, from a cell or from game.toml alike."""

import re
import unicodedata

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.loading.mistakes import quoted
from cards.model.cards import SIZES
from cards.model.lengths import MM, length

MAX_NAME = 200
MAX_TEXT = 5_000
SMALLEST_MM, LARGEST_MM = (40, 55), (130, 180)

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\ufeff]")
# A no-break space is meant beside a number or French punctuation. Between words it came from a web page.
_PASTED_SPACE = re.compile(r"\t|(?<![\d«])\u00a0(?![\d;:!?»%])")
_HEX = re.compile("#?([0-9a-f]{6})|#([0-9a-f]{3})")
_SIZE = re.compile(r"([\d.,/ ]+)([a-z\"]*?) *[x×*] *([\d.,/ ]+)([a-z\"]+)")


def tidy(typed: str) -> str:
    """The same text however it was saved: composed accents, plain line ends, nothing invisible."""
    if typed.isascii() and typed.isprintable():
        return typed.strip()
    lines = unicodedata.normalize("NFC", _PASTED_SPACE.sub(" ", _INVISIBLE.sub("", typed))).splitlines()
    return "\n".join(line.strip() for line in lines).strip()


def text(value: object, limit: int = MAX_TEXT) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadInput('This should be text. Put it in quotes: "like this".')
    if len(clean := tidy(str(value))) > limit:
        raise BadInput(f"{quoted(clean)} is longer than the limit of {limit:,} characters. Shorten it.")
    return clean


def name(value: object) -> str:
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


def size(value: object) -> tuple[float, float]:
    """A named size, or a width and a height such as `63 x 88 mm`."""
    if (typed := text(value, MAX_NAME).lower()) in SIZES:
        return SIZES[typed]
    if not (found := _SIZE.fullmatch(re.sub("[”″]", '"', " ".join(typed.split())))):
        raise BadInput(f'{quoted(value)} is not a card size. Write {either(SIZES)}, or one like "63 x 88 mm".')
    width, height = length(found[1] + (found[2] or found[4])), length(found[3] + found[4])
    sides = zip(SMALLEST_MM, (width, height), LARGEST_MM, strict=True)
    if not all(least <= round(side / MM, 2) <= most for least, side, most in sides):
        bounds = "from {} x {} mm to {} x {} mm".format(*SMALLEST_MM, *LARGEST_MM)
        raise BadInput(f"{quoted(value)} is out of range. Give the width and then the height, {bounds}.")
    return width, height
