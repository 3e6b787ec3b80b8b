"""Shell completion of the names in the current match."""

from collections.abc import Callable, Iterable

from cards.cli.options import completions
from scorer.ledger.log import Ledger
from scorer.referee.match import Match
from scorer.referee.refusals import Refused


def _from_match(names: Callable[[Match], Iterable[str]]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        try:
            return completions(names(Ledger().match()), incomplete)
        except (Refused, OSError):
            return []

    return complete


def regular(incomplete: str) -> list[str]:
    """Spelt as they were typed, since a new match keeps the spelling."""
    from scorer.ledger.records import regulars

    try:
        return [name for name in regulars(Ledger()) if name.startswith(incomplete) and name.isalnum()]
    except (Refused, OSError):
        return []


player = _from_match(lambda match: match.names_of(match.players))
card = _from_match(lambda match: match.game.kind_of)
goal = _from_match(lambda match: match.open)
any_goal = _from_match(lambda match: match.game.goals)
role = _from_match(lambda match: match.game.roles)
verdict = _from_match(lambda match: match.game.rules.verdicts)
