"""How a goal reads and is drawn, wherever it is shown: on paper, on a phone or in a terminal."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from cards.language.catalogue import _, either, ngettext, number, pgettext, together
from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goals import Goal, Group

if TYPE_CHECKING:
    from fractions import Fraction

    from cards.model.odds import Odds

Relation = Literal["", "any", "same", "different", "run"]
_MARKS = {"": "", "any": "?", "same": "=", "different": "≠"}


class Pip(NamedTuple):
    """One card of a goal, in small."""

    # The kind or card whose colour and symbol it has. With none, it is plain.
    key: str
    # Written on it in place of the symbol: = for alike, ≠ for different, 1 2 3 for a run, ? for any card.
    mark: str
    # Whether the hand still lacks it.
    hollow: bool = False


class GoalRow(Struct, frozen=True):
    """One group of a goal."""

    count: int
    # The one kind or card that it takes, if there is just one.
    key: str
    # With the count, '3 Friends', and without, 'Friends', for where the count stands in a column of its own.
    words: str
    label: str
    # Empty for a fixed count.
    relation: Relation
    pips: tuple[Pip, ...]


def goal_rows(game: Game, goal: Goal, hand: Hand | None = None) -> list[list[GoalRow]]:
    """The rows of each alternative. Given a hand, only the nearest alternative, with what is lacking hollow."""
    if hand is None:
        return [[_row(game, group, (True,) * group.count) for group in groups] for groups in goal.alternatives]
    from cards.model.matching import shortfall

    fit = shortfall(game, goal, hand)
    nearest = zip(goal.alternatives[fit.alternative], fit.filled, strict=True)
    return [[_row(game, group, filled) for group, filled in nearest]]


def goal_words(game: Game, goal: Goal) -> str:
    """'3 Friends and 4 Foods'; '3 cards of the same rank; or 4 Hearts'."""
    words, *others = (together(row.words for row in rows) for rows in goal_rows(game, goal))
    for other in others:
        # Translators: joins two ways of making one goal.
        words = _("{one}; or {other}", one=words, other=other)
    return words


def cards_words(game: Game, key: str, count: int) -> str:
    """As `counted_cards`, but one card goes by its name alone."""
    return game.name_of(key) if count == 1 and key in game.supply else counted_cards(game, key, count)


def counted_cards(game: Game, key: str, count: int) -> str:
    """'3 Friends', '3 Mutton'; '2 × 7 of Suns', where two numbers would run together."""
    name = game.word_for(key, count)
    if name[0].isdigit():
        return f"{count} × {name}"
    if key in game.kinds or count == 1:
        return f"{count} {name}"
    # Translators: a card's name has no plural, so "{count} × {card}" may read better.
    return pgettext("a number of one card", "{count} {card}", count=count, card=name)


def or_word() -> str:
    """What stands between two alternatives that are drawn."""
    return pgettext("between two ways of making a goal", "or")


def points_words(goal: Goal) -> str:
    """'5 points'; empty for a goal that has none."""
    return ngettext("{count} point", "{count} points", goal.points) if goal.points else ""


def odds_words(odds: "Odds") -> str:
    """'1 in 4,933', or where it was sampled, 'about 1 in 4,900'."""
    if not odds.chance:
        # If it were any likelier, 49 such samples in 50 would have shown it.
        return _("never") if odds.exact else _("under 1 in {hands}", hands=number(max(1, odds.samples // 4)))
    hands = 1 / odds.chance
    if odds.exact:
        return _("1 in {hands}", hands=number(round(hands) if hands >= 10 else _rounded(hands, 2)))
    digits = 2 if odds.chance * odds.samples >= 100 else 1
    return _("about 1 in {hands}", hands=number(_rounded(hands, digits)))


def _rounded(value: "Fraction", digits: int) -> float:
    return float(f"{float(value):.{digits}g}")


def column_label(game: Game, column: str) -> str:
    """What goals compare cards by, as players know it."""
    if column == "kind":
        return pgettext("what cards are compared by", "kind")
    if column == "name":
        return pgettext("what cards are compared by", "name")
    attributes = (attribute for deck in game.decks.values() for attribute in deck.attributes)
    return next((each.label for each in attributes if each.heading.casefold() == column.casefold()), column)


def _row(game: Game, group: Group, filled: tuple[bool, ...]) -> GoalRow:
    key = group.of[0] if len(group.of) == 1 else ""
    relation = _relation(group)
    marks = [str(step + 1) if relation == "run" else _MARKS[relation] for step in range(group.count)]
    pips = tuple(Pip(key, mark, not there) for mark, there in zip(marks, filled, strict=True))
    label = _label(game, group)
    words = counted_cards(game, key, group.count) if group.fixed else f"{group.count} {label}"
    return GoalRow(group.count, key, words, label, relation, pips)


def _relation(group: Group) -> Relation:
    if group.run:
        return "run"
    if group.different:
        return "different"
    if group.same:
        return "same"
    return "" if group.fixed else "any"


def _allowed(game: Game, group: Group) -> list[str]:
    """Cards that share a name go by that name, where all of them will do."""
    left_out = {card.name for key, card in game.named.items() if key not in group.of} if len(group.of) > 1 else set()
    whole = {key for key in group.of if left_out and key not in game.kinds and game.named[key].name not in left_out}
    return list(
        dict.fromkeys(game.named[key].name if key in whole else game.word_for(key, group.count) for key in group.of)
    )


def _label(game: Game, group: Group) -> str:
    """'Hearts with rank in a run'. The columns' names stand bare, since their genders are not known."""
    cards = either(_allowed(game, group)) or ngettext("card", "cards", group.count)
    same, different = (together(column_label(game, each) for each in part) for part in (group.same, group.different))
    run = group.run and column_label(game, group.run)
    blanks = {"cards": cards, "same": same, "different": different, "run": run}
    match bool(run), bool(same), bool(different):
        case True, True, True:
            return _("{cards} in a run by {run}, alike in {same} and differing in {different}", **blanks)
        case True, True, False:
            # Translators: follows a number. {cards} is "cards" or a kind; the other blanks are columns, such as "rank".
            return _("{cards} in a run by {run}, alike in {same}", **blanks)
        case True, False, True:
            return _("{cards} in a run by {run}, differing in {different}", **blanks)
        case True, False, False:
            return _("{cards} in a run by {run}", **blanks)
        case False, True, True:
            return _("{cards} alike in {same}, differing in {different}", **blanks)
        case False, True, False:
            return _("{cards} alike in {same}", **blanks)
        case False, False, True:
            return _("{cards} differing in {different}", **blanks)
    return cards
