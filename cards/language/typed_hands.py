"""Typed words become a hand: `ma pa sugar cube`, `3 friends 4 foods`, `food x4`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names, normalised, words
from cards.model.cards import Hand
from cards.model.game import Game

MAX_TYPED = 5_000
_LONGEST_NAME = 12
_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_TIMES = re.compile(r"[×*](?=\s*\d)|(?<=\d)[×*]|(?<=\d\s)[×*]")

_Reading = tuple[tuple[str, int], ...]


def card_names(game: Game, what: str = "card") -> Names:
    """Every card and kind, under all the names that players may use."""
    aliases = {alias: card.name for card in game.cards for alias in card.aliases}
    aliases |= {kind.plural: kind.name for kind in game.kinds.values()}
    return Names([*game.kinds, *game.supply], what, aliases)


def goal_names(game: Game) -> Names:
    return Names(game.goals, game.rules.goal_word)


def read_hand(game: Game, typed: Sequence[str]) -> Hand:
    """Reads command-line words. Commas, semicolons and line ends always part two names; spaces may."""
    if sum(map(len, typed)) > MAX_TYPED:
        raise BadInput(
            f"That is more than {MAX_TYPED:,} characters. Give counts instead, such as `3 {_example(game)}`."
        )
    names = card_names(game)
    hand: Counter[str] = Counter()
    for name, count in _entries(game, names, typed):
        hand[_stand_in(game, name)] += count
    check_supply(game, hand)
    return dict(+hand)


def check_supply(game: Game, hand: Hand) -> None:
    """Refuses a hand that no deck could deal."""
    held = Counter({name: count for name, count in hand.items() if name not in game.kinds})
    for name, count in hand.items():
        if game.kind_of[name]:
            held[game.kind_of[name]] += count
    for name, count in held.items():
        if count > (copies := game.copies(name)):
            raise BadInput(
                f"The deck has only {copies} {game.word_for(name, copies)}, and you named {count}. "
                "Check for a card named twice."
            )


def _example(game: Game) -> str:
    return next((kind.plural for kind in game.kinds.values()), game.cards[0].name).lower()


def _stand_in(game: Game, name: str) -> str:
    """A kind stands for its cards only where no rule tells them apart."""
    members = game.members[name]
    if len(members) == 1:
        return members[0]
    singled_out = {need for goal in game.goals.values() for need in goal.needs}
    singled_out |= {card for wild, cards in game.rules.wilds.items() for card in (wild, *cards)}
    if singled_out.intersection(members):
        raise BadInput(f"Which {name}? It matters here, so name it: {either(members)}.")
    return name


def _entries(game: Game, names: Names, typed: Sequence[str]) -> Iterator[tuple[str, int]]:
    # Names with punctuation of their own, such as "+1" or "Run, Hide", are taken as they stand.
    loose: list[str] = []
    for argument in typed:
        if argument in game.supply and re.search(r"[^\w\s]", argument):
            yield argument, 1
            argument = ","
        loose.append(argument)
    text = " ".join(loose)
    if odd := re.search(r"(?<![\w-])-\d+|\d+\.\d+", text):
        raise BadInput(f'"{odd[0]}" is not a count. Use a whole number, such as `3 {_example(game)}`.')
    for phrase in re.split(r"[,;\n，、；]|\s\+\s", _TIMES.sub("x", text)):
        yield from _read_phrase(game, names, _tokens(names, phrase))


def _tokens(names: Names, phrase: str) -> list[str]:
    """Words, with counts cut loose from them: `3xfriend`, `foodx4` and `3friends`."""
    tokens: list[str] = []
    for word in words(phrase):
        glued = re.fullmatch(r"(\d+x?)([^\dx]\D*)|(\D+)(x\d+)", word)
        tokens += [word] if not glued or names.with_key(word) else [part for part in glued.groups() if part]
    return tokens


def _read_phrase(game: Game, names: Names, tokens: list[str]) -> _Reading:
    """The reading with the fewest names, so that `wild attack` is one card and not two."""
    best: dict[int, list[_Reading]] = {0: [()]}
    for start in range(len(tokens)):
        if start not in best:
            continue
        steps: list[tuple[int, _Reading]] = [(end, (entry,)) for end, entry in _names_at(names, tokens, start)]
        for end, step in steps or ([(start + 1, ())] if tokens[start] == "and" else []):
            readings = best.get(end, []) + [reading + step for reading in best[start]]
            fewest = min(map(len, readings))
            best[end] = [reading for reading in dict.fromkeys(readings) if len(reading) == fewest][:2]
    if len(tokens) not in best:
        before, stuck = [0, *sorted(best)][-2:]
        raise _unreadable(game, names, tokens, stuck, before)
    first, *others = best[len(tokens)]
    if others:
        shown = [" + ".join(f"{count} {name}" for name, count in reading) for reading in (first, *others)]
        raise BadInput(f"That could be {either(shown)}. Put commas between the cards, and type them as printed.")
    return first


def _names_at(names: Names, tokens: list[str], start: int) -> Iterator[tuple[int, tuple[str, int]]]:
    """Each name that begins here, with its count and the place where it ends."""
    for first, before in [(start, None), *_counts_at(tokens, start, r"(\d{1,6})x?")]:
        for last in range(first + 1, min(first + _LONGEST_NAME, len(tokens)) + 1):
            for name in names.with_key("".join(tokens[first:last])):
                yield last, (name, 1 if before is None else before)
                if before is None:
                    yield from ((end, (name, after)) for end, after in _counts_at(tokens, last, r"x(\d{1,6})"))


def _counts_at(tokens: list[str], start: int, pattern: str) -> Iterator[tuple[int, int]]:
    """A count as one token or two: `3`, `3x`, `3 x`, `three`; `x4`, `x 4`."""
    for end in range(start + 1, min(start + 2, len(tokens)) + 1):
        parts = [str(_NUMBER_WORDS.index(t) + 1) if t in _NUMBER_WORDS else t for t in tokens[start:end]]
        if (len(parts) == 1 or "x" in parts) and (found := re.fullmatch(pattern, "".join(parts))):
            yield end, int(found[1])


def _whole_without(names: Names, span: str, rest: str) -> bool:
    """Whether a span is only a right name with a stray word beside it, as in `spice soup`."""
    return names.near(span)[:1] == names.with_key(normalised(rest)) != [] and names.likeness(rest) >= names.likeness(
        span
    )


def _unreadable(game: Game, names: Names, tokens: list[str], stuck: int, before: int) -> BadInput:
    at = max((end for end, _ in _counts_at(tokens, stuck, r"(\d{1,6})x?")), default=stuck)
    if at == len(tokens) or re.fullmatch(r"x?\d+x?", tokens[at]):
        example = _example(game)
        return BadInput(f'The count "{tokens[stuck]}" belongs to no card. Write `3 {example}` or `{example} x3`.')
    # A misspelling may be part of a longer name, on either side: `suger cube`, `paper clp`.
    spans = [(at, at + 1), (at, at + 2), (at, at + 3), (before, at + 1)]
    sides = {" ".join(tokens[first:last]): " ".join(tokens[first:at] + tokens[at + 1 : last]) for first, last in spans}
    typed = max((span for span, rest in sides.items() if not _whole_without(names, span, rest)), key=names.likeness)
    return names.unknown(typed if names.near(typed) else tokens[at], f"`cards list {game.id}` shows them all.")
