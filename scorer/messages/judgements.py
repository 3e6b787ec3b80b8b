"""A judgement in a player's words."""

from cards.language.catalogue import _, either, ngettext, pgettext, together
from cards.language.goals import cards_words, column_label, counted_cards
from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goal_cards import compared_columns, idle
from cards.model.goals import Goal
from cards.model.matching import Shortfall, helpful, shortfall
from scorer.referee.judge import Judgement

_MOST_CHOICES = 4


def explain(game: Game, judgement: Judgement) -> str:
    """'These cards make Full House.', or what the nearest goals lack."""
    if judgement.made:
        return _("These cards make {goals}.", goals=either(game.goals[key].name for key in judgement.made))
    missed = [judgement.goal] if judgement.goal else judgement.nearest
    return " ".join(near_miss(game, key, judgement.hand) for key in missed) or _("There is nothing left to make.")


def near_miss(game: Game, key: str, hand: Hand) -> str:
    """'Full House needs 1 more Friend.', and why a wild in the hand is no help."""
    goal = game.goals[key]
    fit = shortfall(game, goal, hand)
    lack = _list_lack(game, goal, fit) if goal.fixed else _pattern_lack(game, goal, fit, hand)
    unused = [wild for wild in game.rules.wilds if hand.get(wild, 0) > fit.used.get(wild, 0)]
    return " ".join([lack, *(_wild_limit(game, wild, fit) for wild in unused)])


def idle_cards(game: Game, hand: Hand) -> str:
    """'Defend counts toward nothing.'; empty if every card has some use."""
    if not (names := [game.name_of(key) for key in idle(game, hand)]):
        return ""
    return ngettext(
        "{cards} counts toward nothing.", "{cards} count toward nothing.", len(names), cards=together(names)
    )


def _list_lack(game: Game, goal: Goal, fit: Shortfall) -> str:
    more = together(_more(game, key, count) for key, count in fit.missing.items())
    if not fit.covered:
        return _("{goal} needs {more}.", goal=goal.name, more=more)
    return ngettext(
        "{goal} needs {more}, with the wild as {cards}.",
        "{goal} needs {more}, with the wilds as {cards}.",
        sum(fit.covered.values()),
        goal=goal.name,
        more=more,
        cards=together(counted_cards(game, key, count) for key, count in fit.covered.items()),
    )


def _more(game: Game, key: str, count: int) -> str:
    cards = game.word_for(key, count)
    if count > 1 and key not in game.kinds:
        # Translators: as in "needs 2 more Mutton". A card's name has no plural, so "{count} × {card}" may read better.
        return pgettext("a number of one card", "{count} more {card}", count=count, card=cards)
    # Translators: one item of a list, as in "Full House needs 1 more Friend and 2 more Objects."
    return ngettext("{count} more {cards}", "{count} more {cards}", count, cards=cards)


def _pattern_lack(game: Game, goal: Goal, fit: Shortfall, hand: Hand) -> str:
    """A pattern can be completed in many ways. One card short, each is named if they are few; otherwise one is."""
    of_one_kind = len(fit.missing) == 1 and fit.missing.keys() <= game.kinds.keys()
    choices = _by_kind(game, helpful(game, goal, hand), hand) if fit.short == 1 or of_one_kind else []
    if len(choices) == 1 and choices[0] in game.kinds:
        return _("{goal} needs {more}.", goal=goal.name, more=_more(game, choices[0], fit.short))
    if fit.short == 1 and 0 < len(choices) <= _MOST_CHOICES:
        return _("{goal} needs 1 more card: {cards}.", goal=goal.name, cards=either(map(game.name_of, choices)))
    if fit.short == 1 and (shared := _by_value(game, choices, hand)):
        column, values = shared
        # Translators: as in "Straight needs 1 more card, with Rank 5 or 10." {column} is a heading of any gender.
        return _("{goal} needs 1 more card, with {column} {values}.", goal=goal.name, column=column, values=values)
    examples = [cards_words(game, key, count) for key, count in fit.missing.items()]
    return ngettext(
        "{goal} needs {count} more card, such as {cards}.",
        "{goal} needs {count} more cards, such as {cards}.",
        fit.short,
        goal=goal.name,
        cards=together(examples),
    )


def _by_kind(game: Game, cards: list[str], hand: Hand) -> list[str]:
    """The cards, with a kind in place of its cards where any that is left would do. Wilds go without saying."""
    plain = [card for card in cards if card not in game.rules.wilds] or cards
    fine = {*plain, *(card for card, count in hand.items() if count >= game.copies(card))}
    whole = {kind for kind in game.kinds if len(game.members[kind]) > 1 and fine.issuperset(game.members[kind])}
    return list(dict.fromkeys(game.kind_of[card] if game.kind_of[card] in whole else card for card in plain))


def _by_value(game: Game, choices: list[str], hand: Hand) -> tuple[str, str] | None:
    """A column, and its few values with which any card that is left would do, where no other card would."""
    cards = {card for key in choices for card in game.members[key]}
    left = [card for card, count in game.draw_pile.items() if count > hand.get(card, 0)]
    plain = [card for card in left if card not in game.rules.wilds]
    for column in compared_columns(game):
        values = {game.named[card].column(column): None for card in plain if card in cards}
        others = {game.named[card].column(column) for card in plain if card not in cards}
        if 0 < len(values) <= _MOST_CHOICES and all(values) and others.isdisjoint(values):
            return column_label(game, column), either(values)
    return None


def _wild_limit(game: Game, wild: str, fit: Shortfall) -> str:
    lacking = either(game.word_for(key, 2) for key in fit.missing)
    targets = together(game.word_for(key, 2) for key in game.rules.wilds[wild])
    if not targets:
        return _("{wild} cannot stand for {lacking}.", wild=game.name_of(wild), lacking=lacking)
    # Translators: as in "Wild Ingredient stands only for Ingredients, not for Halflings."
    return _(
        "{wild} stands only for {cards}, not for {lacking}.", wild=game.name_of(wild), cards=targets, lacking=lacking
    )
