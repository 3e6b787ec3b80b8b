"""Proofs on rendered sheets. Cards are found by their colours, never by asking the geometry where they are."""

import io
from itertools import product

import numpy as np
import pypdf
import pypdfium2
import pytest

from cards.loading.games import load_game
from generator.faces.press import Press
from generator.kit.pieces import piles
from generator.sheets.drawing import sheets_pdf
from generator.sheets.imposition import PrintSetup
from generator.sheets.paper import PAPERS, Flip, Layout
from tests.paper import (
    BACK,
    FRONT,
    MM,
    SIZES,
    bounds,
    coded_game,
    found,
    margin_is_empty,
    pages,
    patch_is_top_left,
    printed,
    seen_through,
    texts,
)

WAYS = [("duplex", "long"), ("duplex", "short"), ("fold", "long"), ("fronts", "long")]
# Primes, so that the last sheet is part-filled wherever a sheet holds more than one.
COUNTS = {"poker": 19, "jumbo": 11}
EDGE = (0x60, 0x30, 0x90)


def pressed(game):
    press = Press(game)
    return press, piles(press)


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    looks = {"plain": {}, "edged": {"rim": 7, "edge": "#603090"}}
    return {
        (size, look): pressed(load_game(str(coded_game(tmp_path_factory.mktemp("g"), count, size, **looks[look]))))
        for (size, count), look in product(COUNTS.items(), looks)
    }


@pytest.fixture(scope="module")
def real(borrowers):
    return pressed(borrowers)


def drawn(deck, paper, layout="duplex", flip="long", count=None):
    press, cards = deck
    return sheets_pdf(press, "cards", cards["cards"][:count], PrintSetup(PAPERS[paper], Layout(layout), Flip(flip)))[0]


def folded(page):
    """The sheet's far half as it lies behind the near one, once folded on its dashed line."""
    inked = page[..., 0] < 230
    middles = {axis: np.moveaxis(inked, axis, 0)[inked.shape[axis] // 2 - 1 :][:3] for axis in (0, 1)}
    (axis,) = [axis for axis, lines in middles.items() if np.diff(lines).sum(axis=1).max() > 110]
    return np.flip(page, axis)


def sides(pdf, layout, flip):
    """Each sheet's front, and what lies behind it."""
    sheets = [printed(page) for page in pages(pdf)]
    if layout == "duplex":
        return [(front, seen_through(back, flip)) for front, back in zip(sheets[::2], sheets[1::2], strict=True)]
    return [(page, folded(page) if layout == "fold" else None) for page in sheets]


def cut(page, box):
    left, top, right, bottom = box
    return page[top:bottom, left:right]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("layout", "flip"), WAYS)
@pytest.mark.parametrize("paper", PAPERS)
def test_every_card_gets_its_own_back_the_right_way_up(decks, paper, layout, flip, size):
    seen = []
    for front, behind in sides(drawn(decks[size, "plain"], paper, layout, flip), layout, flip):
        fronts = found(front, FRONT)
        seen += fronts
        backs = found(front if behind is None else behind, BACK)
        assert backs.keys() == (set() if behind is None else fronts.keys())
        for number, box in fronts.items():
            (turns,) = [turns for turns in range(4) if patch_is_top_left(np.rot90(cut(front, box), turns))]
            assert np.rot90(cut(front, box), turns).shape[1::-1] == pytest.approx(SIZES[size], abs=2)
            if behind is not None:
                assert backs[number] == pytest.approx(box, abs=1.01)
                # Hold the card upright, and turn it over like a page.
                assert patch_is_top_left(np.rot90(cut(behind, box), turns)[:, ::-1])
    assert seen == list(range(1, COUNTS[size] + 1))


def strip(page, *, x=None, y=None):
    """One line of pixels across or down a page, 40 to the millimetre. `y` is from the top."""
    width, height = page.get_size()
    crop = (0, height - y - 0.5, 0, y) if x is None else (x, 0, width - x - 0.5, 0)
    pixels = np.array(page.render(scale=40 / MM, crop=crop).to_pil())
    return pixels[0] if x is None else pixels[:, 0]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("layout", "flip"), WAYS)
@pytest.mark.parametrize("paper", PAPERS)
def test_cards_measure_true_within_a_tenth_of_a_millimetre(decks, paper, layout, flip, size):
    pdf = drawn(decks[size, "plain"], paper, layout, flip, count=2)
    measured = 0
    for page, rough, side in (
        (*pair, side) for pair in zip(pypdfium2.PdfDocument(pdf), pages(pdf), strict=True) for side in (FRONT, BACK)
    ):
        for number, (left, top, right, bottom) in found(rough, side).items():
            lines = strip(page, y=(top + bottom) / 2), strip(page, x=(left + right) / 2)
            lengths = sorted((line == (5 * number, *side)).all(axis=1).sum() / 40 for line in lines)
            assert lengths == pytest.approx({"poker": [63.5, 88.9], "jumbo": [88.9, 139.7]}[size], abs=0.1)
            measured += 1
    assert measured == (2 if layout == "fronts" else 4)


def marks_along(line):
    """The middles of the dark runs, in millimetres."""
    edges = np.flatnonzero(np.diff(line.max(axis=1) < 200)).reshape(-1, 2)
    return [(start + end) / 80 for start, end in edges if 0.25 / MM < (end - start) / 40 < 0.3]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_real_decks_crosses_are_a_card_apart(real, paper):
    page = pypdfium2.PdfDocument(drawn(real, paper, count=9))[0]
    width, height = page.get_size()
    across, down = strip(page, y=height / 2 + 126 + 3), strip(page, x=width / 2 + 90 + 3)
    inner = [mark for mark in marks_along(across) if abs(mark - width / 2 / MM) < 96]
    assert np.diff(inner) == pytest.approx([63.5] * 3, abs=0.1)
    inner = [mark for mark in marks_along(down) if abs(mark - height / 2 / MM) < 134]
    assert np.diff(inner) == pytest.approx([88.9] * 3, abs=0.1)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("layout", ["duplex", "fold"])
@pytest.mark.parametrize("paper", PAPERS)
def test_each_corner_has_a_cross_and_nothing_lies_in_the_lost_margin(decks, paper, layout, size):
    for page in pages(drawn(decks[size, "plain"], paper, layout, count=5), 2):
        assert margin_is_empty(page, 2)
        for number, (left, top, right, bottom) in found(page, FRONT).items():
            for x, y in product((left, right), (top, bottom)):
                # Along both of the card's own edges, so the marks are still there when its neighbours are gone.
                dx, dy = (6 if x == left else -6), (6 if y == top else -6)
                for arm in (page[y - 2 : y + 2, x + dx], page[y + dy, x - 2 : x + 2]):
                    assert any(FRONT[0] > green and FRONT[1] < blue < 235 for _, green, blue in arm), number


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("layout", "flip"), WAYS[:3])
@pytest.mark.parametrize("paper", PAPERS)
def test_a_coloured_edge_has_bleed_that_the_printer_can_reach(decks, paper, layout, flip, size):
    checked = 0
    for front, behind in sides(drawn(decks[size, "edged"], paper, layout, flip, count=10), layout, flip):
        for left, top, right, bottom in found(front, FRONT).values():
            # 7 pt of rim and 1.5 mm more, less a pixel for rounding.
            box = (left - 10, top - 10, right + 10, bottom + 10)
            back, face = cut(behind, box), cut(front, box)[20:-20]
            assert all((rim == EDGE).all() for rim in (back[0], back[-1], back[:, 0], back[:, -1]))
            assert (face[:, 1] == EDGE).all() and (face[:, -2] == EDGE).all()
            checked += 1
    assert checked == 10


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_backs_that_are_off_by_one_and_a_half_millimetres_all_look_alike(real, paper):
    full, part = (printed(page, 2).astype(int) for page in pages(drawn(real, paper, count=13), 2)[1::2])
    left, top = round(full.shape[1] / 2 - 540), round(full.shape[0] / 2 - 756)
    places = [(full, row, column) for row, column in product(range(3), range(3))] + [(part, 0, 0), (part, 1, 2)]
    for dx, dy in product((-9, 9), repeat=2):
        backs = [page[top + dy + 504 * r :, left + dx + 360 * c :][:504, :360] for page, r, c in places]
        inked = bounds(backs[0].min(axis=2) < 250)
        for back in backs:
            assert bounds(back.min(axis=2) < 250) == pytest.approx(inked, abs=1.01)
            assert back.mean() == pytest.approx(backs[0].mean(), abs=1)
        # And each is whole, with white all round it.
        assert min(inked[:2]) > 0 and inked[2] < 360 and inked[3] < 504


@pytest.mark.parametrize(
    ("layout", "flip", "words", "duplex"),
    [
        ("duplex", "long", "flip on the long edge", "/DuplexFlipLongEdge"),
        ("duplex", "short", "flip on the short edge", "/DuplexFlipShortEdge"),
        ("fold", "long", "fold on the dashed line", None),
        ("fronts", "long", "one side", None),
    ],
)
def test_sheets_say_what_they_are_and_how_to_print_them(real, layout, flip, words, duplex):
    pdf = drawn(real, "letter", layout, flip, count=10)
    preferences = pypdf.PdfReader(io.BytesIO(pdf)).trailer["/Root"]["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences.get("/Duplex")) == ("/None", duplex)
    fronts = texts(pdf)[:: 2 if duplex else 1]
    for number, text in enumerate(fronts, 1):
        for needed in ("Tales of the Borrowers", f"sheet {number} of {len(fronts)}", words, "100 mm", "2 in"):
            assert needed in text


def test_the_rulers_are_true(real):
    pdf = drawn(real, "a4", count=1)
    foot = pages(pdf)[0][-60:]
    top = 842 - 60 + bounds(foot.max(axis=2) < 200)[1]
    ticks = marks_along(strip(pypdfium2.PdfDocument(pdf)[0], y=top + 1.6))
    assert np.diff(ticks[:21]) == pytest.approx([5] * 20, abs=0.05)
    assert ticks[20] - ticks[0] == pytest.approx(100, abs=0.05)
    assert any(abs(b - a - 50.8) < 0.05 for a, b in product(ticks[21:], repeat=2))
