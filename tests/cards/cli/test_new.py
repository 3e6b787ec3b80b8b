import pytest

from cards.errors import BadInput
from cards.loading.games import BUILT_IN
from cards.loading.new.starting import STARTERS, start_game
from cards.loading.reading import Reading
from cards.loading.tags.tagging import record_of, tags_of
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


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_can_be_printed_and_playtested_at_once(tmp_path, starter):
    start_game(tmp_path / "game", "", Reading(), starter)
    cards("build", "game", "--paper", "a4", cwd=tmp_path)
    assert (tmp_path / "output/game/a4/cards.pdf").is_file()
    assert report("playtest", "game", "--games", "20", "--players", "2", cwd=tmp_path)["rules"]


def test_every_new_game_has_an_identity_and_tags_of_its_own(tmp_path):
    start_game(tmp_path / "a/game", "", Reading())
    start_game(tmp_path / "b/game", "", Reading())
    first = tags_of(load(tmp_path / "a/game"), assign=True)
    start_game(tmp_path / "c/game", str(tmp_path / "a/game"), Reading())
    games = [load(tmp_path / parent / "game") for parent in "abc"]
    printed = [tag for game in games for ids in tags_of(game, assign=True).cards.values() for tag in ids]
    assert len({game.identity for game in games}) == 3
    assert len(set(printed)) == len(printed) == 3 * 36
    assert set(record_of(games[2]).cards["Ruby"]) > set(first.cards["Ruby"])


@pytest.mark.parametrize("top", ["", '\ufeffidentity = "old"\r\n', "# Mine\nformat = 1\n", "  'Identity'='old' # x\n"])
def test_a_copy_gets_its_identity_however_game_toml_begins(tmp_path, top):
    original = game_folder(tmp_path / "old", top + "[goals.Pie]\nneeds.Apple = 2")
    start_game(tmp_path / "new", str(original), Reading())
    assert len(load(tmp_path / "new").identity) == 16 and load(tmp_path / "new").goals == load(original).goals


def test_a_copy_of_a_list_brings_its_faces_icons_and_far_pictures(tmp_path):
    path = write(
        tmp_path / "list/deck.csv", "name,text,art,face,name:de\nAxe,Pay {wood}.,axe,,Axt\nMap,,,map.svg,Karte\n"
    )
    for name in ("list/wood.svg", "list/map.svg", "elsewhere/axe.svg"):
        write(tmp_path / name, svg())
    start_game(tmp_path / "game", str(path), Reading(art=(tmp_path / "elsewhere",)))
    copy = load(tmp_path / "game")
    assert set(copy.pictures) >= {"art/axe.svg", "map.svg", "wood.svg"}
    assert copy.cards[0].translations == {"de": {"name": "Axt"}}


def test_a_copy_of_a_built_in_game_takes_its_owners_recipes(tmp_path):
    folder = tmp_path / "ours"
    cards("new", folder, "--from", "harvest")
    ours, original = contents(folder), contents(BUILT_IN / "halfling-harvest")
    assert ours.keys() == original.keys()
    assert {file.name for file in ours if ours[file] != original[file]} == {"game.toml", "tags.toml"}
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
    start_game(tmp_path, str(SPREADSHEETS / "expedition.ods"), Reading(sheets=("Old",)))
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
