import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from tests.games import SPREADSHEETS, game_folder, load, refusal, workbook, write

CLEAN = "Name,Qty,Type,Text\nCrème,3,Gear,Look at it.\nRope,2,Gear,Climb up.\n007,1,Event,Roll.\n"
READ = [("Crème", 3, "Gear", "Look at it."), ("Rope", 2, "Gear", "Climb up."), ("007", 1, "Event", "Roll.")]


def rows(game):
    return [(card.name, card.count, card.kind, card.text) for card in game.cards]


@pytest.fixture
def deck(tmp_path):
    return lambda content, name="deck.csv": write(tmp_path / name, content)


def test_quantity_first():
    game = load(SPREADSHEETS / "quantity-first.csv")
    assert rows(game) == [
        ("Lantern", 3, "Gear", "Look at the top card."),
        ("Rope", 2, "Gear", "Climb.\nThen draw <b>one</b> card."),
        ("007", 1, "Event", "Roll < 3 & lose {{ 1 }} card."),
    ]
    assert game.notes == ("Columns used: Name, Qty (as count), Type (as kind), Description (as text).",)
    assert (game.id, game.title, game.is_folder, game.goals) == ("quantity-first", "Quantity First", False, {})


def test_excel_semicolons_says_which_encoding_it_took():
    game = load(SPREADSHEETS / "excel-semicolons.csv")
    assert rows(game) == [("Crème brûlée", 2, "", "Coûte 1,5 €"), ("Œuf à la coque", 4, "", "« Déjà vu »")]
    assert 'read as Windows-1252: "Crème brûlée"' in game.notes[0] and "--encoding" in game.notes[0]


def test_title_and_empty_columns():
    game = load(SPREADSHEETS / "title-and-empty-columns.csv")
    assert rows(game) == [("Żółw", 2, "", "Idź powoli"), ("Лиса", 1, "", "Укради карту")]
    assert "The headings are in row 3" in game.notes[0] and "empty count as 1 in row 5" in game.notes[1]


def test_unicode_text():
    game = load(SPREADSHEETS / "unicode-text.tsv")
    assert rows(game) == [("One Crown", 12, "", "Αξία: 1"), ("Five Crowns", 6, "", "Αξία: 5")]


def test_other_headers():
    path = SPREADSHEETS / "other-headers.csv"
    assert '"Navn", "Antall" and "Virkning"' in refusal(path) and "--column name=Navn" in refusal(path)
    game = load(path, "name=Navn", "count=antall", "text=Virkning")
    assert rows(game) == [("Troll", 2, "", "Ta et kort"), ("Nisse", 3, "", "Gi bort et kort")]
    assert "Did you mean Antall?" in refusal(path, "name=Navn", "count=Antal")
    assert "Did you mean count" in refusal(path, "cuont=Antall")
    assert "--column name=Navn" in refusal(path, "Navn")


SAME = {
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace(",", " , "),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "title rows": "Title,My deck\nMade by,Ann\n\n" + CLEAN,
    "1,000 empty columns": CLEAN.replace("\n", "," * 1000 + "\n"),
    "blank rows": CLEAN.replace("\n", "\n,,,\n  \n"),
    "total": CLEAN + "Total,6,,\n",
    "nameless total": CLEAN + ",6,,\n",
    "subtotals": CLEAN.replace("007", "Subtotal,5,,\n007") + "Subtotal,1,,\nGrand total:,6,,\n",
    "formulas filled down": CLEAN + ",0,,\n,0,,\n",
    "units": CLEAN.replace("Text\n", "Text\n,(pcs),,\n"),
    "headings again": CLEAN.replace("007", "Name,Qty,Type,Text\n007"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "counts typed otherwise": CLEAN.replace(",3,", ",x3,").replace(",2,", ',"2,0",').replace(",1,", ",１e0,"),
    "kind in another case": CLEAN.replace("3,Gear", "3,gear"),
    "kind with a full stop": CLEAN.replace("3,Gear", "3,Gear."),
    "kind in full-width letters": CLEAN.replace("3,Gear", "3,Ｇｅａｒ"),
    "a cut card's missing picture": CLEAN.replace("Text", "Text,Art") + "Cut,0,Gear,,gone.png\n",
}


@pytest.mark.parametrize("shape", SAME)
def test_a_list_reads_the_same_however_it_is_saved(deck, shape):
    assert rows(load(deck(SAME[shape], "Deck.CSV"))) == READ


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
        ("name,text\nA,Run, then hide\n", 'row 2: "then hide" is beyond the last heading'),
        ('name,text\nA,fine\nB,"Run\nC,lost\n', 'row 3: A cell opens with "'),
        ("name,text,Text\nA,b,c\n", "--column text=2"),
        ("Troll,2\nNisse,3\n", "--column name=1 --column count=2"),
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


def test_a_huge_file_is_refused_unread(deck):
    with (path := deck(CLEAN)).open("ab") as file:
        file.truncate(20_000_001)
    assert "limit of 20 MB" in refusal(path)


def test_mistakes_come_together_but_not_without_end(deck):
    message = refusal(deck("name,count,art\nA,x,\nB,1,gone\n,1,also\n"))
    assert message.startswith("3 mistakes:") and all(f"row {row}" in message for row in (2, 3, 4))
    assert len(refusal(deck("name,count\n" + "A,x\n" * 5000)).splitlines()) == 41


def test_columns_by_number_serve_a_list_without_headings(deck):
    game = load(deck("Troll;2\nNisse;3\n"), "name=1", "count=2")
    assert game.supply == {"Troll": 2, "Nisse": 3} and "row 1 is a card" in game.notes[0]
    assert load(deck("Name,Name,Qty\nTroll,Ogre,2\n"), "name=2").supply == {"Ogre": 2}


def test_text_may_join_columns_and_a_column_may_be_left_out(deck):
    path = deck("Name,Effect,Flavour,Art,Cost,\nA,Draw.,*Hm.*,ask Ann,3,stray\n")
    assert refusal(path).endswith("--column art=")
    game = load(path, "text=Effect", "text=Flavour", "art=")
    assert (game.cards[0].text, game.cards[0].art) == ("Draw.\n*Hm.*", "")
    assert game.notes == ("Columns used: Name, Effect + Flavour (as text). Not used: Art, Cost and column 6.",)


def test_a_colour_column_is_used_only_if_it_holds_colours(deck):
    assert [card.colour for card in load(deck("name,Color\nA,Red\nB,#0f8\n")).cards] == ["#ff0000", "#00ff88"]
    game = load(deck("name,Color\nA,Red\nB,Colorless\n"))
    assert game.cards[0].colour != "#ff0000" and "because of row 3" in game.notes[1]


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


def test_tabs_without_quoting_keep_their_quotes(deck):
    assert load(deck('name\ttext\nA\t"Run!" she said.\n', "deck.tsv")).cards[0].text == '"Run!" she said.'


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("カードを一枚引く", "cp932"), ("Укради карту", "cp1251"), ("Don’t", "cp1252"), ("a~{<:Ky2;S{~}", "ascii")],
)
def test_old_encodings(deck, text, encoding):
    assert load(deck(f"name,text\nA,{text}\n".encode(encoding))).cards[0].text == text


def test_a_named_encoding(deck):
    path = deck("name\nCafé\n".encode("mac_roman"))
    assert load(path, encoding="mac_roman").supply == {"Café": 1}
    assert "not in the encoding utf-8" in refusal(path, encoding="utf-8")
    assert 'no encoding called "klingon"' in refusal(path, encoding="klingon")


@pytest.mark.parametrize("name", ["expedition.xlsx", "expedition.ods"])
def test_a_workbook_with_several_sheets_and_formulas(name):
    game = load(SPREADSHEETS / name)
    assert rows(game) == [
        ("Lantern", 3, "Gear", "Look at the top card."),
        ("Rope", 2, "Gear", "Climb.\nThen draw one card."),
        ("007", 1, "Event", "Roll 4 dice."),
        ("1984", 2, "Event", "Déjà vu."),
    ]
    assert "Read the sheet Cards" in game.notes[0] and "Not used: Cost" in game.notes[1]
    assert load(SPREADSHEETS / name, sheet="old").supply == {"Torch": 9}
    assert "Did you mean Cards?" in refusal(SPREADSHEETS / name, sheet="Crads")


@pytest.mark.parametrize("name", ["faults.xlsx", "faults.ods"])
def test_a_workbooks_errors_and_dates_are_never_printed(name):
    message = refusal(SPREADSHEETS / name)
    assert "row 2, Text: #DIV/0!" in message and "row 3, Text: The spreadsheet holds this as a date" in message


def test_a_merged_cell_serves_all_its_rows():
    assert [card.kind for card in load(SPREADSHEETS / "faults.xlsx", "text=").cards] == ["Beast"] * 3


def test_workbooks_that_are_refused(tmp_path, deck):
    path, listed = tmp_path / "deck.xlsx", [["Name"], ["A"]]
    assert "could be on Red or Blue. Say which: --sheet" in refusal(workbook(path, Red=listed, Blue=listed))
    assert "never worked out, such as in B2" in refusal(workbook(path, S='<row><c r="B2"><f>1+1</f><v></v></c></row>'))
    far = '<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    assert "limit" in refusal(workbook(path, S=far))
    assert "limit of 100 MB" in refusal(workbook(path, S=" " * 100_000_001))
    assert "cannot be read as a workbook" in refusal(deck(CLEAN, "text.xlsx"))
    assert "Save it as .csv, .tsv, .xlsx or .ods" in refusal(deck(CLEAN, "deck.numbers"))


def test_a_folder_reads_a_workbook_and_keeps_other_columns_for_its_templates(tmp_path):
    folder = game_folder(tmp_path, files={"cards.xlsx": (SPREADSHEETS / "expedition.xlsx").read_bytes()})
    assert "has both cards.csv and cards.xlsx" in refusal(folder)
    (folder / "cards.csv").unlink()
    assert [card.column("cost") for card in load(folder).cards] == ["2", "1", "0", ""]


def test_a_misspelt_game_or_file_gets_a_suggestion(deck, tmp_path):
    deck(CLEAN)
    assert "deck.csv?" in refusal(tmp_path / "dekc.csv")
    assert "Did you mean borrowers?" in refusal("borowers")
    assert "has no game.toml. Name a card list instead" in refusal(tmp_path)


WORD = st.text(st.sampled_from("abcÅéЖλ猫 ,;\"'<&{0"), min_size=1, max_size=12).map(
    lambda s: " ".join(f"x{s}x".split())
)
ROW = st.tuples(WORD, st.integers(1, 50), st.just(""), st.lists(WORD, max_size=3).map("\n".join))


@given(
    st.lists(ROW, min_size=1, max_size=8), st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
def test_whatever_a_spreadsheet_writes_is_read_back(tmp_path_factory, written, separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("name", "count", "kind", "text"), *written])
    assert rows(load(write(tmp_path_factory.getbasetemp() / "any.csv", text.getvalue().encode(encoding)))) == written


@given(st.text(st.sampled_from([*'a1-.,;\t\n\r" #:/\\é|\u00a0']), max_size=60))
def test_any_rows_load_or_are_refused_in_words(tmp_path_factory, body):
    path = write(tmp_path_factory.getbasetemp() / "odd" / "odd.csv", "name,count,kind,art,symbol,colour,alias\n" + body)
    try:
        assert all(card.name and card.count > 0 for card in load(path).cards)
    except BadInput as error:
        assert "odd.csv" in str(error)
