from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from cards.model.cards import Card, Kind
from cards.model.game import Game
from cards.model.goals import Goal, fixed_counts
from cards.model.matching import shortfall
from cards.model.odds import dealt_odds, one_in
from cards.model.rules import Rules


def test_the_melds_have_their_known_counts(borrowers):
    hands = {name: dealt_odds(borrowers, goal) * 1_198_774_720 for name, goal in borrowers.goals.items()}
    middling = dict.fromkeys(["Dangerous Journey", "Monty Haul", "Friendly Visit"], 243_000)
    assert hands == dict.fromkeys(borrowers.goals, 25_200) | middling | {"Great Adventure": 10_000_000}


def test_no_recipe_fits_in_a_hand_and_monsters_are_not_dealt(harvest):
    assert {dealt_odds(harvest, goal) for goal in harvest.goals.values()} == {0}
    assert sum(harvest.draw_pile.values()) == 68


def test_odds_in_words():
    assert [one_in(Fraction(*odds)) for odds in [(0, 1), (1, 1), (2, 5), (243_000, 1_198_774_720)]] == [
        "never",
        "1 in 1",
        "1 in 2.5",
        "1 in 4,933",
    ]


@given(
    counts=st.lists(st.integers(1, 2), min_size=6, max_size=6),
    needs=st.dictionaries(st.sampled_from(["Red", "Blue", "Ruby", "Sky", "Joker"]), st.integers(1, 2), min_size=1),
    stands_for=st.sampled_from([("Red",), ("Red", "Blue"), ("Sky",)]),
    size=st.integers(1, 6),
)
def test_the_odds_are_what_trying_every_hand_gives(counts, needs, stands_for, size):
    rows = [("Ruby", "Red"), ("Rose", "Red"), ("Sky", "Blue"), ("Sea", "Blue"), ("Joker", ""), ("Blank", "")]
    game = Game(
        id="gems",
        title="Gems",
        folder=Path(),
        kinds={kind: Kind(kind, kind + "s", "#000000") for kind in ("Red", "Blue")},
        cards=tuple(Card(name, kind, count) for (name, kind), count in zip(rows, counts, strict=True)),
        rules=Rules(hand=size, wilds={"Joker": stands_for}),
    )
    goal = Goal("Hoard", fixed_counts(needs))
    hands = Counter(combinations(Counter(game.supply).elements(), size))
    winning = sum(ways for hand, ways in hands.items() if not shortfall(game, goal, Counter(hand)).short)
    assert dealt_odds(game, goal) == Fraction(winning, hands.total())
