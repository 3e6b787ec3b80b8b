"""Reads and appends steps. Undo appends too: each match is a stack of the steps that still stand."""

import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from cards.errors import BadInput
from cards.model.game import Game
from scorer.ledger import rules
from scorer.ledger.database import Database, checksum, verified
from scorer.referee.decisions import Refused
from scorer.referee.match import Match, fold
from scorer.referee.steps import Start, Step

_decode_step = msgspec.json.Decoder(Step).decode


class Repeated(Exception):
    """The request with this token has been carried out already."""


class Entry(NamedTuple):
    """A recorded step, and its match just after it."""

    id: int
    step: Step
    match: Match


class Ledger(Database):
    """The current match is the one last started or resumed. Where a method takes a number, 0 means that one."""

    def current(self) -> Match | None:
        with self.transaction() as db:
            number = _current(db)
            return _latest(db, number).match if number else None

    def match(self, number: int = 0) -> Match:
        with self.transaction() as db:
            return _latest(db, number).match

    def last(self) -> Entry | None:
        """The step that `undo` would take back."""
        with self.transaction() as db:
            number = _last_touched(db)
            return _latest(db, number) if number else None

    def version(self) -> int:
        """Grows with every step and every undo."""
        with self.transaction() as db:
            return int(db.execute("SELECT ifnull(max(id), 0) FROM steps").fetchone()[0])

    def start(self, game: Game, step: Start, token: str = "") -> Entry:
        body = rules.store(game)
        with self.transaction(write=True, create=True) as db:
            _require_new(db, token)
            if current := _current(db):
                _latest(db, current)  # Reading it verifies it: a damaged file takes no new match.
            same = db.execute("SELECT id FROM rules WHERE crc = ? AND body = ?", (checksum(body), body)).fetchone()
            stored = same[0] if same else _insert(db, "rules", body=body, crc=checksum(body))
            number = _insert(db, "matches", rules=stored, started=_now())
            return _append(db, Match(rules.restore(body), (), number=number), step, token)

    def record(self, decide: Callable[[Match], Step], number: int = 0, token: str = "") -> Entry:
        """Asks `decide` for the next step, and records it with no other writer in between."""
        with self.transaction(write=True) as db:
            _require_new(db, token)
            match = _latest(db, number).match
            return _append(db, match, decide(match), token)

    def undo(self, number: int = 0, expected: int | None = None, token: str = "") -> Entry:
        """Takes back the last step of any match, or of the given one, and only if it is the `expected` one."""
        with self.transaction(write=True) as db:
            _require_new(db, token)
            if not (number := number or _last_touched(db)):
                raise Refused("There is nothing to undo.")
            entry = _latest(db, number)
            if expected not in (None, entry.id):
                raise Refused("That is no longer the last step, so nothing was taken back.")
            _insert_step(db, number, "undo", "", token, takes_back=entry.id)
            db.execute("DELETE FROM results WHERE match = ?", (number,))
            if not isinstance(entry.step, Start):
                _summarise(db, _latest(db, number).match)
            return entry


def _current(db: sqlite3.Connection) -> int:
    row = db.execute("SELECT match FROM standing WHERE kind IN ('start', 'resume') ORDER BY id DESC LIMIT 1").fetchone()
    return int(row[0]) if row else 0


def _last_touched(db: sqlite3.Connection) -> int:
    row = db.execute("SELECT match FROM standing ORDER BY id DESC LIMIT 1").fetchone()
    return int(row[0]) if row else 0


def _latest(db: sqlite3.Connection, number: int) -> Entry:
    if not (number := number or _current(db)):
        raise BadInput("No match has been started. Begin with `cards score start GAME PLAYER...`.")
    query = "SELECT id, body, crc FROM standing WHERE match = ? ORDER BY id"
    rows = db.execute(query, (number,)).fetchall() if 0 < number < 2**63 else []
    if not rows:
        raise BadInput(f"There is no match {number}. `cards score history` lists them.")
    query = "SELECT body, crc FROM rules JOIN matches ON matches.rules = rules.id WHERE number = ?"
    game = rules.restore(verified(*db.execute(query, (number,)).fetchone() or (None, None)))
    steps: list[Step] = [_decode_step(verified(body, crc)) for _, body, crc in rows]
    if not isinstance(steps[0], Start):
        raise sqlite3.DatabaseError(f"match {number} has lost its start")
    return Entry(rows[-1][0], steps[-1], fold(game, steps, number))


def _require_new(db: sqlite3.Connection, token: str) -> None:
    if token and db.execute("SELECT 1 FROM steps WHERE token = ?", (token,)).fetchone():
        raise Repeated


def _append(db: sqlite3.Connection, match: Match, step: Step, token: str) -> Entry:
    body = msgspec.json.encode(step).decode()
    entry = Entry(_insert_step(db, match.number, str(step.__struct_config__.tag), body, token), step, match.after(step))
    _summarise(db, entry.match)
    return entry


def _insert_step(
    db: sqlite3.Connection, number: int, kind: str, body: str, token: str, takes_back: int | None = None
) -> int:
    marks = {"takes_back": takes_back, "token": token or None}
    return _insert(db, "steps", match=number, at=_now(), kind=kind, body=body, crc=checksum(body), **marks)


def _summarise(db: sqlite3.Connection, match: Match) -> None:
    [started] = db.execute("SELECT started FROM matches WHERE number = ?", (match.number,)).fetchone()
    champions = match.champions
    for seat, (player, wins) in enumerate(match.wins.items()):
        _insert(
            db,
            "results",
            "REPLACE",
            match=match.number,
            seat=seat,
            started=started,
            game=match.game.id,
            title=match.game.title,
            finished=match.finished,
            rounds=sum(bool(each.winners) for each in match.rounds),
            verdict=match.verdict,
            player=player,
            wins=wins,
            shared=sum(player in each.winners and len(each.winners) > 1 for each in match.rounds),
            goals=sum(claim.player == player for each in match.rounds for claim in each.claims),
            champion=player in champions,
            champions=len(champions),
        )


def _insert(db: sqlite3.Connection, table: str, verb: str = "INSERT", /, **row: object) -> int:
    statement = f"{verb} INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return db.execute(statement, tuple(row.values())).lastrowid or 0


def _now() -> str:
    """Local time with its offset: an evening keeps its date wherever it is read."""
    return time.strftime("%Y-%m-%dT%H:%M:%S%z")
