"""Where a line may break, by Unicode's rules (UAX #14). The library is slow, so plain words are spared it."""

import re
from functools import lru_cache

# Latin, Greek and Cyrillic letters.
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏΆΈ-ώЀ-ҁḀ-ỿ"
_SIGN = "×÷·•=<>&#*@_°"
# After a space, a line may break between any of these, whatever surrounds them.
_SURE_GAP = re.compile(rf"(?<=[{_LETTER}0-9{_SIGN}.,:;!?)%'’”»…+–-] )(?=[{_LETTER}0-9{_SIGN}(+−])")
# A word has no break inside it, except after a hyphen between letters.
_PLAIN_WORD = re.compile(
    rf"[(“‘\"+−-]?[{_LETTER}0-9{_SIGN}]+(?:['’][{_LETTER}]+|[.,:/–-](?<=\d.)\d+|-(?<=[{_LETTER}]-)[{_LETTER}]+)*"
    r"%?[.,:;!?)'\"’”…]* ?"
)
_HYPHEN = re.compile(rf"(?<=[{_LETTER}]-)")
_ALL_PLAIN = re.compile(r"[A-Za-z0-9]+[.,:;!?]?(?: [A-Za-z0-9]+[.,:;!?]?)*")


def phrases(paragraph: str) -> list[str]:
    """Parts that can be broken without regard to one another, each with the spaces after it. Most are one word."""
    if _ALL_PLAIN.fullmatch(paragraph):
        return paragraph.replace(" ", " \n").split("\n")
    return _SURE_GAP.split(paragraph)


@lru_cache(maxsize=4096)
def unbreakable(phrase: str) -> list[str]:
    """The pieces between which a line may break."""
    if _PLAIN_WORD.fullmatch(phrase):
        return _HYPHEN.split(phrase) if "-" in phrase else [phrase]
    if len(phrase.rstrip(" ")) <= 1:
        return [phrase]
    from uniseg.linebreak import line_break_units

    return list(line_break_units(phrase))
