import os
import subprocess
import sys
from pathlib import Path

import pytest

from cards.errors import BadInput
from cards.model.game import Game
from cards.system.delivery import OUTPUT, RECORD, delivering
from tests.paper import contents, visible

ORCHARD, ARMOURY = (Game("deck", title, Path(), {}, (), identity=title) for title in ("Orchard", "Armoury"))
links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


def deliver(out, files, game=ORCHARD, folder="a4"):
    with delivering(out) as delivery:
        for name, content in files.items():
            delivery.folder(game, folder).write(name, content)


def test_our_own_files_are_replaced(tmp_path):
    deliver(tmp_path, {"a": b"old", "b": b"old"})
    deliver(tmp_path, {"a": b"new"})
    deliver(tmp_path, {"b": b"newer"})
    assert {name: contents(tmp_path)[name] for name in visible(contents(tmp_path))} == {
        "deck/a4/a": b"new",
        "deck/a4/b": b"newer",
    }


@pytest.mark.parametrize("folder", ["a4", "png", ""])
def test_another_games_folder_is_refused(tmp_path, folder):
    deliver(tmp_path, {"a": b"apples"})
    before = contents(tmp_path)
    with pytest.raises(BadInput, match='another game of the same name, "Orchard"'):
        deliver(tmp_path, {"a": b"swords"}, ARMOURY, folder)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("name", "words"), [("a", "has been changed since"), ("mine", "is not Meldwright's")])
def test_the_users_files_are_neither_replaced_nor_withdrawn(tmp_path, name, words):
    deliver(tmp_path, {"a": b"old", "b": b"old"})
    (tmp_path / "deck/a4" / name).write_bytes(b"own")
    before = contents(tmp_path)
    with pytest.raises(BadInput, match=words):
        deliver(tmp_path, {"b": b"new", name: b"new"})
    with delivering(tmp_path) as delivery:
        assert not delivery.folder(ORCHARD, "a4").withdraw(name)
    assert contents(tmp_path) == before


@links
@pytest.mark.parametrize("link", ["output", "output/deck", "output/deck/a4"])
def test_no_link_is_followed(tmp_path, monkeypatch, link):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "game" / link).parent.mkdir(parents=True)
    (tmp_path / "game" / link).symlink_to(tmp_path / "elsewhere")
    monkeypatch.chdir(tmp_path / "game")
    with pytest.raises(BadInput, match="is a link"):
        deliver(OUTPUT, {"a": b"new"})
    assert not list((tmp_path / "elsewhere").iterdir())


@links
@pytest.mark.parametrize("name", ["a", RECORD])
def test_a_linked_file_is_left_alone(tmp_path, name):
    deliver(tmp_path / "o", {"a": b"old"})
    (tmp_path / "o/deck/a4" / name).rename(tmp_path / "precious")
    (tmp_path / "o/deck/a4" / name).symlink_to(tmp_path / "precious")
    before = contents(tmp_path)
    with pytest.raises(BadInput):
        deliver(tmp_path / "o", {"a": b"new"})
    assert contents(tmp_path) == before


@links
def test_an_out_that_the_user_names_may_be_a_link(tmp_path):
    (tmp_path / "disk").mkdir()
    (tmp_path / "prints").symlink_to(tmp_path / "disk")
    deliver(tmp_path / "prints", {"a": b"new"})
    assert (tmp_path / "disk/deck/a4/a").read_bytes() == b"new"


def test_a_record_cannot_name_a_file_outside_its_folder(tmp_path):
    deliver(tmp_path, {"a": b"old"})
    record = tmp_path / "deck/a4" / RECORD
    record.write_text(record.read_text().replace('"a"', '"../../precious"'))
    (tmp_path / "precious").write_bytes(b"old")
    with delivering(tmp_path) as delivery:
        assert delivery.folder(ORCHARD, "a4").earlier() == {}


@pytest.mark.skipif(sys.platform == "win32", reason="a running command cannot be told from a killed one")
def test_drafts_of_a_killed_command_are_swept_and_those_of_a_running_one_are_not(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        ended.wait()
    staying = {f".a.{os.getppid()}-0123abcd.part", "film.part", ".notes.part"}
    (tmp_path / "deck/a4").mkdir(parents=True)
    for name in (*staying, f".a.{ended.pid}-0123abcd.part", ".cards.pdf.0123abcd.part", ".b.0123abcd.old"):
        (tmp_path / "deck/a4" / name).touch()
    deliver(tmp_path, {"a": b"new"})
    assert set(contents(tmp_path / "deck/a4")) == {"a", RECORD, *staying}


def test_a_locked_file_puts_the_others_back(tmp_path, monkeypatch):
    deliver(tmp_path, dict.fromkeys(("a", "c", "stale"), b"old"))
    before, replace = contents(tmp_path), Path.replace

    def locked(path, target):
        if path.name == "c":
            raise PermissionError(13, "It is in use")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(BadInput, match="If a viewer has it open"), delivering(tmp_path) as delivery:
        folder = delivery.folder(ORCHARD, "a4")
        folder.withdraw("stale")
        for name in "abc":
            folder.write(name, b"new")
    assert contents(tmp_path) == before
