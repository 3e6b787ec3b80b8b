"""Real processes that race for the ledger, or die while writing to it."""

import json
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

from scorer.ledger import records
from scorer.ledger.log import Ledger
from scorer.referee.steps import Start
from tests.support import CARDS

PLAYERS = ("Ann", "Ben", "Cy", "Dot")

# Says that it is ready once the slow imports are done, so that the racers reach the ledger together.
RACER = """
import os, cards.__main__, scorer.commands.claim, cards.loading
print(flush=True), os.read(0, 2)
cards.__main__.main()
"""
WRITER = """
from scorer.referee import claims, rounds
from scorer.ledger.log import Ledger
ledger = Ledger()
step = lambda match: rounds.next_round(match) if match.round.over else claims.claim(match, "Ann", None)
for _ in range(10_000):
    print(f"{ledger.record(step).id}\\n", end="", flush=True)
"""


def race(*commands):
    how = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, "score", *words, "--json"], **how) for words in commands]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    return [(json.loads(racer.communicate(timeout=120)[0]), racer.returncode) for racer in racers]


def test_of_simultaneous_claims_for_one_meld_exactly_one_stands(borrowers):
    for _ in range(2):
        Ledger().start(borrowers, Start(PLAYERS))
        answers = race(*(["claim", player, "4 friends 3 objects"] for player in PLAYERS))
        assert sorted(code for _, code in answers) == [0, 1, 1, 1]
        [winner] = [player for player, (answer, _) in zip(PLAYERS, answers, strict=True) if answer["valid"]]
        assert [(claim.player, claim.goal) for claim in Ledger().match().round.claims] == [(winner, "Full House")]
        assert all(f"{winner} has already made" in answer["reason"] for answer, code in answers if code)


def test_simultaneous_first_starts_all_get_a_match():
    answers = race(*[["start", "harvest", "Ann", "Ben"]] * 4)
    assert sorted(answer["match"] for answer, _ in answers) == [1, 2, 3, 4]


def test_killing_a_writer_loses_nothing_that_was_confirmed(harvest):
    dice = random.Random(2)
    Ledger().start(harvest, Start(PLAYERS))
    for _ in range(12):
        with subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE, text=True) as writer:
            confirmed = writer.stdout.readline()
            time.sleep(dice.random() * 0.02)
            writer.kill()
            confirmed = int((confirmed + writer.stdout.read()).split()[-1])
        ledger = Ledger()
        assert ledger.version() in (confirmed, confirmed + 1)
        assert ledger.match().wins["Ann"] == ledger.version() // 2 == records.history(ledger)[0].players[0].wins
    with closing(sqlite3.connect(ledger.path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_killing_the_very_first_start_leaves_a_ledger_that_opens(home, monkeypatch, harvest):
    for attempt in range(5):
        monkeypatch.setenv("CARDS_HOME", str(home / str(attempt)))
        with subprocess.Popen([CARDS, "score", "start", "harvest", "Ann", "Ben"], stdout=subprocess.DEVNULL) as writer:
            while not Ledger().path.exists() and writer.poll() is None:
                time.sleep(0.0002)
            time.sleep(attempt * 0.002)
            writer.kill()
        assert Ledger().start(harvest, Start(PLAYERS)).match.number in (1, 2)
