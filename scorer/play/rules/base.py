"""What the rule sets have in common: piles, turns, questions to players, and a log.

A round's rules are a generator that reads like its rulebook. It yields a `Question` wherever a player must choose,
and is sent the move. The seed and the moves decide everything.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from functools import cached_property
from itertools import cycle, islice
from random import Random
from typing import ClassVar, Protocol

from msgspec import Struct
from msgspec.structs import replace

from cards.errors import BadInput
from cards.model.game import Game
from scorer.play.fits import Fits
from scorer.play.rules.moves import PASS, Event, IllegalMove, Question, RoundRecord, Verb
from scorer.referee.match import Match
from scorer.referee.steps import Claim

Steps = Generator[Question, str, None]

# Cards that move in these ways are seen only by those who touch them.
_FACE_DOWN = ("draw", "pick")


class RuleSet(ABC):
    """A set of rules as one game fills it in: what stays the same from round to round."""

    # Whether goals are made by the cards that a player has laid down, or by those in the hand.
    ON_TABLES: ClassVar[bool] = False
    # What to change if every goal is out of reach.
    TO_BRING_IN_REACH: ClassVar[str]

    def __init__(self, game: Game) -> None:
        self.game = game
        self.deck = list(Counter(game.draw_pile).elements())
        self.fits = Fits(game)
        # The score that wins.
        self.target = game.rules.points_to_win or game.rules.to_win
        # As written for the card, or else for its kind.
        self.action = {
            key: card.action or (game.kinds[card.kind].action if card.kind else "")
            for key, card in game.named.items()
            if key in game.draw_pile
        }

    @abstractmethod
    def deal(self, record: RoundRecord) -> "LiveRound":
        """A round that is ready to `start`."""

    @abstractmethod
    def has_effect(self, card: str) -> bool:
        """Whether these rules do anything with a card, besides counting it towards goals."""

    @cached_property
    def family(self) -> dict[str, str]:
        """For each card in the deck, its kind if these rules treat all of that kind alike, or else itself."""
        game = self.game
        ways: dict[str, set[object]] = {}
        for card, action in self.action.items():
            ways.setdefault(game.kind_of[card], set()).add((self.fits.one[card], action, game.rules.attacks.get(card)))
        kinds = {kind for kind, different in ways.items() if kind and len(different) == 1 < len(game.members[kind])}
        return {card: game.kind_of[card] if game.kind_of[card] in kinds else card for card in self.action}

    @abstractmethod
    def out_of_reach(self) -> list[str]:
        """The goals that these rules can never lead to."""

    def action_refused(self, card: str, why: str) -> BadInput:
        row = self.game.named[card]
        whose = f"The card {row.name}" if row.action else f"The kind {self.game.name_of(row.kind)}"
        return BadInput(f'{whose} has action = "{self.action[card]}". {why}')


class Visible(Struct, frozen=True):
    """All the cards that one player may see. It follows the round as it goes on; bots and views know nothing else."""

    player: str
    # In turn order, from this player's left.
    rivals: Sequence[str]
    hand: Sequence[str]
    discard: Sequence[str]
    market: Sequence[str]
    # The goals that this player may still make.
    aims: Sequence[str]
    made: Mapping[str, Sequence[str]]
    # Points where a round is won on points, or else goals made.
    scores: Mapping[str, int]
    dealt: Mapping[str, str]
    roles: Mapping[str, str]
    tables: Mapping[str, Sequence[str]]
    # The key of each table's cards, for `Fits`.
    table_keys: Mapping[str, int]
    # How many turns each player has begun since anybody made a goal.
    waited: Mapping[str, int]


class Chooser(Protocol):
    def choose(self, question: Question) -> str: ...


class LiveRound(ABC):
    """A round in play. The first of `players` goes first."""

    def __init__(self, rules: RuleSet, record: RoundRecord) -> None:
        game, players = rules.game, record.players
        self.rules = rules
        self.players = players
        self.rivals = {player: (*players[seat + 1 :], *players[:seat]) for seat, player in enumerate(players)}
        self.chance = Random(record.seed)
        self.deck = rules.deck.copy()
        self.chance.shuffle(self.deck)
        if record.deck:
            self.deck = list(record.deck)
        self.shuffled = tuple(self.deck)
        self.discard: list[str] = []
        self.market: list[str] = []
        self.hands = {player: [self.deck.pop() for _ in range(game.rules.hand)] for player in players}
        self.tables: dict[str, list[str]] = {player: [] for player in players}
        self.table_keys = dict.fromkeys(players, 0)
        self.made: dict[str, list[str]] = {player: [] for player in players}
        self.scores = dict.fromkeys(players, 0)
        self.open = list(game.open_goals)
        self.dealt = self._one_each(list(game.dealt_goals)) if game.dealt_goals else {}
        self.roles = self._one_each(game.roles) if game.roles else {}
        self.dealt.update(record.goals)
        self.roles.update(record.roles)
        # Where goals lie open, all the players share the one list.
        self.aims = {player: [self.dealt[player]] if self.dealt else self.open for player in players}
        self.first_hands = {player: tuple(hand) for player, hand in self.hands.items()}
        self.first_goals = self.dealt.copy()
        self.waited = dict.fromkeys(players, 0)
        self.log: list[Event] = []
        self.moves: list[str] = []
        self.turns = 0
        # Empty while the round goes on, and for good if it reaches the turn limit.
        self.winners: tuple[str, ...] = ()
        self.question: Question | None = None
        self.match = Match(game, players)
        self._dealt_by = record
        self._steps = self._turns(record.turn_limit)

    def start(self) -> None:
        self.question = next(self._steps, None)

    def play(self, move: str) -> None:
        """Makes one move, and runs on to the next choice. `question` is None once the round is over."""
        if self.question is None:
            raise IllegalMove("The round is over.")
        if move not in self.question.moves:
            raise IllegalMove(f"{move!r} is not among {self.question.player}'s moves.")
        self.moves.append(move)
        try:
            self.question = self._steps.send(move)
        except StopIteration:
            self.question = None

    def answer(self, chosen: Sequence[str]) -> None:
        """Makes a person's whole answer, or none of it: up to `question.most` moves, or none at all to pass."""
        if (asked := self.question) is None:
            raise IllegalMove("The round is over.")
        moves = [move for move in chosen if move != PASS]
        offered = self.hands[asked.player] if asked.most > 1 else asked.moves
        if len(moves) > asked.most or Counter(moves) - Counter(offered):
            raise IllegalMove(f"{moves} is not among {asked.player}'s answers.")
        turn = self.turns
        for move in moves or [PASS]:
            self.play(move)
        # Where any number may be named, the rules ask again until they hear that there are no more.
        again = self.question and (self.question.kind, self.turns) == (asked.kind, turn)
        if again and moves and asked.most > 1 and PASS in asked.moves:
            self.play(PASS)

    def play_out(self, players: Mapping[str, Chooser]) -> None:
        while question := self.question:
            self.play(players[question.player].choose(question))

    def visible_to(self, player: str) -> Visible:
        return Visible(
            player,
            self.rivals[player],
            self.hands[player],
            self.discard,
            self.market,
            self.aims[player],
            self.made,
            self.scores,
            self.dealt,
            self.roles,
            self.tables,
            self.table_keys,
            self.waited,
        )

    def events_seen_by(self, player: str, since: int = 0) -> list[Event]:
        """The log from a place on, with blanks for the cards that this player did not see."""
        return [
            replace(event, cards=[""] * len(event.cards))
            if event.verb in _FACE_DOWN and player not in (event.player, event.rival)
            else event
            for event in self.log[since:]
        ]

    @property
    def record(self) -> RoundRecord:
        return replace(self._dealt_by, moves=tuple(self.moves))

    @property
    def whose_turn(self) -> str:
        return self.players[(self.turns - 1) % len(self.players)]

    @property
    def outright(self) -> bool:
        """Whether somebody made enough, as against having most when no goal was left."""
        return max(self.scores.values()) >= self.rules.target

    @abstractmethod
    def _turn(self, player: str) -> Steps: ...

    def _turns(self, limit: int) -> Steps:
        for player in islice(cycle(self.players), limit):
            self.turns += 1
            self.waited[player] += 1
            self.log.append(Event(player, "turn"))
            yield from self._turn(player)
            if self.winners:
                return

    def _claim(self, player: str, goal: str, cards: Sequence[str]) -> None:
        """The scorer says when a round is over, and who has won it."""
        self.log.append(Event(player, "claim", tuple(cards), goal=goal))
        self.made[player].append(goal)
        self.scores[player] += worth_of(self.rules.game, goal)
        self.waited.update(dict.fromkeys(self.players, 0))
        self.match = self.match.after(Claim(player, goal))
        self.winners = self.match.round.winners

    def _holding(self, player: str, cards: frozenset[str]) -> list[str]:
        # Quicker than a comprehension, and asked on every turn.
        return list(filter(cards.__contains__, self.hands[player]))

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
            self._reshuffle(player)
            self._draw(player, count - len(drawn))

    def _reshuffle(self, player: str) -> None:
        self.deck += self.discard
        self.discard.clear()
        self.chance.shuffle(self.deck)
        self.log.append(Event(player, "shuffle"))

    def _fill_hand(self, player: str) -> None:
        self._draw(player, self.rules.game.rules.hand - len(self.hands[player]))

    def _discard(self, player: str, card: str, verb: Verb = "discard") -> None:
        self.hands[player].remove(card)
        self.discard.append(card)
        self.log.append(Event(player, verb, (card,)))


def worth_of(game: Game, goal: str) -> int:
    """What a goal adds to a player's score."""
    return game.goals[goal].points if game.rules.points_to_win else 1
