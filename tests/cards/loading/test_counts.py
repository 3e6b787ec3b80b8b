"""Which column says how many there are of each card."""

import pytest

from tests.cards.loading.lists import ANIMALS, places
from tests.games import load, refusal


@pytest.mark.parametrize(("rows", "cards"), [(12, 78), (20, 20)])
def test_a_count_that_only_numbers_many_rows_is_asked_about(deck, rows, cards):
    path = deck("Name,Count\n" + "".join(f"Owl {n},{n}\n" for n in range(1, rows + 1)))
    game = load(path)
    assert sum(game.supply.values()) == cards
    assert any(note.endswith("give --column count=Count") for note in game.notes) == (rows == cards)
    assert sum(load(path, "count=Count").supply.values()) == rows * (rows + 1) // 2


def test_counted_values_need_no_names(deck):
    game = load(deck("Quantity,Left,Right\n5,1,2\n2,3,\n"))
    assert [(card.count, card.column("Left")) for card in game.cards] == [(5, "1"), (2, "3")]
    assert not game.decks[""].titled and not any(card.colour for card in game.cards)


def test_the_summary_says_how_to_undo_a_guess(deck):
    said = " ".join(load(path := deck("Monster,Amount\nOwl,2\nBat,3\n")).notes)
    assert "Change one with --column" in said and "If it belongs on the cards, give --column count=" in said
    assert places(load(path, "count=")) == {"Amount": "badge"}
    assert "--column" not in " ".join(load(deck("Title,Qty\nOwl,2\nBat,3\n")).notes)


def test_nombre_is_a_count_over_numbers_and_a_name_over_words(deck):
    assert load(deck("Carte Action,Nombre\nAvancer,4\nReculer,2\nPasser,4\n")).supply["Avancer"] == 4
    assert load(deck("Nombre,Palo\n2,Oros\n3,Oros\n2,Copas\n3,Copas\n")).cards[0].count == 1
    assert load(deck("Nombre,Coste\nBúho,4\n")).supply == {"Búho": 1}


@pytest.mark.parametrize("heading", ["# of cards", "#/deck", "Cards in deck", "Nb exemplaires", "N. copie", "Quanity"])
def test_other_ways_to_head_the_count(deck, heading):
    assert load(deck(f"Name,{heading}\nOwl,2\nBat,3\n")).supply == {"Owl": 2, "Bat": 3}


@pytest.mark.parametrize("heading", ["# of dice", "#Players", "Card #"])
def test_a_number_of_other_things_is_not_the_count(deck, heading):
    assert load(deck(f"Name,{heading}\nOwl,4\nBat,2\n")).supply == {"Owl": 1, "Bat": 1}


def test_counts_that_a_script_wrote_with_a_point_are_taken_or_asked_about(deck):
    assert load(deck("Name,Amount\nOwl,2.0\nBat,3.0\n")).supply == {"Owl": 2, "Bat": 3}
    assert "give --column count=Antall" in " ".join(load(deck("Name,Antall\nOwl,2.0\nBat,3.0\n")).notes)


@pytest.mark.parametrize("point", ["", ".0"])
def test_numbers_with_zeros_among_them_are_not_offered_as_the_count(deck, point):
    rows = "".join(f"{each},{n}{point}\n" for each, n in zip(ANIMALS, "201102", strict=True))
    assert "--column count=" not in refusal(deck(rows))
    assert "--column count=" not in " ".join(load(deck(f"Name,Eggs\n{rows}")).notes)
