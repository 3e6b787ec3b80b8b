"""What every bot is given, and the bot that does not think."""

from random import Random

from scorer.play.rules.base import RuleSet, Visible
from scorer.play.rules.moves import Question

BOT_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo")


class Bot:
    """Picks any legal move. Better bots are built on it: each knows only what it can see, and has dice of its own.

    A bot remembers nothing of the round, so that it can take over a seat at any point.
    """

    def __init__(self, rules: RuleSet, seen: Visible, chance: Random) -> None:
        self.rules = rules
        self.seen = seen
        self.chance = chance
        self.fits = rules.fits

    def choose(self, question: Question) -> str:
        return self.chance.choice(question.moves)

    def advise(self, question: Question) -> list[str]:
        """A whole answer, as a person gives it: several cards at once, or none to pass."""
        return [move] if (move := self.choose(question)) else []
