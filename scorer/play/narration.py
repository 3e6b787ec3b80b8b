"""The round in words: what happened, how things stand, and what a player is being asked."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cards.errors import together
from cards.matching import shortfall
from cards.model import Game
from cards.prose import plain
from cards.terminal import Line, Styled, chip, chips, say, table
from scorer.judge import missing
from scorer.play.round import Ask, Event, View

YOU = "You"

# The question, and the words for passing.
_QUESTIONS = {
    "act": ("Play a card for its action?", "No action"),
    "rival": ("{card}: choose a rival.", "Take no more"),
    "swap": ("{card}: throw away one more card.", ""),
    "salvage": ("{card}: pick up a card from the discard pile.", ""),
    "meld": ("Which {goal} do you make?", ""),
    "trim": ("No {goal} this turn. Discard down to {keep}.", ""),
    "lay": ("Lay a card on your table?", "Lay nothing"),
    "attack": ("Play an attack?", "No attack"),
    "steal": ("What do you take from {rival}?", ""),
    "defend": ("{rival} plays {card} to take your {stolen}. Defend?", "Let it happen"),
    "discard": ("Discard any cards? You then draw back up to {hand}.", "Keep my hand"),
}

_EVENTS = {
    "draw": "drew {cards}",
    "shuffle": "shuffled the discard pile into a new deck",
    "play": "played {cards}",
    "discard": "discarded {cards}",
    "give": "gave {cards} to {rival}",
    "scare": "made {rival} throw away {cards}",
    "pick": "took {cards} from {rival}",
    "salvage": "picked up {cards}",
    "claim": "made {goal}",
    "lay": "laid down {cards}",
    "attack": "attacked with {cards}",
    "steal": "stole {cards} from {rival}",
    "defend": "blocked it with {cards}",
}

Parts = list[str | Styled]


def question(game: Game, ask: Ask) -> tuple[str, str]:
    stolen = together(card for owner, card in ask.thefts if owner == ask.player)
    rules = game.rules
    asked, passing = _QUESTIONS[ask.question]
    words = {"goal": rules.goal_word, "hand": rules.hand, "keep": rules.hand - 1}
    return asked.format(card=ask.card, rival=ask.rival, stolen=stolen, **words), passing


def effect(game: Game, card: str) -> str:
    """What is printed on a card."""
    kind = game.kinds.get(game.kind_of[card])
    return " ".join(plain(game.named[card].text or (kind.text if kind else ""), game.kind_of).split())


def tell(game: Game, events: Iterable[Event]) -> None:
    """One line for each run of things that a player did."""
    lines: list[Parts] = []
    actor = ""
    for event in _merged(events):
        if event.verb == "turn":
            actor = ""
        elif event.player == actor:
            lines[-1] += [", ", *_deed(game, event)]
        else:
            actor = event.player
            lines.append([Styled(actor, "bold"), " ", *_deed(game, event)])
    for line in lines:
        say(*line, ".")


def _merged(events: Iterable[Event]) -> list[Event]:
    """Cards discarded one by one are told together."""
    merged: list[Event] = []
    for event in events:
        if merged and (merged[-1].verb, event.verb) == ("discard", "discard"):
            merged[-1] = Event(event.player, "discard", [*merged[-1].cards, *event.cards])
        else:
            merged.append(event)
    return merged


def _deed(game: Game, event: Event) -> Parts:
    count = len(event.cards)
    face_down = ["nothing" if not count else "a card" if count == 1 else f"{count} cards"]
    fills: dict[str, Sequence[str | Styled]] = {
        "{cards}": _listed(game, event.cards) if any(event.cards) else face_down,
        "{rival}": ["you" if event.rival == YOU else event.rival],
        "{goal}": [Styled(event.goal, "bold green")],
    }
    return [part for word in _EVENTS[event.verb].split() for part in (" ", *fills.get(word, [word]))][1:]


def _listed(game: Game, cards: Sequence[str]) -> Parts:
    parts: Parts = []
    for card, count in Counter(sorted(cards, key=list(game.supply).index)).items():
        parts += [" ", chip(game, card, f"[{card}]" if count == 1 else f"[{card} x{count}]")]
    return parts[1:]


def show_table(view: View) -> None:
    game = view.setup.game
    if game.rules.dealt:
        table(["Player", game.rules.goal_word.capitalize(), "On the table", "Lacks"], _recipe_rows(view))
    else:
        table([f"Open {game.rules.goal_word}s", "Needs", "You lack"], _meld_rows(view))
        say()
        scores = (f"{player} {len(view.made[player])}" for player in (view.player, *view.rivals))
        say(f"Made ({game.rules.to_win} to win): {', '.join(scores)}")
        pile = Counter(game.kind_of[card] or card for card in view.discard)
        say(f"Deck: {view.deck_size()} cards. Discard pile: {', '.join(game.spell(pile)) or 'empty'}.")


def show_hand(view: View) -> None:
    say("Your hand: ", *(_listed(view.setup.game, view.hand) or ["empty"]))


def _meld_rows(view: View) -> Iterable[list[Line]]:
    game, hand = view.setup.game, Counter(view.hand)
    for meld in sorted(view.open, key=lambda meld: shortfall(game, game.goals[meld], hand).short):
        lacking = ", ".join(game.spell(missing(game, meld, hand))) or Styled("nothing!", "bold green")
        yield [meld, chips(game, game.goals[meld].needs), lacking]


def _recipe_rows(view: View) -> Iterable[list[Line]]:
    game = view.setup.game
    for player in (view.player, *view.rivals):
        recipe, laid = view.dealt[player], view.tables[player]
        name = f"{player} ({view.roles[player]})" if view.roles else player
        lacking = ", ".join(game.spell(missing(game, recipe, Counter(laid))))
        yield [Styled(name, "bold"), recipe, _listed(game, laid) or "nothing", lacking]
