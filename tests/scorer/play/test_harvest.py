"""One test for each rule of Halfling Harvest. Ann's recipe is 4 Halflings, 3 Spice, 2 Dragonberry and 1 Fungus."""

from collections import Counter
from functools import partial

import pytest

from scorer.play.rules.moves import PASS, RoundRecord
from tests.scorer.play.tables import PLAYERS, asked, engine_of, play, rigged

table = partial(rigged, "harvest", recipes=("Firebelly Curry", "Surf and Burrow", "Toadstool Toast"))
INGREDIENTS = "3 Spice, 2 Dragonberry, Fungus"


def test_each_player_has_a_monster_a_recipe_and_five_cards():
    round = engine_of("harvest").rules.deal(RoundRecord(PLAYERS[:4], "1", 100))
    assert sorted(round.roles.values()) == ["Giants", "Goblins", "Ogres", "Trolls"]
    assert len(set(round.dealt.values())) == 4
    assert ([len(hand) for hand in round.hands.values()], len(round.deck)) == ([5] * 4, 48)


def test_every_halfling_goes_down_unasked():
    round = table("3 Halfling, Spice", "Mutton")
    assert (round.tables["Ann"], round.hands["Ann"]) == (["Halfling"] * 3, ["Spice"])


def test_halflings_drawn_at_the_end_of_a_turn_wait_for_the_next():
    round = play(table("4 Spice", "Mutton", top="Halfling"), PASS, PASS)
    assert (round.tables["Ann"], round.hands["Ann"][-1]) == ([], "Halfling")


@pytest.mark.parametrize("card", ["Spice", "Wild Ingredient", "Mutton"])
def test_one_ingredient_a_turn_be_it_needed_wild_or_useless(card):
    round = table("2 Spice, Wild Ingredient, Mutton, Defend", "Mutton")
    assert round.question.moves == ["Spice", "Wild Ingredient", "Mutton", PASS]
    play(round, card)
    assert (round.tables["Ann"], asked(round)) == ([card], ("Ann", "discard"))


def test_one_attack_a_turn_and_what_it_steals_goes_on_the_table():
    round = table("2 Take One Halfling", "Mutton", tables=("", "2 Halfling"))
    play(round, "Take One Halfling", "Ben", "Halfling")
    assert round.tables == {"Ann": ["Halfling"], "Ben": ["Halfling"]}
    assert (round.hands["Ann"], round.discard) == (["Take One Halfling"], ["Take One Halfling"])
    assert asked(round) == ("Ann", "discard")


def test_the_ingredient_comes_before_the_attack_and_both_may_be_skipped():
    round = table("Take One Halfling, Spice", "Mutton", tables=("", "Halfling"))
    assert [round.question.kind, play(round, PASS).question.kind, play(round, PASS).question.kind] == [
        "lay",
        "attack",
        "discard",
    ]


def test_a_stolen_ingredient_is_besides_the_turns_one():
    round = table("Take One Ingredient, Spice", "Mutton", tables=("", "Fungus"))
    assert play(round, "Spice", "Take One Ingredient", "Ben", "Fungus").tables["Ann"] == ["Spice", "Fungus"]


def test_an_attack_needs_something_on_a_rivals_table():
    assert asked(table("Take One Halfling", "3 Halfling", tables=("Halfling", "Spice"))) == ("Ann", "discard")


@pytest.mark.parametrize(
    ("attack", "cards"),
    [
        ("Take One Halfling", ["Halfling"]),
        ("Take Two Halflings", ["Halfling"]),
        ("Take One Ingredient", ["Spice"]),
        ("Take Two Ingredients", ["Spice"]),
        ("Wild Attack", ["Halfling", "Spice", "Wild Ingredient"]),
    ],
)
def test_what_each_attack_can_steal(attack, cards):
    round = play(table(attack, "Mutton", tables=("", "Halfling, Spice, Wild Ingredient")), attack, "Ben")
    assert round.question.moves == cards


def test_take_two_from_one_player():
    round = table("Take Two Ingredients", "Mutton", "Mutton", tables=("", "Spice, Fungus, Mutton", "Spice"))
    play(round, "Take Two Ingredients", "Ben", "Spice", "Ben")
    assert round.question.moves == ["Fungus", "Mutton"]
    assert play(round, "Fungus").tables == {"Ann": ["Spice", "Fungus"], "Ben": ["Mutton"], "Cleo": ["Spice"]}


def test_take_two_split_between_players():
    round = table("Take Two Halflings", "Mutton", "Mutton", tables=("", "2 Halfling", "2 Halfling"))
    play(round, "Take Two Halflings", "Ben", "Halfling", "Cleo", "Halfling")
    assert [len(laid) for laid in round.tables.values()] == [2, 1, 1]


def test_take_two_takes_one_if_that_is_all_there_is_or_all_that_is_wanted():
    only = play(table("Take Two Halflings", "Mutton", tables=("", "Halfling")), "Take Two Halflings", "Ben", "Halfling")
    more = table("Take Two Halflings", "Mutton", tables=("", "2 Halfling"))
    play(more, "Take Two Halflings", "Ben", "Halfling", PASS)
    assert only.tables["Ann"] == more.tables["Ann"] == ["Halfling"]


def attacked(*thefts):
    round = table("Take Two Halflings, Defend", "Defend", "Mutton", tables=("", "2 Halfling", "Halfling"))
    return play(round, "Take Two Halflings", *(move for rival in thefts for move in (rival, "Halfling")))


def test_defend_stops_the_whole_attack_and_both_cards_are_spent():
    round = attacked("Ben", "Ben")
    assert asked(round) == ("Ben", "defend")
    play(round, "Defend")
    assert (round.tables["Ann"], len(round.tables["Ben"])) == ([], 2)
    assert (round.discard, round.hands["Ben"]) == (["Take Two Halflings", "Defend"], [])
    assert asked(round) == ("Ann", "discard")


def test_defend_does_not_shield_the_other_half_of_a_split():
    assert [len(laid) for laid in play(attacked("Ben", "Cleo"), "Defend").tables.values()] == [1, 2, 0]


def test_defend_may_be_kept():
    round = play(attacked("Ben", "Ben"), PASS)
    assert (round.tables["Ben"], round.hands["Ben"]) == ([], ["Defend"])


@pytest.mark.parametrize("discards", [0, 2, 5])
def test_any_number_may_be_discarded_and_the_hand_is_refilled_to_five(discards):
    round = play(table("5 Mutton", "Spice", top="5 Fungus"), PASS, *["Mutton"] * discards, *[PASS] * (discards < 5))
    assert Counter(round.hands["Ann"]) == Counter(Mutton=5 - discards, Fungus=discards)
    assert (round.discard, round.question.player) == (["Mutton"] * discards, "Ben")


def test_an_empty_deck_is_made_again_from_the_discard():
    round = play(table("2 Mutton", "Spice", top="Spice", discard="4 Fungus", deck=False), PASS, PASS)
    assert (Counter(round.hands["Ann"]), round.deck) == ({"Mutton": 2, "Spice": 1, "Fungus": 2}, ["Fungus"] * 2)


def test_the_last_halfling_wins_at_once():
    round = table("Halfling, Mutton", "Mutton", tables=(f"3 Halfling, {INGREDIENTS}",))
    assert (round.question, round.winners) == (None, ("Ann",))


@pytest.mark.parametrize(("card", "winners"), [("Fungus", ("Ann",)), ("Wild Ingredient", ("Ann",)), ("Mutton", ())])
def test_the_last_ingredient_or_a_wild_wins_and_extra_cards_do_no_harm(card, winners):
    round = table(f"{card}, Defend", "Mutton", tables=("6 Halfling, 4 Spice, 2 Dragonberry, Elf Bread",))
    assert play(round, card).winners == winners


def test_a_wild_is_never_a_halfling():
    round = table("Wild Ingredient", "Mutton", tables=(f"3 Halfling, {INGREDIENTS}",))
    assert play(round, "Wild Ingredient").winners == ()


def test_a_stolen_card_wins_at_once():
    round = table("Wild Attack, Defend", "Mutton", tables=(f"3 Halfling, {INGREDIENTS}", "Halfling"))
    play(round, "Wild Attack", "Ben", "Halfling")
    assert (round.question, round.winners) == (None, ("Ann",))


def test_another_players_recipe_counts_for_nothing():
    round = table("Fungus", "Mutton", tables=("4 Halfling, 3 Mutton, 2 Dwarfish Eel",))
    assert play(round, "Fungus").winners == ()
