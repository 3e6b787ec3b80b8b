"""Random evenings: any step that a table could ask for, whether or not the referee allows it."""

import sqlite3
from contextlib import closing, suppress

from msgspec.structs import replace

from scorer.ledger import records
from scorer.referee import claims, corrections, dealing, rounds, seating
from scorer.referee.refusals import Refused

NAMES = ["Ann", "Ben", "Cy", "Dot", "Zoë", "zoe"]


def any_decision(dice):
    def decide(match):
        player, name, number = dice.choice(match.everyone), dice.choice(NAMES), dice.randint(1, len(match.rounds))
        place = dice.randrange(len(match.rounds[number - 1].claims) or 1)
        choices = [
            (12, lambda: claims.claim(match, player, None, dice.choice(claims.claimable(match, player) or [""]))),
            (1, lambda: dealing.deal_at_random(match, match.players, dice)),
            (5, lambda: rounds.next_round(match, abandon=dice.random() < 0.2)),
            (1, lambda: rounds.finish(match, dice.choice(["", "eat"]))),
            (2 + 8 * match.finished, lambda: rounds.resume(match)),
            (0.5, lambda: rounds.delete(match)),
            (20 * match.deleted, lambda: rounds.restore(match)),
            (2, lambda: seating.join(match, name, dice.choice(["", player]))),
            (2, lambda: seating.leave(match, player)),
            (1, lambda: seating.reseat(match, dice.sample(match.players, len(match.players)))),
            (2, lambda: seating.rename(match, player, name)),
            (2, lambda: corrections.reassign(match, number, place, player)),
            (2, lambda: corrections.strike(match, number, place)),
            (1, lambda: corrections.amend(match, number, dice.sample(match.everyone, dice.randint(0, 2)))),
        ]
        weights, steps = zip(*choices, strict=True)
        return dice.choices(steps, weights)[0]()

    return decide


def any_start(game, dice):
    names = dice.sample(NAMES[:5], dice.randint(2, 3))
    return seating.start(game, names, dice.randrange(2), dice.choice([0, 0, 2]), dice.choice([0, 2]))


def any_action(ledger, games, dice):
    """Whether one was recorded."""
    numbers = [each.match for each in every_result(ledger)]
    with suppress(Refused):
        if not numbers or dice.random() < 0.07:
            game = dice.choice(games)
            ledger.start(game, any_start(game, dice))
        elif dice.random() < 0.06:
            ledger.rename(*dice.sample(NAMES, 2))
        else:
            ledger.record(any_decision(dice), dice.choice([0, *numbers]))
        return True
    return False


def every_result(ledger):
    return records.history(ledger) + records.history(ledger, deleted=True)


def everything(ledger):
    """All that can be seen of a ledger, less the counts that undo only raises."""
    past, current = every_result(ledger), ledger.current()
    matches = [replace(ledger.match(each.match), revision=0) for each in past]
    return current and current.number, past, records.stats(ledger), matches


def shared(ledger):
    """What two computers must agree on."""
    matches = everything(ledger)[-1]
    return {each.identity: replace(each, number=0, game=each.game.id) for each in matches}


def without_syncing(monkeypatch):
    """Thousands of commits need not each wait for the disk."""
    connect = sqlite3.connect

    class Unsynced(sqlite3.Connection):
        def execute(self, statement, *values):
            return super().execute(statement.replace("synchronous = EXTRA", "synchronous = OFF"), *values)

    monkeypatch.setattr(sqlite3, "connect", lambda *place, **how: connect(*place, factory=Unsynced, **how))


def run_sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return [db.execute(statement).fetchall() for statement in statements][-1]
