"""`cards calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json
from cards.cli.terminal import Styled, print_json, say
from cards.errors import BadInput
from cards.model.lengths import MM, length_between
from cards.system.delivery import OUTPUT, delivering
from cards.system.home import typed_path
from generator.calibration.saved import MOST_MM, forget_corrections, save_correction, saved_corrections
from generator.commands.options import FlipEdge, Out, Papers
from generator.sheets.correction import Correction
from generator.sheets.paper import Flip, Paper, papers_called

app = typer.Typer(add_completion=False)
_READINGS = "Readings, from the printed sheet"


@app.command()
def calibrate(
    across: Annotated[str, typer.Option(metavar="MM", help="Scale A.", rich_help_panel=_READINGS)] = "",
    down: Annotated[str, typer.Option(metavar="MM", help="Scale B.", rich_help_panel=_READINGS)] = "",
    down_right: Annotated[
        str, typer.Option(metavar="MM", help="Scale C, if it differs from B.", rich_help_panel=_READINGS)
    ] = "",
    reset: Annotated[bool, typer.Option("--reset", help="Forget what was saved.")] = False,
    flip: FlipEdge = Flip.LONG,
    paper: Papers = None,
    lang: Lang = "",
    out: Out = OUTPUT,
    json: Json = False,
) -> None:
    """Write a test sheet that shows how far your printer misplaces backs, or save what it showed.

    \b
    Examples:
      cards calibrate
      cards calibrate --across 1.5 --down -1
      cards calibrate --reset
    """
    files: list[Path] = []
    if reset and (across or down or down_right):
        raise BadInput("--reset forgets the readings, so it cannot go with new ones. Give one or the other.")
    if reset:
        forget_corrections()
        lines = ["The calibration is forgotten. Build again, and the backs will not be moved."]
    elif across or down or down_right:
        correction = _correction(saved_corrections().get(flip, Correction()), across, down, down_right)
        save_correction(flip, correction)
        lines = [f"Saved for the {flip}-edge flip: {correction}.", "Run `cards build` again to move the backs."]
    else:
        lines = _steps(flip, saved_corrections().get(flip))
        files = _write_sheets(papers_called(paper), flip, lang, typed_path(out))
    if json:
        saved = saved_corrections().get(flip)
        print_json({"files": list(map(str, files)), "flip": flip, "calibration": saved and saved._asdict()})
        return
    for file in files:
        say("Wrote ", Styled(str(file), "cyan"))
    for line in lines:
        say(line)


def _correction(before: Correction, across: str, down: str, down_right: str) -> Correction:
    """A reading that is not given stays as it was, but C follows B."""

    def read(text: str, option: str, otherwise: float) -> float:
        return round(length_between(text, -MOST_MM * MM, MOST_MM * MM, option) / MM, 2) + 0 if text else otherwise

    left = read(down, "--down", before.down)
    right = read(down_right, "--down-right", left if down else before.down_right)
    return Correction(read(across, "--across", before.across), left, right)


def _write_sheets(papers: list[Paper], flip: Flip, lang: str, out: Path) -> list[Path]:
    from generator.calibration.sheet import calibration_pdf
    from generator.earlier_files import is_our_pdf

    ending = f"-{lang}.pdf" if lang else ".pdf"
    with delivering(out) as delivery:
        folder = delivery.folder(None, recognise=is_our_pdf)
        return [folder.write(f"calibration-{paper.id}{ending}", calibration_pdf(paper, flip)) for paper in papers]


def _steps(flip: Flip, saved: Correction | None) -> list[str]:
    from generator.calibration.sheet import command_for

    steps = [
        f"1. Print it on plain paper, at Actual size, on both sides, flipping on the {flip} edge.",
        "2. Hold it to the light. On each scale, find the one unbroken line.",
        f"3. Give back its numbers: {command_for(flip)}",
    ]
    if saved is None:
        return steps
    return [*steps, f"Saved now: {saved}. The sheet is printed without that, so new readings replace it."]
