from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.language.goals import odds_words
from cards.model.cards import Card, Kind
from cards.model.game import Game
from cards.model.goals import Goal
from cards.model.matching import shortfall
from cards.model.matching_search import search_of
from cards.model.odds import Odds, odds_of
from cards.model.rules import Rules
from tests.cards.model.decks import alike, fixed_counts, game_of, goal_of, poker


def test_the_melds_have_their_known_counts(borrowers):
    hands = {name: odds_of(borrowers, goal).chance * 1_198_774_720 for name, goal in borrowers.goals.items()}
    middling = dict.fromkeys(["Dangerous Journey", "Monty Haul", "Friendly Visit"], 243_000)
    assert hands == dict.fromkeys(borrowers.goals, 25_200) | middling | {"Great Adventure": 10_000_000}


def test_no_recipe_fits_in_a_hand_and_monsters_are_not_dealt(harvest):
    assert {odds_of(harvest, goal) for goal in harvest.goals.values()} == {Odds(0)}
    assert sum(harvest.draw_pile.values()) == 68


def test_odds_in_words():
    assert [odds_words(Odds(Fraction(*odds))) for odds in [(0, 1), (1, 1), (2, 5), (243_000, 1_198_774_720)]] == [
        "never",
        "1 in 1",
        "1 in 2.5",
        "1 in 4,933",
    ]
    sampled = [Odds(Fraction(hits, 10_000), 10_000) for hits in (0, 13, 390)]
    assert list(map(odds_words, sampled)) == ["under 1 in 2,500", "about 1 in 800", "about 1 in 26"]


def test_the_work_on_many_different_wilds_is_bounded():
    kinds = [f"K{number}" for number in range(8)]
    wilds = {f"Joker {at}": (kinds[at - 1], kind) for at, kind in enumerate(kinds)}
    cards = [Card(f"Card {kind}", kind, 6) for kind in kinds] + [Card(wild, count=2) for wild in wilds]
    goal = Goal("Rainbow", fixed_counts(dict.fromkeys(kinds, 1)))
    game = game_of(cards, wilds=wilds, hand=10)
    odds = odds_of(game, goal)
    assert not odds.exact and 0.12 < odds.chance < 0.16
    assert search_of(game, goal.alternatives[0]).work < 20_000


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
    assert odds_of(game, goal) == Odds(Fraction(winning, hands.total()))


def test_odds_are_found_again_only_when_the_cards_or_the_rules_change(monkeypatch):
    pair = goal_of(alike(2))
    before = odds_of(poker(hand=2), pair)
    assert before.chance == Fraction(3, 51)
    assert odds_of(poker(hand=2, copies=2), pair).chance == Fraction(7, 103)
    assert odds_of(poker(hand=3), pair) != before != odds_of(poker(hand=2, jokers=1), pair)
    monkeypatch.delattr("cards.model.odds._found")
    assert odds_of(replace(poker(hand=2), title="Retitled"), pair) == before
