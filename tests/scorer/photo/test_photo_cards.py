"""The reader against the cards as they are printed."""

import io
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from cards.errors import BadInput
from cards.loading.games import load_game
from cards.loading.tags.patterns import STANDARD_IDS
from cards.loading.tags.tagging import tags_of
from generator.export.raster import rasterise_all
from generator.faces.press import Press
from generator.kit.pieces import piles
from scorer.photo.detection import TagFinder
from scorer.photo.sighting import read_photo
from tests.benchmarks.photos import Outcome, accuracy, outcome, photo
from tests.photos import KIND, deck_of, photo_of, shoot
from tests.support import cards, report


def flatbed(faces):
    """Faces side by side in one JPEG."""
    sheet, file = Image.new("L", (4000, 4000), "white"), io.BytesIO()
    for at, picture in enumerate(rasterise_all(faces, 110)):
        sheet.paste(picture.crop((0, 0, 400, 400)), (at % 10 * 400, at // 10 * 400))
    sheet.save(file, "JPEG")
    return file.getvalue()


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("name", ["borrowers", "harvest"])
def test_every_printed_card_shows_one_tag_and_it_is_its_own(name, low_ink):
    game = load_game(name)
    tags, finder = tags_of(game), TagFinder(tuple(STANDARD_IDS))
    own = tags.cards | {goal: (tag,) for goal, tag in tags.goals.items()}
    faces = deck_of(game, low_ink).faces
    pictures = rasterise_all([face for card in own for face in faces[card]], 110)
    seen = [list(finder.look(picture.convert("L"), decimate=1).elements()) for picture in pictures]
    assert seen == [[tag] for ids in own.values() for tag in ids]


def test_backs_aids_and_untagged_cards_show_none(borrowers):
    pieces = [piece for pile in piles(Press(borrowers, tags=False)).values() for piece in pile]
    with pytest.raises(BadInput, match="No cards of"):
        read_photo(borrowers, flatbed(list(dict.fromkeys(face for p in pieces for face in (p.front, p.back)))))


@pytest.mark.parametrize("seed", [0, 3])
def test_an_ordinary_photo_is_read_exactly(seed):
    result = outcome(*photo("ordinary", seed))
    assert result.read == result.laid


@pytest.mark.parametrize("condition", ["tags partly covered", "dim, blurred, tilted and far"])
def test_a_harsh_photo_gives_no_wrong_card(condition):
    result = outcome(*photo(condition, 1))
    assert Counter() < result.read <= result.laid


def test_a_photo_depends_on_its_seed_alone(borrowers):
    assert photo_of(borrowers, ["Ma"], 1) == photo_of(borrowers, ["Ma"], 1) != photo_of(borrowers, ["Ma"], 2)


def test_a_covered_tag_is_not_counted_as_visible(borrowers):
    hand = deck_of(borrowers).take(["Ma", "Pa", "Mice"])
    for clearance, visible in ((5, ["Ma", "Pa", "Mice"]), (-5, ["Mice"])):
        fan = KIND._replace(layouts=("fan",), clearance=(clearance, clearance))
        shot = shoot(np.random.default_rng(0), hand, fan, (1200, 900))
        assert list(shot.visible) == list(read_photo(borrowers, shot.data).hand) == visible


def test_the_benchmark_counts_misses_and_wrong_cards():
    laid = Counter(Ma=1, Spice=3)
    outcomes = [Outcome(laid, laid, read, 0) for read in (laid, Counter(Spice=4, Pa=1))]
    assert accuracy(outcomes) == ("87.50% (7 of 8)", "50.0% (1 of 2)", "2 in 8 cards")


def test_a_users_game_is_read_from_its_first_printing_after_it_is_edited(tmp_path):
    cards("new", "ours", "--from", "borrowers", cwd=tmp_path)
    hand = ["Ma", "Pa", "Mice", "Cookie", "Cherry", "Grape", "Nuts"]
    (tmp_path / "hand.jpg").write_bytes(photo_of(load_game(str(tmp_path / "ours")), hand))
    heading, *rows = (tmp_path / "ours/cards.csv").read_text("utf-8").splitlines()
    (tmp_path / "ours/cards.csv").write_text("\n".join([heading, "Gran,Friend,2,", *reversed(rows[1:])]), "utf-8")
    assert len(tags_of(load_game(str(tmp_path / "ours")), assign=True).cards["Gran"]) == 2
    checked = report("check", "ours", "--photo", "hand.jpg", cwd=tmp_path)
    assert (sorted(checked["cards"]), checked["matches"]) == (sorted(hand), ["Borrower's Feast"])
    assert "No cards of Tales" in cards("check", "borrowers", "--photo", "hand.jpg", cwd=tmp_path, code=2).stderr
