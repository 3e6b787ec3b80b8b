import unicodedata
from xml.etree import ElementTree

import pytest

from cards.errors import BadInput
from cards.loading.files import built_in_symbols, inside
from cards.loading.kinds import SYMBOLS
from tests.games import game_folder, load, refusal, svg, write

DECOMPOSED = unicodedata.normalize("NFD", "art/café.png")
FILES = ["Old Map.PNG", "art/cat.svg", "art/two.png", "art/two.jpg", "Images/v1.2.jpeg", "art/gif.gif", DECOMPOSED]


@pytest.fixture
def naming(tmp_path):
    def folder(typed, column="art"):
        return game_folder(tmp_path / "game", "", f'name,{column}\nA,"{typed}"\n', dict.fromkeys(FILES, ""))

    return folder


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("old map", "Old Map.PNG"),
        ("cat", "art/cat.svg"),
        ("ART\\Cat.svg", "art/cat.svg"),
        ("./art/../art/cat", "art/cat.svg"),
        ("two.png", "art/two.png"),
        ("v1.2", "Images/v1.2.jpeg"),
        ("café", DECOMPOSED),
    ],
)
def test_a_picture_is_found_however_it_is_named(naming, typed, found):
    assert load(naming(typed)).cards[0].art == found


def test_a_full_path_serves_if_it_is_within_the_folder(naming, tmp_path):
    assert load(naming(tmp_path / "game/art/cat.svg", "back")).cards[0].back == "art/cat.svg"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("two", "could be art/two.jpg or art/two.png"),
        ("art/cta.svg", "Did you mean art/cat.svg?"),
        ("cat.png", "Did you mean art/cat.svg?"),
        ("gif", "not an SVG, PNG or JPEG"),
        ("a" * 300, "There is no picture"),
        ("../beside.svg", "outside the game's folder"),
        ("C:\\Art\\cat.png", "outside the game's folder"),
        ("https://example.invalid/cat.png", "nothing is fetched"),
    ],
)
def test_a_picture_that_cannot_be_used(naming, typed, said):
    assert said in refusal(naming(typed))


def test_a_symbol_must_be_an_svg(naming):
    assert load(naming("cat", "symbol")).cards[0].symbol == "art/cat.svg"
    assert "cannot be a symbol" in refusal(naming("two.png", "symbol"))


def test_links_do_not_lead_out_of_the_folder(naming, tmp_path):
    private = write(tmp_path / "private" / "diary.svg", svg())
    folder = naming("leak")
    (folder / "leak.svg").symlink_to(private)
    (folder / "img").symlink_to(private.parent)
    (folder / "loop.svg").symlink_to(folder / "loop.svg")
    assert "outside the game's folder" in refusal(folder)
    assert "There is no picture" in refusal(naming("img/diary.svg"))
    assert "diary" not in refusal(naming("dairy"))
    assert "There is no file" in refusal(naming("loop"))
    (folder / "cards.csv").unlink()
    (folder / "cards.csv").symlink_to(write(tmp_path / "private" / "list.csv", "name\nSecret\n"))
    assert "outside the game's folder" in refusal(folder)


def test_the_built_in_symbols_are_one_colour_and_fills_only(tmp_path):
    assert sorted(SYMBOLS) == list(built_in_symbols())
    for name in SYMBOLS:
        root = ElementTree.parse(inside(tmp_path, f":{name}")).getroot()
        assert root.get("viewBox") == "0 0 20 20"
        assert {(path.get("fill"), path.get("stroke")) for path in root.iterfind("{*}path")} == {("#2b1d14", None)}
    with pytest.raises(BadInput):
        inside(tmp_path, ":../games/borrowers/art/cat")
