"""A sensible player of the general rule set: it goes for the nearest goal, and spends its spare cards on actions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import starmap
from math import inf
from random import Random
from weakref import WeakKeyDictionary

from cards.model.matching import cards_short
from scorer.play.bots.base import Bot
from scorer.play.fits import remembered
from scorer.play.rules.base import Visible, worth_of
from scorer.play.rules.general import FROM_DECK, GeneralRules
from scorer.play.rules.moves import PASS, Question

# In cards gained, roughly: a card of one's choice is best, and one at a rival's cost beats one from the deck.
_WORTH = {
    "salvage": 2.5, "market": 1.8, "steal": 1.3, "draw": 1, "defend": 0.8, "skip": 0.6, "scare": 0.5,
    "again": 0.3, "redraw": 0.2, "give": -0.1, "discard": -0.4,
}  # fmt: skip
# Each card that a goal lacks leaves so much of its worth.
_NEARNESS = 0.375
# A fresh hand is likely to be nearer a goal than one that is this many cards short, or half a hand.
_HOPELESS = 4
# Bots that all wait for the last goals each hold what the others need. So once no goal has been made for so many of
# its turns, and nobody is throwing away what it wants, a bot that is far from one lets its cards go. Now and then,
# a nearer one does too.
_PATIENCE = 6
_FAR = 3
_NOW_AND_THEN = 0.1
_REMEMBERED = 1 << 18

# How much a goal promises, the goal, and how many cards it lacks.
Prospect = tuple[float, str, int]
_NO_PROSPECT: Prospect = (-1, "", 0)


class Valuation:
    """What goals, actions and pairs of cards are worth in one game. All its bots share this."""

    def __init__(self, rules: GeneralRules) -> None:
        game = rules.game
        self._game, self._fits = game, rules.fits
        self._parts = {key: goal.parts for key, goal in game.goals.items()}
        self.goal = {goal: worth_of(game, goal) for goal in game.goals}
        self.action = {
            card: sum(_WORTH[word] * amount for word, amount in effects) for card, effects in rules.effects.items()
        }
        # These actions are worth playing only at times.
        self.redraws = frozenset(card for card in rules.playable if rules.does(card, "redraw"))
        self.costly = frozenset(card for card in rules.playable if rules.does(card, "discard"))
        self.salvages = frozenset(
            card for card in rules.playable if {word for word, _ in rules.effects[card]} - {"discard"} == {"salvage"}
        )
        self.helpful = frozenset(card for card in rules.playable if rules.effects[card]) - self.redraws
        self.whole_hand = frozenset(key for key, goal in game.goals.items() if goal.size >= game.rules.hand)
        self.hopeless = min(_HOPELESS, (game.rules.hand + 1) // 2)
        self.prospects = remembered(self._prospects, _REMEMBERED // len(game.goals))
        self._prospect = cache(self._prospect_of)
        self.together = remembered(self._together, _REMEMBERED)

    def _prospects(self, key: int) -> tuple[Prospect, ...]:
        """The best first."""
        return tuple(sorted(starmap(self._prospect, self._fits.shorts(key).items()), reverse=True))

    def _prospect_of(self, goal: str, short: int) -> Prospect:
        return self.goal[goal] * _NEARNESS**short, goal, short

    def _together(self, *cards: str) -> frozenset[str]:
        """The goals with a group that could take all of these few cards."""
        hand = dict(Counter(cards))
        return frozenset(
            key
            for key, parts in self._parts.items()
            if any(part.size - cards_short(self._game, part, hand) == len(cards) for part in parts)
        )


_valuations: WeakKeyDictionary[GeneralRules, Valuation] = WeakKeyDictionary()


class GeneralBot(Bot):
    rules: GeneralRules

    def __init__(self, rules: GeneralRules, seen: Visible, chance: Random) -> None:
        super().__init__(rules, seen, chance)
        self._worth = _valuations.get(rules) or _valuations.setdefault(rules, Valuation(rules))
        # Each bot has its own taste in goals, so that ties favour none and the bots do not all chase one.
        goals = list(rules.game.goals)
        chance.shuffle(goals)
        self._taste = {goal: place for place, goal in enumerate(goals)}
        self._look_at_goals()

    def choose(self, question: Question) -> str:
        if self.seen.aims != self._aims_as_seen:
            self._look_at_goals()
        match question.kind:
            case "act":
                return self._act()
            case "trim" | "shed":
                return self._least_useful(self.seen.hand)
            case "rival":
                return self._rival(question)
            case "claim":
                most = max(self._worth.goal[goal] for goal in question.moves if goal)
                return self.chance.choice([goal for goal in question.moves if self._worth.goal.get(goal) == most])
            case "draw":
                return self._draw(question.moves)
            case "salvage":
                taken_back = question.subject if question.subject in question.moves else question.moves[-1]
                return self._first_wanted(question.moves) or taken_back
            case "market":
                return self._first_wanted(question.moves) or max(question.moves, key=self._usefulness)
            case "defend":
                return question.moves[0]
            case _:
                return PASS

    def advise(self, question: Question) -> list[str]:
        if question.most == 1:
            return super().advise(question)
        self._look_at_goals()
        hand, going = list(self.seen.hand), []
        for _ in range(question.most):
            going.append(self._least_useful(hand))
            hand.remove(going[-1])
        return going

    def _look_at_goals(self) -> None:
        """Those that it may still make, each with its place in its taste. With none left, it plays as if for any."""
        self._aims_as_seen = list(self.seen.aims)
        self._aims = {goal: self._taste[goal] for goal in self.seen.aims} or self._taste

    def _best_goal(self, key: int) -> Prospect:
        """The goal to go for. Of those that promise alike, the first in its taste."""
        places, best, most, first = self._aims, _NO_PROSPECT, -1.0, len(self._taste)
        for prospect in self._worth.prospects(key):
            promise, goal, _ = prospect
            if promise < most:
                break
            if goal in places and places[goal] < first:
                best, most, first = prospect, promise, places[goal]
        return best

    def _draw(self, moves: Sequence[str]) -> str:
        """A card in sight is taken only if it helps. Otherwise an unseen one is the better bet."""
        key = self.fits.key(self.seen.hand)
        cards = {move: move.partition(":")[2] for move in moves if move != FROM_DECK}
        gains = {move: self._gain(key, card) for move, card in cards.items()}
        most = max(gains.values(), default=0)
        if FROM_DECK in moves and not most:
            return FROM_DECK
        best = [move for move in cards if gains[move] == most]
        # Two bots could pass one discard to and fro for ever, where the market brings new cards.
        return max(best, key=lambda move: (move.startswith("market:"), self._usefulness(cards[move])))

    def _gain(self, key: int, card: str) -> float:
        """How much more a hand would promise with another card, which can bring a goal only one card nearer."""
        now, more = self._best_goal(key)[0], key + self.fits.one[card]
        for promise, goal, short in self._worth.prospects(key):
            if promise / _NEARNESS <= now:
                break
            if goal in self._aims and self.fits.short(more, goal) < short:
                return promise / _NEARNESS - now
        return 0

    def _act(self) -> str:
        hand, worth = self.seen.hand, self._worth
        key = self.fits.key(hand)
        _, goal, short = self._best_goal(key)
        if not short and goal in worth.whole_hand:
            return PASS
        spare, best = self.fits.spare(key, goal), PASS
        for card in hand:
            if card not in spare:
                continue
            if card in worth.redraws and short >= worth.hopeless:
                return card
            if card not in worth.helpful or (best and worth.action[card] <= worth.action[best]):
                continue
            if card in worth.costly and short <= 1 and not self._can_pay(card, key, goal):
                continue
            if card not in worth.salvages or not self.fits.wanted(key, goal).isdisjoint(self.seen.discard):
                best = card
        return best

    def _can_pay(self, card: str, key: int, goal: str) -> bool:
        """Whether a card's discards can all come from spare cards. A goal that takes a whole hand leaves too few."""
        if goal in self._worth.whole_hand:
            return False
        cost = 1 + sum(amount for word, amount in self.rules.effects[card] if word == "discard")
        return len(self.seen.hand) - (self.fits.short(0, goal) - self.fits.short(key, goal)) >= cost

    def _least_useful(self, hand: Sequence[str]) -> str:
        key = self.fits.key(hand)
        _, goal, short = self._best_goal(key)
        if self.seen.waited[self.seen.player] > _PATIENCE and self._giving_way(key, goal, short):
            for card in reversed(hand):
                if card not in self.fits.spare(key, goal):
                    return card
        if self.rules.settings.spend == "hand":
            return self._weakest(hand, self.fits.spare(key, goal)) or self.chance.choice(hand)
        # What a claim leaves in the hand is the start of the next goal.
        for card in sorted(hand, key=self._usefulness):
            if self.fits.short(key - self.fits.one[card], goal) == short:
                return card
        return self.chance.choice(hand)

    def _weakest(self, hand: Sequence[str], spare: frozenset[str]) -> str:
        """The spare card with the poorest action, if any is spare."""
        worth, weakest, least = self._worth.action, "", inf
        for card in hand:
            if card in spare and worth[card] <= least:
                weakest, least = card, worth[card]
        return weakest

    def _giving_way(self, key: int, goal: str, short: int) -> bool:
        starved = not any(self.fits.short(key + self.fits.one[card], goal) < short for card in self.seen.discard)
        return starved and (short >= _FAR or self.chance.random() < _NOW_AND_THEN)

    def _usefulness(self, card: str) -> float:
        """How well a card goes with the rest of the hand, towards any goal."""
        worth, aims = self._worth, self._aims
        others = list(self.seen.hand)
        if card in others:
            others.remove(card)
        served = [worth.together(card), *(worth.together(card, other) for other in others)]
        return sum(worth.goal[goal] for goals in served for goal in goals if goal in aims) + worth.action[card]

    def _first_wanted(self, cards: Iterable[str]) -> str:
        key = self.fits.key(self.seen.hand)
        wanted = self.fits.wanted(key, self._best_goal(key)[1])
        return next((card for card in cards if card in wanted), "")

    def _rival(self, question: Question) -> str:
        """Gifts go to whoever trails and harm to whoever leads."""
        scores, pick = self.seen.scores, max if question.subject in self.rules.harmful else min
        aim = pick(map(scores.__getitem__, question.moves))
        return self.chance.choice([rival for rival in question.moves if scores[rival] == aim])
