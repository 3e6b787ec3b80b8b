"""Questions are asked, and colours shown, only at a terminal."""

import os
import subprocess
from contextlib import suppress

import pytest

from scorer.ledger.log import Ledger
from scorer.referee.steps import Claim, Start
from tests.scorer.commands.running import play
from tests.support import CARDS

pytestmark = pytest.mark.skipif(not hasattr(os, "openpty"), reason="Needs a pseudo-terminal.")
TWO_MELDS = ["claim", "Ann", "4 friends 3 objects 4 foods"]


def at_terminal(arguments, typed="", meanwhile=None):
    ours, theirs = os.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm-256color"}
    with subprocess.Popen(
        [CARDS, "score", *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as run:
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
                if typed and (b"Number or name" in shown or b"yes / no" in shown):
                    meanwhile and meanwhile()
                    os.write(ours, typed.encode())
                    typed = ""
    os.close(ours)
    assert b"Traceback" not in shown
    return run.returncode, shown.decode()


@pytest.fixture
def ledger(borrowers):
    Ledger().start(borrowers, Start(("Ann", "Ben")))
    return Ledger()


@pytest.mark.parametrize("answer", ["2\n", "full house\n", "monty haul\n7\n2\n"])
def test_a_hand_with_two_open_melds_is_asked_about(ledger, answer):
    code, shown = at_terminal(TWO_MELDS, answer)
    assert (code, ledger.match().round.makers) == (0, {"Full House": "Ann"})
    assert "Which meld does Ann claim?" in shown
    assert "\x1b[" in shown


@pytest.mark.parametrize("answer", ["\n", "\x04"])
def test_no_answer_picks_nothing(ledger, answer):
    assert (at_terminal(TWO_MELDS, answer)[0], ledger.version()) == (2, 1)


def test_an_open_question_holds_up_nobody_and_its_answer_is_judged_afresh(ledger):
    code, shown = at_terminal(TWO_MELDS, "2\n", lambda: ledger.record(lambda _: Claim("Ben", "Full House")))
    assert (code, ledger.match().round.makers) == (1, {"Full House": "Ben"})
    assert "Ben has already made Full House" in shown


def test_finish_asks_the_champion_for_the_verdict(harvest):
    Ledger().start(harvest, Start(("Ann", "Ben")))
    Ledger().record(lambda _: Claim("Ben", ""))
    code, shown = at_terminal(["finish"], "eat\n")
    assert (code, Ledger().match().verdict) == (0, "eat")
    assert "Ben gives the verdict." in shown


@pytest.mark.parametrize(
    ("before", "command", "warning"),
    [
        ([], "next --abandon", "Round 2 ends with no winner."),
        (["deal"], "finish --verdict eat", "Round 2 is cut short"),
        (["finish"], "resume 1", "The match is open again."),
        (["finish --verdict eat"], "amend 1 --winner Ben", "The verdict lapses."),
    ],
)
def test_a_weighty_step_asks_first(before, command, warning):
    play("start harvest Ann Ben", "claim ann --trust", "next", *before)
    version = Ledger().version()
    code, shown = at_terminal(command.split(), "\n")
    assert (code, warning in shown, Ledger().version()) == (1, True, version)
    assert (at_terminal(command.split(), "y\n")[0], Ledger().version()) == (0, version + 1)


def test_yes_is_not_taken_for_a_match_that_changed_while_it_was_asked(ledger):
    code, shown = at_terminal(["next", "--abandon"], "y\n", lambda: ledger.record(lambda _: Claim("Ben", "Full House")))
    assert (code, ledger.match().round.number, "changed in the meantime" in shown) == (1, 1, True)
    assert at_terminal(["next", "--abandon", "--yes"])[0] == 0
