"""The rules of Halfling Harvest."""

from collections.abc import Iterable, Mapping, Sequence

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.model.game import Game
from cards.model.play import PlaySettings
from scorer.play.rules.base import LiveRound, RuleSet, Steps
from scorer.play.rules.moves import PASS, Event, Question, RoundRecord, Theft

ACTIONS = ("must-lay", "lay", "defend")


class HarvestRules(RuleSet):
    ON_TABLES = True
    TO_BRING_IN_REACH = 'Give the kinds that it needs action = "lay" or "must-lay" in game.toml.'

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        named = f'play = "{game.rules.play}"'
        if not game.rules.dealt:
            raise BadInput(f"{named} needs dealt = true. Change it under [rules] in game.toml.")
        if game.play != PlaySettings():
            raise BadInput(f"{named} takes no [play] table. Take one or the other out of game.toml.")
        if game.rules.points_to_win or game.rules.to_win > 1:
            raise BadInput(f"With {named} the first {game.rules.goal_word} wins. Take to_win and points_to_win out.")
        for card, action in self.action.items():
            if action and action not in ACTIONS:
                raise self.action_refused(card, f"With {named}, choose from {either(ACTIONS)}.")
        self.must_lay, self.may_lay, self.defences = (
            frozenset(card for card in self.action if self.action[card] == action) for action in ACTIONS
        )
        self.attacks = game.rules.attacks
        self._stealable = {
            card: frozenset(member for name in attack.of for member in game.members[name])
            for card, attack in self.attacks.items()
        }

    def deal(self, record: RoundRecord) -> "HarvestRound":
        return HarvestRound(self, record)

    def has_effect(self, card: str) -> bool:
        return bool(self.action[card]) or card in self.attacks

    def out_of_reach(self) -> list[str]:
        """Those that need a card which cannot be laid down."""
        laid = self.fits.key(card for card in self.deck if card in self.must_lay or card in self.may_lay)
        return [goal for goal, short in self.fits.shorts(laid).items() if short]

    def can_steal(self, attack: str, tables: Iterable[Sequence[str]]) -> bool:
        return not all(map(self._stealable[attack].isdisjoint, tables))

    def loot(self, attack: str, tables: Mapping[str, Sequence[str]]) -> list[Theft]:
        """Each different theft from these tables that an attack allows."""
        stealable = self._stealable[attack]
        return [(rival, card) for rival, table in tables.items() for card in dict.fromkeys(table) if card in stealable]


def still_there(loot: list[Theft], tables: Mapping[str, Sequence[str]], named: Sequence[Theft]) -> list[Theft]:
    """The thefts that can be made once the `named` ones have been."""
    if not named:
        return loot
    gone = [(rival, card) for rival, card in named if tables[rival].count(card) <= named.count((rival, card))]
    return [theft for theft in loot if theft not in gone]


def taken_from(rival: str, thefts: Iterable[Theft]) -> list[str]:
    return [card for owner, card in thefts if owner == rival]


class HarvestRound(LiveRound):
    rules: HarvestRules

    def _turn(self, player: str) -> Steps:
        rules, hand = self.rules, self.hands[player]
        if halflings := self._holding(player, rules.must_lay):
            self._lay(player, halflings)
            if self.winners:
                return

        ingredients = self._holding(player, rules.may_lay)
        if ingredients and (card := (yield _optional(player, "lay", ingredients))):
            self._lay(player, [card])
            if self.winners:
                return

        if not rules.attacks.keys().isdisjoint(hand):
            tables = {rival: self.tables[rival] for rival in self.rivals[player]}
            attacks = [card for card in hand if card in rules.attacks and rules.can_steal(card, tables.values())]
            if attacks and (card := (yield _optional(player, "attack", attacks))):
                yield from self._attack(player, card, tables)
                if self.winners:
                    return

        while hand and (card := (yield Question(player, "discard", [*dict.fromkeys(hand), PASS], "", len(hand)))):
            self._discard(player, card)
        self._fill_hand(player)

    def _attack(self, player: str, attack: str, tables: Mapping[str, list[str]]) -> Steps:
        """Every theft is named before anyone defends, so a blocked one cannot be aimed again."""
        thefts: tuple[Theft, ...] = ()
        most, loot = self.rules.attacks[attack].takes, self.rules.loot(attack, tables)
        while len(thefts) < most and (left := still_there(loot, tables, thefts)):
            rivals = list(dict(left))
            rival = yield Question(player, "rival", [*rivals, PASS] if thefts else rivals, attack, thefts=thefts)
            if not rival:
                break
            card = yield Question(player, "steal", taken_from(rival, left), attack, rival=rival, thefts=thefts)
            thefts = (*thefts, (rival, card))
        self._discard(player, attack, "attack")

        for rival in dict.fromkeys(rival for rival, _ in thefts):
            if defences := self._holding(rival, self.rules.defences):
                moves = [*dict.fromkeys(defences), PASS]
                if defence := (yield Question(rival, "defend", moves, attack, rival=player, thefts=thefts)):
                    self._discard(rival, defence, "defend")
                    continue
            stolen = taken_from(rival, thefts)
            self.table_keys[rival] -= self.rules.fits.key(stolen)
            self._put_down(Event(player, "steal", stolen, rival), tables[rival])
            if self.winners:
                return

    def _lay(self, player: str, cards: list[str]) -> None:
        self._put_down(Event(player, "lay", cards), self.hands[player])

    def _put_down(self, event: Event, source: list[str]) -> None:
        """Moves cards to the player's table. A recipe wins the moment that it is complete."""
        player, fits = event.player, self.rules.fits
        table, recipe = self.tables[player], self.dealt[player]
        for card in event.cards:
            source.remove(card)
            table.append(card)
            self.table_keys[player] += fits.one[card]
        self.log.append(event)
        if not fits.short(self.table_keys[player], recipe):
            self._claim(player, recipe, table)


def _optional(player: str, kind: str, cards: Iterable[str]) -> Question:
    return Question(player, kind, [*dict.fromkeys(cards), PASS])
