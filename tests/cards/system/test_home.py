import errno

import pytest

from cards.system.home import replacing
from tests.support import cards


def test_a_failed_write_leaves_the_old_file_and_names_it(tmp_path):
    path = tmp_path / "printer.json"
    path.write_text("old")
    with pytest.raises(OSError) as failure, replacing(path) as draft:
        draft.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device", str(draft))
    assert failure.value.filename == str(path)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"printer.json": "old"}


def test_a_folder_whose_name_begins_with_a_tilde(tmp_path):
    cards("calibrate", "--paper", "a4", "--out", "~sheets", cwd=tmp_path, env={"CARDS_HOME": "~scores"})
    assert (tmp_path / "~sheets/calibration-a4.pdf").is_file()


@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("new ~/game", "game/game.toml"),
        ("score history --out ~/matches.csv", "matches.csv"),
        ("playtest harvest --games 5 --out ~/out", "out/halfling-harvest/playtest-4-players.html"),
    ],
)
def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(tmp_path, command, written):
    cards(*command.split(), cwd=tmp_path, env=dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path / "me")))
    assert (tmp_path / "me" / written).is_file() and not (tmp_path / "~").exists()
