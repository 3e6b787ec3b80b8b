"""Whether a column's pictures are faces, art or icons."""

import pytest

from tests.cards.loading.lists import ANIMALS, picture, places
from tests.games import load, svg, write


@pytest.mark.parametrize(("size", "is_finished"), [((250, 350), True), ((300, 300), False)])
def test_a_front_beside_values_is_finished_only_if_it_has_a_cards_shape(deck, tmp_path, size, is_finished):
    for name in ("owl.png", "rear.png"):
        picture(tmp_path / name, size)
    game = load(deck("Back picture,Front picture,Power\nrear.png,owl.png,7\n"))
    assert (bool(game.cards[0].face), bool(game.cards[0].art)) == (is_finished, not is_finished)
    said = " ".join(game.notes)
    assert ("Power at the lower left" in said, "as they are, without Power" in said) == (not is_finished, is_finished)


def test_the_option_for_faces_that_are_only_art_works(deck, tmp_path):
    picture(tmp_path / "owl.png", (250, 350))
    path = deck("Name,Face,Power\nOwl,owl.png,7\n")
    assert any(note.endswith("give --column face= --column art=Face") for note in load(path).notes)
    (owl,) = load(path, "face=", "art=Face").cards
    assert (owl.art, owl.face) == ("owl.png", "")


@pytest.mark.parametrize(
    ("label", "is_finished"), [("owl_01", True), ("Owl", False), ("Level 2 owl", False), ("BARN-OWL", False)]
)
def test_a_card_shaped_picture_with_only_a_code_is_the_whole_card(deck, tmp_path, label, is_finished):
    picture(tmp_path / "owl.png", (250, 350))
    assert bool(load(deck(f"label,image\n{label},owl.png\n")).cards[0].face) == is_finished


def test_a_background_that_differs_on_each_card_is_its_art(deck, tmp_path):
    for each in ANIMALS:
        picture(tmp_path / f"{each}.png", (30, 30))
    assert load(deck("Name,Background\n" + "".join(f"{each},{each}.png\n" for each in ANIMALS))).cards[0].art
    assert not load(deck("Name,Background\n" + "".join(f"{each},Owl.png\n" for each in ANIMALS))).cards[0].art


def test_icons_are_found_by_their_files_and_by_a_built_in_name(deck, tmp_path):
    write(tmp_path / "wood.svg", svg())
    game = load(
        deck("Name,Art,Type,Text,Path\nOwl,,wood.svg,2 wood.svg or ore.svg for 1 :heart: [star],art\\night.png\n")
    )
    assert game.cards[0].text == "2 {wood.svg} or ore.svg for 1 {heart} [star]"
    assert (game.cards[0].kind, game.cards[0].column("Type")) == ("", "{wood.svg}")
    assert places(game)["Path"] == "hidden"


def test_a_file_name_needs_no_extension_to_be_the_art(deck, tmp_path):
    picture(tmp_path / "barn.png", (30, 30))
    assert load(deck("Name,Filename,Text\nOwl,barn,Look.\n")).cards[0].art == "barn.png"


def test_numbers_under_a_pictures_heading_are_a_value_unless_they_name_pictures(deck, tmp_path):
    path = deck("Name,Img\n" + "".join(f"{each},{n % 2}\n" for n, each in enumerate(ANIMALS)))
    assert places(load(path)) == {"Img": "badge"}
    for number in "01":
        picture(tmp_path / f"{number}.png", (30, 30))
    assert load(path).cards[0].art == "0.png"
