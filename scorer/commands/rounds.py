"""`cards score deal`, `status`, `next` and `finish`."""

from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json
from cards.errors import BadInput
from cards.language.catalogue import _
from scorer.commands import completion, display
from scorer.commands.output import MatchNumber, Reply, Yes, refusals
from scorer.commands.typed_names import find_player, find_role, find_verdict
from scorer.ledger.log import Ledger
from scorer.messages.matches import verdict_call
from scorer.referee import rounds
from scorer.referee.match import Match
from scorer.referee.steps import Deal, Finish


def deal(
    player: Annotated[
        str, typer.Argument(metavar="PLAYER", help="Everybody, if left out.", autocompletion=completion.player)
    ] = "",
    goal: Annotated[
        str, typer.Option("--recipe", "--goal", metavar="NAME", help="Their recipe.", autocompletion=completion.goal)
    ] = "",
    role: Annotated[
        str, typer.Option("--monster", "--role", metavar="NAME", help="Their monster.", autocompletion=completion.role)
    ] = "",
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Note a player's recipe and monster, or deal them at random.

    A random deal fills in what is not noted. If everything is, it deals afresh.

    \b
    Examples:
      cards score deal Ann --recipe "cave chowder" --monster trolls
      cards score deal
    """
    from random import Random

    from cards.language.typed_hands import goal_names
    from scorer.referee import dealing

    if (goal or role) and not player:
        raise BadInput("Say whose it is: `cards score deal PLAYER --recipe NAME --monster NAME`.")

    def decide(match: Match) -> Deal:
        game = reply.as_typed(match).game
        dealing.require_dealing(game, goal=bool(goal), role=bool(role))
        takers = [find_player(match, player)] if player else match.players
        if not (goal or role):
            return dealing.deal_at_random(match, takers, Random())
        goals = {takers[0]: goal_names(game).find(goal)} if goal else {}
        roles = {takers[0]: find_role(game, role)} if role else {}
        return dealing.deal(match, goals, roles)

    with refusals(json, lang) as reply:
        reply.status(Ledger().record(decide).match)


def status(number: MatchNumber = 0, lang: Lang = "", json: Json = False) -> None:
    """Show the scores, and what is left to make.

    \b
    Examples:
      cards score status
      cards score status --match 3 --json
    """
    with refusals(json, lang) as reply:
        reply.status(Ledger().match(number))


def next_(
    abandon: Annotated[bool, typer.Option("--abandon", help="Give up a round that nobody has won.")] = False,
    yes: Yes = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Begin the next round. Round wins carry over.

    \b
    Examples:
      cards score next
      cards score next --abandon
    """
    with refusals(json, lang) as reply:
        entry, _changes = reply.record_with_care(lambda match: rounds.next_round(match, abandon), yes=yes)
        reply.status(entry.match)


def finish(
    verdict: Annotated[
        str, typer.Option(metavar="WORD", help="Harvest's ending: free or eat.", autocompletion=completion.verdict)
    ] = "",
    number: MatchNumber = 0,
    yes: Yes = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """End the match. Whoever won most rounds is the champion.

    \b
    Examples:
      cards score finish
      cards score finish --verdict free
    """
    with refusals(json, lang) as reply:
        seen = Ledger().match(number)
        chosen = find_verdict(reply.as_typed(seen).game, verdict) or _asked_verdict(reply, seen)
        match = reply.record_with_care(lambda match: rounds.finish(match, chosen), seen.number, yes=yes)[0].match
        reply.status(match)
        if match.round.claims and not (match.round.over or seen.finished or json):
            told = _("Round {round} was cut short, and counts for nobody.", round=match.round.number)
            display.hint(" ".join([told, _("{command} plays on.", command="`cards score undo`")]))


def _asked_verdict(reply: Reply, match: Match) -> str:
    """Empty if none is due, or if there is nobody to ask."""
    from scorer.commands.claiming import ask, at_a_terminal

    if reply.json or not (match.after(Finish(match.verdict)).verdict_due and at_a_terminal()):
        return ""
    ended = reply.as_shown(match).after(Finish())
    rules = ended.game.rules
    keys = {rules.verdict_name(key): key for key in rules.verdicts}
    return keys.get(ask(verdict_call(ended), list(keys), "verdict", list(rules.verdicts.values())), "")
