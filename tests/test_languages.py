"""Nothing that players read is left in English: not on paper, on the page or in a judgement."""

import re
import subprocess

import pytest

from cards.loading.games import load_game
from cards.loading.translations import in_language
from tests.faces import letters, pages, text_of
from tests.games import game_folder
from tests.languages import PSEUDO, command_with, english_in, pseudo, pseudo_game, pseudo_locale
from tests.support import cards, report

# Names of the product and of papers, and units.
NEUTRAL = {"Meldwright", "mm", "cm"}


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    return command_with(pseudo_locale(tmp_path_factory.mktemp("pseudo") / "locale"))


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    return {name: pseudo_game(name, folder / name) for name in ("borrowers", "halfling-harvest")}


def run(command, *arguments):
    done = subprocess.run([*command, *map(str, arguments), "--lang", PSEUDO], capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def printed(folder):
    return {file.name: " ".join(map(text_of, pages(file.read_bytes()))) for file in folder.rglob("*.pdf")}


@pytest.mark.parametrize(("name", "layout"), [("borrowers", "duplex"), ("halfling-harvest", "fold")])
def test_no_english_reaches_paper(command, games, tmp_path, name, layout):
    run(command, "build", games[name], "--paper", "a4", "--layout", layout, "--stamp", "--out", tmp_path)
    kit = printed(tmp_path / name / f"a4-{PSEUDO}")
    assert len(kit) >= 6
    assert {file: english_in(text) - NEUTRAL for file, text in kit.items()} == {file: set() for file in kit}


def test_no_english_but_its_command_reaches_the_calibration_page(command, tmp_path):
    run(command, "calibrate", "--paper", "a4", "--out", tmp_path)
    (text,) = printed(tmp_path).values()
    assert english_in(text) - NEUTRAL == {"cards", "calibrate", "across", "down", "right", "reset"}


def test_no_english_but_commands_reaches_a_judgement_or_the_status(command, games):
    borrowers, harvest, ann, ben = *games.values(), pseudo("Ann"), pseudo("Ben")
    said = [
        run(command, "check", borrowers, 3, pseudo("Ami"), 3, pseudo("Objet")),
        run(command, "check", harvest, 3, pseudo("Halfling"), pseudo("Wild Ingredient"), pseudo("Defend")),
        run(command, "score", "start", borrowers, ann, ben),
        run(command, "score", "claim", ann, 4, pseudo("Ami"), 3, pseudo("Objet")),
        run(command, "score", "claim", ben, 4, pseudo("Ami"), 3, pseudo("Objet")),
        run(command, "score", "undo"),
        run(command, "score", "start", harvest, ann, ben),
        run(command, "score", "deal"),
        run(command, "score", "claim", ann, "--trust"),
        run(command, "score", "finish"),
    ]
    assert [english_in(re.sub(r"`.*?`|cards score .*", "", text)) for text in said] == [set()] * len(said)


def test_a_build_says_when_we_have_no_words_in_the_games_own_language(tmp_path):
    folder = game_folder(tmp_path / "volpi", 'language = "it"')
    (note,) = (note for note in report("build", folder, "--out", tmp_path / "out")["notes"] if "English" in note)
    assert 'no words in "it"' in note


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_both_games_print_in_each_language(tmp_path, code):
    cards("build", "--lang", code, "--paper", "letter", "--out", tmp_path)
    for name in ("borrowers", "halfling-harvest"):
        game, folder = in_language(load_game(name), code), tmp_path / name / f"letter-{code}"
        deck = pages((folder / "cards.pdf").read_bytes())
        text = "".join("".join(map(text_of, deck)).split())
        assert all("".join(card.name.split()) in text for card in game.cards)
        assert min(letter.size for letter in letters(deck[0])) >= 5
        assert [len(pages((folder / f"{stem}.pdf").read_bytes())) for stem in ("rules", "score-sheet")] == [2, 1]
