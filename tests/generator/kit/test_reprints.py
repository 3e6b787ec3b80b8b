from collections import Counter

import pytest

from cards.errors import BadInput
from cards.loading.games import load_game
from generator.faces.press import Press
from generator.kit.contents import contents
from generator.kit.reprints import chosen_copies


def chosen(game, *typed):
    copies = contents(Press(game))
    (places,) = chosen_copies([(game, copies)], typed)
    return [copies[place] for place in places]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["8 cat"], {"Cat": 8}),
        (["2x Ma, pa x3"], {"Ma": 2, "Pa": 3}),
        (["aids"], {"Melds Aid": 4, "Turn Aid": 4}),
        (["1 aids", "turn aid"], {"Melds Aid": 1, "Turn Aid": 2}),
        (["2 full house"], {"Full House": 2}),
    ],
)
def test_counts_and_piles(borrowers, typed, names):
    assert Counter(copy.name for copy in chosen(borrowers, *typed)) == names


@pytest.mark.parametrize(
    ("typed", "kind"), [("friend", "Friend"), ("Foods", "Food"), ("melds", "meld"), ("goals", "meld")]
)
def test_a_kind_is_every_copy_of_it(borrowers, typed, kind):
    assert Counter(copy.kind for copy in chosen(borrowers, typed)) == {kind: 10}


def test_several_copies_have_tags_of_their_own(harvest):
    assert len({copy.tag for copy in chosen(harvest, "3 halflings", "halfling")}) == 4


def test_a_name_that_begins_with_a_number_is_a_name(tmp_path):
    (tmp_path / "herd.csv").write_text("name,kind\n2 Wolf,Beast\nWolf,Beast\nBeast,Plant\n")
    game = load_game(str(tmp_path / "herd.csv"))
    assert [copy.name for copy in chosen(game, "2 wolf", "2 2 wolf", "3 wolf")] == ["2 Wolf"] * 3 + ["Wolf"] * 3
    assert [copy.name for copy in chosen(game, "beast")] == ["Beast"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [("0 cat", "1 to 999"), ("5000 cat", "1 to 999"), ("3 kat", "Did you mean"), ("friend#2", "not one card")],
)
def test_mistakes_are_explained(borrowers, typed, words):
    with pytest.raises(BadInput, match=words):
        chosen(borrowers, typed)
