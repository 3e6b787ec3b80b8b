"""Runs `cards score` in this process, which is a hundred times quicker than in another."""

import json
import shlex
from contextvars import copy_context

from typer.testing import CliRunner

from cards.errors import BadInput
from scorer.commands.score import app


def score(line, code=0):
    """What the command printed, or its JSON."""
    done = copy_context().run(CliRunner().invoke, app, shlex.split(line))
    if isinstance(done.exception, BadInput):
        assert code == 2, done.exception
        return str(done.exception)
    if not isinstance(done.exception, SystemExit | None):
        raise done.exception
    assert done.exit_code == code, done.output
    return json.loads(done.stdout) if "--json" in line else done.output


def play(*lines):
    for line in lines:
        score(line)


def by_player(key, report):
    return {player["name"]: player[key] for player in report["players"]}


def wins(report):
    return by_player("wins", report)
