"""The SQLite file: its schema, its transactions, and the refusal of one that is newer or damaged."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cards.errors import BadInput
from cards.system.home import data_folder

VERSION = 1
_APPLICATION = int.from_bytes(b"MELD")
_PATIENCE_SECONDS = 15
# A file up to this size (some hundreds of matches) is examined whole on every command; a larger one, at each start.
_SMALL_BYTES = 1_000_000

_SCHEMA = [
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
    "CREATE TABLE rules (id INTEGER PRIMARY KEY, body TEXT NOT NULL, crc INTEGER NOT NULL)",
    "CREATE TABLE matches (number INTEGER PRIMARY KEY, rules INTEGER NOT NULL REFERENCES rules, started TEXT NOT NULL)",
    # An undo is a row too: it names the step that it takes back. A token marks a request that must count only once.
    """CREATE TABLE steps (
        id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, at TEXT NOT NULL, kind TEXT NOT NULL,
        body TEXT NOT NULL, crc INTEGER NOT NULL, takes_back INTEGER REFERENCES steps, token TEXT)""",
    "CREATE INDEX steps_by_match ON steps (match)",
    "CREATE UNIQUE INDEX steps_taken_back ON steps (takes_back) WHERE takes_back IS NOT NULL",
    "CREATE UNIQUE INDEX steps_by_token ON steps (token) WHERE token IS NOT NULL",
    """CREATE VIEW standing AS SELECT * FROM steps WHERE takes_back IS NULL
        AND NOT EXISTS (SELECT 1 FROM steps AS undos WHERE undos.takes_back = steps.id)""",
    # Each match's fold, rewritten with each of its steps, so that history and stats need not replay the log.
    """CREATE TABLE results (
        match INTEGER, seat INTEGER, started TEXT, game TEXT, title TEXT, finished INTEGER, rounds INTEGER,
        verdict TEXT, player TEXT, wins INTEGER, shared INTEGER, goals INTEGER, champion INTEGER, champions INTEGER,
        PRIMARY KEY (match, seat)) WITHOUT ROWID""",
    *(
        f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} BEGIN SELECT RAISE(ABORT, 'append only'); END"
        for table in ("rules", "matches", "steps")
        for change in ("update", "delete")
    ),
]
_UNUSABLE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def checksum(body: str) -> int:
    return zlib.crc32(body.encode())


def verified(body: object, crc: object) -> str:
    """SQLite checks its own structure, but not what a row says."""
    if not isinstance(body, str) or checksum(body) != crc:
        raise sqlite3.DatabaseError("a record fails its checksum")
    return body


class Database:
    """Connects anew for each transaction, so it may be shared by threads and outlive the file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "scores.sqlite"
        self._examined = False

    @contextmanager
    def transaction(self, *, write: bool = False, create: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing. Writers take turns, so what one reads still holds when it commits.

        Only `create` makes the file; without one, the others see an empty ledger.
        """
        size = self.path.stat().st_size if self.path.exists() else 0
        if create:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        place = self.path if size or create else ":memory:"
        try:
            with closing(sqlite3.connect(place, timeout=_PATIENCE_SECONDS, isolation_level=None)) as db:
                if write:
                    db.execute("PRAGMA synchronous = EXTRA")
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                self._admit(db, examine=create or (size <= _SMALL_BYTES and not self._examined))
                yield db
                db.execute("COMMIT")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise self._explain(error) from error

    def _admit(self, db: sqlite3.Connection, examine: bool) -> None:
        application, version = (db.execute(f"PRAGMA {n}").fetchone()[0] for n in ("application_id", "user_version"))
        if not (application or version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            for statement in _SCHEMA:
                db.execute(statement)
            return
        if application == _APPLICATION and version > VERSION:
            raise BadInput(
                f"{self.path} was written by a newer Meldwright (format {version}; this one reads {VERSION}). "
                "It is untouched. Upgrade Meldwright to open it."
            )
        if (application, version) != (_APPLICATION, VERSION):
            raise sqlite3.DatabaseError("it is not a Meldwright score file")
        if examine and db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
        self._examined |= examine

    def _explain(self, error: Exception) -> BadInput:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return BadInput(f"Another program has locked {self.path}. Nothing was recorded. Close it and try again.")
        if code in _UNUSABLE:
            return BadInput(
                f"Cannot use {self.path}: {error}. Nothing was recorded. "
                "Check its permissions and the free space, or set CARDS_HOME to another folder."
            )
        return BadInput(
            f"{self.path} is damaged: {error}. It is untouched. "
            "Put back a copy, or move it away to begin a new score file."
        )
