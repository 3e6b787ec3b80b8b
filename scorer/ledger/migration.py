"""Brings a score file of format 1 up to date, within the caller's transaction, and keeps a copy of it.

Steps, rules and results are carried over as they are, with no replay, so every score stays what it was.
"""

import sqlite3
from collections import defaultdict
from contextlib import closing
from hashlib import sha256
from itertools import count
from pathlib import Path

from cards.system.home import replacing
from scorer.ledger.schema import create_tables, seconds

_OLD_TABLES = ("rules", "matches", "steps", "results")
_CARRY_OVER = [
    "INSERT INTO rules SELECT id, body, crc FROM old_rules",
    """INSERT INTO matches SELECT number, rules, started, digest(32, number, started, (
        SELECT crc FROM old_steps WHERE match = number ORDER BY id LIMIT 1)) FROM old_matches""",
    """INSERT INTO results SELECT match, rules, matches.started, seconds(matches.started), (
            SELECT max(id) FROM old_steps AS step WHERE step.match = number AND kind IN ('start', 'resume')
            AND NOT EXISTS (SELECT 1 FROM old_steps WHERE takes_back = step.id)
        ), 0, finished, rounds, verdict, champions
        FROM old_results JOIN matches ON number = match WHERE seat = 0""",
    "INSERT INTO seats SELECT match, seat, player, rounds, wins, shared, goals, 0, champion FROM old_results",
]


def migrate(db: sqlite3.Connection, path: Path) -> None:
    copy = _keep_copy(path)
    try:
        _rebuild(db)
    except BaseException:
        # The file stays as it was, and each attempt would leave one more copy.
        copy.unlink()
        raise


def _rebuild(db: sqlite3.Connection) -> None:
    for kind, name in db.execute("SELECT type, name FROM sqlite_master WHERE type != 'table' AND sql > ''").fetchall():
        db.execute(f'DROP {kind} "{name}"')
    for table in _OLD_TABLES:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    db.execute("CREATE INDEX old_by_match ON old_steps (match)")
    db.execute("CREATE INDEX old_taken_back ON old_steps (takes_back)")
    create_tables(db)
    db.create_function("digest", -1, _digest)
    db.create_function("seconds", 1, seconds)
    for statement in _CARRY_OVER:
        db.execute(statement)
    _carry_steps_over(db)
    for table in _OLD_TABLES:
        db.execute(f"DROP TABLE old_{table}")


def _keep_copy(path: Path) -> Path:
    """By SQLite's own means, since closing a file that it has open would drop its locks."""
    names = (f"{path.stem}.format-1{f'.{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
    copy = next(path.with_name(name) for name in names if not path.with_name(name).exists())
    with replacing(copy) as draft, closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(draft)) as kept:
        kept.execute("PRAGMA fullfsync = ON")
        draft.chmod(path.stat().st_mode & 0o777)
        old.backup(kept)
    return copy


def _carry_steps_over(db: sqlite3.Connection) -> None:
    """Format 1 kept each match as a stack, and an undo as a step that names the one it takes back."""
    stacks: dict[int, list[int | None]] = defaultdict(lambda: [None])
    steps, changes = [], []
    query = "SELECT id, match, at, body, crc, takes_back, token FROM old_steps ORDER BY id"
    for row, match, at, body, crc, takes_back, token in db.execute(query):
        stack, mark = stacks[match], "p" + _digest(8, row, at, crc)
        if not takes_back:
            steps.append((row, match, stack[-1], at, body, crc))
            changes.append((row, row, match, at, "do", stack[-1], row, None, mark, token))
            stack.append(row)
        elif stack.pop() == takes_back:
            changes.append((row, row, match, at, "undo", stack[-1], takes_back, takes_back, mark, token))
        else:
            raise sqlite3.DatabaseError(f"match {match} takes back a step that is not its last")
    db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, 0)", steps)
    db.executemany("INSERT INTO changes VALUES (?, ?, ?, ?, ?, 'play', ?, ?, ?, ?, ?)", changes)


def _digest(length: int, *facts: object) -> str:
    """Not random, so that copies of one file on two computers still hold the same matches afterwards."""
    return sha256(repr(facts).encode()).hexdigest()[:length]
