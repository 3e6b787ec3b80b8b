"""Finds the rules, the words and the bots for a game, and refuses a game that they cannot play."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import Names
from cards.loading.settings.rules import require_goals
from cards.model.game import Game
from scorer.play import TURNS_A_PLAYER
from scorer.play.bots.base import Bot
from scorer.play.bots.general import GeneralBot
from scorer.play.bots.harvest import HarvestBot
from scorer.play.rules.base import LiveRound, RuleSet
from scorer.play.rules.general import GeneralRules
from scorer.play.rules.general_wording import GeneralWording
from scorer.play.rules.harvest import HarvestRules
from scorer.play.rules.harvest_wording import HarvestWording
from scorer.play.rules.moves import RoundRecord
from scorer.play.rules.wording import LogLine, Wording
from scorer.play.views import PlayerView, view_of

MAX_DECK = 2_000
MAX_HAND = 30
BOTS = Names(["sensible", "random"], "bot")


class _Parts(NamedTuple):
    rules: Callable[[Game], RuleSet]
    wording: type[Wording]
    sensible_bot: type[Bot]


_GENERAL = _Parts(GeneralRules, GeneralWording, GeneralBot)
# By `play` under [rules].
_RULE_SETS = {
    "general": _GENERAL,
    "borrowers": _GENERAL,
    "halfling-harvest": _Parts(HarvestRules, HarvestWording, HarvestBot),
}


class Engine:
    """Deals rounds of one game, seats bots at them, and shows them to people. One engine serves any number of rounds.

    Where a method takes `shown`, that is this game in the reader's language.
    """

    def __init__(self, game: Game) -> None:
        require_goals(game)
        _check_size(game)
        if game.rules.play and game.rules.play not in _RULE_SETS:
            raise Names(_RULE_SETS, "rule set").unknown(game.rules.play)
        self.game = game
        self._parts = _RULE_SETS[game.rules.play or "general"]
        self.rules = self._parts.rules(game)
        if len(self.rules.out_of_reach()) == len(game.goals):
            raise BadInput(f"No {game.rules.goal_word} in {game.title} can be made. {self.rules.TO_BRING_IN_REACH}")

    def seats(self, asked: int | None, usual: int) -> int:
        """The number of players: the one asked for, if the game allows it, or else the nearest to the usual."""
        game, rules, cards = self.game, self.game.rules, len(self.rules.deck)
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

    def deal(
        self, players: Sequence[str], seed: int | str, turn_limit: int = 0, roles: Mapping[str, str] | None = None
    ) -> LiveRound:
        """A round that waits for its first move. `roles` are those that the players keep from the round before."""
        limit = turn_limit or TURNS_A_PLAYER * len(players)
        return self.replay(RoundRecord(tuple(players), str(seed), limit, roles=dict(roles or {})))

    def replay(self, record: RoundRecord) -> LiveRound:
        """Raises IllegalMove if the game has changed so that the moves no longer fit."""
        round = self.rules.deal(record)
        round.start()
        for move in record.moves:
            round.play(move)
        return round

    def wording(self, shown: Game | None = None) -> Wording:
        return self._parts.wording(self.rules, shown or self.game)

    def view(self, round: LiveRound, player: str, shown: Game | None = None) -> PlayerView:
        return view_of(round, player, self.wording(shown))

    def log(self, round: LiveRound, player: str, since: int = 0, shown: Game | None = None) -> list[LogLine]:
        """What this player has seen happen since the round's log was `since` long."""
        return self.wording(shown).log(round.events_seen_by(player, since), player)

    def bot(self, kind: str, round: LiveRound, player: str, chance: Random) -> Bot:
        return (self._parts.sensible_bot if kind == "sensible" else Bot)(self.rules, round.visible_to(player), chance)

    def suggest(self, round: LiveRound, kind: str = "sensible") -> list[str]:
        """A bot's whole answer to the round's question: a hint, or the move of a seat that it has taken over.

        It depends on the round's record alone, so it is the same after a replay, and asking changes nothing.
        """
        if round.question is None:
            return []
        player, seed = round.question.player, round.record.seed
        bot = self.bot(kind, round, player, Random(f"{seed}/{round.players.index(player)}/taste"))
        bot.chance.seed(f"{seed}/{len(round.moves)}/bot")
        return bot.advise(round.question)


def _check_size(game: Game) -> None:
    sizes = [
        (sum(game.draw_pile.values()), MAX_DECK, "cards in the deck"),
        (game.rules.hand, MAX_HAND, "cards in a hand"),
    ]
    for size, limit, what in sizes:
        if not 0 < size <= limit:
            raise BadInput(f"{game.title} has {size:,} {what}. Bots can play with 1 to {limit:,}.")
