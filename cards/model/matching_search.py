"""Chooses a form for each group of a goal, so that a hand fills as many slots as it can: branch and bound."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from operator import itemgetter

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.model.cards import Hand
from cards.model.game import Game
from cards.model.goals import Group
from cards.model.matching_slots import SlotFilling, Spread
from cards.model.patterns import Pattern, pattern_of

# How many forms may be tried for one hand: about a second's work.
MAX_TRIES = 50_000

# For each group, the place of one of its forms.
Choice = tuple[int, ...]
# What `_forms_served` says of one hand.
_Served = dict[Pattern, list[tuple[int, int]]]


class TooManyWays(BadInput):
    """It could not be settled in time whether a hand makes a goal."""


def search_of(game: Game, groups: tuple[Group, ...]) -> "FormSearch":
    """Worked out once, and kept with the game."""
    known: dict[tuple[Group, ...], FormSearch] = vars(game).setdefault("searches", {})
    return known.get(groups) or known.setdefault(groups, FormSearch(game, groups))


class FormSearch:
    """One alternative of a goal, in one game."""

    def __init__(self, game: Game, groups: tuple[Group, ...]) -> None:
        self._game = game
        self.patterns = [pattern_of(game, group) for group in groups]
        self.size = sum(group.count for group in groups)
        self.wilds = frozenset().union(*(pattern.wilds for pattern in self.patterns))
        self.keys = self.wilds.union(*(pattern.slot_of for pattern in self.patterns))
        self._settled = all(len(pattern.forms) == 1 for pattern in self.patterns)
        self._unlike = set(self.patterns)
        self._firsts = (0,) * len(groups)
        self._counts = [group.count for group in groups]
        self._group_of = _sole_groups(self.patterns)
        # How many hands and forms have been tried in all, for those who must keep within a limit.
        self.work = 0
        self.in_deck = lru_cache(MAX_TRIES)(self._in_deck)

    def spread(self, *piles: Hand) -> Spread:
        useful = ({key: count for key, count in pile.items() if key in self.keys and count > 0} for pile in piles)
        return Spread(useful, self.wilds, self.size)

    def filling(self, spread: Spread, usable: int, choice: Choice) -> SlotFilling:
        filling = SlotFilling(spread, usable)
        for pattern, place in zip(self.patterns, choice, strict=False):
            filling.add(pattern.forms[place], pattern.count)
        return filling

    def nearest(self, hand: Hand, within: int) -> tuple[int, Choice] | None:
        """How many cards the hand is short, and of which forms. None if it is more than `within` short of them all."""
        self.work += 1
        if self._group_of and self.wilds.isdisjoint(hand):
            short = self._counted(hand)
            return (short, self._firsts) if short <= within else None
        if len(self.patterns) == 1 and (alone := self._alone(hand)):
            return alone if alone[0] <= within else None
        served = {} if self._settled else {pattern: _forms_served(pattern, hand) for pattern in self._unlike}
        if served and self.size - self._most_placed(hand, served) > within:
            return None
        spread = self.spread(hand)
        if self.size - len(spread.keys) > within:
            return None
        if self._settled:
            short = self.size - self.filling(spread, spread.piles[0], self._firsts).placed
            return (short, self._firsts) if short <= within else None
        attempt = _Attempt(self, spread, served)
        # Whether the goal is made must be certain. How near a miss is may be left at the best found in time.
        if len(spread.keys) >= self.size and not attempt.run(self.size):
            raise TooManyWays(_("There are too many ways to lay out these cards. Show only those that count."))
        if within and not attempt.best:
            attempt.run(self.size - within)
        return attempt.best

    def _counted(self, hand: Hand) -> int:
        """Where no card has a choice of groups, there is nothing to do but count."""
        lacking, group_of = self._counts.copy(), self._group_of
        for key, count in hand.items():
            if key in group_of:
                lacking[group_of[key]] -= count
        return sum([count for count in lacking if count > 0])

    def _alone(self, hand: Hand) -> tuple[int, Choice] | None:
        """A lone group's best form is the one with most plain cards. None if wilds or the deck may favour another."""
        [pattern] = self.patterns
        if not (pattern.choosy_wilds.isdisjoint(hand) and (served := pattern.served(hand))):
            return None
        best = max(served, key=served.__getitem__)
        short = max(0, self.size - served[best] - self._wilds_in(hand))
        return (short, (best,)) if not short or self.in_deck((best,)) else None

    def _most_placed(self, hand: Hand, served: _Served) -> int:
        """As if each group had the pick of the whole hand."""
        best = [served[pattern][0][1] for pattern in self.patterns if served[pattern]]
        return sum(best) + self._wilds_in(hand)

    def _wilds_in(self, hand: Hand) -> int:
        return sum([hand.get(wild, 0) for wild in self.wilds])

    def _in_deck(self, choice: Choice) -> bool:
        """Whether the whole deck could fill these forms of the first few groups. If not, no hand is near them."""
        wanted = sum(pattern.count for pattern in self.patterns[: len(choice)])
        return self.filling(self._deck, self._deck.piles[0], choice).placed == wanted

    @cached_property
    def _deck(self) -> Spread:
        return self.spread(self._game.draw_pile)


class _Attempt:
    """The search for one hand. Plain cards are placed group by group, and the wilds at the end."""

    def __init__(self, search: FormSearch, spread: Spread, served: _Served) -> None:
        self._search, self._spread = search, spread
        self._wilds = spread.wild.bit_count()
        self._most = min(search.size, len(spread.keys))
        self._served = served
        self.best: tuple[int, Choice] | None = None
        self._target = self._tries = 0

    def run(self, target: int) -> bool:
        """Looks for forms that take `target` of the cards, or more. False if it had to stop early."""
        self._target, self._tries = target, 0
        self._extend(SlotFilling(self._spread, self._spread.piles[0] ^ self._spread.wild), (), 0, 0)
        self._search.work += self._tries
        return self._tries <= MAX_TRIES

    def _extend(self, filling: SlotFilling, choice: Choice, wanted: int, first: int) -> None:
        patterns = self._search.patterns
        if len(choice) == len(patterns):
            filling.allow(self._spread.wild)
            if filling.placed >= self._target and (filling.placed == wanted or self._search.in_deck(choice)):
                self.best, self._target = (wanted - filling.placed, choice), filling.placed + 1
            return
        pattern, later = patterns[len(choice)], patterns[len(choice) + 1 :]
        # Groups that are alike take their forms in order, so that no choice is tried twice.
        twins = next((place for place, other in enumerate(later) if other is not pattern), len(later))
        ahead = sum(self._served[other][0][1] for other in later[twins:] if self._served[other])
        for rank, place, served in self._options(pattern, first):
            hope = min(self._most, filling.placed + served * (1 + twins) + ahead + self._wilds)
            self._tries += 1
            if hope < self._target or self._tries > MAX_TRIES:
                return
            more = filling.copy()
            more.add(pattern.forms[place], pattern.count)
            if more.placed + served * twins + ahead + self._wilds < self._target:
                continue
            if more.placed == wanted + pattern.count or self._search.in_deck((*choice, place)):
                self._extend(more, (*choice, place), wanted + pattern.count, rank if twins else 0)

    def _options(self, pattern: Pattern, first: int) -> Iterator[tuple[int, int, int]]:
        """The forms from the `first` most promising on: each one's rank, its place, and the most that it can take."""
        served = self._served[pattern]
        for rank in range(first, len(served)):
            yield rank, *served[rank]
        begun = dict(served)
        for place in range(max(0, first - len(served)), len(pattern.forms)):
            if place not in begun:
                yield len(served) + place, place, 0


def _sole_groups(patterns: list[Pattern]) -> dict[str, int]:
    """The place of the one group that each card can serve. Empty if there is any pattern, or any choice."""
    groups = {key: place for place, pattern in enumerate(patterns) for key in pattern.slot_of}
    overlap = len(groups) < sum(len(pattern.slot_of) for pattern in patterns)
    return {} if overlap or any(pattern.group.columns for pattern in patterns) else groups


def _forms_served(pattern: Pattern, hand: Hand) -> list[tuple[int, int]]:
    """The forms that some plain card fits, each with the most cards that it could take. The best come first."""
    served = sorted(pattern.served(hand).items(), key=itemgetter(1), reverse=True)
    if served and served[0][1] > pattern.count:
        return [(place, min(count, pattern.count)) for place, count in served]
    return served
