"""`cards score start`, `deal`, `claim`, `status`, `next` and `finish`."""

from typing import Annotated

import typer

from cards.cli.options import GameName, Json
from cards.cli.terminal import Styled, print_json, say
from cards.errors import BadInput
from cards.language.typed_hands import goal_names
from scorer.commands import board, completion
from scorer.commands.claiming import CARDS_HELP, Photos, ask, at_a_terminal, show_hand, show_refusal, verdict_report
from scorer.commands.recording import MatchNumber, refusals, report
from scorer.ledger.log import Ledger
from scorer.messages.matches import happened, verdict_call
from scorer.photo.shown_cards import shown
from scorer.referee import decisions as referee
from scorer.referee.judge import Verdict
from scorer.referee.match import Match
from scorer.referee.steps import Claim, Deal, Finish


def start(
    game: GameName,
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER", help="In seat order.", autocompletion=completion.regular)
    ],
    first: Annotated[
        str,
        typer.Option(
            metavar="PLAYER", help="Who starts round 1, if not the first named.", autocompletion=completion.regular
        ),
    ] = "",
    json: Json = False,
) -> None:
    """Start a match and its first round. An unfinished one is kept.

    \b
    Examples:
      cards score start borrowers Ann Ben "Mary Jane"
      cards score start harvest Ann Ben --first Ben
    """
    from cards.loading.games import load_game

    loaded, ledger = load_game(game), Ledger()
    step = referee.start(loaded, players, first)
    earlier = ledger.current()
    report(ledger.start(loaded, step).match, json)
    if earlier and not earlier.finished and not json:
        say()
        board.hint(f"Match {earlier.number} is kept, unfinished: `cards score resume {earlier.number}` returns to it.")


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

    if (goal or role) and not player:
        raise BadInput("Say whose it is: `cards score deal PLAYER --recipe NAME --monster NAME`.")

    def decide(match: Match) -> Deal:
        game = match.game
        referee.require_dealing(game, goal=bool(goal), role=bool(role))
        takers = [referee.player_names(match).find(player)] if player else match.players
        if not (goal or role):
            return referee.deal_at_random(match, takers, Random())
        goals = {takers[0]: goal_names(game).find(goal)} if goal else {}
        roles = {takers[0]: referee.role_names(game).find(role)} if role else {}
        return referee.deal(match, goals, roles)

    with refusals(json):
        report(Ledger().record(decide).match, json)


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
    seen = ledger.match()
    game = seen.game
    player, named = referee.claimant(seen, [player, *(cards or ())])
    if trust and (named or photo):
        raise BadInput("--trust takes no cards. Leave it out to have the cards judged, or leave the cards out.")
    goal = goal and goal_names(game).find(goal)
    hand, pictured = shown(game, named, photo or ())
    if not (hand or trust or photo):
        raise BadInput(f"Name {player}'s cards, give --photo, or take the table's word with --trust.")
    claimed = None if trust else hand

    def settle(match: Match) -> Verdict:
        return referee.rule_on(match, player, claimed, goal or referee.pictured_goal(match, player, pictured))

    # Any question is asked before the ledger is locked, so that nobody else waits for the answer.
    try:
        verdict = settle(seen)
    except referee.WhichGoal as doubt:
        if json or not at_a_terminal():
            raise
        if not (goal := ask(doubt.question, doubt.choices, game.rules.goal_word)):
            raise BadInput("No answer, so nothing was recorded.") from doubt
        verdict = settle(seen)

    def decide(match: Match) -> Claim:
        referee.require_round(match, seen.number, seen.round.number)
        return referee.claim(match, player, claimed, verdict.goal)

    entry = None
    try:
        entry = ledger.record(decide) if verdict.valid else None
    except referee.Refused as refusal:
        # Somebody else's step came first, so what was seen is out of date.
        verdict, seen = verdict._replace(valid=False, reason=str(refusal)), ledger.current() or seen
    if json:
        print_json(verdict_report(verdict, hand) | {"status": board.match_report(entry.match if entry else seen)})
    elif entry:
        show_hand(game, hand)
        say(Styled("Yes. ", "bold green"), happened(entry.match, entry.step))
        say()
        board.show_status(entry.match)
    else:
        show_hand(game, hand)
        show_refusal(game, verdict, hand)
        if seen.state == "round-over":
            board.hint("Play on with `cards score next`, or take the last step back with `cards score undo`.")
    raise typer.Exit(0 if entry else 1)


def status(number: MatchNumber = 0, json: Json = False) -> None:
    """Show the scores, and what is left to make.

    \b
    Examples:
      cards score status
      cards score status --match 3 --json
    """
    report(Ledger().match(number), json)


def next_(
    abandon: Annotated[bool, typer.Option("--abandon", help="Give up a round that nobody has won.")] = False,
    json: Json = False,
) -> None:
    """Begin the next round. Round wins carry over.

    \b
    Examples:
      cards score next
      cards score next --abandon
    """
    with refusals(json):
        report(Ledger().record(lambda match: referee.next_round(match, abandon)).match, json)


def finish(
    verdict: Annotated[
        str, typer.Option(metavar="WORD", help="Harvest's ending: free or eat.", autocompletion=completion.verdict)
    ] = "",
    number: MatchNumber = 0,
    json: Json = False,
) -> None:
    """End the match. Whoever won most rounds is the champion.

    \b
    Examples:
      cards score finish
      cards score finish --verdict free
    """
    ledger = Ledger()
    seen = ledger.match(number)
    ended, endings = seen.after(Finish(seen.verdict)), seen.game.rules.verdicts
    if ended.verdict_due and not verdict and not json and at_a_terminal():
        verdict = ask(verdict_call(ended), list(endings), "verdict", list(endings.values()))
    with refusals(json):
        match = ledger.record(lambda match: referee.finish(match, verdict), seen.number).match
    report(match, json)
    if match.round.claims and not match.round.over and not json:
        board.hint(f"Round {match.round.number} was cut short, and counts for nobody. `cards score undo` plays on.")
