from itertools import combinations
from math import pi, sqrt

import numpy as np
import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from cards.errors import BadInput
from cards.model.lengths import MM
from generator.faces.face import WHITE_RIM
from generator.sheets.correction import Correction
from generator.sheets.imposition import BAND, TOLERANCE, Blank, PrintSetup, impose
from generator.sheets.marks import crosses, ticks
from generator.sheets.paper import PAPERS, Flip, Layout, papers_called
from generator.sheets.shapes import Rect

POKER, JUMBO = Blank((180, 252)), Blank((252, 396))
readings = st.integers(-10, 10).map(lambda halves: halves / 2)
setups = st.builds(
    PrintSetup,
    st.sampled_from(list(PAPERS.values())),
    st.sampled_from(Layout),
    st.sampled_from(Flip),
    st.builds(Correction, readings, readings, readings),
)
sizes = st.tuples(st.floats(70, 600), st.floats(70, 600))


def covered(slot, size):
    width, height = size[::-1] if round(slot.turn / 90) % 2 else size
    return Rect(slot.x - width / 2, slot.y - height / 2, slot.x + width / 2, slot.y + height / 2)


def inside(inner, outer):
    outer = outer.grown(0.01, 0.01)
    return outer.clamp(*inner[:2]) == inner[:2] and outer.clamp(*inner[2:]) == inner[2:]


def apart(a, b):
    return min(a.right, b.right) - max(a.left, b.left) < 0.01 or min(a.top, b.top) - max(a.bottom, b.bottom) < 0.01


@pytest.mark.parametrize(
    ("paper", "poker", "jumbo", "folded_poker", "folded_jumbo"),
    [("a4", 9, 4, 4, 2), ("letter", 9, 3, 4, 1), ("a3", 18, 8, 9, 4), ("legal", 10, 4, 5, 2), ("tabloid", 18, 6, 9, 3)],
)
def test_sheets_are_full(paper, poker, jumbo, folded_poker, folded_jumbo):
    for layout in Layout:
        holds = [impose(card, PrintSetup(PAPERS[paper], layout)).holds for card in (POKER, JUMBO)]
        assert holds == ([folded_poker, folded_jumbo] if layout is Layout.FOLD else [poker, jumbo])


def test_cards_stay_upright_unless_turning_fits_more():
    assert impose(POKER, PrintSetup(PAPERS["a4"])).grid.turn == 0
    assert impose(POKER, PrintSetup(PAPERS["a3"])).grid.turn == 90


def test_letter_gives_up_a_card_before_it_loses_ink():
    letter = PrintSetup(PAPERS["letter"])
    assert impose(POKER._replace(bleeding_backs=True), letter).holds == 8
    assert impose(POKER, letter._replace(correction=Correction(2, 2, 2))).holds == 9
    assert impose(POKER, letter._replace(correction=Correction(0, 4, 4))).holds == 8


def test_a_card_that_cannot_fit_is_an_error_with_a_cure():
    with pytest.raises(BadInput, match=r"200 x 290 mm does not fit A4.*--paper a3, --paper legal or"):
        impose(Blank((200 * MM, 290 * MM)), PrintSetup(PAPERS["a4"]))
    with pytest.raises(BadInput, match="--layout duplex"):
        impose(Blank((150 * MM, 200 * MM)), PrintSetup(PAPERS["a4"], Layout.FOLD))
    with pytest.raises(BadInput, match="Make the cards smaller"):
        impose(Blank((2000, 2000)), PrintSetup(PAPERS["a4"]))


def test_papers_are_named_freely():
    assert [paper.name for paper in papers_called(None)] == ["A4", "Letter"]
    assert [paper.name for paper in papers_called(["US Letter", "a3,LETTER"])] == ["Letter", "A3"]
    with pytest.raises(BadInput, match=r"Choose from .*legal, tabloid"):
        papers_called(["b5"])


@given(sizes, setups, st.booleans(), st.booleans())
def test_all_that_is_needed_can_be_printed_and_nothing_overlaps(size, setup, bleeding_fronts, bleeding_backs):
    try:
        sheet = impose(Blank(size, "rectangle", bleeding_fronts, bleeding_backs), setup)
    except BadInput:
        reject()
    printable = setup.paper.printable
    fronts = [covered(slot, size) for slot in sheet.grid.slots()]
    backs = [covered(slot, size) for slot in sheet.backs()]
    bands = [covered(band, (setup.paper.printable.width, BAND)) for band in sheet.bands()]
    front_ink, back_ink = TOLERANCE * bleeding_fronts, TOLERANCE if bleeding_backs else -WHITE_RIM
    assert all(inside(front.grown(front_ink, front_ink), printable) for front in fronts)
    assert all(inside(back.grown(back_ink, back_ink), printable) for back in backs)
    assert all(inside(band, printable) for band in bands)
    on_the_front = fronts + bands + backs * (setup.layout is Layout.FOLD)
    assert all(apart(a, b) for a, b in combinations(on_the_front, 2))
    room = sheet.sides()[0]
    marks = ticks(sheet.grid.trims(), room) + crosses(sheet.grid.trims(), room)
    assert all(inside(mark, printable.grown(-0.2, -0.2)) for mark in marks)


@given(st.sampled_from(["round", "hex"]), st.floats(28, 200), st.booleans(), setups, st.sampled_from([0, 3, 9]))
def test_tokens_can_be_printed_and_never_overlap(shape, across, flat_top, setup, own_bleed):
    corners = across * (2 / sqrt(3) if shape == "hex" else 1)
    size = (corners, across) if flat_top else (across, corners)
    sheet = impose(Blank(size, shape, own_bleed=own_bleed, rim=0), setup)
    slots, bleed = sheet.grid.slots(), min(own_bleed, TOLERANCE)
    for slot in slots + sheet.backs():
        assert inside(covered(slot, size).grown(bleed, bleed), setup.paper.printable)
    centres = np.array([slot[:2] for slot in slots])
    distances = np.linalg.norm(centres[:, None] - centres, axis=2) + 1e9 * np.eye(len(slots))
    assert distances.min() > across + 2 * bleed - 0.01


@pytest.mark.parametrize(
    ("shape", "size", "least_share"),
    [("rectangle", (20, 20), 0.8), ("round", (20, 20), 0.67), ("hex", (23.09, 20), 0.8)],
)
def test_tokens_are_packed_tightly(shape, size, least_share):
    paper = PAPERS["a4"]
    sheet = impose(Blank((size[0] * MM, size[1] * MM), shape), PrintSetup(paper))
    area = size[0] * size[1] * MM**2 * {"rectangle": 1, "round": pi / 4, "hex": 3 / 4}[shape]
    assert sheet.holds * area > least_share * paper.printable.width * paper.printable.height
