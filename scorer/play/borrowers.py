"""The rules of Tales of the Borrowers."""

from scorer.play.round import PASS, Ask, Event, Round, Steps


class Borrowers(Round):
    DEALT = False
    ACTIONS = ("swap", "scare", "steal", "give", "draw", "salvage", "redraw")

    def _turn(self, player: str) -> Steps:
        hand, fits = self.hands[player], self.setup.fits
        self._fill_hand(player)

        if card := (yield Ask(player, "act", (*hand, PASS))):
            yield from self._act(player, card)

        shorts = fits.shorts(fits.key(hand))
        if 0 in shorts.values() and (melds := [meld for meld in self.open if not shorts[meld]]):
            self._meld(player, (yield Ask(player, "meld", melds)))
        else:
            while len(hand) >= self.setup.rules.hand:
                self._discard(player, (yield Ask(player, "trim", tuple(hand))))

    def _act(self, player: str, card: str) -> Steps:
        hand, action = self.hands[player], self.setup.action[card]
        rival = (yield Ask(player, "rival", self.rivals[player], card)) if action in ("scare", "steal", "give") else ""
        if action != "give":
            self._discard(player, card, "play")

        match action:
            case "give":
                hand.remove(card)
                self.hands[rival].append(card)
                self.log.append(Event(player, "give", (card,), rival))
                self._draw(player, 2)
            case "swap":
                if hand:
                    self._discard(player, (yield Ask(player, "swap", tuple(hand), card)))
                self._draw(player, 2)
            case "draw":
                self._draw(player, 1)
            case "scare":
                self._take_blind(Event(player, "scare", rival=rival), self.discard)
            case "steal":
                self._take_blind(Event(player, "pick", rival=rival), hand)
            case "salvage":
                found = yield Ask(player, "salvage", tuple(self.discard), card)
                self.discard.remove(found)
                hand.append(found)
                self.log.append(Event(player, "salvage", (found,)))
            case "redraw":
                self.log.append(Event(player, "discard", tuple(hand)))
                self._new_hand(player)

    def _take_blind(self, event: Event, pile: list[str]) -> None:
        """Moves a random card from the rival's hand to a pile."""
        if hand := self.hands[event.rival]:
            event.cards = (hand.pop(self.chance.randrange(len(hand))),)
            pile += event.cards
        self.log.append(event)

    def _meld(self, player: str, meld: str) -> None:
        self.open.remove(meld)
        self._claim(player, meld, self.hands[player])
        if not self.winners:
            self._new_hand(player)

    def _new_hand(self, player: str) -> None:
        self.discard += self.hands[player]
        self.hands[player].clear()
        self._fill_hand(player)
