"""A refusal in words. They name no command: the terminal adds its own cures."""

from msgspec.structs import replace

from cards.language.catalogue import _, either, later, ngettext, number, together
from cards.model.game import Game
from scorer.messages.judgements import explain
from scorer.messages.matches import goal_name, outcome
from scorer.referee import refusals as why
from scorer.referee.claims import Ruling
from scorer.referee.match import Match
from scorer.referee.seating import LONGEST_NAME

_IN_MATCH = {
    "finished": later("Match {match} is finished."),
    "unfinished": later("Match {match} is not finished yet."),
    "verdict-due": later("Match {match} is finished."),
    "deleted": later("Match {match} is deleted."),
    "not-deleted": later("Match {match} is not deleted."),
    "round-over": later("Round {round} is over."),
    "round-unfinished": later("Round {round} is still being played."),
    "no-result": later("Round {round} is still being played, so it has no result to correct."),
    "moved-on": later("The table has moved on to round {round} of match {match}."),
    "no-leader": later("Nobody has won a round, so nobody can give the verdict."),
    "all-dealt": later("Everything has been dealt already."),
    "table-full": later("The table is full: {game} seats at most {most}."),
    "too-few": later("{game} needs at least {fewest} at the table. Seat someone else first, or finish the match."),
}
_ABOUT_PLAYER = {
    "seated": later("{player} is already at the table."),
    "away": later("{player} has left the table."),
    "not-in-round": later("{player} did not sit in round {round}."),
    "has-claim": later("That claim is already {player}'s."),
    "has-name": later("That is already {player}'s name."),
    "no-goal-left": later("Nothing is left for {player} to make."),
}
_BAD_NAME = {
    "empty": later("Type a name."),
    "long": later('"{name}..." is too long. A name has at most {longest} characters.'),
    "unprintable": later('"{name}" holds a character that cannot be shown. Type it again.'),
    "twice": later('"{other}" and "{name}" read as one name. Add an initial to one of them.'),
}
_BAD_HOUSE_RULE = {
    "to_win": later("The number to make in a round must be from 1 to {most}."),
    "points_to_win": later("The points that win a round must be from 1 to {most}."),
    "first_to": later("The rounds that win the match must be from 1 to {most}."),
    "both": later("A round is won on points or on the number made. Choose one of the two."),
}
_NOT_IN_GAME = {
    "goals": later("{game} has no goals to judge cards by."),
    "dealt-goals": later("In {game} the goals lie open to all, so there are none to deal."),
    "roles": later("The players of {game} take no role cards, so there is none to note."),
    "verdicts": later("{game} ends without a verdict, so leave that out."),
    "points": later("Nothing in {game} is worth points, so a round cannot be won on them."),
}
_BAD_SCORE_FILE = {
    "newer": later(
        "{path} was written by a newer Meldwright (format {detail}). It is untouched. Upgrade Meldwright to open it."
    ),
    "locked": later("Another program has locked {path}. Nothing was recorded. Close it and try again."),
    "unusable": later("Cannot use {path}: {detail}. Nothing was recorded. Check its permissions and the free space."),
    "damaged": later(
        "{path} is damaged: {detail}. It is untouched. Put back a copy, or move it away to begin a new score file."
    ),
}
_BAD_EXPORT = {
    "large": later("That file is larger than the limit of 100 MB. Nothing was imported."),
    "foreign": later("That is not a whole file of scores from Meldwright. Nothing was imported. Export it again."),
    "newer": later("That file is from a newer Meldwright. Nothing was imported. Upgrade this one first."),
    "unsound": later("Match {match} in that file does not add up. Nothing was imported. Export it again."),
}


def ruling_text(match: Match, ruling: Ruling) -> str:
    if ruling.obstacle:
        return refusal_text(ruling.obstacle, match.game)
    return explain(match.game, ruling.judgement) if ruling.judgement else _("Taken on the table's word.")


def refusal_text(reason: why.Reason, game: Game | None = None) -> str:
    """`game` is the match's game in the reader's language, where that is not its own."""
    if isinstance(reason, why.AboutMatch):
        return _about_match(reason, replace(reason.match, game=game) if game else reason.match)
    match reason:
        case why.MatchChanged():
            return _("The scores have changed in the meantime, so nothing was done. Look again.")
        case why.NothingTo():
            return _("There is nothing to undo.") if reason.action == "undo" else _("There is nothing to redo.")
        case why.BadName():
            return _(_BAD_NAME[reason.fault], name=reason.name, other=reason.other, longest=LONGEST_NAME)
        case why.UnknownPlayer():
            return _('There is no player called "{name}".', name=reason.name)
        case why.WrongSeats():
            return _wrong_seats(game.title if game else reason.title, *reason.seats, reason.named)
        case why.BadHouseRule():
            return _(_BAD_HOUSE_RULE[reason.rule], most=number(reason.most))
        case why.NotInGame():
            return _(_NOT_IN_GAME[reason.lacks], game=game.title if game else reason.title)
        case why.NoClaim():
            return _("Round {round} has no such claim.", round=reason.round)
        case why.NoMatch(number=0):
            return _("No match has been started.")
        case why.NoMatch():
            return _("There is no match {match}.", match=reason.number)
        case why.BadScoreFile():
            return _(_BAD_SCORE_FILE[reason.fault], path=reason.path, detail=reason.detail)
        case why.BadExport():
            return _(_BAD_EXPORT[reason.fault], match=reason.match)


def _about_match(reason: why.AboutMatch, now: Match) -> str:
    game, name = now.game, now.name_of
    match reason:
        case why.InMatch():
            fewest, most = game.rules.players
            blanks = {"match": now.number, "round": now.round.number, "game": game.title}
            told = _(_IN_MATCH[reason.rule], fewest=fewest, most=most, **blanks)
            return f"{told} {outcome(now, now.round)}" if reason.rule == "round-over" else told
        case why.AboutPlayer():
            return _(_ABOUT_PLAYER[reason.rule], player=name(reason.player), round=reason.round)
        case why.CardsFallShort():
            return explain(game, reason.judgement)
        case why.GoalsGone():
            makers = {goal_name(game, goal): name(now.round.makers[goal]) for goal in reason.goals}
            return " ".join(
                _("{player} has already made {goal} this round.", player=player, goal=goal)
                for goal, player in makers.items()
            )
        case why.NotTheirGoal():
            return _not_theirs(now, reason)
        case why.AlreadyHeld():
            card = goal_name(game, reason.key) if reason.key in game.goals else game.name_of(reason.key)
            return _("{player} has {card}, and no two players share one.", player=name(reason.holder), card=card)
        case why.TwoPeople():
            players = together(now.names_of(reason.players))
            return _(
                "{players} sat together in match {match}, so they are two people.", players=players, match=now.number
            )
        case why.AlreadyStarted():
            return _("Somebody has just started match {match}.", match=now.number)
        case why.WhichGoal():
            return _which_goal(now, reason)
        case why.WrongOrder():
            return _("Name each of {players} once.", players=together(now.names_of(now.players)))
        case why.NoRound():
            blanks = {"match": now.number, "round": reason.number, "last": len(now.rounds)}
            return _("Match {match} has no round {round}. Its last is round {last}.", **blanks)


def _wrong_seats(title: str, fewest: int, most: int, named: int) -> str:
    if fewest < most:
        blanks = {"game": title, "fewest": fewest, "most": most, "named": named}
        return _("{game} seats {fewest} to {most} players, and you named {named}.", **blanks)
    return ngettext(
        "{game} seats {count} player, and you named {named}.",
        "{game} seats {count} players, and you named {named}.",
        most,
        game=title,
        named=named,
    )


def _not_theirs(now: Match, reason: why.NotTheirGoal) -> str:
    game = now.game
    blanks = {
        "player": now.name_of(reason.player),
        "goal": goal_name(game, reason.goal),
        "goal_word": game.rules.goal_word,
    }
    if reason.holder:
        # Translators: as in "Cave Chowder is Ann's recipe, not Ben's."
        return _("{goal} is {holder}'s {goal_word}, not {player}'s.", holder=now.name_of(reason.holder), **blanks)
    own = goal_name(game, now.round.goal_of(reason.player))
    # Translators: as in "Ann's recipe is Cave Chowder, not Slippery Gumbo."
    return _("{player}'s {goal_word} is {own}, not {goal}.", own=own, **blanks)


def _which_goal(now: Match, doubt: why.WhichGoal) -> str:
    player, word = now.name_of(doubt.player), now.game.rules.goal_word
    made = either(goal_name(now.game, goal) for goal in doubt.made)
    if doubt.doubt == "pictured":
        goals = together(goal_name(now.game, goal) for goal in doubt.choices)
        return _("The photo shows {goals}. Which is {player}'s?", goals=goals, player=player)
    if doubt.doubt == "open":
        question = _("Which {goal_word} does {player} claim?", goal_word=word, player=player)
        return " ".join([_("These cards make {goals}.", goals=made), question]) if made else question
    told = [_("No {goal_word} is noted for {player}.", goal_word=word, player=player)]
    if made:
        told.append(_("These cards would make {goals}.", goals=made))
    return " ".join([*told, _("Which is it?")])
