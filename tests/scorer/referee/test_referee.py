"""The referee and the fold together, with no ledger."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from scorer.messages.matches import outcome
from scorer.referee import claims, corrections, dealing, rounds, seating
from scorer.referee.match import Match
from scorer.referee.steps import Amend, Deal, Finish, Next, Resume
from tests.scorer.referee.refusing import refused

FIVE = ("Ann", "Ben", "Cy", "Dot", "Eve")
FULL_HOUSE = {"Friend": 4, "Object": 3}
TWO_MELDS = {"Friend": 4, "Object": 3, "Food": 4}
CHOWDER = {"Halfling": 4, "Fungus": 3, "Dwarfish Eel": 2, "Spice": 1}


def scored(match, *players):
    """Each in turn takes the first open goal, on trust."""
    for player in players:
        match = match.after(claims.claim(match, player, None, match.open[0]))
    return match


@pytest.fixture
def melds(borrowers):
    return Match(borrowers, FIVE)


@pytest.fixture
def recipes(harvest):
    return Match(harvest, FIVE[:3]).after(Deal({"Ann": "Cave Chowder", "Ben": "Slippery Gumbo"}, {"Ann": "Trolls"}))


def test_a_meld_is_made_once_a_round_and_the_refusal_says_by_whom(melds):
    match = melds.after(claims.claim(melds, "Ann", FULL_HOUSE))
    for player, hand, goal in [("Ben", FULL_HOUSE, ""), ("Ann", FULL_HOUSE, ""), ("Ben", None, "Full House")]:
        with refused("Ann has already made Full House"):
            claims.claim(match, player, hand, goal)


def test_two_open_melds_are_asked_about_but_one_open_and_one_taken_are_not(melds):
    with refused("Which meld does Ann claim?", bad_input=True) as doubt:
        claims.claim(melds, "Ann", TWO_MELDS)
    assert doubt.value.reason.choices == ("Borrower's Feast", "Full House")
    assert claims.claim(scored(melds, "Ben"), "Ann", TWO_MELDS).goal == "Full House"


def test_only_open_melds_are_offered_as_nearest(melds):
    assert claims.rule_on(melds, "Ann", {"Friend": 3, "Food": 3}).judgement.nearest == ("Borrower's Feast",)
    assert (
        "Borrower's Feast"
        not in claims.rule_on(scored(melds, "Ben"), "Ann", {"Friend": 3, "Food": 3}).judgement.nearest
    )


def test_the_third_meld_wins_and_the_next_round_opens_all_ten(melds):
    match = scored(melds, "Ann", "Ben", "Ann", "Ben")
    assert match.state == "playing"
    match = scored(match, "Ben")
    assert (match.state, match.round.winners) == ("round-over", ("Ben",))
    with refused("Round 1 is over. Ben wins"):
        scored(match, "Ann")
    match = match.after(rounds.next_round(match))
    assert (match.round.number, len(match.open), match.wins["Ben"]) == (2, 10, 1)


def test_ten_melds_and_no_three_is_shared_by_those_with_most(borrowers):
    match = scored(Match(borrowers, (*FIVE, "Finn")), *FIVE, "Finn", "Eve", "Cy", "Ben", "Ann")
    assert match.round.winners == ("Ann", "Ben", "Cy", "Eve")
    assert outcome(match, match.round) == "Every meld is made, and nobody has 3. Ann, Ben, Cy and Eve share round 1."


def test_a_third_meld_that_is_the_tenth_wins_alone(melds):
    assert scored(melds, *FIVE, *FIVE[:4], "Ann").round.winners == ("Ann",)


def test_a_claim_is_judged_against_the_players_own_recipe(recipes):
    assert recipes.after(claims.claim(recipes, "Ann", CHOWDER)).round.winners == ("Ann",)
    for player, goal, reason in [
        ("Ben", "", "Slippery Gumbo needs"),
        ("Ben", "Cave Chowder", "Cave Chowder is Ann's recipe"),
        ("Cy", "Cave Chowder", "Cave Chowder is Ann's recipe"),
        ("Ann", "Toadstool Toast", "Ann's recipe is Cave Chowder"),
    ]:
        with refused(reason):
            claims.claim(recipes, player, CHOWDER, goal)


def test_cards_never_choose_a_recipe_for_a_player(harvest):
    match = Match(harvest, FIVE[:2])
    with refused("No recipe is noted for Ann", bad_input=True):
        claims.claim(match, "Ann", CHOWDER)
    assert claims.claim(match, "Ann", CHOWDER, "Cave Chowder").goal == "Cave Chowder"
    assert match.after(claims.claim(match, "Ann", None)).wins["Ann"] == 1


def test_a_photo_names_the_recipe_despite_a_neighbours(recipes):
    assert claims.pictured_goal(recipes, "Cy", ["Cave Chowder", "Toadstool Toast"]) == "Toadstool Toast"
    assert claims.pictured_goal(recipes, "Ann", ["Toadstool Toast", "Cave Chowder"]) == "Cave Chowder"
    assert claims.pictured_goal(recipes, "Ann", ["Slippery Gumbo"]) == ""
    with refused("The photo shows", bad_input=True):
        claims.pictured_goal(recipes, "Cy", ["Toadstool Toast", "Sunrise Pudding"])


def test_no_two_share_a_recipe_or_a_monster_but_they_may_swap(recipes):
    for goals, roles in [({"Cy": "Cave Chowder"}, {}), ({}, {"Cy": "Trolls"})]:
        with refused("Ann has"):
            dealing.deal(recipes, goals, roles)
    swap = {"Ann": "Slippery Gumbo", "Ben": "Cave Chowder"}
    assert recipes.after(dealing.deal(recipes, swap, {})).round.goals == swap


def test_a_new_round_clears_recipes_and_keeps_monsters_until_taken(recipes):
    match = recipes.after(Next())
    assert (match.round.goals, match.roles) == ({}, {"Ann": "Trolls"})
    assert match.after(dealing.deal(match, {}, {"Ben": "Trolls"})).roles == {"Ben": "Trolls"}


@given(seed=st.integers())
def test_a_random_deal_keeps_what_is_noted_and_shares_nothing(harvest, seed):
    match = Match(harvest, FIVE[:4]).after(Deal({"Ben": "Cave Chowder"}, {"Cy": "Ogres"}))
    match = match.after(dealing.deal_at_random(match, match.players, Random(seed)))
    assert (match.round.goals["Ben"], match.roles["Cy"]) == ("Cave Chowder", "Ogres")
    for players in (["Ann"], match.players):
        match = match.after(dealing.deal_at_random(match, players, Random(seed)))
        assert len(set(match.round.goals.values())) == len(set(match.roles.values())) == 4


def test_a_game_may_ask_for_several_dealt_goals(recipes):
    match = replace(recipes, game=replace(recipes.game, rules=replace(recipes.game.rules, to_win=2)))
    match = match.after(claims.claim(match, "Ann", CHOWDER))
    assert (match.state, match.round.goal_of("Ann")) == ("playing", "")
    match = match.after(dealing.deal(match, {"Ann": "Toadstool Toast"}, {}))
    assert match.after(claims.claim(match, "Ann", None)).round.winners == ("Ann",)


def test_the_first_turn_moves_one_seat_each_round(harvest):
    match, starters = Match(harvest, ()).after(seating.start(harvest, FIVE[:3], first=1)), []
    for _ in range(4):
        starters.append(match.starter)
        match = match.after(Next())
    assert starters == ["Ben", "Cy", "Ann", "Ben"]


def test_a_round_in_play_is_only_left_on_purpose(melds):
    match = scored(melds, "Ann", "Ann")
    with refused("still being played"):
        rounds.next_round(match)
    with refused("still being played"):
        corrections.amend(match, 1, ["Ann"])
    assert not any(match.after(rounds.next_round(match, abandon=True)).wins.values())


def test_a_verdict_lapses_only_when_an_amendment_changes_the_champions(harvest):
    match = Match(harvest, FIVE[:2])
    for _ in range(3):
        match = scored(match, "Ann").after(Next())
    match = match.after(rounds.finish(match, "eat")).after(Amend(1, ("Ben",)))
    assert (match.champions, match.verdict) == (("Ann",), "eat")
    match = match.after(Amend(2, ("Ann", "Ben")))
    assert (match.champions, match.verdict_due) == (("Ann", "Ben"), True)
    match = match.after(rounds.finish(match, "free"))
    with refused("finished"):
        rounds.finish(match, "eat")
    assert (match.after(Resume()).state, match.after(Resume()).verdict) == ("playing", "")


def test_a_verdict_needs_a_champion_and_a_game_that_has_one(recipes, melds):
    with refused("Nobody has won"):
        rounds.finish(recipes, "eat")
    with refused("without a verdict", bad_input=True):
        rounds.finish(melds, "eat")
    assert recipes.after(Finish()).champions == ()


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (["Ann"], "seats 2 to 9"),
        (list("ABCDEFGHIJ"), "seats 2 to 9"),
        (["Ann", " "], "you named 1"),
        (["Zoë", "ZOE"], "read as one name"),
        (["Mary Jane", "mary-jane"], "read as one name"),
        (["Ann", "x" * 31], "too long"),
        (["Ann", "\x1b[2J"], "cannot be shown"),
        (["Ann", "B\udcffn"], "cannot be shown"),
        (["Ann", "\u200b"], "cannot be shown"),
    ],
)
def test_bad_seatings_are_refused(borrowers, typed, complaint):
    with refused(complaint, bad_input=True):
        seating.start(borrowers, seating.parted(typed))


def test_players_may_be_typed_with_commas(borrowers):
    assert seating.parted(["Ann,", " Mary  Jane; 李", "🐭"]) == ["Ann", "Mary Jane", "李", "🐭"]
