"""The fronts and backs of a game's cards, goals and aids, each at its own size and shape."""

import math
from dataclasses import replace
from typing import NamedTuple, TypeVar

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.language.names import first_capital
from cards.loading.files import picture_path
from cards.model.cards import POKER, Card, Deck
from cards.model.goals import Goal
from generator.drawing.forms import Uses, form
from generator.faces.face import Face
from generator.faces.fronts import SLOTS, Fronts, Slots
from generator.faces.press import Designs, Press
from generator.faces.remedies import Remedies

GOALS_PER_AID, ATTACKS_PER_AID = 10, 7
# For the backs of a game's second and later decks, so that they can be sorted at a glance.
_DECK_COLOURS = ("#7a2e2e", "#2f5d3a", "#54397a", "#8a5518", "#1f5f6b", "#80305c", "#4a4a4a")
_Item = TypeVar("_Item")


class Aid(NamedTuple):
    """A card that reminds a player of the rules."""

    name: str
    template: str
    context: dict[str, object]


class _Finished(NamedTuple):
    deck: str
    bleed: float
    fills: bool


class _Back(NamedTuple):
    pile: str
    deck: Deck
    picture: str = ""
    # The slots of the columns that are printed on it.
    words: tuple[str, ...] = ()


class CardFaces:
    """Each method raises BadInput, naming the card, for a face that cannot be drawn."""

    def __init__(self, press: Press) -> None:
        self._press, self._game = press, press.game
        self.remedies = Remedies(press, lambda trial: CardFaces(trial)._try)
        # An aid holds more words than a small card can.
        width, height = size = self._game.look.card_size
        self.aid_size = size if width >= 160 and height >= 240 else POKER
        self._aid_deck, self._goal_deck = Deck(size=self.aid_size), Deck(size=self._game.look.goal_size)
        self._fronts = Fronts(press)
        self._backs = Designs(press, "cards/back.xml", self._back_context)
        self._finished = Designs[_Finished](
            press,
            "cards/finished.xml",
            lambda alike: {"slot": Slots(art=SLOTS.art), "bleed": alike.bleed, "fills": alike.fills},
        )
        self._plain_backs: dict[tuple[str, str, str], Face] = {}
        self._stamps: dict[tuple[str, Deck], Face] = {}
        self._last: tuple[tuple[object, ...], Face] | None = None

    def front(self, card: Card, tag: int | None = None, stamp: str = "") -> Face:
        """Asking again for the card just drawn, as for its next copy, costs nothing."""
        if self._last is None or self._last[0] != (card, tag, stamp):
            try:
                face = self._front(card, tag)
            except BadInput as error:
                raise self.remedies.explained(card, error) from None
            self._last = (card, tag, stamp), self._stamped(face, self._game.deck_of(card), stamp)
        return self._last[1]

    def back(self, card: Card) -> Face | None:
        """None in a deck that is blank underneath."""
        try:
            return self._back_of(card)
        except BadInput as error:
            raise self.remedies.explained(card, error) from None

    def goal_front(self, goal: Goal, tag: int | None = None, stamp: str = "") -> Face:
        return self._single("cards/goal.xml", goal.name, self._goal_deck, stamp, {"goal": goal, "tag": tag})

    def goal_back(self) -> Face:
        return self._back("goal", self._goal_deck)

    def aids(self) -> list[Aid]:
        """One of each."""
        game = self._game
        goals = list(game.open_goals.values())
        aids = [aid for batch in _batches(goals, GOALS_PER_AID) for aid in self._goal_aids(batch)]
        for attacks in _batches(list(game.rules.attacks.items()), ATTACKS_PER_AID):
            aids.append(Aid(_("Attacks Aid"), "cards/aid-attacks.xml", {"attacks": dict(attacks)}))
        if game.rules.turn:
            aids.append(Aid(_("Turn Aid"), "cards/aid-turn.xml", {}))
        return aids

    def aid_front(self, aid: Aid, stamp: str = "") -> Face:
        return self._single(aid.template, aid.name, self._aid_deck, stamp, aid.context)

    def aid_back(self) -> Face:
        return self._back("aid", self._aid_deck)

    def _try(self, card: Card) -> None:
        """Only a game with goals has tags, and any one takes as much room as another."""
        self._front(card, 0 if self._game.goals else None)
        self._back_of(card)

    def _front(self, card: Card, tag: int | None) -> Face:
        return self._whole(card, card.face) if card.face else self._fronts.face(card, tag)

    def _back_of(self, card: Card) -> Face | None:
        deck = self._game.deck_of(card)
        if not deck.two_sided:
            return None
        pile = "role" if card.kind and card.kind == self._game.rules.role else "deck"
        stats = self._fronts.stats[card.deck]
        values = stats.values(card) if stats.back_slots else {}
        if words := tuple(slot for slot in stats.back_slots if slot in values):
            return self._backs.face(card.name, deck, _Back(pile, deck, card.back, words), values, {})
        key = pile, card.deck, card.back
        if key not in self._plain_backs:
            picture = card.back or deck.back
            finished = picture and self._game.bleed_of(card, picture) is not None
            self._plain_backs[key] = self._whole(card, picture) if finished else self._back(pile, deck, card.back)
        return self._plain_backs[key]

    def _goal_aids(self, goals: list[Goal]) -> list[Aid]:
        # Translators: {goals} is the game's word for its goals, such as "Melds".
        name = _("{goals} Aid", goals=first_capital(self._game.rules.goal_plural))
        aid = Aid(name, "cards/aid-goals.xml", {"goals": goals})
        # Long names and patterns take more lines, and only drawing them shows how many.
        if len(goals) > 1 and not all(len(goal.name) <= 20 and goal.fixed for goal in goals):
            try:
                self.aid_front(aid)
            except BadInput:
                return [aid for half in _batches(goals, math.ceil(len(goals) / 2)) for aid in self._goal_aids(half)]
        return [aid]

    def _whole(self, card: Card, picture: str) -> Face:
        from cards.loading.art.finished import nearly_fills

        deck, bleed = self._game.deck_of(card), self._game.bleed_of(card, picture) or 0
        fills = bool(bleed) or nearly_fills(picture_path(self._game, picture), deck.size)
        alike = _Finished(card.deck, bleed, fills)
        return self._finished.face(card.name, deck, alike, {SLOTS.art: picture}, {"card": card})

    def _back(self, pile: str, deck: Deck, picture: str = "") -> Face:
        return self._backs.face(f"The {deck.name or pile} back", deck, _Back(pile, deck, picture), {}, {})

    def _back_context(self, back: _Back) -> dict[str, object]:
        game, look, deck = self._game, self._game.look, back.deck
        names_its_deck = back.pile == "deck" and len(game.decks) > 1 and not look.one_back
        number = list(game.decks).index(deck.key) if names_its_deck else 0
        emblems = {"deck": deck.back or look.back, "role": look.role_back, "goal": look.goal_back, "aid": look.back}
        labels = {
            "deck": deck.name if names_its_deck else "",
            "role": game.name_of(game.rules.role),
            "goal": first_capital(game.rules.goal_word),
            "aid": _("Player Aid"),
        }
        stats = self._fronts.stats[deck.key].of(back.words) if back.words else None
        return {
            "pile": back.pile,
            "picture": back.picture,
            "colour": _DECK_COLOURS[(number - 1) % len(_DECK_COLOURS)] if number else look.colour,
            "emblem": emblems[back.pile],
            "label": labels[back.pile],
            "words": stats.back if stats else (),
            "link": stats.qr.value if stats and stats.qr else "",
        }

    def _single(self, template: str, name: str, deck: Deck, stamp: str, context: dict[str, object]) -> Face:
        face = Designs[None](self._press, template, lambda _alike: context).face(name, deck, None, {}, {})
        return self._stamped(face, deck, stamp)

    def _stamped(self, face: Face, deck: Deck, stamp: str) -> Face:
        """Laid over the face, so that it changes no layout, and works with any template."""
        if not stamp:
            return face
        if (stamp, deck) not in self._stamps:
            self._stamps[stamp, deck] = self._single("cards/stamp.xml", "The stamp", deck, "", {"stamp": stamp})
        uses = Uses()
        uses.xobjects = {layer.xobject.name: layer.xobject for layer in (face, self._stamps[stamp, deck])}
        bounds = (0 - face.bleed, 0 - face.bleed, face.width + face.bleed, face.height + face.bleed)
        xobject = form(" ".join(f"/{name} Do" for name in uses.xobjects), bounds, uses)
        return self._press.keep(replace(face, xobject=xobject))


def _batches(items: list[_Item], most: int) -> list[list[_Item]]:
    """As few as will do, and about equally long."""
    count = math.ceil(len(items) / most)
    return [items[number * len(items) // count : (number + 1) * len(items) // count] for number in range(count)]
