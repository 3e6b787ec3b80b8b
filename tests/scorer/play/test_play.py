"""`cards play`, typed at."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.play.rules.moves import PASS
from scorer.play.terminal.human import Human, Quit
from scorer.play.terminal.match import TerminalMatch
from tests.scorer.play.tables import engine_of, rigged
from tests.support import cards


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
    for text in ["Seed 3", "Be first to make 3", "Full House", "Your hand:", " lacks ", "0  No action", "Thanks"]:
        assert text in shown
    assert cards("play", "borrowers", "--seed", 3).stdout.split() == shown.split()


@pytest.mark.parametrize("name", ["borrowers", "harvest"])
def test_a_round_plays_to_its_end_and_never_shows_what_a_bot_drew(name):
    shown = cards("play", name, "--seed", 1, "--players", 3, typed="1\n" * 2000).stdout
    assert re.search(r"(Ann|Ben) wins the round after \d+ turns", shown)
    assert re.search(r"Ann .*drew (a card|\d cards)", shown)
    assert not re.search(r"(^|> )(Ann|Ben) .*drew \[", shown, re.MULTILINE)


def test_watching_shows_every_card():
    shown = cards("play", "harvest", "--watch", "--seed", 1).stdout
    assert re.search(r"Ann has .* and Ben has .*\n(.*\n)*Ben .*drew \[(.*\n)*\w+ wins the round", shown)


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
        return "0" if re.match("Lay nothing|Keep my|No attack|Let it", hint[1]) else hint[1].replace(" and ", ", ")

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
    assert "Ann plays Wild Attack to take your Fungus. Defend?" in capsys.readouterr().out
    assert round.tables["Ben"] == ["Fungus"]


@settings(max_examples=30)
@given(st.sampled_from(["borrowers", "harvest"]), st.integers(), st.lists(st.text(max_size=5), max_size=4))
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
    assert "does not say which rules" in cards("play", tmp_path / "deck.csv", code=2).stderr


def test_a_turn_is_told_once_and_a_second_theft_sees_what_is_left():
    told = cards("play", "harvest", "--players", 3, "--seed", 5, typed="1\n" * 12).stdout
    assert "Ben laid down [Halfling] [Spice], attacked with" in told
    assert "Ann  has 1 Dragonberry, 1 Mutton, 1 Halfling\n" in told
    assert "Ann  has 1 Mutton, 1 Halfling\n" in told
