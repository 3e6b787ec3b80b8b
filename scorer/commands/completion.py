"""Shell completion of the names in the current match."""

from collections.abc import Callable, Iterable

from cards.cli.options import completions
from cards.errors import BadInput
from scorer.ledger.log import Ledger
from scorer.referee.decisions import roles
from scorer.referee.match import Match


def _from_match(names: Callable[[Match], Iterable[str]]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        try:
            return completions(names(Ledger().match()), incomplete)
        except (BadInput, OSError):
            return []

    return complete


def regular(incomplete: str) -> list[str]:
    """Spelt as they were typed, since a new match keeps the spelling."""
    from scorer.ledger.records import regulars

    try:
        return [name for name in regulars(Ledger()) if name.startswith(incomplete) and name.isalnum()]
    except (BadInput, OSError):
        return []


player = _from_match(lambda match: match.players)
card = _from_match(lambda match: match.game.kind_of)
goal = _from_match(lambda match: match.open)
role = _from_match(lambda match: roles(match.game))
verdict = _from_match(lambda match: match.game.rules.verdicts)
