"""One test for each setting and action of the general rule set. A hand is five cards."""

from collections import Counter
from random import Random

import pytest

from cards.errors import BadInput
from cards.loading.games import load_game
from scorer.play.rules.actions import read_action
from scorer.play.rules.moves import PASS, IllegalMove, RoundRecord
from scorer.playtest.simulation import Plan, simulate
from tests.games import refusal
from tests.scorer.play.own_games import any_game, own_folder, own_game
from tests.scorer.play.tables import PLAYERS, asked, edited, engine_of, play, rigged

NOTHING = "Ace, Ace, Sea, Sea"


def acting(action, *rivals, play_table="", **piles):
    """Ann has just chosen to play a card with this action."""
    return play(rigged(own_game(play_table, action), f"Trick, {NOTHING}", *(rivals or ["Two"]), **piles), "Trick")


def test_with_no_settings_a_turn_fills_the_hand_and_leaves_room_for_one():
    round = rigged(own_game(), "Ace, Ace, Sea", "Two", top="Sea, Shield")
    assert (len(round.hands["Ann"]), asked(round)) == (5, ("Ann", "trim"))
    assert len(play(round, "Shield").hands["Ann"]) == 4


def test_a_fixed_draw_keeps_a_full_hand():
    round = rigged(own_game("draw = 2"), f"{NOTHING}, Shield", "Two", top="Shield, Three")
    assert (len(round.hands["Ann"]), round.question.kind, round.question.most) == (7, "trim", 2)


def test_only_cards_with_an_action_can_be_played():
    assert rigged(own_game(), "Trick, Shield, Ace, Ace, Sea", "Two").question.moves == ["Trick", PASS]


def test_the_market_and_the_discard_pile_are_dealt_face_up():
    round = own_game('draw_from = ["discard", "market"]\nmarket = 3').deal(PLAYERS[:2], 1)
    assert (len(round.market), len(round.discard), len(round.deck)) == (3, 1, 30 - 10 - 4)


@pytest.mark.parametrize(
    ("move", "card", "market", "discard"),
    [
        ("deck:", "Three", ["Ice", "Two"], ["Joker", "Shield"]),
        ("discard:Shield", "Shield", ["Ice", "Two"], ["Joker"]),
        ("market:Ice", "Ice", ["Two", "Three"], ["Joker", "Shield"]),
    ],
)
def test_each_place_to_draw_from(move, card, market, discard):
    game = own_game('draw_from = ["deck", "discard", "market"]\nmarket = 2')
    round = rigged(game, NOTHING, "Two", top="Three", discard="Joker, Shield", market="Ice, Two")
    assert round.question.moves == ["deck:", "discard:Shield", "market:Ice", "market:Two"]
    play(round, move)
    assert (round.hands["Ann"][-1], round.market, round.discard) == (card, market, discard)


def test_effects_happen_in_order_and_by_their_amounts():
    round = acting("Discard 2, then draw 3", top="3 Three")
    round.answer(["Ace", "Ace"])
    assert (Counter(round.hands["Ann"]), round.discard) == ({"Sea": 2, "Three": 3}, ["Trick", "Ace", "Ace"])


@pytest.mark.parametrize(("action", "gained", "discarded"), [("steal 2", 2, 0), ("scare 2", 0, 2), ("steal 9", 3, 0)])
def test_stealing_and_scaring(action, gained, discarded):
    round = play(acting(action, "3 Three"), "Ben")
    assert (round.hands["Ann"].count("Three"), round.discard.count("Three")) == (gained, discarded)


@pytest.mark.parametrize(("answer", "left"), [("Shield", ["Two"]), (PASS, [])])
def test_a_defence_stops_the_harm_and_nothing_else(answer, left):
    round = play(acting("scare 2, draw 1", "Shield, Two", top="Three"), "Ben")
    assert asked(round) == ("Ben", "defend")
    assert (play(round, answer).hands["Ben"], round.hands["Ann"][-1]) == (left, "Three")


def test_a_gift_cannot_be_blocked_and_draws_nothing():
    round = play(acting("give", "Shield"), "Ben")
    assert (round.hands["Ben"][:2], len(round.hands["Ann"])) == (["Shield", "Trick"], 4)


def test_salvage_and_market_take_cards_of_ones_choice():
    round = acting("salvage 2, market", play_table="market = 2", discard="Joker, Two, Ice", market="Sky, Three")
    assert play(round, "Joker", "Ice", "Three").hands["Ann"][4:] == ["Joker", "Ice", "Three"]
    assert (round.discard, len(round.market)) == (["Two", "Trick"], 2)


def test_skip_passes_over_the_next_player_once():
    round = acting("skip", "Two", "Three")
    assert (round.question.player, round.hands["Ben"]) == ("Cleo", ["Two"])
    while round.question.player != "Ben":
        round.play(round.question.moves[-1])
    assert round.turns == 5


@pytest.mark.parametrize(
    ("settings", "action", "plays"), [("", "draw", 1), ("actions = 2", "draw", 2), ("", "again", 3)]
)
def test_how_many_actions_a_turn(settings, action, plays):
    round = rigged(own_game(settings, action), "3 Trick, Ace, Sea", "Two", top="2 Shield")
    while asked(round) == ("Ann", "act"):
        round.play("Trick")
    assert round.discard.count("Trick") == plays


def test_a_card_that_takes_itself_back_cannot_be_played_for_ever():
    round = acting("salvage, again")
    while round.question.kind in ("act", "salvage") and round.turns == 1:
        round.play("Trick")
    assert len(round.moves) == 60


def test_a_claim_spends_only_its_cards_scores_points_and_may_be_put_off():
    round = rigged(own_game(), "Ace, Two, Three, Sea, Shield", "Two")
    assert round.question.moves == ["Run", PASS]
    play(round, "Run")
    assert (round.hands["Ann"], round.scores["Ann"], "Run" in round.open) == (["Sea", "Shield"], 3, False)


def test_a_repeatable_goal_stays_open_and_points_win():
    round = rigged(own_game("claims = 2", rules="points_to_win = 4"), "3 Ace, 3 Sea", "Two")
    play(round, "Set", PASS, "Set")
    assert (round.made["Ann"], round.winners, round.outright) == (["Set", "Set"], ("Ann",), True)


def test_a_wild_is_kept_unless_its_holder_would_rather_keep_another_card():
    round = play(rigged(own_game(), "Joker, Sky, 2 Ace, Shield", "Two"), "Set")
    assert (round.question.cards, round.question.moves) == (["Sky", "Ace", "Ace"], ["Sky", "Ace", PASS])
    assert play(round, "Sky").hands["Ann"] == ["Sky", "Shield"]


def test_nobody_is_asked_to_choose_between_copies():
    round = play(rigged(own_game(), "4 Sea, Shield", "Two"), "Set")
    assert round.hands["Ann"] == ["Sea", "Shield"]


def test_only_the_dealt_goal_can_be_claimed():
    round = rigged(own_game(rules="dealt = true"), "Ace, Two, 3 Three", "Two", recipes=("Run", "Set"))
    assert round.question.moves == ["Run", PASS]
    assert play(round, "Run").winners == ("Ann",)


@pytest.mark.parametrize("answer", [["Ace", "Ace", "Sea"], ["Shield", "Shield"], ["Ace", "Joker"], []])
def test_a_wrong_answer_is_refused_whole(answer):
    round = rigged(own_game("hand_limit = 3"), f"{NOTHING}, Shield", "Two")
    with pytest.raises(IllegalMove):
        round.answer(answer)
    assert (round.moves, len(round.hands["Ann"])) == ([], 5)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("drwa 2", "Did you mean draw?"),
        ("draw 0", "from 1 to 9"),
        ("draw 99999999999999", "no action called"),
        ("redraw 2", "takes no amount"),
        ("defend, draw 1", "Write just defend"),
        ("give, give", "only once"),
        ("draw, " * 7, "at most 6"),
        ("2", "Choose from draw"),
    ],
)
def test_a_mistaken_action_is_explained(written, message):
    with pytest.raises(BadInput, match=message):
        read_action(written)


def test_the_card_with_a_mistaken_action_is_named():
    with pytest.raises(BadInput, match=r'The card Trick has action = "market"\. The game has no market'):
        own_game(action="market")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('draw = "two"', '"fill"'),
        ("draw = 0", "from 1 to 30"),
        ("hand_limit = true", "from 0 to 30"),
        ('draw_from = ["dekc"]', "Did you mean deck?"),
        ("draw_from = []", "at least one place"),
        ('draw_from = "discard pile"', "No new card would ever be drawn"),
        ('draw_from = "market"\nmarket = 0', "market of no cards"),
        ('spend = "all"', "cards or hand"),
    ],
)
def test_a_mistaken_setting_is_explained(line, message, tmp_path):
    assert message in refusal(own_folder(tmp_path, line))


def test_a_first_format_folder_that_names_borrowers_plays_as_the_built_in_game(tmp_path):
    words = {"discard 1, draw 2": "swap", "give, draw 2": "give"}
    words |= {f"{word} 1": word for word in ("scare", "steal", "draw", "salvage")}
    changes = [(f'action = "{new}"', f'action = "{old}"') for new, old in words.items()]
    changes += [("format = 2", "format = 1"), ("hand = 7", 'hand = 7\nplay = "borrowers"')]
    changes += [('[play]\ndraw = "fill"\nmust_claim = true\nspend = "hand"\nhand_limit = 6\n', "")]
    old = load_game(str(edited("borrowers", tmp_path / "old", *changes)))
    plan = Plan(3, 30, bots=("sensible", "random"))
    assert simulate(old, plan) == simulate(engine_of("borrowers").game, plan)


def test_the_bot_takes_the_card_that_it_needs_and_makes_the_richer_goal():
    engine = own_game('draw_from = ["deck", "discard", "market"]\nmarket = 2')
    round = rigged(engine, "2 Ice, Ace, Shield", "Two", discard="Sea", market="Trick, Ice")
    while round.question.player == "Ann":
        round.answer(engine.suggest(round))
    assert round.made["Ann"] == ["Mix"]


def test_the_bot_keeps_what_goes_together():
    engine = own_game()
    round = rigged(engine, "2 Ice, Ace, Two, Shield", "Two")
    assert engine.bot("sensible", round, "Ann", Random(0)).choose(round.question) == "Shield"


def sensible_wins(game, games):
    """Half of the games from each seat."""
    orders = [("sensible", "random"), ("random", "sensible")]
    return sum(simulate(game, Plan(2, games // 2, bots=bots)).seat_wins[bots.index("sensible"), 1] for bots in orders)


@pytest.mark.parametrize("starter", ["potions", "rummy"])
def test_the_sensible_bot_clearly_beats_the_random_one_at_the_starters(starter):
    engine = engine_of(starter)
    assert sensible_wins(engine.game, 60) >= 48


def test_the_sensible_bot_clearly_beats_the_random_one_at_any_game():
    wins = [sensible_wins(any_game(number).game, 30) for number in range(12)]
    assert min(wins) >= 15
    assert sum(wins) >= 0.7 * 30 * 12


def test_rules_under_which_nothing_could_happen_are_refused():
    with pytest.raises(BadInput, match="nobody would ever discard or draw"):
        own_game("hand_limit = 5", action="")


@pytest.mark.parametrize(("settings", "beyond"), [("", ["Six"]), ("draw = 1", [])])
def test_a_goal_that_no_hand_can_hold_is_out_of_reach(settings, beyond):
    rules = "[goals.Six]\nneeds = { Red = 6 }"
    assert own_game(settings, "skip", rules).rules.out_of_reach() == beyond
    assert own_game(settings, "draw 2", rules).rules.out_of_reach() == []


@pytest.mark.parametrize("win", ["to_win = 2", "points_to_win = 5"])
def test_a_player_who_makes_a_dealt_goal_without_winning_is_dealt_another(win):
    engine = own_game(rules=f"dealt = true\n{win}")
    round = engine.replay(RoundRecord(("Ann", "Ben"), "1", 300, goals={"Ann": "Reds", "Ben": "Run"}))
    while round.question:
        round.answer(engine.suggest(round))
    assert [event for event in round.log if event.verb == "deal"]
    assert round.outright and len(round.made[round.winners[0]]) >= 2
