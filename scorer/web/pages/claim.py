"""Tapping in a claim, and what the referee makes of it so far."""

from collections import Counter
from typing import NamedTuple

from cards.language.catalogue import _, ngettext, together
from cards.language.goals import cards_words
from cards.model.goal_cards import idle
from cards.model.matching import makes
from scorer.messages.judgements import near_miss
from scorer.messages.refusals import refusal_text, ruling_text
from scorer.photo.sighting import MAX_BYTES, photos_can_be_read
from scorer.referee.claims import claimable, rule_on
from scorer.referee.refusals import Refused, WhichGoal
from scorer.web.draft import Draft, read_draft
from scorer.web.fields import link, require_among
from scorer.web.keypad import keypad_of
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest

_MOST_BUTTONS = 2


class Offer(NamedTuple):
    """What the page says of a draft, and the goals that it has a button for."""

    text: str
    goals: tuple[str, ...] = ()
    # Those that can no longer be scored. Their buttons stay, switched off, so that no other takes their place.
    withdrawn: tuple[str, ...] = ()
    nearest: tuple[str, ...] = ()


def claim(request: PhoneRequest) -> WebPage:
    match = request.pinned()
    draft, game = read_draft(request, match), match.game
    if not draft.player:
        return request.page("who.html", match, draft=draft, address=draft.address)
    # Only the address names the goals on offer, and not the form: they change at a tap, and never by themselves.
    offered = request.fields.getlist("offered")
    require_among(offered, game.goals)
    offer = _kept(draft, tuple(offered)) if offered else _offer(draft)
    hand, free = draft.hand, claimable(match, draft.player)
    meanwhile = [claim.goal for claim in match.round.claims[draft.since :] if claim.player == draft.player]
    return request.page(
        "claim.html",
        match,
        draft=draft,
        hand=hand,
        offer=offer,
        repeats=[goal for goal in offer.goals if goal in meanwhile and goal not in offer.withdrawn],
        dealt_goal=match.round.goal_of(draft.player),
        free=free,
        complete=[goal for goal in free if hand and makes(game, game.goals[goal], hand)],
        idle=[card for card in idle(game, hand) if card not in game.roles],
        keypad=keypad_of(game),
        photos=photos_can_be_read(),
        photo_limit=MAX_BYTES,
        address=link("claim", **draft.fields, offered=[goal for goal in offer.goals if goal]),
    )


def _offer(draft: Draft) -> Offer:
    match, hand = draft.match, draft.hand
    if draft.doubtful:
        cards = together(cards_words(match.game, key, count) for key, count in Counter(draft.doubtful).items())
        return Offer(
            ngettext(
                "You also tapped {cards}. Is it in this photo?",
                "You also tapped {cards}. Are they in this photo?",
                len(draft.doubtful),
                cards=cards,
            )
        )
    try:
        ruling = rule_on(match, draft.player, hand or None, draft.goal)
    except Refused as refusal:
        if not isinstance(doubt := refusal.reason, WhichGoal):
            raise
        if not hand:
            return Offer(_("Tap the cards or take a photo. If the table agrees, just pick what was made."))
        return Offer(refusal_text(doubt, match.game), doubt.made if len(doubt.made) <= _MOST_BUTTONS else ())
    if ruling.valid:
        told = ruling_text(match, ruling) if hand else _("Tap the cards or take a photo, unless the table agrees.")
        return Offer(told, (ruling.goal,))
    if not ruling.obstacle and ruling.judgement and (nearest := ruling.judgement.nearest):
        return Offer(near_miss(match.game, nearest[0], hand), nearest=nearest)
    return Offer(ruling_text(match, ruling))


def _kept(draft: Draft, offered: tuple[str, ...]) -> Offer:
    """The offer that the phone already shows, after a change that came from elsewhere."""
    rulings = {goal: rule_on(draft.match, draft.player, draft.hand or None, goal) for goal in offered}
    if withdrawn := tuple(goal for goal, ruling in rulings.items() if not ruling.valid):
        return Offer(ruling_text(draft.match, rulings[withdrawn[0]]), offered, withdrawn)
    return _offer(draft)._replace(goals=offered)
