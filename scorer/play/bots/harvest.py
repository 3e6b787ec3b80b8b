"""A sensible player of Halfling Harvest: it keeps what its recipe needs, and robs whoever is nearest to winning."""

from collections.abc import Sequence
from random import Random

from scorer.play.bots.base import Bot
from scorer.play.rules.base import Visible
from scorer.play.rules.harvest import HarvestRules, still_there, taken_from
from scorer.play.rules.moves import PASS, Question, Theft

# Attacks and defences wait in the hand for their moment, but more than this would choke the draw.
_IN_RESERVE = 2
# Only a rival within this many cards of winning is worth setting back. Spite towards all makes endless feuds.
_DANGER = 2


class HarvestBot(Bot):
    rules: HarvestRules

    def __init__(self, rules: HarvestRules, seen: Visible, chance: Random) -> None:
        super().__init__(rules, seen, chance)
        self._tables = {rival: seen.tables[rival] for rival in seen.rivals}
        self._recipes = [(rival, seen.dealt[rival]) for rival in seen.rivals]

    def choose(self, question: Question) -> str:
        match question.kind:
            case "discard":
                return self._unwanted(self.seen.hand)
            case "lay":
                return self._lay(question.moves)
            case "attack":
                return self._attack(question.moves)
            case "rival":
                loot = still_there(self.rules.loot(question.subject, self._tables), self._tables, question.thefts)
                return self._best(loot, question.thefts)[0][0]
            case "steal":
                return self._best([(question.rival, card) for card in question.moves], question.thefts)[0][1]
            case _:
                return question.moves[0] if self._worth_defending(question) else PASS

    def advise(self, question: Question) -> list[str]:
        if question.kind != "discard":
            return super().advise(question)
        hand, going = list(self.seen.hand), []
        while card := self._unwanted(hand):
            going.append(card)
            hand.remove(card)
        return going

    def _lay(self, moves: Sequence[str]) -> str:
        """Wilds go down last, since nobody can steal one from the hand."""
        seen = self.seen
        wanted = self.fits.wanted(seen.table_keys[seen.player], seen.dealt[seen.player])
        useful = [card for card in moves if card in wanted]
        plain = [card for card in useful if card not in self.rules.game.rules.wilds]
        return (plain or useful or [PASS])[0]

    def _unwanted(self, hand: Sequence[str]) -> str:
        """The first card that is not worth keeping, if there is one."""
        rules, fits, seen = self.rules, self.fits, self.seen
        key, recipe = seen.table_keys[seen.player], seen.dealt[seen.player]
        reserve = 0
        for card in hand:
            if card in rules.attacks or card in rules.defences:
                reserve += 1
                if reserve > _IN_RESERVE:
                    return card
            elif card in rules.may_lay and card in fits.wanted(key, recipe):
                key += fits.one[card]
            else:
                return card
        return PASS

    def _attack(self, moves: Sequence[str]) -> str:
        best, most = PASS, 0.0
        for attack in moves:
            if attack and (worth := self._attack_worth(attack)) > most:
                best, most = attack, worth
        return best

    def _attack_worth(self, attack: str) -> float:
        loot, worth = self.rules.loot(attack, self._tables), 0.0
        thefts: list[Theft] = []
        for _ in range(self.rules.attacks[attack].takes):
            if left := still_there(loot, self._tables, thefts):
                theft, worth = self._best(left, thefts)
                thefts.append(theft)
        return worth

    def _best(self, choices: Sequence[Theft], named: Sequence[Theft]) -> tuple[Theft, float]:
        """The best theft to add to those named, and what all are then worth.

        A card gained counts for 1. A card denied to a dangerous rival counts for less.
        """
        fits, tables, recipe = self.fits, self.seen.tables, self.seen.dealt[self.seen.player]
        before = self.seen.table_keys[self.seen.player]
        after = before
        for _owner, card in named:
            after += fits.one[card]
        gained = fits.short(before, recipe) - fits.short(after, recipe) if named else 0
        wanted, threats = fits.wanted(after, recipe), self._threats(named)
        best, most, dice = choices[0], (-1.0, 0, 0.0), self.chance.random
        for rival, card in choices:
            worth: float = gained + (card in wanted)
            for other, short, lost, spare in threats:
                worth += (lost + (other == rival and card not in spare)) / (short + 1)
            # Whoever has most of a card is least likely to steal it back. Other ties are left to chance, since
            # always robbing the same neighbour would show up as an unfair seat.
            luck = dice()
            if worth >= most[0] and (merit := (worth, tables[rival].count(card), luck)) > most:
                best, most = (rival, card), merit
        return best, most[0]

    def _threats(self, named: Sequence[Theft]) -> list[tuple[str, int, int, frozenset[str]]]:
        """Each dangerous rival: how many cards they lack, how many more after these thefts, and what is then spare."""
        fits, keys, threats = self.fits, self.seen.table_keys, []
        for rival, recipe in self._recipes:
            if (short := fits.short(keys[rival], recipe)) > _DANGER:
                continue
            left = keys[rival]
            for owner, card in named:
                if owner == rival:
                    left -= fits.one[card]
            threats.append((rival, short, fits.short(left, recipe) - short, fits.spare(left, recipe)))
        return threats

    def _worth_defending(self, question: Question) -> bool:
        """Whether the theft would set this player back, or bring the thief nearer."""
        fits, seen = self.fits, self.seen
        stolen = fits.key(taken_from(seen.player, question.thefts))
        for player, change in ((seen.player, -stolen), (question.rival, stolen)):
            key, recipe = seen.table_keys[player], seen.dealt[player]
            if fits.short(key + change, recipe) != fits.short(key, recipe):
                return True
        return False
