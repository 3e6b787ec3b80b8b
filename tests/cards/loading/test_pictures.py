import re
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cards.errors import BadInput
from cards.loading.files import built_in_symbols, inside, picture_path
from cards.loading.kinds import SYMBOLS
from tests.games import game_folder, load, refusal, svg, write

DECOMPOSED = unicodedata.normalize("NFD", "art/café.png")
FILES = ["Old Map.PNG", "art/cat.svg", "art/two.png", "art/two.jpg", "Images/v1.2.jpeg", DECOMPOSED]
FILES += ["art/scan.tiff", "far/down/sea.webp", "red/rose.svg", "white/rose.svg", "output/done.png"]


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
        ("old_map.png", "Old Map.PNG"),
        ("sea", "far/down/sea.webp"),
        ("moved/sea.webp", "far/down/sea.webp"),
        ("white/rose", "white/rose.svg"),
        ("C:\\Users\\Ann\\game\\red\\rose.svg", "red/rose.svg"),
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
        ("catt.svg", "Did you mean art/cat.svg?"),
        ("scan.tiff", "not an SVG, PNG, JPEG or WebP"),
        ("rose", "could be red/rose.svg or white/rose.svg"),
        ("done", "--draft prints a placeholder"),
        ("a" * 300, "There is no picture"),
        ("../beside.svg", "outside the game's folder"),
        ("C:\\Art\\emu.png", "outside the game's folder"),
        ("https://example.invalid/cat.png", "nothing is fetched"),
    ],
)
def test_a_picture_that_cannot_be_used(naming, typed, said):
    assert said in refusal(naming(typed))


def test_a_symbol_cannot_be_a_photograph(naming):
    assert load(naming("cat", "symbol")).cards[0].symbol == "art/cat.svg"
    assert "cannot be a symbol" in refusal(naming("two.jpg", "symbol"))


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
    assert set(SYMBOLS) <= set(built_in_symbols())
    for name in SYMBOLS:
        root = ElementTree.parse(inside(tmp_path, f":{name}")).getroot()
        assert root.get("viewBox") == "0 0 20 20"
        assert {(path.get("fill"), path.get("stroke")) for path in root.iterfind("{*}path")} == {("#2b1d14", None)}
    with pytest.raises(BadInput):
        inside(tmp_path, ":../games/borrowers/art/cat")


def test_another_folder_serves_only_when_the_user_names_it(tmp_path):
    sun = write(tmp_path / "game" / "Images" / "sun.svg", svg())
    private = write(tmp_path / "private.svg", svg())
    for typed in ("Images/sun.svg", "sun", "../Images/sun.svg", sun):
        path = write(tmp_path / "game" / "data" / "deck.csv", f"name,image\nSun,{typed}\n")
        game = load(path, art=(Path(re.search(r"--art (\S+)", refusal(path))[1].rstrip(".")),))
        assert picture_path(game, game.cards[0].art) == sun
    with pytest.raises(BadInput, match="outside"):
        picture_path(game, sun.parent / "../../private.svg")
    write(path, f"name,image\nSun,{private}\n")
    assert "outside the game's folder" in refusal(path, art=(sun.parent,))
    assert "There is no folder" in refusal(path, art=(tmp_path / "none",))


def test_a_draft_has_a_placeholder_for_each_missing_picture(tmp_path):
    write(tmp_path / "sun.svg", svg())
    game = load(write(tmp_path / "sky.csv", "name,image\nSun,sun.svg\nMoon,moon.svg\n"), draft=True)
    assert [card.art for card in game.cards] == ["sun.svg", ":missing/moon.svg"]
    assert picture_path(game, game.cards[1].art).is_file() and "a placeholder for moon.svg" in game.notes[-1]


def test_pictures_are_found_under_any_heading_or_by_the_cards_name(tmp_path):
    write(tmp_path / "drawn" / "sun.svg", svg())
    path = write(tmp_path / "sky.csv", "name,Doodle\nSun,sun.svg\n")
    assert load(path).cards[0].art == load(path, "art=name").cards[0].art == "drawn/sun.svg"


def test_icons(tmp_path):
    files = dict.fromkeys(("icons/wood.svg", "log.png", "clay.svg", "iron.svg", "gear.svg"), svg())
    cards = 'name,kind,text,Cost\nAxe,Gear,"{Gear} {Wood} {timber} {coin} {gold} :clay: [note] 1:a:b",[iron]\n'
    game = load(game_folder(tmp_path, '[icons]\nTimber = "log"', cards, files))
    found = {"Wood": "icons/wood.svg", "timber": "log.png", "coin": ":coin", "clay": "clay.svg", "iron": "iron.svg"}
    assert game.icons == found | {"Timber": "log.png"}
    assert game.cards[0].text.endswith("{clay} [note] 1:a:b") and game.cards[0].column("cost") == "{iron}"
    assert "print as they are typed: {gold}. Add a picture such as gold.svg" in game.notes[-1]
