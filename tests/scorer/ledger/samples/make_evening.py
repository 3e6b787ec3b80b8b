"""Makes evening-1.sqlite, and evening-1.json with what was reported of it. Run it with release 0.1.0's Python path."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
EVENING = """
start borrowers Ann Ben Zoë
claim ann 4 friends 3 objects
claim ben --trust --as 'monty haul'
undo
claim ann --trust --as 'monty haul'
claim ann 3 friends 4 foods
next
claim zoe 4 friends 3 objects
amend 1 --winner Ben --winner Zoë
start harvest Ann Ben --first Ben
deal ann --recipe 'cave chowder' --monster trolls
claim ann --trust
next
claim ben --trust
next
next --abandon
amend 1 --winner Ben
finish --verdict eat
undo
finish --verdict free
start harvest Cy Dot
undo
start {orchard} ANN Cy
claim cy 3 apples
claim cy 2 plums pear
finish
resume 1
claim ben 3 friends 4 foods
claim ben --trust --as 'monty haul'
undo
"""
REPORTS = ["status", "history", "stats", "history 1", "history 2", "history 4"]


def score(line, home):
    command = [sys.executable, "-m", "cards", "score", *shlex.split(line), "--json"]
    return json.loads(subprocess.check_output(command, env=os.environ | {"CARDS_HOME": home}, cwd=home))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        orchard = shutil.copytree(HERE / "orchard", Path(home, "orchard"))
        for line in EVENING.format(orchard=orchard).strip().splitlines():
            score(line, home)
        reported = {line: score(line, home) for line in REPORTS}
        (HERE / "evening-1.json").write_text(json.dumps(reported) + "\n", "utf-8")
        shutil.copy(Path(home, "scores.sqlite"), HERE / "evening-1.sqlite")
