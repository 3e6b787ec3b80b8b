"""`cards new`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from cards.cli.options import Json, complete_game
from cards.cli.reading import with_reading
from cards.cli.terminal import Styled, print_json, say
from cards.loading.reading import Reading
from cards.system.home import typed_path

app = typer.Typer(add_completion=False)

_ABOUT = {
    "game.toml": "the title, colours, kinds and goals",
    "cards": "a row for each card; open it in any spreadsheet program",
    "rules.md": "the printed rules",
    "art": "pictures: SVG, PNG or JPEG",
    "tags.toml": "the photo tags of printed cards; leave this as it is",
}


@app.command()
@with_reading
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[
        str,
        typer.Option(
            "--from", metavar="GAME", help="Copy this game or spreadsheet to edit.", autocompletion=complete_game
        ),
    ] = "",
    starter: Annotated[
        str,
        typer.Option(metavar="NAME", help="potions (the default), or rummy: a game of sets, runs and points."),
    ] = "",
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """Start a game of your own, in a folder.

    \b
    Examples:
      cards new potions
      cards new skies --starter rummy
      cards new our-harvest --from halfling-harvest
      cards new pirates --from deck.xlsx
    """
    from cards.loading.new.starting import start_game

    folder = typed_path(folder)
    start_game(folder, source, reading, starter)
    entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    if json:
        print_json({"folder": str(folder), "files": [entry.name for entry in entries]})
        return
    say("Started ", Styled(str(folder), "bold"), f" from {source}:" if source else ", a small game to make your own:")
    width = max(len(entry.name) for entry in entries) + 2
    for entry in entries:
        name = f"{entry.name}/" if entry.is_dir() else entry.name
        say("  ", Styled(name.ljust(width), "cyan"), _about(entry))
    typed = f'"{folder}"' if re.search(r"[^\w./\\:-]", str(folder)) else str(folder)
    say()
    say("See the cards as you edit:  ", Styled(f"cards preview {typed}", "bold"))
    say("Print them:                 ", Styled(f"cards build {typed}", "bold"))
    if not source:
        say("Play against the bots:      ", Styled(f"cards play {typed}", "bold"))
        say("See whether it is fair:     ", Styled(f"cards playtest {typed}", "bold"))


def _about(entry: Path) -> str:
    if translation := re.fullmatch(r"(game|rules)\.([a-z]{2,3})\.(toml|md)", entry.name):
        what = "the names" if translation[1] == "game" else "the rules"
        return f"{what}, for --lang {translation[2]}"
    return _ABOUT.get(entry.name) or _ABOUT.get(entry.stem, "")
