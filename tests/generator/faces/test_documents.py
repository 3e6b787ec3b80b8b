import re
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

from cards.loading.games import load_game
from cards.loading.rulebook import rulebook
from cards.model.matching import shortfall
from generator.faces.documents import MOST_NAMES_LISTED, documents
from generator.faces.press import Press
from tests.faces import letters, pages, text_of
from tests.games import game_folder, load
from tests.support import ROOT

A4, LETTER = (595.28, 841.89), (612, 792)


@cache
def made(name, size=A4):
    kit = documents(Press(load_game(name)), size)
    assert all(sheets == len(pages(content)) for content, sheets in kit.values())
    return {stem: printed.content for stem, printed in kit.items()}


def said(pdf):
    return " ".join(map(text_of, pages(pdf)))


@pytest.mark.parametrize("size", [A4, LETTER])
@pytest.mark.parametrize("name", ["borrowers", "halfling-harvest"])
def test_each_takes_one_sheet_and_keeps_to_the_printable_area(name, size):
    assert {stem: len(pages(pdf)) for stem, pdf in made(name, size).items()} == {
        "reference": 2,
        "rules": 2,
        "score-sheet": 1,
    }
    for letter in (letter for pdf in made(name, size).values() for page in pages(pdf) for letter in letters(page)):
        assert letter.size >= 7
        assert min(letter.left, letter.bottom, size[0] - letter.right, size[1] - letter.top) > 18


@pytest.mark.parametrize("name", ["borrowers", "halfling-harvest"])
def test_the_reference_lists_every_card_and_goal(name):
    game, reference = load_game(name), said(made(name)["reference"])
    for card, count in game.supply.items():
        assert f"{card} ×{count}" in reference if count > 1 else card in reference
    for goal in game.goals:
        assert goal.replace("'", "’") in reference and goal.replace("'", "’") in said(made(name)["score-sheet"])


def test_the_reference_gives_rarities_and_attacks():
    assert "Full House 4 Friends, 3 Objects 1 in 47,570" in said(made("borrowers")["reference"])
    harvest = said(made("halfling-harvest")["reference"])
    assert "Halfling Ingredient Wild Take One Halfling 1 no no" in harvest
    assert "Take Two Ingredients no 2 no Wild Attack 1 or 1 or 1" in harvest


def test_the_rules_mark_rulings_and_give_their_notices():
    borrowers, harvest = (said(made(name)["rules"]) for name in ("borrowers", "halfling-harvest"))
    assert "House ruling." not in borrowers + harvest
    assert "A sentence that ends in ◆ is our ruling" in borrowers and "do nothing. ◆" in borrowers
    assert "anyone may look through it. ◆" in borrowers and "playing to two" in borrowers
    assert "The attack goes on the discard pile. ◆" in harvest and "keep your monsters" in harvest
    assert "The black tag" in borrowers and "The black tag" in harvest
    assert "unofficial fan game" in borrowers and "licensed, copyrighted property" in borrowers
    assert "These twelve are our own" in harvest


@pytest.mark.parametrize(("name", "goal"), [("borrowers", "Borrower's Feast"), ("halfling-harvest", "Firebelly Curry")])
def test_the_pictured_example_is_right(name, goal):
    game = load_game(name)
    (example,) = (block for block in rulebook(game) if block.what == "example")
    assert goal.replace("'", "’") in example.text
    assert shortfall(game, game.goals[goal], {card: example.cards.count(card) for card in example.cards}).short == 0


def test_a_games_own_rulings_are_boxed_and_untagged_cards_need_no_word_on_tags(tmp_path):
    game = load(game_folder(tmp_path, "goals.Pie.needs.Fruit = 2", files={"rules.md": "> Ties are shared."}))
    rules = said(documents(Press(game, tags=False), A4)["rules"].content)
    assert "House ruling. Ties are shared." in rules and "black tag" not in rules


def test_the_reference_gives_patterns_with_their_points_and_marks_sampled_odds():
    reference = said(documents(Press(load(ROOT / "templates/new/rummy"), tags=False), A4)["reference"].content)
    assert re.search(r"3 cards alike in Rank 2 points (about )?1 in \d", reference)
    assert "or 3 Leaves, 3 Drops" in reference


def test_a_huge_decks_checklist_counts_its_kinds(tmp_path):
    cards = "name,kind\n" + "".join(f"Card{n},Kind {n % 2}\n" for n in range(MOST_NAMES_LISTED + 2))
    reference = said(documents(Press(load(game_folder(tmp_path, cards=cards))), A4)["reference"].content)
    assert "1,002 cards" in reference and reference.count("(501)") == 2 and "Card7" not in reference


def test_the_checklist_counts_tokens_apart_from_cards(tmp_path):
    settings, files = '[decks.Coins]\nshape = "round"', {"Coins.csv": "name,count\nGold,12\n"}
    game = load(game_folder(tmp_path, settings, "name,count\nWolf,3\n", files))
    assert "3 cards · 12 tokens" in said(documents(Press(game), A4)["reference"].content)


def test_another_reader_finds_the_text_too():
    assert "Tricks of the Trade" in PdfReader(BytesIO(made("borrowers")["reference"])).pages[0].extract_text()


def test_long_rules_and_lists_run_on_and_lose_nothing(tmp_path):
    rules = "".join(f"# Part{n}\n\n{'word ' * (n * 7 % 90)}end{n}.\n\n- item{n}\n\n" for n in range(60))
    cards = "name,kind\n" + "".join(f"Card{n}x,Kind{n % 30}\n" for n in range(500))
    kit = documents(Press(load(game_folder(tmp_path, cards=cards, files={"rules.md": rules}))), LETTER)
    words, listed = said(kit["rules"].content).split(), said(kit["reference"].content).split()
    assert [word for word in words if word.startswith(("Part", "end", "item"))] == [
        word for n in range(60) for word in (f"Part{n}", f"end{n}.", f"item{n}")
    ]
    assert all(listed.count(f"Card{n}x") == 1 for n in range(500))
