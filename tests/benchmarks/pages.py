"""How long the server takes over each page that it has not yet rendered, with few matches stored and with many."""

import statistics
import tempfile
import time
from pathlib import Path

from tests.benchmarks.scoring import fill
from tests.serving import Served

PAGES = {"table": "", "start": "start", "rules": "rules", "history": "history", "standings": "standings"}


def milliseconds(server, page):
    times = []
    for visit in range(9):
        began = time.perf_counter()
        # A new address each time, so that no kept copy can answer.
        assert server.ask(f"{page}?visit={visit}").status == 200
        times.append(time.perf_counter() - began)
    return f"{statistics.median(times) * 1000:.0f} ms"


def run():
    for matches in (100, 1_000, 10_000):
        with tempfile.TemporaryDirectory() as home:
            fill(Path(home, "scores.sqlite"), matches)
            with Served(home=home) as server:
                times = ", ".join(f"{name} {milliseconds(server, page)}" for name, page in PAGES.items())
        yield f"Web pages, {matches:,} matches stored", times, ""
