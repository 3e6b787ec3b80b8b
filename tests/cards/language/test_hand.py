import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from cards.language.catalogue import speaking
from cards.language.names import Names, slug
from cards.language.typed_hands import goal_names, read_hand
from cards.loading.translations import in_language
from tests.games import game_folder, load

FEAST = dict.fromkeys(["Ma", "Pa", "Mice", "Cookie", "Sugar Cube", "Grape", "Nuts"], 1)


def read(game, typed):
    return read_hand(game, shlex.split(typed))


@pytest.mark.parametrize(
    "typed",
    [
        'Ma Pa Mice Cookie "Sugar Cube" Grape Nuts',
        "ma pa mice cookie sugar cube grapes nuts",
        '"MA, Pa; mice, cookie, sugarcube, grape, nut"',
        "má pa mouse cookies sugar-cubes grape and nuts",
        "ma + pa + mice + cookie + sugar_cube + grape + nuts",
    ],
)
def test_one_hand_in_many_spellings(borrowers, typed):
    assert read(borrowers, typed) == FEAST


@pytest.mark.parametrize(
    "typed",
    [
        "3 friends 4 foods",
        "3x friend food x4",
        "3 x friend, 4 x food",
        "friend x 3 food x 4",
        "3×friend food×4",
        "3friends foodx4",
        "three friends four foods",
        "friend 2 friends 4 food 0 tools",
    ],
)
def test_counts(borrowers, typed):
    assert read(borrowers, typed) == {"Friend": 3, "Food": 4}


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("neighbour borrower", "Neighbor Borrower"),
        ("paper clip", "Paperclip"),
        ("rubberbands", "Rubber band"),
        ("mouse trap", "Mouse Trap"),
        ("housekeeper", "House Keeper"),
        ("holes in the wall", "Hole in the Wall"),
        ("big foot", "Big Feet"),
        ("children", "Child"),
        ("cherries", "Cherry"),
        ("matches", "Match"),
        ("bee", "Bees"),
    ],
)
def test_a_name_of_several_words_or_in_another_number(borrowers, typed, card):
    assert read(borrowers, typed) == {card: 1}


def test_harvest_short_names(harvest):
    assert read(harvest, "4 halflings 3 eel wild") == {"Halfling": 4, "Dwarfish Eel": 3, "Wild Ingredient": 1}
    assert read(harvest, "wild attack take two halflings 2 fungi") == {
        "Wild Attack": 1,
        "Take Two Halflings": 1,
        "Fungus": 2,
    }


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("bat", "Did you mean Rat, Cat"),
        ("ma suger cube", '"suger cube". Did you mean Sugar Cube?'),
        ("paper clp", "Did you mean Paperclip"),
        ("pil", "Pill"),
        ("zzz", "cards list borrowers"),
        ("ma ma", "only 1 Ma"),
        ("ma 10 friends", "only 10 Friends, and you named 11"),
        ("friends 3", "belongs to no card"),
        ("-3 friends", "not a count"),
        ("1.5 friends", "not a count"),
        ("sugar cube soup", 'no card called "soup".'),
        ("lovely friend", 'no card called "lovely".'),
        ("99999999999999999999 friends", "belongs to no card"),
        ("ma " * 3000, "more than 5,000 characters"),
    ],
)
def test_refusals_name_the_cause(borrowers, typed, said):
    with pytest.raises(BadInput) as refusal:
        read(borrowers, typed)
    assert said in str(refusal.value)


def test_a_kind_cannot_stand_for_cards_that_recipes_tell_apart(harvest):
    with pytest.raises(BadInput, match=r"Which Ingredient\?.*Spice"):
        read(harvest, "3 ingredients")


def test_names_with_numbers_and_signs(tmp_path):
    game = load(game_folder(tmp_path, cards="name,count\n007,2\n+1,2\n-1,2\nCard 2,3\nCard,3\nЛиса,2\n"))
    assert read_hand(game, ["007", "+1", "-1", "-1", "card 2,", "2", "лиса"]) == {
        "007": 1,
        "+1": 1,
        "-1": 2,
        "Card 2": 1,
        "Лиса": 2,
    }


def test_goals_and_players(borrowers):
    assert goal_names(borrowers).find("BORROWER’S-feast") == "Borrower's Feast"
    assert goal_names(borrowers).find("weapon of choice") == "Weapons of Choice"
    players = Names(["Zoë", "Jame", "James", "Łukasz"], "player")
    assert [players.find(typed) for typed in ("zoe", "JAMES", "jame", "lukasz")] == ["Zoë", "James", "Jame", "Łukasz"]


@given(st.data())
def test_any_hand_reads_back_however_it_is_typed(borrowers, harvest, data):
    game = data.draw(st.sampled_from([borrowers, harvest]))
    names = data.draw(st.lists(st.sampled_from(list(game.supply)), unique=True, max_size=12))
    style = data.draw(st.sampled_from([str.upper, str.lower, slug, lambda name: name.replace(" ", "")]))
    between = data.draw(st.sampled_from([" ", ", ", ";"]))
    assert read_hand(game, between.join(map(style, names)).split()) == dict.fromkeys(names, 1)


@given(st.lists(st.text(max_size=12) | st.sampled_from(["x", "3", "ma", "x2", "²", "٣", "*", "and"]), max_size=5))
def test_any_text_is_a_hand_or_a_refusal(borrowers, typed):
    try:
        hand = read_hand(borrowers, typed)
    except BadInput as refusal:
        assert str(refusal).endswith((".", "?"))
    else:
        assert hand.keys() <= borrowers.kind_of.keys()


def test_a_quoted_name_is_one_card(tmp_path):
    game = load(game_folder(tmp_path, "goals.Pie.needs.Pear = 1", "name,count\nApple,3\nApple 1,3\nPear,3\n1 Pear,1\n"))
    assert read(game, '"apple 1" pear') == {"Apple 1": 1, "Pear": 1}
    assert read(game, '2 "Apple 1" apple') == {"Apple 1": 2, "Apple": 1}
    assert read(game, '"apple 1" x2 "1 Pear"') == {"Apple 1": 2, "1 Pear": 1}


PLAYING_CARDS = {
    "named by rank": ("name,suit", "{rank},{suit}", "name", "Queen (Hearts)"),
    "named in full": ("name,kind,rank", "{rank} of {suit},{suit},{rank}", "rank", "Queen of Hearts"),
}


@pytest.mark.parametrize("typed", ["queen of hearts", "qh", "Q♥", "hearts queen", "queen heart"])
@pytest.mark.parametrize("listing", PLAYING_CARDS)
def test_a_playing_card_by_rank_and_suit(tmp_path, listing, typed):
    headings, row, column, queen = PLAYING_CARDS[listing]
    rows = [row.format(rank=rank, suit=suit) for suit in ("Hearts", "Spades") for rank in ("2", "10", "Queen")]
    game = load(
        game_folder(tmp_path, f'goals.Pair.groups = {{ count = 2, same = "{column}" }}', "\n".join([headings, *rows]))
    )
    ten, two = queen.replace("Queen", "10"), queen.replace("Queen", "2").replace("Hearts", "Spades")
    assert read(game, f"10h {typed} 2 spades") == {ten: 1, queen: 1, two: 1}
    with pytest.raises(BadInput, match="Which Hearts"):
        read(game, "hearts")


@pytest.mark.parametrize(("code", "two", "joining"), [("de", "zwei", "und"), ("fr", "deux", "et"), ("es", "dos", "y")])
def test_every_name_is_understood_in_the_language_asked_for(borrowers, code, two, joining):
    game = in_language(borrowers, code)
    with speaking(code):
        for key in game.supply:
            assert read_hand(game, game.name_of(key).lower().split()) == {key: 1}
        typed = f"{two} {game.kinds['Friend'].plural} {joining} 3 {game.kinds['Food'].plural}"
        assert read_hand(game, typed.split()) == {"Friend": 2, "Food": 3}
        assert [goal_names(game).find(goal.name.upper()) for goal in game.goals.values()] == list(game.goals)


@pytest.mark.parametrize("typed", ["Küche Mäuse", "kuche mause", "KUECHE maeuse"])
def test_umlauts_may_be_left_off_or_spelt_out(borrowers, typed):
    with speaking("de"):
        assert read_hand(in_language(borrowers, "de"), typed.split()) == {"Kitchen": 1, "Mice": 1}


def test_the_plural_of_a_rank_is_not_a_spade(tmp_path):
    deck = "name,suit,count\nKing,Spades,2\nKing,Hearts,2\n"
    game = load(game_folder(tmp_path, 'goals.Twins.groups = { count = 2, same = ["name", "suit"] }', deck))
    assert read(game, "2 ks") == {"King (Spades)": 2}
    with pytest.raises(BadInput, match="could be"):
        read(game, "2 kings")


def test_a_list_of_cards_can_be_typed_as_it_is_shown(tmp_path):
    deck = "name,kind,Power\nWolf,Red,1\nWolf,Red,2\nWolf,Blue,2\n"
    game = load(game_folder(tmp_path, 'goals.Pair.groups = { count = 2, same = "power" }', deck))
    shown = ", ".join(map(game.name_of, game.supply))
    assert shown == "Wolf (Red, 1), Wolf (Red, 2), Wolf (Blue, 2)"
    assert read_hand(game, [shown]) == game.supply
