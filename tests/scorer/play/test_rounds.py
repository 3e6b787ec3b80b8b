"""What holds for every round of either game, whoever plays it."""

from collections import Counter
from itertools import chain, cycle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.model.matching import cards_short
from scorer.play.engine import Engine
from scorer.playtest.simulation import Plan, deal_of, play_game, simulate
from scorer.referee import claims, dealing
from scorer.referee.match import Match
from tests.scorer.play.tables import PLAYERS, asked, engine_of, play, rigged

games = st.sampled_from(
    [("borrowers", n) for n in (2, 3, 4, 6, 9)] + [("harvest", n) for n in (2, 3, 4)] + [("potions", 4), ("rummy", 2)]
)
mixes = st.lists(st.sampled_from(["sensible", "random"]), min_size=1, max_size=3)


def seated(game, bots, seed, limit):
    engine = engine_of(game[0])
    round = engine.deal(PLAYERS[: game[1]], seed, limit)
    players = zip(round.players, cycle(bots))
    return round, {player: engine.bot(bot, round, player, Random(seed)) for player, bot in players}


@settings(max_examples=40)
@given(games, mixes, st.integers())
def test_no_card_is_ever_made_or_lost(game, bots, seed):
    round, players = seated(game, bots, seed, limit=60)
    whole = sorted(round.rules.deck)
    while round.question:
        round.play(players[round.question.player].choose(round.question))
        assert sorted(chain(round.deck, round.discard, *round.hands.values(), *round.tables.values())) == whole
        assert round.table_keys == {player: round.rules.fits.key(table) for player, table in round.tables.items()}


@settings(max_examples=40)
@given(games, st.integers())
def test_the_scorer_accepts_every_claim_and_names_the_same_winner(game, seed):
    round, players = seated(game, ["sensible"], seed, limit=1000)
    round.play_out(players)
    match = Match(round.rules.game, round.players)
    if round.dealt:
        match = match.after(dealing.deal(match, round.dealt, round.roles))
    for event in round.log:
        if event.verb == "claim":
            match = match.after(claims.claim(match, event.player, dict(Counter(event.cards)), event.goal))
    assert match.round.winners == round.winners
    assert {player: match.round.made_by(player) for player in round.players} == round.made


@settings(max_examples=30)
@given(games, st.integers())
def test_the_seed_and_the_moves_decide_everything(game, seed):
    round, players = seated(game, ["random"], seed, limit=60)
    again, _ = seated(game, ["random"], seed, limit=60)
    while round.question:
        move = players[round.question.player].choose(round.question)
        round.play(move)
        again.play(move)
    assert (again.log, again.deck) == (round.log, round.deck)


@settings(max_examples=30)
@given(games, st.integers())
def test_a_bot_chooses_alike_whatever_the_hidden_cards_are(game, seed):
    round, players = seated(game, ["sensible"], seed, limit=30)
    engine = engine_of(game[0])
    while ask := round.question:
        hidden = [round.deck, *(round.hands[rival] for rival in round.rivals[ask.player])]
        real = [pile.copy() for pile in hidden]
        choice = engine.bot("sensible", round, ask.player, Random(0)).choose(ask)
        for pile in hidden:
            pile[:] = ["?"] * len(pile)
        assert "?" not in repr(round.visible_to(ask.player))
        assert engine.bot("sensible", round, ask.player, Random(0)).choose(ask) == choice
        for pile, cards in zip(hidden, real, strict=True):
            pile[:] = cards
        round.play(players[ask.player].choose(ask))


@settings(max_examples=40)
@given(st.sampled_from(["borrowers", "harvest", "potions", "rummy"]), st.integers(), st.integers(0, 20))
def test_remembered_answers_are_the_judges(name, seed, size):
    rules = engine_of(name).rules
    cards = Random(seed).sample(rules.deck, size // 2 if name == "rummy" else size)
    for goal in rules.game.goals.values():

        def short(cards, goal=goal):
            return cards_short(rules.game, goal, dict(cards))

        fits, hand = rules.fits, Counter(cards)
        key, lacking = fits.key(cards), short(hand)
        left = set(Counter(rules.deck) - hand)
        assert fits.short(key, goal.key) == lacking
        assert fits.spare(key, goal.key) & set(hand) == {
            card for card in hand if short(hand - Counter([card])) == lacking
        }
        assert fits.wanted(key, goal.key) & left == {card for card in left if short(hand + Counter([card])) < lacking}


@pytest.mark.parametrize("name", ["borrowers", "harvest"])
@pytest.mark.parametrize("bots", [("sensible", "random"), ("random", "sensible")])
def test_the_sensible_bot_beats_the_random_one_nine_times_in_ten(name, bots):
    tally = simulate(engine_of(name).game, Plan(2, 200, bots=bots), cores=1)
    assert tally.seat_wins[bots.index("sensible"), 1] >= 180


@pytest.mark.parametrize("players", [5, 6, 9])
def test_bots_do_not_hoard_for_ever(players):
    assert simulate(engine_of("borrowers").game, Plan(players, 60), cores=1).finished == 60


def test_with_few_players_bots_stick_to_a_meld_however_long_it_takes(borrowers):
    slow = Engine(replace(borrowers, kinds={name: replace(kind, action="") for name, kind in borrowers.kinds.items()}))
    assert all(play_game(slow, Plan(2, 1), deal_of(Plan(2, 1), number)).winners for number in range(60))


def test_the_bot_salvages_the_card_that_completes_a_meld():
    round = rigged("borrowers", "3 Friend, 3 Food, Cork", "7 Place", discard="Cat, Berry, Needle")
    bot = engine_of("borrowers").bot("sensible", round, "Ann", Random(0))
    for _ in range(3):
        play(round, bot.choose(round.question))
    assert round.made["Ann"] == ["Borrower's Feast"]


def test_the_bot_robs_the_rival_who_is_about_to_win():
    tables = ("", "2 Halfling", "4 Halfling, 3 Fungus, 2 Elf Bread")
    recipes = ("Firebelly Curry", "Surf and Burrow", "Toadstool Toast")
    round = play(rigged("harvest", "Take One Halfling", "", "", tables=tables, recipes=recipes), "Take One Halfling")
    assert asked(round) == ("Ann", "rival")
    assert engine_of("harvest").bot("sensible", round, "Ann", Random(0)).choose(round.question) == "Cleo"
