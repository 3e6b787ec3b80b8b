"""Finds the name that a player means, however it is typed, and never guesses at a misspelling."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import product

from cards.errors import BadInput
from cards.language.catalogue import ENGLISH, _, either, language, pgettext

_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f'’‘ʼ`]")
# How German is typed on a keyboard that lacks its letters.
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "&": " and ", "´": ""})
_BRITISH = re.compile(
    r"(?P<our>(?:neighb|col|fav|arm|hon|flav|harb|hum|rum|lab|sav|vap|val|parl|behavi|splend)our)"
    r"|(?P<re>(?:cent|theat|spect|scept|sab|met|lit)re(?=s?$))|(?P<ce>(?:defen|offen|licen)ce)|(?P<grey>^grey)"
)
_AMERICAN = {"our": (3, "or"), "re": (2, "er"), "ce": (2, "se"), "grey": (2, "ay")}
_IRREGULAR = {"mouse": "mice", "foot": "feet", "tooth": "teeth", "goose": "geese", "child": "children", "man": "men"}
_IRREGULAR |= {"woman": "women", "person": "people", "fungus": "fungi", "cactus": "cacti", "die": "dice"}
_IRREGULAR |= {"elf": "elves", "wolf": "wolves", "leaf": "leaves", "thief": "thieves", "knife": "knives"}
_MOST_INFLECTED = 3
_SINGULAR = {many: one for one, many in _IRREGULAR.items()}


def words(text: str) -> list[str]:
    """The words of a name, without case, accents, punctuation or British spelling."""
    kept = "".join([c if c.isalnum() or unicodedata.category(c)[0] in "MS" else " " for c in _unaccented(text)])
    return [_BRITISH.sub(_american, word) for word in kept.casefold().split()]


def _unaccented(text: str) -> str:
    apart = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", apart))


def _american(found: re.Match[str]) -> str:
    drop, ending = _AMERICAN[str(found.lastgroup)]
    return found[0][:-drop] + ending


@lru_cache(maxsize=4096)
def normalised(text: str) -> str:
    """Equal for two spellings of one name."""
    return "".join(words(text)) or text.strip()


def slug(text: str) -> str:
    """A name as a safe part of a file name: 'doll-house'."""
    return "-".join(re.findall(r"[^\W_]+", _unaccented(text)))[:60] or "card"


def plural(word: str) -> str:
    if irregular := _IRREGULAR.get(word.lower()):
        return irregular.capitalize() if word[0].isupper() else irregular
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def first_capital(words: str) -> str:
    return words[:1].upper() + words[1:]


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


def _inflections(parts: list[str]) -> Iterator[list[str]]:
    """A name with one word in its other number or, in a language whose words agree, with any of them so."""
    for at, word in enumerate(parts):
        yield from ([*parts[:at], other, *parts[at + 1 :]] for other in _other_numbers(word))
    if language() != ENGLISH:
        # Translators: the endings that make plurals, so that they are understood when typed. "z>ces" turns z into ces.
        endings = [ending.rpartition(">") for ending in pgettext("plural endings", "s es").split()]
        forms = [
            [word, *(word.removesuffix(old) + new for old, _arrow, new in endings if word.endswith(old))]
            for word in parts[:_MOST_INFLECTED]
        ]
        yield from ([*start, *parts[_MOST_INFLECTED:]] for start in product(*forms))


class Names:
    """The names of one sort of thing, such as a game's melds or a match's players."""

    def __init__(
        self,
        names: Iterable[str],
        what: str,
        aliases: Mapping[str, str] | Iterable[tuple[str, str]] = (),
        shown: Callable[[str], str] = str,
        shorthands: Mapping[str, str] | None = None,
    ) -> None:
        """`shown` gives a name as messages spell it. `shorthands` are normalised, and are never suggested."""
        self.what, self._shown, self._shorthands = what, shown, shorthands or {}
        others = list(aliases.items() if isinstance(aliases, Mapping) else aliases)
        own = [(name, name) for name in names]
        self._spellings = list(dict.fromkeys(others + own))
        # In a translation, one card's name may be another's key. The name that players see comes first.
        self._literal = _index(others) | _index(own) | _index((shown(name), name) for name, _name in own)

    @cached_property
    def _exact(self) -> dict[str, list[str]]:
        every = _index((normalised(spelling), name) for spelling, name in self._spellings)
        seen = ((spelling, name) for spelling, name in self._spellings if spelling != name or self._shown(name) == name)
        return every | _index((normalised(spelling), name) for spelling, name in seen)

    @cached_property
    def _inflected(self) -> dict[str, list[str]]:
        forms = [(form, name) for spelling, name in self._spellings for form in _inflections(words(spelling))]
        accented = [(spelling, name) for spelling, name in self._spellings if not spelling.isascii()]
        forms += [(words(spelling.lower().translate(_SPELT_OUT)), name) for spelling, name in accented]
        return _index(("".join(form), name) for form, name in forms)

    def spelt_as(self, typed: str) -> list[str]:
        """The names with just this spelling, punctuation and all."""
        return self._literal.get(typed, [])

    def with_key(self, typed_key: str) -> list[str]:
        """The names that a key may mean. A name as printed comes before a shorthand, or another's plural."""
        if typed_key in self._shorthands and typed_key not in self._exact:
            return [self._shorthands[typed_key]]
        return self._exact.get(typed_key) or self._inflected.get(typed_key, [])

    def find(self, typed: str) -> str:
        found = self.spelt_as(typed) or self.with_key(normalised(typed))
        if len(found) > 1:
            choices = either(map(self._shown, found))
            raise BadInput(
                _('"{typed}" could be {names}. Type it exactly as it is written.', typed=typed, names=choices)
            )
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

        near = (normalised(self._shown(name)) for name in self.near(typed))
        return max((SequenceMatcher(None, normalised(typed), name).ratio() for name in near), default=0)

    def unknown(self, typed: str, otherwise: str = "") -> BadInput:
        choices = list(dict.fromkeys(name for _spelling, name in self._spellings))
        if near := self.near(typed):
            otherwise = _("Did you mean {names}?", names=either(map(self._shown, near)))
        elif not otherwise and 0 < len(choices) <= 15:
            otherwise = _("Choose from {names}.", names=either(map(self._shown, choices)))
        # Translators: {what} is "card", "player" or the like, and may be in English. Leave it out if it does not fit.
        fault = _('There is no {what} called "{typed}".', what=self.what, typed=typed)
        return BadInput(f"{fault} {otherwise}".strip())


def _index(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for typed_key, name in pairs:
        if name not in index.setdefault(typed_key, []):
            index[typed_key].append(name)
    return index
