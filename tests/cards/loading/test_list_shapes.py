"""Shapes that other people's lists have."""

import pytest
from PIL import Image

from cards.loading.new.copying import tables_for
from cards.loading.reading import Reading
from tests.games import load, refusal, svg, workbook, write


def printed(game):
    return {each.label: each.position for each in game.decks[""].attributes if each.position != "hidden"}


def test_tables_one_below_another_keep_their_own_headings(deck):
    game = load(
        deck(
            "Deck,Name of the hero,Speed\nHero,Ida,3\nHero,Olaf,2\n"
            "Deck,Effect,Name of the trap,Speed\nTrap,Lose a turn.,Pit,1\n"
            "\nType,Count\nHero,2\n"
        )
    )
    assert [(card.name, card.text, card.column("Speed")) for card in game.cards] == [
        ("Ida", "", "3"),
        ("Olaf", "", "2"),
        ("Pit", "Lose a turn.", "1"),
    ]
    assert "begin in row 4" in game.notes[0] and "table that begins in row 7" in game.notes[1]


def test_a_stray_comma_is_found_in_any_of_the_tables(deck):
    message = refusal(deck("Name,Type,Cost\nIda,Hero,3,x\nName,Text\nPit,Fall,y\n"))
    assert 'row 2: "x" is beyond' in message and 'row 4: "y" is beyond' in message


def test_a_card_may_have_no_name(deck):
    game = load(deck("name,text\nOwl,Look.\n,Draw two.\n"))
    assert [(card.name, card.titled) for card in game.cards] == [("Owl", True), ("Draw two.", False)]
    assert "no name in row 3" in " ".join(game.notes)
    assert not load(deck("name,text\n,Look.\n,Draw two.\n")).decks[""].titled


def test_titles_and_remarks_among_counted_cards_are_left_out(deck):
    cards = "".join(f"Imp {n},2,Bite.\n" for n in range(20))
    game = load(deck(f"name,count,text,kind\nIMPS,,\n{cards},,Too many imps?,Imp\n// later\n"))
    assert sum(game.supply.values()) == 40
    assert "title in rows 2 and 24" in game.notes[1] and "row 23, with no name" in game.notes[2]


@pytest.mark.parametrize("heading", ["Ilość w talii", "Anzahl im Deck", "nb de cartes", "num_cards", "Iterations"])
def test_a_count_under_a_longer_heading(deck, heading):
    assert load(deck(f"Name,{heading}\nOwl,3\nBat,2\n")).supply == {"Owl": 3, "Bat": 2}


def test_a_slip_in_a_count_does_not_make_one_of_each(deck):
    assert '"?" is not a whole number' in refusal(deck("Name,Qty in deck\nA,3\nB,2\nC,2\nD,?\n"))


@pytest.mark.parametrize(
    "content",
    [
        "Nombre del animal,Nivel de peligro\nOwl,1\nBat,2\n",
        "Names,Abilities\nOwl,Look.\nBat,Hear.\n",
        "id,type,description\nOwl,Bird,Look.\nBat,Beast,Hear.\n",
        "Card,Title,Cost\nOwl,,1\nBat,The Blind,2\n",
        "Name,Cost,Name\nOwl,1,Owl\nBat,2,Bat\n",
        "name|text\nOwl|Look, then draw.\nBat|Hear.\n",
        'name,text\nOwl,"Who?" it asks.\nBat,Hear.\n',
    ],
)
def test_the_names_are_found(deck, content):
    assert list(load(deck(content)).supply) == ["Owl", "Bat"]


def test_longer_and_repeated_headings_get_their_places(deck):
    game = load(deck("cardName,Card Cost,Base attack,Life points,Range,Range\nOwl,1,2,3,4,5\n"))
    assert printed(game) == {
        "Cost": "corner",
        "Base attack": "lower-left",
        "Life points": "lower-right",
        "Range 1": "badge",
        "Range 2": "badge",
    }


def test_a_faction_is_the_kind_where_there_is_no_other(deck):
    assert list(load(deck("Name,Faction\nA,Elves\nB,Elves\nC,Orcs\nD,Orcs\n")).kinds) == ["Elves", "Orcs"]


def test_what_is_for_a_script_stays_off_and_what_is_for_play_stays_on(deck):
    rows = [
        f'{name},{icon},main_deck,"{{name: ""{name}""}}",{flying},C:\\icons\\{cost}_coin.png'
        for name, icon, flying, cost in [
            ("Owl", "barn-owl", "Flying", "gold"),
            ("Bat", "bat-wing", "Flying", "tin"),
            ("Rat", "seated-mouse", "~", "tin"),
            ("Eel", "sea-serpent", "~", "gold"),
        ]
    ]
    game = load(deck("\n".join(["Name,Game icon,Pack,Output,Flying,Pays", *rows])))
    assert list(printed(game)) == ["Flying", "Pays"] and game.cards[0].column("Pays") == "gold coin"


def test_a_list_with_no_headings_prints_its_other_columns(deck):
    path = deck("Mill,1100,0\nDam,1200,20\nForge,1300,10\n")
    assert "count=" not in refusal(path).replace("name,count,text", "")
    game = load(path, "name=1")
    assert [(each.label, each.position) for each in game.decks[""].attributes] == [("B", "badge"), ("C", "badge")]


def test_a_back_may_be_one_small_word(deck):
    assert printed(load(deck("Front,Back\nchat,cat\nchien,dog\n"))) == {"Back": "back"}


def test_a_face_that_many_cards_share_is_their_art(deck):
    deck(svg(), "sun.svg")
    game = load(deck("Name,Face image\n" + "".join(f"Sun {n},sun.svg\n" for n in range(5))))
    assert {(card.art, card.face) for card in game.cards} == {("sun.svg", "")}


def test_one_cure_serves_pictures_that_are_missing_alike(deck, tmp_path):
    assert "mistakes" not in refusal(deck("name,art\nA,gone.png\nB,gone.png\n"))
    for number in range(5):
        deck(svg(), f"assets/{number}/a{number}.svg")
    path = deck("name,art\n" + "".join(f"A{n},../assets/{n}/a{n}.svg\n" for n in range(5)), "data/deck.csv")
    assert "mistakes" not in refusal(path) and f"--art {tmp_path / 'assets'}" in refusal(path)
    assert all(card.art for card in load(path, art=(tmp_path / "assets",)).cards)


def test_other_ways_to_write_a_break_an_icon_and_a_path(deck):
    deck(svg(), "wood.svg")
    (card,) = load(deck('name,text,art\nA,"Pay {{wood}}.</br>Draw.</br>\nStop.","""D:\\art\\wood.svg"""\n')).cards
    assert (card.text, card.art) == ("Pay {wood}.\nDraw.\nStop.", "wood.svg")


def test_pictures_with_a_list_further_down_are_not_finished_cards(deck, tmp_path):
    deck("name\nOwl\n", "data/birds.csv")
    Image.new("RGB", (75, 105)).save(tmp_path / "owl.png")
    assert "birds.csv" in refusal(tmp_path)


def test_a_sheet_about_anothers_columns_is_no_deck_but_one_of_effects_is(tmp_path):
    game = load(
        workbook(
            tmp_path / "mills.xlsx",
            Mills=[["Name", "Wood", "Ore"], ["Mill", "1", "2"]],
            Economy=[["Resource", "Rate"], ["Wood", "1.3"], ["Ore", "1.4"]],
            Panic=[["Panic level", "Panic effect"], ["1", "Lose a turn"], ["2", "Lose a card"]],
        )
    )
    assert list(game.decks) == ["Mills", "Panic"]


def test_another_games_pictures_are_not_this_lists(deck):
    deck("", "bazaar/game.toml")
    deck(svg(), "bazaar/art/coin.svg")
    assert load(deck("name,text\nToll,Pay {coin}.\n")).icons == {"coin": ":coin"}


def test_a_copy_in_a_folder_leaves_off_the_icons_that_the_list_does(deck):
    path = deck("Icon,Text\nbarn-owl,Look.\nbat-wing,Hear.\nsea-serpent,Swim.\nold-mouse,Hide.\n")
    assert tables_for(path, Reading())['decks."Cards"']["hide"] == ["Icon"]


def test_titled_tables_of_numbers_keep_their_own_labels_and_kinds(deck):
    game = load(deck("Heroes\nName,Atk,HP\nIda,1,2\nOlaf,3,4\n\nFoes\n\nName,Atk,Coins\nRat,5,6\nBat,7,8\n"))
    assert [(card.name, card.kind, card.column("HP"), card.column("Coins")) for card in game.cards] == [
        ("Ida", "Heroes", "2", ""),
        ("Olaf", "Heroes", "4", ""),
        ("Rat", "Foes", "", "6"),
        ("Bat", "Foes", "", "8"),
    ]


@pytest.mark.parametrize(
    "headings",
    [
        "Название,Количество,Тип,Стоимость,Эффект",
        "卡牌名称,数量,类型,费用,效果",
        "カード名,枚数,種類,コスト,効果",
        "이름,수량,종류,비용,효과",
        "Name,Amounts,Types,Cost,Descriptions",
        "Name,Item count,Item type,Cost,Item text",
    ],
)
def test_headings_in_other_scripts_and_in_the_plural(deck, headings):
    rows = "".join(f"Elf{n},x2,{kind},3,Draw a card.\n" for n, kind in enumerate(["Folk", "Foe"] * 2))
    game = load(deck(f"{headings}\n{rows}"))
    card = game.cards[0]
    assert (card.name, card.count, card.kind, card.text) == ("Elf0", 2, "Folk", "Draw a card.")
    assert [each.position for each in game.decks[""].attributes if not each.field] == ["corner"]


@pytest.mark.parametrize(
    "content",
    [
        "type,wording\nluck,Pay the bank 5.\nfine,Go back two.\n",
        'name,text,rules\nA,"[[""pay"", 5]]",Pay the bank 5.\nB,"[[""move"", 2]]",Go back two.\n',
    ],
)
def test_the_text_is_the_column_that_reads_as_prose(deck, content):
    game = load(deck(content))
    assert [card.text for card in game.cards] == ["Pay the bank 5.", "Go back two."]
    assert all(each.position == "hidden" for each in game.decks[""].attributes)


def test_a_card_that_is_a_paragraph_has_no_title(deck):
    said = [
        f"Tell the player on your {side} about the last time that you laughed out loud." for side in ("left", "right")
    ]
    game = load(deck("Card\n" + "\n".join(said)))
    assert [card.text for card in game.cards] == said and game.decks[""].style == "text"


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("Nome,Modelo,Estado\nA,Fusca,Bahia\nB,Uno,Ceará\n", ["Modelo", "Estado"]),
        ("Nome,Estado\nA,feito\nB,feito\nC,feito\n", []),
        ("Title,Artist,Year\nSong,The Moles,1970\n", ["Artist", "Year"]),
        ("Nom,Nord,Est\nA,1,2\n", ["Nord", "Est"]),
        ("Name,Key\nA,7eb73c63-93f6-42f3-b4d8-22bbb5a01c11\n", []),
    ],
)
def test_a_heading_of_two_meanings_goes_by_its_cells(deck, content, shown):
    assert [each.heading for each in load(deck(content)).decks[""].attributes if each.position != "hidden"] == shown


def test_with_no_headings_values_that_rise_by_one_are_printed_and_a_title_is_not(deck):
    rows = "".join(f"{suit} {rank},{rank}\n" for suit in ("Ice", "Fire") for rank in range(1, 6))
    game = load(deck(f"My cards\n{rows}"), "name=1")
    assert len(game.cards) == 10 and [each.position for each in game.decks[""].attributes] == ["badge"]


def test_a_kind_that_is_called_after_a_colour_has_it(deck):
    kinds = load(deck("name,suit\nA,Green\nB,BLUE\nC,Rouge\n")).kinds
    strongest = [max(range(3), key=bytes.fromhex(kind.colour[1:]).__getitem__) for kind in kinds.values()]
    assert strongest == [1, 2, 0]


def test_pictures_that_stand_beside_a_value_are_icons_and_no_art(deck):
    deck(svg(), "coin.svg")
    game = load(deck("name,cost,cost icon\nA,1,coin.svg\nB,2,coin.svg\n"))
    assert [(card.art, card.column("cost icon")) for card in game.cards] == [("", "{coin.svg}")] * 2


def test_icons_as_latex_and_brackets_write_them(deck):
    deck(svg(), "wood.svg")
    (card,) = load(deck("name,text\nA,Pay \\Wood{} or (WOOD) or one:wood: (wood).\n")).cards
    assert card.text == "Pay {Wood} or {WOOD} or one{wood} (wood)."


def test_a_spare_copy_and_a_table_of_shares_are_no_decks(tmp_path):
    units = [["Name", "Needs", "Text"], ["Elf", "Oak", "Run."], ["Orc", "Ash", "Hit."], ["Imp", "Ash", "Nap."]]
    shares = [["Resource", "Share", "Mean"], ["Oak", "33%", "0.5"], ["Ash", "67%", "1.5"]]
    game = load(workbook(tmp_path / "war.xlsx", Sheet1=units, Sheet2=units, Economy=shares, Rival=units))
    assert list(game.decks) == ["Sheet1", "Rival"]


def test_a_counted_row_of_values_is_a_card_but_a_row_of_sums_is_not(deck):
    rows = "name,count,type,cost,vp\nPlanet,1,a,3,1\n,2,b,7,\nMoon,1,a,1,1\n"
    assert [(card.count, card.titled) for card in load(deck(rows)).cards] == [(1, True), (2, False), (1, True)]
    assert "row 5: This card has no name" in refusal(deck(rows + ",9,,11,2\n"))


@pytest.mark.parametrize("typed", ["old map.png", "art/old map.jpg", "https://example.org/a/old%20map.svg?raw=1"])
def test_a_picture_is_found_in_another_format_and_by_its_link(deck, typed):
    deck(svg(), "maps/old map.svg")
    game = load(deck(f"name,art\nA,{typed}\n"))
    assert game.cards[0].art == "maps/old map.svg" and "Took the picture maps/old map.svg" in game.notes[-1]


@pytest.mark.parametrize(
    "content",
    [
        "name,effect,description\nA,Stun,Pay the bank 5.\nB,Heal,Go back two.\n",
        "Mission name,Mission description\nA,Pay the bank 5.\nB,Go back two.\n",
        "category,value\nluck,Pay the bank 5.\nfine,Go back two.\n",
    ],
)
def test_sentences_come_before_a_keyword_as_the_text(deck, content):
    assert [card.text for card in load(deck(content)).cards] == ["Pay the bank 5.", "Go back two."]


def test_a_cards_number_is_not_its_count(deck):
    game = load(deck("name,card_number\n" + "".join(f"Elf,{rank}\n" for rank in (2, 3, 4, 2, 3, 4, "K"))))
    assert [card.count for card in game.cards] == [1] * 7


@pytest.mark.parametrize(("second", "cards"), [("string,int,int", 7), ("Wild,X,none", 8), ("Wild,any,2", 8)])
def test_a_row_about_the_columns_is_no_card(deck, second, cards):
    rows = "".join(f"Elf {n},{n},2\n" for n in range(7))
    assert len(load(deck(f"name,cost,speed\n{second}\n{rows}")).cards) == cards


def test_a_sheet_of_values_alone_is_a_deck_beside_one_that_is_headed_like_it(tmp_path):
    letters, wilds = [["Letter", "Cost", "Fame"], ["T", "1", "0"], ["R", "2", "0"]], [["Cost", "Fame"], ["5", "4"]]
    assert list(load(workbook(tmp_path / "words.xlsx", Letters=letters, Wilds=wilds)).decks) == ["Letters", "Wilds"]


def test_art_that_is_a_few_words_and_no_pictures_is_the_german_for_kind(deck):
    assert list(load(deck("Name,Art\nA,Nutz\nB,Nutz\nC,Aktion\nD,Aktion\n")).kinds) == ["Nutz", "Aktion"]


def test_numbers_under_a_countrys_letters_are_no_translation(deck):
    game = load(deck("name,name_de,troops_fr,troops_it\nRaid,Sturm,2,1\n"))
    assert [each.heading for each in game.decks[""].attributes] == ["troops_fr", "troops_it"]
    assert "Translations, for --lang: name_de." in game.notes


@pytest.mark.parametrize(("last", "cards"), [("Total,5,NaN", 2), ("Total,4,NaN", 3)])
def test_a_total_of_values_is_no_card(deck, last, cards):
    game = load(deck(f"name,cost,speed\nElf,2,NaN\nOrc,3,1\n{last}\n"))
    assert len(game.cards) == cards and game.cards[0].column("speed") == ""


def test_another_cost_does_not_take_the_corner_and_a_word_before_every_heading_is_no_label(deck):
    game = load(deck("ally_name,ally_speed,ally_home\nElf,1,Wood\n"))
    assert [each.label for each in game.decks[""].attributes] == ["Speed", "Home"]
    game = load(deck("Name,Cost,Rider cost\nElf,1R1Y1G,2\n"))
    assert [each.position for each in game.decks[""].attributes] == ["badge", "badge"]


def test_cards_that_begin_alike_are_no_headings_though_a_cell_says_text(deck):
    game = load(deck("action,value,info\nSwap,Job\nSteal,Job\nNews,Text,A lake.\nNews,Text,A wood.\n"))
    assert [card.name for card in game.cards] == ["Swap", "Steal", "News", "News"]


def test_a_line_of_a_plain_list_may_begin_with_a_word_in_quotes(deck):
    game = load(deck('Text\n"Free" lunch\nA nap\nRain, again\nOld socks\n'))
    assert [card.text for card in game.cards] == ['"Free" lunch', "A nap", "Rain, again", "Old socks"]
    assert "row 2: A cell opens" in refusal(deck('Text\n"Free" lunch\n"A nap\nat noon"\nRain\nOld socks\n'))


def test_the_first_of_numbered_images_is_the_art_though_cards_share_it(deck, tmp_path):
    write(tmp_path / "elf.svg", svg())
    game = load(deck("Name,Image 1\nA,elf.svg\nB,elf.svg\nC,elf.svg\n"))
    assert {card.art for card in game.cards} == {"elf.svg"}
