"""`cards score undo`, `redo`, `reassign`, `strike` and `amend`."""

from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json
from cards.cli.terminal import Styled, print_json, say
from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import normalised
from cards.language.typed_hands import goal_names
from scorer.commands import completion, display
from scorer.commands.output import DryRun, MatchNumber, Reply, Yes, refusals, show_changes
from scorer.commands.typed_names import find_player
from scorer.ledger.entries import Entry
from scorer.ledger.log import Ledger
from scorer.messages.steps import announcement, happened
from scorer.referee import corrections, seating
from scorer.referee.match import Match
from scorer.referee.refusals import NoClaim, Refused
from scorer.referee.steps import (
    Amend,
    Correction,
    Delete,
    Reassign,
    Restore,
    Resume,
    Strike,
)

ClaimedGoal = Annotated[
    str, typer.Argument(metavar="GOAL", help="The meld or recipe that was claimed.", autocompletion=completion.any_goal)
]
RoundNumber = Annotated[int | None, typer.Option("--round", metavar="N", help="An earlier round than this one.")]
Claimant = Annotated[
    str,
    typer.Option("--from", metavar="PLAYER", help="Whose claim, if several made it.", autocompletion=completion.player),
]


def undo(number: MatchNumber = 0, lang: Lang = "", json: Json = False) -> None:
    """Take back the last step, whatever it was. Repeat to go further back.

    \b
    Examples:
      cards score undo
      cards score undo --match 3
    """
    with refusals(json, lang) as reply:
        _show_reverted(reply, Ledger().undo(number))


def redo(number: MatchNumber = 0, lang: Lang = "", json: Json = False) -> None:
    """Put back what undo took. Repeat to put back more.

    \b
    Examples:
      cards score redo
    """
    with refusals(json, lang) as reply:
        _show_reverted(reply, Ledger().redo(number))


def reassign(
    goal: ClaimedGoal,
    player: Annotated[
        str, typer.Argument(metavar="PLAYER", help="Who really made it.", autocompletion=completion.player)
    ],
    round_number: RoundNumber = None,
    claimant: Claimant = "",
    number: MatchNumber = 0,
    dry_run: DryRun = False,
    yes: Yes = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Give one claim to another player. The round's winner follows from the claims.

    \b
    Examples:
      cards score reassign "full house" Ben
      cards score reassign "cave chowder" Cy --round 2 --dry-run
    """

    def decide(match: Match) -> Reassign:
        claim = _find_claim(reply.as_typed(match), round_number, goal, claimant)
        return corrections.reassign(match, *claim, find_player(match, player))

    with refusals(json, lang) as reply:
        reply.news(*reply.record_with_care(decide, number, yes=yes, dry_run=dry_run))


def strike(
    goal: ClaimedGoal,
    round_number: RoundNumber = None,
    claimant: Claimant = "",
    number: MatchNumber = 0,
    dry_run: DryRun = False,
    yes: Yes = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Remove one claim, and leave the others.

    \b
    Examples:
      cards score strike "full house"
      cards score strike recipe --round 2 --match 3
    """

    def decide(match: Match) -> Strike:
        return corrections.strike(match, *_find_claim(reply.as_typed(match), round_number, goal, claimant))

    with refusals(json, lang) as reply:
        reply.news(*reply.record_with_care(decide, number, yes=yes, dry_run=dry_run))


def amend(
    round_number: Annotated[int, typer.Argument(metavar="ROUND", help="The round to correct.")],
    winner: Annotated[
        list[str] | None,
        typer.Option(metavar="PLAYER", help="Who won. Repeat for a shared win.", autocompletion=completion.player),
    ] = None,
    nobody: Annotated[bool, typer.Option("--nobody", help="The round counts for nobody.")] = False,
    number: MatchNumber = 0,
    dry_run: DryRun = False,
    yes: Yes = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Correct who won an earlier round. Later rounds stay as they are.

    \b
    Examples:
      cards score amend 1 --winner Ben
      cards score amend 2 --winner Ann --winner Cy --match 3
    """
    winners = seating.parted(winner or ())
    if bool(winners) == nobody:
        raise BadInput("Give either --winner PLAYER or --nobody.")

    def decide(match: Match) -> Amend:
        return corrections.amend(match, round_number, [find_player(match, name) for name in winners])

    with refusals(json, lang) as reply:
        reply.news(*reply.record_with_care(decide, number, yes=yes, dry_run=dry_run))


def _find_claim(match: Match, round_number: int | None, goal: str, claimant: str) -> tuple[int, int]:
    """The round and place of a goal's last claim. The game's word for a goal, such as "recipe", means any."""
    game = match.game
    played = match.round if round_number is None else corrections.round_numbered(match, round_number)
    key = "" if normalised(goal) == normalised(game.rules.goal_word) else goal_names(game).find(goal)
    player = claimant and find_player(match, claimant)
    found = {
        (claim.player, claim.goal): place
        for place, claim in enumerate(played.claims)
        if key in ("", claim.goal) and player in ("", claim.player)
    }
    if not found:
        raise Refused(NoClaim(played.number))
    if len(found) > 1 and not key:
        raise BadInput(f"Round {played.number} has several claims. Name the {game.rules.goal_word}, or give --from.")
    if len(found) > 1:
        makers = either(match.name_of(maker) for maker, _goal in found)
        raise BadInput(f"Several players made that. Say whose claim it is, with --from {makers}.")
    [place] = found.values()
    return played.number, place


def _show_reverted(reply: Reply, entry: Entry) -> None:
    """An undo or a redo, and the match that it touched; or the current one, if that has changed or several were."""
    ledger = Ledger()
    stays = entry.matches == 1 and entry.before and not isinstance(entry.step, Resume | Delete | Restore)
    match = ledger.match(entry.match.number) if stays else ledger.current()
    shown = entry.translated(reply.as_shown(entry.match).game)
    if reply.json:
        told = {"undone" if entry.how == "undo" else "redone": happened(shown)}
        print_json(told | (display.match_report(match) if match else {}))
        return
    say(Styled(announcement(shown), "bold yellow"))
    if isinstance(entry.step, Correction):
        sides = (entry.match, entry.before) if entry.how == "undo" else (entry.before, entry.match)
        show_changes(reply.changes(*sides))
    if match:
        say()
        reply.status(match)
