"""Twenty phones at one table, over loopback. Each listens for changes and fetches the table again, as the page does."""

import gzip
import random
import re
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

from cards.language.goals import goal_rows
from cards.loading.games import load_game
from scorer.ledger.log import Ledger
from scorer.referee.claims import claim
from scorer.referee.steps import Next, Start
from tests.benchmarks.scoring import PLAYERS, fill
from tests.serving import Served

PHONES = 20
CLAIMS = 150
STORED = 1_000
GZIP = {"Accept-Encoding": "gzip"}


class Onlooker(threading.Thread):
    """Notes when it first showed each version of the table."""

    def __init__(self, server):
        super().__init__(daemon=True)
        self.server, self.taps, self.shown = server, server.connect(), []

    def fetch(self, page, body=None):
        return self.server.ask(page, body, GZIP, self.taps)

    def run(self):
        events, pages = self.server.connect(), self.server.connect()
        events.request("GET", self.server.root + "events")
        for line in events.getresponse():
            if line.startswith(b"data:") and (not self.shown or int(line[5:]) != self.shown[-1][0]):
                page = gzip.decompress(self.server.ask("", None, GZIP | {"X-Version": int(line[5:])}, pages).body)
                self.shown.append((int(re.search(rb'data-version="(\d+)"', page)[1]), time.perf_counter()))

    def timed(self, page, body=None):
        """Seconds until the page that answers a tap has arrived, and the first answer's status."""
        self.taps.close()
        began = time.perf_counter()
        answer = self.fetch(page, body)
        if answer.status == 303:
            self.fetch("")
        return time.perf_counter() - began, answer.status


def claim_fields(ledger, dice):
    if ledger.match().round.over:
        ledger.record(lambda _: Next())
    match = ledger.match()
    [rows] = goal_rows(match.game, match.game.goals[goal := dice.choice(match.open)])
    cards = [pip.key for row in rows for pip in row.pips]
    fields = {"match": match.number, "round": match.round.number, "version": ledger.version()}
    return fields | {"player": dice.choice(match.players), "card": cards, "score": goal}


def milliseconds(times):
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    return f"{cuts[-1] * 1000:.0f} ms at the 95th percentile, median {cuts[9] * 1000:.0f} ms"


def run() -> list[tuple[str, str, str]]:
    dice, taps, claims, rushes, changes = random.Random(1), [], [], [], []
    with tempfile.TemporaryDirectory() as home:
        ledger = Ledger(Path(home, "scores.sqlite"))
        fill(ledger.path, STORED)
        ledger.start(load_game("borrowers"), Start(tuple(PLAYERS[:4])))
        with Served(home=home) as server, ThreadPoolExecutor(PHONES) as thumbs:
            phones = [Onlooker(server) for _ in range(PHONES)]
            for phone in phones:
                phone.start()
            while not all(phone.shown for phone in phones):
                time.sleep(0.05)
            for number in range(CLAIMS):
                time.sleep(dice.uniform(0, 0.2))
                phone, fields = dice.choice(phones), claim_fields(ledger, dice)
                taps.append(phone.timed("claim?" + urlencode(fields, doseq=True))[0])
                began = time.perf_counter()
                if number % 5:
                    seconds, status = phone.timed("claim", fields)
                    assert status == 303
                    claims.append(seconds)
                else:  # As from the terminal: another process, of which the server is not told.
                    ledger.record(lambda match: claim(match, match.players[0], None, match.open[0]))
                changes.append((ledger.version(), began))
            for _ in range(5):
                time.sleep(0.5)
                fields = claim_fields(ledger, dice)
                before = ledger.version()
                rush = [thumbs.submit(p.timed, "claim", fields | {"player": dice.choice(PLAYERS[:4])}) for p in phones]
                rushes += [each.result()[0] for each in rush]
                assert ledger.version() == before + 1
            time.sleep(1)
    slowest = max(
        next(at for shown, at in phone.shown if shown >= version) - began
        for version, began in changes
        for phone in phones
    )
    return [
        (f"A claim is recorded and answered, with {PHONES} phones open", milliseconds(claims), "50 ms"),
        ("A tap on a card is answered with the verdict", milliseconds(taps), "50 ms"),
        (f"All {PHONES} phones claim one meld at the same instant", milliseconds(rushes), ""),
        ("A change, also from the terminal, is on every phone", f"{slowest * 1000:.0f} ms at worst", "1 s"),
    ]


if __name__ == "__main__":
    for row in run():
        print(*row, sep="  |  ")
