"""The general rule set: draw, play an action, claim a goal, discard to a limit. `[play]` gives its numbers."""

from collections.abc import Generator

from cards.errors import BadInput
from cards.model.game import Game
from cards.model.play import PlaySettings
from scorer.play.rules.actions import AIMED_AT_A_RIVAL, BRINGING_CARDS, HARMFUL, Action, Effect, read_action
from scorer.play.rules.base import LiveRound, RuleSet, Steps
from scorer.play.rules.moves import PASS, Event, Question, RoundRecord

FROM_DECK = "deck:"
# A card that grants another action and takes itself back could otherwise be played for ever.
MOST_ACTIONS = 30

# What `play = "borrowers"` stands for. Two of its action words are short for several effects.
_BORROWERS = PlaySettings(must_claim=True, spend="hand")
_BORROWERS_WORDS = {"swap": "discard 1, draw 2", "give": "give, draw 2"}


class GeneralRules(RuleSet):
    TO_BRING_IN_REACH = "No hand gets big enough. Raise hand under [rules] in game.toml, or hand_limit under [play]."

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        as_borrowers = game.rules.play == "borrowers"
        if game.rules.attacks:
            raise BadInput(
                "[rules.attacks] steal from players' tables, and only one rule set has those. Put "
                'play = "halfling-harvest" under [rules] in game.toml, or use action = "steal 1" in their place.'
            )
        if as_borrowers and game.play != PlaySettings():
            raise BadInput('play = "borrowers" takes no [play] table. Take one or the other out of game.toml.')
        self.settings = _BORROWERS if as_borrowers else game.play
        self.hand_limit = self.settings.limit(game.rules.hand)
        shorthand = _BORROWERS_WORDS if as_borrowers else {}
        self.effects = {card: self._read(card, shorthand.get(text, text)) for card, text in self.action.items()}
        self.defences = frozenset(card for card in self.effects if self.does(card, "defend"))
        # In Borrowers any card may be the turn's discard, even one that does nothing.
        self.playable = frozenset(card for card in self.effects if self.effects[card] or as_borrowers) - self.defences
        self.aimed = frozenset(card for card in self.effects if self.does(card, *AIMED_AT_A_RIVAL))
        self.harmful = frozenset(card for card in self.effects if self.does(card, *HARMFUL))
        self.gifts = frozenset(card for card in self.effects if self.does(card, "give"))
        if self.settings.draw == "fill" and self.hand_limit >= game.rules.hand and not self.playable:
            raise BadInput(
                "With these rules nobody would ever discard or draw. Under [play] in game.toml, set hand_limit to "
                f"{game.rules.hand - 1} or less, or write draw = 1."
            )

    def deal(self, record: RoundRecord) -> "GeneralRound":
        return GeneralRound(self, record)

    def has_effect(self, card: str) -> bool:
        return bool(self.effects[card])

    def out_of_reach(self) -> list[str]:
        """Those that take more cards than a hand can hold. Where actions bring cards, there is no telling."""
        settings, hand = self.settings, self.game.rules.hand
        if settings.actions and any(self.does(card, *BRINGING_CARDS) for card in self.playable):
            return []
        most = hand if settings.draw == "fill" else max(hand, self.hand_limit) + settings.draw
        return [key for key, goal in self.game.goals.items() if goal.size > most]

    def does(self, card: str, *words: str) -> bool:
        return any(effect.word in words for effect in self.effects[card])

    def _read(self, card: str, written: str) -> Action:
        try:
            action = read_action(written)
            if not self.settings.market and any(effect.word == "market" for effect in action):
                raise BadInput("The game has no market. Put market = 4 under [play].")
        except BadInput as error:
            raise self.action_refused(card, str(error)) from None
        return action


class GeneralRound(LiveRound):
    rules: GeneralRules

    def __init__(self, rules: GeneralRules, record: RoundRecord) -> None:
        super().__init__(rules, record)
        self._turns_to_miss = dict.fromkeys(self.players, 0)
        self._actions_left = 0
        self._fill_market(self.players[0])
        if "discard" in rules.settings.draw_from and self.deck:
            self.discard.append(self.deck.pop())

    def _turn(self, player: str) -> Steps:
        rules, settings, hand = self.rules, self.rules.settings, self.hands[player]
        if self._turns_to_miss[player]:
            self._turns_to_miss[player] -= 1
            self.log.append(Event(player, "miss"))
            return

        count = rules.game.rules.hand - len(hand) if settings.draw == "fill" else settings.draw
        if settings.draw_from == ("deck",):
            self._draw(player, count)
        else:
            yield from self._draw_by_choice(player, count)

        self._actions_left = settings.actions
        played = 0
        while self._actions_left and played < MOST_ACTIONS and not rules.playable.isdisjoint(hand):
            if not (card := (yield Question(player, "act", [*self._holding(player, rules.playable), PASS]))):
                break
            self._actions_left -= 1
            played += 1
            yield from self._act(player, card)

        claims_left = settings.claims
        while claims_left and (goals := self._claimable(player)):
            if not (goal := (yield Question(player, "claim", goals if settings.must_claim else [*goals, PASS]))):
                break
            claims_left -= 1
            yield from self._make(player, goal)
            if self.winners or settings.spend == "hand":
                return

        while (surplus := len(hand) - rules.hand_limit) > 0:
            self._discard(player, (yield Question(player, "trim", tuple(hand), "", surplus)))

    def _draw_by_choice(self, player: str, count: int) -> Steps:
        places = self.rules.settings.draw_from
        for _ in range(count):
            moves = [FROM_DECK] if "deck" in places and (self.deck or self.discard) else []
            if "discard" in places and self.discard:
                moves.append(f"discard:{self.discard[-1]}")
            if "market" in places:
                self._fill_market(player)
                moves += [f"market:{card}" for card in dict.fromkeys(self.market)]
            if not moves:
                return
            place, _, card = (yield Question(player, "draw", moves)).partition(":")
            if place == "deck":
                self._draw(player, 1)
            elif place == "discard":
                self._salvage(player, card)
            else:
                self._take_from_market(player, card)

    def _act(self, player: str, card: str) -> Steps:
        rules = self.rules
        rival = (yield Question(player, "rival", self.rivals[player], card)) if card in rules.aimed else ""
        if card in rules.gifts:
            self.hands[player].remove(card)
            self.hands[rival].append(card)
            self.log.append(Event(player, "give", (card,), rival))
        else:
            self._discard(player, card, "play")
        blocked = rules.defences and card in rules.harmful and (yield from self._defends(rival, card, player))
        for effect in rules.effects[card]:
            if effect.word == "draw":
                self._draw(player, effect.amount)
            elif not (blocked and effect.word in HARMFUL):
                yield from self._carry_out(effect, player, card, rival)

    def _defends(self, player: str, attack: str, attacker: str) -> Generator[Question, str, bool]:
        defences = dict.fromkeys(self._holding(player, self.rules.defences))
        if defences and (card := (yield Question(player, "defend", [*defences, PASS], attack, rival=attacker))):
            self._discard(player, card, "defend")
            return True
        return False

    def _carry_out(self, effect: Effect, player: str, card: str, rival: str) -> Steps:
        hand = self.hands[player]
        match effect.word:
            case "discard":
                for left in range(min(effect.amount, len(hand)), 0, -1):
                    self._discard(player, (yield Question(player, "shed", tuple(hand), card, left)))
            case "salvage":
                for _ in range(min(effect.amount, len(self.discard))):
                    self._salvage(player, (yield Question(player, "salvage", tuple(self.discard), card)))
            case "steal":
                self._take_blind(Event(player, "pick", rival=rival), effect.amount, hand)
            case "scare":
                self._take_blind(Event(player, "scare", rival=rival), effect.amount, self.discard)
            case "redraw":
                self._redraw(player)
            case "market":
                for _ in range(effect.amount):
                    self._fill_market(player)
                    if self.market:
                        self._take_from_market(player, (yield Question(player, "market", tuple(self.market), card)))
            case "skip":
                self._turns_to_miss[self.rivals[player][0]] += effect.amount
            case "again":
                self._actions_left += effect.amount

    def _claimable(self, player: str) -> list[str]:
        fits = self.rules.fits
        complete = fits.complete(fits.key(self.hands[player]))
        return [goal for goal in complete if goal in self.aims[player]] if complete else []

    def _make(self, player: str, goal: str) -> Steps:
        hand, whole_hand = self.hands[player], self.rules.settings.spend == "hand"
        cards = self.rules.fits.making(hand, goal) if whole_hand else (yield from self._cards_for(player, goal))
        if not self.rules.game.goals[goal].repeat:
            self.aims[player].remove(goal)
        self._claim(player, goal, cards)
        self.discard += hand if whole_hand else cards
        for card in cards:
            hand.remove(card)
        if whole_hand:
            if hand:
                self.log.append(Event(player, "discard", tuple(hand)))
                hand.clear()
            if not self.winners:
                self._fill_hand(player)
        if self.dealt and not self.winners and not self.aims[player]:
            self._deal_another_goal(player)

    def _deal_another_goal(self, player: str) -> None:
        if left := [goal for goal in self.match.open if goal not in self.dealt.values()]:
            self.dealt[player] = self.chance.choice(left)
            self.aims[player].append(self.dealt[player])
            self.log.append(Event(player, "deal", goal=self.dealt[player]))

    def _cards_for(self, player: str, goal: str) -> Generator[Question, str, list[str]]:
        """Where other cards would do as well, the player may keep back any of those proposed."""
        fits, offered = self.rules.fits, list(self.hands[player])
        while True:
            cards = fits.making(offered, goal)
            # To keep a card back is to spend one fewer of its name, so its spare copies cannot stand in for it.
            without = {
                card: [other for other in offered if other != card] + [card] * (cards.count(card) - 1) for card in cards
            }
            choice = [card for card, rest in without.items() if not fits.short(fits.key(rest), goal)]
            if not choice or not (kept := (yield Question(player, "keep", [*choice, PASS], goal, cards=cards))):
                return cards
            offered = without[kept]

    def _salvage(self, player: str, card: str) -> None:
        """Of several copies, the topmost."""
        del self.discard[-1 - self.discard[::-1].index(card)]
        self.hands[player].append(card)
        self.log.append(Event(player, "salvage", (card,)))

    def _take_from_market(self, player: str, card: str) -> None:
        self.market.remove(card)
        self.hands[player].append(card)
        self.log.append(Event(player, "take", (card,)))
        self._fill_market(player)

    def _fill_market(self, player: str) -> None:
        while len(self.market) < self.rules.settings.market and (self.deck or self.discard):
            if not self.deck:
                self._reshuffle(player)
            self.market.append(self.deck.pop())

    def _take_blind(self, event: Event, count: int, pile: list[str]) -> None:
        """Moves random cards from the rival's hand to a pile."""
        hand = self.hands[event.rival]
        event.cards = [hand.pop(self.chance.randrange(len(hand))) for _ in range(min(count, len(hand)))]
        pile += event.cards
        self.log.append(event)

    def _redraw(self, player: str) -> None:
        if hand := self.hands[player]:
            self.log.append(Event(player, "discard", tuple(hand)))
            self.discard += hand
            hand.clear()
        self._fill_hand(player)
