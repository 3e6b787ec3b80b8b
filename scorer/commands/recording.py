"""How the `cards score` commands answer: with the match as it now stands, or with the rules' refusal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from cards.cli.terminal import Styled, print_json, say
from scorer.commands.board import match_report, show_status
from scorer.referee.decisions import Refused
from scorer.referee.match import Match

MatchNumber = Annotated[
    int, typer.Option("--match", metavar="N", help="Another match than the current one.", show_default=False)
]


def report(match: Match, json: bool, news: str = "") -> None:
    if json:
        print_json(match_report(match))
        return
    if news:
        say(Styled(news, "bold green"))
        say()
    show_status(match)


@contextmanager
def refusals(json: bool) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if json:
            print_json({"valid": False, "reason": str(refusal)})
        say(Styled("No. ", "bold red"), f"{refusal} {refusal.cure}".strip(), file=sys.stderr)
        raise typer.Exit(1) from refusal
