"""Which cards a goal has a use for, and which cards the rules tell apart."""

from collections.abc import Iterable, Sequence

from cards.model.cards import Card, Hand
from cards.model.game import Game
from cards.model.goals import Goal, Group
from cards.model.patterns import Pattern, pattern_of

# Cards that can take one another's place, in the order of the card list.
Sort = tuple[str, ...]


def serves(game: Game, goal: Goal, card: str) -> int:
    """How many of a goal's cards are wanted from groups that this card can join as itself; 0 if it is of no use."""
    return max(
        sum(group.count for group in groups if card in pattern_of(game, group).cards) for groups in goal.alternatives
    )


def most_usable(game: Game, goal: Goal, card: str) -> int:
    """How many copies of a card, or of its sort, a goal can use at most."""

    def uses(pattern: Pattern) -> int:
        if card in pattern.wilds:
            return pattern.count
        return pattern.most_copies if card in pattern.cards else 0

    return max(sum(uses(pattern_of(game, group)) for group in groups) for groups in goal.alternatives)


def hints(game: Game, card: str) -> list[tuple[Goal, int]]:
    """The goals to mention on a card, each with what `serves` says. A dealt goal lies in front of its player."""
    return [(goal, count) for goal in game.open_goals.values() if (count := serves(game, goal, card))]


def named_by_goals(game: Game) -> list[str]:
    """The kinds and cards that goals show by their symbols."""
    return list(dict.fromkeys(group.of[0] for group in _groups(game.goals.values()) if len(group.of) == 1))


def kind_shown_too(game: Game, card: Card) -> bool:
    """Whether a card must bear its kind's symbol beside its own, because some goal shows that one."""
    return bool(card.kind) and game.symbol_of(card) != game.symbol_of(card.kind) and card.kind in named_by_goals(game)


def compared_columns(game: Game) -> list[str]:
    """The columns that goals compare cards by."""
    return list(dict.fromkeys(column for group in _groups(game.goals.values()) for column in group.columns))


def sorts(game: Game) -> list[Sort]:
    """The draw pile, with those cards together that are of one kind and that no goal tells apart."""
    patterns, wilds = _patterns(game, game.goals.values()), game.rules.wilds
    return _grouped(
        {card: (game.kind_of[card], card in wilds, _part_played(game, patterns, card)) for card in game.draw_pile}
    )


def sorts_for(game: Game, goal: Goal) -> list[Sort]:
    """The draw pile, with those cards together that this one goal does not tell apart."""
    patterns = _patterns(game, [goal])
    return _grouped({card: _part_played(game, patterns, card) for card in game.draw_pile})


def stand_in(game: Game, key: str, goals: Sequence[Goal] = ()) -> str:
    """What a hand may hold for a kind or card that a player names.

    Empty for a kind whose cards are told apart by these goals or, if none is given, by any.
    """
    cards = game.members[key]
    if len(cards) == 1:
        return cards[0]
    patterns = _patterns(game, goals or game.goals.values())
    alike = len({_part_played(game, patterns, card) for card in cards}) == 1
    return key if alike and game.rules.wilds.keys().isdisjoint(cards) else ""


def keypad(game: Game) -> list[str]:
    """The fewest kinds and cards that can spell any claim: a kind wherever it may stand for its cards."""
    useless = set(idle(game, game.supply))
    keys: list[str] = []
    for kind in game.kinds:
        whole = stand_in(game, kind)
        keys += [whole] if whole else game.members[kind]
    keys += [card for card in game.supply if not game.kind_of[card]]
    return [key for key in dict.fromkeys(keys) if game.members[key][0] not in useless]


def idle(game: Game, hand: Hand) -> list[str]:
    """The cards in a hand that no goal has a use for."""
    useful = set(game.rules.wilds).union(*(pattern.cards for pattern in _patterns(game, game.goals.values())))
    return [key for key in hand if useful.isdisjoint(game.members[key])]


def _groups(goals: Iterable[Goal]) -> list[Group]:
    return list(dict.fromkeys(group for goal in goals for groups in goal.alternatives for group in groups))


def _patterns(game: Game, goals: Iterable[Goal]) -> list[Pattern]:
    return [pattern_of(game, group) for group in _groups(goals)]


def _part_played(game: Game, patterns: list[Pattern], card: str) -> object:
    """Equal for two cards if either would do, wherever the other does."""
    if card not in game.rules.wilds:
        return tuple(frozenset([pattern.cards[card]] if card in pattern.cards else []) for pattern in patterns)
    faces = {card, *(face for target in game.rules.wilds[card] for face in game.members[target])}
    return tuple(frozenset(pattern.cards[face] for face in faces & pattern.cards.keys()) for pattern in patterns)


def _grouped(marks: dict[str, object]) -> list[Sort]:
    groups: dict[object, list[str]] = {}
    for card, mark in marks.items():
        groups.setdefault(mark, []).append(card)
    return list(map(tuple, groups.values()))
