"""The cards that a list's rows make, and the mistakes in them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from cards.loading.mistakes import GameMistakes
from tests.cards.loading.lists import CLEAN, rows
from tests.games import SPREADSHEETS, load, refusal, write


def test_quantity_first():
    game = load(SPREADSHEETS / "quantity-first.csv")
    assert rows(game) == [
        ("Lantern", 3, "Gear", "Look at the top card."),
        ("Rope", 2, "Gear", "Climb.\nThen draw <b>one</b> card."),
        ("007", 1, "Event", "Roll < 3 & lose {{ 1 }} card."),
    ]
    assert game.notes == ("Columns used: Name, Qty (as count), Type (as kind), Description (as text).",)
    assert (game.id, game.title, game.is_folder, game.goals) == ("quantity-first", "Quantity First", False, {})


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "deck.csv is empty"),
        ("name,count\n", "lists no cards"),
        ("name,count\nA,0\n", "lists no cards"),
        ("name,count\nA,lots\n", 'row 2, count: "lots" is not a whole number'),
        ("name,count\nA,-1\n", "not a whole number"),
        ("name,count\nA,2.5\n", "not a whole number"),
        ("name,count\nA,1.000\n", "can be read in two ways"),
        ("name,count\nA,1\n,2\n", "row 3: This card has no name"),
        ("name,count\nA,1\nTotal,7\n", "row 3: This looks like a total"),
        ("name,text\nA,#NAME?\n", "row 2, text: #NAME? is a formula's error"),
        ("name,text\nA,Run,then hide\n", 'row 2: "then hide" is beyond the last heading'),
        ('name,text\nA,fine\nB,"Run\nC,lost\n', 'row 3: A cell opens with "'),
        ("name,text,Text\nA,b,c\n", "--column text=2"),
        ("Troll,2\nNisse,3\n", "--column name=1 --column count=2"),
        ("Apple\nPear\n", "give numbers: --column text=1"),
        ("Wolf,Beast,Attack\nBear,Beast,Defence\n", "seems to have no headings"),
        ("Troll,Item,2\nCard,Type,3\nElf,Item,1\n", "seems to have no headings"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not plain text"),
        ("name,count\nA,20000\nB,1\n", "row 3: That makes 20,001 cards, and the limit is 20,000"),
        ("name,count\nA,1e99\n", "the limit is 20,000"),
        ("name\n" + "\n" * 100_001, "limit of 100,000 rows"),
        ("name\n" + "A" * 201, "limit of 200 characters"),
        ("name,text\nA," + "a" * 5001, "limit of 5,000 characters"),
        ("name,text\nA," + "a" * 200_000, "limit of 5,000 characters"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_what_cannot_be_read_is_refused_with_its_cause(deck, content, said):
    assert said in refusal(deck(content))


def test_mistakes_come_together_but_not_without_end(deck):
    message = refusal(deck("name,count,art\nA,x,\nB,1,gone\n,1,also\n"))
    assert message.startswith("3 mistakes:") and all(f"row {row}" in message for row in (2, 3, 4))
    assert len(refusal(deck("name,count\n" + "A,x\n" * 5000)).splitlines()) == 42


def test_one_name_on_several_rows(deck):
    game = load(deck("name,suit\nAce,Hearts\nAce,Spades\na,Spades\nA,Spades\n"))
    assert game.supply == {"Ace": 2, "a": 1, "A": 1}
    assert [game.symbol_of(card) for card in game.cards[:2]] == [":heart", ":spade"]


def test_each_kind_gets_its_own_look(deck):
    game = load(deck("name,kind\n" + "".join(f"Card {n},Kind {n}\n" for n in range(200))))
    looks = [(kind.colour, kind.symbol) for kind in game.kinds.values()]
    assert len(set(looks)) == 200
    assert len({colour for colour, _ in looks[:13]}) == 13 and len({symbol for _, symbol in looks[:20]}) == 20
    assert list(load(deck("name,kind\nX,A\nY,A-\nZ,A+\n")).kinds) == ["A", "A-", "A+"]


def test_a_few_cards_of_no_kind_are_told_apart(deck):
    looks = [(card.colour, card.symbol) for card in load(deck("name\nTroll\nNisse\nTroll\n")).cards]
    assert looks[0] == looks[2] and set(looks[0]).isdisjoint(looks[1])


def test_a_no_break_space_is_kept_only_where_it_is_meant(deck):
    typed = "**Pay**_a_toll_(now):_«_5_€_»_!".replace("_", "\u00a0")
    assert load(deck(f"name,text\nA,{typed}")).cards[0].text.replace("\u00a0", "_") == "**Pay** a toll (now): «_5_€_»_!"


def test_a_soft_hyphen_is_kept_for_printing_and_is_no_part_of_a_key(deck):
    (card,) = load(deck("name,kind,text\nGlüh_wurm,Ti_er,_Leuch_ten\u200b.\n".replace("_", "\u00ad"))).cards
    assert (card.key, card.kind, card.name, card.text) == ("Glühwurm", "Tier", "Glüh\u00adwurm", "Leuch\u00adten.")


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("name,count\nPlus,4\nSum,4\nMinus,4\n", "Plus Sum Minus"),
        ("name,count\nPlus,4\nSum,4\n", "Plus Sum"),
        ("name,count\nPart,4\nTotal,4\nRest,4\n", "Part Total Rest"),
        ("name,count\nPlus,4\nMinus,4\nSum,8\n", "Plus Minus"),
        ("Card\nApple\nTitle\nBook\nName\nPear\n", "Apple Title Book Name Pear"),
        ("Word\nCost\nName\nText\n", "Cost Name Text"),
        ("My deck\nName\nApple\n", "Apple"),
        ("name,kind,cost\nA,Gear,1\n,Gear,2\nB,Gear,3\n", "A B"),
    ],
)
def test_a_card_is_never_taken_for_a_total_or_a_heading(deck, content, names):
    assert list(load(deck(content)).supply) == names.split()


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Look.%nThen draw.", "Look.\nThen draw."),
        ("Skip 2%nDraw.\\nStop.\\13\\Go", "Skip 2\nDraw.\nStop.\nGo"),
        ("<p>One &amp; two</p><p>Three</p>", "One & two\nThree"),
        ("<b>Tell</b> <name> that 50%now is < 3", "<b>Tell</b> <name> that 50%now is < 3"),
        ("Pay <img src='coin'>", "Pay {coin}"),
        (r"\noindent \textbf{Gain} 5\% \newline and~\emph{hide} \\ ``Go''", "<b>Gain</b> 5%\nand <i>hide</i>\n“Go”"),
        ("[b]Pay[/b] [img]coin[/img] [color=red]now[/color] [or not]", "<b>Pay</b> {coin} now [or not]"),
        ("['Fly']", "Fly"),
        (r"Roll 3~5 and don\'t stop", "Roll 3~5 and don't stop"),
        ("None", ""),
    ],
)
def test_other_tools_markup(deck, typed, text):
    assert load(deck(f"name,text\nA,{typed}\n")).cards[0].text == text


def test_tags_that_are_left_out_are_named(deck):
    game = load(deck('name,text\nRat,"<span size=""small"">Small print</span>"\n'))
    assert game.cards[0].text == "Small print" and "Left out the tags <span>" in " ".join(game.notes)


@pytest.mark.parametrize(
    ("place", "called"),
    [
        ("orchard/cards.csv", "orchard"),
        ("orchard/data/Card List (2).csv", "orchard"),
        ("orchard/rules/cards.csv", "orchard"),
        ("orchard/TTS/game_data/cards.csv", "orchard"),
        ("orchard/rules.csv", "rules"),
        ("orchard/spells.csv", "spells"),
        ("Downloads/deck.csv", "deck"),
    ],
)
def test_a_list_whose_name_says_nothing_takes_its_folders(deck, place, called):
    game = load(deck(CLEAN, place))
    assert (game.id, game.title) == (called, called.title())


def test_a_mistake_carries_its_row(deck):
    with pytest.raises(GameMistakes) as caught:
        load(deck("name,count,art\nA,x,\nB,1,gone.png\n"))
    assert [tuple(each.place) for each in caught.value.mistakes] == [
        ("deck.csv", "", 2, "count"),
        ("deck.csv", "", 3, "art"),
    ]


def test_a_misspelt_game_or_file_gets_a_suggestion(deck, tmp_path):
    deck(CLEAN)
    assert "deck.csv?" in refusal(tmp_path / "dekc.csv")
    assert "Did you mean borrowers?" in refusal("borowers")
    assert "has no game.toml. Name a card list instead" in refusal(tmp_path)
    assert "folder of their own" not in refusal(tmp_path)
    (tmp_path / "owl.png").touch()
    assert refusal(tmp_path).endswith("put them in a folder of their own.")


@given(st.text(st.sampled_from([*'a1-.,;\t\n\r" #:/\\é|\u00a0']), max_size=60))
def test_any_rows_load_or_are_refused_in_words(tmp_path_factory, body):
    path = write(tmp_path_factory.getbasetemp() / "odd" / "odd.csv", "name,count,kind,art,symbol,colour,alias\n" + body)
    try:
        assert all(card.name and card.count > 0 for card in load(path).cards)
    except BadInput as error:
        assert "odd.csv" in str(error)
