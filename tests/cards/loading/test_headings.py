"""Which of a list's columns gives which field."""

import pytest

from cards.language.names import normalised
from cards.loading.lists import headings
from tests.cards.loading.lists import rows
from tests.games import SPREADSHEETS, load, refusal


def test_title_and_empty_columns():
    game = load(SPREADSHEETS / "title-and-empty-columns.csv")
    assert rows(game) == [("Żółw", 2, "", "Idź powoli"), ("Лиса", 1, "", "Укради карту")]
    assert "The headings are in row 3" in game.notes[0] and "empty count as 1 in row 5" in game.notes[1]


def test_other_headers():
    path = SPREADSHEETS / "other-headers.csv"
    assert '"Navn", "Antall" and "Virkning"' in refusal(path) and "--column name=Navn" in refusal(path)
    game = load(path, "name=Navn", "count=antall", "text=Virkning")
    assert rows(game) == [("Troll", 2, "", "Ta et kort"), ("Nisse", 3, "", "Gi bort et kort")]
    assert "Did you mean Antall?" in refusal(path, "name=Navn", "count=Antal")
    assert "Did you mean count" in refusal(path, "cuont=Antall")
    assert "--column name=Navn" in refusal(path, "Navn")


def test_columns_by_number_serve_a_list_without_headings(deck):
    game = load(deck("Troll;2\nNisse;3\n"), "name=1", "count=2")
    assert game.supply == {"Troll": 2, "Nisse": 3} and "the first row is a card" in game.notes[0]
    assert load(deck("Name,Name,Qty\nTroll,Ogre,2\n"), "name=2").supply == {"Ogre": 2}


def test_text_may_join_columns_and_a_column_may_be_left_out(deck):
    path = deck("Name,Effect,Flavour,Art,Cost,\nA,Draw.,*Hm.*,ask Ann,3,stray\n")
    assert "Art names no picture" in load(path).notes[0]
    game = load(path, "text=Effect", "text=Flavour", "art=")
    assert (game.cards[0].text, game.cards[0].art) == ("Draw.\n*Hm.*", "")
    assert game.notes[0] == "Columns used: Name, Effect + Flavour (as text)."
    assert "Left off the cards: Art and column 6." in game.notes[2]
    assert "Left off the cards: Effect, Art" in " ".join(load(path, "text=").notes)


def test_a_colour_column_is_used_only_if_it_holds_colours(deck):
    assert [card.colour for card in load(deck("name,Color\nA,Red\nB,#0f8\n")).cards] == ["#ff0000", "#00ff88"]
    game = load(deck("name,Color\nA,Red\nB,Colorless\n"))
    assert game.cards[0].colour != "#ff0000" and "Color on labelled lines" in game.notes[1]


@pytest.mark.parametrize(
    "headings",
    [
        "Numéro,Nom,Quantité,Type,Effet,Coût",
        "N°,Nom,Nombre,Catégorie,Texte,Prix",
        "Nr.,Name,Anzahl,Art,Wirkung,Kosten",
        "Número,Nombre,Cantidad,Tipo,Efecto,Coste",
        "ID,Nome,Quantità,Tipo,Effetto,Costo",
        "#,Nome,Quantidade,Tipo,Efeito,Custo",
        "Nummer,Naam,Aantal,Soort,Tekst,Kosten",
        "Lp.,Nazwa,Ilość,Rodzaj,Opis,Koszt",
        "Card,Creature,Amount,Type,Action,Mana cost",
    ],
)
def test_headings_in_other_words(deck, headings):
    game = load(deck(f"{headings}\n1,Otter,4,Beast,Draw a card.,3\n2,Beaver,6,Beast,Build a dam.,1\n"))
    assert rows(game) == [("Otter", 4, "Beast", "Draw a card."), ("Beaver", 6, "Beast", "Build a dam.")]
    assert [card.identity for card in game.cards] == ["1", "2"]
    assert game.decks[""].attributes[-1].position == "corner"


def test_each_known_heading_is_spelt_as_it_is_looked_up():
    tables = [*headings.FIELDS.values(), *(each for each in vars(headings).values() if isinstance(each, tuple))]
    assert [word for table in tables for word in table if normalised(word) != word] == []


def test_unknown_headings_get_suggestions_by_what_the_columns_hold(deck):
    path = deck(
        "Løpenr,Navn,Antall,Virkning\n" + "".join(f"{n},Troll {n},{n % 2 + 2},Ta et kort.\n" for n in range(1, 6))
    )
    assert "--column name=Navn --column count=Antall --column text=Virkning" in refusal(path)
    message = refusal(deck("Mill;1100\nDam;1200\nForge;1300;iron;hot;north\n"))
    assert 'seems to have no headings: row 1 is "Mill" and "1100"' in message


def test_a_column_of_quantities_never_lies_unused_without_a_question(deck):
    assert load(deck("Name,Amount\nA,1\nB,2\nC,3\nD,4\n")).supply["D"] == 4
    path = deck("Name,Cost,Antall\nTroll,1,2\nNisse,2,3\n")
    assert (
        "Does Antall say how many there should be of each card? If so, give --column count=Antall" in load(path).notes
    )
    assert "?" not in " ".join(load(path, "count=").notes + load(deck("Name,Cost\nTroll,1\nNisse,2\n")).notes)


def test_translations_are_kept_apart_from_attributes(deck):
    game = load(
        deck(
            "Name,name:de,Effect,Text (de),Size,Size_fr,kind,kind:de,Attack (HP)\n"
            "Owl,Eule,Look.,Schau.,big,grand,Bird,Vogel,3\n"
        )
    )
    assert game.cards[0].translations == {
        "de": {"name": "Eule", "text": "Schau.", "kind": "Vogel"},
        "fr": {"Size": "grand"},
    }
    assert game.cards[0].attributes == {"Size": "big", "Attack (HP)": "3"}
    owl = load(deck("name_fr,name_en\nHibou,Owl\n")).cards[0]
    assert (owl.name, owl.translations) == ("Owl", {"fr": {"name": "Hibou"}})
