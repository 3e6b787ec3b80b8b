"""The statistics, and the words put to them."""

from collections import Counter
from statistics import median_low

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.playtest.fairness import findings
from scorer.playtest.figures import Share, figures_of
from scorer.playtest.simulation import Plan, Tally
from tests.scorer.play.tables import engine_of


def two_seats(game, first, second, **more):
    games = first + second
    tally = Tally(games, games, Counter({12: games}), Counter({(0, 1): first, (1, 1): second}), **more)
    return figures_of(engine_of(game.id), Plan(2, games), tally)


def about(word, figures):
    return [finding for finding in findings(figures) if word in finding.text.lower()]


@pytest.mark.parametrize(
    ("count", "of", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(count, of, interval):
    assert Share(count, of).interval() == pytest.approx(interval, abs=1e-4)


def test_a_tiny_interval_is_not_shown_as_none():
    assert [str(Share(0, 10_000)), str(Share(6, 24_000))] == ["0.0% (under 0.1%)", "<0.1% (under 0.1%)"]


def test_the_median_of_a_hundred_lies_between_the_41st_and_the_61st(harvest):
    length = figures_of(engine_of(harvest.id), Plan(2, 100), Tally(100, lengths=Counter(range(1, 101)))).length
    assert (length.median, length.interval, length.usual, length.mean) == (50, (41, 61), (10, 90), 50.5)


@given(st.lists(st.integers(1, 300), min_size=1))
def test_the_median_from_counts_is_the_median(harvest, turns):
    length = figures_of(engine_of(harvest.id), Plan(2, len(turns)), Tally(len(turns), lengths=Counter(turns))).length
    assert length.interval[0] <= length.median == median_low(turns) <= length.interval[1]


def test_a_shared_win_is_split_and_an_unfinished_game_is_no_result(borrowers):
    wins = Counter({(0, 1): 1, (1, 2): 1, (2, 2): 1})
    figures = figures_of(engine_of(borrowers.id), Plan(3, 4), Tally(4, 1, Counter({40: 2}), wins))
    assert [seat.value for seat in figures.seats] == [0.5, 0.25, 0.25]
    assert (figures.no_outright_winner.value, figures.unfinished.value) == (0.5, 0.5)


@pytest.mark.parametrize(
    ("first", "second", "levels"),
    [
        (5600, 4400, ["unfair", "unfair"]),
        (56, 44, ["unsure"]),
        (51_000, 49_000, ["fair"]),
        (5, 5, ["unsure"]),
    ],
)
def test_a_seat_is_unfair_only_if_the_gap_is_both_real_and_big(harvest, first, second, levels):
    assert [finding.level for finding in about("seat", two_seats(harvest, first, second))] == levels


def test_one_recipe_in_twelve_straying_by_luck_is_not_called_unfair(harvest):
    dealt = Counter(dict.fromkeys(harvest.goals, 400))
    won = Counter(dict.fromkeys(harvest.goals, 200)) + Counter({"Cave Chowder": 22})
    assert Share(222, 400).interval()[0] > 0.5
    assert [f.level for f in about("recipe", two_seats(harvest, 1200, 1200, dealt=dealt, made_by_winner=won))] == [
        "unsure"
    ]
