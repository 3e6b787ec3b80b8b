import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.loading.new.copying import tables_for
from cards.loading.reading import Reading
from cards.model.lengths import MM
from tests.games import game_folder, load, refusal, svg, workbook, write

BEASTS = """ID,Name,Defence,Cost,Attack,Speed,Habitat,Flavour,Text,Designer notes,Status effect,Template,art_prompt
B1,Badger,1,2,3,-,Woods,Dig or die.,Digs in.,too strong,Stuns,beast,a badger
B2,Heron,2,4,X,3,none,,Flies.,,,beast,a heron
"""


def places(game, deck=""):
    return {each.heading: each.position for each in game.decks[deck].attributes if each.position != "hidden"}


@pytest.fixture
def beasts(tmp_path):
    return write(tmp_path / "beasts.csv", BEASTS)


def test_each_column_for_play_has_its_place_and_the_summary_says_where(beasts):
    game = load(beasts)
    assert places(game) == {
        "Defence": "lower-right",
        "Cost": "corner",
        "Attack": "lower-left",
        "Speed": "badge",
        "Habitat": "line",
        "Flavour": "flavour",
        "Status effect": "line",
    }
    assert game.notes[1:3] == (
        "On the cards: Cost in the corner; Attack at the lower left; Defence at the lower right; Speed in the row of "
        "badges; Habitat and Status effect on labelled lines; Flavour in italics. Leave one off with --hide COLUMN.",
        "Left off the cards: ID, Designer notes, Template and art_prompt. Print one with --show COLUMN.",
    )
    badger, heron = game.cards
    assert (badger.column("speed"), heron.column("habitat"), heron.column("flavour")) == ("", "", "")
    assert (badger.identity, badger.row, badger.column("Designer notes")) == ("B1", 2, "too strong")


def test_hide_and_show(beasts):
    game = load(beasts, hide=("cost", "Text"), show=("ID", "Speed=corner", "Habitat=back"))
    assert places(game).items() >= {"ID": "badge", "Speed": "corner", "Habitat": "back"}.items()
    assert "Cost" not in places(game) and game.cards[0].text == ""
    assert places(load(beasts, hide=("*",), show=("Cost",))) == {"Cost": "corner"}
    assert places(load(beasts, show=("Speed=corner",)))["Cost"] == "badge"
    assert not load(beasts, hide=("Name",)).decks[""].titled
    assert "Did you mean Cost?" in refusal(beasts, hide=("Cots",))
    assert "There is no place called" in refusal(beasts, show=("Cost=middle",))
    assert "cannot all be in the corner" in refusal(beasts, show=("Cost=corner", "Speed=corner"))


def test_game_toml_gives_a_column_its_place_icon_and_label(tmp_path):
    settings = '[cards]\nhide = ["Flavour"]\n[attributes.speed]\nplace = "lower-left"\nicon = "boot"\nlabel = "Pace"'
    folder = game_folder(tmp_path, settings, BEASTS, {"art/boot.svg": svg()})
    speed = next(each for each in load(folder).decks[""].attributes if each.heading == "Speed")
    assert (speed.position, speed.icon, speed.label) == ("lower-left", "art/boot.svg", "Pace")
    assert "Flavour" not in places(load(folder)) and "Flavour" in places(load(folder, show=("Flavour",)))
    write(folder / "game.toml", "\n[attributes.Sped]")
    assert 'game.toml, line 2, Sped: There is no column called "Sped". Did you mean Speed?' in refusal(folder)


CELL = st.sampled_from(["", "-", "3", "+12", "X", "2/3", "Draw 1", "Draws two cards at dawn."])
HEADING = st.sampled_from(
    ["Cost", "Price", "Attack", "Power", "Health", "Shield", "Lore", *(f"Trait {n}" for n in range(9))]
)


@given(st.dictionaries(HEADING, st.tuples(CELL, CELL), min_size=1, max_size=15))
def test_every_value_is_on_the_card_and_no_corner_is_shared(tmp_path_factory, columns):
    lines = [["Name", *columns], *([name, *(cells[at] for cells in columns.values())] for at, name in enumerate("AB"))]
    game = load(write(tmp_path_factory.getbasetemp() / "stats.csv", "\n".join(map(",".join, lines))))
    for at, card in enumerate(game.cards):
        printed = {heading: card.column(heading) for heading in places(game) if card.column(heading)}
        assert printed == {heading: cells[at] for heading, cells in columns.items() if cells[at].strip("-")}
    for corner in ("corner", "lower-left", "lower-right"):
        there = [heading for heading, position in places(game).items() if position == corner]
        assert len(there) <= 1 and all(len(cell) <= 4 for heading in there for cell in columns[heading])


def test_several_decks_and_tokens(tmp_path):
    settings = """[look]
style = "banner"
back = "wave"
[decks.Ships]
file = "boats.csv"
size = "tarot landscape"
style = "full-art"
hide = ["Cost"]
[decks.Coins]
size = "20 mm"
shape = "round"
"""
    files = {"boats.csv": "name,Cost\nYawl,2\n", "coins.csv": "value,count\n1,10\n5,4\n", "wave.svg": svg()}
    game = load(game_folder(tmp_path, settings, "name,count,Cost\nRum,3,1\n", files))
    cards, ships, coins = game.decks.values()
    assert (cards.name, cards.size, cards.style, cards.back) == ("Cards", (180, 252), "banner", "wave.svg")
    assert (ships.size, ships.style, places(game, "Ships"), places(game, "Cards")) == (
        (342, 198),
        "full-art",
        {},
        {"Cost": "corner"},
    )
    assert (coins.size, coins.shape, coins.two_sided, coins.titled) == ((20 * MM, 20 * MM), "round", False, False)
    assert game.draw_pile == {"Rum": 3, "Yawl": 1} and sum(game.supply.values()) == 18
    write(tmp_path / "boats.csv", "name,count,Cost\nYawl,x,2\n")
    write(tmp_path / "coins.csv", "")
    assert refusal(tmp_path).startswith("2 mistakes:")


def test_size_shape_and_style_options(beasts):
    game = load(beasts, size="15 x 20 mm", style="text", shape="hexagon")
    deck = game.decks[""]
    assert (deck.size, deck.style, deck.shape, game.look.card_size) == ((15 * MM, 20 * MM), "text", "hex", (180, 252))


@pytest.mark.parametrize(
    ("content", "style", "names", "printed"),
    [
        ("Question,Answer\nHow many legs has a crab?,Ten\n", "text", ["How many legs has a crab?"], {"Answer": "back"}),
        ("Front,Back\nle chat,the cat\n", "text", ["le chat"], {"Back": "back"}),
        ("Text\n**Sing** " + "la " * 30, "text", ["Sing " + "la " * 13 + "l..."], {}),
        ("Rank,Suit\n7,Hearts\nQ,Spades\n", "playing", ["Hearts 7", "Spades Q"], {"Rank": "corner"}),
        ("Colour,Number,Qty\nRed,1,2\nBlue,2,2\n", "playing", ["Red 1", "Blue 2"], {"Number": "corner"}),
    ],
)
def test_a_list_with_no_names(tmp_path, content, style, names, printed):
    game = load(write(tmp_path / "party.csv", content))
    assert (game.decks[""].style, game.decks[""].titled, list(game.supply), places(game)) == (
        style,
        False,
        names,
        printed,
    )


def test_a_back_holds_words_unless_it_names_a_picture(tmp_path):
    path = write(tmp_path / "years.csv", "name,back\nThe wheel,3500 BC\nRadio,1895\n")
    assert places(load(path)) == {"back": "back"}
    assert "There is no picture" in refusal(write(path, "name,back\nRadio,blue_back\n"))


def test_only_a_column_for_the_bots_gives_a_cards_action(tmp_path):
    (card,) = load(write(tmp_path / "a.csv", "name,Action,Bot action\nOwl,Draw two cards.,draw 2\n")).cards
    assert (card.text, card.action, card.attributes) == ("Draw two cards.", "draw 2", {})


def test_a_copy_in_a_folder_reads_as_the_bare_list_does(tmp_path):
    beasts = [["Navn", "Amount", "Colour", "Cost", "Art"], ["Boar", "2", "Colourless", "1", "ask the artist"]]
    path = workbook(tmp_path / "cards.xlsx", Beasts=beasts, Quiz=[["Front", "Back"], ["le chat", "the cat"]])
    reading = {"hide": ("Cost",), "size": "tarot"}
    tables = tables_for(path, Reading(("name=Navn",), **reading))
    lines = [
        f"[{name}]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in table.items()) for name, table in tables.items()
    ]
    bare = load(path, "name=Navn", **reading)
    write(tmp_path / "game.toml", "".join(lines) + '[look]\nstyle = "ribbon"')
    assert (load(tmp_path).cards, load(tmp_path).decks) == (bare.cards, bare.decks)


def test_cards_that_share_a_name_are_shown_apart(tmp_path):
    game = load(
        game_folder(tmp_path, "[goals.Pair]\nneeds = { Hearts = 1 }", "name,suit\n7,Hearts\n7,Spades\nAce,Spades\n")
    )
    game = replace(game, kinds=game.kinds | {"Hearts": replace(game.kinds["Hearts"], name="Herz")})
    assert [game.name_of(key) for key in game.supply] == ["7 (Herz)", "7 (Spades)", "Ace"]
