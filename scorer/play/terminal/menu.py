"""A question's numbered choices, and what a typed answer to it means."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cards.cli.terminal import Styled, chip, say
from cards.errors import BadInput
from cards.language.catalogue import _
from cards.language.goal_shorthand import shorthands
from cards.language.names import Names, normalised
from scorer.play.rules.wording import Choice, Prompt, Wording

# Typed to see something or to leave, and so never read as a card's name.
COMMANDS = {
    "h": "hint", "hint": "hint", "?": "hint", "t": "table", "table": "table", "r": "rules", "rules": "rules",
    "help": "help", "q": "quit", "quit": "quit", "exit": "quit",
}  # fmt: skip
_PASSING = ("", "0", "pass", "no", "n")


class Menu:
    def __init__(self, wording: Wording, prompt: Prompt, hand: Sequence[str]) -> None:
        self._wording, self._game = wording, wording.game
        self.prompt = prompt
        # Where several cards may go, each copy has a number of its own.
        self._lines = [
            choice for choice in prompt.choices for _copy in range(hand.count(choice.move) if prompt.most > 1 else 1)
        ]

    def show(self) -> None:
        prompt = self.prompt
        say(Styled(prompt.text, "bold"), Styled(" " + _("(Several: 1 2)") if prompt.most > 1 else "", "dim"))
        width = max(len(choice.label) for choice in self._lines)
        for number, choice in enumerate(self._lines, 1):
            label = chip(self._game, choice.key, choice.label) if _is_card(choice) else choice.label
            note = " " * (width - len(choice.label) + 2) + choice.note
            say(f"{number:>3}  ", label, Styled(note.rstrip(), "dim"), hang=width + 7)
        if prompt.passing:
            say(f"  0  {prompt.passing} ", Styled(_("(or just Enter)"), "dim"))

    def words_for(self, moves: Sequence[str]) -> str:
        """What to type for these moves: their names or, where those would be misread, their numbers."""
        unused = dict(enumerate(self._lines, 1))
        chosen: dict[int, Choice] = {}
        for move in moves:
            number = next(number for number, choice in unused.items() if choice.move == move)
            chosen[number] = unused.pop(number)
        names = ", ".join(choice.label for choice in chosen.values()) or self.prompt.passing
        with suppress(BadInput):
            if names.lower() not in COMMANDS and self.read(names) == self.read(f"{names}.") == list(moves):
                return names
        return " ".join(map(str, chosen)) or "0"

    def read(self, typed: str) -> list[str]:
        """The moves that were typed; none, to pass."""
        prompt = self.prompt
        # A hint may be copied with its full stop.
        typed = typed if any(typed == choice.label for choice in self._lines) else typed.removesuffix(".")
        if prompt.passing and (typed.lower() in _PASSING or normalised(typed) == normalised(prompt.passing)):
            return []
        chosen = self._by_number(typed) if re.fullmatch(r"[\d\s,]*", typed) else self._by_name(typed)
        if len(chosen) > prompt.most:
            raise BadInput(
                _("Choose just one.") if prompt.most == 1 else _("Choose at most {count}.", count=prompt.most)
            )
        held = Counter(choice.move for choice in self._lines)
        if card := next(iter(Counter(chosen) - held), ""):
            raise BadInput(_("You hold only {count} {card}.", count=held[card], card=self._game.name_of(card)))
        return chosen

    def _by_number(self, typed: str) -> list[str]:
        numbered = {str(number): choice.move for number, choice in enumerate(self._lines, 1)}
        numbers = re.findall(r"\d+", typed)
        if not numbers or not numbered.keys() >= set(numbers):
            raise BadInput(_("Choose from {first} to {last}.", first=int(not self.prompt.passing), last=len(numbered)))
        return [numbered[number] for number in numbers]

    def _by_name(self, typed: str) -> list[str]:
        # Of two places that offer one card, its name means the first.
        moves = {choice.label: choice.move for choice in reversed(self._lines)}
        names = Names(moves, "choice", self._other_names())
        whole = names.with_key(normalised(typed))
        parts = [typed] if typed in moves or (whole and "," not in typed) else re.split(r",|\band\b", typed)
        return [moves[names.find(part.strip())] for part in parts if part.strip()] or self._by_number("")

    def _other_names(self) -> dict[str, str]:
        """Cards answer to their keys, aliases and shorthands and, where no rule tells them apart, to their kind."""
        game, rules = self._game, self._wording.rules
        cards = {choice.key: choice.label for choice in self._lines if _is_card(choice)}
        names = {alias: label for card, label in cards.items() for alias in (card, *game.named[card].aliases)}
        names |= {short: cards[card] for short, card in shorthands(game).items() if card in cards}
        names |= {choice.spot: choice.label for choice in self._lines if choice.move.startswith(("deck:", "discard:"))}
        for key, kind in game.kinds.items():
            members = [card for card in cards if game.kind_of[card] == key]
            if len({(rules.fits.one[card], rules.action[card], game.rules.attacks.get(card)) for card in members}) == 1:
                names[kind.name] = cards[members[0]]
        return names


def _is_card(choice: Choice) -> bool:
    return choice.spot not in ("deck", "player", "goal")
