"""Finds the name that a player means, however it is typed, and never guesses at a misspelling."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from cards.errors import BadInput
from cards.language.catalogue import either

_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f'’‘ʼ`]")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "&": " and ", "´": ""})
_BRITISH = re.compile(
    r"(?P<our>(?:neighb|col|fav|arm|hon|flav|harb|hum|rum|lab|sav|vap|val|parl|behavi|splend)our)"
    r"|(?P<re>(?:cent|theat|spect|scept|sab|met|lit)re(?=s?$))|(?P<ce>(?:defen|offen|licen)ce)|(?P<grey>^grey)"
)
_AMERICAN = {"our": (3, "or"), "re": (2, "er"), "ce": (2, "se"), "grey": (2, "ay")}
_IRREGULAR = {"mouse": "mice", "foot": "feet", "tooth": "teeth", "goose": "geese", "child": "children", "man": "men"}
_IRREGULAR |= {"woman": "women", "person": "people", "fungus": "fungi", "cactus": "cacti", "die": "dice"}
_IRREGULAR |= {"elf": "elves", "wolf": "wolves", "leaf": "leaves", "thief": "thieves", "knife": "knives"}
_SINGULAR = {many: one for one, many in _IRREGULAR.items()}


def words(text: str) -> list[str]:
    """The words of a name, without case, accents, punctuation or British spelling."""
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS)))
    kept = "".join(c if unicodedata.category(c)[0] in "LNMS" else " " for c in unicodedata.normalize("NFC", text))
    return [_BRITISH.sub(_american, word) for word in kept.casefold().split()]


def _american(found: re.Match[str]) -> str:
    drop, ending = _AMERICAN[str(found.lastgroup)]
    return found[0][:-drop] + ending


def normalised(text: str) -> str:
    """Equal for two spellings of one name."""
    return "".join(words(text)) or text.strip()


def slug(text: str) -> str:
    """A name as a safe part of a file name: 'doll-house'."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS)))
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain)))[:60] or "card"


def plural(word: str) -> str:
    if irregular := _IRREGULAR.get(word.lower()):
        return irregular.capitalize() if word[0].isupper() else irregular
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def counted(count: int, word: str) -> str:
    """'1 round', '2 rounds'."""
    return f"{count:,} {word if count == 1 else plural(word)}"


def _other_numbers(word: str) -> Iterator[str]:
    """The word's plural or, if it looks like one, what it may be the plural of."""
    yield plural(word)
    if word in _SINGULAR:
        yield _SINGULAR[word]
    elif word in _IRREGULAR or word.endswith("o"):
        yield word + ("es" if word.endswith(("s", "o")) else "s")
    else:
        yield from (one for one in (word[:-1], word[:-2], word[:-3] + "y") if one and plural(one) == word)


class Names:
    """The names of one sort of thing, such as a game's melds or a match's players."""

    def __init__(self, names: Iterable[str], what: str, aliases: Mapping[str, str] | None = None) -> None:
        self.what = what
        self._spellings = dict(aliases or {}) | {name: name for name in names}

    @cached_property
    def _exact(self) -> dict[str, list[str]]:
        return _index((normalised(spelling), name) for spelling, name in self._spellings.items())

    @cached_property
    def _inflected(self) -> dict[str, list[str]]:
        return _index(
            ("".join([*parts[:at], other, *parts[at + 1 :]]), name)
            for spelling, name in self._spellings.items()
            for parts in [words(spelling)]
            for at, word in enumerate(parts)
            for other in _other_numbers(word)
        )

    def with_key(self, typed_key: str) -> list[str]:
        """The names that a key may mean. A name as printed comes before another's plural."""
        return self._exact.get(typed_key) or self._inflected.get(typed_key, [])

    def find(self, typed: str) -> str:
        if typed in self._spellings:
            return self._spellings[typed]
        found = self.with_key(normalised(typed))
        if len(found) > 1:
            raise BadInput(f'"{typed}" could be {either(found)}. Type it exactly as it is written.')
        if not found:
            raise self.unknown(typed)
        return found[0]

    def near(self, typed: str) -> list[str]:
        """Names that the typist may have meant, best first."""
        from difflib import get_close_matches

        typed_key = normalised(typed)
        close = get_close_matches(typed_key, self._exact, n=3, cutoff=0.65)
        close += [known for known in self._exact if len(typed_key) > 2 and typed_key in known]
        return list(dict.fromkeys(name for known in close for name in self._exact[known]))[:4]

    def likeness(self, typed: str) -> float:
        """From 0 to 1, how like the nearest name this is."""
        from difflib import SequenceMatcher

        return max(
            (SequenceMatcher(None, normalised(typed), normalised(name)).ratio() for name in self.near(typed)), default=0
        )

    def unknown(self, typed: str, otherwise: str = "") -> BadInput:
        choices = list(dict.fromkeys(self._spellings.values()))
        if near := self.near(typed):
            otherwise = f"Did you mean {either(near)}?"
        elif not otherwise and 0 < len(choices) <= 15:
            otherwise = f"Choose from {either(choices)}."
        return BadInput(f'There is no {self.what} called "{typed}". {otherwise}'.strip())


def _index(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for typed_key, name in pairs:
        if name not in index.setdefault(typed_key, []):
            index[typed_key].append(name)
    return index
