"""Reads and writes one match's rows, within a transaction: its steps, its head and its summary."""

import os
import sqlite3
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from scorer.ledger import rules
from scorer.ledger.schema import checksum, insert, now, seconds, verified
from scorer.referee.match import Match
from scorer.referee.refusals import NoMatch, Refused
from scorer.referee.steps import Delete, Rename, Restore, Resume, Start, Step

# Steps that no score depends on, so that those of two computers can be put together.
Upkeep = Rename | Delete | Restore
_decode_step = msgspec.json.Decoder(Step).decode


class StepRow(NamedTuple):
    id: int
    at: str
    step: Step
    imported: bool = False


def current_number(db: sqlite3.Connection) -> int:
    query = "SELECT match FROM results WHERE deleted = 0 ORDER BY called DESC, began DESC, match DESC LIMIT 1"
    row = db.execute(query).fetchone()
    return int(row[0]) if row else 0


def load(db: sqlite3.Connection, number: int = 0) -> tuple[Match, list[StepRow]]:
    """A match as it stands, and its steps. 0 means the current one."""
    number = number or current_number(db)
    if not (0 < number < 2**63 and (rows := standing_steps(db, number))):
        raise Refused(NoMatch(number))
    return fold(db, number, rows), rows


def standing_steps(db: sqlite3.Connection, number: int) -> list[StepRow]:
    query = (
        "SELECT CASE how WHEN 'undo' THEN before ELSE after END FROM changes WHERE match = ? ORDER BY id DESC LIMIT 1"
    )
    [head] = db.execute(query, (number,)).fetchone() or [None]
    return steps_up_to(db, number, head)


def steps_up_to(db: sqlite3.Connection, number: int, head: int | None) -> list[StepRow]:
    query = "SELECT id, parent, at, body, crc, imported FROM steps WHERE match = ? ORDER BY id DESC"
    rows = []
    for row, parent, at, body, crc, imported in db.execute(query, (number,)).fetchall():
        if row == head:
            rows.append(StepRow(row, at, _decode_step(verified(body, crc)), imported))
            head = parent
    if head is not None or (rows and not isinstance(rows[-1].step, Start)):
        raise sqlite3.DatabaseError(f"match {number} has lost a step")
    return rows[::-1]


def fold(db: sqlite3.Connection, number: int, rows: Sequence[StepRow]) -> Match:
    query = """SELECT body, crc, identity, started, (SELECT ifnull(max(id), 0) FROM changes WHERE match = number)
        FROM matches JOIN rules ON matches.rules = rules.id WHERE number = ?"""
    body, crc, identity, started, revision = db.execute(query, (number,)).fetchone() or [None] * 5
    game = rules.restore(verified(body, crc))
    empty = Match(game, (), number=number, identity=identity, started=started, revision=revision)
    return reduce(Match.after, (row.step for row in rows), empty)


def add_match(db: sqlite3.Connection, body: str, started: str, identity: str) -> int:
    """`body` is its stored rules."""
    same = db.execute("SELECT id FROM rules WHERE crc = ? AND body = ?", (checksum(body), body)).fetchone()
    stored = same[0] if same else insert(db, "rules", body=body, crc=checksum(body))
    return insert(db, "matches", rules=stored, started=started, identity=identity)


def add_step(db: sqlite3.Connection, number: int, parent: int | None, step: Step, at: str, imported: bool) -> StepRow:
    body = msgspec.json.encode(step).decode()
    row = insert(db, "steps", match=number, parent=parent, at=at, body=body, crc=checksum(body), imported=imported)
    return StepRow(row, at, step, imported)


class ChangeWriter:
    """Writes the changes of one action."""

    def __init__(self, db: sqlite3.Connection, token: str = "") -> None:
        self.db, self._token = db, token
        self.action: int = db.execute("SELECT ifnull(max(id), 0) + 1 FROM changes").fetchone()[0]

    def take(self, match: Match, rows: list[StepRow], step: Step) -> Match:
        """Adds a step to a match whose steps are `rows`."""
        before = rows[-1].id if rows else None
        added = add_step(self.db, match.number, before, step, now(), imported=False)
        revision = self.move(match.number, "do", "upkeep" if isinstance(step, Upkeep) else "play", before, added.id)
        match = replace(match.after(step), revision=revision)
        summarise(self.db, match, [*rows, added])
        return match

    def move(
        self, number: int, how: str, topic: str, before: int | None, after: int, reverts: int = 0, marks: str = ""
    ) -> int:
        """An import brings the other computer's marks. Any other change has a new one, which begins like its topic."""
        token, self._token = self._token, ""
        return insert(
            self.db,
            "changes",
            action=self.action,
            match=number,
            at=now(),
            how=how,
            topic=topic,
            before=before,
            after=after,
            reverts=reverts or None,
            marks=marks if topic == "import" else topic[0] + os.urandom(4).hex(),
            token=token or None,
        )


def forget_summary(db: sqlite3.Connection, number: int) -> None:
    for table in ("results", "seats"):
        db.execute(f"DELETE FROM {table} WHERE match = ?", (number,))


def summarise(db: sqlite3.Connection, match: Match, rows: Sequence[StepRow]) -> None:
    forget_summary(db, match.number)
    champions, won = match.champions, [each for each in match.rounds if each.winners]
    insert(
        db,
        "results",
        match=match.number,
        rules=db.execute("SELECT rules FROM matches WHERE number = ?", (match.number,)).fetchone()[0],
        started=match.started,
        began=seconds(match.started),
        called=max((row.id for row in rows if isinstance(row.step, Start | Resume) and not row.imported), default=0),
        deleted=match.deleted,
        finished=match.finished,
        rounds=len(won),
        verdict=match.verdict,
        champions=len(champions),
    )
    for seat, (player, wins) in enumerate(match.wins.items()):
        insert(
            db,
            "seats",
            match=match.number,
            seat=seat,
            name=match.name_of(player),
            rounds=sum(player in each.players for each in won),
            wins=wins,
            shared=sum(player in each.winners and len(each.winners) > 1 for each in won),
            goals=sum(claim.player == player for each in match.rounds for claim in each.claims),
            points=sum(each.points.get(player, 0) for each in match.rounds),
            champion=player in champions,
        )
