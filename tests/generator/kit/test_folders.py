"""After a build, all that we wrote in the kit's folder is current, and all else is as it was."""

import shutil
from pathlib import Path

import pytest

from cards.errors import BadInput
from tests.paper import built, contents, exported, spreadsheet, texts, visible, warm_cache  # noqa: F401

FIRST_RELEASE = Path(__file__).with_name("samples") / "first-release"


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "old"
    folder.mkdir()
    (folder / "game.toml").write_text('format = 1\ntitle = "Old"\n')
    (folder / "rules.md").write_text("# Old\n\nPlay.\n")
    spreadsheet(folder / "cards.csv", 2)
    return folder


def test_other_layouts_and_inks_are_made_again_and_what_the_game_lost_goes(game, tmp_path):
    ways = (["--layout", "fold", "--sleeved"], ["--ink", "low", "--flip", "short"], [])
    for options in (*ways, ["--only", "card 1"]):
        built(game, tmp_path / "o", *options)
    (game / "rules.md").unlink()
    made = built(game, tmp_path / "o")
    assert {Path(path).name for path in made["removed"]} == {"rules.pdf", "rules-low-ink.pdf"}
    assert (tmp_path / "o/old/a4/cards-only.pdf").exists()

    spreadsheet(game / "cards.csv", 3, copies=30)
    made = built(game, tmp_path / "o")
    assert [Path(path).name for path in made["removed"]] == ["cards-only.pdf"]
    for options in ways:
        built(game, tmp_path / "fresh", *options)
    assert contents(tmp_path / "o/old/a4") == contents(tmp_path / "fresh/old/a4")


@pytest.mark.parametrize("options", [["--only", "card 1"], ["--changed"]])
def test_a_reprint_brings_the_whole_deck_up_to_date(game, tmp_path, options):
    built(game, tmp_path / "o")
    spreadsheet(game / "cards.csv", 3)
    made = built(game, tmp_path / "o", *options)
    assert str(tmp_path / "o/old/a4/cards.pdf") in made["renewed"]
    assert "Card 3" in texts(tmp_path / "o/old/a4/cards.pdf")[0]


def test_a_file_that_cannot_be_made_again_goes(game, tmp_path):
    built(game, tmp_path / "o", "--ink", "low")
    (game / "templates/cards").mkdir(parents=True)
    back = '<face width="{{ width }}" height="{{ height }}">{% if low_ink %}<oops/>{% endif %}</face>'
    (game / "templates/cards/back.xml").write_text(back)
    assert str(tmp_path / "o/old/a4/cards-low-ink.pdf") in built(game, tmp_path / "o")["removed"]


def test_a_folder_of_the_first_release_is_taken_over(game, tmp_path):
    kit = shutil.copytree(FIRST_RELEASE, tmp_path / "o/old") / "a4"
    own = {"cards-v1.pdf": (kit / "cards.pdf").read_bytes(), "notes.pdf": b"%PDF"}
    for name, content in own.items():
        (kit / name).write_bytes(content)
    (game / "rules.md").unlink()
    built(game, tmp_path / "o")
    assert visible(contents(kit)) == {"cards.pdf", "cards-fold.pdf", "box.pdf", "reference.pdf", *own}
    assert own.items() <= contents(kit).items() and "Card 2" in texts(kit / "cards-fold.pdf")[0]
    assert len(exported(game, tmp_path / "o", "tts")["cards"]) == 2


def test_a_pdf_with_the_users_notes_in_it_is_not_replaced(game, tmp_path):
    kit = shutil.copytree(FIRST_RELEASE, tmp_path / "o/old") / "a4"
    with (kit / "rules.pdf").open("ab") as file:
        file.write(b"% A viewer appends its notes.\n%%EOF\n")
    before = contents(tmp_path / "o")
    with pytest.raises(BadInput, match=r"rules\.pdf is not Meldwright's"):
        built(game, tmp_path / "o")
    assert contents(tmp_path / "o") == before


def test_two_lists_of_one_name_keep_out_of_each_others_folder(tmp_path):
    for place in ("orchard", "armoury"):
        (tmp_path / place).mkdir()
        spreadsheet(tmp_path / place / "heroes.csv", len(place))
    built(tmp_path / "orchard/heroes.csv", tmp_path / "o")
    exported(tmp_path / "orchard/heroes.csv", tmp_path / "o", "png")
    before = contents(tmp_path / "o")
    with pytest.raises(BadInput, match="another game"):
        built(tmp_path / "armoury/heroes.csv", tmp_path / "o")
    with pytest.raises(BadInput, match="another game"):
        exported(tmp_path / "armoury/heroes.csv", tmp_path / "o", "png")
    assert contents(tmp_path / "o") == before
