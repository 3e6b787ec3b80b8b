"""Patterns against brute force, which tries every card in every group, and every wild as every card."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from cards.errors import BadInput
from cards.model import matching_search
from cards.model.cards import Card
from cards.model.goal_cards import idle, keypad, serves, sorts, sorts_for, stand_in
from cards.model.goals import Goal, Group
from cards.model.matching import cards_short, helpful, makes, shortfall
from cards.model.odds import odds_of
from tests.cards.model.decks import SUITS, alike, game_of, goal_of, poker, straight_flush

COLUMNS = ("kind", "name", "rank", "size")


def random_game(dice):
    cards = [
        Card(
            f"Card {number}",
            dice.choice(["Red", "Red", "Blue", "Blue", "Green", ""]),
            dice.choice([1, 1, 2]),
            attributes={
                column: str(dice.randint(1, top)) for column, top in (("rank", 4), ("size", 3)) if dice.random() < 0.93
            },
        )
        for number in range(dice.randint(4, 6))
    ]
    names = sorted({card.name for card in cards} | {card.kind for card in cards if card.kind})
    wilds = {name: tuple(dice.sample(names, dice.randint(1, 3))) for name in ["Joker", "Jester"][: dice.randint(0, 2)]}
    cards += [Card(name, dice.choice(["", "Red"])) for name in wilds]

    def group():
        columns = dice.sample(COLUMNS, 4)
        run = dice.choice(["", "", "rank"])
        columns = [column for column in columns if column != run]
        same, different = columns[: dice.choice([0, 0, 1, 1, 2])], columns[::-1][: dice.choice([0, 0, 0, 1, 1, 2])]
        of = dice.sample(names, dice.choice([0, 0, 0, 1, 2]))
        return Group(dice.randint(1, 3), tuple(of), tuple(same), tuple(set(different) - set(same)), run)

    def groups():
        first = group()
        return dice.choice([(first,), (first, first), (first, group()), (first, group()), (first, group(), Group(1))])

    goal = Goal("Goal", tuple(groups() for _ in range(dice.choice([1, 1, 2]))))
    orders = dice.choice([{}, {}, {"rank": ("4", "1", "3", "2", "4")}])
    return game_of(cards, [goal], wilds=wilds, orders=orders, hand=dice.randint(2, 6)), goal


def fills(game, group, keys):
    """Whether just these cards, each as itself, are the group."""
    cards = [game.named[key] for key in keys]
    if group.of and not all({card.name, card.kind} & set(group.of) for card in cards):
        return False
    if group.columns and not group.of and any(key in game.rules.wilds for key in keys):
        return False
    cells = {
        column: [(card.attributes | {"kind": card.kind, "name": card.name}).get(column) for card in cards]
        for column in group.columns
    }
    order = "".join(game.rules.orders.get("rank", "1234"))
    runs = [set(order[at : at + group.count]) for at in range(len(order) - group.count + 1)]
    return (
        all(all(values) for values in cells.values())
        and all(len(set(cells[column])) == 1 for column in group.same)
        and all(len(set(cells[column])) == group.count for column in group.different)
        and (not group.run or (set(cells["rank"]) in runs and len(set(cells["rank"])) == group.count))
    )


def winning_sets(game, goal, deck):
    """Every smallest choice of the deck's cards, by their places, that makes the goal."""

    def guises(key):
        targets = set(game.rules.wilds.get(key, ()))
        return [key, *(card.name for card in game.cards if {card.name, card.kind} & targets)]

    found = set()
    for groups in goal.alternatives:
        begun = {frozenset()}
        for group in groups:
            ways = [
                places
                for places in combinations(range(len(deck)), group.count)
                if any(fills(game, group, keys) for keys in product(*(guises(deck[at]) for at in places)))
            ]
            begun = {taken.union(places) for taken in begun for places in ways if taken.isdisjoint(places)}
        found |= begun
    return found


@pytest.mark.parametrize("batch", range(4))
def test_random_decks_and_goals_agree_with_brute_force(batch):
    judged = Counter()
    for seed in range(batch * 250, batch * 250 + 250):
        dice = Random(seed)
        game, goal = random_game(dice)
        deck = list(Counter(game.supply).elements())
        if not all(winning_sets(game, goal_of(*groups), deck) for groups in goal.alternatives):
            # The loader refuses such a goal, on this very answer.
            assert not all(makes(game, goal_of(*groups), game.supply) for groups in goal.alternatives), seed
            continue
        winning = winning_sets(game, goal, deck)
        for size in range(len(deck) + 1):
            held = set(dice.sample(range(len(deck)), size))
            hand = Counter(deck[at] for at in held)
            short = min(len(places - held) for places in winning)
            fit = shortfall(game, goal, hand)
            assert (fit.short, cards_short(game, goal, hand), makes(game, goal, hand)) == (short, short, not short), (
                seed
            )
            assert sum(fit.missing.values()) == sum(not there for group in fit.filled for there in group) == short, seed
            assert Counter(fit.used) <= hand and cards_short(game, goal, fit.used) == short, seed
            if set(fit.missing) <= set(game.supply):
                assert makes(game, goal, Counter(fit.used) + Counter(fit.missing)), seed
            nearer = {deck[at] for places in winning if len(places - held) == short for at in places - held}
            assert set(helpful(game, goal, hand)) == nearer, seed
            judged[bool(short)] += 1
        hands = list(map(set, combinations(range(len(deck)), min(game.rules.hand, len(deck)))))
        dealt = sum(any(places <= hand for places in winning) for hand in hands)
        assert odds_of(game, goal) == (Fraction(dealt, len(hands)), 0), seed
    assert min(judged[True], judged[False]) > 200


@pytest.mark.parametrize(
    ("groups", "hands"),
    [
        ([alike(4)], 624),
        ([alike(3), alike(2)], 3_744),
        ([alike(5, "kind")], 5_148),
        ([Group(5, run="rank")], 10_240),
        ([straight_flush(5)], 40),
        ([alike(2)], 2_598_960 - 1_317_888),
        ([Group(4, different=("kind",))], 685_464),
    ],
)
def test_poker_hands_have_their_known_counts(groups, hands):
    assert odds_of(poker(), goal_of(*groups)) == (Fraction(hands, 2_598_960), 0)


def test_odds_that_take_long_to_count_are_sampled_and_marked():
    # Five of a suit among seven cards, in a form that tells all 52 apart.
    odds = odds_of(poker(hand=7), goal_of(Group(5, same=("kind",), different=("rank",))))
    assert not odds.exact
    assert float(odds.chance) == pytest.approx(4_089_228 / 133_784_560, rel=0.15)


def test_a_card_serves_one_group():
    game, goal = poker(), goal_of(alike(3), straight_flush(3))
    hand = dict.fromkeys(["7H", "7C", "7D", "8H", "9H"], 1)
    assert cards_short(game, goal, hand) == 1
    assert helpful(game, goal, hand) == ["10H", "7S"]


def test_an_ace_is_high_or_low_but_a_run_does_not_go_round():
    game, goal = poker(), goal_of(straight_flush(3))
    made = [makes(game, goal, dict.fromkeys(hand.split(), 1)) for hand in ("AH 2H 3H", "QH KH AH", "KH AH 2H")]
    assert made == [True, True, False]


def test_a_wild_is_kept_back_when_a_plain_card_will_do():
    fit = shortfall(poker(jokers=2), goal_of(straight_flush(3)), {"Joker": 2, "4H": 1, "6H": 1})
    assert (fit.used, fit.covered) == ({"4H": 1, "Joker": 1, "6H": 1}, {"5H": 1})


def test_a_search_that_runs_too_long_is_refused_and_never_guessed(monkeypatch):
    monkeypatch.setattr(matching_search, "MAX_TRIES", 3)
    hand = dict.fromkeys(["2H", "3H", "4H", "5H", "6H", "9C", "9D", "JS", "KS"], 1)
    with pytest.raises(BadInput, match="too many ways"):
        makes(poker(), goal_of(*[straight_flush(3)] * 3), hand)


def test_cards_are_told_apart_only_by_what_goals_ask():
    flush, pair = goal_of(alike(5, "kind"), name="Flush"), goal_of(alike(2), name="Pair")
    by_suit, by_both = poker(flush, jokers=1), poker(flush, pair)
    assert (keypad(by_suit), len(sorts(by_suit)), stand_in(by_suit, "Hearts")) == ([*SUITS, "Joker"], 5, "Hearts")
    assert makes(by_suit, flush, {"Hearts": 3, "2H": 1, "Joker": 1})
    assert (len(keypad(by_both)), len(sorts(by_both)), stand_in(by_both, "Hearts")) == (52, 52, "")
    assert sorts_for(by_both, pair)[0] == ("2C", "2D", "2H", "2S")


def test_which_cards_serve_a_goal():
    goal = goal_of(Group(3, ("Hearts",), run="rank"), Group(1, ("AH", "AS")))
    game = poker(goal)
    assert [serves(game, goal, card) for card in ("AH", "2H", "AS", "2S")] == [4, 3, 1, 0]
    assert idle(game, {"2H": 1, "2S": 1, "Clubs": 2}) == ["2S", "Clubs"]
