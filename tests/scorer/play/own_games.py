"""Designers' own games, for the general rule set."""

import tempfile
from functools import cache
from pathlib import Path
from random import Random

from scorer.play.engine import Engine
from tests.games import game_folder, load

CARDS = """name,kind,rank,count,text,bot action
Ace,Red,1,4,,
Two,Red,2,4,,
Three,Red,3,4,,
Sky,Blue,1,4,,
Sea,Blue,2,4,,
Ice,Blue,3,4,,
Joker,Odd,,1,,
Shield,Odd,,2,,defend
Trick,Odd,,3,,"{action}"
"""
GOALS = """
[rules.wilds]
Joker = ["Red", "Blue"]
[goals.Reds]
needs = { Red = 4 }
points = 1
[goals.Set]
groups = [{ count = 3, same = "rank" }]
points = 2
repeat = true
[goals.Run]
groups = [{ count = 3, run = "rank", same = "kind" }]
points = 3
[goals.Mix]
either = [{ needs = { Ace = 2, Sky = 2 } }, { needs = { Ice = 3 } }]
points = 4
"""
ACTIONS = ["draw 2", "discard 2", "salvage 2", "steal 2", "scare", "give", "redraw", "skip", "again 2"]


def own_folder(folder, play="", action="draw 2", rules="points_to_win = 6"):
    settings = f"format = 2\n[play]\n{play}\n[rules]\nhand = 5\nplayers = [2, 4]\n{rules}\n{GOALS}"
    return game_folder(folder, settings, CARDS.format(action=action))


@cache
def own_game(*settings, **more):
    with tempfile.TemporaryDirectory() as folder:
        return Engine(load(own_folder(Path(folder, "own"), *settings, **more)))


def any_game(number):
    """One of many games, with every setting and action chosen by chance."""
    chance = Random(number)
    places = chance.choice([["deck"], ["deck", "discard"], ["market"], ["deck", "discard", "market"]])
    play = [
        f"draw = {chance.choice([1, 2, repr('fill')])}",
        f"draw_from = {places}",
        f"actions = {chance.randint(0, 2)}",
        f"claims = {chance.randint(1, 2)}",
        f"must_claim = {chance.choice(['true', 'false'])}",
        f"spend = {chance.choice(['cards', 'hand'])!r}",
        f"hand_limit = {chance.randint(3, 4)}",
    ]
    action = ", ".join(chance.sample(ACTIONS + ["market 2"] * ("market" in places), chance.randint(1, 3)))
    rules = chance.choice(["points_to_win = 9", "to_win = 4", "dealt = true"])
    return own_game("\n".join(play), action, rules)
