"""What `cards check` and `cards score` share: options, questions at a terminal, and the display of a judgement."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from cards.cli.terminal import Styled, chip, say
from cards.errors import BadInput
from cards.language.catalogue import _
from cards.language.goals import cards_words
from cards.language.names import Names
from cards.model.cards import Hand
from cards.model.game import Game
from scorer.messages.judgements import explain, idle_cards, near_miss
from scorer.referee.judge import Judgement

CARDS_HELP = "Names or kinds, with counts if you like: ma pa 2 foods."
Photos = Annotated[
    list[Path] | None,
    typer.Option("--photo", metavar="FILE", help="Read the cards from a photo of their tags. Several add up."),
]


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask(question: str, choices: Sequence[str], what: str, notes: Sequence[str] = ()) -> str:
    """One of the choices, by number or name; empty if the player gives no answer."""
    say(Styled(question, "bold"))
    numbers = {str(number): choice for number, choice in enumerate(choices, 1)}
    for number, choice in numbers.items():
        say(Styled(f"{number:>3}  ", "cyan"), choice, Styled(f"  {notes[int(number) - 1]}" if notes else "", "dim"))
    while answer := _answer():
        try:
            return numbers.get(answer) or Names(choices, f"{what} here").find(answer)
        except BadInput as error:
            say(str(error))
    return ""


def _answer() -> str:
    try:
        return input(_("Number or name:") + " ").strip()
    except EOFError:
        say()
        return ""
    except KeyboardInterrupt:
        say()
        raise


def judgement_report(game: Game, judgement: Judgement) -> dict[str, object]:
    cards = [key for key, count in judgement.hand.items() for _copy in range(count)]
    reason = explain(game, judgement)
    report = {"valid": judgement.valid, "matches": judgement.matches, "cards": cards, "reason": reason}
    if judgement.goal:
        return report | {"goal": judgement.goal, "short": judgement.short}
    return report | {"nearest": judgement.nearest}


def show_hand(game: Game, hand: Hand) -> None:
    """The cards as they were understood, kind by kind."""
    order = {kind: place for place, kind in enumerate(game.kinds)}
    parts: list[str | Styled] = []
    for key in sorted(hand, key=lambda key: order.get(game.kind_of[key], len(order))):
        parts += [", ", chip(game, key, cards_words(game, key, hand[key]))]
    if parts:
        say(Styled(_("Cards:"), "dim"), " ", *parts[1:])


def show_miss(game: Game, judgement: Judgement) -> None:
    """What the goal that was claimed lacks, or the nearest ones."""
    if judgement.nearest:
        gap = " " if len(judgement.nearest) == 1 else "\n  "
        lacks = (gap + near_miss(game, goal, judgement.hand) for goal in judgement.nearest)
        # Translators: {goal_word} is "meld" or the like. Leave it out if no article suits every gender.
        say(Styled(_("No {goal_word} yet.", goal_word=game.rules.goal_word), "bold red"), *lacks)
    else:
        say(Styled(_("No."), "bold red"), " ", explain(game, judgement))
    if useless := idle_cards(game, judgement.hand):
        say(Styled(useless, "dim"))
