"""One table: who sits at it, its round, and its wins. Every change is stored before anyone hears of it."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.language.names import normalised
from scorer.play.bots.base import BOT_NAMES
from scorer.play.rules.base import LiveRound
from scorer.play.rules.moves import Question
from scorer.referee.seating import checked_names
from scorer.web.play.editions import Edition, seat_range
from scorer.web.play.store import Pace, SeatHolder, StoredTable


class PhoneTable:
    """A request that is out of date, as a double or a late tap is, changes nothing and is no error."""

    def __init__(self, stored: StoredTable, edition: Edition, save: Callable[[StoredTable], None]) -> None:
        self.stored, self.edition, self.engine = stored, edition, edition.engine
        self._save = save
        self.round = self._replayed()

    def person_with(self, phone: str) -> SeatHolder | None:
        return next((person for person in self.stored.people if secrets.compare_digest(person.phone, phone)), None)

    def person(self, name: str) -> SeatHolder | None:
        return next((person for person in self.stored.people if person.name == name), None)

    def is_bot(self, name: str) -> bool:
        person = self.person(name)
        return person is None or person.replaced

    def is_dealt_in(self, name: str) -> bool:
        return bool(self.round and name in self.round.players)

    @property
    def question(self) -> Question | None:
        return self.round.question if self.round else None

    @property
    def bot_is_asked(self) -> bool:
        return bool(self.question and self.is_bot(self.question.player))

    @property
    def has_room(self) -> bool:
        stored = self.stored
        return stored.shared and not stored.finished and len(stored.people) < seat_range(self.engine)[-1]

    @property
    def seat_counts(self) -> list[int]:
        return [seats for seats in seat_range(self.engine) if seats >= len(self.stored.people)]

    @property
    def next_players(self) -> list[str]:
        """Everyone who has sat down, and bots in the seats that are left."""
        people = [person.name for person in self.stored.people]
        taken = set(map(normalised, people))
        bots = [name for name in BOT_NAMES if normalised(name) not in taken]
        return people + bots[: max(self.stored.seats - len(people), 0)]

    @property
    def champions(self) -> list[str]:
        most = max(self.stored.wins.values(), default=0)
        return [name for name, wins in self.stored.wins.items() if wins == most]

    @property
    def verdict_due(self) -> bool:
        stored = self.stored
        return bool(stored.finished and stored.wins and self.edition.game.rules.verdicts and not stored.verdict)

    def round_seen_by(self, name: str) -> LiveRound | None:
        """The round, but for while a rival decides whether to defend.

        To show the attack without its outcome would tell that they hold the card, so it has not yet been made.
        """
        round = self.round
        while round and round.question and round.question.kind == "defend" and round.question.player != name:
            round = self.engine.replay(replace(round.record, moves=tuple(round.moves[:-1])))
        return round

    def join(self, name: str, phone: str) -> None:
        """Whoever comes during a round is dealt into the next."""
        if self.person_with(phone):
            return
        if not self.has_room:
            raise BadInput(_("There is no free seat at this table."))
        known = [*(person.name for person in self.stored.people), *(self.round.players if self.round else ())]
        if normalised(name) in map(normalised, [*known, *self.stored.wins]):
            raise BadInput(_("Somebody here is called {name} already. Choose another name.", name=name))
        checked_names([name])
        people = (*self.stored.people, SeatHolder(name, phone))
        self._change(people=people, seats=max(self.stored.seats, len(people)))

    def leave(self, name: str) -> None:
        """A bot holds the cards of one who has any, until they come back."""
        if self.is_dealt_in(name):
            self.set_replaced(name, True)
        else:
            self._change(people=tuple(person for person in self.stored.people if person.name != name))

    def set_replaced(self, name: str, replaced: bool) -> None:
        people = (replace(each, replaced=replaced) if each.name == name else each for each in self.stored.people)
        self._change(people=tuple(people))
        self._let_bots_give_verdict()

    def set_seats(self, seats: int) -> None:
        if seats in self.seat_counts:
            self._change(seats=seats)

    def set_pace(self, pace: Pace) -> None:
        self._change(pace=pace)

    def deal(self, number: int) -> None:
        """The start goes round the table, and players keep their roles for as long as the same ones play.

        A match that was ended goes on, with its wins, so that a slip of the thumb costs nothing.
        """
        if number != self.stored.number + 1 or self.question:
            return
        players = self.next_players
        first = (number - 1) % len(players)
        roles = self.round.roles if self.round and set(self.round.players) == set(players) else {}
        self.round = self.engine.deal(players[first:] + players[:first], secrets.token_hex(16), roles=roles)
        self._after_moves(number=number, finished=False, verdict="")

    def answer(self, name: str, answers: int, moves: Sequence[str]) -> None:
        """`answers` is the seat's count when the question was put. Raises IllegalMove."""
        person = self.person(name)
        if self.round and self.question and self.question.player == name and person and person.answers == answers:
            self.round.answer(moves)
            self._after_moves(name)

    def move_bot(self) -> None:
        """Plays on until there is something to see: a pause after a pass would tell what the bot might have done."""
        round, answered = self.round, []
        if round and self.bot_is_asked:
            seen = len(round.log)
            while round.question and self.bot_is_asked and len(round.log) == seen:
                answered.append(round.question.player)
                round.answer(self._bots_answer(round))
            self._after_moves(*answered)

    def finish(self, number: int) -> None:
        if number == self.stored.number and self.round and not self.question:
            self._change(finished=True)
            self._let_bots_give_verdict()

    def give_verdict(self, name: str, verdict: str) -> None:
        if self.verdict_due and name in self.champions and verdict in self.edition.game.rules.verdicts:
            self._change(verdict=verdict)

    def _let_bots_give_verdict(self) -> None:
        if self.verdict_due and all(map(self.is_bot, self.champions)):
            self._change(verdict=Random().choice(list(self.edition.game.rules.verdicts)))

    def _bots_answer(self, round: LiveRound) -> list[str]:
        """A bot that holds a person's cards plays its best."""
        for_person = round.question and self.person(round.question.player)
        return self.engine.suggest(round, "sensible" if for_person else self.stored.bots)

    def _after_moves(self, *answered: str, **changes: object) -> None:
        """Answers what needs no waiting for, and stores the round."""
        round, counts = self.round, Counter(answered)
        assert round
        while question := round.question:
            if question.kind == "defend" and self.bot_is_asked:
                round.answer(self._bots_answer(round))
            elif _is_forced(question):
                round.play(question.moves[0])
            else:
                break
            counts[question.player] += 1
        people = tuple(replace(person, answers=person.answers + counts[person.name]) for person in self.stored.people)
        wins = dict(Counter(self.stored.wins) + Counter(round.winners))
        self._change(record=round.record, people=people, wins=wins, **changes)

    def _change(self, **changes: object) -> None:
        changed = replace(self.stored, **changes)
        try:
            self._save(changed)
        except (BadInput, OSError):
            self.round = self._replayed()
            raise
        self.stored = changed

    def _replayed(self) -> LiveRound | None:
        return self.engine.replay(self.stored.record) if self.stored.record else None


def _is_forced(question: Question) -> bool:
    """Only where all can see that there is no choice. A claim is left to be made, for that is the fun."""
    return question.kind in ("rival", "steal") and len(set(question.moves)) == 1
