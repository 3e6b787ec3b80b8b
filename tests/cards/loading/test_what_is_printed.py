"""Which of a list's other columns are printed, where, and which are asked about."""

import random

import pytest

from tests.cards.loading.lists import ANIMALS, places
from tests.games import load


def test_words_that_the_card_has_already_are_printed_once(deck):
    rows = "".join(
        f"{each},{each} hole,{each} hole,{each} food,{each} food,{n},{n}\n" for n, each in enumerate(ANIMALS)
    )
    game = load(deck(f"Name,Home,Top,Gift 1,Gift 2,Speed,Luck\n{rows}"))
    assert [label for label, place in places(game).items() if place == "hidden"] == ["Top"]


def test_numbers_under_a_heading_of_texts_keep_their_label(deck):
    assert places(load(deck("Name,Ability\nOwl,3\nBat,4\n"))) == {"Ability": "badge"}


def test_places_go_by_what_a_column_holds(deck):
    game = load(deck("Name,Flies,flavortext2,Flavor,Ink\nOwl,TRUE,It sees all things.,Mint,f86f6f\n"))
    assert places(game) == {"Flies": "badge", "Flavortext 2": "flavour", "Flavor": "flavour", "Ink": "hidden"}


@pytest.mark.parametrize(
    ("content", "option"),
    [
        ("Event,Year\nFirst flight,1903\nFirst film,1895\n", "--show Year=back"),
        ("Name,Cost,Notes\nOwl,1,May look at one card.\n", "--show Notes"),
        ("Name,Fame,Shop supply\nOwl,1,3\nBat,2,2\n", '--column "count=Shop supply"'),
    ],
)
def test_the_summary_asks_about_what_may_be_meant_another_way(deck, content, option):
    assert any(note.endswith(f"give {option}") for note in load(deck(content)).notes)


def test_it_does_not_ask_where_the_cards_have_more_to_them(deck):
    notes = load(deck("Name,Text,Year,Cost,Notes\nOwl,Look.,1903,0,This is too strong.\n")).notes
    assert not any("If" in note for note in notes)


@pytest.mark.parametrize("seed", range(20))
def test_every_value_under_a_heading_of_the_designers_own_is_printed(deck, seed):
    chance = random.Random(seed)
    headings = chance.sample(["Grit", "home_turf", "nightBonus", "Smell.near", "Mood 2", "Ruse", "ZEAL"], k=5)
    makers = [lambda: str(chance.randint(1, 99)), lambda: " ".join(chance.sample(ANIMALS, k=chance.randint(1, 4)))]
    columns = {heading: [make() for _ in ANIMALS] for heading in headings for make in [chance.choice(makers)]}
    rows = [["Name", "Text", *headings], *zip(ANIMALS, ["Look."] * 6, *columns.values(), strict=True)]
    game = load(deck("\n".join(map(",".join, rows))))
    for attribute in game.decks[""].attributes:
        cells = [card.column(attribute.heading) for card in game.cards]
        assert cells == columns.pop(attribute.heading) and all(map(attribute.shows, cells))
    assert not columns


@pytest.mark.parametrize(("signs", "kept"), [("+-+-", "+-+-"), ("•—×÷", "•—×÷"), ("✓-✓-", "✓✓"), ("1-2+", "12+")])
def test_a_dash_among_signs_is_one_of_them(deck, signs, kept):
    game = load(deck("Name,Mark\n" + "".join(f"{each},{sign}\n" for each, sign in zip(ANIMALS, signs, strict=False))))
    assert "".join(card.column("Mark") for card in game.cards) == kept


@pytest.mark.parametrize(
    ("ids", "heading", "cell", "is_printed"),
    [
        ("{}", "Then", "Draw card {}.", True),
        ("00{}", "Next_card", "00{}", True),
        ("B{}", "Needs", "B{} or a key", True),
        ("{}", "Then", "Draw {} cards.", False),
        ("B{}", "Sound", "B{}.png", False),
    ],
)
def test_ids_are_printed_where_cards_refer_to_them(deck, ids, heading, cell, is_printed):
    rows = "".join(f"{ids.format(n)},{each},{cell.format(7 - n)}\n" for n, each in enumerate(ANIMALS, 1))
    assert (places(load(deck(f"ID,Name,{heading}\n{rows}")))["ID"] != "hidden") == is_printed


@pytest.mark.parametrize(
    ("cost", "is_printed"), [("{Gold:2}", True), ("{Gold:2}{Ore:1}", True), ("{a: 2, b: 3}", False)]
)
def test_an_amount_in_braces_is_no_line_of_code(deck, cost, is_printed):
    assert (places(load(deck(f'Name,Cost\nOwl,"{cost}"\n')))["Cost"] != "hidden") == is_printed


@pytest.mark.parametrize(("filled", "place"), [(6, "line"), (2, "hidden")])
def test_words_on_every_row_are_printed_though_they_have_no_heading(deck, filled, place):
    rows = "".join(f"{each},2,{f'{each} wood' if n < filled else ''}\n" for n, each in enumerate(ANIMALS))
    assert places(load(deck(f"Name,Speed,\n{rows}")))[""] == place


@pytest.mark.parametrize(("heading", "place"), [("Format note", "line"), ("Notes", "hidden")])
def test_a_note_that_many_cards_share_is_part_of_them(deck, heading, place):
    rows = "".join(f"Bill {n},{('Paper', 'Scan', 'Till roll')[n % 3]}\n" for n in range(12))
    assert places(load(deck(f"Name,{heading}\n{rows}"))) == {heading: place}


def test_a_second_column_of_kinds_is_printed_beside_the_first(deck):
    game = load(deck("Name,Type,Cost,Type\nOwl,Bird,1,Night\nEel,Fish,2,River\n"))
    assert list(game.kinds) == ["Bird", "Fish"] and places(game)["Type 2"] == "line"


def test_numbered_columns_stay_together(deck):
    game = load(deck("Name,Effect1,Effect2,Die 1,Die 2\nOwl,Draw a card,+1,3,4\nBat,Lose a turn,-1,5,6\n"))
    assert places(game) == {"Effect 1": "line", "Effect 2": "line", "Die 1": "badge", "Die 2": "badge"}


def test_art_prompts_stay_off_in_other_languages_and_a_serial_number_takes_no_corner(deck):
    rows = "".join(f"{each},un dibujo a tinta,750,C00{n},{each}-x\n" for n, each in enumerate(ANIMALS, 1))
    found = places(load(deck(f"Nombre,arte_prompt,carta_px,Card Number,Slug\n{rows}")))
    assert {label: place for label, place in found.items() if place != "hidden"} == {"Card Number": "badge"}
