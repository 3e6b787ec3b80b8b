"""The round in words: what happened, how things stand, and what a player is being asked."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from cards.cli.terminal import Styled, chip, chips, goal_table, say
from cards.language.catalogue import together
from cards.language.names import plural
from cards.language.prose import plain
from cards.model.game import Game
from scorer.play.harvest import taken_from
from scorer.play.round import Ask, Event, View
from scorer.referee.judge import missing

YOU = "You"
_NEAREST_SHOWN = 3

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
    "discard": ("Discard any cards before you draw back up to {hand}?", "Keep my hand"),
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
    stolen = together(taken_from(ask.player, ask.thefts))
    rules = game.rules
    asked, passing = _QUESTIONS[ask.question]
    words = {"goal": rules.goal_word, "hand": rules.hand, "keep": rules.hand - 1}
    return asked.format(card=ask.card, rival=ask.rival, stolen=stolen, **words), passing


def effect(game: Game, card: str) -> str:
    """What is printed on a card, less a bold lead-in such as "Discard:"."""
    kind = game.kinds.get(game.kind_of[card])
    text = re.sub(r"^\*\*[^*]+[:,]\*\*", "", game.named[card].text or (kind.text if kind else ""))
    return " ".join(plain(text, game.kind_of).split())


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
        say(*line, ".", hang=2)


def _merged(events: Iterable[Event]) -> list[Event]:
    """Cards discarded or laid down one by one are told together."""
    merged: list[Event] = []
    for event in events:
        if merged and merged[-1].verb == event.verb and event.verb in ("discard", "lay"):
            merged[-1] = Event(event.player, event.verb, [*merged[-1].cards, *event.cards])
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
    for card, count in Counter(in_order(game, cards)).items():
        parts += [" ", chip(game, card, f"[{card}]" if count == 1 else f"[{card} x{count}]")]
    return parts[1:]


def show_table(view: View) -> None:
    """What lies face up."""
    game = view.setup.game
    players = (view.player, *view.rivals)
    if not game.rules.dealt:
        scores = ", ".join(f"{player} {len(view.made[player])}" for player in players)
        pile = Counter(game.kind_of[card] or card for card in view.discard)
        say(f"{plural(game.rules.goal_word).capitalize()} made: {scores}. Deck: {view.deck_size()}.", hang=2)
        say(f"Discard pile: {', '.join(game.spell(pile)) or 'empty'}.", hang=2)
        return
    for player in players:
        recipe, laid = view.dealt[player], view.tables[player]
        say(Styled(player, "bold"), f" ({view.roles[player]})" if view.roles else "", f": {recipe}")
        if laid:
            say("  has   ", *_listed(game, laid), hang=8)
        say("  lacks ", _lacking(game, recipe, laid), hang=8)


def show_open_goals(view: View) -> None:
    game = view.setup.game
    goal_table(game, f"Open {plural(game.rules.goal_word)}", view.open)


def show_nearest(view: View) -> None:
    game, fits = view.setup.game, view.setup.fits
    shorts = fits.shorts(fits.key(view.hand))
    for goal in sorted(view.open, key=shorts.__getitem__)[:_NEAREST_SHOWN]:
        if shorts[goal]:
            say(f"  {goal} lacks {_lacking(game, goal, view.hand)}.")
        else:
            say(Styled(f"  You hold {goal}! Keep its cards, and it is yours this turn.", "bold green"))


def show_hand(view: View) -> None:
    """Where goals lie open, kinds are what matter."""
    game = view.setup.game
    if game.rules.dealt:
        held = _listed(game, view.hand)
    else:
        held = chips(game, Counter(game.kind_of[card] or card for card in in_order(game, view.hand)))
    say("Your hand: ", *(held or ["empty"]), hang=2)


def in_order(game: Game, cards: Iterable[str]) -> list[str]:
    """As in the card list, which keeps kinds together."""
    return sorted(cards, key=list(game.supply).index)


def _lacking(game: Game, goal: str, cards: Sequence[str]) -> str:
    return ", ".join(game.spell(missing(game, goal, Counter(cards))))
