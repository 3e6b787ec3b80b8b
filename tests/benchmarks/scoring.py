"""How long the referee's commands take, against the least that any Typer program does."""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from cards.loading.games import load_game
from scorer.ledger.log import Ledger
from scorer.referee import claims
from scorer.referee.steps import Finish, Next, Start
from tests.support import CARDS

MATCHES = 10_000
RUNS = 15
PLAYERS = ["Ann", "Ben", "Cy", "Dot", "Eve", "Finn", "Gus", "Hana"]
HAND = ["ma", "pa", "mice", "cookie", "sugar", "cube", "grape", "nuts"]
ONE_LINE = [sys.executable, "-c", "import typer; typer.run(lambda: print('hello'))"]


class _Batch(Ledger):
    """The real ledger, but with every step in one transaction, so that filling it takes seconds."""

    db = None

    @contextmanager
    def transaction(self, **how):
        if self.db:
            yield self.db
            return
        with super().transaction(**how) as self.db:
            yield self.db
        self.db = None


def fill(path, matches):
    """Finished matches of two rounds each, then one that has just begun."""
    dice, ledger = random.Random(1), _Batch(path)
    games = [load_game("borrowers"), load_game("harvest")]

    def any_claim(match):
        return claims.claim(match, dice.choice(match.players), None, dice.choice(match.open))

    with ledger.transaction(write=True, create=True):
        for number in range(matches):
            ledger.start(games[number % 2], Start(tuple(dice.sample(PLAYERS, 3))))
            for after in (Next(), Finish()):
                while ledger.record(any_claim).match.state == "playing":
                    pass
                ledger.record(lambda _, step=after: step)
        ledger.start(games[0], Start(tuple(PLAYERS[:3])))


def seconds(command, home, on_terminal=False):
    """Wall and CPU time of one run."""
    screen, output = os.openpty() if on_terminal else (None, subprocess.DEVNULL)
    environment = os.environ | {"CARDS_HOME": str(home), "TERM": "xterm-256color"}
    used, began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    with subprocess.Popen(command, stdout=output, env=environment) as process:
        if screen:
            os.close(output)
            with suppress(OSError), os.fdopen(screen, "rb") as shown:
                shown.read()
    assert process.returncode == 0, command
    return time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


def compare(arguments, home, on_terminal=False):
    """The command's median time, and its ratio to the one-line program, with which it takes turns."""
    runs = []
    for _ in range(RUNS):
        runs.append((*seconds([CARDS, *arguments], home, on_terminal), *seconds(ONE_LINE, home, on_terminal)))
        if "claim" in arguments or "start" in arguments:
            Ledger(home / "scores.sqlite").undo()
    wall, cpu, least_wall, least_cpu = map(statistics.median, zip(*runs, strict=True))
    return f"{wall * 1000:.0f} ms, {wall / least_wall:.2f}x a one-line Typer program ({cpu / least_cpu:.2f}x in CPU)"


def run() -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few"), Path(folder, "many")
        fill(few / "scores.sqlite", 10)
        fill(many / "scores.sqlite", MATCHES)
        rows = [("`cards check`", compare(["check", "borrowers", *HAND], few), "1.5x")]
        for home, stored in ((few, "10 matches stored"), (many, f"{MATCHES:,} matches stored")):
            rows.append((f"`cards score claim`, {stored}", compare(["score", "claim", "Ann", *HAND], home), "1.5x"))
            rows.append((f"`cards score status`, {stored}", compare(["score", "status"], home), "1.5x"))
        for command, arguments in (
            ("check", ["borrowers", *HAND]),
            ("score claim", ["Ann", *HAND]),
            ("score status", []),
        ):
            work = f"`cards {command}`, in colour on a terminal"
            rows.append((work, compare([*command.split(), *arguments], many, True), "1.5x"))
        for arguments in (["history"], ["history", "--csv"], ["stats"], ["start", "borrowers", "Ann", "Ben"]):
            work = f"`cards score {' '.join(arguments)}`, {MATCHES:,} matches stored"
            rows.append((work, compare(["score", *arguments], many), ""))
        return rows


if __name__ == "__main__":
    for row in run():
        print(*row, sep="  |  ")
