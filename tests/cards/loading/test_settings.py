import re

import pytest
from msgspec.structs import replace

from cards.errors import BadInput
from cards.loading.art.pictures import PictureFinder
from cards.loading.settings.schema import schema
from cards.loading.settings.sections import Each
from cards.model.cards import Card, Kind
from cards.model.goals import Goal
from cards.model.rules import Attack, Rules
from tests.cards.model.decks import fixed_counts
from tests.games import CARDS, SAMPLES, game_folder, load, refusal
from tests.support import ROOT

GOAL = "[goals.Pie]\nneeds = { Apple = 2 }\n"
MM = 72 / 25.4


def test_a_folder_in_format_1_still_loads():
    game = load(SAMPLES / "game-1")
    assert (game.title, game.blurb, game.credit, game.notice) == (
        "Harbour",
        "Load your ship first.",
        "A sample.",
        "For testing.",
    )
    assert game.supply == {"Red Captain": 1, "Blue Captain": 1, "Tea": 4, "Salt": 3, "Contraband": 1, "Pirate": 2}
    tea = Card("Tea", "Goods", 4, "", "art/wave.svg", ":leaf", "#008080", "", ("Chai", "Cha"))
    tea = replace(tea, row=4, attributes={"colour": "teal", "Cost": "3"})
    assert (game.named["Tea"], game.named["Salt"].back) == (tea, "art/wave.svg")
    assert game.named["Contraband"].text == "Any {Goods}.\n*Hush.*"
    assert game.kinds["Goods"] == Kind("Goods", "Goods", "#2f6b3c", "art/wave.svg", "Load this.", "lay")
    assert game.goals["Tea Run"] == Goal(
        "Tea Run", fixed_counts({"Tea": 2, "Goods": 1}), "art/wave.svg", "Keep it dry."
    )
    assert game.rules == Rules(
        goal_word="cargo",
        goal_plural="cargos",
        dealt=True,
        players=(2, 2),
        hand=4,
        role="Captain",
        wilds={"Contraband": ("Goods",)},
        attacks={"Pirate": Attack(2, ("Goods",))},
        verdicts={"sail": "The fleet sails."},
        turn=("**Draw** one.", "**Load** one."),
    )
    look = game.look
    assert (look.style, look.colour, look.accent, look.title_font) == ("banner", "#000080", "#ffcc00", "lobster")
    assert (*look.card_size, *look.goal_size) == pytest.approx((63 * MM, 88 * MM, 198, 342))


def test_an_empty_game_toml_will_do(tmp_path):
    game = load(game_folder(tmp_path / "fruit-stall") / "game.toml")
    assert (game.id, game.title, list(game.kinds)) == ("fruit-stall", "Fruit Stall", ["Fruit", "Green", "Odd"])


def test_every_mistake_comes_at_once_with_its_place_and_a_suggestion(tmp_path):
    settings = """titel = "Stall"
[look]
colour = "#12"
[kinds.Fruit]
symbol = ":staar"
[kinds.Green]
[goals."Apple Pie"]
needs = { Aple = 2 }
[goals.Soup.needs]
Leek = 4
"""
    cards = "name,kind,count,art\nApple,Fruit,4,aple.png\nLeek,Green,3,\nChard,Gren,1,\n"
    message = refusal(game_folder(tmp_path, settings, cards, {"art/apple.png": ""}))
    assert [line.strip() for line in message.splitlines()] == [
        "7 mistakes:",
        'game.toml, line 1, titel: There is no key called "titel". Did you mean title?',
        'game.toml, line 3, colour: "#12" is not a colour. Write one like "#2f6f8f" or "teal".',
        'game.toml, line 5, symbol: There is no built-in symbol called "staar". Did you mean star?',
        'cards.csv, row 2, art: There is no picture "aple.png". Did you mean art/apple.png? '
        "--draft prints a placeholder for each missing picture.",
        'cards.csv, row 4, kind: There is no kind called "Gren". Did you mean Green? '
        'For a new kind, add [kinds."Gren"] to game.toml.',
        'game.toml, line 8, Aple: There is no card or kind called "Aple". Did you mean Apple?',
        "game.toml, line 9, needs: The deck cannot supply Soup: it needs 4 Leek, and there are only 3 for it. "
        "Ask for fewer, or add cards.",
    ]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("format = 3\nwarp = 9", "format 3, and this Meldwright reads up to 2. Upgrade"),
        ("\ntitle = My Game", "line 2: Cannot read `title = My Game`. Put text in quotes"),
        ("title = “Mine”", "Use straight quotes"),
        ('[look]\nback = "art\\cat.png"', "Write / instead of \\"),
        ("[goals.Apple Pie]", "Put a name that has spaces or accents in quotes"),
        (GOAL + GOAL, "line 3: Cannot read `[goals.Pie]`. This is set twice"),
        ('title = "Café"'.encode("cp1252"), "line 1: This is not UTF-8"),
        ("a = " + "[" * 5000, "game.toml, line 1"),
        ("#" * 200_001, "limit of 0.2 MB"),
        ("to_win = 2", "Move it under [rules]"),
        ('[look]\ntitle = "X"', "Move it to the top"),
        ('[look]\ncolor = "red"\ncolour = "blue"', "colour is set twice"),
        ('[look]\ncard_size = "63 x 88"', 'like "63 x 88 mm"'),
        ('[look]\ncard_size = "63 x 88 in"', "out of range"),
        ('[look]\nstyle = "fancy"', "Choose from ribbon, banner, full-art, text or playing"),
        ("[look", "Close the heading with ]"),
        ('[goals."Apple Pie"', "Close the heading with ]"),
        ("[goals.Apple Pie]", "in quotes"),
        ('[look]\ngoal_size = "20 mm"', "at least 40 x 55 mm"),
        ('[look]\ncard_size = "9 x 20 mm"', "from 10 x 10 mm"),
        ('[look]\ntitle_font = "lobstr"', "Did you mean lobster?"),
        ('[look]\ntitle_font = "mine.ttf"', "There is no file mine.ttf"),
        ('[look]\ntitle_font = "../mine.ttf"', "outside the game's folder"),
        ('[cards]\nfile = "../cards.csv"', "outside the game's folder"),
        ('kinds = ["Fruit"]', "This should be a table. Write [kinds]"),
        ("[rules]\nplayers = [4, 2]", "the fewest and the most"),
        ('[rules]\ndealt = "maybe"', "neither true nor false"),
        ("[rules]\nto_win = 2\n" + GOAL, "Nobody can make 2: the game has only 1"),
        ("[rules]\ndealt = true\nplayers = [2, 4]\n" + GOAL, "Each of 4 players needs a goal of their own"),
        ('[rules]\nrole = "Fruit"\n' + GOAL, "Apple stands for a player"),
        ('[rules.wilds]\nJoker = ["Friut"]', "Did you mean Fruit?"),
        ("[rules.attacks]\nJoker = { takes = 1 }", "does not say what it steals"),
        ("[goals.Pie]", "This needs no cards"),
        ("[goals.Pie]\nneeds = { Apple = 0 }", "not a whole number of 1 or more"),
        ("[goals.Pie]\nneeds = { Apple = 1, apples = 1 }", "Apple is needed twice"),
        ("[goals.Pie]\nneeds = { Apple = 4, Fruit = 3 }", "it needs 3 Fruits, and there are only 2 for it"),
        (GOAL + GOAL.replace("Pie", "pie"), 'could not tell this from "Pie"'),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_mistake_names_its_cure(tmp_path, settings, said):
    assert said in refusal(game_folder(tmp_path, settings))


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("apple,Fruit,1", 'row 6: "apple" is too like "Apple" in row 2'),
        ("Green,Fruit,1", "row 6: Green is also the name of another kind"),
        ("Green,,1", "row 6: Green is also the name of another kind"),
    ],
)
def test_names_that_would_mislead_the_referee(tmp_path, row, said):
    assert said in refusal(game_folder(tmp_path, GOAL, CARDS + row))


def test_cards_cut_by_a_count_of_0(tmp_path):
    cards = CARDS.replace("Odd,1", "Odd,0")
    game = load(game_folder(tmp_path, '[rules.wilds]\nJoker = "Fruit"\n' + GOAL, cards))
    assert (list(game.kinds), game.rules.wilds) == (["Fruit", "Green"], {})
    assert "The deck has no Joker" in refusal(game_folder(tmp_path, GOAL.replace("Apple", "Joker"), cards))


def test_wilds_count_toward_the_supply_and_dealt_goals_limit_the_seats(tmp_path):
    settings = (
        '[rules]\ndealt = true\nwilds.Joker = "Fruit"\n[goals]\nA.needs.Pear = 3\nB.needs.Leek = 1\nC.needs.Leek = 2'
    )
    game = load(game_folder(tmp_path, settings))
    assert (game.goals["A"].needs, game.rules.players) == ({"Pear": 3}, (2, 3))


def test_settings_typed_loosely_mean_the_same(tmp_path):
    clean = '[rules]\ngoal_word = "dish"\nplayers = [2, 4]\nhand = 5\n[look]\ncolour = "#008080"\n' + GOAL
    loose = '\ufeff[Rules]\r\ngoal-word\u00a0= "Dish"\rplayers = "2-4"\nhand = "5"\n[look]\nColor = "Teal"\n'
    expected = load(game_folder(tmp_path, clean))
    assert load(game_folder(tmp_path, loose + "[goal.Pie]\nneed = { apples = 2.0 }")) == expected


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("Poker", (180, 252)),
        ("jumbo", (252, 396)),
        ("63mm × 88mm", (63 * MM, 88 * MM)),
        ("6,3x8,8 cm", (63 * MM, 88 * MM)),
        ('2.5" x 3.5"', (180, 252)),
        ("3.5 x 2.5 inches", (252, 180)),
    ],
)
def test_sizes(tmp_path, typed, points):
    look = load(game_folder(tmp_path, f"look.card_size = '{typed}'")).look
    assert look.card_size == look.goal_size == pytest.approx(points)


def test_a_default_look_is_never_one_that_the_game_chose(tmp_path):
    settings = '[kinds]\nOdd = {}\nGreen = { symbol = "star", colour = "#1F6F8B" }\nFruit = {}\nSpare = {}'
    kinds = load(game_folder(tmp_path, settings)).kinds
    assert list(kinds) == ["Odd", "Green", "Fruit"]
    assert len({kind.symbol for kind in kinds.values()}) == len({kind.colour for kind in kinds.values()}) == 3


def test_a_card_that_a_goal_names_looks_unlike_the_rest_of_its_kind(tmp_path):
    game = load(game_folder(tmp_path, "goals.Pie.needs = { Apple = 2, Leek = 1 }"))
    assert game.symbol_of("Apple") not in {kind.symbol for kind in game.kinds.values()}
    assert (game.symbol_of("Pear"), game.symbol_of("Leek")) == (game.symbol_of("Fruit"), game.symbol_of("Green"))


def test_ones_own_folder_comes_before_a_built_in_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "borrowers").mkdir()
    assert len(load("borrowers").cards) == 70
    game_folder(tmp_path / "borrowers")
    assert len(load("borrowers").cards) == 4 and "not the built-in game" in load("borrowers").notes[0]


def paths(shape, above=()):
    if isinstance(shape, Each):
        yield from paths(shape.entry, (*above, "Apple"))
    elif isinstance(shape, dict):
        for name, inner in shape.items():
            yield from paths(inner, (*above, name))
    if above:
        yield above


KEYS = list(paths(schema(PictureFinder(ROOT))))
VALUES = [
    "0",
    "2",
    "-1",
    "1.5",
    "nan",
    "true",
    '""',
    '"Fruit"',
    '"."',
    '":"',
    "[]",
    '["Leek", 2]',
    "[[1]]",
    "{}",
    "2020-01-01",
]


def test_the_manual_names_every_key():
    pages = " ".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    named = set(re.findall(r"\w+", " ".join(re.findall("`[^`\n]+`", pages))))
    assert {path[-1] for path in KEYS} - named - {"Apple"} == set()


@pytest.mark.parametrize("value", VALUES)
def test_any_value_under_any_key_loads_or_is_refused_in_words(tmp_path, value):
    folder = game_folder(tmp_path)
    for path in KEYS:
        (folder / "game.toml").write_text(f"{'.'.join(path)} = {value}")
        try:
            assert load(folder).cards
        except BadInput as error:
            assert re.search("game.toml|cards.csv|encoding", str(error))
