"""A sensible player of the general rule set: it goes for the nearest goal, and spends its spare cards on actions."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from random import Random

from scorer.play.bots.base import Bot
from scorer.play.rules.base import Visible, worth_of
from scorer.play.rules.general import FROM_DECK, GeneralRules
from scorer.play.rules.moves import PASS, Question

# In cards gained, roughly: a card of one's choice is best, and one at a rival's cost beats one from the deck.
_WORTH = {
    "salvage": 2.5, "market": 1.8, "steal": 1.3, "draw": 1, "defend": 0.8, "skip": 0.6, "scare": 0.5,
    "again": 0.3, "redraw": 0.2, "give": -0.1, "discard": -0.4,
}  # fmt: skip
# Each card that a goal lacks leaves so much of its worth.
_NEARNESS = 0.4
# A fresh hand is likely to be nearer a goal than one that is this many cards short, or half a hand.
_HOPELESS = 4
# Bots that all wait for the last goals each hold what the others need. So once no goal has been made for so many of
# its turns, and nobody is throwing away what it wants, a bot that is far from one lets its cards go. Now and then,
# a nearer one does too.
_PATIENCE = 6
_FAR = 3
_NOW_AND_THEN = 0.1


class Valuation:
    """What goals, actions and pairs of cards are worth in one game. All its bots share this."""

    def __init__(self, rules: GeneralRules) -> None:
        game = rules.game
        self._fits = rules.fits
        self.goal = {goal: worth_of(game, goal) for goal in game.goals}
        self.goals_differ = len(set(self.goal.values())) > 1
        self.action = {
            card: sum(_WORTH[word] * amount for word, amount in effects) for card, effects in rules.effects.items()
        }
        # These actions are worth playing only at times.
        self.redraws, self.costly, self.salvages = (
            frozenset(card for card in rules.playable if rules.does(card, word))
            for word in ("redraw", "discard", "salvage")
        )
        self.helpful = frozenset(card for card in rules.playable if rules.effects[card]) - self.redraws
        self.hopeless = min(_HOPELESS, (game.rules.hand + 1) // 2)
        self.together = cache(self._together)

    def _together(self, key: int, cards: int) -> frozenset[str]:
        """The goals that each of these few cards brings nearer."""
        empty = self._fits.shorts(0)
        return frozenset(goal for goal, short in self._fits.shorts(key).items() if empty[goal] - short == cards)


_valuation = lru_cache(8)(Valuation)


class GeneralBot(Bot):
    rules: GeneralRules

    def __init__(self, rules: GeneralRules, seen: Visible, chance: Random) -> None:
        super().__init__(rules, seen, chance)
        self._worth = _valuation(rules)
        # Each bot has its own taste in goals, so that ties favour none and the bots do not all chase one.
        self._taste = list(rules.game.goals)
        chance.shuffle(self._taste)
        self._aims: list[str] = []
        self._aims_as_seen: list[str] | None = None

    def choose(self, question: Question) -> str:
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
        hand, going = list(self.seen.hand), []
        for _ in range(question.most):
            going.append(self._least_useful(hand))
            hand.remove(going[-1])
        return going

    def _goals(self) -> list[str]:
        """Those that it may still make, in the order of its taste. With none left, it plays as if for any."""
        if (aims := self.seen.aims) != self._aims_as_seen:
            self._aims = [goal for goal in self._taste if goal in aims] or self._taste
            self._aims_as_seen = list(aims)
        return self._aims

    def _best_goal(self, key: int) -> tuple[str, int]:
        """The goal to go for, and how many cards it lacks."""
        shorts = self.fits.shorts(key)
        if self._worth.goals_differ:
            goal = max(self._goals(), key=lambda goal: self._worth.goal[goal] * _NEARNESS ** shorts[goal])
        else:
            goal = min(self._goals(), key=shorts.__getitem__)
        return goal, shorts[goal]

    def _promise(self, key: int) -> float:
        goal, short = self._best_goal(key)
        return self._worth.goal[goal] * _NEARNESS**short

    def _draw(self, moves: Sequence[str]) -> str:
        """A card in sight is taken only if it helps. Otherwise an unseen one is the better bet."""
        key = self.fits.key(self.seen.hand)
        cards = {move: move.partition(":")[2] for move in moves if move != FROM_DECK}
        promise = {move: self._promise(key + self.fits.one[card]) for move, card in cards.items()}
        most = max(promise.values(), default=0)
        if FROM_DECK in moves and most <= self._promise(key):
            return FROM_DECK
        best = [move for move in cards if promise[move] == most]
        # Two bots could pass one discard to and fro for ever, where the market brings new cards.
        return max(best, key=lambda move: (move.startswith("market:"), self._usefulness(cards[move])))

    def _act(self) -> str:
        hand, worth = self.seen.hand, self._worth
        key = self.fits.key(hand)
        goal, short = self._best_goal(key)
        if not short and self.rules.settings.spend == "hand":
            return PASS
        spare = [*filter(self.fits.spare(key, goal).__contains__, hand)]
        if short >= worth.hopeless and not worth.redraws.isdisjoint(spare):
            return next(filter(worth.redraws.__contains__, spare))
        for card in sorted(filter(worth.helpful.__contains__, spare), key=worth.action.__getitem__, reverse=True):
            if short <= 1 and card in worth.costly and not self._can_pay(card, key, goal):
                continue
            if card in worth.salvages and self.fits.wanted(key, goal).isdisjoint(self.seen.discard):
                continue
            return card
        return PASS

    def _can_pay(self, card: str, key: int, goal: str) -> bool:
        """Whether a card's discards can all come from spare cards. A goal that takes a whole hand leaves too few."""
        if self.rules.settings.spend == "hand":
            return False
        cost = 1 + sum(amount for word, amount in self.rules.effects[card] if word == "discard")
        return len(self.seen.hand) - (self.fits.short(0, goal) - self.fits.short(key, goal)) >= cost

    def _least_useful(self, hand: Sequence[str]) -> str:
        key = self.fits.key(hand)
        goal, short = self._best_goal(key)
        spare = self.fits.spare(key, goal)
        if self.seen.waited[self.seen.player] > _PATIENCE and self._giving_way(key, goal, short):
            for card in reversed(hand):
                if card not in spare:
                    return card
        if spare.isdisjoint(hand):
            return self.chance.choice(hand)
        # Unless a claim takes the whole hand, what it leaves is the start of the next goal.
        merit = self._worth.action.__getitem__ if self.rules.settings.spend == "hand" else self._usefulness
        return min(filter(spare.__contains__, reversed(hand)), key=merit)

    def _giving_way(self, key: int, goal: str, short: int) -> bool:
        starved = self.fits.wanted(key, goal).isdisjoint(self.seen.discard)
        return starved and (short >= _FAR or self.chance.random() < _NOW_AND_THEN)

    def _usefulness(self, card: str) -> float:
        """How well a card goes with the rest of the hand, towards any goal."""
        one, worth, aims = self.fits.one, self._worth, self._goals()
        others = list(self.seen.hand)
        if card in others:
            others.remove(card)
        served = [worth.together(one[card], 1), *(worth.together(one[card] + one[other], 2) for other in others)]
        return sum(worth.goal[goal] for goals in served for goal in goals if goal in aims) + worth.action[card]

    def _first_wanted(self, cards: Iterable[str]) -> str:
        key = self.fits.key(self.seen.hand)
        wanted = self.fits.wanted(key, self._best_goal(key)[0])
        return next((card for card in cards if card in wanted), "")

    def _rival(self, question: Question) -> str:
        """Gifts go to whoever trails and harm to whoever leads."""
        scores, pick = self.seen.scores, max if question.subject in self.rules.harmful else min
        aim = pick(map(scores.__getitem__, question.moves))
        return self.chance.choice([rival for rival in question.moves if scores[rival] == aim])
