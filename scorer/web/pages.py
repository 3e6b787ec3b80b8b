"""What each page shows. A page is its template's name and context; nothing here changes a score."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cards.language.names import normalised
from cards.language.typed_hands import goal_names
from cards.loading.rulebook import rulebook
from scorer.ledger import records
from scorer.referee import decisions as referee
from scorer.referee.judge import idle, missing
from scorer.web.draft import read_draft
from scorer.web.table import Fields, Table, link, player_in, require_pinned, whole
from scorer.web.theme import Dress

_HISTORY_PAGE = 30


class Page(NamedTuple):
    template: str
    dress: Dress
    context: dict[str, Any]


def table_view(table: Table, fields: Fields) -> Page:
    if not (match := table.ledger.current()):
        return start(table, fields)._replace(template="welcome.html")
    return Page("table.html", table.dress_of(match), {"match": match, "last": table.ledger.last()})


def start(table: Table, fields: Fields) -> Page:
    offered, dress = table.offered(), table.chosen(fields)
    if dress.key not in offered:
        dress = next(iter(offered.values()))
    players = [name for name in seated(fields) if name != fields.get("remove")]
    taken = set(map(normalised, players))
    context = {
        "offered": offered,
        "players": players,
        "regulars": [name for name in records.regulars(table.ledger) if normalised(name) not in taken],
        "current": table.ledger.current(),
        "address": link("start", game=dress.key, player=players),
    }
    return Page("start.html", dress, context)


def seated(fields: Fields) -> list[str]:
    """Those already seated, then whoever was just typed or tapped."""
    typed = [*fields.getlist("player"), *fields.getlist("name"), *fields.getlist("add")]
    return referee.checked_names(list(dict.fromkeys(referee.parted(typed))))


def claim(table: Table, fields: Fields) -> Page:
    match = table.ledger.match()
    dress, game = table.dress_of(match), match.game
    if "player" not in fields:
        require_pinned(match, fields)
        goal = goal_names(game).find(fields.get("goal", ""))
        return Page("who.html", dress, {"match": match, "goal": goal})
    draft = read_draft(match, dress.source, fields)
    hand, verdict, doubt, aim = draft.hand, None, None, ""
    try:
        aim = draft.aim()
        verdict = draft.verdict()
    except referee.WhichGoal as question:
        doubt = question
    context = {
        "match": match,
        "draft": draft,
        "hand": hand,
        "aim": aim,
        "verdict": verdict,
        "doubt": doubt,
        "goals": {goal: missing(game, goal, hand) for goal in referee.claimable(match, draft.player)},
        "idle": [card for card in idle(game, hand) if card not in referee.roles(game)],
        "keys": dress.keypad,
        "address": draft.address,
    }
    return Page("claim.html", dress, context)


def deal(table: Table, fields: Fields) -> Page:
    match = table.ledger.match()
    require_pinned(match, fields)
    referee.require_dealing(match.game)
    context = {"match": match, "player": player_in(match, fields), "roles": referee.roles(match.game)}
    return Page("deal.html", table.dress_of(match), context)


def undo(table: Table, fields: Fields) -> Page:
    last = table.ledger.last()
    context = {"last": last, "asked": whole(fields, "step")}
    return Page("undo.html", table.dress_of(table.ledger.current()), context)


def match_view(table: Table, fields: Fields) -> Page:
    match = table.ledger.match(whole(fields, "match", 0))
    current = match.number == table.ledger.match().number
    return Page("match.html", table.dress_of(match), {"match": match, "current": current})


def history(table: Table, fields: Fields) -> Page:
    results = records.history(table.ledger, limit=_HISTORY_PAGE + 1, before=whole(fields, "before", 2**62))
    context = {"results": results[:_HISTORY_PAGE], "more": len(results) > _HISTORY_PAGE, "covers": _covers(table)}
    return Page("history.html", table.dress_of(table.ledger.current()), context)


def standings(table: Table, fields: Fields) -> Page:
    overall, games = records.stats(table.ledger)
    context = {"overall": overall, "games": games, "covers": _covers(table)}
    return Page("standings.html", table.dress_of(table.ledger.current()), context)


def rules(table: Table, fields: Fields) -> Page:
    dress = table.chosen(fields)
    return Page("rules.html", dress, {"blocks": rulebook(dress.source), "offered": table.offered()})


def _covers(table: Table) -> dict[str, str]:
    return {dress.game.id: dress.url(dress.source.look.lid) for dress in table.offered().values()}


PAGES: dict[str, Callable[[Table, Fields], Page]] = {
    "": table_view,
    "start": start,
    "claim": claim,
    "deal": deal,
    "undo": undo,
    "match": match_view,
    "history": history,
    "standings": standings,
    "rules": rules,
}
