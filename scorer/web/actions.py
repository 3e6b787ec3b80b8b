"""What each button does: it asks the referee for a step, under the ledger's lock, and names the page to show next."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from cards.language.typed_hands import goal_names
from scorer.ledger.log import Repeated
from scorer.photo.shown_cards import as_it_is_now
from scorer.referee import decisions as referee
from scorer.referee.match import Match
from scorer.referee.steps import Resume, Step
from scorer.web.draft import read_draft
from scorer.web.pages import seated
from scorer.web.table import Fields, Table, link, player_in, require_pinned, whole
from scorer.web.theme import fingerprint


def act(table: Table, action: str, fields: Fields) -> str:
    """Carries out a request once, however often it comes, and returns the address to go to.

    Each form says which version of the ledger its page showed. The same request from the same version is therefore
    a double tap, a retry or a second phone agreeing, and the ledger knows its token even after a restart.
    """
    token = f"{whole(fields, 'version')}:{fingerprint(action, sorted(fields.multi_items()))}"
    ledger = table.ledger

    def in_round(match: Match) -> Step:
        require_pinned(match, fields)
        return _IN_ROUND[action](table, match, fields)

    def amend(match: Match) -> Step:
        winners = map(referee.player_names(match).find, fields.getlist("winner"))
        return referee.amend(match, whole(fields, "round"), list(winners))

    with suppress(Repeated):
        if action == "start":
            game = as_it_is_now(table.chosen(fields).game)
            ledger.start(game, referee.start(game, seated(fields)), token)
        elif action == "undo":
            ledger.undo(expected=whole(fields, "step"), token=token)
        elif action == "resume":
            ledger.record(lambda _: Resume(), whole(fields, "match"), token)
        elif action == "amend":
            ledger.record(amend, whole(fields, "match"), token)
        else:
            ledger.record(in_round, token=token)
    if action == "amend":
        return link("match", match=fields["match"])
    if action == "deal" and "role" in fields and ledger.match().game.rules.dealt:
        return link("deal", match=fields["match"], round=fields["round"], player=fields["player"])
    return "./"


def _claim(table: Table, match: Match, fields: Fields) -> Step:
    draft = read_draft(match, table.dress_of(match).source, fields)
    hand = None if "trust" in fields else draft.hand
    return referee.claim(match, draft.player, hand, draft.aim())


def _deal(table: Table, match: Match, fields: Fields) -> Step:
    if "player" not in fields:
        return referee.deal_at_random(match, match.players, Random(), afresh=False)
    game, player = match.game, player_in(match, fields)
    if "role" in fields:
        return referee.deal(match, {}, {player: fields["role"] and referee.role_names(game).find(fields["role"])})
    goal = fields.get("goal", "")
    return referee.deal(match, {player: goal and goal_names(game).find(goal)}, {})


_IN_ROUND: dict[str, Callable[[Table, Match, Fields], Step]] = {
    "claim": _claim,
    "deal": _deal,
    "next": lambda _, match, fields: referee.next_round(match, abandon="abandon" in fields),
    "finish": lambda _, match, fields: referee.finish(match, fields.get("verdict", "")),
}
ACTIONS = ("start", "undo", "resume", "amend", *_IN_ROUND)
