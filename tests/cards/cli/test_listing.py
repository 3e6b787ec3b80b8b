from tests.games import SPREADSHEETS, workbook, write
from tests.support import cards, report


def test_the_games():
    assert "Halfling Harvest        72 cards, 12 recipes" in cards("list").stdout
    assert {game["id"]: game["cards"] for game in report("list")["games"]} == {"borrowers": 70, "halfling-harvest": 72}


def test_one_game():
    listed = report("list", "harvest")
    halfling = {"name": "Halfling", "kind": "Halfling", "count": 13, "deck": "", "attributes": {}}
    assert halfling in listed["cards"] and len(listed["cards"]) == 18
    needs = {"Halfling": 4, "Spice": 3, "Dragonberry": 2, "Fungus": 1}
    curry = listed["goals"][0]
    assert (curry["name"], curry["needs"], curry["points"]) == ("Firebelly Curry", needs, 0)
    # Its ten cards do not fit a dealt hand.
    assert curry["dealt_odds"] == [0, 1]
    meld = report("list", "borrowers")["goals"][0]
    assert 0 < meld["dealt_odds"][0] < meld["dealt_odds"][1] and meld["dealt_odds_exact"]
    assert "4 Friends + 3 Objects" in cards("list", "borrowers").stdout


def test_a_spreadsheet_is_shown_row_by_row():
    shown = cards("list", SPREADSHEETS / "quantity-first.csv").stdout
    assert "Qty (as count)" in shown and "1      007      Event  Roll < 3 & lose {{ 1 }} card." in shown


def test_unknown_headings_are_bad_input_until_mapped():
    path = SPREADSHEETS / "other-headers.csv"
    refused = cards("list", path, code=2)
    assert "Navn" in refused.stderr and refused.stdout == ""
    assert (
        sum(card["count"] for card in report("list", path, "--column=name=Navn", "--column=count=Antall")["cards"]) == 5
    )


def test_a_list_cannot_steer_the_terminal(tmp_path):
    path = write(tmp_path / "deck.csv", "name,text\n[red]A,\x1b[31mloud\x1b]0;title\x07\n")
    shown = cards("list", path, "--encoding", "utf-8").stdout
    assert "[red]A" in shown and "loud" in shown and "\x1b" not in shown


def test_decks_and_attributes(tmp_path):
    ships = [["Name", "Type", "Cost", "Notes"], ["Yawl", "Sail", "2", "redo"], ["Yawl", "Sail", "3", ""]]
    path = workbook(tmp_path / "port.xlsx", Ships=ships, Crew=[["Name", "Skill"], ["Cook", "Feeds two."]])
    listed = report("list", path, "--show", "Cost=badge")
    assert [(card["deck"], card["attributes"]) for card in listed["cards"]] == [
        ("Ships", {"Cost": "2", "Notes": "redo"}),
        ("Ships", {"Cost": "3"}),
        ("Crew", {"Skill": "Feeds two."}),
    ]
    assert listed["decks"][0]["places"] == {"Cost": "badge", "Notes": "hidden"}
    shown = cards("list", path).stdout
    assert "Crew: 1 card, 63.5 x 88.9 mm" in shown and "Skill: Feeds two." in shown and "redo" not in shown
