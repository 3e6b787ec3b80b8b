import tracemalloc
import zipfile
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH

from cards.language.catalogue import speaking
from cards.loading.new.copying import tables_for
from cards.loading.reading import Reading
from cards.loading.spreadsheets.number_formats import shown
from tests.cards.loading.lists import ANIMALS
from tests.games import SPREADSHEETS, game_folder, load, refusal, workbook, write

HEADINGS = ["Name", "Qty", "Type", "Text"]


@pytest.fixture
def sheet():
    sheet = Workbook().active
    sheet.append(HEADINGS)
    return sheet


@pytest.fixture
def saved(tmp_path, sheet):
    def save():
        sheet.parent.save(tmp_path / "beasts.xlsx")
        return tmp_path / "beasts.xlsx"

    return save


def rows(game):
    return [(card.name, card.count, card.kind, card.text) for card in game.cards]


@pytest.mark.parametrize("name", ["expedition.xlsx", "expedition.ods"])
def test_a_workbook_with_several_sheets_and_formulas(name):
    game = load(SPREADSHEETS / name)
    assert rows(game) == [
        ("Lantern", 3, "Gear", "Look at the top card."),
        ("Rope", 2, "Gear", "Climb.\nThen draw one card."),
        ("007", 1, "Event", "Roll 4 dice."),
        ("1984", 2, "Event", "Déjà vu."),
    ]
    assert "Read the sheet Cards" in game.notes[0] and "Old (hidden)" in game.notes[0]
    assert load(SPREADSHEETS / name, sheets=("old",)).supply == {"Torch": 9}
    assert "Did you mean Cards?" in refusal(SPREADSHEETS / name, sheets=("Crads",))


@pytest.mark.parametrize("name", ["faults.xlsx", "faults.ods"])
def test_a_formulas_error_is_never_printed_and_a_merged_cell_serves_all_its_rows(name):
    assert "row 2, Text: #DIV/0!" in refusal(SPREADSHEETS / name)
    game = load(SPREADSHEETS / name, "text=")
    assert [card.kind for card in game.cards] == ["Beast"] * 3 and game.cards[1].column("Text") == "2024-01-02"


@pytest.mark.parametrize("name", ["shown.xlsx", "shown.ods"])
def test_cells_read_as_the_sheet_shows_them(name):
    """LibreOffice saved both files from one workbook."""
    game = load(SPREADSHEETS / name)
    assert [(card.name, card.count, card.text) for card in game.cards] == [
        ("Chance", 2, "50%"),
        ("Price", 1, "2.00"),
        ("Agent", 1, "007"),
        ("Rent", 1, "$1,200"),
        ("Day", 1, "5 March 1901"),
        ("Rope", 1, "Draw <b>two</b> cards, <i>quietly</i>."),
        ("Saying", 1, "<i>Still waters.</i>"),
        ("Wolf", 3, "Bite.\nHowl."),
    ]
    assert "Left off the cards: Odds" in " ".join(game.notes) and "hides: row 9" in " ".join(game.notes)


def test_bold_runs_dates_and_line_ends(sheet, saved):
    sheet.parent.epoch = MAC_EPOCH
    sheet.append([CellRichText("Big ", TextBlock(InlineFont(b=True), "Wolf")), 1, "Beast", date(2024, 3, 5)])
    sheet.append(["Bear", 1, "Beast", "Growl._x000D_\nSleep."])
    sheet["D2"].number_format = "mm-dd-yy"
    sheet["C3"].font = sheet["A1"].font = Font(bold=True)
    game = load(saved())
    assert rows(game) == [("Big Wolf", 1, "Beast", "3/5/2024"), ("Bear", 1, "Beast", "Growl.\nSleep.")]
    assert "as the game's language has them: 3/5/2024" in game.notes[0]


def test_marks_and_dates_follow_the_games_language(sheet, saved, tmp_path):
    shown_as = {"General": 1.5, '#,##0.00" Pt."': 1234.5, "mm-dd-yy": date(2024, 3, 5), "d mmmm": date(2024, 3, 5)}
    for code, value in shown_as.items():
        sheet.append([code, 1, "Beast", value])
        sheet.cell(sheet.max_row, 4).number_format = code
    german = ["1,5", "1.234,50 Pt.", "05.03.2024", "5 März"]
    with speaking("de"):
        assert [card.text for card in load(saved()).cards] == german
    write(tmp_path / "game.toml", 'language = "de"\n[cards]\nfile = "beasts.xlsx"')
    assert [card.text for card in load(tmp_path).cards] == german


def test_a_card_merged_over_two_rows_is_one_card_and_a_title_is_none(sheet, saved):
    for row in (["BEASTS"], ["Wolf", 3, "Beast", "Bite"], [], ["Bear", 1, "Beast", "Maul"], [None, 2, None, "Nap"]):
        sheet.append(row)
    for cells in ("A2:D2", "A3:A4", "B3:B4", "C3:C4", "D3:D4", "A5:A6", "C5:C6"):
        sheet.merge_cells(cells)
    assert rows(load(saved())) == [
        ("Wolf", 3, "Beast", "Bite"),
        ("Bear", 1, "Beast", "Maul"),
        ("Bear", 2, "Beast", "Nap"),
    ]


def test_headings_below_headings(tmp_path):
    listed = [["", "Gives", "", "Needs"], ["Name", "Wood", "Ore", "Wood", "Qty"], ["Mill", "1", "2", "3", "4"]]
    (mill,) = load(workbook(tmp_path / "mills.xlsx", S=listed)).cards
    assert (mill.count, mill.attributes) == (4, {"Gives Wood": "1", "Gives Ore": "2", "Needs Wood": "3"})


@pytest.mark.parametrize("result", ["0", ""])
def test_formulas_that_were_never_worked_out_are_refused(sheet, saved, tmp_path, result):
    sheet.append(["Bear", "=1+1", "Beast", "Maul"])
    sheet.parent.create_sheet("Calc")["A1"] = "=1+1"
    sheet.parent.calculation.fullCalcOnLoad = True
    with zipfile.ZipFile(saved()) as source, zipfile.ZipFile(path := tmp_path / "script.xlsx", "w") as copy:
        for part in source.namelist():
            copy.writestr(part, source.read(part).replace(b"</f><v></v>", f"</f><v>{result}</v>".encode()))
    assert "sheet Sheet, row 2, Qty: The formula in B2 was never worked out" in refusal(path)
    sheet["B2"] = 2
    assert load(saved()).supply == {"Bear": 2}


def test_a_far_cell_costs_nothing(sheet, saved):
    sheet.append(["Wolf", 2])
    sheet["ZZ90000"] = sheet.parent.create_sheet("Notes")["XFD1048576"] = "stray"
    path = saved()
    tracemalloc.start()
    supply = load(path).supply
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert supply == {"Wolf": 2} and most < 20_000_000


def test_workbooks_that_are_refused(tmp_path):
    path = tmp_path / "deck.xlsx"
    wide = "".join(f'<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>' for row in range(1, 400))
    assert "limit of 5,000,000 cells" in refusal(workbook(path, S=wide))
    assert "limit of 100 MB" in refusal(workbook(path, S=" " * 100_000_001))
    assert "cannot be read as a workbook" in refusal(workbook(path, S="<row><c>"))
    assert "is empty" in refusal(workbook(path, S="", T=""))
    for name in ("text.xlsx", "text.ods"):
        assert "cannot be read as a workbook" in refusal(write(tmp_path / name, "name\nA\n"))
    assert "Save it as .csv, .tsv, .xlsx or .ods" in refusal(write(tmp_path / "deck.numbers", ""))


def test_each_sheet_of_cards_is_a_deck_and_the_others_are_named(tmp_path):
    spells = [["Name", "Type", "Text"], ["Spark", "Fire", "Deal 1."], ["Mist", "Water", "Hide."]]
    others = {
        "Ideas": [["Name", "Qty"], ["Comet", "lots"]],
        "Sheet3": [["Name", "Notes"], ["Eel", "too slippery"]],
        "Sheet4": [["Name", "Count"], ["Fire", "1"], ["Water", "1"], ["Total", "2"]],
        "Sheet5": [["Type", "Count"], ["Fire", "1"]],
        "Sheet6": [["Try fewer boars."]],
        "Sheet7": "<row><c>",
        "Spells (2)": spells,
    }
    path = workbook(tmp_path / "duel.xlsx", Spells=spells, Beasts=[["Navn", "Name"], ["Svin", "Boar"]], **others)
    game = load(path)
    assert [(card.deck, card.name) for card in game.cards] == [
        ("Spells", "Spark"),
        ("Spells", "Mist"),
        ("Beasts", "Boar"),
    ]
    assert list(game.decks) == ["Spells", "Beasts"] and all(f"{name} (" in game.notes[0] for name in others)
    assert list(load(path, sheets=("beasts", "Sheet3")).supply) == ["Boar", "Eel"]
    assert list(load(path, "name=Navn").supply) == ["Spark", "Mist", "Svin"]
    assert "Did you mean Navn" in refusal(path, "name=Nvan")


def test_old_versions_and_a_tally_beside_the_list_are_not_printed(tmp_path):
    listed = [["Monster name", "", "Bite", "", "Totals"], ["Imp 0", "", "1", "", "30"]]
    listed += [[f"Imp {n}", "", "2"] for n in range(1, 30)]
    game = load(workbook(tmp_path / "imps.xlsx", **{"v0.9": listed[:3], "v0.10": listed}))
    assert len(game.cards) == 30 and "v0.9 (an earlier version)" in game.notes[0]
    assert [(each.heading, each.position) for each in game.decks[""].attributes] == [
        ("Bite", "badge"),
        ("Totals", "hidden"),
    ]


def test_a_folder_reads_one_sheet_unless_it_names_decks(tmp_path):
    folder = game_folder(tmp_path, files={"cards.xlsx": (SPREADSHEETS / "expedition.xlsx").read_bytes()})
    assert "has both cards.csv and cards.xlsx" in refusal(folder)
    (folder / "cards.csv").unlink()
    assert [card.column("cost") for card in load(folder).cards] == ["2", "1", "0", ""]
    workbook(folder / "cards.xlsx", Red=[["Name"], ["A"]], Blue=[["Name"], ["B"]])
    assert "could be on Red or Blue" in refusal(folder)
    write(folder / "game.toml", '[decks.Red]\n[decks.Sky]\nsheet = "Blue"')
    assert [(card.deck, card.name) for card in load(folder).cards] == [("Red", "A"), ("Sky", "B")]


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.001, "0.0", "0.0"),
        (0.5, "#.##", ".5"),
        (-1234567.891, "#,##0.00", "-1,234,567.89"),
        (3, "+0;-0;0", "+3"),
        (-3, "+0;[Red]\\(0\\)", "(3)"),
        (0, '0;-0;"none"', "none"),
        (0, "0;;", ""),
        (4, '0" gold"', "4 gold"),
        (4, 'General" VP"', "4 VP"),
        (3.5, "[$€-407]\\ #,##0.00", "€ 3.50"),
        (4, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$4"),
        (12500, '0.0,"k"', "12.5k"),
        (5, '[>9]"many";0', "5"),
        (12, '[>9]"many";0', "many"),
        (5551234, "000-0000", "555-1234"),
        (12345, "0.00E+00", "1.23E+04"),
        (1.5, "# ?/?", "1 1/2"),
        (0.5, "?/8", "4/8"),
        (45356, "d-mmm-yy", "5-Mar-24"),
        (45356.5, "dd.mm.yyyy hh:mm", "05.03.2024 12:00"),
        (45356, "[$-40C]dddd d mmmm", "mardi 5 mars"),
        (0.6, "h:mm AM/PM", "2:24 PM"),
        (1.5, "[h]:mm", "36:00"),
        (90 / 86400, "mm:ss", "01:30"),
        (1, "yyyy-mm-dd", "1900-01-01"),
    ],
)
def test_number_formats(number, code, text):
    assert shown(number, code) == text


@given(st.decimals(-(10**9), 10**9, places=4), st.integers(1, 3))
def test_a_fixed_format_rounds_as_people_do(number, places):
    rounded = number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) + 0
    assert shown(float(number), "#,##0." + "0" * places) == f"{rounded:,f}"


@given(
    st.floats(), st.lists(st.sampled_from([*'0#?.,%/ ;"\\_*[]@ymdhs$-8', "E+", "[>1]", "[h]", "AM/PM"])).map("".join)
)
def test_any_format_gives_some_text(number, code):
    assert shown(number, code).isprintable()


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


def test_a_wide_grid_is_no_deck_for_a_chance_heading(tmp_path):
    grid = [["Photo", "Colour", *(f"Word {n}" for n in range(50))], *[["Memory", "Red", *["Wood"] * 50]] * 3]
    game = load(workbook(tmp_path / "words.xlsx", Words=[["Name", "Text"], ["Owl", "Look."]], Sheet1=grid))
    assert list(game.supply) == ["Owl"]
