import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.errors import BadInput
from scorer.ledger import records
from scorer.ledger.log import Ledger, Repeated
from scorer.referee import decisions as referee
from scorer.referee.decisions import Refused
from scorer.referee.steps import Claim, Finish, Resume, Start
from tests.support import cards, report

SAMPLES = Path(__file__).parent / "samples"
TWO = Start(("Ann", "Ben"))


def everything(ledger):
    past = records.history(ledger)
    return ledger.current(), past, records.stats(ledger), [ledger.match(each.match) for each in past]


def any_step(ledger, games, dice):
    numbers = [each.match for each in records.history(ledger)]
    if not numbers or dice.random() < 0.1:
        return ledger.start(dice.choice(games), TWO)
    if dice.random() < 0.1:
        return ledger.record(lambda _: Resume(), dice.choice(numbers))
    player = dice.choice(TWO.players)
    if dice.random() < 0.15:
        return ledger.record(lambda m: referee.amend(m, dice.randint(1, 2), [player]), dice.choice(numbers))
    steps = [lambda m: referee.claim(m, player, None, dice.choice(m.open))] * 4 + [
        lambda m: referee.deal_at_random(m, m.players, dice),
        lambda m: referee.next_round(m, abandon=dice.random() < 0.3),
        lambda m: referee.finish(m, dice.choice(["", "eat"])),
    ]
    return ledger.record(dice.choice(steps))


@settings(max_examples=12)
@given(seed=st.integers())
def test_undo_restores_everything_whatever_the_step_again_and_again(borrowers, harvest, seed):
    with tempfile.TemporaryDirectory() as folder:
        ledger, dice, before = Ledger(Path(folder, "scores.sqlite")), Random(seed), []
        for _ in range(30):
            if before and dice.random() < 0.15:
                ledger.undo()
                assert everything(ledger) == before.pop()
            before.append(everything(ledger))
            try:
                any_step(ledger, [borrowers, harvest], dice)
            except (Refused, BadInput):
                assert everything(ledger) == before.pop()
        while before:
            ledger.undo()
            assert everything(ledger) == before.pop()
        with pytest.raises(Refused, match="nothing to undo"):
            ledger.undo()


def test_the_log_only_grows(borrowers):
    ledger = Ledger()
    ledger.start(borrowers, TWO)
    ledger.record(lambda _: Claim("Ann", "Full House"))
    ledger.undo()
    with closing(sqlite3.connect(ledger.path)) as db:
        assert db.execute("SELECT kind FROM steps").fetchall() == [("start",), ("claim",), ("undo",)]
        for change in ("DELETE FROM steps", "UPDATE steps SET body = ''", "UPDATE rules SET body = ''"):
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
    with pytest.raises(Refused, match="no longer the last step"):
        ledger.undo(expected=first.id)
    assert ledger.version() == 2


def test_looking_creates_nothing(home):
    assert report("score", "history") == {"matches": []}
    cards("score", "undo", code=1)
    cards("score", "next", code=2)
    assert not (home / "scores.sqlite").exists()


def run_sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for statement in statements:
            db.execute(statement)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


HARMS = {
    "newer": lambda path: run_sql(path, "PRAGMA user_version = 2"),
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
        with pytest.raises(BadInput, match="untouched"):
            attempt(Ledger())
    complaint = cards("score", "claim", "Ben", "--trust", "--as", "monty haul", code=2).stderr
    assert ("newer Meldwright" if harm == "newer" else "is damaged") in complaint
    assert ledger.path.read_bytes() == before
    assert [path.name for path in home.glob("scores*")] == ["scores.sqlite"]


def test_a_score_file_of_format_1_still_opens_and_plays_on(home):
    shutil.copy(SAMPLES / "scores-1.sqlite", home / "scores.sqlite")
    first = report("score", "history", "1")
    assert [(each["winners"], each["amended"]) for each in first["rounds"]] == [(["Zoë"], True), (["Zoë"], False)]
    assert (first["champions"], first["verdict"], first["players"][0]["role"]) == (["Zoë"], "free", "Trolls")
    assert {each["name"]: each["wins"] for each in report("score", "stats")["players"]} == {
        "Zoë": 2,
        "Ann": 0,
        "Ben": 0,
    }
    status = report("score", "claim", "ben", "ma pa mice cookie sugar cube grape nuts")["status"]
    assert [player["made"] for player in status["players"]] == [["Full House"], ["Borrower's Feast"]]
    cards("score", "resume", "1")
    cards("score", "next")
    assert report("score", "claim", "ann", "4 halflings 3 fungus eel wild spice", "--as", "cave chowder")["valid"]
