"""Exports all scores as JSON, and merges such a file into the ledger, whole or not at all."""

import json
import sqlite3
from collections import Counter
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from scorer.ledger import matches, rules
from scorer.ledger.database import Database
from scorer.ledger.entries import Imported
from scorer.ledger.games import played_games
from scorer.ledger.log import require_new
from scorer.ledger.matches import ChangeWriter, StepRow
from scorer.ledger.merging import MatchCopy, TimedStep, merged
from scorer.ledger.rules import StoredRules
from scorer.ledger.schema import VERSION, seconds, verified
from scorer.ledger.soundness import sound_rules, sound_steps
from scorer.referee.refusals import BadExport, Refused

LARGEST_FILE = 100_000_000
MOST_STEPS = 5000
_Word = Annotated[str, Meta(pattern=r"^[0-9a-z]{1,64}\Z")]
_Time = Annotated[str, Meta(pattern=r"^(19[7-9]|2[0-9]{2})[0-9]-[0-9-]{5}T[0-9:]{8}[-+][0-9]{4,6}\Z")]


class _Match(Struct):
    number: int
    identity: _Word
    started: _Time
    # Its place in the file's list of rules.
    rules: Annotated[int, Meta(ge=0)]
    steps: list[TimedStep]
    marks: list[_Word]


class _Heading(Struct):
    meldwright: Literal["scores"]
    format: int


class _Export(_Heading):
    rules: list[StoredRules]
    matches: list[_Match]


def exported(ledger: Database) -> bytes:
    """Deleted matches go too, so that the other computer deletes them. No folder's path does."""
    stored: list[StoredRules] = []
    places, listed = {}, []
    with ledger.transaction() as db:
        games = played_games(db)
        query = "SELECT match, identity, matches.started, matches.rules FROM results JOIN matches ON number = match"
        for number, identity, started, row in db.execute(f"{query} ORDER BY began, match").fetchall():
            if row not in places:
                places[row] = len(stored)
                each = rules.read(verified(*db.execute("SELECT body, crc FROM rules WHERE id = ?", [row]).fetchone()))
                if each.folder != "":
                    each = replace(each, folder=None, identity=games[row].identity)
                stored.append(each)
            copy = _our_copy(db, number, matches.standing_steps(db, number))
            listed.append(_Match(number, identity, started, places[row], copy.steps, sorted(copy.marks)))
    return msgspec.json.encode(_Export("scores", VERSION, stored, listed)) + b"\n"


def is_export(path: Path) -> bool:
    with path.open("rb") as file:
        return b'"meldwright"' in file.read(40)


def import_scores(ledger: Database, data: bytes, token: str = "", prefer_file: bool = False) -> Imported:
    """A match that was played on differently on both sides stays as it is here, unless the file is preferred."""
    export = _read(data)
    counts: Counter[str] = Counter()
    conflicts = []
    with ledger.transaction(write=True, create=True) as db:
        require_new(db, token)
        writer, bodies = ChangeWriter(db, token), [_as_stored_here(db, each) for each in export.rules]
        for theirs in export.matches:
            known = db.execute("SELECT number FROM matches WHERE identity = ?", (theirs.identity,)).fetchone()
            number = known[0] if known else matches.add_match(db, bodies[theirs.rules], theirs.started, theirs.identity)
            outcome = _merge(writer, number, theirs, prefer_file)
            counts[outcome] += 1
            if outcome == "conflict":
                conflicts.append(number)
    return Imported(counts["added"], counts["updated"], counts["unchanged"], tuple(conflicts))


def _read(data: bytes) -> _Export:
    if len(data) > LARGEST_FILE:
        raise Refused(BadExport("large"))
    try:
        # An editor may have saved it with a byte order mark, or as UTF-16.
        text = data.decode(json.detect_encoding(data))
        if msgspec.json.decode(text, type=_Heading).format > VERSION:
            raise Refused(BadExport("newer"))
        export = msgspec.json.decode(text, type=_Export)
        for each in export.matches:
            seconds(each.started)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Refused(BadExport("foreign")) from error
    if not all(map(sound_rules, export.rules)) or len({each.identity for each in export.matches}) < len(export.matches):
        raise Refused(BadExport("foreign"))
    for each in export.matches:
        if each.rules >= len(export.rules) or not each.marks or not 0 < len(each.steps) <= MOST_STEPS:
            raise Refused(BadExport("unsound", each.number))
    return export


def _as_stored_here(db: sqlite3.Connection, stored: StoredRules) -> str:
    """A file cannot name a folder of this computer. Only a built-in game, or one already played here, has one."""
    if not (stored.folder == "" and stored.game in {folder.name for folder in rules.BUILT_IN.iterdir()}):
        identity = stored.identity or f"imported-{stored.game}"
        folders = (each.folder for each in played_games(db).values() if each.identity == identity and each.folder)
        stored = replace(stored, folder=next(folders, None), identity=identity)
    return msgspec.json.encode(stored).decode()


def _our_copy(db: sqlite3.Connection, number: int, rows: list[StepRow]) -> MatchCopy:
    """An import that was undone leaves no marks, so that it can be made again and is passed on to nobody."""
    query = """SELECT marks FROM changes WHERE match = ?1 AND topic != 'import'
        UNION ALL SELECT marks FROM standing WHERE match = ?1 AND topic = 'import' AND how != 'undo'"""
    marks = {mark for [marks] in db.execute(query, (number,)) for mark in marks.split()}
    return MatchCopy([TimedStep(row.at, row.step) for row in rows], marks)


def _merge(writer: ChangeWriter, number: int, theirs: _Match, prefer_file: bool) -> str:
    db = writer.db
    rows = matches.standing_steps(db, number)
    ours = _our_copy(db, number, rows)
    steps = merged(ours, MatchCopy(theirs.steps, set(theirs.marks)))
    if steps == ours.steps:
        return "unchanged"
    game = matches.fold(db, number, []).game
    if not sound_steps(game, (each.step for each in theirs.steps)):
        raise Refused(BadExport("unsound", theirs.number))
    if steps is not theirs.steps and not (steps and sound_steps(game, (each.step for each in steps))):
        if not prefer_file:
            return "conflict"
        steps = theirs.steps
    kept = list(takewhile(lambda pair: pair[0].step == pair[1].step, zip(rows, steps, strict=False)))
    now = rows[: len(kept)]
    for each in steps[len(kept) :]:
        now.append(matches.add_step(db, number, now[-1].id if now else None, each.step, each.at, imported=True))
    marks = " ".join(sorted(set(theirs.marks) - ours.marks))
    writer.move(number, "do", "import", rows[-1].id if rows else None, now[-1].id, marks=marks)
    matches.summarise(db, matches.fold(db, number, now), now)
    return "updated" if rows else "added"
