"""Runs the real command, as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CARDS = str(Path(sys.executable).with_name("cards"))


def cards(*arguments, code=0, cwd=None, env=None, typed=None):
    """Runs `cards`, and checks its exit code (unless `code` is None) and that it showed no traceback."""
    done = subprocess.run(
        [CARDS, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=cwd,
        env=os.environ | (env or {}),
        input=typed or "",
        timeout=600,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert code is None or done.returncode == code, done.stdout + done.stderr
    return done


def report(*arguments, **how):
    """The JSON that a command prints."""
    return json.loads(cards(*arguments, "--json", **how).stdout)
