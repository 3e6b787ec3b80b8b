"""Runs every benchmark, or the named ones, and prints one Markdown table."""

import compileall
import sys
from importlib import import_module

from tests.support import ROOT

BENCHMARKS = ["building", "printing", "scoring", "table", "photos", "playtest", "loading", "preview"]

# As pip leaves an installed package, so that no run is charged for compiling the source.
for package in ("cards", "generator", "scorer", "templates"):
    compileall.compile_dir(ROOT / package, quiet=1)

print("| Work | Result | Target |\n| --- | --- | --- |")
for name in sys.argv[1:] or BENCHMARKS:
    for row in import_module(f"tests.benchmarks.{name}").run():
        print(f"| {' | '.join(row)} |", flush=True)
