"""The tables of the score file. Rules, matches, steps and changes are only ever added to.

A match's steps form a tree, and its head is the last step that stands. A change moves one match's head from `before`
to `after`, or back again if it is an undo. The changes of one action, such as an import, are undone as one.
"""

import sqlite3
import time
import zlib
from datetime import datetime

VERSION = 2
APPLICATION = int.from_bytes(b"MELD")

TABLES = [
    "CREATE TABLE rules (id INTEGER PRIMARY KEY, body TEXT NOT NULL, crc INTEGER NOT NULL)",
    """CREATE TABLE matches (
        number INTEGER PRIMARY KEY, rules INTEGER NOT NULL REFERENCES rules, started TEXT NOT NULL,
        identity TEXT NOT NULL UNIQUE)""",
    """CREATE TABLE steps (
        id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, parent INTEGER REFERENCES steps,
        at TEXT NOT NULL, body TEXT NOT NULL, crc INTEGER NOT NULL, imported INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX steps_by_match ON steps (match)",
    # `how` is do, undo or redo. `topic` is play, upkeep or import. `marks` tell another computer what this one has
    # seen. A token marks a request that must count only once.
    """CREATE TABLE changes (
        id INTEGER PRIMARY KEY, action INTEGER NOT NULL, match INTEGER NOT NULL REFERENCES matches, at TEXT NOT NULL,
        how TEXT NOT NULL, topic TEXT NOT NULL, before INTEGER REFERENCES steps,
        after INTEGER NOT NULL REFERENCES steps,
        reverts INTEGER REFERENCES changes, marks TEXT NOT NULL, token TEXT)""",
    "CREATE INDEX changes_by_match ON changes (match)",
    "CREATE INDEX changes_by_action ON changes (action)",
    "CREATE INDEX undos ON changes (id) WHERE how = 'undo'",
    "CREATE UNIQUE INDEX changes_reverted ON changes (reverts) WHERE reverts IS NOT NULL",
    "CREATE UNIQUE INDEX changes_by_token ON changes (token) WHERE token IS NOT NULL",
    """CREATE VIEW standing AS SELECT * FROM changes
        WHERE NOT EXISTS (SELECT 1 FROM changes AS later WHERE later.reverts = changes.id)""",
    # Each match's fold, rewritten with each change, so that history and stats need not replay the log.
    # `called` is the step that last started or resumed it on this computer.
    """CREATE TABLE results (
        match INTEGER PRIMARY KEY, rules INTEGER, started TEXT, began INTEGER, called INTEGER, deleted INTEGER,
        finished INTEGER, rounds INTEGER, verdict TEXT, champions INTEGER)""",
    "CREATE INDEX results_by_call ON results (deleted, called, began)",
    "CREATE INDEX results_by_date ON results (deleted, began)",
    """CREATE TABLE seats (
        match INTEGER, seat INTEGER, name TEXT, rounds INTEGER, wins INTEGER, shared INTEGER, goals INTEGER,
        points INTEGER, champion INTEGER, PRIMARY KEY (match, seat)) WITHOUT ROWID""",
    *(
        f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} BEGIN SELECT RAISE(ABORT, 'append only'); END"
        for table in ("rules", "matches", "steps", "changes")
        for change in ("update", "delete")
    ),
    f"PRAGMA application_id = {APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
]


def create_tables(db: sqlite3.Connection) -> None:
    for statement in TABLES:
        db.execute(statement)


def insert(db: sqlite3.Connection, table: str, /, **row: object) -> int:
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return db.execute(statement, tuple(row.values())).lastrowid or 0


def checksum(body: str) -> int:
    return zlib.crc32(body.encode())


def verified(body: object, crc: object) -> str:
    """SQLite checks its own structure, but not what a row says."""
    if not isinstance(body, str) or checksum(body) != crc:
        raise sqlite3.DatabaseError("a record fails its checksum")
    return body


def now() -> str:
    """Local time with its offset: an evening keeps its date wherever it is read."""
    return time.strftime("%Y-%m-%dT%H:%M:%S%z")


def seconds(when: str) -> int:
    return int(datetime.fromisoformat(when).timestamp())
