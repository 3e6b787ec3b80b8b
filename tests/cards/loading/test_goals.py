import pytest

from cards.errors import BadInput
from cards.language.goals import goal_rows, goal_words
from cards.loading.settings.rules import with_to_win
from cards.model.goal_cards import kind_shown_too
from cards.model.goals import Group
from cards.model.matching import makes
from tests.games import game_folder, load, refusal, write

DECK = "name,kind,Rank\n" + "".join(
    f"{rank}{suit[0]},{suit},{rank}\n" for suit in ("Sun", "Moon", "Leaf") for rank in ("1", "2", "3", "J")
)
ORDER = 'rules.orders.rank = [1, 2, 3, "j"]\n'


def test_groups_alternatives_and_points_are_read(tmp_path):
    settings = """
rules.points_to_win = 20
[goals.Mixed]
needs = { suns = 1 }
either = [{ groups = [{ count = 2, same = "RANK" }] }, { groups = { count = 3, run = "rank", of = "moons" } }]
points = 5
repeat = true
"""
    game = load(game_folder(tmp_path, ORDER + settings, DECK))
    goal, sun = game.goals["Mixed"], Group(1, ("Sun",))
    assert goal.alternatives == ((sun, Group(2, same=("Rank",))), (sun, Group(3, ("Moon",), run="Rank")))
    assert (goal.points, goal.repeat, goal.size, goal.needs) == (5, True, 3, {})
    assert goal_words(game, goal) == "1 Sun and 2 cards alike in Rank; or 1 Sun and 3 Moons in a run by Rank"
    [[_, run]] = goal_rows(game, goal, {"2M": 1, "JM": 1, "3M": 1})
    assert [tuple(pip) for pip in run.pips] == [("Moon", "1", False), ("Moon", "2", False), ("Moon", "3", False)]


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [
        ('groups = [{ same = "rank" }]', "how many cards"),
        ('groups = "three alike"', "list of groups"),
        ('groups = [{ count = 1 }, { count = 2, smae = "rank" }]', 'In group 2: There is no key called "smae"'),
        ('groups = [{ count = 2, same = "colour" }]', "compared by Rank, kind or name"),
        ('groups = [{ count = 2, same = "rank", different = "rank" }]', "twice"),
        ('groups = [{ count = 3, run = "rank" }]', 'no place for "J"'),
        ('groups = [{ count = 4, same = "rank" }]', "no cards in it make 4 cards alike in Rank"),
        ('groups = [{ count = 2, of = ["Star"] }]', 'no card or kind called "Star"'),
        ("groups = [{ count = 31 }]", "at most 30"),
        ("either = [{ needs = { Sun = 2 } }, { needs = { Moon = 5 } }]", "only 4"),
        ("either = [{ needs = { Sun = 2 } }, {}]", "needs no cards"),
        ("either = [{ needs = 2 }]", "should be a table"),
        ("points = 3", "needs no cards"),
        ("needs.Sun = 1\npoints = -1", "whole number"),
        ("needs.Sun = 1\npoints = 3\n[rules]\npoints_to_win = 4", "Nobody can reach 4"),
        ("needs.Sun = 1\npoints = 3\n[rules]\npoints_to_win = 3\nto_win = 1", "Keep to_win or points_to_win"),
        ('groups = [{ count = 2, run = "rank" }]\n[rules.orders]\nrank = [1, 2]', "leaves out 3 and J"),
        ("needs.Sun = 1\n[rules]\nplayers = [2, 4]\nbest_players = [3, 5]", "seats 2 to 4"),
    ],
)
def test_a_mistake_in_a_goal_has_its_cause_and_line(tmp_path, goal, complaint):
    message = refusal(game_folder(tmp_path, f"[goals.Try]\n{goal}", DECK))
    assert complaint in message and "game.toml, line" in message and "mistakes" not in message


def test_a_group_with_too_many_forms_is_refused(tmp_path):
    deck = "name,a,b\n" + "".join(f"C{a}x{b},{a},{b}\n" for a in range(12) for b in range(12))
    settings = 'goals.Spread.groups = [{ count = 6, different = ["a", "b"] }]'
    assert "more than the limit of 20,000 ways" in refusal(game_folder(tmp_path, settings, deck))


def test_rows_of_one_name_are_told_apart_where_a_goal_would(tmp_path):
    deck = "name,Power,text\nWolf,1,Grey\nWolf,1,Black\nWolf,2,White\nFox,2,Red\n"
    settings = 'goals.Pack.needs.wolves = 3\ngoals.Even.groups = [{ count = 2, same = "power", different = "name" }]'
    game = load(game_folder(tmp_path, settings, deck))
    assert game.supply == {"Wolf (1)": 2, "Wolf (2)": 1, "Fox": 1}
    assert {card.name for card in game.cards} == {"Wolf", "Fox"}
    assert makes(game, game.goals["Pack"], {"Wolf (1)": 2, "Wolf (2)": 1})
    assert goal_words(game, game.goals["Pack"]) == "3 Wolf"
    assert [makes(game, game.goals["Even"], {wolf: 1, "Fox": 1}) for wolf in ("Wolf (1)", "Wolf (2)")] == [False, True]


def test_a_house_rule_must_be_within_reach(borrowers, harvest):
    assert with_to_win(borrowers, 2).rules.to_win == 2
    for game, to_win in ((borrowers, 0), (borrowers, 11), (harvest, 2)):
        with pytest.raises(BadInput, match="Choose"):
            with_to_win(game, to_win)


def test_a_plural_is_guessed_only_in_english(tmp_path):
    rules = load(game_folder(tmp_path, 'language = "de"\nrules.goal_word = "Kombination"')).rules
    assert (rules.goal_word, rules.goal_plural) == ("Kombination", "Kombination")


@pytest.mark.parametrize("others", [1, 40])
def test_a_goals_symbol_is_on_its_cards_and_no_others(tmp_path, others):
    names = [f"Earth {number}" for number in range(others)]
    goals = "".join(f'goals."G {name}".needs."{name}" = 1\n' for name in ["Fire", *names[1:]])
    game = load(game_folder(tmp_path, f'look.colour = "teal"\n{goals}', "\n".join(["name", "Fire", *names])))
    looks = [(game.symbol_of(card) or ":star", game.colour_of(card)) for card in game.cards]
    assert len(set(looks)) == len(looks)


def test_a_card_with_a_symbol_of_its_own_also_bears_the_kinds_that_a_goal_shows(tmp_path):
    game = load(game_folder(tmp_path, "goals.Pie.needs = { Apple = 1, Pear = 1 }\ngoals.Salad.needs.Fruit = 2"))
    assert [card.name for card in game.cards if kind_shown_too(game, card)] == ["Apple", "Pear"]
    assert len({game.symbol_of(key) for key in ("Apple", "Pear", "Fruit", "Leek", "Joker")}) == 5


def test_a_kind_takes_the_symbol_that_all_its_cards_have(tmp_path):
    game = load(write(tmp_path / "deck.csv", "name,kind,icon\nCoal,Ember,:sword\nBrook,Weapon,\n"))
    assert game.symbol_of("Ember") == ":sword" != game.symbol_of("Weapon")


def test_a_thousand_is_not_one(tmp_path):
    deck = 'name,Worth\nPenny,1\nCoin,"1,00"\nNote,"1,000"\nBond,1.000\n'
    game = load(game_folder(tmp_path, 'goals.Pair.groups = { count = 2, same = "worth" }', deck))
    pairs = [makes(game, game.goals["Pair"], {"Penny": 1, other: 1}) for other in ("Coin", "Note", "Bond")]
    assert pairs == [True, False, False]
