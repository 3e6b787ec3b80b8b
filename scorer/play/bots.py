"""What every bot is given, and the bot that does not think."""

from random import Random

from scorer.play.round import Ask, View


class Bot:
    """Picks any legal move. Better bots are built on it: each knows only its view, and has dice of its own."""

    def __init__(self, view: View, chance: Random) -> None:
        self.view = view
        self.chance = chance
        self.fits = view.setup.fits
        self.action = view.setup.action

    def choose(self, ask: Ask) -> str:
        return self.chance.choice(ask.moves)

    def advise(self, ask: Ask) -> list[str]:
        """A hint for a person, who may name several cards at once."""
        return [self.choose(ask)]
