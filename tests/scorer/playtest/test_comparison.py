"""Two versions on the same deals."""

from collections import Counter
from math import sqrt
from random import Random
from statistics import stdev

import pytest

from scorer.playtest.comparison import PairedTally, differences, matched_order


def compared(**measures):
    return differences(PairedTally(outcomes={name: Counter(pairs) for name, pairs in measures.items()}))


def test_the_interval_is_that_of_a_paired_test():
    chance = Random(1)
    pairs = [(luck + chance.randint(0, 2), luck) for luck in chance.choices(range(100), k=1000)]
    (found,) = compared(turns=pairs)
    reach = 1.96 * stdev(this - other for this, other in pairs) / sqrt(1000)
    assert (found.interval[1] - found.interval[0]) / 2 == pytest.approx(reach, rel=0.01)
    assert found.more_than_luck


def test_luck_alone_seldom_passes_for_a_difference_however_many_measures_there_are():
    chance = Random(1)

    def flips():
        return [(chance.random() < 0.3, chance.random() < 0.3) for _ in range(100)]

    trials = [compared(**{str(measure): flips() for measure in range(15)}) for _ in range(100)]
    assert sum(any(each.more_than_luck for each in trial) for trial in trials) <= 10


def test_a_few_games_prove_nothing_and_a_goal_of_one_version_is_left_out():
    (found,) = compared(few=[(1, 0)] * 3, new=[(1, None)] * 100)
    assert (found.measure, found.more_than_luck) == ("few", False)


def test_a_new_card_takes_the_place_of_the_one_that_went():
    assert matched_order("abcab", "aabbx", Random(1)) == list("abxab")


@pytest.mark.parametrize("deck", ["aab", "abbx", "aaabxy"])
def test_the_matched_deal_is_a_fair_shuffle(deck):
    chance, orders = Random(1), []
    for _ in range(3000):
        orders.append(matched_order(chance.sample("aaabc", 5), deck, chance))
        assert sorted(orders[-1]) == sorted(deck)
    for place in range(len(deck)):
        shares = {card: count / 3000 for card, count in Counter(order[place] for order in orders).items()}
        assert shares == pytest.approx({card: deck.count(card) / len(deck) for card in deck}, abs=0.03)
