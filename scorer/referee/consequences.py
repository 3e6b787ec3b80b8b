"""What a step changes in a match's scores, as facts, so that it can be shown before it is taken."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from scorer.referee.match import Match
from scorer.referee.round import Round
from scorer.referee.steps import Step


class CreditChanged(Struct, frozen=True):
    """A player gains or loses a goal, which may be unnamed."""

    round: int
    player: str
    goal: str
    gained: bool


class WinnersChanged(Struct, frozen=True):
    round: int
    before: tuple[str, ...]
    after: tuple[str, ...]


class WinsChanged(Struct, frozen=True):
    player: str
    before: int
    after: int


class ChampionsChanged(Struct, frozen=True):
    champions: tuple[str, ...]


class StageChanged(Struct, frozen=True):
    change: Literal["round-reopened", "round-given-up", "round-cut-short", "reopened", "finished", "verdict-lapsed"]
    round: int = 0


Consequence = CreditChanged | WinnersChanged | WinsChanged | ChampionsChanged | StageChanged


def preview(match: Match, step: Step) -> list[Consequence]:
    return consequences(match, match.after(step))


def weighty(found: Iterable[Consequence]) -> bool:
    """Whether the table should be asked first."""
    grave = ("round-given-up", "round-cut-short", "reopened", "verdict-lapsed")
    return any(isinstance(each, StageChanged) and each.change in grave for each in found)


def consequences(before: Match | None, after: Match | None) -> list[Consequence]:
    """There are none to tell where the match does not exist on one side."""
    if not (before and after):
        return []
    found: list[Consequence] = []
    for was, now in zip(before.rounds, after.rounds, strict=False):
        found += _credits(was, now)
        if set(was.winners) != set(now.winners):
            found.append(WinnersChanged(was.number, was.winners, now.winners))
        if was.over and not now.over and not after.finished:
            found.append(StageChanged("round-reopened", was.number))
    wins = before.wins
    found += [WinsChanged(key, wins.get(key, 0), won) for key, won in after.wins.items() if won != wins.get(key, 0)]
    return [*found, *_stages(before, after)]


def _credits(was: Round, now: Round) -> list[CreditChanged]:
    had, has = (Counter((claim.player, claim.goal) for claim in each.claims) for each in (was, now))
    lost = [CreditChanged(was.number, *credit, gained=False) for credit in (had - has).elements()]
    return lost + [CreditChanged(was.number, *credit, gained=True) for credit in (has - had).elements()]


def _stages(before: Match, after: Match) -> Iterator[Consequence]:
    if len(after.rounds) > len(before.rounds) and not before.round.over:
        yield StageChanged("round-given-up", before.round.number)
    if before.finished != after.finished:
        # Where one claim wins, a round under way shows only in what was dealt.
        if after.finished and not after.round.over and (after.round.claims or any(after.round.goals.values())):
            yield StageChanged("round-cut-short", after.round.number)
        yield StageChanged("finished" if after.finished else "reopened")
    if after.finished and set(before.champions) != set(after.champions):
        yield ChampionsChanged(after.champions)
    if before.verdict and not after.verdict:
        yield StageChanged("verdict-lapsed")
