"""Decides when a round or a match ends, goes on or is put away."""

from scorer.referee.match import Match
from scorer.referee.refusals import InMatch, NotInGame, Refused
from scorer.referee.steps import Delete, Finish, Next, Restore, Resume


def closed(match: Match) -> InMatch | None:
    """Why nothing can be dealt or claimed now; None while a round is on."""
    if match.finished:
        return InMatch("finished", match)
    return InMatch("round-over", match) if match.round.over else None


def require_play(match: Match) -> None:
    if reason := closed(match):
        raise Refused(reason)


def require_unfinished(match: Match) -> None:
    if match.finished:
        raise Refused(InMatch("finished", match))


def require_round(match: Match, number: int, round_number: int) -> None:
    """A step meant for one round must not land in another."""
    if (match.number, match.round.number) != (number, round_number):
        raise Refused(InMatch("moved-on", match))


def next_round(match: Match, abandon: bool = False) -> Next:
    require_unfinished(match)
    if not match.round.over and not abandon:
        raise Refused(InMatch("round-unfinished", match))
    return Next()


def finish(match: Match, verdict: str = "") -> Finish:
    """Ends the match. The verdict may come with it, or afterwards."""
    if verdict and verdict not in match.game.rules.verdicts:
        raise Refused(NotInGame("verdicts", match.game.title))
    if verdict and not match.leaders:
        raise Refused(InMatch("no-leader", match))
    if match.finished and not (verdict and match.verdict_due):
        raise Refused(InMatch("verdict-due" if match.verdict_due else "finished", match))
    return Finish(verdict)


def resume(match: Match) -> Resume:
    """Makes a match the current one, and reopens it if it is finished."""
    if match.deleted:
        raise Refused(InMatch("deleted", match))
    return Resume()


def delete(match: Match) -> Delete:
    if match.deleted:
        raise Refused(InMatch("deleted", match))
    return Delete()


def restore(match: Match) -> Restore:
    if not match.deleted:
        raise Refused(InMatch("not-deleted", match))
    return Restore()
