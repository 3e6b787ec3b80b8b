"""The answers, words and QR codes that go on the backs."""

import pytest

from tests.cards.loading.lists import ANIMALS, places
from tests.games import load

SONG = "https://open.spotify.com/track/0123456789abcdefghijkl"


@pytest.mark.parametrize("headings", ["Answer,First,Second", "Right,Choice A,Choice B"])
def test_a_choice_is_printed_though_it_is_always_the_answer(deck, headings):
    game = load(
        deck(f"Question,{headings}\n" + "".join(f"Who is {each}?,An {each},An {each},No {each}\n" for each in ANIMALS))
    )
    assert "hidden" not in places(game).values()


def test_a_songs_link_is_a_qr_code_unless_the_card_has_a_text(deck):
    game = load(deck(f"Artist,Title,Year,URL,Tier\nThe Moles,Dig,1987,{SONG}?a=1&amp=2,1\n"))
    assert places(game) == {"Artist": "line", "Year": "badge", "URL": "qr", "Tier": "badge"}
    assert game.cards[0].column("URL") == f"{SONG}?a=1&amp=2"
    assert places(load(deck(f"Name,Text,URL\nOwl,Look.,{SONG}\n"))) == {"URL": "hidden"}
    assert places(load(deck("Name,URL\nOwl,https://example.org/owl\n"))) == {"URL": "hidden"}


def test_a_heading_may_say_that_its_words_are_for_the_back(deck):
    game = load(deck("Name,Text,Back title,Text (back),Back row\nOwl,Look.,Asleep,Do nothing.,Safe\n"))
    assert places(game) == {"Back title": "back", "Text (back)": "back", "Back row": "line"}


@pytest.mark.parametrize(("cell", "is_a_code"), [("KEY-{}", True), ("https://example.com/{}", True), ("{}.png", False)])
def test_a_column_headed_qr_is_a_code_unless_it_has_pictures_of_one(deck, cell, is_a_code):
    rows = "".join(f"{each},Look.,{cell.format(each)}\n" for each in ANIMALS)
    assert (places(load(deck(f"Name,Text,QR code\n{rows}")))["QR code"] == "qr") == is_a_code


@pytest.mark.parametrize("heading", ["Correct answer", "correct_option", "Correct", "Bonne réponse", "Back of card"])
def test_the_front_does_not_give_the_answer_away(deck, heading):
    assert list(places(load(deck(f"Question,{heading}\nWho hoots?,The owl\n"))).values()) == ["back"]


def test_a_correct_answer_stays_among_the_wrong_ones_for_whoever_reads_them_out(deck):
    for headings in ("Correct answer,Wrong answer,Right choice", "Answer,Wrong 1,Wrong 2"):
        assert set(places(load(deck(f"Question,{headings}\nWho hoots?,The owl,The eel,The fox\n"))).values()) == {
            "line"
        }
    game = load(deck("Question,Answer,If wrong,Right choice\nWho hoots?,The owl,Miss a turn,Uphill\n"))
    assert list(places(game).values()) == ["back", "line", "line"]
