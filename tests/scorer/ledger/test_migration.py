"""Score files of format 1, made by the release that wrote that format."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from scorer.ledger import migration
from scorer.ledger.log import Ledger
from scorer.ledger.schema import checksum
from scorer.ledger.transfer import exported, import_scores
from tests.scorer.commands.running import by_player, play, score, wins
from tests.scorer.ledger.evenings import everything, run_sql
from tests.scorer.ledger.test_processes import race

SAMPLES = Path(__file__).parent / "samples"
REPORTED = json.loads((SAMPLES / "evening-1.json").read_text("utf-8"))


@pytest.fixture
def old(home):
    return Path(shutil.copy(SAMPLES / "evening-1.sqlite", home / "scores.sqlite"))


def dump(path):
    return [run_sql(path, f"SELECT * FROM {table}") for table in ("rules", "matches", "steps", "results")]


def only_keys_of(old, new):
    if isinstance(old, dict):
        return {key: only_keys_of(value, new[key]) for key, value in old.items()}
    return [only_keys_of(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


def test_everything_is_reported_as_it_was_and_a_copy_is_kept(old, home):
    for line, reported in REPORTED.items():
        assert only_keys_of(reported, score(f"{line} --json")) == reported
    assert sorted(path.name for path in home.glob("*scores*")) == ["scores.format-1.sqlite", "scores.sqlite"]
    assert dump(home / "scores.format-1.sqlite") == dump(SAMPLES / "evening-1.sqlite")
    assert run_sql(home / "scores.format-1.sqlite", "PRAGMA user_version") == [(1,)]


def test_old_steps_can_be_put_back_and_all_taken_back(old):
    ledger = Ledger()
    migrated = everything(ledger)
    assert "Put back: Ben made Monty Haul." in score("redo")
    ledger.undo()
    undone = 0
    while ledger.last():
        ledger.undo()
        undone += 1
    assert (undone, ledger.current()) == (22, None)
    for _ in range(undone):
        ledger.redo()
    assert everything(ledger) == migrated


def test_a_winner_that_was_amended_then_can_be_given_the_recipe_now(old):
    assert score("history 2 --json")["rounds"][0]["made"] == {"Cave Chowder": "Ann"}
    score("amend 1 --winner Ben --match 2")
    assert score("history 2 --json")["rounds"][0]["claims"] == [{"player": "Ben", "goal": None}]


def test_a_migration_that_fails_changes_nothing_and_no_copy_is_overwritten(old, home, monkeypatch):
    def fail(db):
        raise sqlite3.OperationalError("disk I/O error")

    before = old.read_bytes()
    (home / "scores.format-1.sqlite").write_text("an earlier copy")
    with monkeypatch.context() as patch:
        patch.setattr(migration, "_carry_steps_over", fail)
        assert "disk I/O error" in score("status", code=2)
    assert old.read_bytes() == before
    assert score("status --json")["match"] == 1
    assert (home / "scores.format-1.sqlite").read_text() == "an earlier copy"
    assert len(list(home.glob("scores.format-1*"))) == 2


def test_processes_that_meet_an_old_file_together_migrate_it_once(old, home):
    answers = race(["status"], ["join", "Dot"], ["stats"], ["join", "Eve"])
    assert [code for _, code in answers] == [0] * 4
    assert set(Ledger().match().players) == {"Ann", "Ben", "Zoë", "Dot", "Eve"}
    assert dump(*home.glob("scores.format-1*")) == dump(SAMPLES / "evening-1.sqlite")


def test_copies_of_one_old_file_hold_the_same_matches(old, tmp_path):
    other = Ledger(Path(shutil.copy(old, tmp_path / "other.sqlite")))
    score("claim ben 4 tools 3 threats")
    imported = import_scores(other, exported(Ledger()))
    assert (imported.added, imported.updated, imported.unchanged) == (0, 1, 2)


def matches_by_game():
    return [(game["game"], game["players"][0]["matches"]) for game in score("stats --json")["games"]]


def test_old_matches_stay_with_later_ones_of_their_game_even_if_it_has_moved(old, tmp_path):
    moved = shutil.copytree(SAMPLES / "orchard", tmp_path / "orchard")
    play("start borrowers Ann Ben Zoë", "start harvest Ann Ben", f"start '{moved}' Ann Cy")
    assert matches_by_game() == [("borrowers", 2), ("halfling-harvest", 2), ("orchard", 2)]


def test_old_matches_go_with_the_game_in_their_folder_and_not_with_its_namesake(old, tmp_path):
    ours, other = (shutil.copytree(SAMPLES / "orchard", tmp_path / name / "orchard") for name in "ab")
    [[row, body]] = run_sql(old, "SELECT id, body FROM rules WHERE body LIKE '%Orchard%'")
    body = json.dumps(json.loads(body) | {"folder": str(ours)})
    run_sql(
        old,
        "DROP TRIGGER rules_no_update",
        f"UPDATE rules SET body = '{body}', crc = {checksum(body)} WHERE id = {row}",
    )
    (ours / "game.toml").write_text('identity = "0123456789abcdef"\n' + (ours / "game.toml").read_text())
    play(f"start '{other}' Ann Cy", f"start '{ours}' Ann Cy")
    assert matches_by_game()[2:] == [("orchard", 2), ("orchard", 1)]


def test_another_old_file_opens_and_plays_on(home):
    shutil.copy(SAMPLES / "scores-1.sqlite", home / "scores.sqlite")
    first = score("history 1 --json")
    assert [(each["winners"], each["amended"]) for each in first["rounds"]] == [(["Zoë"], True), (["Zoë"], False)]
    assert (first["champions"], first["verdict"], first["players"][0]["role"]) == (["Zoë"], "free", "Trolls")
    assert wins(score("stats --json")) == {"Zoë": 2, "Ann": 0, "Ben": 0}
    status = score("claim ben ma pa mice cookie sugar cube grape nuts --json")["status"]
    assert list(by_player("made", status).values()) == [["Full House"], ["Borrower's Feast"]]
    play("resume 1", "next", "claim ann 4 halflings 3 fungus eel wild spice --as 'cave chowder'")
