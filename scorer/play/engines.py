"""Finds the rules and the bots for a game, and refuses a game that they cannot play."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names
from cards.model.game import Game
from cards.model.matching import shortfall
from scorer.play.borrowers import Borrowers
from scorer.play.borrowers_bot import BorrowersBot
from scorer.play.bots import Bot
from scorer.play.harvest import Harvest
from scorer.play.harvest_bot import HarvestBot
from scorer.play.round import Round, Setup
from scorer.referee.judge import require_goals

MAX_DECK = 2_000
MAX_HAND = 30
BOTS = Names(["sensible", "random"], "bot")

_ENGINES: dict[str, tuple[type[Round], type[Bot]]] = {
    "borrowers": (Borrowers, BorrowersBot),
    "halfling-harvest": (Harvest, HarvestBot),
}


class Engine:
    """Deals rounds of one game, and seats bots at them."""

    def __init__(self, game: Game) -> None:
        if game.rules.play not in _ENGINES:
            lines = either(f'play = "{name}"' for name in _ENGINES)
            raise BadInput(
                f"{game.title} does not say which rules it is played by. Put {lines} under [rules] in its game.toml, "
                "or start from a copy: `cards new my-game --from borrowers`."
            )
        self._rules, self._sensible = _ENGINES[game.rules.play]
        require_goals(game)
        _check_size(game)
        _check_rules(game, self._rules)
        self.game = game
        self.setup = Setup(game)
        if len(self.out_of_reach()) == len(game.goals):
            raise BadInput(
                f"No {game.rules.goal_word} in {game.title} can be made from the cards that can be played. "
                'Give the kinds that it needs action = "lay" or "must-lay" in game.toml.'
            )

    def out_of_reach(self) -> list[str]:
        """Goals that all the cards together would not make, as when one needs a card that cannot be laid down."""
        usable = Counter(self.setup.deck)
        if self._rules.DEALT:
            usable = Counter(card for card in self.setup.deck if self.setup.action[card] in ("must-lay", "lay"))
        return [name for name, goal in self.game.goals.items() if shortfall(self.game, goal, usable).short]

    def seats(self, asked: int | None, usual: int) -> int:
        """The number of players: the one asked for, if the game allows it, or else the nearest to the usual."""
        game, rules, cards = self.game, self.game.rules, len(self.setup.deck)
        fewest, most, hands = max(rules.players[0], 2), rules.players[1], cards // rules.hand
        if most < fewest:
            raise BadInput(f"{game.title} is for one player, and these rules need rivals. Raise players in game.toml.")
        players = max(fewest, min(usual, most, hands)) if asked is None else asked
        if not fewest <= players <= most:
            raise BadInput(f"{game.title} is for {fewest} to {most} players. Choose --players in that range.")
        if players > hands:
            raise BadInput(
                f"The deck's {cards} cards are too few to deal {rules.hand} each, so {players} cannot play. "
                "Seat fewer players, add cards, or lower hand in game.toml."
            )
        return players

    def deal(self, players: Sequence[str], seed: int | str, turn_limit: int) -> Round:
        return self._rules(self.setup, players, seed, turn_limit)

    def bot(self, kind: str, round: Round, player: str, chance: Random) -> Bot:
        return (self._sensible if kind == "sensible" else Bot)(round.view(player), chance)


def _check_size(game: Game) -> None:
    sizes = [
        (sum(game.draw_pile.values()), MAX_DECK, "cards in the deck"),
        (game.rules.hand, MAX_HAND, "cards in a hand"),
    ]
    for size, limit, what in sizes:
        if not 0 < size <= limit:
            raise BadInput(f"{game.title} has {size:,} {what}. Bots can play with 1 to {limit:,}.")


def _check_rules(game: Game, rules: type[Round]) -> None:
    named = f'play = "{game.rules.play}"'
    if game.rules.dealt != rules.DEALT:
        raise BadInput(f"{named} needs dealt = {str(rules.DEALT).lower()}. Change it under [rules] in game.toml.")
    if game.rules.attacks and not rules.DEALT:
        raise BadInput(f"{named} has no tables to attack. Take [rules.attacks] out of game.toml.")
    for kind in game.kinds.values():
        if kind.action and kind.action not in rules.ACTIONS:
            raise BadInput(
                f'The kind {kind.name} has action = "{kind.action}" in game.toml, which {named} does not know. '
                f"Choose from {either(rules.ACTIONS)}."
            )
