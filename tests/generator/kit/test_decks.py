"""Several decks, tokens and finished pictures, on paper and in exports."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.paper import MM, bounds, built, exported, margin_is_empty, pages, printed, seen_through, texts

RED, GREEN, BLUE, YELLOW = (220, 0, 0), (0, 160, 0), (0, 0, 220), (230, 200, 0)
DECKS = """format = 2
title = "Harbour"
[decks.Ships]
file = "ships.csv"
size = "tarot"
[decks.Rules]
file = "rules.csv"
[decks.Coins]
file = "coins.csv"
size = "20 x 20 mm"
shape = "round"
[decks.Fields]
file = "fields.csv"
size = "30 x 26 mm"
shape = "hex"
back = "back.png"
"""


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks") / "harbour"
    folder.mkdir()
    (folder / "game.toml").write_text(DECKS)
    Image.new("RGB", (60, 60), BLUE).save(folder / "back.png")
    for deck, name, count in (
        ("ships", "Sloop", 5),
        ("rules", "Toll", 3),
        ("coins", "Gold", 90),
        ("fields", "Hay", 12),
    ):
        (folder / f"{deck}.csv").write_text(f"name,count\n{name},{count}\n")
    return folder


def is_colour(image, colour):
    return (np.abs(image[..., :3].astype(int) - colour) < 30).all(axis=-1)


def finished(folder, size, bleed, names=("a", "b", "back")):
    """Each picture has a band of bleed round a red trim, and a green mark at the trim's top left."""
    folder.mkdir()
    for number, name in enumerate(names):
        picture = Image.new("RGB", size, BLUE if number % 2 else YELLOW)
        picture.paste(RED, (bleed, bleed, size[0] - bleed, size[1] - bleed))
        picture.paste(GREEN, (bleed, bleed, bleed + 100, bleed + 100))
        picture.save(folder / f"{name}.png")
    return folder


def test_each_deck_has_a_pdf_and_all_share_one_box(harbour, tmp_path):
    files = {Path(file["path"]).name: file for file in built(harbour, tmp_path)["files"]}
    assert {name: (file["holds"], file["two_sided"]) for name, file in files.items() if file["cards"]} == {
        "ships.pdf": ("5 cards", True),
        "rules-deck.pdf": ("3 cards", True),
        "coins.pdf": ("90 tokens", False),
        "fields.pdf": ("12 tokens", True),
    }
    (coins,) = texts(files["coins.pdf"]["path"])
    assert coins.count("Gold") == 90 and "Coins, sheet 1 of 1" in coins and "print on one side" in coins
    assert all(margin_is_empty(page) for file in files.values() for page in pages(file["path"]))
    assert "3 in 1 pile, 5 in 1 pile. Tokens go in loose." in texts(files["box.pdf"]["path"])[1]


def test_only_takes_a_deck(harbour, tmp_path):
    made = built(harbour, tmp_path, "--only", "ships", "--only", "8 gold")
    assert [(Path(file["path"]).name, file["cards"]) for file in made["files"]] == [
        ("ships-only.pdf", 5),
        ("coins-only.pdf", 8),
    ]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("shape", "size", "share"), [("round", (600, 600), np.pi / 4), ("hex", (693, 600), 0.75)])
def test_a_tokens_back_lies_behind_it_and_both_have_its_shape(tmp_path, shape, size, share, flip):
    folder = tmp_path / "chits"
    folder.mkdir()
    for name, colour in (("front", RED), ("back", BLUE)):
        Image.new("RGB", size, colour).save(folder / f"{name}.png")
    (folder / "chits.csv").write_text("name,count,face,back\nChit,23,front.png,back.png\n")
    measures = f"{size[0] / 30:g} x 20 mm"
    made = built(folder / "chits.csv", tmp_path / "o", "--shape", shape, "--size", measures, "--flip", flip)
    front, back = (printed(page, 3) for page in pages(made["files"][0]["path"], 3))
    fronts, backs = is_colour(front, RED), is_colour(seen_through(back, flip), BLUE)
    area = 23 * share * size[0] / 30 * 20 * (3 * MM) ** 2
    assert fronts.sum() > 0.9 * area and (fronts & ~backs).sum() < 0.01 * area


def test_tokens_are_exported_in_their_shapes(harbour, tmp_path):
    made = exported(harbour, tmp_path, "png")
    coin = next(card for card in made["cards"] if card["name"] == "Gold")
    with Image.open(tmp_path / "harbour/png" / coin["front"]) as image:
        assert coin["back"] is None and image.size == (236, 236)
        assert (np.array(image)[..., 3] > 128).mean() == pytest.approx(np.pi / 4, abs=0.01)
    exported(harbour, tmp_path, "tts")
    piles = json.loads((tmp_path / "harbour/tts/harbour.json").read_text())["ObjectStates"]
    sheets = {pile["Nickname"]: next(iter(pile["CustomDeck"].values())) for pile in piles}
    assert {name: sheet["Type"] for name, sheet in sheets.items()} == {"Ships": 0, "Rules": 0, "Coins": 4, "Fields": 3}
    assert all(Path(sheet[side]).is_file() for sheet in sheets.values() for side in ("FaceURL", "BackURL"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "bleed"), [((825, 1125), 37), ((822, 1122), 36)])
def test_finished_pictures_keep_their_own_bleed_on_sheets(tmp_path, size, bleed, paper):
    made = built(finished(tmp_path / "art", size, bleed), tmp_path / "o", "--paper", paper)
    path = next(file["path"] for file in made["files"] if file["paper"] == paper)
    front = printed(pages(path, 3)[0], 3)
    for colour in (YELLOW, BLUE):
        left, top, right, bottom = bounds(is_colour(front, colour))
        inner = bounds(is_colour(front[top:bottom, left:right], RED))
        assert sorted((inner[2] - inner[0], inner[3] - inner[1])) == pytest.approx([540, 756], abs=4)
        assert min(*inner[:2], right - left - inner[2], bottom - top - inner[3]) > 1.3 * MM * 3


@pytest.mark.parametrize(("size", "bleed"), [((825, 1125), 37), ((822, 1122), 36)])
def test_finished_pictures_keep_their_own_bleed_at_the_shop(tmp_path, size, bleed):
    made = exported(finished(tmp_path / "art", size, bleed), tmp_path / "o", "gamecrafter")
    image = np.array(Image.open(made["files"][0]))
    assert image.shape == (1125, 825, 3) and bounds(is_colour(image, RED)) == pytest.approx((37, 37, 788, 1088), abs=2)
    assert all(is_colour(rim, YELLOW).all() for rim in (image[0], image[-1], image[:, 0], image[:, -1]))


def test_a_picture_without_bleed_is_never_cropped(tmp_path):
    folder = finished(tmp_path / "art", (750, 1050), 6, names=("a", "back"))
    image = np.array(Image.open(exported(folder, tmp_path / "o", "png")["files"][0]))
    assert bounds(is_colour(image, RED)) == pytest.approx((6, 6, 744, 1044), abs=1.01)
    front = pages(built(folder, tmp_path / "o")["files"][0]["path"], 4)[0]
    left, top, right, bottom = bounds(is_colour(front, RED))
    assert sorted((right - left, bottom - top)) == pytest.approx([738 * 0.96, 1038 * 0.96], abs=3)


def test_the_shop_gets_landscape_cards_upright_with_their_tops_together(tmp_path):
    made = exported(finished(tmp_path / "art", (1125, 825), 37, names=("a", "back")), tmp_path / "o", "gamecrafter")
    front, back = (np.array(Image.open(file)) for file in made["files"])
    assert front.shape == back.shape == (1125, 825, 3) and not [note for note in made["notes"] if "template" in note]
    assert bounds(is_colour(np.rot90(front, -1), GREEN))[:2] == pytest.approx((37, 37), abs=2)
    assert bounds(is_colour(np.rot90(back), GREEN))[:2] == pytest.approx((37, 37), abs=2)


def test_the_shop_gets_metric_cards_at_its_poker_size(tmp_path):
    (tmp_path / "herd.csv").write_text("name\nCow\n")
    made = exported(tmp_path / "herd.csv", tmp_path, "gamecrafter", "--size", "63 x 88 mm")
    assert {Image.open(file).size for file in made["files"]} == {(825, 1125)}
    assert not [note for note in made["notes"] if "template" in note]
