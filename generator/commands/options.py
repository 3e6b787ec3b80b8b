"""Options that the printing commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cards.cli.options import completions
from generator.sheets.paper import PAPERS, Flip


class Ink(StrEnum):
    FULL = "full"
    LOW = "low"


def _complete_paper(incomplete: str) -> list[str]:
    return completions(PAPERS, incomplete)


Papers = Annotated[
    list[str] | None,
    typer.Option(
        metavar="PAPER",
        help="a4, letter, a3, legal or tabloid; may be repeated. By default, a4 and letter.",
        autocompletion=_complete_paper,
    ),
]
FlipEdge = Annotated[Flip, typer.Option(case_sensitive=False, help="The edge that the printer turns sheets on.")]
InkUse = Annotated[Ink, typer.Option(case_sensitive=False, help="low draws black lines on white.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write under.")]
ToWin = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="A house rule: how many goals win a round, on all that is printed."),
]
NoTags = Annotated[bool, typer.Option("--no-tags", help="Leave off the tags that let a photo name the cards.")]
Fonts = Annotated[
    list[str] | None,
    typer.Option(metavar="FONT", help="A font's file or installed name, for letters that ours lack; may be repeated."),
]
