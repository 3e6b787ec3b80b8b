import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

from cards.errors import BadInput
from cards.system.signals import stopping_tidily
from cards.system.workers import Workers
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.games import game_folder, load, svg
from tests.support import cards


@pytest.fixture
def workers():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield (workers := Workers())
    workers.stop()
    signal.signal(signal.SIGINT, before)


def pictured(folder, first=1):
    pictures = {f"{n}.svg": svg(f'<circle r="{n}"/>') for n in range(first, first + 8)}
    return game_folder(folder, cards="name,art\n" + "".join(f"{p},{p}\n" for p in pictures), files=pictures)


def test_no_process_outlives_a_press(tmp_path):
    before = set(multiprocessing.active_children())
    piles(Press(load(pictured(tmp_path / "a"))))
    assert set(multiprocessing.active_children()) <= before
    with Press(load(pictured(tmp_path / "b", first=20))) as press:
        piles(press)
        assert set(multiprocessing.active_children()) - before
    assert set(multiprocessing.active_children()) <= before


def test_results_come_in_order(workers):
    assert list(workers.each(abs, range(0, -100, -1))) == list(range(100))


def test_ctrl_c_waits_until_the_pool_has_started(workers, monkeypatch):
    submit, submitted = ProcessPoolExecutor.submit, []

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        submitted.append(submit(*arguments))
        return submitted[0]

    monkeypatch.setattr(ProcessPoolExecutor, "submit", interrupted)
    with pytest.raises(KeyboardInterrupt):
        workers.begin(abs, -1)
    assert submitted[0].result() == 1


def test_a_stop_that_a_library_turns_into_an_error_is_still_a_stop():
    with pytest.raises(KeyboardInterrupt), stopping_tidily():
        try:
            signal.raise_signal(signal.SIGTERM)
        except KeyboardInterrupt:
            raise ValueError("Invalid color value") from None


def test_a_worker_that_dies_is_explained(workers):
    with pytest.raises(BadInput, match="lack of memory"):
        workers.begin(os._exit, 1)()


@pytest.mark.parametrize("command", [["build", "--paper", "a4"], ["export", "--to", "png"]])
def test_workers_started_as_on_windows_and_macos_make_the_same_bytes(tmp_path, command):
    game = pictured(tmp_path / "game")
    spawning = "import multiprocessing as m, cards.__main__ as c; m.set_start_method('spawn'); c.main()"
    subprocess.run([sys.executable, "-c", spawning, *command, game, "--out", tmp_path / "a"], check=True)
    cards(*command, game, "--out", tmp_path / "b", env={"CARDS_HOME": str(tmp_path / "cold"), "PYTHONHASHSEED": "7"})
    spawned, usual = ({f.name: f.read_bytes() for f in (tmp_path / out).rglob("*.p??")} for out in "ab")
    assert usual and spawned == usual
