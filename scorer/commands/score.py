"""`cards score`."""

import typer

from cards.cli.lazy_group import LazyGroup

_PLAY, _PEOPLE, _CORRECT, _RECORDS = "Play a match", "People", "Put things right", "Past matches"
COMMANDS = {
    "start": ("scorer.commands.start:start", _PLAY),
    "deal": ("scorer.commands.rounds:deal", _PLAY),
    "claim": ("scorer.commands.claim:claim", _PLAY),
    "status": ("scorer.commands.rounds:status", _PLAY),
    "next": ("scorer.commands.rounds:next_", _PLAY),
    "finish": ("scorer.commands.rounds:finish", _PLAY),
    "again": ("scorer.commands.start:again", _PLAY),
    "join": ("scorer.commands.players:join", _PEOPLE),
    "leave": ("scorer.commands.players:leave", _PEOPLE),
    "seat": ("scorer.commands.players:seat", _PEOPLE),
    "rename": ("scorer.commands.players:rename", _PEOPLE),
    "undo": ("scorer.commands.corrections:undo", _CORRECT),
    "redo": ("scorer.commands.corrections:redo", _CORRECT),
    "reassign": ("scorer.commands.corrections:reassign", _CORRECT),
    "strike": ("scorer.commands.corrections:strike", _CORRECT),
    "amend": ("scorer.commands.corrections:amend", _CORRECT),
    "resume": ("scorer.commands.matches:resume", _CORRECT),
    "history": ("scorer.commands.history:history", _RECORDS),
    "stats": ("scorer.commands.history:stats", _RECORDS),
    "delete": ("scorer.commands.matches:delete", _RECORDS),
    "restore": ("scorer.commands.matches:restore", _RECORDS),
    "export": ("scorer.commands.transfer:export", _RECORDS),
    "import": ("scorer.commands.transfer:import_", _RECORDS),
}


class _Commands(LazyGroup):
    WHAT = "score command"
    COMMANDS = COMMANDS


app = typer.Typer(cls=_Commands, add_completion=False, no_args_is_help=True)


@app.callback()
def score() -> None:
    """Keep the score of a match, round by round.

    \b
    Examples:
      cards score start borrowers Ann Ben Cy
      cards score claim Ann ma pa mice cookie sugar cube grape nuts
      cards score claim Ben --as "full house" --trust
      cards score status
      cards score undo
    """
