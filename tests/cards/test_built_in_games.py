"""Both games against their designers' texts and the rulings, written out here a second time."""

import shutil
import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from cards.loading.games import BUILT_IN, built_in_games, load_game

BORROWERS = {
    "Place": "Garden, Attic, Basement, Roof, Hallway, Doll House, Bedroom, Window, Foyer, Kitchen",
    "Escape": "Run, Jump, Climb, Crawl, Ledge, Hide, Hole in the Wall, Shadows, Distraction, Silence",
    "Food": "Cookie, Sugar Cube, Cherry, Grape, Olive, Cracker, Candy, Raisins, Nuts, Berry",
    "Threat": "Spider, Raven, Child, House Keeper, Snake, Rat, Cat, Big Feet, Loud Noise, Mouse Trap",
    "Friend": "Ma, Pa, Little Brother, Big Sister, Mice, Wild Borrower, Neighbor Borrower, Friendly Human, Ants, Bees",
    "Object": "Cork, Foil, Cloth, Paper, Pencil, Coin, Game Piece, Salt, Pill, Battery",
    "Tool": "Needle, Thread, Wire, Glue, Tape, Paperclip, Rubber band, Pin, Match, Toothpick",
}
MELDS = {
    "Borrower's Feast": {"Friend": 3, "Food": 4},
    "Dangerous Journey": {"Place": 3, "Escape": 2, "Threat": 2},
    "Monty Haul": {"Object": 3, "Tool": 2, "Food": 2},
    "Friendly Visit": {"Friend": 2, "Place": 3, "Escape": 2},
    "Great Adventure": dict.fromkeys(BORROWERS, 1),
    "Tricks of the Trade": {"Tool": 3, "Escape": 4},
    "Home and Hearth": {"Object": 4, "Food": 3},
    "Full House": {"Friend": 4, "Object": 3},
    "A Big Scary World": {"Threat": 4, "Place": 3},
    "Weapons of Choice": {"Tool": 4, "Threat": 3},
}
INGREDIENTS = ["Spice", "Dragonberry", "Mutton", "Fungus", "Dwarfish Eel", "Elf Bread"]
HARVEST = {
    "Monster": {"Ogres": 1, "Giants": 1, "Goblins": 1, "Trolls": 1},
    "Halfling": {"Halfling": 13},
    "Ingredient": dict.fromkeys(INGREDIENTS, 7),
    "Attack": {
        "Take Two Halflings": 1,
        "Take Two Ingredients": 1,
        "Wild Attack": 1,
        "Take One Halfling": 3,
        "Take One Ingredient": 3,
    },
    "Wild": {"Wild Ingredient": 2},
    "Defend": {"Defend": 2},
}
# Three of the first, two of the second, one of the third.
RECIPES = {
    "Firebelly Curry": ("Spice", "Dragonberry", "Fungus"),
    "Dragonberry Roast": ("Dragonberry", "Mutton", "Dwarfish Eel"),
    "Shepherd's Surprise": ("Mutton", "Fungus", "Elf Bread"),
    "Cave Chowder": ("Fungus", "Dwarfish Eel", "Spice"),
    "Jellied Eel Pie": ("Dwarfish Eel", "Elf Bread", "Dragonberry"),
    "Hearthside Pasty": ("Elf Bread", "Spice", "Mutton"),
    "Peppered Hotpot": ("Spice", "Mutton", "Dragonberry"),
    "Moonlit Crumble": ("Dragonberry", "Fungus", "Mutton"),
    "Surf and Burrow": ("Mutton", "Dwarfish Eel", "Fungus"),
    "Toadstool Toast": ("Fungus", "Elf Bread", "Dwarfish Eel"),
    "Slippery Gumbo": ("Dwarfish Eel", "Spice", "Elf Bread"),
    "Sunrise Pudding": ("Elf Bread", "Dragonberry", "Spice"),
}


def by_kind(game):
    return {kind: {name: game.supply[name] for name in game.members[kind]} for kind in game.kinds}


def test_borrowers_has_its_70_cards(borrowers):
    assert by_kind(borrowers) == {kind: dict.fromkeys(names.split(", "), 1) for kind, names in BORROWERS.items()}
    assert sum(borrowers.supply.values()) == 70


def test_borrowers_has_its_ten_melds_of_seven(borrowers):
    assert {name: goal.needs for name, goal in borrowers.goals.items()} == MELDS
    assert {sum(goal.needs.values()) for goal in borrowers.goals.values()} == {7}
    rules = borrowers.rules
    assert (rules.goal_word, rules.dealt, rules.to_win, rules.hand, rules.players) == ("meld", False, 3, 7, (2, 9))
    assert not rules.wilds


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("Place", ["one more", "draw two"]),
        ("Threat", ["opponent", "throws away", "random"]),
        ("Escape", ["take", "random", "opponent"]),
        ("Friend", ["this to an opponent", "draw two"]),
        ("Food", ["draw one"]),
        ("Object", ["any one card", "discard pile"]),
        ("Tool", ["whole hand", "draw seven"]),
    ],
)
def test_each_borrowers_kind_says_its_action(borrowers, kind, said):
    assert [words for words in said if words not in borrowers.kinds[kind].text] == []


def test_harvest_has_its_72_cards(harvest):
    assert by_kind(harvest) == HARVEST
    assert sum(harvest.supply.values()) == 72


def test_harvest_has_twelve_even_recipes_on_jumbo_cards(harvest):
    expected = {name: {"Halfling": 4, main: 3, second: 2, third: 1} for name, (main, second, third) in RECIPES.items()}
    assert {name: goal.needs for name, goal in harvest.goals.items()} == expected
    uses = Counter(need for goal in harvest.goals.values() for need in goal.needs.items() if need[0] != "Halfling")
    assert uses == {(ingredient, count): 2 for ingredient in INGREDIENTS for count in (1, 2, 3)}
    assert (harvest.look.card_size, harvest.look.goal_size) == ((2.5 * 72, 3.5 * 72), (3.5 * 72, 5.5 * 72))


def test_harvest_rules(harvest):
    rules = harvest.rules
    assert (rules.goal_word, rules.dealt, rules.to_win, rules.hand, rules.players) == ("recipe", True, 1, 5, (2, 4))
    assert (rules.role, rules.wilds) == ("Monster", {"Wild Ingredient": ("Ingredient",)})
    assert list(rules.verdicts) == ["free", "eat"]
    assert {name: (attack.takes, set(attack.of)) for name, attack in rules.attacks.items()} == {
        "Take One Halfling": (1, {"Halfling"}),
        "Take Two Halflings": (2, {"Halfling"}),
        "Take One Ingredient": (1, {"Ingredient"}),
        "Take Two Ingredients": (2, {"Ingredient"}),
        "Wild Attack": (1, {"Halfling", "Ingredient", "Wild"}),
    }


@pytest.mark.parametrize("name", built_in_games())
def test_a_built_in_game_is_an_ordinary_folder_with_all_its_pictures(name, tmp_path):
    built_in = load_game(name)
    copy = load_game(str(shutil.copytree(BUILT_IN / name, tmp_path / name)))
    assert copy.identity != built_in.identity == name
    assert replace(copy, folder=built_in.folder, identity=name) == built_in
    assert all(card.art for card in copy.cards) and all(goal.art for goal in copy.goals.values())
    assert built_in.notes == ()


@pytest.mark.parametrize("typed", ["harvest", "Halfling Harvest", "HALFLING_HARVEST"])
def test_other_names_for_a_game(typed):
    assert load_game(typed).id == "halfling-harvest"


def test_loading_a_built_in_game_imports_nothing_heavy():
    script = (
        "import sys, cards.loading.games as l; l.load_game('borrowers'); l.load_game('harvest'); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "cards.model.game" in modules
    assert {
        "chardet",
        "python_calamine",
        "PIL",
        "jinja2",
        "lxml",
        "rich",
        "reportlab",
        "difflib",
        "fractions",
    }.isdisjoint(modules)
