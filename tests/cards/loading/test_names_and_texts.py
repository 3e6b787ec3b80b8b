"""Which columns and rows give a card's name and text, where no heading plainly says."""

import pytest

from tests.cards.loading.lists import ANIMALS, places
from tests.games import game_folder, load, refusal


def test_an_empty_column_does_not_make_the_names_a_translation(deck):
    game = load(deck("card,title.en,title.it,hint.en,hint.it,knowledge.points\n,Owl,Gufo,At night,Di notte,2\n"))
    assert game.cards[0].name == "Owl" and game.cards[0].translations["it"]["name"] == "Gufo"
    assert places(game) == {"Card": "hidden", "Hint": "line", "Knowledge points": "corner"}


def test_a_language_may_run_on_from_its_heading(deck):
    (owl,) = load(deck("cardName,effect,cardNameDe,effectDE\nOwl,Look.,Eule,Schau.\n")).cards
    assert owl.translations == {"de": {"name": "Eule", "text": "Schau."}} and not owl.attributes


def test_the_name_is_the_column_that_tells_the_cards_apart(deck):
    game = load(deck("Band name,Track name\n" + "".join(f"The Moles,{each} song\n" for each in ANIMALS)))
    assert game.cards[0].name == "Owl song" and places(game) == {"Band name": "line"}


def test_a_cards_text_may_run_on_in_the_rows_below_it(deck):
    rows = "".join(f"{each},2,First {each}.\n,,Second {each}.\n,,Third.\n" for each in ANIMALS[:3])
    game = load(deck(f"Name,Count,Text\n{rows.replace('2', '', 1)}\n,,A card by itself.\n"))
    assert [(card.count, card.text) for card in game.cards[2:]] == [
        (2, "First Eel.\nSecond Eel.\nThird."),
        (1, "A card by itself."),
    ]
    assert any("rows 3, 4, 6, 7, 9 and 10 as more of the card above" in note for note in game.notes)
    # With no more to a card than its name and text, a row with no name is as good as any.
    assert len(load(deck("Name,Text\n" + rows.replace(",2,", ",").replace(",,", ","))).cards) == 9


@pytest.mark.parametrize("cost", ["2", "2 gold", "free"])
def test_a_row_with_its_own_value_is_a_card_though_it_has_no_name(deck, cost):
    rows = "".join(f"{each},1,First {each}.\n,{cost},Second {each}.\n" for each in ANIMALS)
    assert len(load(deck(f"Name,Cost,Text\n{rows}")).cards) == 12


@pytest.mark.parametrize("headings", ["name,displayName", "Speed,Unitname"])
def test_the_name_for_players_is_the_title(deck, headings):
    assert load(deck(f"{headings},Cost,Text\nowl_2,Barn owl,1,Look.\n")).cards[0].name == "Barn owl"


def test_a_word_for_the_layout_is_no_text(deck):
    game = load(deck("Title,Description,Text,+\nOwl,Look,text_box,@rear\nBat,Hear \\91\\2\\93\\,text_box,@rear\n"))
    assert [card.text for card in game.cards] == ["Look", "Hear [2]"] and set(places(game).values()) == {"hidden"}


def test_sentences_far_from_the_headings_are_asked_about(deck):
    path = deck("Value,Suit,,,,\n1,Red,,,,Draw a card.\n2,Red,,,,\n3,Blue,,,,\n4,Blue,,,,Take another turn.\n")
    assert any(note.endswith("give --column text=6") for note in load(path).notes)
    assert load(path, "text=6").cards[3].text == "Take another turn."


def test_a_code_is_not_suggested_as_the_name(deck):
    said = refusal(deck("Reply,Tally\n" + "".join(f"It all falls down {n} times,R{n}\n" for n in range(1, 12))))
    assert "perhaps with --column text=" in said and "--column name=" not in said


def test_whoever_filled_in_a_form_is_not_the_cards_name(deck):
    rows = "".join(f"Sender {n % 2},Catch the {each}.\n" for n, each in enumerate(ANIMALS))
    game = load(deck(f"Enter your name,Card text\n{rows}"))
    assert not game.decks[""].titled and places(game) == {"Enter your name": "hidden"}


def test_a_name_loses_its_tags_unless_a_folder_of_format_1_knows_the_card_by_them(deck, tmp_path):
    rows = "Name\nOwl<br>in <i>The Wood</i>\n<b> sign\n"
    assert list(load(deck(rows)).supply) == ["Owl in The Wood", "<b> sign"]
    assert "Owl<br>in <i>The Wood</i>" in load(game_folder(tmp_path / "old", "", rows)).supply
