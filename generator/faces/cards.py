"""The fronts and backs of a game's cards, goals and aids, each at its own size and shape."""

from typing import NamedTuple, TypeVar

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.model.cards import POKER, Card, Size
from cards.model.goals import Goal
from generator.faces.face import Face
from generator.faces.press import Press

GOALS_PER_AID, ATTACKS_PER_AID = 10, 7
_Item = TypeVar("_Item")


class Aid(NamedTuple):
    """A card that reminds a player of the rules."""

    name: str
    template: str
    context: dict[str, object]


class CardFaces:
    """Each method raises BadInput, naming the card, for a face that cannot be drawn."""

    def __init__(self, press: Press) -> None:
        self._press, self._game = press, press.game
        # An aid holds more words than a small card can.
        width, height = size = self._game.look.card_size
        self.aid_size = size if width >= 160 and height >= 240 else POKER
        self._backs: dict[tuple[object, ...], Face] = {}
        self._last: tuple[tuple[object, ...], Face] | None = None

    def front(self, card: Card, tag: int | None = None, stamp: str = "") -> Face:
        """Asking again for the card just drawn, as for its next copy, costs nothing."""
        game = self._game
        if self._last is None or self._last[0] != (card, tag, stamp):
            # Shared goals are hinted at on the cards; a dealt one lies in front of its player.
            goals = () if game.rules.dealt else game.goals.values()
            serves = [
                (goal, n) for goal in goals if (n := sum(goal.needs.get(name, 0) for name in {card.key, card.kind}))
            ]
            text = card.text or (game.kinds[card.kind].text if card.kind else "")
            context = {"card": card, "text": text, "colour": game.colour_of(card), "symbol": game.symbol_of(card)}
            size = game.deck_of(card).size
            front = self._face("cards/front.xml", card.name, size, tag=tag, stamp=stamp, serves=serves, **context)
            self._last = (card, tag, stamp), front
        return self._last[1]

    def back(self, card: Card) -> Face | None:
        """None in a deck that is blank underneath."""
        deck = self._game.deck_of(card)
        if not deck.two_sided:
            return None
        return self._back("role" if card.kind and card.kind == self._game.rules.role else "deck", deck.size, card.back)

    def goal_front(self, goal: Goal, tag: int | None = None, stamp: str = "") -> Face:
        return self._face("cards/goal.xml", goal.name, self._game.look.goal_size, goal=goal, tag=tag, stamp=stamp)

    def goal_back(self) -> Face:
        return self._back("goal", self._game.look.goal_size)

    def aids(self) -> list[Aid]:
        """One of each."""
        game = self._game
        goals = [] if game.rules.dealt else list(game.goals.values())
        # Long names take more lines.
        each = GOALS_PER_AID if all(len(goal.name) <= 20 for goal in goals) else GOALS_PER_AID // 2
        # Translators: {goals} is the game's word for its goals, such as "Melds".
        name = _("{goals} Aid", goals=game.rules.goal_plural.capitalize())
        aids = [Aid(name, "cards/aid-goals.xml", {"goals": batch}) for batch in _batches(goals, each)]
        for attacks in _batches(list(game.rules.attacks.items()), ATTACKS_PER_AID):
            aids.append(Aid(_("Attacks Aid"), "cards/aid-attacks.xml", {"attacks": dict(attacks)}))
        if game.rules.turn:
            aids.append(Aid(_("Turn Aid"), "cards/aid-turn.xml", {}))
        return aids

    def aid_front(self, aid: Aid, stamp: str = "") -> Face:
        return self._face(aid.template, aid.name, self.aid_size, stamp=stamp, **aid.context)

    def aid_back(self) -> Face:
        return self._back("aid", self.aid_size)

    def _back(self, pile: str, size: Size, picture: str = "") -> Face:
        key = pile, size, picture
        if key not in self._backs:
            self._backs[key] = self._face("cards/back.xml", f"The {pile} back", size, pile=pile, picture=picture)
        return self._backs[key]

    def _face(self, template: str, name: str, size: Size, **context: object) -> Face:
        face = self._press.face(template, name, width=size[0], height=size[1], **context)
        if max(abs(face.width - size[0]), abs(face.height - size[1])) > 0.01:
            raise BadInput(
                f"templates/{template} draws a face of another size than the card's. "
                'Begin it with <face width="{{ width }}" height="{{ height }}">, and set sizes in game.toml.'
            )
        return face


def _batches(items: list[_Item], most: int) -> list[list[_Item]]:
    return [items[start : start + most] for start in range(0, len(items), most)]
