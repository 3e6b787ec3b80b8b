"""What the games have in common: piles, turns, questions to players, and a log.

A game's rules are a generator that reads like its rulebook. It yields an `Ask` wherever a player must choose, and
is sent the move. The seed and the moves decide everything.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import ClassVar, Literal, Protocol

from msgspec import Struct, structs

from cards.model.game import Game
from scorer.play.fits import Fits
from scorer.referee.match import Match
from scorer.referee.steps import Claim

# A move is the name of a card, a player or a goal, or else this.
PASS = ""

Question = Literal["act", "rival", "swap", "salvage", "meld", "trim", "lay", "attack", "steal", "defend", "discard"]
Verb = Literal[
    "turn", "draw", "shuffle", "play", "discard", "give", "scare", "pick", "salvage", "claim",
    "lay", "attack", "steal", "defend",
]  # fmt: skip
# A rival, and a card on their table.
Theft = tuple[str, str]


class IllegalMove(Exception):
    """A move that the rules do not offer. The round is left as it was."""


class Ask(Struct):
    player: str
    question: Question
    moves: Sequence[str]
    # The card being played; in an attack, also the thefts named so far and the rival being robbed.
    card: str = ""
    thefts: Sequence[Theft] = ()
    rival: str = ""


class Event(Struct):
    player: str
    verb: Verb
    cards: Sequence[str] = ()
    rival: str = ""
    goal: str = ""

    def seen_by(self, player: str) -> "Event":
        """Cards that passed face down are blanks to those who did not touch them."""
        hidden = self.verb in ("draw", "pick") and player not in (self.player, self.rival)
        return structs.replace(self, cards=[""] * len(self.cards)) if hidden else self


class Setup:
    """What stays the same from one round of a game to the next."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = game.rules
        self.deck = list(Counter(game.draw_pile).elements())
        self.fits = Fits(game)
        kinds = {card: game.kinds.get(game.kind_of[card]) for card in self.deck}
        self.action = {card: kind.action if kind else "" for card, kind in kinds.items()}


class View(Struct, frozen=True):
    """All that one player may see. It follows the round as it goes on."""

    setup: Setup
    player: str
    # In turn order, from this player's left.
    rivals: Sequence[str]
    hand: Sequence[str]
    discard: Sequence[str]
    open: Sequence[str]
    made: Mapping[str, Sequence[str]]
    dealt: Mapping[str, str]
    roles: Mapping[str, str]
    tables: Mapping[str, Sequence[str]]
    hand_size: Callable[[str], int]
    deck_size: Callable[[], int]


class Player(Protocol):
    def choose(self, ask: Ask) -> str: ...


Steps = Generator[Ask, str, None]


class Round(ABC):
    """One round, dealt and ready to `start`. The first of `players` goes first."""

    # Whether each player is dealt a goal, and the actions that kinds may have under these rules.
    DEALT: ClassVar[bool]
    ACTIONS: ClassVar[tuple[str, ...]]

    def __init__(self, setup: Setup, players: Sequence[str], seed: int | str, turn_limit: int) -> None:
        self.setup = setup
        self.players = players
        self.rivals = {player: (*players[seat + 1 :], *players[:seat]) for seat, player in enumerate(players)}
        self.chance = Random(seed)
        self.deck = setup.deck.copy()
        self.chance.shuffle(self.deck)
        self.discard: list[str] = []
        self.hands = {player: [self.deck.pop() for _ in range(setup.rules.hand)] for player in players}
        self.tables: dict[str, list[str]] = {player: [] for player in players}
        self.made: dict[str, list[str]] = {player: [] for player in players}
        self.open = [] if self.DEALT else list(setup.game.goals)
        self.dealt = self._one_each(list(setup.game.goals)) if self.DEALT else {}
        self.roles: dict[str, str] = {}
        self.log: list[Event] = []
        self.turns = 0
        # Empty while the round goes on, and for good if it reaches the turn limit.
        self.winners: tuple[str, ...] = ()
        self.ask: Ask | None = None
        self.score = Match(setup.game, tuple(players))
        self._steps = self._turns(turn_limit)

    def start(self) -> None:
        self.ask = next(self._steps, None)

    def play(self, move: str) -> None:
        """Answers `ask`, and runs on to the next choice. `ask` is None once the round is over."""
        if self.ask is None:
            raise IllegalMove("The round is over.")
        if move not in self.ask.moves:
            raise IllegalMove(f"{move!r} is not among {self.ask.player}'s moves, {list(self.ask.moves)}.")
        try:
            self.ask = self._steps.send(move)
        except StopIteration:
            self.ask = None

    def play_out(self, players: Mapping[str, Player]) -> None:
        self.start()
        while ask := self.ask:
            self.play(players[ask.player].choose(ask))

    def view(self, player: str) -> View:
        return View(
            self.setup,
            player,
            self.rivals[player],
            self.hands[player],
            self.discard,
            self.open,
            self.made,
            self.dealt,
            self.roles,
            self.tables,
            hand_size=lambda other: len(self.hands[other]),
            deck_size=lambda: len(self.deck),
        )

    @property
    def outright(self) -> bool:
        """Whether somebody made enough goals, as against having most when none was left."""
        return any(len(goals) >= self.setup.rules.to_win for goals in self.made.values())

    @abstractmethod
    def _turn(self, player: str) -> Steps: ...

    def _turns(self, limit: int) -> Steps:
        for player in islice(cycle(self.players), limit):
            self.turns += 1
            self.log.append(Event(player, "turn"))
            yield from self._turn(player)
            if self.winners:
                return

    def _claim(self, player: str, goal: str, cards: Sequence[str]) -> None:
        """The scorer says when a round is over, and who has won it."""
        self.log.append(Event(player, "claim", tuple(cards), goal=goal))
        self.made[player].append(goal)
        self.score = self.score.after(Claim(player, goal))
        self.winners = self.score.round.winners

    def _one_each(self, things: Sequence[str]) -> dict[str, str]:
        return dict(zip(self.players, self.chance.sample(things, len(self.players)), strict=True))

    def _draw(self, player: str, count: int) -> None:
        """Shuffles the discard when the deck runs out, and draws what there is when both have."""
        if count <= 0:
            return
        deck = self.deck
        if drawn := deck[-count:]:
            del deck[-count:]
            self.hands[player] += drawn
            self.log.append(Event(player, "draw", drawn))
        if len(drawn) < count and self.discard:
            deck += self.discard
            self.discard.clear()
            self.chance.shuffle(deck)
            self.log.append(Event(player, "shuffle"))
            self._draw(player, count - len(drawn))

    def _fill_hand(self, player: str) -> None:
        self._draw(player, self.setup.rules.hand - len(self.hands[player]))

    def _discard(self, player: str, card: str, verb: Verb = "discard") -> None:
        self.hands[player].remove(card)
        self.discard.append(card)
        self.log.append(Event(player, verb, (card,)))
