"""A sensible player of Halfling Harvest: it keeps what its recipe needs, and robs whoever is nearest to winning."""

from collections.abc import Iterable, Iterator, Sequence

from scorer.play.bots.base import Bot
from scorer.play.rules.harvest import HarvestRules, taken_from
from scorer.play.rules.moves import PASS, Question, Theft

# Attacks and defences wait in the hand for their moment, but more than this would choke the draw.
_IN_RESERVE = 2
# Only a rival within this many cards of winning is worth setting back. Spite towards all makes endless feuds.
_DANGER = 2


class HarvestBot(Bot):
    rules: HarvestRules

    def choose(self, question: Question) -> str:
        if question.kind == "discard":
            return next(self._unwanted(), PASS)
        if question.kind == "lay":
            return self._lay(question.moves)
        self._look_round()
        match question.kind:
            case "attack":
                worth = {attack: self._attack_worth(attack) for attack in question.moves if attack}
                best = max(worth, key=worth.__getitem__)
                return best if worth[best] else PASS
            case "rival":
                return self._best(self._loot(question.subject, question.thefts), question.thefts)[0]
            case "steal":
                return self._best([(question.rival, card) for card in question.moves], question.thefts)[1]
            case _:
                return question.moves[0] if self._worth_defending(question) else PASS

    def advise(self, question: Question) -> list[str]:
        return list(self._unwanted()) if question.kind == "discard" else super().advise(question)

    def _lay(self, moves: Sequence[str]) -> str:
        """Wilds go down last, since nobody can steal one from the hand."""
        seen = self.seen
        wanted = self.fits.wanted(self.fits.key(seen.tables[seen.player]), seen.dealt[seen.player])
        return min(filter(wanted.__contains__, moves), key=self.rules.game.rules.wilds.__contains__, default=PASS)

    def _unwanted(self) -> Iterator[str]:
        rules, fits, seen = self.rules, self.fits, self.seen
        key, recipe = fits.key(seen.tables[seen.player]), seen.dealt[seen.player]
        reserve = 0
        for card in seen.hand:
            if card in rules.attacks or card in rules.defences:
                reserve += 1
                if reserve > _IN_RESERVE:
                    yield card
            elif card in rules.may_lay and card in fits.wanted(key, recipe):
                key += fits.one[card]
            else:
                yield card

    def _look_round(self) -> None:
        fits, seen = self.fits, self.seen
        self._keys = {player: fits.key(table) for player, table in seen.tables.items()}
        self._short = {player: fits.short(key, seen.dealt[player]) for player, key in self._keys.items()}
        self._dangerous = [rival for rival in seen.rivals if self._short[rival] <= _DANGER]

    def _gain(self, player: str, cards: Iterable[str]) -> int:
        """How much nearer to winning a player would be with these cards."""
        return self._short[player] - self.fits.short(self._keys[player] + self.fits.key(cards), self.seen.dealt[player])

    def _loss(self, player: str, thefts: Sequence[Theft]) -> int:
        left = self._keys[player] - self.fits.key(taken_from(player, thefts))
        return self.fits.short(left, self.seen.dealt[player]) - self._short[player]

    def _loot(self, attack: str, named: Sequence[Theft]) -> list[Theft]:
        return self.rules.loot(attack, {rival: self.seen.tables[rival] for rival in self.seen.rivals}, named)

    def _attack_worth(self, attack: str) -> float:
        thefts: list[Theft] = []
        while len(thefts) < self.rules.attacks[attack].takes and (left := self._loot(attack, thefts)):
            thefts.append(self._best(left, thefts))
        return self._worth(thefts)

    def _best(self, choices: Sequence[Theft], named: Sequence[Theft]) -> Theft:
        def merit(theft: Theft) -> tuple[float, int, float]:
            # Whoever has most of a card is least likely to steal it back. Other ties are left to chance, since
            # always robbing the same neighbour would show up as an unfair seat.
            rival, card = theft
            return self._worth([*named, theft]), self.seen.tables[rival].count(card), self.chance.random()

        return max(choices, key=merit)

    def _worth(self, thefts: Sequence[Theft]) -> float:
        """A card gained counts for 1. A card denied to a dangerous rival counts for less."""
        worth: float = self._gain(self.seen.player, [card for _, card in thefts])
        for rival in self._dangerous:
            worth += self._loss(rival, thefts) / (self._short[rival] + 1)
        return worth

    def _worth_defending(self, question: Question) -> bool:
        player, thefts = question.player, question.thefts
        return bool(self._loss(player, thefts) or self._gain(question.rival, taken_from(player, thefts)))
