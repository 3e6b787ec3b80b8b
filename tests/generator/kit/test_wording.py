"""Languages and the house rule."""

import re
from gettext import NullTranslations
from pathlib import Path

import pytest

from cards.errors import BadInput
from cards.language import catalogue
from tests.paper import built, exported, reported, texts, warm_cache  # noqa: F401


def test_a_language_has_a_folder_and_a_history_of_its_own(tmp_path):
    game = tmp_path / "farm"
    game.mkdir()
    (game / "game.toml").write_text('format = 2\ntitle = "Farm"\n')
    (game / "game.de.toml").write_text('title = "Hof"\n')
    (game / "cards.csv").write_text("name,name:de\nCow,Kuh\n")
    built(game, tmp_path / "o")
    made = built(game, tmp_path / "o", "--lang", "de", "--only", "kuh")
    assert [Path(file["path"]) for file in made["files"]] == [tmp_path / "o/farm/a4-de/cards-only.pdf"]
    assert "Kuh" in texts(made["files"][0]["path"])[0] and made["revisions"][0]["revision"] == 1
    (card,) = exported(game, tmp_path / "o", "png", "--lang", "de")["cards"]
    assert (card["name"], card["front"]) == ("Cow", "001-kuh.png") and (tmp_path / "o/farm/png-de/001-kuh.png").exists()


def test_the_calibration_sheet_is_named_for_its_language(tmp_path):
    made = reported("calibrate", "--paper", "a4", "--lang", "fr", "--out", tmp_path)
    assert made["files"] == [str(tmp_path / "calibration-a4-fr.pdf")]


def test_no_file_is_named_with_an_english_plural_of_a_foreign_word(tmp_path):
    game = tmp_path / "hof"
    game.mkdir()
    settings = 'format = 2\nlanguage = "de"\n[rules]\ngoal_word = "Kombination"\n[goals.Paar]\nneeds = { Kuh = 2 }\n'
    (game / "game.toml").write_text(settings)
    (game / "cards.csv").write_text("name,count\nKuh,2\n")
    names = {Path(file["path"]).name for file in built(game, tmp_path / "o")["files"]}
    assert "kombination.pdf" in names


def test_the_house_rule_is_printed_and_the_box_says_who_plays_best(tmp_path):
    made = reported("build", "--paper", "a4", "--to-win", "2", "--out", tmp_path)
    rules, aids = (" ".join(texts(tmp_path / f"borrowers/a4/{name}.pdf")) for name in ("rules", "melds"))
    assert "2 melds" in rules and "3 melds" not in rules and "Make 2 to win" in aids
    assert any("--to-win was not used" in note for note in made["notes"])
    for game in ("borrowers", "halfling-harvest"):
        assert all("best with" in half and "minutes" in half for half in texts(tmp_path / game / "a4/box.pdf"))


@pytest.mark.parametrize(("game", "number"), [("borrowers", 11), ("harvest", 2)])
def test_a_house_rule_that_nobody_could_meet_is_refused(tmp_path, game, number):
    with pytest.raises(BadInput, match=f"can make {number}|Choose 1"):
        built(game, tmp_path, "--to-win", number)
    assert not list(tmp_path.iterdir())


class Wordy(NullTranslations):
    """Half as long again as English, which is longer than German runs."""

    def gettext(self, message):
        letters = len(re.sub(r"{\w+}|\*", "", message))
        return message + (" Wenn das" * 40)[: letters // 2].rstrip()

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(many)


@pytest.mark.parametrize("size", ["40 x 55 mm", "poker"])
def test_all_that_we_add_fits_in_a_wordy_language(tmp_path, monkeypatch, size):
    monkeypatch.setattr(catalogue, "_catalogue", lambda code: Wordy())
    game = tmp_path / "hof"
    game.mkdir()
    settings = 'format = 2\nlanguage = "de"\ntitle = "Wundersame Wanderung im Winterwald"\n'
    settings += "[rules]\nplayers = [2, 9]\nbest_players = [8, 9]\nminutes = [100, 120]\n"
    settings += "[goals.Paar]\nneeds = { Kuh0 = 2 }\n"
    for number, deck_size in enumerate([size, "41 x 56 mm", "42 x 57 mm", "43 x 58 mm", "20 x 20 mm"]):
        settings += f'[decks."Wundersame Winterwaldwesen {number}"]\nfile = "{number}.csv"\nsize = "{deck_size}"\n'
        (game / f"{number}.csv").write_text(f"name,count\nKuh{number},3\n")
    (game / "game.toml").write_text(settings)
    for options in (["--layout", "fold", "--sleeved"], ["--flip", "short"]):
        assert built(game, tmp_path / "o", "--paper", "letter", *options)["files"]
    (sheet,) = reported("calibrate", "--paper", "letter", "--lang", "de", "--out", tmp_path)["files"]
    assert "Wenn das" in texts(sheet)[0]
