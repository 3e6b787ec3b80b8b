"""The built-in games' faces, read back from the PDF."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy
import pytest

from cards.loading.games import load_game
from cards.model.colours import luminance, readable_on
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.faces import letters, pages, pdf_of, pixels, text_of

GAMES = ["borrowers", "halfling-harvest"]
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHTS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    "grey": [[0.213, 0.715, 0.072]] * 3,
}


@cache
def pieces(name, low_ink=False):
    """Each piece, with the pages of its front and back."""
    with Press(load_game(name), low_ink=low_ink) as press:
        made = [piece for pile in piles(press).values() for piece in pile]
        sides = pages(pdf_of(face for piece in made for face in (piece.front, piece.back)))
    return list(zip(made, sides[::2], sides[1::2], strict=True))


def front(game, name):
    return text_of(next(page for piece, page, _ in pieces(game) if piece.name == name))


def test_a_borrowers_card_says_what_it_is_does_and_serves():
    said = front("borrowers", "Sugar Cube")
    for words in ["Sugar Cube", "FOOD", "draw one card", "4× Borrower’s Feast", "2× Monty Haul", "3× Home and Hearth"]:
        assert words in said
    assert "1× Great Adventure" in said and "Full House" not in said


def test_goal_cards_say_what_they_need():
    assert "4 Friends, 3 Objects" in front("borrowers", "Full House")
    assert "4 Halflings 3 Fungus 2 Dwarfish Eel 1 Spice" in front("halfling-harvest", "Cave Chowder")


def test_the_piles():
    assert Counter(piece.kind for piece, _, _ in pieces("halfling-harvest")) == {
        "Monster": 4,
        "Halfling": 13,
        "Ingredient": 42,
        "Wild": 2,
        "Attack": 9,
        "Defend": 2,
        "recipe": 12,
        "aid": 8,
    }
    others = Counter(piece.name for piece, _, _ in pieces("borrowers")[80:])
    assert len(pieces("borrowers")) == 88 and others == {"Melds Aid": 4, "Turn Aid": 4}


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_deck_has_one_back_and_other_piles_have_others(game, low_ink):
    backs = {}
    for piece, _, back in pieces(game, low_ink):
        pile = piece.kind if piece.kind in ("Monster", "meld", "recipe", "aid") else "deck"
        backs.setdefault(pile, set()).add(pixels(back, 0.3).tobytes())
    assert all(len(seen) == 1 for seen in backs.values())
    assert len(set.union(*backs.values())) == len(backs) >= 3


@pytest.mark.parametrize("game", GAMES)
def test_text_is_at_least_7_pt_and_an_eighth_of_an_inch_inside_the_cut(game):
    for piece, *sides in pieces(game):
        for letter in (letter for side in sides for letter in letters(side)):
            assert letter.size > 6.99, piece.name
            margins = letter.left, letter.bottom, piece.front.width - letter.right, piece.front.height - letter.top
            assert min(margins) >= 9, (piece.name, letter)


@pytest.mark.parametrize("game", GAMES)
def test_low_ink_is_black_and_takes_under_a_quarter_of_the_ink(game):
    def darkness(low_ink):
        total = 0
        for side in (side for _, *sides in pieces(game, low_ink) for side in sides):
            image = side.render(scale=150 / 72).to_numpy()
            assert not low_ink or numpy.abs(image[..., 0].astype(int) - image[..., 2]).max() < 3
            total += (255 - image).sum(dtype=int)
        return total

    assert darkness(True) <= darkness(False) / 4


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("game", GAMES)
def test_the_corner_alone_tells_cards_apart_without_colour(game, sight):
    """The top 13 mm of the left 12 mm is what shows in a tight fan; the photo tag lies below it."""
    corners = {}
    for piece, page, _ in pieces(game):
        if piece.kind not in ("meld", "recipe", "aid"):
            what = piece.kind if game == "borrowers" else piece.name
            if what not in corners:
                linear = (pixels(page)[22:72, 22:68] / 255) ** 2.2
                seen = (numpy.clip(linear @ numpy.transpose(SIGHTS[sight]), 0, 1) ** (1 / 2.2)).mean(axis=2)
                corners[what] = numpy.abs(seen - seen[-1, 0]) > 0.25
    assert all(symbol.mean() > 0.12 for symbol in corners.values())
    for (one, first), (other, second) in combinations(corners.items(), 2):
        assert (first != second).mean() > 0.05, (one, other)


@pytest.mark.parametrize("game", [load_game(name) for name in GAMES], ids=GAMES)
def test_lettering_on_a_colour_has_contrast(game):
    for colour in map(game.colour_of, game.kind_of):
        dark, light = sorted(luminance(shade) + 0.05 for shade in (colour, readable_on(colour)))
        assert light / dark >= 4.5, colour
