"""A match at the terminal: you against the bots, for as many rounds as you like."""

from contextlib import suppress
from random import Random

from cards.cli.terminal import Styled, say
from cards.errors import BadInput
from cards.language.catalogue import either, together
from cards.language.names import Names
from scorer.play import TURNS_A_PLAYER
from scorer.play.engines import Engine
from scorer.play.human import KEYS, Human, Quit, prompt, show_rules
from scorer.play.narration import YOU, tell
from scorer.play.round import Player, Round
from scorer.referee.match import Match
from scorer.referee.steps import Next

_BOT_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo")


class Sitting:
    def __init__(self, engine: Engine, seats: int, bot: str, seed: int, *, watch: bool) -> None:
        self._engine, self._bot, self._seed, self._watch = engine, bot, seed, watch
        self._match = Match(engine.game, (_BOT_NAMES if watch else (YOU, *_BOT_NAMES))[:seats])
        self._chance = Random(f"{seed}/bots")
        self._told = 0

    def run(self) -> None:
        game = self._engine.game
        say(Styled(game.title, "bold"), f": {together(self._match.players)}. Seed {self._seed}.")
        with suppress(Quit):
            self._play_round()
            while not self._watch and prompt("Another round? (y/n) ").lower().startswith("y"):
                self._match = self._match.after(Next())
                self._play_round()
            self._give_verdict()
        if not self._watch:
            say("Thanks for playing.")

    def _play_round(self) -> None:
        number, seated = self._match.round.number, self._match.players
        first = (number - 1) % len(seated)
        order = seated[first:] + seated[:first]
        round = self._engine.deal(order, f"{self._seed}/{number}", TURNS_A_PLAYER * len(order))
        players: dict[str, Player] = {name: self._engine.bot(self._bot, round, name, self._chance) for name in order}
        self._told = 0
        if not self._watch:
            # The adviser has its own dice, so that asking for a hint does not change what the bots do.
            adviser = self._engine.bot("sensible", round, YOU, Random(self._seed))
            players[YOU] = Human(round.view(YOU), adviser, lambda: self._catch_up(round))
            if number == 1:
                show_rules(round.view(YOU))
                say()
                say(Styled(KEYS, "dim"))
        say()
        say(Styled(f"Round {number}", "bold underline"))
        if self._watch and round.dealt:
            say(together(f"{player} has {goal}" for player, goal in round.dealt.items()), ".")
        round.play_out(players)
        self._catch_up(round)
        for claim in round.score.round.claims if round.winners else ():
            self._match = self._match.after(claim)
        self._show_result(round)

    def _catch_up(self, round: Round) -> bool:
        news, self._told = round.log[self._told :], len(round.log)
        tell(self._engine.game, news if self._watch else (event.seen_by(YOU) for event in news))
        return [event.player for event in news if event.verb == "turn"][-1:] == [YOU]

    def _show_result(self, round: Round) -> None:
        winners, rules = round.winners, self._engine.game.rules
        say()
        if not winners:
            say(f"Nobody has won after {round.turns} turns, so the round is left unfinished.")
            return
        if not round.outright:
            say(f"No {rules.goal_word} is left, and nobody has {rules.to_win}.")
        verb = "share" if len(winners) > 1 else "win" if YOU in winners else "wins"
        say(Styled(f"{together(winners)} {verb} the round", "bold green"), f" after {round.turns} turns.")
        if len(self._match.rounds) > 1:
            say("Rounds won: ", ", ".join(f"{player} {wins}" for player, wins in self._match.wins.items()), ".")

    def _give_verdict(self) -> None:
        verdicts, champions = self._engine.game.rules.verdicts, self._match.leaders
        if not verdicts or not champions:
            return
        if YOU not in champions:
            say(f"The verdict falls to {together(champions)}. ", self._chance.choice(list(verdicts.values())))
            return
        say(f"You have won the most rounds, so the verdict is yours: {either(verdicts)}?")
        while True:
            try:
                say(verdicts[Names(verdicts, "verdict").find(prompt())])
                return
            except BadInput as error:
                say(Styled(str(error), "yellow"))
