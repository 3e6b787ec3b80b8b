"""Every physical card of a game, with its front and its back, in the piles that are printed together."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from cards.errors import BadInput
from cards.language.names import plural, slug
from cards.model.cards import Card
from cards.model.game import Look
from cards.model.goals import Goal
from generator.faces.face import Face
from generator.faces.press import Press

AIDED_PLAYERS = 4
GOALS_PER_AID, ATTACKS_PER_AID = 10, 7
_FAULTS_SHOWN = 20
_Item = TypeVar("_Item")


class Piece(NamedTuple):
    name: str
    kind: str
    front: Face
    back: Face


# A piece that is yet to be drawn.
Plan = Callable[[], Piece]


def piles(
    press: Press, only: Collection[str] = (), report: Callable[[float], None] = lambda _: None
) -> dict[str, list[Piece]]:
    """By file stem. `report` hears the share drawn so far. All cards that cannot be drawn are named together."""
    game = press.game
    cards = [card for card in game.cards if card.count and (not only or card.name in only)]
    goals = [goal for goal in game.goals.values() if not only or goal.name in only]
    backs = [game.look.back, game.look.goal_back, game.look.role_back, *(card.back for card in cards)]
    press.pictures.begin(
        [*(card.art for card in cards), *(goal.art for goal in goals), *backs, game.look.lid * (not only)]
    )

    maker = Maker(press)
    plans: dict[str, list[Plan]] = {"cards": list(maker.copies(cards))}
    # A goal called "card" or "aid" must not take another pile's file.
    stem = slug(plural(game.rules.goal_word))
    stem = "goals" if stem in ("cards", "aids", "rules", "reference", "box") else stem
    plans[stem] = [partial(maker.goal, goal) for goal in goals]
    if not only:
        plans.setdefault(stem if goals and game.look.goal_size == maker.aid_size else "aids", []).extend(maker.aids())

    made: dict[str, list[Piece]] = {}
    faults: dict[str, None] = {}
    total = sum(map(len, plans.values()))
    for stem, pile in plans.items():
        for plan in pile:
            report(sum(map(len, made.values())) / total)
            try:
                made.setdefault(stem, []).append(plan())
            except BadInput as fault:
                faults[str(fault)] = None
                if len(faults) == _FAULTS_SHOWN:
                    raise BadInput("\n".join([*faults, "There may be more."])) from None
    if faults:
        raise BadInput("\n".join(faults))
    return made


class Maker:
    def __init__(self, press: Press) -> None:
        self._press, self._game = press, press.game
        # An aid holds more words than a small card can.
        width, height = size = self._game.look.card_size
        self.aid_size = size if width >= 160 and height >= 240 else Look().card_size
        self._backs: dict[tuple[object, ...], Face] = {}
        self._last: tuple[Card, int | None, Face] | None = None

    def copies(self, cards: list[Card]) -> Iterator[Plan]:
        printed: Counter[str] = Counter()
        for card in cards:
            for _ in range(card.count):
                tags = self._press.tags.cards.get(card.name, ())[printed[card.name] :]
                printed[card.name] += 1
                yield partial(self._card, card, tags[0] if tags else None)

    def _card(self, card: Card, tag: int | None) -> Piece:
        game = self._game
        if self._last is None or self._last[:2] != (card, tag):
            # Shared goals are hinted at on the cards; a dealt one lies in front of its player.
            goals = () if game.rules.dealt else game.goals.values()
            serves = [
                (goal, n) for goal in goals if (n := sum(goal.needs.get(name, 0) for name in {card.name, card.kind}))
            ]
            text = card.text or (game.kinds[card.kind].text if card.kind else "")
            context = {"card": card, "text": text, "colour": game.colour_of(card), "symbol": game.symbol_of(card)}
            front = self._face("cards/front.xml", card.name, game.look.card_size, tag=tag, serves=serves, **context)
            self._last = card, tag, front
        pile = "role" if card.kind and card.kind == game.rules.role else "deck"
        return Piece(card.name, card.kind, self._last[2], self._back(pile, game.look.card_size, card.back))

    def goal(self, goal: Goal) -> Piece:
        size, tag = self._game.look.goal_size, self._press.tags.goals.get(goal.name)
        front = self._face("cards/goal.xml", goal.name, size, goal=goal, tag=tag)
        return Piece(goal.name, self._game.rules.goal_word, front, self._back("goal", size))

    def aids(self) -> list[Plan]:
        game = self._game
        goals = [] if game.rules.dealt else list(game.goals.values())
        # Long names take more lines.
        each = GOALS_PER_AID if all(len(goal.name) <= 20 for goal in goals) else GOALS_PER_AID // 2
        title = plural(game.rules.goal_word).capitalize()
        aids = [partial(self._aid, "goals", title, goals=batch) for batch in _batches(goals, each)]
        attacks = _batches(list(game.rules.attacks.items()), ATTACKS_PER_AID)
        aids += [partial(self._aid, "attacks", "Attacks", attacks=dict(batch)) for batch in attacks]
        aids += [partial(self._aid, "turn", "Turn")] * bool(game.rules.turn)
        return [aid for aid in aids for _ in range(min(AIDED_PLAYERS, game.rules.players[1]))]

    def _aid(self, template: str, title: str, **context: object) -> Piece:
        name, size = f"{title} Aid", self.aid_size
        return Piece(
            name, "aid", self._face(f"cards/aid-{template}.xml", name, size, **context), self._back("aid", size)
        )

    def _back(self, pile: str, size: tuple[float, float], picture: str = "") -> Face:
        key = pile, size, picture
        if key not in self._backs:
            self._backs[key] = self._face("cards/back.xml", f"The {pile} back", size, pile=pile, picture=picture)
        return self._backs[key]

    def _face(self, template: str, name: str, size: tuple[float, float], **context: object) -> Face:
        face = self._press.face(template, name, width=size[0], height=size[1], **context)
        if max(abs(face.width - size[0]), abs(face.height - size[1])) > 0.01:
            raise BadInput(
                f"templates/{template} draws a face of another size than the card's. "
                'Begin it with <face width="{{ width }}" height="{{ height }}">, and set sizes in game.toml.'
            )
        return face


def _batches(items: list[_Item], most: int) -> list[list[_Item]]:
    return [items[start : start + most] for start in range(0, len(items), most)]
