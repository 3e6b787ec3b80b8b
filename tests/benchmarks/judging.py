"""How long a hand of 20 cards takes to judge, and a goal's odds to find, in two packs of 52 with four jokers."""

import time
from collections import Counter
from random import Random
from statistics import median

from cards.loading.games import load_game
from cards.model.goals import Goal, Group
from cards.model.matching import cards_short
from cards.model.odds import odds_of
from scorer.messages.judgements import explain
from scorer.referee.judge import judge_hand
from tests.cards.model.decks import alike, goal_of, poker, straight_flush

SET, RUN = alike(3), straight_flush(4)
CONTRACTS = [
    goal_of(SET, SET, name="Two sets"),
    goal_of(SET, RUN, name="Set and run"),
    goal_of(RUN, RUN, name="Two runs"),
    goal_of(SET, SET, SET, name="Three sets"),
    goal_of(SET, RUN, RUN, name="Set and two runs"),
    goal_of(RUN, RUN, RUN, name="Three runs"),
    goal_of(Group(9, run="rank"), name="Run of nine"),
    goal_of(Group(4, run="rank", different=("kind",)), alike(7, "kind"), name="Rainbow and flush"),
]
# Four melds of three and a pair, as in mahjong.
FOURTEEN = Goal("Fourteen", tuple((*[SET] * sets, *[straight_flush(3)] * (4 - sets), alike(2)) for sets in range(5)))


def hands(game, size, count):
    dice, deck = Random(1), list(Counter(game.draw_pile).elements())
    return [Counter(dice.sample(deck, size)) for _ in range(count)]


def timed(work, cases):
    seconds = []
    for case in cases:
        start = time.process_time()
        work(*case)
        seconds.append(time.process_time() - start)
    return f"{median(seconds) * 1000:.3g} ms; slowest {max(seconds) * 1000:.3g} ms"


def run(count=100):
    game = poker(*CONTRACTS, FOURTEEN, copies=2, jokers=4, hand=12)
    dealt, borrowers = hands(game, 20, count), load_game("borrowers")

    def claim(hand, goal):
        explain(game, judge_hand(game, hand, among=[goal.key]))

    def short(game, hand, goal):
        cards_short(game, goal, hand)

    claim({}, FOURTEEN)
    melds = [(borrowers, hand, goal) for hand in hands(borrowers, 20, count) for goal in borrowers.goals.values()]
    rummy = [(game, hand, goal) for hand in dealt for goal in CONTRACTS]
    return [
        ("20 cards against a fixed list, median", timed(short, melds), ""),
        ("20 cards against a rummy contract, median", timed(short, rummy), "a few ms"),
        ("20 cards against four melds and a pair, median", timed(short, [(game, h, FOURTEEN) for h in dealt]), ""),
        ("20 cards against all nine of those, in words, median", timed(claim, [(h, CONTRACTS[5]) for h in dealt]), ""),
        ("The odds of a rummy contract, median", timed(odds_of, [(game, goal) for goal in CONTRACTS]), ""),
    ]


if __name__ == "__main__":
    for row in run():
        print(*row, sep=" | ")
