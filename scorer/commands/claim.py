"""`cards score claim`."""

from collections.abc import Callable
from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json
from cards.cli.terminal import Styled, print_json, say
from cards.errors import BadInput
from cards.language.catalogue import _
from cards.language.typed_hands import goal_names
from scorer.commands import completion, display
from scorer.commands.claiming import CARDS_HELP, Photos, ask, at_a_terminal, judgement_report, show_hand, show_miss
from scorer.commands.output import Reply, refusals
from scorer.commands.typed_names import claimant
from scorer.ledger.log import Ledger
from scorer.messages.matches import claim_text, goal_name
from scorer.photo.shown_cards import shown
from scorer.referee import claims
from scorer.referee.claims import Ruling
from scorer.referee.match import Match
from scorer.referee.refusals import Refused, WhichGoal
from scorer.referee.rounds import require_round
from scorer.referee.steps import Claim


def claim(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="Who claims.", autocompletion=completion.player)],
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARD", help=CARDS_HELP, autocompletion=completion.card)
    ] = None,
    goal: Annotated[
        str, typer.Option("--as", metavar="GOAL", help="The meld or recipe claimed.", autocompletion=completion.goal)
    ] = "",
    photo: Photos = None,
    trust: Annotated[bool, typer.Option("--trust", help="Take the table's word, with no cards.")] = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Judge a player's claim and, if it stands, record it.

    Exits with 0 if it stands, 1 if the rules refuse it, and 2 for bad input.

    \b
    Examples:
      cards score claim Ann ma pa mice cookie sugar cube grape nuts
      cards score claim Ben 4 halflings 3 fungus 2 eel wild --as "cave chowder"
      cards score claim Cy --photo hand.jpg
      cards score claim Ann --as "full house" --trust
    """
    ledger = Ledger()
    with refusals(json, lang) as reply:
        seen = ledger.match()
        game = reply.as_typed(seen).game
        player, named = claimant(seen, [player, *(cards or ())])
        if trust and (named or photo):
            raise BadInput("--trust takes no cards. Leave it out to have the cards judged, or leave the cards out.")
        goal = goal and goal_names(game).find(goal)
        hand, pictured = shown(game, named, photo or (), [goal] if goal else claims.claimable(seen, player))
        if not (hand or trust or photo):
            raise BadInput(f"Name {seen.name_of(player)}'s cards, give --photo, or take the table's word with --trust.")
        claimed = None if trust else hand

        def rule_on(goal: str) -> Ruling:
            return claims.rule_on(seen, player, claimed, goal or claims.pictured_goal(seen, player, pictured))

        # Any question is asked before the ledger is locked, so that nobody else waits for the answer.
        ruling = _settled(reply, rule_on, goal)

        def decide(match: Match) -> Claim:
            require_round(match, seen.number, seen.round.number)
            return claims.claim(match, player, claimed, ruling.goal)

        try:
            if ruling.valid:
                seen = ledger.record(decide).match
        except Refused as refused:
            if refused.bad_input:
                raise
            # Somebody else's step came first, so what was seen is out of date.
            ruling, seen = ruling._replace(valid=False, obstacle=refused.reason), ledger.current() or seen
        if json:
            print_json(_ruling_report(reply.as_shown(seen), ruling) | {"status": display.match_report(seen)})
        else:
            _show_ruling(reply, reply.as_shown(seen), ruling)
    raise typer.Exit(0 if ruling.valid else 1)


def _settled(reply: Reply, rule_on: Callable[[str], Ruling], goal: str) -> Ruling:
    """At a terminal, the player is asked which goal is meant where the cards do not say."""
    try:
        return rule_on(goal)
    except Refused as refused:
        doubt = refused.reason
        if reply.json or not (isinstance(doubt, WhichGoal) and at_a_terminal()):
            raise
        game = reply.as_shown(doubt.match).game
        choices = {goal_name(game, key): key for key in doubt.choices}
        if not (answer := ask(reply.refusal(doubt)[0], list(choices), game.rules.goal_word)):
            raise BadInput(_("No answer, so nothing was recorded.")) from refused
    return rule_on(choices[answer])


def _ruling_report(match: Match, ruling: Ruling) -> dict[str, object]:
    from scorer.messages.refusals import ruling_text

    report: dict[str, object]
    if ruling.judgement:
        report = judgement_report(match.game, ruling.judgement)
    elif ruling.goal:
        report = {"matches": [ruling.goal], "cards": [], "goal": ruling.goal, "short": 0}
    else:
        report = {"matches": [], "cards": [], "nearest": []}
    if ruling.obstacle and "nearest" in report:
        report["nearest"] = []
    return report | {"valid": ruling.valid, "reason": ruling_text(match, ruling)}


def _show_ruling(reply: Reply, match: Match, ruling: Ruling) -> None:
    if ruling.judgement:
        show_hand(match.game, ruling.judgement.hand)
    if ruling.valid:
        say(Styled(_("Yes."), "bold green"), " ", claim_text(match, match.round.claims[-1]))
        say()
        display.show_status(match)
    elif ruling.obstacle:
        reason, cure = reply.refusal(ruling.obstacle)
        say(Styled(_("No."), "bold red"), " ", reason)
        if cure:
            display.hint(cure)
    elif ruling.judgement:
        show_miss(match.game, ruling.judgement)
