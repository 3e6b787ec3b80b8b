"""`cards serve`."""

import sys
from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json, complete_game
from cards.cli.terminal import Styled, console, print_json, say
from cards.language.catalogue import ENGLISH, either

app = typer.Typer(add_completion=False)

_PAPER = "#000000 on #ffffff"


@app.command()
def serve(
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="GAME", help="Your own game folders, to offer too.", autocompletion=complete_game),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in the phones on your Wi-Fi, and show a QR code.")] = False,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 is any free port.")] = 8737,
    address: Annotated[
        str, typer.Option(metavar="IP", help="Like --lan, at this one of the computer's addresses.")
    ] = "",
    new_key: Annotated[bool, typer.Option("--new-key", help="Make a new address; the old one stops working.")] = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Keep the score from phones or a tablet, or play on them, on a web page.

    Whoever has the address can see and change the scores. It stays the same from one evening to the next.
    Each phone shows its own language; --lang is for those whose language Meldwright lacks.

    \b
    Examples:
      cards serve --lan
      cards serve my-game --port 9000
    """
    from cards.loading.games import BUILT_IN, built_in_games, load_game
    from cards.loading.settings.rules import require_goals
    from cards.system import network, serving
    from scorer.commands.output import refusals
    from scorer.ledger.log import Ledger
    from scorer.web.access import table_key
    from scorer.web.app import Site

    offered = [load_game(name) for name in [*(games or ()), *(str(BUILT_IN / game) for game in built_in_games())]]
    ledger = Ledger()
    with refusals():
        for game in offered:
            require_goals(game)
        ledger.current()  # A file that cannot be used is better refused here than on a phone.
    lan = lan or bool(address)
    host, *others = network.lan_addresses(address) if lan else [network.LOOPBACK]
    sockets = network.listen([network.LOOPBACK, host], port)
    key = table_key(new_key)
    url = f"http://{host}:{network.port_of(sockets)}/{key}/"

    def announce() -> None:
        if json:
            print_json({"address": url})
        else:
            _announce(url, _qr_code(url) if lan else [], others)
        sys.stdout.flush()

    site = Site(ledger, offered, host if lan else "")
    serving.serve(site.app(key, lang or ENGLISH), sockets, ready=announce, stopping=site.close)


def _qr_code(url: str) -> list[list[Styled]]:
    """Dark on light, whatever the terminal's own colours."""
    import segno

    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=4)]
    if console(sys.stdout).options.ascii_only:
        return [[Styled("##", "#000000 on #000000") if dark else Styled("  ", _PAPER) for dark in row] for row in rows]
    pairs = (zip(top, bottom, strict=True) for top, bottom in zip(rows[::2], [*rows[1::2], rows[0]], strict=True))
    return [[Styled("".join(" ▀▄█"[top + 2 * bottom] for top, bottom in pair), _PAPER)] for pair in pairs]


def _announce(url: str, qr_code: list[list[Styled]], other_addresses: list[str]) -> None:
    say(Styled(url, "bold"))
    for line in qr_code:
        say(*line)
    if qr_code:
        advice = "Scan the code with each phone, on the same Wi-Fi."
    else:
        advice = "Open that address on this computer, or add --lan to let phones in."
    say(advice, " Ctrl+C stops the server; the scores are kept.", file=sys.stderr)
    if other_addresses:
        say(Styled(f"If no phone can open it, try --address {either(other_addresses)}.", "dim"), file=sys.stderr)
