import pytest

from cards.errors import BadInput
from cards.loading.games import BUILT_IN, Reading
from cards.loading.new_game import start_game
from tests.games import SPREADSHEETS, game_folder, load, svg, write
from tests.support import cards, report


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_new_game_can_be_refereed_at_once(tmp_path):
    assert 'cards build "my potions"' in cards("new", "my potions", cwd=tmp_path).stdout
    folder = tmp_path / "my potions"
    assert (load(folder).title, load(folder).notes) == ("My Potions", ())
    assert report("check", folder, "ruby ruby toadstool stardust")["matches"] == ["Dragon's Breath"]
    cards("score", "start", folder, "Ann", "Ben")
    cards("score", "claim", "Ann", "3 toadstools 2 moonflowers")
    cards("score", "claim", "Ann", "1 ruby 3 pearls")
    assert report("score", "status")["round_winners"] == ["Ann"]


def test_a_copy_of_a_built_in_game_takes_its_owners_recipes(tmp_path):
    folder = tmp_path / "ours"
    cards("new", folder, "--from", "harvest")
    assert contents(folder) == contents(BUILT_IN / "halfling-harvest")
    with (folder / "game.toml").open("a") as settings:
        settings.write('\n[goals."Gran\'s Stew"]\nneeds = { Halflings = 2, Eel = 2 }\n')
    assert report("check", folder, "2 halflings eel wild")["matches"] == ["Gran's Stew"]


def test_a_spreadsheet_becomes_a_folder_that_reads_the_same(tmp_path):
    listed = 'Navn,Type,Color,Bilde\nTroll,"Big ""Bad""",Colorless,troll\nNisse,Små,Red,nisse\n'
    path = write(tmp_path / "deck.csv", listed.encode("mac_roman"))
    for name in ("art/troll.svg", "art/parts.svg", "nisse.svg", "unrelated.svg"):
        write(tmp_path / name, svg())
    start_game(tmp_path / "game", str(path), Reading(("name=Navn", "art=Bilde"), "mac_roman"))
    before, after = load(path, "name=Navn", "art=Bilde", encoding="mac_roman"), load(tmp_path / "game")
    assert after.kinds == before.kinds and list(after.kinds) == ['Big "Bad"', "Små"]
    assert [(card.name, card.art) for card in after.cards] == [("Troll", "art/troll.svg"), ("Nisse", "nisse.svg")]
    assert (tmp_path / "game/art/parts.svg").exists() and not (tmp_path / "game/unrelated.svg").exists()


def test_the_goal_that_a_new_folder_suggests_works(tmp_path):
    start_game(tmp_path, str(SPREADSHEETS / "expedition.ods"), Reading(sheet="Old"))
    settings = tmp_path / "game.toml"
    settings.write_text(settings.read_text().replace("# [goals", "[goals").replace("# needs", "needs"))
    assert (load(tmp_path).supply, load(tmp_path).goals["First Goal"].needs) == ({"Torch": 9}, {"Gear": 1})


def test_nothing_is_written_over(tmp_path):
    before = contents(game_folder(tmp_path / "mine"))
    assert "already there" in cards("new", tmp_path / "mine", code=2).stderr
    assert "already there" in cards("new", tmp_path / "mine/cards.csv", code=2).stderr
    assert contents(tmp_path / "mine") == before


def test_a_copy_brings_nothing_from_outside_the_folder(tmp_path):
    folder = game_folder(tmp_path / "theirs")
    (folder / "notes.txt").symlink_to(write(tmp_path / "diary.txt", "private"))
    with pytest.raises(BadInput, match="outside the game's folder"):
        start_game(tmp_path / "copy", str(folder), Reading())
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["diary.txt", "theirs"]
