import pytest

from cards.loading.translations import in_language
from tests.games import game_folder
from tests.scorer.commands.running import score
from tests.support import cards, report

FEAST = ["Ma", "Pa", "Mice", "Cookie", "Sugar Cube", "Grape", "Nuts"]


@pytest.mark.parametrize(
    "typed",
    [
        FEAST,
        ["ma", "pa", "mice", "cookie", "sugar", "cube", "grapes", "nuts"],
        ["MA, Pa; mice, cookie, sugarcube, grape, nut"],
    ],
)
def test_a_meld_is_named_however_its_cards_are_typed(typed, home):
    answer = report("check", "borrowers", *typed)
    assert (answer["valid"], answer["matches"], answer["cards"]) == (True, ["Borrower's Feast"], FEAST)
    assert not (home / "scores.sqlite").exists()


def test_a_large_hand_names_every_meld_that_it_holds():
    shown = cards("check", "borrowers", "4 friends", "food x4", "3x object", "cat").stdout
    assert "These cards make Borrower's Feast or Full House." in shown
    assert "\x1b" not in shown


def test_a_near_miss_says_what_is_lacking():
    assert "Full House needs 1 more Friend." in cards("check", "borrowers", "3 friends 3 objects", code=1).stdout
    answer = report("check", "borrowers", *FEAST, "--as", "full-house", code=1)
    assert (answer["valid"], answer["short"], answer["matches"]) == (False, 4, ["Borrower's Feast"])
    assert report("check", "borrowers", "--as", "monty haul", code=1)["short"] == 7


def test_a_wild_is_any_ingredient_but_never_a_halfling():
    assert report("check", "harvest", "4 halflings 3 eel wild 2 bread", "--as", "jellied eel pie")["short"] == 0
    shown = cards("check", "harvest", "3 halflings 3 eel 2 bread dragonberry wild wild attack", code=1).stdout
    assert (
        "Jellied Eel Pie needs 1 more Halfling. Wild Ingredient stands only for Ingredients, not for Halflings."
        in shown
    )
    assert "Wild Attack counts toward nothing." in shown


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["borrowers", "ma", "ma"], "only 1 Ma"),
        (["harvest", "14 halflings"], "only 13"),
        (["harvest", "3 wilds"], "only 2"),
        (["borrowers", "chery"], "Did you mean Cherry"),
        (["borrowers", "ma", "--as", "ful house"], "Did you mean Full House"),
        (["borrowers"], "Name the cards"),
        (["borrowers", "--photo", "absent.jpg"], "absent.jpg"),
    ],
)
def test_bad_input_exits_with_2(arguments, complaint):
    done = cards("check", *arguments, code=2)
    assert (done.stdout, complaint in done.stderr) == ("", True)


def test_a_judgement_follows_lang_and_json_keeps_the_keys(borrowers):
    german = in_language(borrowers, "de")
    typed = f"vier {german.kinds['Friend'].plural} und drei {german.kinds['Object'].plural}"
    answer = report("check", "borrowers", typed, "--lang", "de")
    assert (answer["matches"], answer["cards"][0]) == (["Full House"], "Friend")
    assert german.goals["Full House"].name in answer["reason"] and "These cards" not in answer["reason"]


GEMS = "name,kind,count\nRuby,Gem,4\nJade,Gem,4\nSword,Gear,4\nShield,Gear,4\n"
QUESTS = "[goals]\nBribe.needs = { Jade = 2, Gem = 1 }\nDuel.needs.Gear = 3\nArm.needs.Sword = 4\n"


def test_a_kind_may_be_typed_wherever_it_does_not_matter_which_cards_they_are(tmp_path):
    game = game_folder(tmp_path / "quest", QUESTS, GEMS)
    assert report("check", game, "2 jade 1 gem")["matches"] == ["Bribe"]
    assert report("check", game, "2 gear", "--as", "duel", code=1)["short"] == 1
    assert "Which Gear?" in cards("check", game, "4 gear", "--as", "arm", code=2).stderr
    score(f"start '{game}' Ann Ben")
    assert "Which Gem?" in score("claim ann 3 gems", code=2)
    assert "Ann made Duel" in score("claim ann 3 gear")


def test_a_claim_reads_the_signs_of_the_suits_as_a_check_does(tmp_path):
    deck = "name,suit\n7,Hearts\n7,Spades\n8,Spades\n"
    game = game_folder(tmp_path / "pairs", 'goals.Pair.groups = { count = 2, same = "name" }', deck)
    score(f"start '{game}' Ann Ben")
    assert score("claim ann 7♥ 7♠ --json")["cards"] == report("check", game, "7♥ 7♠")["cards"]
