"""A sensible player of Halfling Harvest: it keeps what its recipe needs, and robs whoever is nearest to winning."""

from collections.abc import Sequence

from scorer.play.bots import Bot
from scorer.play.harvest import loot
from scorer.play.round import PASS, Ask, Theft

# Attacks and defences wait in the hand for their moment, but more than this would choke the draw.
_IN_RESERVE = 2
# Only a rival within this many cards of winning is worth setting back. Spite towards all makes endless feuds.
_DANGER = 2


class HarvestBot(Bot):
    def choose(self, ask: Ask) -> str:
        match ask.question:
            case "lay":
                return self._lay(ask.moves)
            case "attack":
                worth = {attack: self._attack_worth(attack) for attack in ask.moves if attack}
                best = max(worth, key=worth.__getitem__)
                return best if worth[best] else PASS
            case "rival":
                return self._best(self._loot(ask.card, ask.thefts), ask.thefts)[0]
            case "steal":
                theirs = [(ask.rival, card) for card in ask.moves]
                return self._best(theirs, ask.thefts)[1]
            case "defend":
                return ask.moves[0] if self._worth_defending(ask) else PASS
            case _:
                return self._discard()

    def _short(self, player: str, gaining: Sequence[str] = (), losing: Sequence[str] = ()) -> int:
        key = self.fits.key
        return self.fits.short(key(self.view.tables[player]) + key(gaining) - key(losing), self.view.dealt[player])

    def _lay(self, moves: Sequence[str]) -> str:
        """Wilds go down last, since nobody can steal one from the hand."""
        me, wilds = self.view.player, self.view.setup.rules.wilds
        short = self._short(me)
        useful = [card for card in moves if card and self._short(me, [card]) < short]
        return min(useful, key=wilds.__contains__, default=PASS)

    def _discard(self) -> str:
        me = self.view.player
        short, reserve = self._short(me), 0
        kept: list[str] = []
        for card in self.view.hand:
            if card in self.view.setup.rules.attacks or self.action[card] == "defend":
                reserve += 1
                if reserve > _IN_RESERVE:
                    return card
            elif self.action[card] == "lay" and self._short(me, [*kept, card]) < short - len(kept):
                kept.append(card)
            else:
                return card
        return PASS

    def _loot(self, attack: str, named: Sequence[Theft]) -> list[Theft]:
        tables = {rival: self.view.tables[rival] for rival in self.view.rivals}
        return loot(self.view.setup, attack, tables, named)

    def _attack_worth(self, attack: str) -> float:
        thefts: list[Theft] = []
        while len(thefts) < self.view.setup.rules.attacks[attack].takes and (left := self._loot(attack, thefts)):
            thefts.append(self._best(left, thefts))
        return self._worth(thefts)

    def _best(self, choices: Sequence[Theft], named: Sequence[Theft]) -> Theft:
        def merit(theft: Theft) -> tuple[float, int, float]:
            # Whoever has most of a card is least likely to steal it back. Other ties are left to chance, since
            # always robbing the same neighbour would show up as an unfair seat.
            rival, card = theft
            return self._worth([*named, theft]), self.view.tables[rival].count(card), self.chance.random()

        return max(choices, key=merit)

    def _worth(self, thefts: Sequence[Theft]) -> float:
        """A card gained counts for 1. A card denied to a dangerous rival counts for less."""
        me = self.view.player
        worth: float = self._short(me) - self._short(me, [card for _, card in thefts])
        for rival in dict.fromkeys(rival for rival, _ in thefts):
            short = self._short(rival)
            if short <= _DANGER:
                lost = [card for owner, card in thefts if owner == rival]
                worth += (self._short(rival, losing=lost) - short) / (short + 1)
        return worth

    def _worth_defending(self, ask: Ask) -> bool:
        me, thief = self.view.player, ask.rival
        cards = [card for owner, card in ask.thefts if owner == me]
        return self._short(me, losing=cards) > self._short(me) or self._short(thief, cards) < self._short(thief)
