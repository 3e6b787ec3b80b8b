"""The general rule set's vocabulary of actions: `action = "discard 1, draw 2"`."""

import re
from typing import Literal, NamedTuple, cast, get_args

from cards.errors import BadInput
from cards.language.names import Names

ActionWord = Literal[
    "draw", "discard", "salvage", "market", "steal", "scare", "give", "redraw", "skip", "again", "defend"
]  # fmt: skip
MAX_AMOUNT = 9
MAX_EFFECTS = 6
AIMED_AT_A_RIVAL = ("steal", "scare", "give")
HARMFUL = ("steal", "scare")
BRINGING_CARDS = ("draw", "salvage", "market", "steal", "give")

_WORDS = Names(get_args(ActionWord), "action")
_WITHOUT_AMOUNT = ("give", "redraw", "defend")
_EFFECT = re.compile(r"(?P<word>.*?) *(?P<amount>[0-9]{1,9})?")


class Effect(NamedTuple):
    word: ActionWord
    amount: int = 1


Action = tuple[Effect, ...]


def read_action(written: str) -> Action:
    """Effects are parted by commas, and happen in order."""
    parts = re.split(r"[,;]|\b(?:then|and)\b", " ".join(written.lower().split()))
    effects = tuple(_effect(part.strip()) for part in parts if part.strip())
    words = [effect.word for effect in effects]
    if len(effects) > MAX_EFFECTS:
        raise BadInput(f"An action has at most {MAX_EFFECTS} parts. Take some out.")
    if "defend" in words and len(words) > 1:
        raise BadInput("A card that defends is played on a rival's turn, and can do nothing else. Write just defend.")
    if words.count("give") > 1:
        raise BadInput("A card can be given away only once. Take out the second give.")
    return effects


def _effect(written: str) -> Effect:
    found = _EFFECT.fullmatch(written)
    assert found, "Any one line matches."
    word = cast(ActionWord, _WORDS.find(found["word"]))
    if found["amount"] and word in _WITHOUT_AMOUNT:
        raise BadInput(f"{word} takes no amount. Write just {word}.")
    if not 1 <= (amount := int(found["amount"] or 1)) <= MAX_AMOUNT:
        raise BadInput(f"An amount is from 1 to {MAX_AMOUNT}. Write one such as {word} 2.")
    return Effect(word, amount)
