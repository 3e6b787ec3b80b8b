"""`cards play`, typed at."""

import re
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.loading.translations import in_language
from scorer.commands.play import app
from scorer.play.engine import Engine
from scorer.play.rules.moves import PASS, Question
from scorer.play.terminal.human import Human, Quit
from scorer.play.terminal.match import TerminalMatch
from scorer.play.terminal.menu import COMMANDS, Menu
from tests.games import game_folder, load
from tests.scorer.play.tables import engine_of, rigged, run
from tests.support import ROOT, cards


def answer(round, monkeypatch, *lines):
    """Types the lines as whoever is asked, and plays until the next question finds nothing more typed."""
    typed = iter([*lines, "q"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    player = round.question.player
    human = Human(engine_of(round.rules.game.id), round.rules.game, player)
    with pytest.raises(Quit):
        while round.question.player == player:
            round.answer(human.answer(round))
        raise Quit


def test_the_first_screen_shows_rules_goals_hand_and_moves():
    shown = cards("play", "borrowers", "--seed", 3, typed="q\n").stdout
    for text in [
        "Seed 3",
        "Be first to make 3",
        "Full House",
        "Your hand:",
        "Monty Haul needs",
        "0  No action",
        "Thanks",
    ]:
        assert text in shown
    assert run(app, "borrowers", "--seed", 3).split() == shown.split()


@pytest.mark.parametrize("name", ["borrowers", "harvest", ROOT / "templates/new/potions", ROOT / "templates/new/rummy"])
def test_a_round_plays_to_its_end_and_never_shows_what_a_bot_drew(name):
    shown = run(app, name, "--seed", 1, "--players", 3, typed="1\n" * 2000)
    assert re.search(r"((Ann|Ben) wins|You win) the round. It took \d+ turns", shown)
    assert re.search(r"Ann .*drew (a card|\d cards)", shown)
    assert not re.search(r"(Ann|Ben) drew (?!a card|\d+ cards)", shown)


def test_watching_shows_every_card():
    shown = run(app, "harvest", "--watch", "--seed", 1)
    assert re.search(r"Ann has .*\nBen has .*\n(.*\n)*Ben .*drew [A-Z](.*\n)*\w+ wins the round", shown)


def test_following_the_hints_wins_rounds_and_the_verdict(monkeypatch, capsys):
    shown = []
    again = iter("yn")

    def follow(prompt):
        shown.append(capsys.readouterr().out)
        if "Another round" in prompt:
            return next(again)
        if "verdict is yours" in shown[-1]:
            return "Free"
        hint = re.search(r"A bot would choose: (.*)\.", shown[-1])
        if not hint:
            return "h"
        return hint[1]

    monkeypatch.setattr("builtins.input", follow)
    TerminalMatch(engine_of("harvest"), engine_of("harvest").game, 2, "random", 1).run()
    everything = "".join(shown) + capsys.readouterr().out
    assert "Round 2\nAnn " in everything
    assert "Rounds won: You 2, Ann 0." in everything
    assert "the Halflings go free" in everything


@pytest.mark.parametrize("typed", ["1", "sugar cube", "SUGARCUBES", "food"])
def test_a_card_is_chosen_by_number_name_or_kind(monkeypatch, typed):
    round = rigged("borrowers", "Sugar Cube, 6 Tool", "7 Place")
    answer(round, monkeypatch, typed)
    assert round.discard == ["Sugar Cube"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("8", "Choose from 0 to 7"), ("1 2", "just one"), ("neddle", "Did you mean Needle?"), (",", "Choose from")],
)
def test_a_wrong_answer_is_explained_and_plays_nothing(monkeypatch, capsys, typed, message):
    round = rigged("borrowers", "7 Tool", "7 Place")
    answer(round, monkeypatch, typed)
    assert (message in capsys.readouterr().out, round.discard) == (True, [])


def test_several_cards_are_discarded_in_one_answer(monkeypatch, capsys):
    round = rigged("harvest", "Spice, 2 Dwarfish Eel, Defend", "Mutton")
    answer(round, monkeypatch, "", "spice, spice", "eel, eel")
    assert "You hold only 1 Spice" in capsys.readouterr().out
    assert (round.discard, round.question.player) == (["Dwarfish Eel"] * 2, "Ben")


def test_the_defender_is_told_what_is_at_stake(monkeypatch, capsys):
    round = rigged("harvest", "Wild Attack, Spice", "Defend", tables=("", "Fungus"))
    for move in (PASS, "Wild Attack", "Ben", "Fungus"):
        round.play(move)
    answer(round, monkeypatch, "defend")
    assert "Ann plays Wild Attack to take Fungus from you. Defend?" in capsys.readouterr().out
    assert round.tables["Ben"] == ["Fungus"]


@settings(max_examples=15)
@given(st.sampled_from(["borrowers", "harvest", "rummy"]), st.integers(), st.lists(st.text(max_size=5), max_size=4))
def test_nothing_typed_breaks_a_game(name, seed, noise):
    keys = [*noise, *"0123htry", "food", "", "1 2", "1 1", "2,1,3", "²", "٣"]
    typed = iter([*Random(seed).choices(keys, k=150), "q"])
    said = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("builtins.input", lambda _: next(typed))
        patch.setattr("builtins.print", lambda text, **_: said.append(text))
        TerminalMatch(engine_of(name), engine_of(name).game, 3, "sensible", seed).run()
    assert said[-1] == "Thanks for playing."


def test_a_bare_card_list_cannot_be_played(tmp_path):
    (tmp_path / "deck.csv").write_text("name,count\nAce,4\n")
    assert "has no goals" in cards("play", tmp_path / "deck.csv", code=2).stderr


def test_a_turn_is_told_once_and_a_second_theft_sees_what_is_left():
    told = run(app, "harvest", "--players", 3, "--seed", 5, typed="1\n" * 12)
    assert "Ben laid down Halfling and Spice. Ben attacked with" in told
    assert "Ann  has Dragonberry, Mutton and Halfling\n" in told
    assert "Ann  has Mutton and Halfling\n" in told


def test_a_hint_falls_back_on_numbers_where_names_would_be_misread(tmp_path):
    names = ["2", "Q", "No", "Salt and Pepper", '"Run, Hide"', "Mr."]
    listed = "name,count\n" + "".join(f"{name},2\n" for name in names)
    engine = Engine(
        load(game_folder(tmp_path, "[play]\nhand_limit = 4\n[rules]\nhand = 6\n[goals.Two]\nneeds = { Q = 2 }", listed))
    )
    round = engine.deal(["Ann", "Ben"], 1)
    hand = list(engine.game.supply)
    round.hands["Ann"][:] = hand
    round.question = Question("Ann", "trim", hand, most=2)
    menu = Menu(engine.wording(), engine.view(round, "Ann").prompt, hand)
    for hint in [*([card] for card in hand), *map(list, combinations(hand, 2))]:
        words = menu.words_for(hint)
        assert (menu.read(words), words.lower() in COMMANDS) == (hint, False)
    assert [menu.words_for([card]) for card in ("2", "Q", "Salt and Pepper")] == ["1", "2", "Salt and Pepper"]


def test_each_kind_of_question_is_explained_once():
    shown = run(app, "harvest", "--seed", 3, typed="1\n" * 12)
    assert shown.count("Lay a card on your table?") > shown.count("Only cards on your table count") == 1


def test_playing_in_another_language_shows_its_names(harvest):
    shown, german = run(app, "harvest", "--seed", 3, "--lang", "de"), in_language(harvest, "de")
    assert german.goals["Shepherd's Surprise"].name in shown
    assert [key for key in ("Shepherd's Surprise", "Elf Bread", "Spice") if key in shown] == []
