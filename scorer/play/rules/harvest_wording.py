"""Halfling Harvest's questions and events in words."""

from collections import Counter

from cards.language.catalogue import _, either, later
from cards.model.rules import Attack
from scorer.play.rules.base import Visible
from scorer.play.rules.harvest import HarvestRules, taken_from
from scorer.play.rules.moves import Question
from scorer.play.rules.wording import COMMON_EVENTS, Choice, Sentences, Wording

_EXPLANATIONS = {
    "lay": later("Only cards on your table count, and you may choose one to lay each turn. Lay one that you lack."),
    "attack": later("An attack steals from a rival's table, and what it steals goes straight onto yours."),
    "rival": later("Rob someone who has what you lack, or someone who is close to winning."),
    "steal": later("You name the card. If your rival does not defend, it goes onto your table."),
    "defend": later("You hold a card that blocks this. Use it now, or keep it for later."),
    "discard": later("Throw away what you cannot use. The more that you discard, the more new cards you draw."),
}


class HarvestWording(Wording):
    rules: HarvestRules

    EXPLANATIONS = _EXPLANATIONS
    EVENTS = COMMON_EVENTS | {
        "lay": Sentences(later("{player} laid down {cards}."), later("You laid down {cards}.")),
        "attack": Sentences(later("{player} attacked with {cards}."), later("You attacked with {cards}.")),
        "steal": Sentences(
            later("{player} stole {cards} from {rival}."),
            later("You stole {cards} from {rival}."),
            later("{player} stole {cards} from you."),
        ),
    }

    def _asking(self, question: Question) -> tuple[str, str]:
        card = self.game.name_of(question.subject)
        match question.kind:
            case "lay":
                return _("Lay a card on your table?"), _("Lay nothing")
            case "attack":
                return _("Play an attack?"), _("No attack")
            case "rival":
                return _("{card}: choose a rival.", card=card), _("Take no more")
            case "steal":
                return _("What do you take from {player}?", player=question.rival), ""
            case "defend":
                cards = self.listed(taken_from(question.player, question.thefts))
                text = _(
                    "{player} plays {card} to take {cards} from you. Defend?",
                    player=question.rival,
                    card=card,
                    cards=cards,
                )
                return text, _("Let it happen")
            case _:
                hand = self.game.rules.hand
                return _("Discard any cards before you draw back up to {count}?", count=hand), _("Keep my hand")

    def _choices(self, question: Question, seen: Visible) -> list[Choice]:
        fits = self.rules.fits
        wanted = fits.wanted(fits.key(seen.tables[seen.player]), seen.dealt[seen.player])

        def need(card: str) -> str:
            return _("you need it") if card in wanted else ""

        def loot(rival: str) -> str:
            left = Counter(seen.tables[rival]) - Counter(taken_from(rival, question.thefts))
            return _("has {cards}", cards=self.listed(left.elements()))

        match question.kind:
            case "rival":
                return [Choice(rival, "player", rival, rival, loot(rival)) for rival in question.moves if rival]
            case "steal":
                return self.cards(question.moves, "table", need, owner=question.rival)
            case "attack" | "defend":
                return self.cards(question.moves, "hand", self.printed_text)
            case _:
                return self.cards(question.moves, "hand", need)

    def aim(self) -> str:
        return _("Be first to lay down everything that you were dealt to make.")

    def steps(self) -> list[str]:
        rules = self.rules
        steps = []
        if rules.must_lay:
            steps.append(_("You must lay down all of these that you hold: {cards}.", cards=self._named(rules.must_lay)))
        if rules.may_lay:
            steps.append(_("You may lay down one of these: {cards}.", cards=self._named(rules.may_lay)))
        if rules.attacks:
            steps.append(_("You may play one attack. What it steals goes onto your table."))
        return [*steps, _("Discard any cards, and draw until you hold {count}.", count=self.game.rules.hand)]

    def card_rules(self) -> list[str]:
        alike: dict[Attack, list[str]] = {}
        for card, attack in self.rules.attacks.items():
            alike.setdefault(attack, []).append(card)
        lines = [
            f"{self.named_together(cards)}: Steal up to {attack.takes} from rivals' tables "
            f"({either(map(self.game.name_of, attack.of))})."
            for attack, cards in alike.items()
        ]
        if self.rules.defences:
            lines.append(f"{self._named(self.rules.defences)}: Discard this, and an attack takes nothing from you.")
        return lines

    def _named(self, cards: frozenset[str]) -> str:
        return self.named_together([card for card in self.game.supply if card in cards])
