"""Keeps the tables that are played on phones, in a file of their own. They never reach the real table's scores."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.model.game import Game
from cards.system.home import data_folder
from scorer.play.rules.moves import RoundRecord
from scorer.web.fields import fingerprint

# Raise it if a change to these structs, to Game or to the rules would make stored tables read or replay otherwise.
FORMAT = 1
# Past this, the table that was left longest ago makes room.
MOST_TABLES = 200
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS tables (
        touched INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, body BLOB NOT NULL);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""

Pace = Literal["slow", "normal", "fast"]


class SeatHolder(Struct, frozen=True):
    """A person at a table. Bots have only names."""

    name: str
    # A digest of the token that their phone holds.
    phone: str
    # How many questions the seat has answered. A tap quotes it, so a double or late one is known for what it is.
    answers: int = 0
    # Whether a bot is playing for them.
    replaced: bool = False


class StoredTable(Struct, frozen=True):
    id: str
    # The id of the game as it was when the table was set.
    game: str
    people: tuple[SeatHolder, ...]
    # Bots fill the seats that people leave empty.
    seats: int
    # Whether others may sit down.
    shared: bool = False
    bots: str = "sensible"
    pace: Pace = "normal"
    # The round in play, or the last one played. Before the first deal there is none.
    number: int = 0
    record: RoundRecord | None = None
    wins: dict[str, int] = {}
    finished: bool = False
    verdict: str = ""


class TableStore:
    """For one thread. The file is made when it is first written to."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "play.sqlite"
        self._db: sqlite3.Connection | None = None

    def add(self, table: StoredTable, game: Game) -> None:
        with self._transaction() as db:
            db.execute("INSERT OR IGNORE INTO games VALUES (?, ?)", (table.game, _encoded(game)))
            _write(db, table)
            kept = "SELECT touched FROM tables ORDER BY touched DESC LIMIT ?"
            db.execute(f"DELETE FROM tables WHERE touched NOT IN ({kept})", (MOST_TABLES,))
            db.execute("DELETE FROM games WHERE id NOT IN (SELECT game FROM tables)")

    def save(self, table: StoredTable) -> None:
        with self._transaction() as db:
            _write(db, table)

    def table(self, table_id: str) -> StoredTable | None:
        return next(self._tables("WHERE id = ?", table_id), None)

    def tables_of(self, phone: str) -> list[StoredTable]:
        """Those at which a phone has a seat, latest first."""
        tables = self._tables("WHERE instr(body, ?) ORDER BY touched DESC", phone.encode())
        return [table for table in tables if any(person.phone == phone for person in table.people)]

    def game(self, game_id: str) -> Game | None:
        with self._transaction() as db:
            row = db.execute("SELECT body FROM games WHERE id = ?", (game_id,)).fetchone()
        try:
            return msgspec.json.decode(row[0], type=Game, dec_hook=lambda kind, text: kind(text)) if row else None
        except msgspec.DecodeError:
            return None

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _tables(self, which: str, value: str | bytes) -> Iterator[StoredTable]:
        """A damaged table is passed over, so that it takes no other with it."""
        if not self.path.exists():
            return
        with self._transaction() as db:
            rows = db.execute(f"SELECT body FROM tables {which}", (value,)).fetchall()
        for (body,) in rows:
            try:
                yield msgspec.json.decode(body, type=StoredTable)
            except msgspec.DecodeError:
                continue

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._db = self._db or self._opened()
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            self.close()
            message = _("The computer cannot keep games in {file}: {cause}", file=self.path.name, cause=error)
            raise BadInput(message) from error

    def _opened(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the seeds, and so every hand.
        self.path.touch(mode=0o600)
        db = sqlite3.connect(self.path, timeout=1)
        try:
            found = db.execute("PRAGMA user_version").fetchone()[0]
            if found > FORMAT:
                raise BadInput(_("{file} was made by a newer release. Upgrade Meldwright.", file=self.path.name))
            # No move waits for the disk. A power cut may cost the last few, but never the table.
            db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;" + ("" if found else _SCHEMA))
        except (sqlite3.Error, BadInput):
            db.close()
            raise
        return db


def id_of(game: Game) -> str:
    return fingerprint(_encoded(game))


def _encoded(game: Game) -> bytes:
    return msgspec.json.encode(game, enc_hook=str)


def _write(db: sqlite3.Connection, table: StoredTable) -> None:
    row = table.id, table.game, msgspec.json.encode(table)
    db.execute("INSERT OR REPLACE INTO tables (id, game, body) VALUES (?, ?, ?)", row)
