"""Questions and events as whole sentences, in the reader's language. Each rule set adds its own."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct

from cards.language.catalogue import _, later, ngettext, together
from cards.language.prose import plain
from cards.model.game import Game
from scorer.play.rules.base import RuleSet, Visible
from scorer.play.rules.moves import PASS, Event, Question, Verb

# Where the thing that a move names is to be seen.
Spot = Literal["hand", "table", "deck", "discard", "market", "player", "goal"]


class Choice(Struct, frozen=True):
    move: str
    spot: Spot
    # The key of the card or the goal, or the player's name. Empty for the deck.
    key: str
    label: str
    note: str = ""
    # Whose table the card lies on.
    owner: str = ""


class Prompt(Struct, frozen=True):
    """A question as it is put to a person. Each move is listed once."""

    kind: str
    text: str
    # For someone who meets this kind of question for the first time.
    explanation: str
    choices: Sequence[Choice]
    # The words for making no move; empty where one must be made.
    passing: str = ""
    # How many cards may be named in one answer.
    most: int = 1


class LogLine(Struct, frozen=True):
    text: str
    # A card that the reader did not see is an empty string.
    event: Event


class Sentences(NamedTuple):
    """One event as it is told of another, to the player who acted, and to the rival whom it befell."""

    of_another: str
    to_player: str
    to_rival: str = ""


COMMON_EVENTS: dict[Verb, Sentences] = {
    "turn": Sentences(later("It is {player}'s turn."), later("It is your turn.")),
    # Translators: {cards} is a list of cards' names, or "a card" or "2 cards" where they were not seen.
    "draw": Sentences(later("{player} drew {cards}."), later("You drew {cards}.")),
    "shuffle": Sentences(
        later("{player} shuffled the discard pile into a new deck."),
        later("You shuffled the discard pile into a new deck."),
    ),
    "discard": Sentences(later("{player} discarded {cards}."), later("You discarded {cards}.")),
    "claim": Sentences(later("{player} made {goal}."), later("You made {goal}.")),
    "defend": Sentences(later("{player} blocked it with {cards}."), later("You blocked it with {cards}.")),
}
# Cards that go one by one are told together.
_TOLD_TOGETHER = ("draw", "discard", "lay")
_LEAD_IN = re.compile(r"^\*\*[^*]+[:,]\*\*")


class Wording(ABC):
    """`game` is the rules' game, in the language to be shown."""

    # By the kind of question.
    EXPLANATIONS: ClassVar[dict[str, str]]
    EVENTS: ClassVar[dict[Verb, Sentences]]

    def __init__(self, rules: RuleSet, game: Game) -> None:
        self.rules = rules
        self.game = game

    def prompt(self, question: Question, seen: Visible) -> Prompt:
        text, passing = self._asking(question)
        explanation, choices = _(self.EXPLANATIONS[question.kind]), self._choices(question, seen)
        return Prompt(
            question.kind, text, explanation, choices, passing if PASS in question.moves else "", question.most
        )

    @abstractmethod
    def _asking(self, question: Question) -> tuple[str, str]:
        """The question, and the words for passing."""

    @abstractmethod
    def _choices(self, question: Question, seen: Visible) -> list[Choice]: ...

    @abstractmethod
    def aim(self) -> str:
        """How a round is won."""

    @abstractmethod
    def steps(self) -> list[str]:
        """A turn, exactly as these rules play it."""

    @abstractmethod
    def card_rules(self) -> list[str]:
        """What these rules do with each kind of card, in English, for a playtest."""

    def log(self, events: Iterable[Event], reader: str) -> list[LogLine]:
        return [LogLine(self._sentence(event, reader), event) for event in _merged(events)]

    def result(self, winners: Sequence[str], reader: str) -> str:
        if not winners:
            return _("Nobody has won in time, so the round is left unfinished.")
        if len(winners) == 1:
            return _("You win the round!") if reader in winners else _("{player} wins the round.", player=winners[0])
        others = together(winner for winner in winners if winner != reader)
        if reader in winners:
            return _("Nothing is left to make. You share the round with {players}.", players=others)
        return _("Nothing is left to make. {players} share the round.", players=others)

    def listed(self, cards: Iterable[str]) -> str:
        """'Spice and Halfling x2'."""
        names = ((self.game.name_of(card), count) for card, count in Counter(cards).items())
        return together(name if count == 1 else f"{name} x{count}" for name, count in names)

    def printed_text(self, card: str) -> str:
        """What is printed on a card, less a bold lead-in such as "Discard:"."""
        kind = self.game.kinds.get(self.game.kind_of[card])
        text = _LEAD_IN.sub("", self.game.named[card].text or (kind.text if kind else ""))
        return " ".join(plain(text, self.game.kind_of).split())

    def cards(self, moves: Iterable[str], spot: Spot, note: Callable[[str], str], owner: str = "") -> list[Choice]:
        """In the order of the card list, which keeps kinds together."""
        offered = set(moves)
        return [
            Choice(card, spot, card, self.game.name_of(card), note(card), owner)
            for card in self.game.supply
            if card in offered
        ]

    def names_by_kind(self, cards: Sequence[str]) -> list[str]:
        """A kind's name for all of its cards, and the cards' own for the rest."""
        game = self.game
        kinds = [kind for kind in game.kinds if len(game.members[kind]) > 1 and set(game.members[kind]) <= set(cards)]
        return [game.name_of(key) for key in (*kinds, *(card for card in cards if game.kind_of[card] not in kinds))]

    def named_together(self, cards: Sequence[str]) -> str:
        return together(self.names_by_kind(cards))

    def _sentence(self, event: Event, reader: str) -> str:
        told = self.EVENTS[event.verb] if event.cards or not event.rival else _EMPTY_HANDED
        if reader == event.player:
            message = told.to_player
        else:
            message = told.to_rival if reader and reader == event.rival else told.of_another
        unseen = ngettext("a card", "{count} cards", len(event.cards))
        cards = self.listed(event.cards) if all(event.cards) else unseen
        goal = self.game.goals[event.goal].name if event.goal else ""
        return _(message, player=event.player, rival=event.rival, cards=cards, goal=goal)


_EMPTY_HANDED = Sentences(
    later("{rival} had no card to lose."), later("{rival} had no card to lose."), later("You had no card to lose.")
)


def _merged(events: Iterable[Event]) -> list[Event]:
    merged: list[Event] = []
    for event in events:
        if (
            merged
            and event.verb in _TOLD_TOGETHER
            and (merged[-1].verb, merged[-1].player) == (event.verb, event.player)
        ):
            merged[-1] = Event(event.player, event.verb, [*merged[-1].cards, *event.cards])
        else:
            merged.append(event)
    return merged
