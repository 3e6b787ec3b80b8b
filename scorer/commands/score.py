"""`cards score`."""

import typer

from cards.cli.lazy_group import LazyGroup

_PLAYING, _MENDING, _PAST = "Play a match", "Put things right", "Look back"
COMMANDS = {
    "start": ("scorer.commands.playing:start", _PLAYING),
    "deal": ("scorer.commands.playing:deal", _PLAYING),
    "claim": ("scorer.commands.playing:claim", _PLAYING),
    "status": ("scorer.commands.playing:status", _PLAYING),
    "next": ("scorer.commands.playing:next_", _PLAYING),
    "finish": ("scorer.commands.playing:finish", _PLAYING),
    "undo": ("scorer.commands.corrections:undo", _MENDING),
    "amend": ("scorer.commands.corrections:amend", _MENDING),
    "resume": ("scorer.commands.corrections:resume", _MENDING),
    "history": ("scorer.commands.history:history", _PAST),
    "stats": ("scorer.commands.history:stats", _PAST),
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
