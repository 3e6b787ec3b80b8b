"""Pictures that no column names are offered, and the options that are offered print them."""

import shlex
from pathlib import Path

import pytest

from tests.cards.loading.lists import ANIMALS, picture
from tests.games import load, refusal, workbook, write

SQUARE, CARD = (30, 30), (75, 105)


def draw(folder, names, size=SQUARE):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        picture(folder / f"{name}.png", size)


def listed(path, heading="Name"):
    return write(path, f"{heading},Text\n" + "".join(f"{each},Draw a card.\n" for each in ANIMALS))


def offer(path):
    return next((note.partition("give ")[2] for note in load(path).notes if "There are pictures" in note), "")


def as_offered(path, typed=""):
    words = shlex.split(typed or offer(path))
    given = [(word, words[at + 1]) for at, word in enumerate(words[:-1])]
    art = tuple(Path(value) for option, value in given if option == "--art")
    return load(path, *(value for option, value in given if option == "--column"), art=art, draft="--draft" in words)


@pytest.mark.parametrize("heading", ["Name", "Monster"])
@pytest.mark.parametrize("folder", ["data", "data/drawn/beasts", "assets/drawn"])
def test_pictures_with_the_cards_names_are_offered_wherever_they_lie(tmp_path, folder, heading):
    write(tmp_path / "README.md", "")
    draw(tmp_path / folder, ANIMALS)
    game = as_offered(listed(tmp_path / "data" / "deck.csv", heading))
    assert [(card.name, Path(card.art).stem) for card in game.cards] == [(each, each) for each in ANIMALS]
    assert not game.is_draft


def test_of_two_folders_the_fuller_is_named(tmp_path):
    draw(tmp_path / "a sketch", ANIMALS[:4])
    draw(tmp_path / "inked", ANIMALS)
    assert {Path(card.art).parent.name for card in as_offered(listed(tmp_path / "deck.csv")).cards} == {"inked"}


@pytest.mark.parametrize(("drawn", "options"), [(6, "--column face=Name"), (3, "--column art=Name --draft"), (1, "")])
def test_pictures_of_a_cards_shape_are_faces_only_if_each_card_has_one(tmp_path, drawn, options):
    draw(tmp_path / "done", ANIMALS[:drawn], CARD)
    assert offer(listed(tmp_path / "deck.csv")) == options


@pytest.mark.parametrize(("heading", "cell"), [("Avatar", "{}_1.png"), ("ID", "{}_1")])
def test_a_column_that_is_left_off_may_name_them(tmp_path, heading, cell):
    draw(tmp_path, [f"{each}_1" for each in ANIMALS[:3]])
    rows = "".join(f"{each},{cell.format(each)}\n" for each in ANIMALS)
    assert as_offered(write(tmp_path / "deck.csv", f"Name,{heading}\n{rows}")).cards[0].art == "Owl_1.png"


def test_the_offer_for_one_sheet_gets_past_the_others(tmp_path):
    draw(tmp_path / "drawn", ANIMALS)
    beasts = [["Name", "Text"], *([each, "Go."] for each in ANIMALS)]
    path = workbook(tmp_path / "w.xlsx", Beasts=beasts, Places=[["Name", "Text"], ["Pond", "Stay."]])
    assert as_offered(path).cards[0].art == "drawn/Owl.png"


def test_nothing_is_offered_from_among_other_downloads_or_for_numbers(tmp_path):
    draw(tmp_path / "Downloads" / "zoo photos", ANIMALS)
    draw(tmp_path / "scans", range(1, 7))
    assert not offer(listed(tmp_path / "Downloads" / "deck.csv"))
    assert not offer(write(tmp_path / "deck.csv", "Name,Text\n" + "".join(f"{n},Go.\n" for n in range(1, 7))))


def test_a_path_from_a_scripts_folder_is_found_in_the_project(tmp_path):
    write(tmp_path / "README.md", "")
    draw(tmp_path / "images", ["owl"])
    path = write(tmp_path / "bin" / "lists" / "deck.csv", "Name,Image\nOwl,../images/owl.png\n")
    options = refusal(path).rpartition("give ")[2]
    assert as_offered(path, options).cards[0].art == (tmp_path / "images" / "owl.png").as_posix()


def test_old_versions_and_whole_sheets_in_a_folder_of_faces_are_named_and_passed_over(tmp_path):
    draw(folder := tmp_path / "tarot", ["Fool", "Page of Cups"], CARD)
    draw(folder, ["Sun"], (150, 210))
    draw(folder, ["sheet_1"], (225, 315))
    draw(folder / "_old", ["Fool"], CARD)
    game = load(folder)
    assert [card.name for card in game.cards] == ["Fool", "Page of Cups", "Sun"]
    assert "_old" in game.notes[0] and "sheet_1.png" in game.notes[1]
    assert [card.name for card in load(folder / "_old").cards] == ["Fool"]


@pytest.mark.parametrize("names", [["Owl 150x210"], ["Rampage"], ["Page 1", "Page 2", "Page 3"]])
def test_large_faces_beside_small_pictures_are_no_sheets(tmp_path, names):
    draw(tmp_path, names, (150, 210))
    draw(tmp_path, ["Coin", "Gem"])
    assert len(load(tmp_path).cards) == len(names) + 2


def test_backs_beside_a_folder_of_fronts_are_offered(tmp_path):
    draw(tmp_path / "_front", ANIMALS, CARD)
    draw(tmp_path / "_back", ["forest"], CARD)
    assert "with the backs in _back" in " ".join(load(tmp_path / "_front").notes)
