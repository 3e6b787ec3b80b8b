"""A round's events and a player's view, on a terminal."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from cards.cli.goals import goal_table
from cards.cli.terminal import Styled, chip, say
from cards.language.catalogue import _
from cards.language.prose import plain
from cards.model.game import Game
from scorer.play.rules.wording import LogLine, Wording
from scorer.play.views import PlayerView

_NEAREST_SHOWN = 3

Parts = list[str | Styled]


def show_log(game: Game, lines: Iterable[LogLine]) -> None:
    """One paragraph for each run of things that a player did."""
    paragraphs: list[Parts] = []
    actor = ""
    for line in lines:
        if line.event.verb == "turn":
            actor = ""
        elif line.event.player == actor:
            paragraphs[-1] += [" ", *_coloured(game, line)]
        else:
            actor = line.event.player
            paragraphs.append(_coloured(game, line))
    for paragraph in paragraphs:
        say(*paragraph, hang=2)


def _coloured(game: Game, line: LogLine) -> Parts:
    event = line.event
    if event.verb == "claim":
        return [Styled(line.text, "bold green")]
    styled = {game.name_of(card): chip(game, card, game.name_of(card)) for card in event.cards if card}
    styled[event.player] = Styled(event.player, "bold")
    names = "|".join(map(re.escape, sorted(styled, key=len, reverse=True)))
    return [styled.get(piece, piece) for piece in re.split(rf"(?<!\w)({names})(?!\w)", line.text) if piece]


def show_rules(wording: Wording, view: PlayerView) -> None:
    game = wording.game
    say(wording.aim(), " ", _("On your turn:"))
    for number, step in enumerate(game.rules.turn or wording.steps(), 1):
        say(f"  {number}. {plain(step, game.kind_of)}", hang=5)
    if not wording.rules.ON_TABLES:
        say()
        show_goals(game, view)


def show_goals(game: Game, view: PlayerView) -> None:
    within_reach = {near.goal for near in view.goals}
    goal_table(game, _("Still to make"), (goal for goal in game.goals if goal in within_reach))


def show_table(wording: Wording, view: PlayerView) -> None:
    """What lies face up."""
    game = wording.game
    for player in view.players:
        if player.goal:
            role = f" ({game.name_of(player.role)})" if player.role else ""
            say(Styled(player.name, "bold"), f"{role}: {game.goals[player.goal].name}")
        if player.table:
            say("  ", *_cards(game, player.table), hang=2)
        if player.lacks:
            say("  ", player.lacks, hang=4)
    if wording.rules.ON_TABLES:
        return
    scores = ", ".join(f"{player.name} {player.score}" for player in view.players)
    say(_("Score: {scores}. Deck: {count}.", scores=scores, count=view.deck_size), hang=2)
    if view.market:
        say(_("Market:"), " ", *_cards(game, view.market), hang=2)
    say(_("Discard pile:"), " ", *_summed_up(wording, view.discard), hang=2)


def show_hand(wording: Wording, view: PlayerView) -> None:
    say(_("Your hand:"), " ", *_summed_up(wording, view.hand), hang=2)
    if not wording.rules.ON_TABLES:
        for near in view.goals[:_NEAREST_SHOWN]:
            say("  ", Styled(near.text, "" if near.short else "bold green"), hang=4)


def _summed_up(wording: Wording, cards: Sequence[str]) -> Parts:
    return _cards(wording.game, [wording.rules.family[card] for card in cards])


def _cards(game: Game, keys: Sequence[str]) -> Parts:
    parts: Parts = []
    for key, count in sorted(
        Counter(keys).items(), key=lambda entry: list(game.supply).index(game.members[entry[0]][0])
    ):
        if key in game.named:
            words = game.name_of(key) if count == 1 else f"{game.name_of(key)} x{count}"
        else:
            (words,) = game.spell({key: count})
        parts += [", ", chip(game, key, words)]
    return parts[1:] or [_("no cards")]
