"""The `cards` command among pipes and odd terminals."""

import os
import subprocess

import pytest

from tests.support import CARDS, cards, report

posix = pytest.mark.skipif(os.name != "posix", reason="Needs a POSIX shell and pipes.")


@posix
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_claim_into_a_closed_pipe_stands_and_does_not_pass_for_refused(unbuffered):
    cards("score", "start", "borrowers", "Ann", "Ben")
    reader, writer = os.pipe()
    os.close(reader)
    command, environment = [CARDS, "score", "claim", "Ann", "4 friends 3 objects"], {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=os.environ | environment, timeout=60)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
    assert report("score", "status")["players"][0]["made"] == ["Full House"]


@posix
@pytest.mark.parametrize(
    ("rest", "code"),
    [("check borrowers 4 friends 3 objects >&-", 0), ("play borrowers <&-", 0), ("check borrowers chery 2>&-", 2)],
)
def test_a_closed_stream_changes_no_exit_code(rest, code):
    done = subprocess.run(["sh", "-c", f'"$0" {rest}', CARDS], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (code, b"")


@pytest.mark.parametrize(
    ("command", "usage"),
    [("check", "{GAME} [CARD]..."), ("score claim", "{PLAYER} [CARD]..."), ("score deal", "] [PLAYER]")],
)
def test_usage_brackets_each_argument_once(command, usage):
    assert usage in cards(*command.split(), "--help").stdout


def test_a_playtest_reads_the_same_in_ascii(tmp_path):
    arguments = ("playtest", "borrowers", "--games", 20, "--out", tmp_path)
    assert cards(*arguments, env={"PYTHONIOENCODING": "ascii"}).stdout == cards(*arguments).stdout
