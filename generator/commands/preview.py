"""`cards preview`."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from cards.cli.options import Columns, Encoding, GameName, Json, Sheet
from cards.cli.terminal import Styled, print_json, say
from generator.commands.options import Fonts, Ink, InkUse, NoTags

app = typer.Typer(add_completion=False)


@app.command()
def preview(
    game: GameName,
    ink: InkUse = Ink.FULL,
    font: Fonts = None,
    no_tags: NoTags = False,
    port: Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help="0 is any free port.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Show the address, and open no browser.")] = False,
    column: Columns = None,
    encoding: Encoding = "",
    sheet: Sheet = "",
    json: Json = False,
) -> None:
    """See the cards in the browser, redrawn whenever you save.

    \b
    Examples:
      cards preview potions
      cards preview deck.xlsx --ink low
    """
    from cards.loading.games import Reading, locate
    from generator.preview.desk import Desk
    from generator.preview.server import LOOPBACK, listen, serve

    reading = Reading(tuple(column or ()), encoding, sheet)
    desk = Desk(locate(game), reading, font or (), low_ink=ink is Ink.LOW, tags=not no_tags)
    listener = listen(port)
    address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
    with suppress(KeyboardInterrupt):
        if json:
            print_json({"address": address})
        else:
            say(Styled(address, "bold"))
            say(f"Save a change to {desk.path.name}, and the page shows it. Ctrl+C stops.", file=sys.stderr)
        sys.stdout.flush()
        if sys.stdout.isatty() and not (no_open or json):
            _open(address)
        serve(desk, listener)


def _open(address: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
