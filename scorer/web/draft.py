"""A claim as it is built. All of it lives in the page's address, so a reload or a restart loses none of it."""

from collections import Counter
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.language.typed_hands import MAX_TYPED
from cards.model.cards import Hand
from scorer.photo.shown_cards import joined, naming
from scorer.photo.sighting import Sighting
from scorer.referee.claims import claimable
from scorer.referee.match import Match
from scorer.web.fields import link, number_in, require_among, whole
from scorer.web.match_fields import pin, player_in
from scorer.web.request import PhoneRequest


class Draft(NamedTuple):
    match: Match
    # Empty until the player is chosen.
    player: str
    goal: str
    tapped: tuple[str, ...]
    seen: Sighting
    # The tapped cards that a later photo may show too. They count apart until the player says.
    doubtful: tuple[str, ...]
    # How many claims the round had when this one was begun.
    since: int

    @property
    def hand(self) -> Hand:
        return joined(self.match.game, Counter(self.tapped), self.seen.hand if self.seen.ids else {})

    @property
    def fields(self) -> dict[str, object]:
        cards = {"card": self.tapped, "tag": self.seen.ids, "doubtful": self.doubtful}
        return {**pin(self.match), "since": self.since, "player": self.player, "goal": self.goal, **cards}

    @property
    def address(self) -> str:
        return link("claim", **self.fields)

    def with_photo(self, photo: Sighting) -> "Draft":
        game, seen, tapped = self.match.game, self.seen | photo, list(self.tapped)
        # A photo that shares no card with the earlier ones is of other cards. Any other may show what was tapped.
        retaken = not self.seen.ids or not set(self.seen.ids).isdisjoint(photo.ids)
        doubtful: list[str] = []
        for card in (Counter(seen.hand) - Counter(self.seen.hand)).elements():
            if not (same := next((key for key in (card, game.kind_of.get(card)) if key in tapped), None)):
                continue
            no_other = game.copies(same) < tapped.count(same) + sum(seen.hand.get(key, 0) for key in game.members[same])
            if no_other:
                tapped.remove(same)
            elif retaken and doubtful.count(same) < tapped.count(same):
                doubtful.append(same)
        goal = self.goal or self._pictured_goal(photo)
        return self._replace(goal=goal, tapped=tuple(tapped), seen=seen, doubtful=tuple(doubtful))

    def _pictured_goal(self, photo: Sighting) -> str:
        """A goal card may be a neighbour's, so it is only a first choice, for a player with none noted."""
        free = claimable(self.match, self.player)
        pictured = [goal for goal in naming(self.match.game, photo.goals) if goal in free]
        return pictured[0] if len(pictured) == 1 and not self.match.round.goal_of(self.player) else ""

    def without(self, card: str) -> "Draft":
        if card in self.tapped:
            return self._replace(tapped=_less(self.tapped, [card]), doubtful=_less(self.doubtful, [card]))
        source = self.seen.game
        its_tags = [tag for tag in self.seen.ids if card in Sighting(source, [tag]).hand]
        return self._replace(seen=Sighting(source, (Counter(self.seen.ids) - Counter(its_tags[:1])).elements()))


def read_draft(request: PhoneRequest, match: Match) -> Draft:
    """The draft in a request, with the one tap that came with it."""
    fields, game = request.fields, match.game
    tapped, goal = (*fields.getlist("card"), *fields.getlist("add")), fields.get("pick", fields.get("goal", ""))
    doubtful = tuple(key for key in fields.getlist("doubtful") if key in tapped)
    require_among(tapped, game.kind_of)
    require_among([goal], ["", *game.goals])
    if sum(map(len, tapped)) > MAX_TYPED:
        raise BadInput(_("That is too many cards for one claim. Show only those that count."))
    source = request.games.theme_of(game).source
    draft = Draft(
        match=match,
        player=player_in(match, fields) if "player" in fields else "",
        goal=goal,
        tapped=tapped,
        seen=Sighting(source, map(number_in, fields.getlist("tag"))),
        doubtful=doubtful,
        since=whole(fields, "since", len(match.round.claims)),
    )
    if "switch" in fields:
        return draft._replace(player="")
    if "clear" in fields:
        return draft._replace(tapped=(), seen=Sighting(source), doubtful=())
    if "pictured" in fields:
        return draft._replace(
            tapped=_less(tapped, list(doubtful)) if fields["pictured"] == "yes" else tapped, doubtful=()
        )
    return draft.without(fields["remove"]) if "remove" in fields else draft


def _less(cards: tuple[str, ...], taken: list[str]) -> tuple[str, ...]:
    return tuple((Counter(cards) - Counter(taken)).elements())
