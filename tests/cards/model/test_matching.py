from itertools import product

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.model.cards import Card, Kind
from cards.model.game import Game
from cards.model.goals import Goal
from cards.model.matching import shortfall
from cards.model.rules import Rules
from tests.cards.model.decks import fixed_counts

KIND_OF = {"Apple": "Fruit", "Pear": "Fruit", "Leek": "Green", "Kale": "Green", "Joker": "Odd", "Jester": "Odd"}
NAMES = [*KIND_OF, "Fruit", "Green", "Odd"]
GAME = Game(
    "market",
    "Market",
    None,
    {kind: Kind(kind, kind, "#000000") for kind in KIND_OF.values()},
    tuple(Card(name, kind, 9) for name, kind in KIND_OF.items()),
)


def fewest_lacking(needs, held, wilds):
    """Tries every card in every place, as every card that it may be."""

    def places(card):
        guises = {card} | {other for other, kind in KIND_OF.items() if {other, kind} & set(wilds.get(card, ()))}
        return [None, *(need for need in needs if any(need in (guise, KIND_OF[guise]) for guise in guises))]

    placings = product(*map(places, held))
    return min(sum(max(count - filling.count(need), 0) for need, count in needs.items()) for filling in placings)


@given(
    st.dictionaries(st.sampled_from(NAMES), st.integers(1, 2), min_size=1, max_size=4),
    st.lists(st.sampled_from([*KIND_OF, "Joker", "Jester"]), max_size=6),
    st.fixed_dictionaries(dict.fromkeys(["Joker", "Jester"], st.lists(st.sampled_from(NAMES), max_size=3).map(tuple))),
)
def test_overlapping_needs_and_wilds_agree_with_brute_force(needs, held, wilds):
    game = replace(GAME, rules=Rules(wilds=wilds))
    hand = {card: held.count(card) for card in held}
    assert shortfall(game, Goal("Basket", fixed_counts(needs)), hand).short == fewest_lacking(needs, held, wilds)


def test_a_wild_moves_aside_for_a_choosier_one():
    game = replace(GAME, rules=Rules(wilds={"Joker": ("Fruit", "Green"), "Jester": ("Fruit",)}))
    assert shortfall(game, Goal("Basket", fixed_counts({"Apple": 1, "Leek": 1})), {"Joker": 1, "Jester": 1}).short == 0
