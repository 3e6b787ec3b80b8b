import numpy
import pytest
from PIL import Image, ImageDraw

from cards.model.cards import Deck
from cards.model.game import Game
from generator.pictures import Pictures
from tests.games import write
from tests.generator.pictures.printing import BLUE, RED, encoded, images_in, own, printed


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_a_photograph_is_upright_and_keeps_no_camera_notes(tmp_path, workers, form):
    image = Image.new("RGB", (3000, 1500), BLUE)
    image.paste(RED, (0, 0, 1500, 1500))
    notes = Image.Exif()
    notes.update({274: 6, 270: "taken at home"})
    picture = own(tmp_path, workers, a_png=encoded(image, form, exif=notes)).picture("a.png")
    shown = printed(picture, 100)
    assert shown.shape[:2] == (400, 200) and picture.pixels == (1500, 3000)
    assert numpy.abs(shown[50, 100] - RED).max() < 8 and numpy.abs(shown[350, 100] - BLUE).max() < 8
    assert images_in(picture) == [(525, 1050)] and b"at home" not in picture.xobject.stream.data


@pytest.mark.parametrize(
    ("mode", "paint", "form", "expected"),
    [
        ("RGBA", (255, 0, 0, 128), "PNG", (255, 127, 127)),
        ("LA", (0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("1", 0, "PNG", (0, 0, 0)),
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("RGB", BLUE, "WEBP", BLUE),
        ("RGB", BLUE, "GIF", BLUE),
    ],
)
def test_bitmap_modes(tmp_path, workers, mode, paint, form, expected):
    picture = own(tmp_path, workers, a_png=encoded(Image.new(mode, (40, 40), paint), form)).picture("a.png")
    assert numpy.abs(printed(picture)[100, 100] - expected).max() < 4


@pytest.mark.parametrize(
    ("size", "pixels", "kept"),
    [
        ((180, 252), (825, 1125), (825, 1125)),
        ((180, 252), (1650, 2250), (1650, 2250)),
        ((180, 252), (2200, 3000), (1650, 2250)),
        ((252, 414), (1125, 1800), (1125, 1800)),
    ],
)
def test_a_finished_face_keeps_up_to_600_dpi_at_its_decks_size(tmp_path, workers, size, pixels, kept):
    write(tmp_path / "face.jpg", encoded(Image.new("RGB", pixels), "JPEG"))
    game = Game("own", "Own", tmp_path.resolve(), {}, (), decks={"": Deck(size=size)}, bleeds={"": {"face.jpg": 9}})
    pictures = Pictures(game, low_ink=False)
    pictures.workers = workers
    assert images_in(pictures.picture("face.jpg")) == [kept]


def test_a_white_cut_out_is_pale_shows_in_low_ink_and_serves_as_a_symbol(tmp_path, workers):
    image = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(image).ellipse((10, 10, 90, 90), "white")
    pictures = own(tmp_path, workers, a_png=encoded(image, "PNG"))
    assert pictures.picture("a.png").pale
    assert tuple(printed(pictures.symbol("a.png"))[200, 200]) == RED
    assert 200 < printed(own(tmp_path, workers, low_ink=True).picture("a.png"))[200, 200].min() < 230


@pytest.mark.parametrize(("low_ink", "grey"), [(False, 128), (True, 204)])
def test_a_faint_cut_out_is_made_plain_to_see(tmp_path, workers, low_ink, grey):
    image = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(image).ellipse((10, 10, 90, 90), (0, 0, 0, 25))
    shown = printed(own(tmp_path, workers, low_ink, a_png=encoded(image, "PNG")).picture("a.png"))
    assert shown[200, 200, 0] == pytest.approx(grey, abs=3)
