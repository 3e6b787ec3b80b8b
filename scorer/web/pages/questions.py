"""Asks before a change, and shows what it will do."""

from typing import NamedTuple

from cards.language.catalogue import _, later, ngettext, together
from cards.language.names import normalised
from scorer.ledger.entries import Entry, Imported
from scorer.messages.consequences import consequence_texts
from scorer.messages.steps import happened, proposal
from scorer.referee import seating
from scorer.referee.consequences import consequences, preview
from scorer.referee.match import Match
from scorer.referee.steps import Claim, Delete, Step
from scorer.web.fields import incomplete, whole
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest
from scorer.web.steps import DECISIONS

_YES = {
    "next": later("Give it up"),
    "finish": later("Finish the match"),
    "leave": later("Free the seat"),
    "rename": later("Make them one"),
    "reassign": later("Move the claim"),
    "strike": later("Strike it"),
    "amend": later("Correct it"),
    "resume": later("Reopen it"),
    "delete": later("Delete it"),
}


class Confirmation(NamedTuple):
    heading: str
    # What it is about, and what will change.
    subject: str
    changes: list[str]
    # The button, the request that it sends, and the way out. With no button, there is only that.
    yes: str = ""
    action: str = ""
    fields: dict[str, object] | None = None
    no: str = ""
    goal: str = ""


def confirm(request: PhoneRequest) -> WebPage:
    action = request.fields.get("do", "")
    asked: dict[str, object] = {name: request.fields.getlist(name) for name in request.fields if name != "do"}
    if action == "rename-everywhere":
        return _page(request, request.current(), _renaming(request, asked))
    if action not in _YES:
        raise incomplete()
    match = request.match()
    step = DECISIONS[action](request, match)
    question = Confirmation(
        heading=proposal(match, step),
        subject=_deletion(match) if isinstance(step, Delete) else "",
        changes=consequence_texts(match, preview(match, step)),
        yes=_(_YES[action]),
        action=action,
        fields=asked | {"seen": match.revision},
        no=_("Cancel"),
        goal=request.fields.get("goal", ""),
    )
    return _page(request, match, question)


def _deletion(match: Match) -> str:
    return _(
        "This match of {game}, played by {players}, will count in no standings. It can be restored from History.",
        game=match.game.title,
        players=together(match.names_of(match.everyone)),
    )


def undo(request: PhoneRequest) -> WebPage:
    if not (entry := _still(request, request.ledger.last())):
        return _moved_on(request, _("That is no longer the last step, so it cannot be taken back now."))
    changes = consequence_texts(entry.match, consequences(entry.match, entry.before))
    question = Confirmation(_("Take this back?"), happened(entry), changes, _("Take it back"), "undo")
    question = question._replace(fields={"step": entry.id}, no=_("Keep it"), goal=_goal_of(entry.step))
    return _page(request, entry.match, question)


def redo(request: PhoneRequest) -> WebPage:
    if not (entry := _still(request, request.ledger.undone())):
        return _moved_on(request, _("Something else has happened since, so that cannot be put back now."))
    changes = consequence_texts(entry.match, consequences(entry.before, entry.match))
    question = Confirmation(_("Put this back?"), happened(entry), changes, _("Put it back"), "redo")
    question = question._replace(fields={"step": entry.id}, no=_("Cancel"), goal=_goal_of(entry.step))
    return _page(request, entry.match, question)


def _still(request: PhoneRequest, entry: Entry | None) -> Entry | None:
    """The entry, if it is the one that the phone showed."""
    return request.translated(entry) if entry and entry.id == whole(request.fields, "step") else None


def _moved_on(request: PhoneRequest, reason: str) -> WebPage:
    return _page(request, request.current(), Confirmation(_("The table has moved on"), reason, []))


def _goal_of(step: Step | Imported) -> str:
    return step.goal if isinstance(step, Claim) else ""


def _renaming(request: PhoneRequest, asked: dict[str, object]) -> Confirmation:
    old, [new] = request.fields.get("old", ""), seating.checked_names([request.fields.get("name", "").strip()])
    played = len(request.ledger.matches_of(old))
    changes = [ngettext("The name changes in {count} match.", "The name changes in {count} matches.", played)]
    if normalised(new) != normalised(old) and request.ledger.matches_of(new):
        changes.append(_("{old} and {new} become one player, and their wins are added up.", old=old, new=new))
    heading = _("Rename {old} to {new}?", old=old, new=new)
    return Confirmation(heading, "", changes, _("Rename"), "rename-everywhere", asked | {"seen": 0}, _("Cancel"))


def _page(request: PhoneRequest, match: Match | None, question: Confirmation) -> WebPage:
    return request.page("question.html", match, question=question, way_back=request.way_back())
