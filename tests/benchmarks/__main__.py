"""Runs every benchmark, or the named ones, and prints one Markdown table."""

import compileall
import subprocess
import sys

from tests.support import ROOT

BENCHMARKS = ["building", "printing", "loading", "preview", "scoring", "judging", "table", "pages", "photos"]
BENCHMARKS += ["playtest", "phone_play"]
# A child's peak memory starts from its parent's, so each benchmark gets a fresh process.
ROWS = "from tests.benchmarks.{} import run\nfor row in run(): print('|', ' | '.join(row), '|', flush=True)"

# As pip leaves an installed package, so that no run is charged for compiling the source.
for package in ("cards", "generator", "scorer", "templates"):
    compileall.compile_dir(ROOT / package, quiet=1)

print("| Work | Result | Target |\n| --- | --- | --- |", flush=True)
for name in sys.argv[1:] or BENCHMARKS:
    subprocess.run([sys.executable, "-c", ROWS.format(name)], cwd=ROOT, check=True)
