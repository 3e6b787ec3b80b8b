"""A list's file: its encoding, its separators and its size."""

import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cards.loading.lists import ANIMALS, CLEAN, READ, places, rows
from tests.games import SPREADSHEETS, load, refusal, write


def test_excel_semicolons_says_which_encoding_it_took():
    game = load(SPREADSHEETS / "excel-semicolons.csv")
    assert rows(game) == [("Crème brûlée", 2, "", "Coûte 1,5 €"), ("Œuf à la coque", 4, "", "« Déjà vu »")]
    assert 'read as Windows-1252: "Crème brûlée"' in game.notes[0] and "--encoding" in game.notes[0]


def test_unicode_text():
    game = load(SPREADSHEETS / "unicode-text.tsv")
    assert rows(game) == [("One Crown", 12, "", "Αξία: 1"), ("Five Crowns", 6, "", "Αξία: 5")]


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


def test_a_huge_file_is_refused_unread(deck):
    with (path := deck(CLEAN)).open("ab") as file:
        file.truncate(20_000_001)
    assert "limit of 20 MB" in refusal(path)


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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Épée,Défaussez une carte à côté.\rForêt,Piochez déjà", "mac_roman"),
        ("Owl,Make sure that this doesn’t happen", "cp1252"),
        ("Owl,Gain 1\u00a0coin for every 3 cards in hand", "cp1252"),
    ],
)
def test_what_a_spreadsheet_saves_for_macintosh_and_windows(deck, text, encoding):
    game = load(deck(f"name,text\r{text}\r".encode(encoding)))
    assert [f"{card.name},{card.text}" for card in game.cards] == text.splitlines()


def test_what_it_saves_for_ms_dos_gets_a_note_that_names_the_encoding(deck):
    path = deck("name,text\nBac,Allez à la rive puis à la tour\n".encode("cp850"))
    assert "cp850" in load(path).notes[0] and "à la rive" in load(path, encoding="cp850").cards[0].text


def test_no_character_vanishes_in_a_wrong_encoding(deck):
    assert "line 2: Read as latin-1, this has a code" in refusal(
        deck("name\nÉpée\n".encode("mac_roman")), encoding="latin-1"
    )


def test_a_row_of_endless_commas_is_refused(deck):
    assert "limit of 16,384 columns" in refusal(deck("name" + "," * 19_000_000 + "\nA\n"), encoding="utf-8")
    assert "limit of 16,384 columns" in refusal(deck("name" + ",a" * 20_000 + "\nA\n"))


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


def test_remarks_above_a_table_may_have_commas(deck):
    remarks = "# Version 3, not final\n# Rows are birds, mostly\n"
    rows = "".join(f"{each},{n},{n},{n}\n" for n, each in enumerate(ANIMALS))
    path = deck(f"{remarks}Flyer,Hoot,Peck,Dive\n{rows}")
    assert "--column name=Flyer" in refusal(path)
    game = load(path, "name=Flyer")
    assert list(game.supply) == ANIMALS and list(places(game)) == ["Hoot", "Peck", "Dive"]
    assert load(deck("# of cards,Name\n2,Owl\n")).supply == {"Owl": 2}
