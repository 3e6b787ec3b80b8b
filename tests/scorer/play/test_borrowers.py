"""One test for each rule of Tales of the Borrowers."""

from functools import partial

import pytest

from scorer.play.rules.moves import PASS, IllegalMove
from scorer.referee.steps import Claim
from tests.scorer.play.tables import PLAYERS, asked, engine_of, kinds, play, rigged

table = partial(rigged, "borrowers")
FEAST = "3 Friend, 4 Food"


def credit(round, player, *melds):
    for meld in melds:
        round.open.remove(meld)
        round.made[player].append(meld)
        round.scores[player] += 1
        round.match = round.match.after(Claim(player, meld))


def test_each_player_is_dealt_seven_and_every_meld_is_open():
    round = engine_of("borrowers").deal(PLAYERS[:4], 1, 100)
    assert [len(hand) for hand in round.hands.values()] == [7] * 4
    assert (len(round.deck), round.discard, len(round.open)) == (42, [], 10)


def test_a_turn_begins_by_drawing_up_to_seven():
    round = table("5 Tool", "7 Place", top="Cookie, Cherry")
    assert asked(round) == ("Ann", "act")
    assert kinds(round, round.hands["Ann"]) == {"Tool": 5, "Food": 2}


@pytest.mark.parametrize("held", [7, 8])
def test_seven_or_more_cards_draw_none(held):
    assert len(table(f"{held} Tool", "7 Place").hands["Ann"]) == held


def test_the_action_may_be_skipped_and_no_meld_means_discarding_to_six():
    round = play(table("9 Tool", "7 Place"), PASS)
    assert asked(round) == ("Ann", "trim")
    assert PASS not in round.question.moves
    play(round, "Needle", "Thread", "Wire")
    assert (len(round.hands["Ann"]), round.discard) == (6, ["Needle", "Thread", "Wire"])
    assert asked(round) == ("Ben", "act")


def test_turns_go_round_the_table():
    round = table("7 Tool", "7 Place", "7 Food")
    order = []
    for _ in range(4):
        order.append(round.question.player)
        play(round, PASS)
        play(round, round.question.moves[0])
    assert order == ["Ann", "Ben", "Cleo", "Ann"]


def test_a_place_discards_one_more_and_draws_two():
    round = play(table("Garden, 6 Tool", "7 Threat", top="Cookie, Cherry"), "Garden", "Needle")
    assert round.discard == ["Garden", "Needle"]
    assert kinds(round, round.hands["Ann"]) == {"Tool": 5, "Food": 2}


def test_a_threat_makes_the_chosen_opponent_discard_at_random():
    round = play(table("Cat, 6 Tool", "7 Place", "7 Food"), "Cat")
    assert round.question.moves == ("Ben", "Cleo")
    play(round, "Cleo")
    assert kinds(round, round.discard) == {"Threat": 1, "Food": 1}
    assert [len(hand) for hand in round.hands.values()] == [6, 7, 6]


def test_an_escape_steals_a_card_that_only_the_two_players_see():
    round = play(table("Run, 6 Tool", "7 Place", "7 Food"), "Run", "Cleo")
    assert kinds(round, round.hands["Ann"]) == {"Tool": 6, "Food": 1}
    assert (len(round.hands["Cleo"]), round.discard) == (6, ["Run"])
    assert [all(round.events_seen_by(player)[-1].cards) for player in PLAYERS[:3]] == [True, False, True]


def test_the_card_that_is_stolen_is_a_random_one():
    stolen = set()
    for seed in range(40):
        round = table("Run, 6 Tool", "7 Place")
        round.chance.seed(seed)
        stolen.add(play(round, "Run", "Ben").hands["Ann"][-1])
    assert len(stolen) == 7


@pytest.mark.parametrize("card", ["Run", "Cat"])
def test_an_empty_hand_loses_nothing(card):
    round = play(table(f"{card}, 6 Tool", ""), card, "Ben")
    assert (len(round.hands["Ann"]), round.discard) == (6, [card])


def test_a_friend_goes_to_an_opponent_and_draws_two():
    round = play(table("Ma, 6 Tool", "7 Place", top="Cookie, Cherry"), "Ma", "Ben")
    assert (round.hands["Ben"][7:], round.discard) == (["Ma"], [])
    assert kinds(round, round.hands["Ann"]) == {"Tool": 6, "Food": 2}


def test_a_food_draws_one():
    round = play(table("Cookie, 6 Tool", "7 Place", top="Cat"), "Cookie")
    assert kinds(round, round.hands["Ann"]) == {"Tool": 6, "Threat": 1}
    assert asked(round) == ("Ann", "trim")


def test_an_object_takes_any_card_from_the_discard():
    round = play(table("Cork, 6 Tool", "7 Place", discard="Cat, Ma"), "Cork")
    assert set(round.question.moves) == {"Cat", "Ma", "Cork"}
    play(round, "Cat")
    assert (round.hands["Ann"][-1], round.discard) == ("Cat", ["Ma", "Cork"])


def test_a_tool_discards_the_hand_and_draws_seven():
    round = play(table("Needle, 8 Food", "7 Place", top="7 Threat"), "Needle")
    assert kinds(round, round.hands["Ann"]) == {"Threat": 7}
    assert kinds(round, round.discard) == {"Tool": 1, "Food": 8}


def test_a_card_discarded_for_the_hand_limit_does_nothing():
    round = play(table("Cookie, 6 Tool", "7 Place"), PASS, "Cookie")
    assert len(round.hands["Ann"]) == 6


def test_an_empty_deck_is_made_again_from_the_discard():
    round = table("4 Tool", "7 Place", top="Cat", discard="5 Food", deck=False)
    assert kinds(round, round.hands["Ann"]) == {"Tool": 4, "Threat": 1, "Food": 2}
    assert (len(round.deck), round.discard) == (3, [])


def test_with_deck_and_discard_empty_a_player_draws_what_there_is():
    round = table("3 Tool", "7 Place", top="Cat", discard="Ma", deck=False)
    assert (len(round.hands["Ann"]), asked(round)) == (5, ("Ann", "act"))


def test_a_meld_must_be_made_and_brings_a_new_hand():
    round = play(table(FEAST, "7 Place", top="7 Tool"), PASS)
    assert round.question.moves == ["Borrower's Feast"]
    play(round, "Borrower's Feast")
    assert round.made["Ann"] == ["Borrower's Feast"]
    assert kinds(round, round.hands["Ann"]) == {"Tool": 7}
    assert kinds(round, round.discard) == {"Friend": 3, "Food": 4}


def test_an_action_can_complete_a_meld():
    round = play(table("3 Friend, 3 Food, Cork", "7 Place", discard="Berry"), "Cork", "Berry")
    assert asked(round) == ("Ann", "claim")


def test_one_meld_a_turn_though_the_new_hand_is_another():
    round = play(table(FEAST, "7 Place", top="4 Tool, 3 Threat"), PASS, "Borrower's Feast")
    assert asked(round) == ("Ben", "act")


def test_a_meld_is_made_once_in_a_round():
    round = play(table(FEAST, FEAST), PASS, "Borrower's Feast", PASS)
    assert asked(round) == ("Ben", "trim")


def test_a_big_hand_chooses_between_melds_and_is_discarded_whole():
    round = play(table("3 Place, 2 Escape, 2 Threat, 2 Friend", "7 Tool"), PASS)
    assert round.question.moves == ["Dangerous Journey", "Friendly Visit"]
    play(round, "Friendly Visit")
    assert (len(round.discard), "Dangerous Journey" in round.open) == (9, True)


def test_the_third_meld_wins():
    round = table(FEAST, "7 Place")
    credit(round, "Ann", "Full House", "Monty Haul")
    play(round, PASS, "Borrower's Feast")
    assert (round.question, round.winners, round.outright) == (None, ("Ann",), True)
    with pytest.raises(IllegalMove, match="over"):
        round.play(PASS)


def test_when_the_melds_run_out_those_with_most_share_the_win():
    round = table(FEAST, "", "", "", "", "")
    others = ["Ann", "Ben", "Ben", "Cleo", "Cleo", "Dev", "Dev", "Eve", "Finn"]
    for player, meld in zip(others, round.open[1:], strict=True):
        credit(round, player, meld)
    play(round, PASS, "Borrower's Feast")
    assert (round.winners, round.outright) == (("Ann", "Ben", "Cleo", "Dev"), False)


def test_the_turn_limit_leaves_no_winner_even_with_a_leader():
    round = play(table(FEAST, "7 Place", limit=1), PASS, "Borrower's Feast")
    assert (round.question, round.winners) == (None, ())


def test_an_illegal_move_is_refused_and_changes_nothing():
    round = table("7 Tool", "7 Place")
    with pytest.raises(IllegalMove, match="Garden"):
        round.play("Garden")
    assert asked(play(round, PASS)) == ("Ann", "trim")
