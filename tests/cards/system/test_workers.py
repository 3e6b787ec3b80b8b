import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from functools import partial

import jinja2
import pytest

from cards.errors import BadInput
from cards.system.signals import stopping_tidily
from cards.system.workers import Allowance, CutShort, Prepared, Workers, cores
from generator.faces import compiling
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.games import game_folder, load, svg
from tests.paper import built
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


def test_results_may_come_as_they_are_ready(workers):
    assert sorted(workers.each(abs, range(0, -100, -1), in_order=False)) == list(range(100))


def test_work_is_set_up_once_in_each_process():
    with Workers(most=1) as workers:
        assert list(workers.each(Prepared(partial(Counter, "aab"), Counter.pop), "ab")) == [2, 1]
        with pytest.raises(KeyError):
            list(workers.each(Prepared(partial(Counter, "aab"), Counter.pop), "aa"))


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("sum(range(10**12))", "took over 0.5 seconds"),
        ("import time\nkept = []\nfor _ in range(60): kept.append(b'x' * 10**7); time.sleep(0.01)", "took over 50 MB"),
    ],
)
def test_a_task_is_killed_at_its_allowance_and_the_next_still_runs(code, why):
    with Workers(most=1) as workers:
        greedy, modest = workers.begin(exec, code, Allowance(0.5, 50)), workers.begin(abs, -1)
        with pytest.raises(CutShort, match=why):
            greedy()
        assert modest() == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Signals a process group.")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c_just_as_workers_start_is_quiet(method):
    program = f"""
import multiprocessing, os, signal, time
from cards.system.workers import Workers
signal.signal(signal.SIGINT, signal.default_int_handler)
multiprocessing.set_start_method({method!r})
try:
    with Workers() as workers:
        result = workers.begin(sum, range(10**12))
        while not multiprocessing.active_children():
            time.sleep(0.001)
        time.sleep(0.02)
        os.killpg(0, signal.SIGINT)
        result()
except KeyboardInterrupt:
    print("stopped")
"""
    # The pipes close only when every worker has gone too.
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, start_new_session=True, timeout=60)
    assert (ran.stdout, ran.stderr) == (b"stopped\n", b"")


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


needs_two_cores = pytest.mark.skipif(cores() < 2, reason="Work is set aside only for a spare core.")


@needs_two_cores
def test_work_set_aside_ends_with_the_pool():
    before = set(multiprocessing.active_children())
    with Workers() as workers:
        workers.meanwhile(partial(time.sleep, 600))
        assert set(multiprocessing.active_children()) - before
    assert set(multiprocessing.active_children()) <= before


@needs_two_cores
def test_a_plain_kit_needs_only_the_templates_that_were_compiled_ahead(tmp_path, monkeypatch, workers):
    monkeypatch.setenv("CARDS_HOME", str(tmp_path / "home"))
    before = set(multiprocessing.active_children())
    compiling.compile_ahead(workers, compiling.KIT)
    (aside,) = set(multiprocessing.active_children()) - before
    aside.join()
    monkeypatch.setattr(jinja2.Environment, "compile", lambda _jinja, _source, name, *_: pytest.fail(name))
    (tmp_path / "cards.csv").write_text("name,text\nAnt,Dig.\n")
    assert built(tmp_path / "cards.csv", tmp_path / "out", "--style", "ribbon")["files"]
    compiling.compile_ahead(workers, compiling.KIT)
    assert set(multiprocessing.active_children()) <= before
