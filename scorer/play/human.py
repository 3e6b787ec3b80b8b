"""A seat at the terminal: shows the round, offers the legal moves, and reads the choice."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from cards.cli.terminal import Styled, chip, say
from cards.errors import BadInput
from cards.language.catalogue import together
from cards.language.names import Names, plural
from cards.language.prose import plain
from scorer.play.bots import Bot
from scorer.play.harvest import taken_from
from scorer.play.narration import effect, in_order, question, show_hand, show_nearest, show_open_goals, show_table
from scorer.play.round import PASS, Ask, View

KEYS = "Type a number or a name; or h (hint), t (table), r (rules), q (quit)."
_SEVERAL = ("discard", "trim")
_WITH_HAND = ("act", "swap", "salvage", "trim", "lay")
_CARD_EFFECTS = ("act", "attack", "defend")


class Quit(Exception):
    """The player has left the table."""


def prompt(text: str = "> ") -> str:
    try:
        typed = input(text).strip()
    except (EOFError, KeyboardInterrupt):
        say()
        raise Quit from None
    if typed.lower() in ("q", "quit", "exit"):
        raise Quit
    return typed


def show_rules(view: View) -> None:
    game = view.setup.game
    word = game.rules.goal_word
    aim = f"lay down all of your {word}" if game.rules.dealt else f"make {game.rules.to_win} of the {plural(word)}"
    say(f"Be first to {aim}. On your turn:")
    for number, step in enumerate(game.rules.turn, 1):
        say(f"  {number}. {plain(step, game.kind_of)}", hang=5)
    if view.open:
        say()
        show_open_goals(view)


class Human:
    """`catch_up` tells what has happened since it was last called, and says whether this player's turn has begun."""

    def __init__(self, view: View, adviser: Bot, catch_up: Callable[[], bool]) -> None:
        self._view = view
        self._game = view.setup.game
        self._adviser = adviser
        self._catch_up = catch_up
        self._queued: list[str] = []

    def choose(self, ask: Ask) -> str:
        if self._queued:
            return self._queued.pop(0)
        if self._catch_up():
            say()
            show_table(self._view)
        moves = self._menu(ask)
        if len(moves) == 1:
            return moves[0]
        self._offer(ask, moves)
        while not self._queued:
            try:
                self._queued = self._answer(ask, moves, prompt())
            except BadInput as error:
                say(Styled(str(error), "yellow"))
        return self._queued.pop(0)

    def _menu(self, ask: Ask) -> list[str]:
        """Each move once; but where several cards may go, each copy has a number of its own."""
        moves = [move for move in (self._view.hand if ask.question in _SEVERAL else dict.fromkeys(ask.moves)) if move]
        return (in_order(self._game, moves) if _about_cards(ask) else moves) + [PASS] * (PASS in ask.moves)

    def _offer(self, ask: Ask, moves: Sequence[str]) -> None:
        asked, passing = question(self._game, ask)
        say()
        if ask.question in _WITH_HAND:
            show_hand(self._view)
            show_nearest(self._view)
        say(Styled(asked, "bold"), Styled(" (Several: 1 2)" if self._most(ask) > 1 else "", "dim"))
        width = max(map(len, moves))
        for number, move in enumerate(moves, 1):
            if move:
                name = chip(self._game, move) if _about_cards(ask) else Styled(move, "")
                note = " " * (width - len(move) + 2) + self._note(ask, move)
                say(f"{number:>3}  ", name, Styled(note.rstrip(), "dim"), hang=width + 7)
            else:
                say(f"  0  {passing}", Styled(" (or just Enter)", "dim"))

    def _note(self, ask: Ask, move: str) -> str:
        view, game = self._view, self._game
        if ask.question == "meld":
            return " + ".join(game.spell(game.goals[move].needs))
        if ask.question == "rival":
            if game.rules.dealt:
                left = Counter(view.tables[move]) - Counter(taken_from(move, ask.thefts))
                return "has " + ", ".join(game.spell(left))
            return f"has made {len(view.made[move])}, holds {view.hand_size(move)}"
        if game.rules.dealt:
            return effect(game, move) if ask.question in _CARD_EFFECTS else self._recipe_note(move)
        kind = game.kind_of[move]
        return ": ".join(filter(None, (kind, effect(game, move)))) if ask.question in _CARD_EFFECTS else kind

    def _recipe_note(self, card: str) -> str:
        view, fits = self._view, self._view.setup.fits
        wanted = fits.fit(fits.key(view.tables[view.player]), view.dealt[view.player]).wanted
        return f"your {self._game.rules.goal_word} needs it" if card in wanted else ""

    def _most(self, ask: Ask) -> int:
        """How many cards may be named in one go."""
        if ask.question not in _SEVERAL:
            return 1
        return len(self._view.hand) - (self._game.rules.hand - 1 if ask.question == "trim" else 0)

    def _answer(self, ask: Ask, moves: Sequence[str], typed: str) -> list[str]:
        """The moves that were typed; none, if the player asked to be shown something."""
        match typed.lower():
            case "h" | "hint" | "?":
                advice = together(move or question(self._game, ask)[1] for move in self._adviser.advise(ask))
                say(f"A bot would choose: {advice}.")
            case "t" | "table":
                if self._view.open:
                    show_open_goals(self._view)
                    say()
                show_table(self._view)
                self._offer(ask, moves)
            case "r" | "rules":
                show_rules(self._view)
            case "" | "0" | "pass" | "no" | "n" if PASS in moves:
                return [PASS]
            case "" | "help":
                say(KEYS)
            case _:
                return self._read_moves(ask, [move for move in moves if move], typed)
        return []

    def _read_moves(self, ask: Ask, moves: Sequence[str], typed: str) -> list[str]:
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        if re.fullmatch(r"[\d\s,]+", typed):
            numbers = re.findall(r"\d+", typed)
            if not numbers or not numbered.keys() >= set(numbers):
                raise BadInput(f"Choose from {int(PASS not in ask.moves)} to {len(moves)}.")
            chosen = [numbered[number] for number in numbers]
        else:
            names = Names(moves, "choice", self._other_names(ask, moves))
            chosen = [names.find(name.strip()) for name in ([typed] if typed in moves else typed.split(","))]
        if len(chosen) > self._most(ask):
            raise BadInput("Choose just one." if self._most(ask) == 1 else f"Choose at most {self._most(ask)}.")
        if ask.question in _SEVERAL and (extra := Counter(chosen) - Counter(self._view.hand)):
            card = next(iter(extra))
            raise BadInput(f"You hold only {self._view.hand.count(card)} {card}.")
        # One answer is the whole of a discard: the rules would ask again while any card is left.
        return chosen + [PASS] * (ask.question == "discard" and len(chosen) < len(self._view.hand))

    def _other_names(self, ask: Ask, moves: Sequence[str]) -> dict[str, str]:
        """Cards answer to their aliases and, where no rule tells them apart, to their kind."""
        if not _about_cards(ask):
            return {}
        game, key = self._game, self._view.setup.fits.key
        names = {alias: card for card in moves for alias in game.named[card].aliases}
        for kind in game.kinds:
            cards = [card for card in moves if game.kind_of[card] == kind]
            if len({(key([card]), effect(game, card)) for card in cards}) == 1:
                names[kind] = cards[0]
        return names


def _about_cards(ask: Ask) -> bool:
    return ask.question not in ("rival", "meld")
