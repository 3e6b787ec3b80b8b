"""The judge against brute force. The goals are written out again here, so the games' data is on trial too."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.model.goal_cards import idle
from cards.model.goals import Group
from cards.model.matching import shortfall
from scorer.messages.judgements import explain
from scorer.referee.judge import completed, judge_hand
from tests.cards.model.decks import alike, goal_of, poker, straight_flush

KINDS = dict(zip("PTEFDOL", ["Place", "Threat", "Escape", "Friend", "Food", "Object", "Tool"], strict=True))
MELDS = {
    "Borrower's Feast": "FFFDDDD",
    "Dangerous Journey": "PPPEETT",
    "Monty Haul": "OOOLLDD",
    "Friendly Visit": "FFPPPEE",
    "Great Adventure": "PTEFDOL",
    "Tricks of the Trade": "LLLEEEE",
    "Home and Hearth": "OOOODDD",
    "Full House": "FFFFOOO",
    "A Big Scary World": "TTTTPPP",
    "Weapons of Choice": "LLLLTTT",
}
INGREDIENTS = SPICE, BERRY, MUTTON, FUNGUS, EEL, BREAD = (
    "Spice", "Dragonberry", "Mutton", "Fungus", "Dwarfish Eel", "Elf Bread"
)  # fmt: skip
RECIPES = {
    "Firebelly Curry": (SPICE, BERRY, FUNGUS),
    "Dragonberry Roast": (BERRY, MUTTON, EEL),
    "Shepherd's Surprise": (MUTTON, FUNGUS, BREAD),
    "Cave Chowder": (FUNGUS, EEL, SPICE),
    "Jellied Eel Pie": (EEL, BREAD, BERRY),
    "Hearthside Pasty": (BREAD, SPICE, MUTTON),
    "Peppered Hotpot": (SPICE, MUTTON, BERRY),
    "Moonlit Crumble": (BERRY, FUNGUS, MUTTON),
    "Surf and Burrow": (MUTTON, EEL, FUNGUS),
    "Toadstool Toast": (FUNGUS, BREAD, EEL),
    "Slippery Gumbo": (EEL, SPICE, BREAD),
    "Sunrise Pudding": (BREAD, BERRY, SPICE),
}
WILD = "Wild Ingredient"


def mixes(size):
    """Each mix of kinds, as sorted letters and as a hand."""
    for letters in combinations_with_replacement(sorted(KINDS), size):
        yield letters, dict(Counter(KINDS[letter] for letter in letters))


@pytest.mark.parametrize(("size", "how_many", "most_melds"), [(7, 1716, 1), (8, 3003, 1), (9, 5005, 2)])
def test_every_mix_of_kinds_against_trying_every_seven_cards(borrowers, size, how_many, most_melds):
    found = []
    for letters, hand in mixes(size):
        sevens = set(combinations(letters, 7))
        expected = tuple(meld for meld, needs in MELDS.items() if tuple(sorted(needs)) in sevens)
        judgement = judge_hand(borrowers, hand)
        assert (judgement.matches, judgement.valid) == (expected, bool(expected)), letters
        found.append(len(expected))
    assert (len(found), max(found)) == (how_many, most_melds)


def test_the_number_of_hands_that_make_each_meld(borrowers):
    hands, total = Counter(), 0
    for _, hand in mixes(7):
        ways = prod(comb(borrowers.copies(kind), count) for kind, count in hand.items())
        total += ways
        hands.update(dict.fromkeys(completed(borrowers, hand), ways))
    assert total == 1_198_774_720
    three_kinds = dict.fromkeys(["Dangerous Journey", "Monty Haul", "Friendly Visit"], 243_000)
    assert hands == dict.fromkeys(MELDS, 25_200) | three_kinds | {"Great Adventure": 10_000_000}


@pytest.mark.parametrize("recipe", RECIPES)
def test_every_table_with_up_to_two_wilds_against_trying_every_use_of_them(harvest, recipe):
    main, second, third = RECIPES[recipe]
    needs = Counter({"Halfling": 4, main: 3, second: 2, third: 1})
    clutter = {name: 2 for name in INGREDIENTS if name not in needs} | {"Defend": 1, "Wild Attack": 1, "Trolls": 1}
    for counts in product(range(6), range(5), range(4), range(3)):
        plain = Counter(dict(zip(needs, counts, strict=True)))
        for wilds in range(3):
            uses = combinations_with_replacement(INGREDIENTS, wilds)
            short = min((needs - plain - Counter(use)).total() for use in uses)
            hand = dict(plain + Counter({WILD: wilds})) | (clutter if sum(counts) % 2 else {})
            judgement = judge_hand(harvest, hand, recipe)
            assert (judgement.valid, judgement.short, recipe in judgement.matches) == (not short, short, not short), (
                hand
            )


@given(st.data())
def test_real_cards_are_judged_as_their_kinds(borrowers, data):
    cards = data.draw(st.lists(st.sampled_from(list(borrowers.supply)), unique=True, max_size=20))
    kinds = dict(Counter(borrowers.kind_of[card] for card in cards))
    assert judge_hand(borrowers, dict.fromkeys(cards, 1))._replace(hand=kinds) == judge_hand(borrowers, kinds)


@given(st.data())
def test_what_is_said_to_be_missing_completes_the_goal_and_no_less_does(harvest, data):
    hand = Counter(data.draw(st.lists(st.sampled_from([*INGREDIENTS, "Halfling", WILD, "Defend"]), max_size=12)))
    recipe = data.draw(st.sampled_from(list(RECIPES)))
    more = Counter(shortfall(harvest, harvest.goals[recipe], hand).missing)
    assert more.total() == judge_hand(harvest, hand, recipe).short
    assert judge_hand(harvest, hand + more, recipe).valid
    assert not any(judge_hand(harvest, hand + more - Counter([card]), recipe).valid for card in more)


def reason(game, hand, goal=""):
    return explain(game, judge_hand(game, hand, goal))


def test_reasons_are_in_a_players_words(borrowers, harvest):
    assert reason(borrowers, {"Friend": 3, "Object": 3}, "Full House") == "Full House needs 1 more Friend."
    assert reason(borrowers, {"Friend": 2}, "Full House") == "Full House needs 2 more Friends and 3 more Objects."
    assert judge_hand(borrowers, {"Friend": 3, "Object": 3, "Food": 1}).nearest == ("Full House",)
    assert reason(harvest, {"Halfling": 3, FUNGUS: 3, EEL: 2, WILD: 2}, "Cave Chowder") == (
        "Cave Chowder needs 1 more Halfling, with the wild as 1 Spice. "
        "Wild Ingredient stands only for Ingredients, not for Halflings."
    )


@pytest.mark.parametrize(
    ("groups", "hand", "words"),
    [
        ([alike(3)], "7H 7S 2C", "Goal needs 1 more card: 7C or 7D."),
        ([straight_flush(4)], "5H 6H Joker", "Goal needs 1 more card: 3H, 4H, 7H or 8H."),
        ([alike(4, "kind")], "2H 5H KH", "Goal needs 1 more Hearts."),
        ([alike(4, "kind")], "2H 5H", "Goal needs 2 more Hearts."),
        ([Group(3, run="rank")], "5H 6S", "Goal needs 1 more card, with rank 4 or 7."),
        ([alike(2)], "2H 4H 6H 8H 10H", "Goal needs 1 more card, such as 2C."),
        ([alike(3), straight_flush(3)], "7H 7S QC AC", "Goal needs 2 more cards, such as 7C and KC."),
    ],
)
def test_a_near_miss_names_cards_that_would_complete_a_pattern(groups, hand, words):
    assert reason(poker(goal_of(*groups), jokers=1), dict.fromkeys(hand.split(), 1)) == words


def test_attacks_defends_and_monsters_count_toward_nothing(harvest):
    useful = {"Halfling", WILD, *INGREDIENTS}
    assert set(idle(harvest, harvest.supply)) == set(harvest.supply) - useful
