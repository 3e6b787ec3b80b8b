"""A seat at the terminal: shows the round, offers the legal moves, and reads the choice."""

from cards.cli.terminal import Styled, say
from cards.errors import BadInput
from cards.language.catalogue import _
from cards.model.game import Game
from scorer.play.engine import Engine
from scorer.play.rules.base import LiveRound
from scorer.play.terminal.display import show_goals, show_hand, show_log, show_rules, show_table
from scorer.play.terminal.menu import COMMANDS, Menu
from scorer.play.views import PlayerView


class Quit(Exception):
    """The player has left the table."""


def read_line(text: str = "> ") -> str:
    try:
        typed = input(text).strip()
    except (EOFError, KeyboardInterrupt):
        say()
        raise Quit from None
    if COMMANDS.get(typed.lower()) == "quit":
        raise Quit
    return typed


def show_keys() -> None:
    # Translators: the letters stay as they are.
    say(Styled(_("Type a number or a name; or h (hint), t (table), r (rules), q (quit)."), "dim"))


class Human:
    def __init__(self, engine: Engine, shown: Game, name: str) -> None:
        self.name = name
        self._engine, self._game, self._wording = engine, shown, engine.wording(shown)
        self._explained: set[str] = set()
        self._round: LiveRound | None = None
        self._told = 0

    def catch_up(self, round: LiveRound) -> bool:
        """Tells what has happened since it was last called, and says whether this player's turn has begun."""
        lines = self._engine.log(round, self.name, self._told if round is self._round else 0, self._game)
        self._round, self._told = round, len(round.log)
        show_log(self._game, lines)
        return round.whose_turn == self.name and any(line.event.verb == "turn" for line in lines)

    def answer(self, round: LiveRound) -> list[str]:
        view = self._engine.view(round, self.name, self._game)
        assert view.prompt, "It is this player who is being asked."
        if self.catch_up(round):
            say()
            show_table(self._wording, view)
        if len(view.prompt.choices) == 1 and not view.prompt.passing:
            return [view.prompt.choices[0].move]
        menu = Menu(self._wording, view.prompt, view.hand)
        self._offer(menu, view)
        while True:
            typed = read_line()
            match COMMANDS.get(typed.lower()):
                case "hint":
                    say(_("A bot would choose: {moves}.", moves=menu.words_for(self._engine.suggest(round))))
                case "table":
                    show_goals(self._game, view)
                    say()
                    show_table(self._wording, view)
                    self._offer(menu, view)
                case "rules":
                    show_rules(self._wording, view)
                case "help":
                    say(view.prompt.explanation)
                    show_keys()
                case _:
                    try:
                        return menu.read(typed)
                    except BadInput as error:
                        say(Styled(str(error), "yellow"))

    def _offer(self, menu: Menu, view: PlayerView) -> None:
        say()
        if any(choice.spot not in ("player", "table") for choice in menu.prompt.choices):
            show_hand(self._wording, view)
        if menu.prompt.kind not in self._explained:
            self._explained.add(menu.prompt.kind)
            say(Styled(menu.prompt.explanation, "dim"))
        menu.show()
