"""A round as one player may know it: plain data, safe to send as JSON."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from cards.language.catalogue import _
from scorer.messages.judgements import near_miss
from scorer.play.rules.base import LiveRound, Visible
from scorer.play.rules.wording import Prompt, Wording


class PlayerSummary(Struct, frozen=True):
    """What the whole table knows of a player. Cards and goals go by key."""

    name: str
    hand_size: int
    table: Sequence[str]
    made: Sequence[str]
    # Points where a round is won on points, or else goals made.
    score: int
    role: str
    # A dealt goal, and in a sentence what the player's table lacks for it, where goals are made on the table.
    goal: str
    lacks: str


class NearGoal(Struct, frozen=True):
    goal: str
    # How many more cards it needs, and which, in a sentence.
    short: int
    text: str


class PlayerView(Struct, frozen=True):
    player: str
    hand: Sequence[str]
    # Everyone, from this player on in turn order.
    players: Sequence[PlayerSummary]
    deck_size: int
    # The last card is on top.
    discard: Sequence[str]
    market: Sequence[str]
    # The goals that this player may still make, nearest first.
    goals: Sequence[NearGoal]
    # The score that wins.
    target: int
    # Not who is being asked: that a rival is asked to defend would tell what they hold.
    whose_turn: str
    turns: int
    # Only for the player who is being asked.
    prompt: Prompt | None
    over: bool
    winners: Sequence[str]
    result: str


def view_of(round: LiveRound, player: str, wording: Wording) -> PlayerView:
    seen, question = round.visible_to(player), round.question
    return PlayerView(
        player=player,
        hand=sorted(seen.hand, key=list(wording.game.supply).index),
        players=[_summary(name, len(round.hands[name]), seen, wording) for name in (player, *seen.rivals)],
        deck_size=len(round.deck),
        discard=list(seen.discard),
        market=list(seen.market),
        goals=_near_goals(seen, wording),
        target=round.rules.target,
        whose_turn=round.whose_turn,
        turns=round.turns,
        prompt=wording.prompt(question, seen) if question and question.player == player else None,
        over=question is None,
        winners=round.winners,
        result="" if question else wording.result(round.winners, player),
    )


def _summary(player: str, hand_size: int, seen: Visible, wording: Wording) -> PlayerSummary:
    table, made, goal = list(seen.tables[player]), list(seen.made[player]), seen.dealt.get(player, "")
    lacks = _near_goal(goal, table, wording).text if wording.rules.ON_TABLES else ""
    score = seen.scores[player]
    return PlayerSummary(player, hand_size, table, made, score, seen.roles.get(player, ""), goal, lacks)


def _near_goals(seen: Visible, wording: Wording) -> list[NearGoal]:
    cards = seen.tables[seen.player] if wording.rules.ON_TABLES else seen.hand
    return sorted((_near_goal(goal, cards, wording) for goal in seen.aims), key=lambda near: near.short)


def _near_goal(goal: str, cards: Sequence[str], wording: Wording) -> NearGoal:
    fits, game = wording.rules.fits, wording.game
    if short := fits.short(fits.key(cards), goal):
        return NearGoal(goal, short, near_miss(game, goal, dict(Counter(cards))))
    return NearGoal(goal, 0, _("{goal} is complete!", goal=game.goals[goal].name))
