"""Each page, by the last part of its address."""

from collections.abc import Callable

from scorer.web.pages import claim, match, people, questions, records, rules, start, table
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest

PAGES: dict[str, Callable[[PhoneRequest], WebPage]] = {
    "": table.table,
    "deal": table.deal,
    "language": table.language_choice,
    "start": start.start,
    "claim": claim.claim,
    "people": people.people,
    "rename": people.rename,
    "match": match.overview,
    "correct": match.correct_claim,
    "winner": match.correct_winner,
    "confirm": questions.confirm,
    "undo": questions.undo,
    "redo": questions.redo,
    "history": records.history,
    "housekeeping": records.housekeeping,
    "standings": records.standings,
    "rules": rules.rules,
    "card": rules.card,
}
