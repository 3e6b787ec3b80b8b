"""The rules that a match keeps judge as the game itself does."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cards.language.goals import goal_words
from cards.loading.games import load_game
from cards.model.cards import Card, Deck
from cards.model.goals import Group
from scorer.ledger import rules
from scorer.messages.judgements import explain
from scorer.referee.judge import judge_hand
from tests.games import write
from tests.support import ROOT

COURT = """
language = "de"
[rules]
goal_word = "Bild"
goal_plural = "Bilder"
[rules.orders]
Rang = ["Bube", "Dame", "König"]
[goals.Reihe]
groups = [{ count = 3, run = "rang", same = "kind" }]
[goals.Paar]
groups = [{ count = 2, same = "name", different = "kind" }]
"""


@pytest.mark.parametrize("name", ["borrowers", "harvest", str(ROOT / "templates/new/rummy"), "court"])
def test_stored_rules_judge_and_explain_like_the_game(name, tmp_path):
    if name == "court":
        rows = (
            f"{rank},{suit},{rank}\n" for rank in ("Dame", "König", "Bube") for suit in ("Herz", "Pik", "Karo", "Kreuz")
        )
        write(tmp_path / "cards.csv", "name,kind,Rang\n" + "".join(rows))
        write(tmp_path / "game.toml", COURT)
    game = load_game(str(tmp_path) if name == "court" else name)
    stored, dice = rules.restore(rules.store(game)), Random(1)
    assert (stored.identity, stored.language) == (game.identity, game.language)
    assert (stored.rules.goal_plural, stored.draw_pile) == (game.rules.goal_plural, game.draw_pile)
    assert [goal_words(stored, goal) for goal in stored.goals.values()] == [
        goal_words(game, goal) for goal in game.goals.values()
    ]
    pile = list(Counter(game.draw_pile).elements())
    for _ in range(25):
        hand = dict(Counter(dice.sample(pile, dice.randint(1, 10))))
        ours, theirs = judge_hand(stored, hand), judge_hand(game, hand)
        assert (ours, explain(stored, ours)) == (theirs, explain(game, theirs))


def test_tokens_stay_out_of_the_draw_pile(harvest):
    cards = (*harvest.cards, Card("Coin", deck="Coins"))
    game = replace(harvest, cards=cards, decks=harvest.decks | {"Coins": Deck("Coins", in_draw_pile=False)})
    assert rules.restore(rules.store(game)).draw_pile == harvest.draw_pile


def test_every_field_of_a_group_is_stored():
    assert rules._Group.__struct_fields__ == Group.__struct_fields__
