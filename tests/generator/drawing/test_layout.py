"""Boxes share out their room. Each is filled with a colour of its own, and found again among the printed pixels."""

import random
from functools import cache
from xml.etree.ElementTree import fromstring

import numpy
import pytest
from PIL.ImageColor import getrgb

from cards.errors import BadInput
from cards.loading.games import load_game
from generator.faces.press import Press
from tests.faces import letters, pages, pdf_of, pixels, text_of

LONG = "Each player in turn draws two cards, or takes the top discard, and then may trade with a neighbour."


@cache
def press():
    return Press(load_game("borrowers"), tags=False)


def page_of(body):
    return pages(pdf_of([press().draw("A card", fromstring(f'<face width="180" height="252">{body}</face>'))]))[0]


def places(body, *colours):
    """The left, top, width and height of each colour; None if it is not there."""
    image = pixels(page_of(body), 1)
    found = []
    for colour in colours:
        rows, columns = numpy.nonzero((image == getrgb(colour)).all(axis=2))
        found.append((columns.min(), rows.min(), numpy.ptp(columns) + 1, numpy.ptp(rows) + 1) if len(rows) else None)
    return found


def test_a_stack_shares_what_is_left_by_grow():
    body = """<stack margin="10" padding="1 5" gap="10">
        <box height="30" fill="red"/><box grow="1" fill="lime"/><box grow="2" fill="blue"/></stack>"""
    assert places(body, "red", "lime", "blue") == [(15, 11, 150, 30), (15, 51, 150, 60), (15, 121, 150, 120)]


def test_what_one_cannot_take_goes_to_the_others():
    body = '<strip height="20"><box grow="1" fill="red"/><box grow="1" max-width="30" fill="blue"/></strip>'
    assert places(body, "red", "blue") == [(0, 0, 150, 20), (150, 0, 30, 20)]


def test_boxes_give_way_by_what_they_can_spare():
    body = """<stack height="100" min-height="100" max-height="100">
        <box height="80" min-height="20" fill="red"/><box height="60" min-height="40" fill="blue"/></stack>"""
    assert places(body, "red", "blue") == [(0, 0, 180, 50), (0, 50, 180, 50)]


def test_aligning_anchoring_and_units():
    body = """<strip align="right" valign="middle"><box width="25%" height="1in" fill="red"/></strip>
        <box at="bottom-left" margin="10" width="25.4mm" height="20u" fill="blue"/>"""
    assert places(body, "red", "blue") == [(135, 90, 45, 72), (10, 222, 72, 20)]


@pytest.mark.parametrize(("turn", "corner"), [(0, (0, 0)), (90, (90, 0)), (180, (90, 40)), (270, (0, 40))])
def test_a_turned_box_keeps_its_place(turn, corner):
    body = f'<box width="100" height="50" rotate="{turn}"><box width="10" height="10" fill="red"/></box>'
    assert places(body, "red") == [(*corner, 10, 10)]


def test_a_text_takes_the_height_that_it_needs():
    def top_of_what_follows(words):
        body = f'<stack><text size="10" leading="1.2">{words}</text><box grow="1" fill="red"/></stack>'
        return places(body, "red")[0][1]

    assert [top_of_what_follows(words) for words in ("", "One", "One\nTwo")] == [0, 10, 22]


def test_a_choice_takes_the_first_that_fits():
    def said(height):
        options = f'<text smallest="10">{LONG}</text><text>Short</text>'
        return text_of(page_of(f'<box max-height="{height}"><choice>{options}</choice></box>'))

    assert (said(60), said(12)) == (LONG, "Short")


def test_a_choice_passes_over_what_is_too_wide():
    wide = '<strip><box width="100" fill="red"/><box width="100"/></strip>'
    assert places(f'<choice>{wide}<box fill="blue"/></choice>', "red", "blue") == [None, (0, 0, 180, 252)]


def test_what_is_optional_goes_before_words_shrink():
    body = (
        f'<stack><box height="{{}}"/><text size="10">{LONG}</text><box height="20" optional="yes" fill="red"/></stack>'
    )
    assert places(body.format(100), "red") != [None]
    assert places(body.format(210), "red") == [None]
    assert {round(letter.size, 1) for letter in letters(page_of(body.format(210)))} == {10}


def test_words_with_no_room_are_an_error_and_never_cut():
    with pytest.raises(BadInput, match=r'"Each player.*does not fit'):
        page_of(f'<stack><text>Name</text><box height="235"/><stack grow="1"><text>{LONG}</text></stack></stack>')


def test_prose_may_hold_its_markup_as_elements():
    assert text_of(page_of("<prose>A <b>bold</b> move<br/>now</prose>")) == "A bold move now"


@pytest.mark.parametrize("seed", range(15))
def test_nested_boxes_tile_their_holder_exactly(seed):
    chance = random.Random(seed)
    leaves = []

    def tree(depth):
        if depth == 0:
            leaves.append(f"#{len(leaves) + 1:02x}0080")
            return f'<box grow="{chance.randint(1, 3)}" fill="{leaves[-1]}"/>'
        tag = chance.choice(["stack", "strip"])
        return f'<{tag} grow="1">{"".join(tree(depth - 1) for _ in range(chance.randint(1, 3)))}</{tag}>'

    body = tree(3)
    assert (pixels(page_of(body), 1)[..., 1] < 128).all()
    assert None not in places(body, *leaves)
