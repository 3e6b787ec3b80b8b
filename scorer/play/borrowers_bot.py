"""A sensible player of Tales of the Borrowers: it goes for the nearest open meld, and spends the rest on actions."""

from collections.abc import Sequence
from random import Random

from scorer.play.bots import Bot
from scorer.play.fits import Fit
from scorer.play.round import PASS, Ask, View

# Best first: a card of one's choice, two cards, one card at a rival's cost, and so on down.
_PREFERRED = ("salvage", "give", "swap", "steal", "draw", "scare", "redraw", "")
_RANK = {action: rank for rank, action in enumerate(_PREFERRED)}
# A fresh hand is likely to be nearer a meld than one that is this many cards short.
_HOPELESS = 4
# Bots that all wait for the last melds each hold what the others need. So once no meld has been made for so many of
# its turns, and nobody is throwing away what it wants, a bot that is far from one lets its cards go. Now and then,
# a nearer one does too.
_PATIENCE = 6
_FAR = 3
_NOW_AND_THEN = 0.1


class BorrowersBot(Bot):
    def __init__(self, view: View, chance: Random) -> None:
        super().__init__(view, chance)
        # Each bot has its own taste in melds, so that ties favour none and the bots do not all chase one.
        self._melds = list(view.open)
        chance.shuffle(self._melds)
        self._waited = 0

    def choose(self, ask: Ask) -> str:
        match ask.question:
            case "act":
                return self._act()
            case "trim" | "swap":
                return self._least_useful()
            case "rival":
                return self._rival(ask)
            case "salvage":
                wanted = self._nearest().wanted
                return next((card for card in ask.moves if card in wanted), ask.card)
            case _:
                return super().choose(ask)

    def _nearest(self) -> Fit:
        if len(self._melds) != len(self.view.open):
            self._melds = [meld for meld in self._melds if meld in self.view.open]
            self._waited = 0
        fits = self.fits
        key = fits.key(self.view.hand)
        return fits.fit(key, min(self._melds, key=fits.shorts(key).__getitem__))

    def _act(self) -> str:
        fit = self._nearest()
        self._waited += 1
        if not fit.short:
            return PASS
        spare = self._best_first(fit)
        if fit.short >= _HOPELESS:
            for card in spare:
                if self.action[card] == "redraw":
                    return card
        for card in spare:
            match self.action[card]:
                case "salvage" if not fit.wanted.isdisjoint(self.view.discard):
                    return card
                case "swap" if fit.short > 1:
                    return card
                case "give" | "steal" | "draw" | "scare":
                    return card
        return PASS

    def _least_useful(self) -> str:
        fit = self._nearest()
        spare = self._best_first(fit)
        if self._yielding(fit):
            spare = [card for card in self.view.hand if card not in fit.spare] or spare
        return spare[-1] if spare else self.chance.choice(self.view.hand)

    def _yielding(self, fit: Fit) -> bool:
        starved = self._waited > _PATIENCE and fit.wanted.isdisjoint(self.view.discard)
        return starved and (fit.short >= _FAR or self.chance.random() < _NOW_AND_THEN)

    def _best_first(self, fit: Fit) -> Sequence[str]:
        return sorted(filter(fit.spare.__contains__, self.view.hand), key=self._rank)

    def _rank(self, card: str) -> int:
        return _RANK[self.action[card]]

    def _rival(self, ask: Ask) -> str:
        """Gifts go to whoever trails and harm to whoever leads."""
        made = self.view.made
        melds = [len(made[rival]) for rival in ask.moves]
        aim = min(melds) if self.action[ask.card] == "give" else max(melds)
        return self.chance.choice([rival for rival in ask.moves if len(made[rival]) == aim])
