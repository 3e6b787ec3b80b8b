"""The SQLite file: its transactions, and the refusal of one that is newer or damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cards.system.home import data_folder
from scorer.ledger.schema import APPLICATION, VERSION, create_tables
from scorer.referee.refusals import BadScoreFile, Refused

_PATIENCE_SECONDS = 15
# A file up to this size (some hundreds of matches) is examined whole on every command; a larger one, at each start.
_SMALL_BYTES = 1_000_000
_UNUSABLE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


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
                if self._begin(db, write) < VERSION:
                    db.execute("ROLLBACK")
                    self._upgrade(db)
                    self._begin(db, write)
                if create or (size <= _SMALL_BYTES and not self._examined):
                    self._examine(db)
                yield db
                db.execute("COMMIT")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise Refused(self._explain(error)) from error

    def _begin(self, db: sqlite3.Connection, write: bool) -> int:
        """Returns the file's format."""
        if write:
            db.execute("PRAGMA synchronous = EXTRA")
            # On macOS, a plain fsync leaves the data in the drive's cache.
            db.execute("PRAGMA fullfsync = ON")
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        application, version = (db.execute(f"PRAGMA {n}").fetchone()[0] for n in ("application_id", "user_version"))
        if not (application or version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            create_tables(db)
            return VERSION
        if application != APPLICATION or version < 1:
            raise sqlite3.DatabaseError("it is not a Meldwright score file")
        if version > VERSION:
            raise Refused(BadScoreFile("newer", self.path, str(version)))
        return int(version)

    def _upgrade(self, db: sqlite3.Connection) -> None:
        from scorer.ledger.migration import migrate

        # Another process may have done it while this one waited for the lock.
        if self._begin(db, write=True) < VERSION:
            self._examine(db)
            migrate(db, self.path)
        db.execute("COMMIT")

    def _examine(self, db: sqlite3.Connection) -> None:
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
        self._examined = True

    def _explain(self, error: Exception) -> BadScoreFile:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return BadScoreFile("locked", self.path)
        return BadScoreFile("unusable" if code in _UNUSABLE else "damaged", self.path, str(error))
