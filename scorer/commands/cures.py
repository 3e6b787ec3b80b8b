"""What to type next, after a refusal."""

from cards.language.catalogue import _, either
from cards.model.game import Game
from scorer.messages.matches import goal_name
from scorer.referee import refusals as why


def cure_for(reason: why.Reason, game: Game | None) -> str:
    """`game` is the match's, in the reader's language."""
    match reason:
        case why.InMatch(rule="finished"):
            command = f"`cards score resume {reason.match.number}`"
            return _("{command} reopens it.", command=command)
        case why.InMatch(rule="verdict-due"):
            rules = (game or reason.match.game).rules
            option = f"--verdict {either(map(rules.verdict_name, rules.verdicts))}"
            return _("Give the verdict with {option}.", option=option)
        case why.InMatch(rule="deleted"):
            command = f"`cards score restore {reason.match.number}`"
            return _("{command} puts it back.", command=command)
        case why.InMatch(rule="round-over"):
            commands = {"next": "`cards score next`", "undo": "`cards score undo`"}
            return _("Play on with {next}, or take the last step back with {undo}.", **commands)
        case why.InMatch(rule="round-unfinished"):
            return _("{command} gives it up, with no winner.", command="`cards score next --abandon`")
        case why.InMatch(rule="no-result"):
            return _("{command} takes back a claim.", command="`cards score strike`")
        case why.AboutPlayer(rule="away"):
            return _("{command} seats them again.", command="`cards score join`")
        case why.WhichGoal():
            goals = reason.match.game.goals
            richest = max(reason.made or reason.choices, key=lambda key: goals[key].points)
            example = f'--as "{goal_name(game or reason.match.game, richest)}"'
            return _("Say it with {option}, such as {example}.", option="--as", example=example)
        case why.NoClaim():
            return _("Name another round with {option}.", option="--round N")
        case why.NoMatch(number=0):
            return _("Begin with {command}.", command="`cards score start GAME PLAYER...`")
        case why.NoMatch():
            return _("{command} lists them.", command="`cards score history`")
        case why.NotInGame(lacks="goals"):
            return _("Add them to a game.toml; {command} makes an example.", command="`cards new`")
        case why.BadScoreFile(fault="unusable"):
            return _("Or set {variable} to another folder.", variable="CARDS_HOME")
        case _:
            return ""
