"""A match at the terminal: you against the bots, for as many rounds as you like."""

from collections import Counter
from contextlib import suppress
from random import Random

from cards.cli.terminal import Styled, say
from cards.errors import BadInput
from cards.language.catalogue import _, either, ngettext, pgettext, together
from cards.language.names import Names
from cards.model.game import Game
from scorer.play.bots.base import BOT_NAMES
from scorer.play.engine import Engine
from scorer.play.rules.base import LiveRound
from scorer.play.terminal.display import show_log, show_rules
from scorer.play.terminal.human import Human, Quit, read_line, show_keys


class TerminalMatch:
    """`shown` is the engine's game in the player's language."""

    def __init__(self, engine: Engine, shown: Game, seats: int, bot: str, seed: int, *, watch: bool = False) -> None:
        self._engine, self._game, self._bot, self._seed = engine, shown, bot, seed
        self._wording = engine.wording(shown)
        self._you = "" if watch else pgettext("the player's own name in a list of players", "You")
        self._human = Human(engine, shown, self._you)
        self._players = (BOT_NAMES if watch else (self._you, *BOT_NAMES))[:seats]
        self._wins = Counter(dict.fromkeys(self._players, 0))
        self._roles: dict[str, str] = {}
        self._chance = Random(f"{seed}/bots")

    def run(self) -> None:
        seated = _("{players}. Seed {seed}.", players=together(self._players), seed=self._seed)
        say(Styled(self._game.title, "bold"), f": {seated}")
        if not self._you:
            self._watch(self._deal(1))
            return
        with suppress(Quit):
            number = 1
            self._play(number)
            while _wants_another():
                number += 1
                self._play(number)
            self._give_verdict()
        say(_("Thanks for playing."))

    def _deal(self, number: int) -> LiveRound:
        first = (number - 1) % len(self._players)
        order = self._players[first:] + self._players[:first]
        round = self._engine.deal(order, f"{self._seed}/{number}", roles=self._roles)
        self._roles = round.roles
        return round

    def _watch(self, round: LiveRound) -> None:
        say()
        for player, goal in round.dealt.items():
            say(_("{player} has {goal}.", player=player, goal=self._game.goals[goal].name))
        round.play_out({player: self._engine.bot(self._bot, round, player, self._chance) for player in round.players})
        show_log(self._game, self._wording.log(round.log, reader=""))
        self._show_result(round)

    def _play(self, number: int) -> None:
        round = self._deal(number)
        if number == 1:
            show_rules(self._wording, self._engine.view(round, self._you, self._game))
            say()
            show_keys()
        say()
        say(Styled(_("Round {number}", number=number), "bold underline"))
        bots = {player: self._engine.bot(self._bot, round, player, self._chance) for player in round.players}
        while question := round.question:
            if question.player == self._you:
                round.answer(self._human.answer(round))
            else:
                round.play(bots[question.player].choose(question))
        self._human.catch_up(round)
        self._wins.update(round.winners)
        self._show_result(round)
        if number > 1:
            say(_("Rounds won: {wins}.", wins=", ".join(f"{player} {wins}" for player, wins in self._wins.items())))

    def _show_result(self, round: LiveRound) -> None:
        say()
        length = ngettext("It took {count} turn.", "It took {count} turns.", round.turns)
        say(Styled(self._wording.result(round.winners, self._you), "bold green"), " ", length)

    def _give_verdict(self) -> None:
        rules, most = self._game.rules, max(self._wins.values())
        if not rules.verdicts or not most:
            return
        champions = [player for player, wins in self._wins.items() if wins == most]
        if self._you not in champions:
            verdict = self._chance.choice(list(rules.verdicts.values()))
            say(_("The verdict falls to {players}.", players=together(champions)), " ", verdict)
            return
        keys = {rules.verdict_name(key): key for key in rules.verdicts}
        say(_("You have won the most rounds, so the verdict is yours: {verdicts}?", verdicts=either(keys)))
        while True:
            try:
                say(rules.verdicts[keys[Names(keys, "verdict").find(read_line())]])
                return
            except BadInput as error:
                say(Styled(str(error), "yellow"))


def _wants_another() -> bool:
    yes = pgettext("the letter typed for yes", "y")
    return read_line(_("Another round? ({yes}/n)", yes=yes) + " ").lower().startswith((yes, "y"))
