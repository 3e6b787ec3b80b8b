import io
import json
from collections import Counter
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from cards.loading.games import load_game
from generator.export.pixels import Pixels, png
from generator.export.raster import Plate, plates_pdf, rasterise
from generator.export.singles import singles
from generator.faces.press import Press
from generator.kit.pieces import piles
from generator.sheets.drawing import sheets_pdf
from generator.sheets.imposition import PrintSetup
from generator.sheets.paper import PAPERS
from tests.paper import (  # noqa: F401
    BACK,
    FRONT,
    bounds,
    coded_game,
    pages,
    patch_is_top_left,
    reported,
    run,
    spreadsheet,
    warm_cache,
)
from tests.support import cards

# What Tabletop Simulator itself writes for each of these, less what is optional.
DECK_KEYS = {"Name", "Transform", "Nickname", "ColorDiffuse", "DeckIDs", "CustomDeck", "ContainedObjects", "GUID"}
SHEET_KEYS = {"FaceURL", "BackURL", "NumWidth", "NumHeight", "BackIsHidden", "UniqueBack", "Type"}
TRANSFORM_KEYS = {part + axis for part in ("pos", "rot", "scale") for axis in "XYZ"}


def pixels(path):
    with Image.open(path) as image:
        assert image.mode == "RGB"
        return np.array(image)


def test_images_are_named_in_the_order_of_the_cards(borrowers):
    named = singles([piece for pile in piles(Press(borrowers)).values() for piece in pile])
    assert (named[0].front, named[5].front) == ("001-garden.png", "006-doll-house.png")
    assert Counter(card.back for card in named) == {"back.png": 70, "back-meld.png": 10, "back-aid.png": 8}


def test_an_image_is_the_printed_card(borrowers):
    press = Press(borrowers)
    pile = piles(press, ["Ma"])["cards"]
    sheet = pages(sheets_pdf(press, "cards", pile, PrintSetup(PAPERS["letter"]))[0], 2)[0]
    on_paper, image = sheet[36:540, 72:432].astype(int), np.array(rasterise(pile[0].front, dpi=144))
    assert image.std() > 30 and np.abs(on_paper - image)[12:-12, 12:-12].mean() < 1


@pytest.mark.parametrize(("bleed", "size"), [("0", (750, 1050)), ("3mm", (821, 1121)), ("1/8in", (825, 1125))])
def test_bleed_is_the_edge_colour_round_a_true_size_card(tmp_path, bleed, size):
    game = coded_game(tmp_path / "coded", 2, rim=9, edge="#603090")
    made = reported("export", game, "--to", "png", "--bleed", bleed, "--out", tmp_path)
    for number, card in enumerate(made["cards"], 1):
        for name, side in ((card["front"], FRONT), (card["back"], BACK)):
            path = tmp_path / "coded/png" / name
            image = pixels(path)
            with Image.open(path) as opened:
                assert opened.size == size and opened.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            left, top, right, bottom = bounds((image == (5 * number, *side)).all(axis=2))
            assert (right - left, bottom - top) == pytest.approx((675, 975), abs=2)
            assert (left + right, top + bottom) == pytest.approx(size, abs=1)
            assert all((rim == (0x60, 0x30, 0x90)).all() for rim in (image[0], image[-1], image[:, 0], image[:, -1]))


def test_gamecrafter_gets_every_card_at_its_exact_size(tmp_path):
    run("export", "harvest", "--to", "gamecrafter", "--out", tmp_path)
    sizes = Counter()
    for path in (tmp_path / "halfling-harvest/gamecrafter").glob("*.png"):
        with Image.open(path) as image:
            sizes[path.name.startswith("back"), image.mode, image.size] += 1
    poker, jumbo = ("RGB", (825, 1125)), ("RGB", (1125, 1725))
    assert sizes == {(False, *poker): 80, (False, *jumbo): 12, (True, *poker): 3, (True, *jumbo): 1}


@pytest.mark.parametrize("game", ["borrowers", "halfling-harvest"])
def test_all_text_is_inside_the_shops_safe_zone(game):
    pieces = [piece for pile in piles(Press(load_game(game))).values() for piece in pile]
    faces = list(dict.fromkeys(face for piece in pieces for face in (piece.front, piece.back)))
    document = pypdfium2.PdfDocument(plates_pdf(Plate((face,), bleed=9) for face in faces))
    for face, page in zip(faces, document, strict=True):
        text, (width, height) = page.get_textpage(), page.get_size()
        boxes = np.array([text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()])
        assert boxes[:, :2].min() >= 75, face.name
        assert boxes[:, 2].max() <= width - 75 and boxes[:, 3].max() <= height - 75, face.name


def test_a_new_export_drops_its_own_stale_images_and_nothing_else(tmp_path):
    deck, folder = spreadsheet(tmp_path / "herd.csv", 3, copies=2), tmp_path / "herd/png"
    run("export", deck, "--to", "png", "--out", tmp_path)
    first = (folder / "001-card-1.png").read_bytes()
    assert (folder / "002-card-1.png").read_bytes() == first
    (folder / "my favourite.png").write_bytes(first)
    Image.new("RGB", (9, 9)).save(folder / "009-mine.png")
    run("export", spreadsheet(deck, 1), "--to", "png", "--out", tmp_path)
    assert {path.name for path in folder.iterdir()} == {
        ".meldwright.json",
        "001-card-1.png",
        "back.png",
        "my favourite.png",
        "009-mine.png",
    }
    assert (folder / "001-card-1.png").read_bytes() == first


def test_card_names_cannot_leave_the_folder(tmp_path):
    (tmp_path / "herd.csv").write_text("name,count\n../../up,1\nA/B: C?,1\n")
    made = reported("export", tmp_path / "herd.csv", "--to", "png", "--out", tmp_path)
    assert [Path(file).name for file in made["files"]] == ["001-up.png", "002-a-b-c.png", "back.png"]


def saved_decks(folder):
    """The saved object's piles, checked against the rules of Tabletop Simulator's format."""
    (path,) = folder.glob("[!.]*.json")
    decks = json.loads(path.read_text("utf-8"))["ObjectStates"]
    guids = [state["GUID"] for deck in decks for state in (deck, *deck["ContainedObjects"])]
    assert len(set(guids)) == len(guids)
    for deck in decks:
        assert deck["Name"] == "Deck" and deck.keys() >= DECK_KEYS and deck["Transform"].keys() == TRANSFORM_KEYS
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        for key, slot in (divmod(number, 100) for number in deck["DeckIDs"]):
            sheet = deck["CustomDeck"][str(key)]
            assert sheet.keys() == SHEET_KEYS and sheet["BackIsHidden"] is True
            assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
            assert slot < sheet["NumWidth"] * sheet["NumHeight"]
    for image in folder.glob("*.png"):
        with Image.open(image) as opened:
            assert opened.mode == "RGB" and max(opened.size) <= 4096
    return {deck["Nickname"]: deck for deck in decks}


def test_tts_cuts_each_card_and_its_own_back_from_the_sheets(tmp_path):
    cards("export", coded_game(tmp_path / "coded", 7), "--to", "tts", "--out", "o", cwd=tmp_path)
    (deck,) = saved_decks(tmp_path / "o/coded/tts").values()
    (sheet,) = deck["CustomDeck"].values()
    assert sheet["UniqueBack"] and len(deck["DeckIDs"]) == 7
    for url, side in ((sheet["FaceURL"], FRONT), (sheet["BackURL"], BACK)):
        assert Path(url).is_absolute()
        slots = [
            slot for row in np.split(pixels(url), sheet["NumHeight"]) for slot in np.split(row, sheet["NumWidth"], 1)
        ]
        for card in deck["ContainedObjects"]:
            slot = slots[card["CardID"] % 100]
            assert slot.shape[1] / slot.shape[0] == pytest.approx(2.5 / 3.5, abs=0.002)
            assert tuple(slot[500, 400]) == (5 * int(card["Nickname"][5:]), *side) and patch_is_top_left(slot[::4, ::4])


def test_tts_has_every_pile_at_hosted_addresses(tmp_path):
    run("export", "harvest", "--to", "tts", "--base-url", "https://example.com/my/", "--out", tmp_path)
    folder = tmp_path / "halfling-harvest/tts"
    decks = saved_decks(folder)
    assert {name: len(deck["DeckIDs"]) for name, deck in decks.items()} == {
        "Monsters": 4,
        "Cards": 68,
        "Recipes": 12,
        "Aids": 8,
    }
    assert Counter(card["Nickname"] for card in decks["Cards"]["ContainedObjects"])["Halfling"] == 13
    assert decks["Recipes"]["Transform"]["scaleZ"] == pytest.approx(5.5 / 3.5, abs=0.001)
    sheets = [sheet for deck in decks.values() for sheet in deck["CustomDeck"].values()]
    urls = {sheet[side] for sheet in sheets for side in ("FaceURL", "BackURL")}
    assert urls == {f"https://example.com/my/{image.name}" for image in folder.glob("*.png")}


def test_tts_fills_the_seventieth_slot_and_goes_on_to_a_second_sheet(tmp_path):
    run("export", spreadsheet(tmp_path / "herd.csv", 71), "--to", "tts", "--out", tmp_path)
    deck = saved_decks(tmp_path / "herd/tts")["Cards"]
    assert deck["DeckIDs"] == [*range(100, 170), 200]
    assert pixels(deck["CustomDeck"]["1"]["FaceURL"])[-570:, -400:].std() > 20


def test_tts_saves_a_lone_card_as_a_card(tmp_path):
    run("export", spreadsheet(tmp_path / "herd.csv", 1), "--to", "tts", "--out", tmp_path)
    (card,) = json.loads((tmp_path / "herd/tts/herd.json").read_text())["ObjectStates"]
    assert (card["Name"], card["CardID"], list(card["CustomDeck"])) == ("Card", 100, ["1"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["png", "--bleed", "lots"], "not a length"),
        (["png", "--bleed", "9in"], "0 to 25.4 mm"),
        (["gamecrafter", "--bleed", "1mm"], "fixed size"),
        (["png", "--base-url", "https://example.com"], "--to tts"),
        (["tts", "--base-url", "example.com/cards"], "https://example.com/cards"),
    ],
)
def test_bad_options_are_explained_and_write_nothing(tmp_path, options, words):
    assert words in cards("export", "borrowers", "--to", *options, cwd=tmp_path, code=2).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("shades", [2, 256])
def test_a_png_holds_its_pixels_exactly(mode, shades):
    values = np.random.default_rng(1).integers(0, shades, (50, 301, len(mode)), dtype=np.uint8)
    rows = [memoryview(row.tobytes()) for row in values]
    with Image.open(io.BytesIO(png(Pixels(mode, (301, 50), rows), 300))) as image:
        assert np.array_equal(np.array(image), values) and image.info["Software"] == "Meldwright"
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
