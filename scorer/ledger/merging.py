"""Puts together two computers' copies of one match. Pure.

Each change to a match has a mark, which travels with it. A copy that holds all the other's marks is the later one.
"""

from typing import NamedTuple

from msgspec import Struct

from scorer.ledger.matches import Upkeep
from scorer.referee.steps import Step


class TimedStep(Struct, frozen=True):
    at: str
    step: Step


class MatchCopy(NamedTuple):
    steps: list[TimedStep]
    marks: set[str]

    def part(self, upkeep: bool) -> "MatchCopy":
        steps = [each for each in self.steps if isinstance(each.step, Upkeep) == upkeep]
        return MatchCopy(steps, {mark for mark in self.marks if mark.startswith("u") == upkeep})


def merged(ours: MatchCopy, theirs: MatchCopy) -> list[TimedStep] | None:
    """None if the two were played on differently. Renames and deletions are kept from both."""
    if (later := _later(ours, theirs)) is not None:
        return later
    here, there = ours.part(upkeep=False), theirs.part(upkeep=False)
    if (play := _later(here, there)) is None:
        shorter, play = sorted((there.steps, here.steps), key=len)
        if any(one.step != other.step for one, other in zip(shorter, play, strict=False)):
            return None
    if (upkeep := _later(ours.part(upkeep=True), theirs.part(upkeep=True))) is None:
        upkeep = ours.part(upkeep=True).steps
        upkeep += [each for each in theirs.part(upkeep=True).steps if each not in upkeep]
    if play == here.steps and upkeep == ours.part(upkeep=True).steps:
        return ours.steps
    return play + upkeep


def _later(ours: MatchCopy, theirs: MatchCopy) -> list[TimedStep] | None:
    if theirs.marks <= ours.marks:
        return ours.steps
    return theirs.steps if ours.marks <= theirs.marks else None
