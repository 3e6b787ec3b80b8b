"""A claim as it is built. All of it lives in the page's address, so a reload or a restart loses none of it."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.typed_hands import MAX_TYPED
from cards.model.cards import Hand
from cards.model.game import Game
from scorer.photo.shown_cards import joined, naming
from scorer.photo.sighting import Sighting
from scorer.referee import decisions as referee
from scorer.referee.judge import Verdict
from scorer.referee.match import Match
from scorer.web.table import Fields, link, number_in, pin, player_in, require_pinned


class Draft(NamedTuple):
    match: Match
    player: str
    goal: str
    tapped: tuple[str, ...]
    seen: Sighting

    @property
    def hand(self) -> Hand:
        return joined(self.match.game, Counter(self.tapped), self.seen.hand if self.seen.ids else {})

    @property
    def fields(self) -> dict[str, object]:
        cards = {"card": self.tapped, "tag": self.seen.ids}
        return {**pin(self.match), "player": self.player, "goal": self.goal, **cards}

    @property
    def address(self) -> str:
        return link("claim", **self.fields)

    def aim(self) -> str:
        """The goal that is claimed, as far as it is known without the cards."""
        pictured = naming(self.match.game, self.seen.goals) if self.seen.ids else []
        named = self.goal or referee.pictured_goal(self.match, self.player, pictured)
        return named or self.match.round.goal_of(self.player)

    def verdict(self) -> Verdict:
        """With no cards, it is the table's word that is asked for."""
        return referee.rule_on(self.match, self.player, self.hand or None, self.aim())

    def with_photo(self, photo: Sighting) -> "Draft":
        """A card that was tapped because a photo missed it must not count twice when the next photo finds it."""
        seen, tapped = self.seen | photo, list(self.tapped)
        for card in (Counter(seen.hand) - Counter(self.seen.hand)).elements():
            if same := next((name for name in (card, self.match.game.kind_of.get(card)) if name in tapped), None):
                tapped.remove(same)
        goal = "" if naming(self.match.game, photo.goals) else self.goal
        return self._replace(goal=goal, tapped=tuple(tapped), seen=seen)

    def without(self, card: str) -> "Draft":
        if card in self.tapped:
            at = self.tapped.index(card)
            return self._replace(tapped=self.tapped[:at] + self.tapped[at + 1 :])
        source, ids = self.seen.game, list(self.seen.ids)
        with suppress(StopIteration):
            ids.remove(next(tag for tag in ids if card in Sighting(source, [tag]).hand))
        return self._replace(seen=Sighting(source, ids))


def read_draft(match: Match, source: Game, fields: Fields) -> Draft:
    """The draft in a request, with the one tap that came with it: add, remove, pick or clear."""
    require_pinned(match, fields)
    game = match.game
    tapped, goal = (*fields.getlist("card"), *fields.getlist("add")), fields.get("pick", fields.get("goal", ""))
    if strange := [name for name in tapped if name not in game.kind_of] + [goal] * (goal not in ("", *game.goals)):
        raise BadInput(f'"{strange[0]}" is not in this game. Go back to the table and try again.')
    if sum(map(len, tapped)) > MAX_TYPED:
        raise BadInput("That is too many cards for one claim. Show only those that count.")
    seen = Sighting(source, map(number_in, fields.getlist("tag")))
    draft = Draft(match, player_in(match, fields), goal, tapped, seen)
    if "clear" in fields:
        return draft._replace(tapped=(), seen=Sighting(source))
    return draft.without(fields["remove"]) if "remove" in fields else draft
