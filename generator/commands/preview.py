"""`cards preview`."""

import sys
from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import GameName, Json
from cards.cli.reading import with_reading
from cards.cli.terminal import Styled, print_json, say
from cards.loading.reading import Reading
from cards.system.home import typed_path
from generator.commands.games import games_as_asked
from generator.commands.options import Fonts, Ink, InkUse, NoTags, Papers, ToWin
from generator.sheets.paper import papers_called

app = typer.Typer(add_completion=False)
_USUAL_PORT = 8738


@app.command()
@with_reading
def preview(
    game: GameName,
    ink: InkUse = Ink.FULL,
    paper: Papers = None,
    lang: Lang = "",
    to_win: ToWin = None,
    font: Fonts = None,
    no_tags: NoTags = False,
    port: Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help="0 is any free port.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Show the address, and open no browser.")] = False,
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """See the kit in the browser, redrawn and checked whenever you save.

    \b
    Examples:
      cards preview potions
      cards preview deck.xlsx --ink low
    """
    from cards.loading.games import is_link, locate
    from cards.system import network
    from cards.system.serving import serve
    from generator.preview.checking import PressSettings
    from generator.preview.live_kit import LiveKit
    from generator.preview.server import site
    from generator.preview.watched_game import WatchedGame

    path = None if is_link(game) else locate(game)
    source = path.name if path else "the sheet"
    settings = PressSettings(tuple(font or ()), tags=not no_tags, low_ink=ink is Ink.LOW)
    watched = WatchedGame(
        lambda: games_as_asked([str(path or game)], reading, lang, to_win)[0], path, [*map(typed_path, settings.fonts)]
    )
    kit = LiveKit(watched, settings, papers_called(paper))
    sockets = network.listen([network.LOOPBACK], _USUAL_PORT if port is None else port, or_any=port is None)
    address = f"http://{network.LOOPBACK}:{network.port_of(sockets)}/"

    def announce() -> None:
        if json:
            print_json({"address": address})
        else:
            say(Styled(address, "bold"))
            say(f"Save a change to {source}, and the page shows it. Ctrl+C stops.", file=sys.stderr)
        sys.stdout.flush()
        if sys.stdout.isatty() and not (no_open or json):
            _open(address)

    serve(site(kit, source), sockets, ready=announce, stopping=kit.stop)


def _open(address: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
