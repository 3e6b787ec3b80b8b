"""`cards build`."""

from typing import Annotated

import typer

from cards.cli.options import GAME_HELP, Columns, Encoding, Json, Sheet, complete_game, completions
from cards.errors import BadInput
from cards.loading.games import Reading, built_in_games, load_game
from cards.model.lengths import MM, length_between
from cards.system.home import typed_path
from cards.system.progress import progress
from generator.commands.options import OUTPUT, FlipEdge, Fonts, Ink, InkUse, NoTags, Out, Papers
from generator.sheets.paper import Flip, Layout, papers_called

app = typer.Typer(add_completion=False)
_BOX = "The box"


def _complete_lost(ctx: typer.Context, incomplete: str) -> list[str]:
    try:
        games = [load_game(name) for name in ctx.params.get("games") or built_in_games()]
    except BadInput:
        return []
    return completions((name for game in games for name in (*game.supply, *game.goals)), incomplete)


@app.command()
def build(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)
    ] = None,
    paper: Papers = None,
    layout: Annotated[
        Layout,
        typer.Option(case_sensitive=False, help="Two sides; one side, folded and glued; or fronts alone, for sleeves."),
    ] = Layout.DUPLEX,
    flip: FlipEdge = Flip.LONG,
    ink: InkUse = Ink.FULL,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="Reprint just this card; may be repeated.", autocompletion=_complete_lost),
    ] = None,
    out: Out = OUTPUT,
    no_tags: NoTags = False,
    font: Fonts = None,
    sleeved: Annotated[bool, typer.Option("--sleeved", help="Leave room for sleeves.", rich_help_panel=_BOX)] = False,
    thickness: Annotated[
        str,
        typer.Option(
            metavar="LENGTH",
            help="Of one finished card, without a sleeve. By default 0.33mm, or 0.5mm if folded.",
            rich_help_panel=_BOX,
        ),
    ] = "",
    column: Columns = None,
    encoding: Encoding = "",
    sheet: Sheet = "",
    json: Json = False,
) -> None:
    """Write print-and-play kits: cards, rules, reference, score sheet and box.

    \b
    Examples:
      cards build
      cards build harvest --paper a4 --layout fold
      cards build borrowers --only Ma --only Cookie
      cards build my-cards.csv --ink low
    """
    from generator.calibration.saved import saved_corrections
    from generator.kit.assembly import build_kits
    from generator.kit.order import FOLDED_STOCK, STOCK, Order
    from generator.kit.summary import show_json, show_kits
    from generator.sheets.correction import Correction

    saved = saved_corrections() if layout is Layout.DUPLEX else {}
    usual_stock = FOLDED_STOCK if layout is Layout.FOLD else STOCK
    order = Order(
        papers=papers_called(paper),
        out=typed_path(out),
        layout=layout,
        flip=flip,
        correction=saved.get(flip, Correction()),
        low_ink=ink is Ink.LOW,
        only=tuple(only or ()),
        thickness=length_between(thickness, 0.05 * MM, 3 * MM, "--thickness") if thickness else usual_stock,
        sleeved=sleeved or layout is Layout.FRONTS,
        tags=not no_tags,
        fonts=tuple(font or ()),
    )
    reading = Reading(tuple(column or ()), encoding, sheet)
    with progress() as report:
        loaded = [load_game(name, reading, check_rules=True) for name in games or built_in_games()]
        kits = build_kits(loaded, order, report)
    (show_json if json else show_kits)(kits, order, saved)
