"""The colours and symbols that cards take from what their list says."""

import json

import pytest

from tests.cards.loading.lists import places
from tests.games import load
from tests.support import cards


def test_codes_under_a_longer_heading_give_the_colour(deck):
    game = load(deck("Name,Text colour,Frame colour\nOwl,#000,#a00\nBat,#fff,#00a\n"))
    assert [card.colour for card in game.cards] == ["#aa0000", "#0000aa"]


@pytest.mark.parametrize(("text", "place"), [("Beats a red or a brown card.", "line"), ("Draw a card.", "hidden")])
def test_a_colour_is_named_where_the_cards_speak_of_colours(deck, text, place):
    assert places(load(deck(f"Name,Colour,Text\nOwl,Brown,{text}\nFox,Red,Run.\n"))) == {"Colour": place}


def test_a_teams_colour_is_the_cards_and_is_still_printed(deck, tmp_path):
    path = deck("Name,Type,Team\nOwl,Spy,Red\nBat,Spy,Blue\nEel,Cook,Red\n")
    assert cards("new", tmp_path / "copy", "--from", path, cwd=tmp_path).returncode == 0
    for game in (load(path), load(tmp_path / "copy")):
        assert [game.colour_of(card) for card in game.cards] == ["#ff0000", "#0000ff", "#ff0000"]
        assert places(game)["Team"] == "line"
    assert json.loads(cards("list", path, "--json").stdout)["cards"][0]["attributes"] == {"Team": "Red"}
    assert not load(path, "colour=").cards[0].colour


@pytest.mark.parametrize("headings", ["Name,Left,Right", "Name,Suit,Beats"])
def test_of_two_columns_of_colours_neither_tints_the_card(deck, headings):
    game = load(deck(f"{headings}\nOwl,Red,Blue\nBat,Blue,Green\n"))
    assert not {card.colour for card in game.cards} & {"#ff0000", "#0000ff"}


@pytest.mark.parametrize(("heading", "shown"), [("Answer", ()), ("Status", ()), ("Team", ("Team=back",))])
def test_a_colour_that_is_not_on_the_front_does_not_tint_it(deck, heading, shown):
    game = load(deck(f"Name,Type,{heading}\nOwl,Spy,Red\nBat,Spy,Blue\n"), show=shown)
    assert len({game.colour_of(card) for card in game.cards}) == 1


@pytest.mark.parametrize("signs", ["♥♠♦♣", "♡♤♢♧", ["♥\ufe0f", "♠\ufe0f", "♦\ufe0f", "♣\ufe0f"]])
def test_a_suit_that_is_written_as_its_sign_has_that_symbol(deck, signs):
    game = load(deck("Rank,Suit\n" + "".join(f"7,{sign}\n" for sign in signs)))
    assert [game.symbol_of(card) for card in game.cards] == [":heart", ":spade", ":diamond", ":club"]
