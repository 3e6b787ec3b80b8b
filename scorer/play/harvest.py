"""The rules of Halfling Harvest."""

from collections.abc import Iterable, Mapping, Sequence

from scorer.play.round import PASS, Ask, Event, Question, Round, Setup, Steps, Theft


def loot(setup: Setup, attack: str, tables: Mapping[str, Sequence[str]], named: Sequence[Theft] = ()) -> list[Theft]:
    """Each different theft from these tables that an attack allows, once the `named` ones have been made."""
    takes, kind_of = setup.rules.attacks[attack].of, setup.game.kind_of
    return [
        (rival, card)
        for rival, table in tables.items()
        for card in dict.fromkeys(table)
        if (kind_of[card] in takes or card in takes) and table.count(card) > named.count((rival, card))
    ]


def taken_from(rival: str, thefts: Iterable[Theft]) -> list[str]:
    return [card for owner, card in thefts if owner == rival]


class Harvest(Round):
    DEALT = True
    ACTIONS = ("must-lay", "lay", "defend")

    def __init__(self, setup: Setup, players: Sequence[str], seed: int | str, turn_limit: int) -> None:
        super().__init__(setup, players, seed, turn_limit)
        if role := setup.rules.role:
            self.roles = self._one_each(setup.game.members[role])

    def _turn(self, player: str) -> Steps:
        hand = self.hands[player]
        if halflings := self._holding(player, "must-lay"):
            self._lay(player, halflings)
            if self.winners:
                return

        if (ingredients := self._holding(player, "lay")) and (card := (yield _optional(player, "lay", ingredients))):
            self._lay(player, [card])
            if self.winners:
                return

        tables = {rival: self.tables[rival] for rival in self.rivals[player]}
        attacks = [card for card in hand if card in self.setup.rules.attacks and loot(self.setup, card, tables)]
        if attacks and (card := (yield _optional(player, "attack", attacks))):
            yield from self._attack(player, card, tables)
            if self.winners:
                return

        while hand and (card := (yield _optional(player, "discard", hand))):
            self._discard(player, card)
        self._fill_hand(player)

    def _attack(self, player: str, attack: str, tables: Mapping[str, list[str]]) -> Steps:
        """Every theft is named before anyone defends, so a blocked one cannot be aimed again."""
        thefts: tuple[Theft, ...] = ()
        most = self.setup.rules.attacks[attack].takes
        while len(thefts) < most and (left := loot(self.setup, attack, tables, thefts)):
            rivals = list(dict.fromkeys(rival for rival, _ in left))
            rival = yield Ask(player, "rival", [*rivals, PASS] if thefts else rivals, attack, thefts)
            if not rival:
                break
            card = yield Ask(player, "steal", taken_from(rival, left), attack, thefts, rival)
            thefts = (*thefts, (rival, card))
        self._discard(player, attack, "attack")

        for rival in dict.fromkeys(rival for rival, _ in thefts):
            defences = dict.fromkeys(self._holding(rival, "defend"))
            if defences and (defence := (yield Ask(rival, "defend", [*defences, PASS], attack, thefts, player))):
                self._discard(rival, defence, "defend")
                continue
            self._put_down(Event(player, "steal", taken_from(rival, thefts), rival), tables[rival])
            if self.winners:
                return

    def _holding(self, player: str, action: str) -> list[str]:
        return [card for card in self.hands[player] if self.setup.action[card] == action]

    def _lay(self, player: str, cards: list[str]) -> None:
        self._put_down(Event(player, "lay", cards), self.hands[player])

    def _put_down(self, event: Event, source: list[str]) -> None:
        """Moves cards to the player's table. A recipe wins the moment that it is complete."""
        player, fits = event.player, self.setup.fits
        table, recipe = self.tables[player], self.dealt[player]
        for card in event.cards:
            source.remove(card)
            table.append(card)
        self.log.append(event)
        if not fits.short(fits.key(table), recipe):
            self._claim(player, recipe, table)


def _optional(player: str, question: Question, cards: Iterable[str]) -> Ask:
    return Ask(player, question, [*dict.fromkeys(cards), PASS])
