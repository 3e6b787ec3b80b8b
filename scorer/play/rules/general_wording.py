"""The general rule set's questions, events and actions in words."""

from collections.abc import Iterable

from cards.language.catalogue import _, either, later, ngettext
from cards.language.goals import points_words
from scorer.play.rules.actions import Action, Effect
from scorer.play.rules.base import Visible
from scorer.play.rules.general import GeneralRules
from scorer.play.rules.moves import Question
from scorer.play.rules.wording import COMMON_EVENTS, Choice, Sentences, Wording

_EXPLANATIONS = {
    "draw": later("Take a card that you can see if it helps you. Otherwise try your luck with the deck."),
    "act": later("You may give up a card to do what it says. Keep the cards that you are collecting."),
    "rival": later("This card affects one other player, and you choose who."),
    "shed": later("The card that you played costs you another. Choose one that you can spare: its action is not used."),
    "salvage": later("You may take any card in the discard pile, however far down it lies."),
    "market": later("The market is the row of face-up cards. The gap is filled from the deck."),
    "defend": later("You hold a card that blocks this. Use it now, or keep it for later."),
    "claim": later("Your hand holds everything that this asks for. Show the cards, and it counts towards your win."),
    "keep": later("Other cards in your hand would do as well. Choose one to keep, and another takes its place."),
    "trim": later("You hold too many cards to end your turn. Discard what you can spare: no action is used."),
}
# Translators: each ends "Draw from ...", alone or in a list.
_PLACES = {"deck": later("the deck"), "discard": later("the top of the discard pile"), "market": later("the market")}


class GeneralWording(Wording):
    rules: GeneralRules

    EXPLANATIONS = _EXPLANATIONS
    EVENTS = COMMON_EVENTS | {
        "play": Sentences(later("{player} played {cards}."), later("You played {cards}.")),
        "give": Sentences(
            later("{player} gave {cards} to {rival}."),
            later("You gave {cards} to {rival}."),
            later("{player} gave you {cards}."),
        ),
        "scare": Sentences(
            later("{player} made {rival} throw away {cards}."),
            later("You made {rival} throw away {cards}."),
            later("{player} made you throw away {cards}."),
        ),
        "pick": Sentences(
            later("{player} took {cards} from {rival}."),
            later("You took {cards} from {rival}."),
            later("{player} took {cards} from you."),
        ),
        "salvage": Sentences(later("{player} picked up {cards}."), later("You picked up {cards}.")),
        "take": Sentences(later("{player} took {cards} from the market."), later("You took {cards} from the market.")),
        "deal": Sentences(later("{player} was dealt {goal}."), later("You were dealt {goal}.")),
        "miss": Sentences(later("{player} missed a turn."), later("You missed a turn.")),
    }

    def _asking(self, question: Question) -> tuple[str, str]:
        card = self.game.name_of(question.subject)
        match question.kind:
            case "draw":
                return _("Which card do you draw?"), ""
            case "act":
                return _("Play a card for its action?"), _("No action")
            case "rival":
                return _("{card}: choose a rival.", card=card), ""
            case "shed":
                return ngettext(
                    "{card}: throw away one more card.",
                    "{card}: throw away {count} more cards.",
                    question.most,
                    card=card,
                ), ""
            case "salvage":
                return _("{card}: pick up a card from the discard pile.", card=card), ""
            case "market":
                return _("{card}: take a card from the market.", card=card), ""
            case "defend":
                text = _("{player} plays {card} against you. Defend?", player=question.rival, card=card)
                return text, _("Let it happen")
            case "claim":
                return _("You have the cards! What do you make?"), _("Not yet")
            case "keep":
                goal, cards = self.game.goals[question.subject].name, self.listed(question.cards)
                return _("{goal} will take {cards}. Keep one of them back?", goal=goal, cards=cards), _("Use these")
            case _:
                return ngettext(
                    "Discard one card to end your turn.", "Discard {count} cards to end your turn.", question.most
                ), ""

    def _choices(self, question: Question, seen: Visible) -> list[Choice]:
        moves = [move for move in question.moves if move]
        match question.kind:
            case "draw":
                return [self._draw_choice(move) for move in moves]
            case "rival":
                return [Choice(rival, "player", rival, rival, self._standing(seen.scores[rival])) for rival in moves]
            case "claim":
                goals = (self.game.goals[goal] for goal in moves)
                return [Choice(goal.key, "goal", goal.key, goal.name, points_words(goal)) for goal in goals]
            case "act" | "defend":
                return self.cards(moves, "hand", self._action_note)
            case "salvage":
                return self.cards(moves, "discard", self._kind_note)
            case "market":
                return self.cards(moves, "market", self._kind_note)
            case _:
                return self.cards(moves, "hand", self._kind_note)

    def _draw_choice(self, move: str) -> Choice:
        place, _colon, card = move.partition(":")
        if place == "deck":
            return Choice(move, "deck", "", _("The deck"))
        if place == "discard":
            return Choice(move, "discard", card, self.game.name_of(card), _("on the discard pile"))
        return Choice(move, "market", card, self.game.name_of(card), _("in the market"))

    def _standing(self, score: int) -> str:
        if self.game.rules.points_to_win:
            return ngettext("{count} point", "{count} points", score)
        return _("made so far: {count}", count=score)

    def _kind_note(self, card: str) -> str:
        kind = self.game.kind_of[card]
        return "" if kind == card else self.game.name_of(kind)

    def _action_note(self, card: str) -> str:
        """What will really happen, which the printed text may not say."""
        return ": ".join(filter(None, (self._kind_note(card), action_in_words(self.rules.effects[card]))))

    def aim(self) -> str:
        rules = self.game.rules
        if rules.points_to_win:
            return ngettext(
                "Be first to score {count} point.", "Be first to score {count} points.", rules.points_to_win
            )
        if rules.dealt and rules.to_win == 1:
            return _("Be first to make what you were dealt.")
        # Translators: {goals} is the game's own word, in the plural: "melds".
        return _("Be first to make {count} of the {goals}.", goals=rules.goal_plural, count=rules.to_win)

    def steps(self) -> list[str]:
        settings, hand = self.rules.settings, self.game.rules.hand
        places = either(_(_PLACES[place]) for place in settings.draw_from)
        if settings.draw == "fill":
            steps = [_("Draw from {places} until you hold {count}.", places=places, count=hand)]
        else:
            steps = [
                ngettext(
                    "Draw one card from {places}.", "Draw {count} cards from {places}.", settings.draw, places=places
                )
            ]
        if settings.actions and self.rules.playable:
            steps.append(
                ngettext(
                    "You may play one card for its action.",
                    "You may play up to {count} cards for their actions.",
                    settings.actions,
                )
            )
        steps.append(self._claiming())
        limit = self.rules.hand_limit
        if settings.spend == "hand":
            return [*steps, _("If you claimed nothing, discard down to {count}.", count=limit)]
        return [*steps, _("Discard down to {count}.", count=limit)]

    def _claiming(self) -> str:
        settings, hand = self.rules.settings, self.game.rules.hand
        if settings.spend == "hand":
            spending = _("Then discard your whole hand, and draw {count}.", count=hand)
        else:
            spending = _("The cards that you use are discarded.")
        most = 1 if settings.spend == "hand" else settings.claims
        if settings.must_claim:
            claiming = ngettext(
                "If you hold the cards, you must make one claim.",
                "If you hold the cards, you must make up to {count} claims.",
                most,
            )
        else:
            claiming = ngettext(
                "If you hold the cards, you may make one claim.",
                "If you hold the cards, you may make up to {count} claims.",
                most,
            )
        return f"{claiming} {spending}"

    def card_rules(self) -> list[str]:
        alike: dict[Action, list[str]] = {}
        for card, action in self.rules.effects.items():
            if action:
                alike.setdefault(action, []).append(card)
        lines = [f"{self.named_together(cards)}: {action_in_words(action)}" for action, cards in alike.items()]
        if size := self.rules.settings.market:
            lines.insert(0, f"The market is kept at {size} face up, from the deck.")
        return lines


def action_in_words(action: Iterable[Effect]) -> str:
    return " ".join(map(_effect_in_words, action))


def _effect_in_words(effect: Effect) -> str:
    count = effect.amount
    match effect.word:
        case "draw":
            return ngettext("Draw one card.", "Draw {count} cards.", count)
        case "discard":
            return ngettext("Throw away one more card.", "Throw away {count} more cards.", count)
        case "salvage":
            return ngettext(
                "Pick one card out of the discard pile.", "Pick {count} cards out of the discard pile.", count
            )
        case "market":
            return ngettext("Take one card from the market.", "Take {count} cards from the market.", count)
        case "steal":
            return ngettext(
                "Take a random card from a rival's hand.", "Take {count} random cards from a rival's hand.", count
            )
        case "scare":
            return ngettext("A rival throws away a random card.", "A rival throws away {count} random cards.", count)
        case "give":
            return _("Give this card to a rival.")
        case "redraw":
            return _("Throw in your whole hand, and draw a new one.")
        case "skip":
            return ngettext("The next player misses a turn.", "The next player misses {count} turns.", count)
        case "again":
            return ngettext("You may play one more card.", "You may play {count} more cards.", count)
        case "defend":
            return _("Discard this to stop a rival from taking or throwing away your cards.")
