"""Sums on #rrggbb colours."""

from functools import cache


@cache
def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (ours + (theirs - ours) * share)) for ours, theirs in pairs).hex()


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def readable_on(colour: str) -> str:
    """White or near-black, whichever stands out more. Where it is close, as on pure red, white reads better."""
    return "#ffffff" if luminance(colour) < 0.225 else "#24160f"
