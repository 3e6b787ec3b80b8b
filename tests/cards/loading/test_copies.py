"""`--copies`, for games whose counts are only in their rules."""

import random

import pypdf
import pytest
from PIL import Image

from cards.errors import BadInput
from tests.games import load, workbook
from tests.support import cards

BIRDS = "Name,Kind\nOwl,Bird\nWren,Bird\nEel,Fish\nFish,Food\n"


@pytest.mark.parametrize(
    ("typed", "supply"),
    [
        (["owls=3"], {"Owl": 3, "Wren": 1, "Eel": 1, "Fish": 1}),
        (["*=2", "Bird=4", "Wren=0"], {"Owl": 4, "Eel": 2, "Fish": 2}),
        (["Fish=x5"], {"Owl": 1, "Wren": 1, "Eel": 1, "Fish": 5}),
    ],
)
def test_a_card_a_kind_or_all_get_their_copies(deck, typed, supply):
    assert load(deck(BIRDS), copies=tuple(typed)).supply == supply


def test_the_last_word_on_each_card_holds(deck):
    chance, path = random.Random(3), deck(BIRDS)
    for _ in range(20):
        asked = [(chance.choice(["Owl", "Wren", "Eel"]), chance.randrange(9)) for _ in range(5)]
        wanted = {"Owl": 1, "Wren": 1, "Eel": 1, "Fish": 1} | dict(asked)
        supply = load(path, copies=tuple(f"{name}={count}" for name, count in asked)).supply
        assert supply == {name: count for name, count in wanted.items() if count}


def test_a_deck_with_no_copies_is_left_out(tmp_path):
    path = workbook(
        tmp_path / "w.xlsx", Birds=[["Name", "Text"], ["Owl", "Go."]], Fish=[["Name", "Text"], ["Eel", "Go."]]
    )
    game = load(path, copies=("Fish=0",))
    assert list(game.decks) == ["Birds"] and "With no copies, Fish will not be printed." in game.notes


@pytest.mark.parametrize(
    ("content", "is_offered"),
    [(BIRDS, True), ("Name,Count\nOwl,1\nEel,1\n", False), ("Name,Kind\nOwl,Bird\nOwl,Bird\nEel,Fish\n", False)],
)
def test_a_list_offers_the_option_only_if_nothing_in_it_gives_a_count(deck, content, is_offered):
    assert ("There is one of each card. For more, give --copies Owl=2" in load(deck(content)).notes) == is_offered


def test_a_folder_of_images_offers_the_option_and_prints_the_copies(tmp_path):
    (folder := tmp_path / "thieves").mkdir()
    for name, colour in (("no-honour", "red"), ("trap", "blue")):
        Image.new("RGB", (75, 105), colour).save(folder / f"{name}.png")
    assert load(folder).notes[-1].endswith("give --copies Trap=2")
    done = cards("build", folder, "--copies", "No honour=9", "--paper", "a4", "--layout", "fronts", cwd=tmp_path)
    (sheets,) = tmp_path.glob("output/thieves/a4/cards*.pdf")
    assert "10 cards" in done.stdout and len(pypdf.PdfReader(sheets).pages) == 2


def test_nothing_is_asked_once_there_are_counts(deck):
    assert "how many" not in " ".join(load(deck("Name,Eggs\nOwl,2\nEel,3\n"), copies=("Owl=2",)).notes)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Owl", "Write it like --copies Owl=2"),
        ("Owk=2", "Did you mean Owl?"),
        ("Owl=many", "not a whole number"),
        ("*=0", "makes 0 cards"),
        ("*=9000", "Ask for 1 to 20,000"),
    ],
)
def test_mistakes_are_explained(deck, typed, said):
    with pytest.raises(BadInput, match=said):
        load(deck(BIRDS), copies=(typed,))


def test_a_game_folder_keeps_its_counts_in_its_list(deck, tmp_path):
    with pytest.raises(BadInput, match="Change them there"):
        load("borrowers", copies=("Ma=2",))
    done = cards("new", tmp_path / "copy", "--from", deck(BIRDS), "--copies", "Owl=2", code=2)
    assert "give the list a Count column" in " ".join(done.stderr.split()) and not (tmp_path / "copy").exists()
