import sqlite3
from contextlib import closing

import pytest

from scorer.ledger.log import Ledger, Repeated
from scorer.messages.steps import announcement
from scorer.referee.steps import Claim, Finish, Start
from tests.scorer.commands.running import score
from tests.scorer.ledger.evenings import run_sql
from tests.scorer.referee.refusing import refused
from tests.support import cards, report

TWO = Start(("Ann", "Ben"))


def test_the_log_only_grows(borrowers):
    ledger = Ledger()
    ledger.start(borrowers, TWO)
    ledger.record(lambda _: Claim("Ann", "Full House"))
    ledger.undo()
    with closing(sqlite3.connect(ledger.path)) as db:
        assert db.execute("SELECT how FROM changes").fetchall() == [("do",), ("do",), ("undo",)]
        for change in (
            "DELETE FROM steps",
            "DELETE FROM changes",
            "UPDATE steps SET body = ''",
            "UPDATE rules SET body = ''",
        ):
            with pytest.raises(sqlite3.IntegrityError, match="append only"):
                db.execute(change)


def test_undo_in_an_earlier_match_leaves_later_ones_alone(borrowers):
    ledger = Ledger()
    ledger.start(borrowers, TWO)
    ledger.record(lambda _: Finish())
    later = ledger.start(borrowers, TWO).match
    ledger.undo(1)
    assert (ledger.match(1).finished, ledger.current()) == (False, later)


def test_a_token_counts_once_and_a_stale_undo_not_at_all(borrowers):
    ledger = Ledger()
    first = ledger.start(borrowers, TWO, token="a")
    with pytest.raises(Repeated):
        Ledger().start(borrowers, TWO, token="a")
    ledger.record(lambda _: Claim("Ben", "Full House"))
    with refused("changed in the meantime"):
        ledger.undo(expected=first.id)
    assert ledger.version() == 2


def test_looking_creates_nothing(home):
    assert report("score", "history") == {"matches": []}
    cards("score", "undo", code=1)
    cards("score", "next", code=2)
    assert not (home / "scores.sqlite").exists()


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


HARMS = {
    "newer": lambda path: run_sql(path, "PRAGMA user_version = 3"),
    "another program's": lambda path: run_sql(path, "PRAGMA application_id = 7"),
    "text": lambda path: path.write_text("Ann 3, Ben 2\n" * 50),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:10_000]),
    "a page lost": lambda path: overwrite(path, path.stat().st_size // 8192 * 4096, b"\xff" * 4096),
    "a letter changed": lambda path: path.write_bytes(path.read_bytes().replace(b'"player":"Ann"', b'"player":"Ben"')),
    "a table gone": lambda path: run_sql(path, "DROP TABLE rules"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_newer_or_damaged_file_is_refused_untouched(borrowers, home, harm):
    ledger = Ledger()
    ledger.start(borrowers, TWO)
    ledger.record(lambda _: Claim("Ann", "Full House"))
    HARMS[harm](ledger.path)
    before = ledger.path.read_bytes()
    for attempt in (Ledger.match, Ledger.undo, lambda fresh: fresh.start(borrowers, TWO)):
        with refused("untouched", bad_input=True):
            attempt(Ledger())
    complaint = score("claim Ben --trust --as 'monty haul'", code=2)
    assert ("newer Meldwright" if harm == "newer" else "is damaged") in complaint
    assert ledger.path.read_bytes() == before
    assert [path.name for path in home.glob("scores*")] == ["scores.sqlite"]


def test_a_commit_waits_for_the_drive_itself(borrowers):
    with Ledger().transaction(write=True, create=True) as db:
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")] == [1, 3]


def test_the_second_of_two_phones_that_start_at_once_is_sent_to_the_first_ones_match(borrowers):
    ledger = Ledger()
    ledger.start(borrowers, TWO, after=0)
    with refused("Somebody has just started match 1"):
        ledger.start(borrowers, Start(("Cy", "Dot")), after=0)
    assert ledger.start(borrowers, TWO, after=1).match.number == 2


def test_a_step_chosen_from_a_match_that_has_changed_since_is_refused(borrowers):
    ledger = Ledger()
    seen = ledger.start(borrowers, TWO).match
    later = ledger.record(lambda _: Claim("Ann", "Full House"), seen=seen.revision).match
    with refused("changed in the meantime"):
        ledger.record(lambda _: Finish(), seen=seen.revision)
    assert later == ledger.match()


def test_news_tells_of_steps_undos_and_redos_in_order(borrowers):
    ledger = Ledger()
    ledger.start(borrowers, TWO)
    version = ledger.start(borrowers, TWO).id
    ledger.rename("ann", "Anna")
    ledger.undo()
    ledger.redo(1)
    assert list(map(announcement, ledger.news(version, 10))) == [
        "Ann is now Anna, in 2 matches.",
        "Taken back: Ann is now Anna, in 2 matches.",
        "Put back: Ann is now Anna, in match 1.",
    ]
