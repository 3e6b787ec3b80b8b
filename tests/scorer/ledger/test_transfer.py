"""Export and import, between two computers and from files that cannot be trusted."""

import json
import shutil
from random import Random

import pytest

from scorer.ledger import transfer
from scorer.ledger.log import Ledger
from scorer.referee.refusals import Refused
from tests.scorer.commands.running import by_player, play, score, wins
from tests.scorer.ledger.evenings import without_syncing
from tests.support import ROOT


@pytest.fixture
def on(tmp_path, monkeypatch):
    """Changes computer. Files are named from a folder that both see."""
    monkeypatch.chdir(tmp_path)
    return lambda computer: monkeypatch.setenv("CARDS_HOME", str(tmp_path / computer))


@pytest.fixture
def both(on):
    """One match with one round won, on the laptop and on the desktop, which is in use."""
    on("laptop")
    play("start harvest Ann Ben", "claim ann --trust", "next", "export a.json")
    on("desktop")
    assert score("import a.json") == "1 match was imported.\n"


def test_twice_is_the_same_as_once(both):
    assert score("import a.json --json") == {"added": 0, "updated": 0, "unchanged": 1, "conflicts": []}
    assert (Ledger().version(), wins(score("stats --json"))) == (1, {"Ann": 1, "Ben": 0})


def test_an_import_leaves_the_live_table_alone_and_is_undone_as_one(on):
    on("laptop")
    play("start harvest Ann Ben", "start harvest Cy Dot", "export a.json")
    on("desktop")
    play("start borrowers Eve Finn", "import a.json")
    assert (score("status --json")["game"], len(score("history --json")["matches"])) == ("borrowers", 3)
    assert "Taken back: 2 matches were imported." in score("undo")
    assert len(score("history --json")["matches"]) == 1


def test_play_on_one_side_and_a_rename_on_the_other_are_both_kept(both, on):
    play("rename Ann Anna")
    on("laptop")
    play("claim ann --trust", "export a.json")
    on("desktop")
    assert "1 match was brought up to date." in score("import a.json")
    assert wins(score("status --json")) == {"Anna": 2, "Ben": 0}


def test_a_step_taken_back_on_one_side_is_not_brought_back_by_a_rename_on_the_other(both, on):
    play("rename Ann Anna", "export b.json")
    on("laptop")
    play("undo", "undo", "import b.json")
    assert wins(score("status --json")) == {"Anna": 0, "Ben": 0}


def test_a_match_played_on_differently_is_left_alone_unless_the_file_is_preferred(both, on):
    play("claim ben --trust", "export b.json")
    on("laptop")
    score("claim ann --trust")
    assert "Match 1 went on differently" in score("import b.json")
    assert wins(score("status --json")) == {"Ann": 2, "Ben": 0}
    score("import b.json --prefer-file")
    assert wins(score("status --json")) == {"Ann": 1, "Ben": 1}
    assert wins(score("undo --json")) == {"Ann": 2, "Ben": 0}


def test_a_users_own_game_is_judged_on_a_computer_that_lacks_it(on, tmp_path):
    shutil.copytree(ROOT / "templates/new/rummy", tmp_path / "private-folder/rummy")
    on("laptop")
    play("start private-folder/rummy Ann Ben", "export a.json")
    assert "private-folder" not in (tmp_path / "a.json").read_text("utf-8")
    on("desktop")
    play("import a.json", "claim ann '1 of suns' '2 of suns' '3 of suns'")
    assert by_player("points", score("status --json")) == {"Ann": 2, "Ben": 0}
    play("again", "export b.json")
    on("laptop")
    score("import b.json")
    [game] = score("stats --json")["games"]
    assert (game["folder"], game["players"][0]["matches"]) == (str(tmp_path / "private-folder/rummy"), 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(both, tmp_path, encoding):
    text = json.dumps(json.loads((tmp_path / "a.json").read_bytes()), indent=2, sort_keys=True)
    (tmp_path / "a.json").write_text(text, encoding, newline="\r\n")
    assert score("import a.json --json")["unchanged"] == 1


def test_export_replaces_only_an_export(both, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "not an export" in score("export notes.txt", code=2)
    score("export desktop/scores.sqlite", code=2)
    assert score("export a.json --json") == {"file": "a.json"}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"meldwright"', '"other"', "not a whole file"),
        ('"scores","format":2', '"scores","format":3', "newer Meldwright"),
        ("]}]}", "", "not a whole file"),
        ('"colour":"#', '"colour":"red;}#', "not a whole file"),
        ('"started":"2', '"started":"0', "not a whole file"),
        ('"player":"Ann"', '"player":"Nobody"', "Match 1 in that file does not add up"),
        ('"goal":""', '"goal":"Toast"', "does not add up"),
        ('"Ben"', '"\\u001b[2J"', "does not add up"),
        ('{"step":"next"}', '{"step":"strike","round":1,"place":-1}', "does not add up"),
        ('{"step":"next"}', '{"step":"claim","player":"Ben","goal":""}', "does not add up"),
        ('"rules":0', '"rules":7', "does not add up"),
    ],
)
def test_an_unsound_file_is_refused_whole(both, on, tmp_path, old, new, complaint):
    text = (tmp_path / "a.json").read_text("utf-8")
    assert old in text
    (tmp_path / "a.json").write_text(text.replace(old, new), "utf-8")
    on("third")
    assert complaint in score("import a.json", code=2)
    assert score("history --json") == {"matches": []}


def test_a_file_past_the_limit_or_nested_without_end_is_refused(both, tmp_path, monkeypatch):
    (tmp_path / "deep.json").write_text('{"x":' + "[" * 100_000)
    assert "not a whole file" in score("import deep.json", code=2)
    monkeypatch.setattr(transfer, "LARGEST_FILE", 100)
    assert "larger than the limit" in score("import a.json", code=2)


@pytest.mark.parametrize(("key", "value"), [("folder", "/etc"), ("game", "../../somewhere")])
def test_a_file_names_no_folder_of_this_computer(both, on, tmp_path, key, value):
    export = json.loads((tmp_path / "a.json").read_bytes())
    export["rules"][0][key] = value
    on("third")
    transfer.import_scores(Ledger(), json.dumps(export).encode())
    assert Ledger().match().game.folder.name == "(elsewhere)"


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def test_a_file_with_any_one_value_changed_is_refused_or_else_usable(on, tmp_path, monkeypatch):
    without_syncing(monkeypatch)
    on("laptop")
    play("start harvest Ann Ben --to-win 2", "deal", "claim ann --trust", "join Cy", "leave Ben", "export a.json")
    dice, taken = Random(1), 0
    for attempt in range(120):
        export = json.loads((tmp_path / "a.json").read_bytes())
        holder, key = dice.choice(list(places(dice.choice([export["rules"], export["matches"]]))))
        holder[key] = dice.choice(
            ["", "Ann", "Spice"] if isinstance(holder[key], str) else [0, -1, 10**30, [], {}, [[]]]
        )
        on(str(attempt))
        try:
            transfer.import_scores(Ledger(), json.dumps(export).encode())
        except Refused:
            continue
        taken += 1
        play("status", "history 1", "stats")
    assert 0 < taken < 60
