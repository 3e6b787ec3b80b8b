"""What each button does to the scores, and which page is shown next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cards.model.game import Game
from scorer.ledger.log import Repeated
from scorer.referee import seating, steps
from scorer.referee.consequences import preview, weighty
from scorer.referee.match import Match
from scorer.referee.refusals import AlreadyStarted, Refused
from scorer.web.fields import fingerprint, link, whole
from scorer.web.games import key_of
from scorer.web.match_fields import pin
from scorer.web.pages.start import read_new_match
from scorer.web.request import PhoneRequest
from scorer.web.steps import DECISIONS, IN_PLAY

_ALWAYS_ASKED = (steps.Reassign, steps.Strike, steps.Amend, steps.Merge, steps.Leave, steps.Delete)


class _AskFirst(Exception):
    """The table must see what a step will change before it is recorded."""


def act(action: str, request: PhoneRequest) -> str:
    """Carries out a request once, however often it comes, and returns the address to go to.

    Each form says which version of the ledger its page showed. The same request from the same version is therefore
    a double tap, a retry or a second phone agreeing, and the ledger knows its token even after a restart.
    """
    fields = request.fields
    # The form for a new name begins with the old one.
    if "old" in fields and fields["old"] == fields.get("name", "").strip():
        return request.way_back()
    token = f"{whole(fields, 'version')}:{fingerprint(action, fields.multi_items())}"
    try:
        with suppress(Repeated):
            ACTIONS[action](request, token)
    except _AskFirst:
        asked = {name: fields.getlist(name) for name in fields if name not in ("version", "do")}
        return link("confirm", do=action, **asked)
    except Refused as refusal:
        if isinstance(refusal.reason, AlreadyStarted):
            return link("./", joined=refusal.reason.match.number)
        raise
    return _next_page(action, request)


def _record(action: str, request: PhoneRequest, token: str) -> None:
    """`seen` is the revision of the match for which the table has been shown what will change."""
    fields = request.fields
    seen = whole(fields, "seen") if "seen" in fields else None

    def decide(match: Match) -> steps.Step:
        step = DECISIONS[action](request, request.games.translated(match))
        if seen is None and _needs_asking(match, step):
            raise _AskFirst
        return step

    request.ledger.record(decide, 0 if action in IN_PLAY else whole(fields, "match"), token, seen=seen)


def _needs_asking(match: Match, step: steps.Step) -> bool:
    mid_round = isinstance(step, steps.Finish) and match.state == "playing"
    return mid_round or isinstance(step, _ALWAYS_ASKED) or weighty(preview(match, step))


def _start(request: PhoneRequest, token: str) -> None:
    request.games.reread()
    new = read_new_match(request)
    _begin(request, new.theme.source, new.step(), token)


def _again(request: PhoneRequest, token: str) -> None:
    request.games.reread()
    match = request.match()
    game = request.games.chosen(key_of(request.games.theme_of(match.game)), match).source
    _begin(request, game, seating.rematch(match, game), token)


def _begin(request: PhoneRequest, game: Game, step: steps.Start, token: str) -> None:
    """`after` is the match that was current when the phone set out to start one."""
    after = whole(request.fields, "after") if "after" in request.fields else None
    request.ledger.start(game, step, token, after=after)


def _rename_everywhere(request: PhoneRequest, token: str) -> None:
    ledger, old, new = request.ledger, request.fields.get("old", ""), request.fields.get("name", "")
    if "seen" not in request.fields:
        # A name that will be refused is refused now, while it can still be retyped.
        seating.rename_in_all([ledger.match(number) for number in ledger.matches_of(old)], old, new)
        raise _AskFirst
    ledger.rename(old, new, token)


def _undo(request: PhoneRequest, token: str) -> None:
    request.ledger.undo(expected=whole(request.fields, "step"), token=token)


def _redo(request: PhoneRequest, token: str) -> None:
    request.ledger.redo(expected=whole(request.fields, "step"), token=token)


ACTIONS: dict[str, Callable[[PhoneRequest, str], None]] = {
    **{action: partial(_record, action) for action in DECISIONS},
    "start": _start,
    "again": _again,
    "rename-everywhere": _rename_everywhere,
    "undo": _undo,
    "redo": _redo,
}


def _next_page(action: str, request: PhoneRequest) -> str:
    fields = request.fields
    if action == "deal" and "role" in fields and (match := request.ledger.match()).to_deal:
        return link("deal", **pin(match), player=fields["player"])
    if action in ("next", "resume", "again") or (action == "finish" and "verdict" not in fields):
        return "./"
    return "history" if action == "delete" else request.way_back()
