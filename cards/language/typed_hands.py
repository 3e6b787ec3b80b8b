"""Typed words become a hand: `ma pa sugar cube`, `3 friends 4 foods`, `food x4`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from cards.errors import BadInput
from cards.language.catalogue import _, either, language, number, pgettext, speaking
from cards.language.goal_shorthand import shorthands
from cards.language.names import Names, normalised, words
from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import stand_in
from cards.model.matching import makes

MAX_TYPED = 5_000
_LONGEST_NAME = 12
_MOST_LISTED = 15
# Begins a token that is a whole card's key. No typed word can hold it.
_WHOLE = "\0"
_IN_QUOTES = re.compile(r"[^\d,;+×*][^,;+×*\n]* [^,;+×*\n]+")
# A comma in brackets belongs to a name, such as "Wolf (Red, 2)".
_BETWEEN_NAMES = re.compile(r"[,，、](?![^()]*\))|[;\n；]|(?<!\S)\+(?!\S)")
_TIMES = re.compile(r"[×*](?=\s*\d)|(?<=\d)[×*]|(?<=\d\s)[×*]")

_Reading = tuple[tuple[str, int], ...]


def printed_names(game: Game, what: str = "card") -> Names:
    """Every card and kind by its key, its name as it is shown, its plural and its aliases."""
    return Names([*game.kinds, *game.supply], what, _spellings(game), game.name_of)


def card_names(game: Game) -> Names:
    """Every card and kind, under all the names that players may use."""
    return Names([*game.kinds, *game.supply], "card", _spellings(game), game.name_of, shorthands(game))


def _spellings(game: Game) -> list[tuple[str, str]]:
    spellings = [(spelling, card.key) for card in game.cards for spelling in (card.name, *card.aliases)]
    spellings += [(game.name_of(key), key) for key in game.supply]
    return spellings + [(spelling, key) for key, kind in game.kinds.items() for spelling in (kind.name, kind.plural)]


def goal_names(game: Game) -> Names:
    shown = {key: goal.name for key, goal in game.goals.items()}
    return Names(shown, game.rules.goal_word, [(name, key) for key, name in shown.items()], shown.__getitem__)


def read_hand(game: Game, typed: Sequence[str], towards: Iterable[str] = ()) -> Hand:
    """Reads command-line words. Commas, semicolons and line ends always part two names; spaces may.

    A kind stands for its cards wherever it does not matter which they are, to the goals that they are shown `towards`.
    """
    if sum(map(len, typed)) > MAX_TYPED:
        raise BadInput(
            _(
                "That is more than {most} characters. Give counts instead, such as `3 {cards}`.",
                most=number(MAX_TYPED),
                cards=_example(game),
            )
        )
    hand: Counter[str] = Counter()
    for key, count in _entries(game, card_names(game), typed):
        hand[stand_in(game, key) or key] += count
    check_supply(game, hand)
    goals = [game.goals[key] for key in towards]
    vague = [key for key in hand if not stand_in(game, key, goals)]
    if vague and not any(makes(game, goal, hand) for goal in goals):
        raise _which(game, vague[0])
    return dict(+hand)


def check_supply(game: Game, hand: Hand) -> None:
    """Refuses a hand that no deck could deal."""
    held = Counter({key: count for key, count in hand.items() if key not in game.kinds})
    for key, count in hand.items():
        if game.kind_of[key]:
            held[game.kind_of[key]] += count
    for key, count in held.items():
        if count > (copies := game.copies(key)):
            raise BadInput(
                _(
                    "The deck has only {copies} {cards}, and you named {count}. Check for a card named twice.",
                    copies=copies,
                    cards=game.word_for(key, copies),
                    count=count,
                )
            )


def _example(game: Game) -> str:
    whole = (kind.plural for key, kind in game.kinds.items() if stand_in(game, key))
    commonest = max(game.supply, key=game.supply.__getitem__)
    return next(whole, game.name_of(commonest)).lower()


def _which(game: Game, key: str) -> BadInput:
    cards = [game.name_of(card) for card in game.members[key]]
    choices = either(cards if len(cards) <= _MOST_LISTED else [*cards[:3], "…"])
    return BadInput(_("Which {kind}? It matters here, so name it: {cards}.", kind=game.name_of(key), cards=choices))


def _entries(game: Game, names: Names, typed: Sequence[str]) -> Iterator[tuple[str, int]]:
    phrases: list[list[str]] = [[]]
    for argument in typed:
        if whole := _whole_name(names, argument):
            # In `007 +1`, the first is a card and no count.
            if phrases[-1] and names.with_key(phrases[-1][-1]):
                phrases.append([])
            phrases[-1].append(whole)
            continue
        if odd := re.search(r"(?<![\w-])-\d+|\d+\.\d+", argument):
            raise BadInput(
                _(
                    '"{typed}" is not a count. Use a whole number, such as `3 {cards}`.',
                    typed=odd[0],
                    cards=_example(game),
                )
            )
        first, *others = _BETWEEN_NAMES.split(_TIMES.sub("x", argument))
        phrases[-1] += _tokens(names, first)
        phrases += [_tokens(names, phrase) for phrase in others]
    for tokens in phrases:
        yield from _read_phrase(game, names, tokens)


def _whole_name(names: Names, argument: str) -> str:
    """A name in quotes is one card, as is one with punctuation of its own: "apple 1", "+1", "Run, Hide"."""
    if argument.isalnum():
        return ""
    found = names.spelt_as(argument) or (names.with_key(normalised(argument)) if _IN_QUOTES.fullmatch(argument) else [])
    return _WHOLE + found[0] if len(found) == 1 else ""


def _tokens(names: Names, phrase: str) -> list[str]:
    """Words, with counts cut loose from them: `3xfriend`, `foodx4` and `3friends`."""
    tokens: list[str] = []
    for word in ["x"] if phrase in ("*", "×") else words(phrase):
        glued = re.fullmatch(r"(\d+x?)([^\dx]\D*)|(\D+)(x\d+)", word)
        parts = [part for part in glued.groups() if part] if glued and not names.with_key(word) else [word]
        # `11s` is a card that is not there, and no count of one called s.
        lone_letter = len(parts[-1]) == 1 and not names.with_key(parts[-1])
        tokens += [word] if lone_letter else parts
    return tokens


def _read_phrase(game: Game, names: Names, tokens: list[str]) -> _Reading:
    """The reading with the fewest names, so that `wild attack` is one card and not two.

    Of those, the one with the fewest kinds that cannot stand for their cards, so that `7 hearts` is one card too.
    """
    vague = {kind for kind in game.kinds if not stand_in(game, kind)}

    def cost(reading: _Reading) -> tuple[int, int]:
        return len(reading), sum(key in vague for key, _count in reading)

    # Translators: the words that may stand between two typed cards, as in "3 friends and 4 foods".
    joining = words(pgettext("typed between cards", "and"))
    best: dict[int, list[_Reading]] = {0: [()]}
    for start in range(len(tokens)):
        if start not in best:
            continue
        steps: list[tuple[int, _Reading]] = [(end, (entry,)) for end, entry in _names_at(names, tokens, start)]
        for end, step in steps or ([(start + 1, ())] if tokens[start] in ("and", *joining) else []):
            readings = best.get(end, []) + [reading + step for reading in best[start]]
            least = min(map(cost, readings))
            best[end] = [reading for reading in dict.fromkeys(readings) if cost(reading) == least][:2]
    if len(tokens) not in best:
        before, stuck = [0, *sorted(best)][-2:]
        raise _unreadable(game, names, [token.removeprefix(_WHOLE) for token in tokens], stuck, before)
    first, *others = best[len(tokens)]
    if others:
        shown = [" + ".join(f"{count} {game.name_of(key)}" for key, count in reading) for reading in (first, *others)]
        raise BadInput(
            _(
                "That could be {readings}. Put commas between the cards, and type them as printed.",
                readings=either(shown),
            )
        )
    return first


def _names_at(names: Names, tokens: list[str], start: int) -> Iterator[tuple[int, tuple[str, int]]]:
    """Each name that begins here, with its count and the place where it ends."""
    for first, before in [(start, None), *_counts_at(tokens, start, r"(\d{1,6})x?")]:
        for last in range(first + 1, min(first + _LONGEST_NAME, len(tokens)) + 1):
            whole = last == first + 1 and tokens[first].startswith(_WHOLE)
            for name in [tokens[first][1:]] if whole else names.with_key("".join(tokens[first:last])):
                yield last, (name, 1 if before is None else before)
                if before is None:
                    yield from ((end, (name, after)) for end, after in _counts_at(tokens, last, r"x(\d{1,6})"))


def _counts_at(tokens: list[str], start: int, pattern: str) -> Iterator[tuple[int, int]]:
    """A count as one token or two: `3`, `3x`, `3 x`, `three`; `x4`, `x 4`."""
    numbers = _number_words(language())
    for end in range(start + 1, min(start + 2, len(tokens)) + 1):
        parts = [numbers.get(token, token) for token in tokens[start:end]]
        if (len(parts) == 1 or "x" in parts) and (found := re.fullmatch(pattern, "".join(parts))):
            yield end, int(found[1])


@cache
def _number_words(code: str) -> dict[str, str]:
    with speaking(code):
        # Translators: typed counts, from 1 to 10. Give every form of a number, with spaces between: "ein eine eins".
        spelt = _("one, two, three, four, five, six, seven, eight, nine, ten")
    return {word: str(value) for value, forms in enumerate(spelt.split(","), 1) for word in words(forms)}


def _whole_without(names: Names, span: str, rest: str) -> bool:
    """Whether a span is only a right name with a stray word beside it, as in `spice soup`."""
    right = names.with_key(normalised(rest))
    return bool(right) and names.near(span)[:1] == right and names.likeness(rest) >= names.likeness(span)


def _unreadable(game: Game, names: Names, tokens: list[str], stuck: int, before: int) -> BadInput:
    at = max((end for end, _count in _counts_at(tokens, stuck, r"(\d{1,6})x?")), default=stuck)
    if at == len(tokens) or re.fullmatch(r"x?\d+x?", tokens[at]):
        return BadInput(
            _(
                'The count "{typed}" belongs to no card. Write `3 {cards}` or `{cards} x3`.',
                typed=tokens[stuck],
                cards=_example(game),
            )
        )
    # A misspelling may be part of a longer name, on either side: `suger cube`, `paper clp`.
    spans = [(at, at + 1), (at, at + 2), (at, at + 3), (before, at + 1), (stuck, at + 2)]
    sides = {" ".join(tokens[first:last]): " ".join(tokens[first:at] + tokens[at + 1 : last]) for first, last in spans}
    typed = max((span for span, rest in sides.items() if not _whole_without(names, span, rest)), key=names.likeness)
    listing = _("`cards list {game}` shows them all.", game=game.id)
    return names.unknown(typed if names.near(typed) else tokens[at], listing)
