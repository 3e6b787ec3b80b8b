"""A step in words: as a question before it is taken, and as news afterwards."""

from cards.language.catalogue import _, ngettext, together
from scorer.ledger.entries import Entry, Imported
from scorer.messages.matches import claim_text, goal_name
from scorer.referee import steps
from scorer.referee.match import Match


def announcement(entry: Entry) -> str:
    if entry.how == "undo":
        # Translators: {news} is a whole sentence, such as "Ann made Full House."
        return _("Taken back: {news}", news=happened(entry))
    return _("Put back: {news}", news=happened(entry)) if entry.how == "redo" else happened(entry)


def happened(entry: Entry) -> str:
    """What an entry's step did."""
    step, now, before = entry.step, entry.match, entry.before or entry.match
    match step:
        case Imported():
            return " ".join(import_texts(step))
        case steps.Start():
            players = together(step.players)
            return _(
                "Match {match} of {game} began, for {players}.", match=now.number, game=now.game.title, players=players
            )
        case steps.Join() | steps.Leave() | steps.Reseat() | steps.Rename() | steps.Merge():
            return _seated(before, now, step, entry.matches)
        case steps.Deal():
            return " ".join(told for player in now.everyone for told in _dealt(before, step, player)) or _(
                "Nothing was dealt."
            )
        case steps.Claim():
            return claim_text(now, step)
        case steps.Next():
            return _("Round {round} began.", round=now.round.number)
        case steps.Reassign() | steps.Strike() | steps.Amend():
            return _corrected(before, step)
        case steps.Finish(verdict=""):
            return _("Match {match} was finished.", match=now.number)
        case steps.Finish():
            verdict = now.game.rules.verdict_name(step.verdict)
            return _('Match {match} was finished, with the verdict "{verdict}".', match=now.number, verdict=verdict)
        case steps.Resume() if before.finished:
            return _("Match {match} was reopened.", match=now.number)
        case steps.Resume():
            return _("Match {match} was resumed.", match=now.number)
        case steps.Delete():
            return _("Match {match} was deleted.", match=now.number)
        case steps.Restore():
            return _("Match {match} was restored.", match=now.number)


def proposal(now: Match, step: steps.Step) -> str:
    """The question to ask before a step that has consequences."""
    match step:
        case steps.Reassign():
            goal, player = _claimed(now, step)[1], now.name_of(step.claim.player)
            return _("Give {goal} to {player}?", goal=goal, player=player)
        case steps.Strike():
            player, goal = _claimed(now, step)
            return _("Strike {player}'s claim of {goal}?", player=player, goal=goal)
        case steps.Amend(winners=()):
            return _("Count round {round} for nobody?", round=step.round)
        case steps.Amend():
            players = together(now.names_of(step.winners))
            return _("Give round {round} to {players}?", round=step.round, players=players)
        case steps.Merge():
            player, other = now.names_of((step.player, step.into))
            return _("Count {player} and {other} as one person?", player=player, other=other)
        case steps.Leave():
            return _("Is {player} leaving the table? Their wins are kept.", player=now.name_of(step.player))
        case steps.Next():
            return _("Give up round {round}?", round=now.round.number)
        case steps.Finish():
            return _("Finish match {match}?", match=now.number)
        case steps.Resume():
            return _("Reopen match {match}?", match=now.number)
        case steps.Delete():
            return _("Delete match {match}?", match=now.number)
        case _:
            return _("Go ahead?")


def import_texts(imported: Imported) -> list[str]:
    told = []
    if imported.added:
        told.append(ngettext("{count} match was imported.", "{count} matches were imported.", imported.added))
    if imported.updated:
        told.append(
            ngettext(
                "{count} match was brought up to date.", "{count} matches were brought up to date.", imported.updated
            )
        )
    if imported.unchanged:
        told.append(
            ngettext("{count} match was here already.", "{count} matches were here already.", imported.unchanged)
        )
    told += [
        _("Match {match} went on differently here and in the file, so it stays as it is here.", match=number)
        for number in imported.conflicts
    ]
    return told or [_("The file holds no matches.")]


def _seated(before: Match, now: Match, step: steps.Seating, matches: int) -> str:
    match step:
        case steps.Join() if step.player in before.everyone:
            return _("{player} came back to the table.", player=now.name_of(step.player))
        case steps.Join():
            return _("{player} joined the table.", player=now.name_of(step.player))
        case steps.Leave():
            return _("{player} left the table.", player=now.name_of(step.player))
        case steps.Reseat():
            return _("The seat order is now {players}.", players=together(now.names_of(step.players)))
    old, new = before.name_of(step.player), step.name if isinstance(step, steps.Rename) else now.name_of(step.into)
    if matches == 1:
        return _("{old} is now {new}, in match {match}.", old=old, new=new, match=now.number)
    return ngettext(
        "{old} is now {new}, in {count} match.", "{old} is now {new}, in {count} matches.", matches, old=old, new=new
    )


def _dealt(before: Match, step: steps.Deal, player: str) -> list[str]:
    game, name = before.game, before.name_of(player)
    given, taken = [], []
    if role := step.roles.get(player):
        given.append(game.name_of(role))
    elif player in step.roles and player in before.roles:
        taken.append(game.name_of(before.roles[player]))
    if goal := step.goals.get(player):
        given.append(goal_name(game, goal))
    elif player in step.goals and before.round.goals.get(player):
        taken.append(goal_name(game, before.round.goals[player]))
    told = [_("{player} has {cards}.", player=name, cards=together(given))] if given else []
    if taken:
        told.append(_("{player} no longer has {cards}.", player=name, cards=together(taken)))
    return told


def _corrected(before: Match, step: steps.Correction) -> str:
    if isinstance(step, steps.Amend):
        if not step.winners:
            return _("Round {round} now goes to nobody.", round=step.round)
        return _(
            "Round {round} now goes to {players}.", round=step.round, players=together(before.names_of(step.winners))
        )
    player, goal = _claimed(before, step)
    if isinstance(step, steps.Strike):
        return _("{player}'s claim of {goal} in round {round} was struck.", player=player, goal=goal, round=step.round)
    return _(
        "{player}'s claim of {goal} in round {round} now goes to {other}.",
        player=player,
        goal=goal,
        round=step.round,
        other=before.name_of(step.claim.player),
    )


def _claimed(before: Match, step: steps.Reassign | steps.Strike) -> tuple[str, str]:
    """The names of the player and the goal of the claim that is corrected."""
    claim = before.rounds[step.round - 1].claims[step.place]
    return before.name_of(claim.player), goal_name(before.game, claim.goal)
