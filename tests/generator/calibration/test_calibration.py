"""A simulated printer misplaces its backs; the test sheet is read from its pixels, and must cure that."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from generator.calibration.sheet import broken_lines
from tests.paper import BACK, FRONT, MM, coded_game, found, pages, printed, reported, run, seen_through, texts
from tests.support import cards

SCALE = 3
# As the first release saved it.
FORMAT_1 = '{"format": 1, "flips": {"long": {"across": 1.5, "down": -1.0, "down_right": -0.5}}}'


def through_printer(pdf, flip, error):
    """The first sheet's front, and its back seen through it."""
    right, down, degrees = error
    front, back = pages(pdf, SCALE)[:2]
    shift = (round(right * MM * SCALE), round(down * MM * SCALE))
    back = Image.fromarray(printed(back, SCALE)).rotate(degrees, translate=shift, fillcolor="white")
    return printed(front, SCALE), seen_through(np.array(back), flip)


def read(pdf, flip, error):
    """On each scale, the number printed beside the line whose gap is best filled."""
    front, behind = through_printer(pdf, flip, error)
    page = pypdfium2.PdfDocument(pdf)[0]
    width, height = page.get_size()

    def filled(gate):
        x, y = round((width / 2 + gate.x) * SCALE), round((height / 2 - gate.y) * SCALE)
        lines = [image[y - 70 : y + 70, x - 70 : x + 70, 0] < 128 for image in (front, behind)]
        ours, theirs = (line.sum(axis=0 if gate.scale == "A" else 1) for line in lines)
        return ours[64:76] @ theirs[64:76]

    readings = []
    for scale, (dx, dy) in {"A": (0, 11), "B": (-12.3, 0), "C": (12.3, 0)}.items():
        gate = max((gate for gate in broken_lines() if gate.scale == scale), key=filled)
        x, y = width / 2 + gate.x + dx * MM, height / 2 + gate.y + dy * MM * np.sign(gate.y)
        readings.append(page.get_textpage().get_text_bounded(x - 11, y - 5, x + 11, y + 5).strip())
    return readings


def worst_miss(pdf, flip, error):
    front, behind = through_printer(pdf, flip, error)
    fronts, backs = found(front, FRONT), found(behind, BACK)
    assert len(fronts) >= 8
    return max(np.abs(np.subtract(box, backs[number])).max() for number, box in fronts.items()) / SCALE / MM


@pytest.mark.parametrize(
    ("paper", "flip", "error"),
    [
        ("a4", "long", (2, -1.5, 0)),
        ("letter", "long", (-1, 4, 0)),
        ("a4", "short", (-3, 1, 0.35)),
        ("letter", "short", (1.5, 2, -0.35)),
    ],
)
def test_what_is_read_off_the_sheet_cures_the_printer(tmp_path, paper, flip, error):
    game = coded_game(tmp_path / "coded", 9, rim=7)
    where = ("--paper", paper, "--flip", flip, "--out", tmp_path)
    deck = tmp_path / "coded" / paper / "cards.pdf"
    run("build", game, *where)
    assert worst_miss(deck, flip, error) > 1.9

    run("calibrate", *where)
    across, down, down_right = read(tmp_path / f"calibration-{paper}.pdf", flip, error)
    run("calibrate", "--flip", flip, "--across", across, "--down", down, "--down-right", down_right)
    assert "Your calibration moved the backs" in run("build", game, *where)
    assert worst_miss(deck, flip, error) < 0.35


def test_the_sheet_explains_itself_and_shows_a_wrong_flip(tmp_path):
    run("calibrate", "--flip", "short", "--paper", "letter", "--out", tmp_path)
    sheet = tmp_path / "calibration-letter.pdf"
    assert "cards calibrate --flip short --across A --down B --down-right C" in texts(sheet)[0]
    back, ring = pages(sheet)[1], (round(396 - 108 * MM), 306)
    assert (seen_through(back, "short")[ring].max(), seen_through(back, "long")[ring].max()) == (0, 255)


def test_it_moves_only_duplex_backs_of_its_own_flip_until_reset(tmp_path):
    game = coded_game(tmp_path / "coded", 2)

    def build(*options):
        made = reported("build", game, "--paper", "a4", "--out", tmp_path, *options)
        return made, pages(made["files"][0]["path"])

    ways = [(), ("--flip", "short"), ("--layout", "fold")]
    before = [build(*way)[1] for way in ways]
    run("calibrate", "--across", "1,5", "--down", "-1")
    (long, moved), (short, flipped), (_, folded) = (build(*way) for way in ways)
    assert long["calibration"] == {"across": 1.5, "down": -1, "down_right": -1}
    assert np.array_equal(moved[0], before[0][0]) and not np.array_equal(moved[1], before[0][1])
    assert np.array_equal(flipped, before[1]) and np.array_equal(folded, before[2])
    assert short["calibration"] is None and "for the other flip" in " ".join(short["advice"])
    run("calibrate", "--reset")
    assert np.array_equal(build()[1], before[0])


def test_the_first_format_opens_and_one_reading_can_be_changed(home):
    (home / "printer.json").write_text(FORMAT_1)
    assert reported("calibrate", "--across", "2")["calibration"] == {"across": 2, "down": -1, "down_right": -0.5}


@pytest.mark.parametrize(
    ("content", "cause"), [('{"format": 2}', "newer"), ("{", "damaged"), (FORMAT_1.replace("1.5", "99"), "damaged")]
)
def test_unusable_settings_are_refused_untouched_and_can_be_reset(home, tmp_path, content, cause):
    (home / "printer.json").write_text(content)
    for command in (("build", "--out", tmp_path), ("calibrate", "--across", "1")):
        assert cause in cards(*command, code=2).stderr
    assert (home / "printer.json").read_text() == content
    run("calibrate", "--reset")
    assert not (home / "printer.json").exists()


@pytest.mark.parametrize(
    "options", [("--across", "11"), ("--down", "nan"), ("--across", "A"), ("--reset", "--down", "1")]
)
def test_bad_readings_save_nothing(home, options):
    cards("calibrate", *options, code=2)
    assert not (home / "printer.json").exists()
