"""A sensible player of Halfling Harvest: it keeps what its recipe needs, and robs whoever is nearest to winning."""

from collections.abc import Iterable, Iterator, Sequence

from scorer.play.bots import Bot
from scorer.play.harvest import loot, taken_from
from scorer.play.round import PASS, Ask, Theft

# Attacks and defences wait in the hand for their moment, but more than this would choke the draw.
_IN_RESERVE = 2
# Only a rival within this many cards of winning is worth setting back. Spite towards all makes endless feuds.
_DANGER = 2


class HarvestBot(Bot):
    def choose(self, ask: Ask) -> str:
        self._look()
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
                return next(self._unwanted(), PASS)

    def advise(self, ask: Ask) -> list[str]:
        self._look()
        return (list(self._unwanted()) or [PASS]) if ask.question == "discard" else super().advise(ask)

    def _look(self) -> None:
        fits, recipes = self.fits, self.view.dealt
        self._keys = {player: fits.key(table) for player, table in self.view.tables.items()}
        self._short = {player: fits.short(key, recipes[player]) for player, key in self._keys.items()}

    def _gain(self, player: str, cards: Iterable[str]) -> int:
        """How much nearer to winning a player would be with these cards."""
        return self._short[player] - self.fits.short(self._keys[player] + self.fits.key(cards), self.view.dealt[player])

    def _loss(self, player: str, thefts: Sequence[Theft]) -> int:
        left = self._keys[player] - self.fits.key(taken_from(player, thefts))
        return self.fits.short(left, self.view.dealt[player]) - self._short[player]

    def _lay(self, moves: Sequence[str]) -> str:
        """Wilds go down last, since nobody can steal one from the hand."""
        me, wilds = self.view.player, self.view.setup.rules.wilds
        useful = [card for card in moves if card and self._gain(me, [card])]
        return min(useful, key=wilds.__contains__, default=PASS)

    def _unwanted(self) -> Iterator[str]:
        reserve = 0
        kept: list[str] = []
        for card in self.view.hand:
            if card in self.view.setup.rules.attacks or self.action[card] == "defend":
                reserve += 1
                if reserve > _IN_RESERVE:
                    yield card
            elif self.action[card] == "lay" and self._gain(self.view.player, [*kept, card]) > len(kept):
                kept.append(card)
            else:
                yield card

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
        worth: float = self._gain(self.view.player, [card for _, card in thefts])
        for rival in self.view.rivals:
            if self._short[rival] <= _DANGER:
                worth += self._loss(rival, thefts) / (self._short[rival] + 1)
        return worth

    def _worth_defending(self, ask: Ask) -> bool:
        return bool(self._loss(ask.player, ask.thefts) or self._gain(ask.rival, taken_from(ask.player, ask.thefts)))
