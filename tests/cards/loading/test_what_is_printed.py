"""Whatever play needs is on the card or is asked about, whichever way the list says it."""

import json
import random

import pytest
from PIL import Image

from cards.loading.new.copying import tables_for
from cards.loading.reading import Reading
from tests.games import game_folder, load, refusal, svg, workbook, write
from tests.support import cards

ANIMALS = ["Owl", "Bat", "Eel", "Fox", "Hare", "Mole"]
SONG = "https://open.spotify.com/track/0123456789abcdefghijkl"


def places(game):
    return {each.label: each.position for each in game.decks[""].attributes}


def picture(path, size):
    Image.new("RGB", size, "teal").save(path)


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


def test_words_that_the_card_has_already_are_printed_once(deck):
    rows = "".join(
        f"{each},{each} hole,{each} hole,{each} food,{each} food,{n},{n}\n" for n, each in enumerate(ANIMALS)
    )
    game = load(deck(f"Name,Home,Top,Gift 1,Gift 2,Speed,Luck\n{rows}"))
    assert [label for label, place in places(game).items() if place == "hidden"] == ["Top"]


@pytest.mark.parametrize("headings", ["Answer,First,Second", "Right,Choice A,Choice B"])
def test_a_choice_is_printed_though_it_is_always_the_answer(deck, headings):
    game = load(
        deck(f"Question,{headings}\n" + "".join(f"Who is {each}?,An {each},An {each},No {each}\n" for each in ANIMALS))
    )
    assert "hidden" not in places(game).values()


def test_numbers_under_a_heading_of_texts_keep_their_label(deck):
    assert places(load(deck("Name,Ability\nOwl,3\nBat,4\n"))) == {"Ability": "badge"}


def test_places_go_by_what_a_column_holds(deck):
    game = load(deck("Name,Flies,flavortext2,Flavor,Ink\nOwl,TRUE,It sees all things.,Mint,f86f6f\n"))
    assert places(game) == {"Flies": "badge", "Flavortext 2": "flavour", "Flavor": "flavour", "Ink": "hidden"}


def test_a_songs_link_is_a_qr_code_unless_the_card_has_a_text(deck):
    game = load(deck(f"Artist,Title,Year,URL,Tier\nThe Moles,Dig,1987,{SONG}?a=1&amp=2,1\n"))
    assert places(game) == {"Artist": "line", "Year": "badge", "URL": "qr", "Tier": "badge"}
    assert game.cards[0].column("URL") == f"{SONG}?a=1&amp=2"
    assert places(load(deck(f"Name,Text,URL\nOwl,Look.,{SONG}\n"))) == {"URL": "hidden"}
    assert places(load(deck("Name,URL\nOwl,https://example.org/owl\n"))) == {"URL": "hidden"}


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


@pytest.mark.parametrize(("size", "is_finished"), [((250, 350), True), ((300, 300), False)])
def test_a_front_beside_values_is_finished_only_if_it_has_a_cards_shape(deck, tmp_path, size, is_finished):
    for name in ("owl.png", "rear.png"):
        picture(tmp_path / name, size)
    game = load(deck("Back picture,Front picture,Power\nrear.png,owl.png,7\n"))
    assert (bool(game.cards[0].face), bool(game.cards[0].art)) == (is_finished, not is_finished)
    said = " ".join(game.notes)
    assert ("Power at the lower left" in said, "as they are, without Power" in said) == (not is_finished, is_finished)


def test_the_option_for_faces_that_are_only_art_works(deck, tmp_path):
    picture(tmp_path / "owl.png", (250, 350))
    path = deck("Name,Face,Power\nOwl,owl.png,7\n")
    assert any(note.endswith("give --column face= --column art=Face") for note in load(path).notes)
    (owl,) = load(path, "face=", "art=Face").cards
    assert (owl.art, owl.face) == ("owl.png", "")


@pytest.mark.parametrize(
    ("label", "is_finished"), [("owl_01", True), ("Owl", False), ("Level 2 owl", False), ("BARN-OWL", False)]
)
def test_a_card_shaped_picture_with_only_a_code_is_the_whole_card(deck, tmp_path, label, is_finished):
    picture(tmp_path / "owl.png", (250, 350))
    assert bool(load(deck(f"label,image\n{label},owl.png\n")).cards[0].face) == is_finished


def test_a_background_that_differs_on_each_card_is_its_art(deck, tmp_path):
    for each in ANIMALS:
        picture(tmp_path / f"{each}.png", (30, 30))
    assert load(deck("Name,Background\n" + "".join(f"{each},{each}.png\n" for each in ANIMALS))).cards[0].art
    assert not load(deck("Name,Background\n" + "".join(f"{each},Owl.png\n" for each in ANIMALS))).cards[0].art


def test_icons_are_found_by_their_files_and_by_a_built_in_name(deck, tmp_path):
    write(tmp_path / "wood.svg", svg())
    game = load(
        deck("Name,Art,Type,Text,Path\nOwl,,wood.svg,2 wood.svg or ore.svg for 1 :heart: [star],art\\night.png\n")
    )
    assert game.cards[0].text == "2 {wood.svg} or ore.svg for 1 {heart} [star]"
    assert (game.cards[0].kind, game.cards[0].column("Type")) == ("", "{wood.svg}")
    assert places(game)["Path"] == "hidden"


def test_a_sheet_of_cards_needs_no_known_heading(tmp_path):
    events = [[f"{each} visit", f"The {each} takes one card."] for each in ANIMALS]
    path = workbook(
        tmp_path / "wood.xlsx",
        Beasts=[["Name", "Cost"], ["Owl", "1"]],
        Events=events,
        Vierailijat=[["Kuka", "Mitä tapahtuu"], *([f"Old {name}", text] for name, text in events)],
        Key=[[each[0], each, "", "ab", "This is what it means."] for each in ANIMALS],
    )
    game = load(path)
    assert [sum(card.deck == key for card in game.cards) for key in game.decks] == [1, 6, 6]
    assert (game.cards[1].name, game.cards[1].text) == ("Owl visit", "The Owl takes one card.")
    assert tables_for(path, Reading())['decks."Events"'] == {
        "sheet": "Events",
        "columns.name": "1",
        "columns.text": "2",
    }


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


def test_codes_under_a_longer_heading_give_the_colour(deck):
    game = load(deck("Name,Text colour,Frame colour\nOwl,#000,#a00\nBat,#fff,#00a\n"))
    assert [card.colour for card in game.cards] == ["#aa0000", "#0000aa"]


def test_a_heading_may_say_that_its_words_are_for_the_back(deck):
    game = load(deck("Name,Text,Back title,Text (back),Back row\nOwl,Look.,Asleep,Do nothing.,Safe\n"))
    assert places(game) == {"Back title": "back", "Text (back)": "back", "Back row": "line"}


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


@pytest.mark.parametrize(("rows", "cards"), [(12, 78), (20, 20)])
def test_a_count_that_only_numbers_many_rows_is_asked_about(deck, rows, cards):
    path = deck("Name,Count\n" + "".join(f"Owl {n},{n}\n" for n in range(1, rows + 1)))
    game = load(path)
    assert sum(game.supply.values()) == cards
    assert any(note.endswith("give --column count=Count") for note in game.notes) == (rows == cards)
    assert sum(load(path, "count=Count").supply.values()) == rows * (rows + 1) // 2


@pytest.mark.parametrize(("signs", "kept"), [("+-+-", "+-+-"), ("•—×÷", "•—×÷"), ("✓-✓-", "✓✓"), ("1-2+", "12+")])
def test_a_dash_among_signs_is_one_of_them(deck, signs, kept):
    game = load(deck("Name,Mark\n" + "".join(f"{each},{sign}\n" for each, sign in zip(ANIMALS, signs, strict=False))))
    assert "".join(card.column("Mark") for card in game.cards) == kept


@pytest.mark.parametrize(("text", "place"), [("Beats a red or a brown card.", "line"), ("Draw a card.", "hidden")])
def test_a_colour_is_named_where_the_cards_speak_of_colours(deck, text, place):
    assert places(load(deck(f"Name,Colour,Text\nOwl,Brown,{text}\nFox,Red,Run.\n"))) == {"Colour": place}


@pytest.mark.parametrize("headings", ["name,displayName", "Speed,Unitname"])
def test_the_name_for_players_is_the_title(deck, headings):
    assert load(deck(f"{headings},Cost,Text\nowl_2,Barn owl,1,Look.\n")).cards[0].name == "Barn owl"


def test_a_word_for_the_layout_is_no_text(deck):
    game = load(deck("Title,Description,Text,+\nOwl,Look,text_box,@rear\nBat,Hear \\91\\2\\93\\,text_box,@rear\n"))
    assert [card.text for card in game.cards] == ["Look", "Hear [2]"] and set(places(game).values()) == {"hidden"}


def test_a_file_name_needs_no_extension_to_be_the_art(deck, tmp_path):
    picture(tmp_path / "barn.png", (30, 30))
    assert load(deck("Name,Filename,Text\nOwl,barn,Look.\n")).cards[0].art == "barn.png"


def test_a_wide_grid_is_no_deck_for_a_chance_heading(tmp_path):
    grid = [["Photo", "Colour", *(f"Word {n}" for n in range(50))], *[["Memory", "Red", *["Wood"] * 50]] * 3]
    game = load(workbook(tmp_path / "words.xlsx", Words=[["Name", "Text"], ["Owl", "Look."]], Sheet1=grid))
    assert list(game.supply) == ["Owl"]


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


def test_sentences_far_from_the_headings_are_asked_about(deck):
    path = deck("Value,Suit,,,,\n1,Red,,,,Draw a card.\n2,Red,,,,\n3,Blue,,,,\n4,Blue,,,,Take another turn.\n")
    assert any(note.endswith("give --column text=6") for note in load(path).notes)
    assert load(path, "text=6").cards[3].text == "Take another turn."


def test_numbers_under_a_pictures_heading_are_a_value_unless_they_name_pictures(deck, tmp_path):
    path = deck("Name,Img\n" + "".join(f"{each},{n % 2}\n" for n, each in enumerate(ANIMALS)))
    assert places(load(path)) == {"Img": "badge"}
    for number in "01":
        picture(tmp_path / f"{number}.png", (30, 30))
    assert load(path).cards[0].art == "0.png"


@pytest.mark.parametrize(("filled", "place"), [(6, "line"), (2, "hidden")])
def test_words_on_every_row_are_printed_though_they_have_no_heading(deck, filled, place):
    rows = "".join(f"{each},2,{f'{each} wood' if n < filled else ''}\n" for n, each in enumerate(ANIMALS))
    assert places(load(deck(f"Name,Speed,\n{rows}")))[""] == place


@pytest.mark.parametrize(("heading", "place"), [("Format note", "line"), ("Notes", "hidden")])
def test_a_note_that_many_cards_share_is_part_of_them(deck, heading, place):
    rows = "".join(f"Bill {n},{('Paper', 'Scan', 'Till roll')[n % 3]}\n" for n in range(12))
    assert places(load(deck(f"Name,{heading}\n{rows}"))) == {heading: place}


@pytest.mark.parametrize(("cell", "is_a_code"), [("KEY-{}", True), ("https://example.com/{}", True), ("{}.png", False)])
def test_a_column_headed_qr_is_a_code_unless_it_has_pictures_of_one(deck, cell, is_a_code):
    rows = "".join(f"{each},Look.,{cell.format(each)}\n" for each in ANIMALS)
    assert (places(load(deck(f"Name,Text,QR code\n{rows}")))["QR code"] == "qr") == is_a_code


def test_a_second_column_of_kinds_is_printed_beside_the_first(deck):
    game = load(deck("Name,Type,Cost,Type\nOwl,Bird,1,Night\nEel,Fish,2,River\n"))
    assert list(game.kinds) == ["Bird", "Fish"] and places(game)["Type 2"] == "line"


def test_counted_values_need_no_names(deck):
    game = load(deck("Quantity,Left,Right\n5,1,2\n2,3,\n"))
    assert [(card.count, card.column("Left")) for card in game.cards] == [(5, "1"), (2, "3")]
    assert not game.decks[""].titled and not any(card.colour for card in game.cards)


def test_a_code_is_not_suggested_as_the_name(deck):
    said = refusal(deck("Reply,Tally\n" + "".join(f"It all falls down {n} times,R{n}\n" for n in range(1, 12))))
    assert "perhaps with --column text=" in said and "--column name=" not in said


@pytest.mark.parametrize(
    "rows",
    [
        'Owl,"Say \\"Who?\\"{} twice."\nBat,Hear.\n',
        'Owl,"Say ""Who?""{} twice."\nBat,Hear.\n',
    ],
)
@pytest.mark.parametrize("stop", [",", ""])
def test_quotes_within_quotes_may_be_escaped_either_way(deck, rows, stop):
    assert load(deck(f"Name,Text\n{rows.format(stop)}")).cards[0].text == f'Say "Who?"{stop} twice.'


def test_one_row_with_loose_quotes_does_not_triple_the_quotes_of_the_others(deck):
    game = load(deck('Name;Text\nOwl;"""Who?"""\nBat;"Hear" it says\nEel;"Slip"\n'))
    assert [card.text for card in game.cards] == ['"Who?"', '"Hear" it says', '"Slip"']


def test_numbered_columns_stay_together(deck):
    game = load(deck("Name,Effect1,Effect2,Die 1,Die 2\nOwl,Draw a card,+1,3,4\nBat,Lose a turn,-1,5,6\n"))
    assert places(game) == {"Effect 1": "line", "Effect 2": "line", "Die 1": "badge", "Die 2": "badge"}


def test_whoever_filled_in_a_form_is_not_the_cards_name(deck):
    rows = "".join(f"Sender {n % 2},Catch the {each}.\n" for n, each in enumerate(ANIMALS))
    game = load(deck(f"Enter your name,Card text\n{rows}"))
    assert not game.decks[""].titled and places(game) == {"Enter your name": "hidden"}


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


def test_the_summary_says_how_to_undo_a_guess(deck):
    said = " ".join(load(path := deck("Monster,Amount\nOwl,2\nBat,3\n")).notes)
    assert "Change one with --column" in said and "If it belongs on the cards, give --column count=" in said
    assert places(load(path, "count=")) == {"Amount": "badge"}
    assert "--column" not in " ".join(load(deck("Title,Qty\nOwl,2\nBat,3\n")).notes)


def test_remarks_above_a_table_may_have_commas(deck):
    remarks = "# Version 3, not final\n# Rows are birds, mostly\n"
    rows = "".join(f"{each},{n},{n},{n}\n" for n, each in enumerate(ANIMALS))
    path = deck(f"{remarks}Flyer,Hoot,Peck,Dive\n{rows}")
    assert "--column name=Flyer" in refusal(path)
    game = load(path, "name=Flyer")
    assert list(game.supply) == ANIMALS and list(places(game)) == ["Hoot", "Peck", "Dive"]
    assert load(deck("# of cards,Name\n2,Owl\n")).supply == {"Owl": 2}


def test_nombre_is_a_count_over_numbers_and_a_name_over_words(deck):
    assert load(deck("Carte Action,Nombre\nAvancer,4\nReculer,2\nPasser,4\n")).supply["Avancer"] == 4
    assert load(deck("Nombre,Palo\n2,Oros\n3,Oros\n2,Copas\n3,Copas\n")).cards[0].count == 1
    assert load(deck("Nombre,Coste\nBúho,4\n")).supply == {"Búho": 1}


def test_art_prompts_stay_off_in_other_languages_and_a_serial_number_takes_no_corner(deck):
    rows = "".join(f"{each},un dibujo a tinta,750,C00{n},{each}-x\n" for n, each in enumerate(ANIMALS, 1))
    found = places(load(deck(f"Nombre,arte_prompt,carta_px,Card Number,Slug\n{rows}")))
    assert {label: place for label, place in found.items() if place != "hidden"} == {"Card Number": "badge"}


@pytest.mark.parametrize("signs", ["♥♠♦♣", "♡♤♢♧", ["♥\ufe0f", "♠\ufe0f", "♦\ufe0f", "♣\ufe0f"]])
def test_a_suit_that_is_written_as_its_sign_has_that_symbol(deck, signs):
    game = load(deck("Rank,Suit\n" + "".join(f"7,{sign}\n" for sign in signs)))
    assert [game.symbol_of(card) for card in game.cards] == [":heart", ":spade", ":diamond", ":club"]


@pytest.mark.parametrize("heading", ["# of cards", "#/deck", "Cards in deck", "Nb exemplaires", "N. copie", "Quanity"])
def test_other_ways_to_head_the_count(deck, heading):
    assert load(deck(f"Name,{heading}\nOwl,2\nBat,3\n")).supply == {"Owl": 2, "Bat": 3}


@pytest.mark.parametrize("heading", ["# of dice", "#Players", "Card #"])
def test_a_number_of_other_things_is_not_the_count(deck, heading):
    assert load(deck(f"Name,{heading}\nOwl,4\nBat,2\n")).supply == {"Owl": 1, "Bat": 1}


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


def test_counts_that_a_script_wrote_with_a_point_are_taken_or_asked_about(deck):
    assert load(deck("Name,Amount\nOwl,2.0\nBat,3.0\n")).supply == {"Owl": 2, "Bat": 3}
    assert "give --column count=Antall" in " ".join(load(deck("Name,Antall\nOwl,2.0\nBat,3.0\n")).notes)


def test_a_name_loses_its_tags_unless_a_folder_of_format_1_knows_the_card_by_them(deck, tmp_path):
    rows = "Name\nOwl<br>in <i>The Wood</i>\n<b> sign\n"
    assert list(load(deck(rows)).supply) == ["Owl in The Wood", "<b> sign"]
    assert "Owl<br>in <i>The Wood</i>" in load(game_folder(tmp_path / "old", "", rows)).supply
