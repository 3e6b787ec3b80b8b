"""`cards export`."""

import re
from enum import StrEnum
from typing import Annotated

import typer

from cards.cli.options import Columns, Encoding, GameName, Json, Sheet
from cards.cli.terminal import Styled, print_json, say, table
from cards.errors import BadInput
from cards.loading.games import Reading, load_game
from cards.model.lengths import INCH, length_between
from cards.system.home import typed_path
from cards.system.progress import progress
from generator.commands.options import OUTPUT, Fonts, Ink, InkUse, NoTags, Out

app = typer.Typer(add_completion=False)


class Target(StrEnum):
    PNG = "png"
    GAMECRAFTER = "gamecrafter"
    TTS = "tts"


@app.command()
def export(
    game: GameName,
    to: Annotated[
        Target, typer.Option(case_sensitive=False, help="Plain images, The Game Crafter or Tabletop Simulator.")
    ],
    bleed: Annotated[
        str, typer.Option(metavar="LENGTH", help="For png: extra at each edge, such as 3mm or 1/8in.")
    ] = "",
    base_url: Annotated[str, typer.Option(metavar="URL", help="For tts: where you will host the images.")] = "",
    out: Out = OUTPUT,
    ink: InkUse = Ink.FULL,
    no_tags: NoTags = False,
    font: Fonts = None,
    column: Columns = None,
    encoding: Encoding = "",
    sheet: Sheet = "",
    json: Json = False,
) -> None:
    """Write the cards as images, for print shops and virtual tables.

    \b
    Examples:
      cards export borrowers --to png --bleed 3mm
      cards export harvest --to gamecrafter
      cards export harvest --to tts --base-url https://example.com/harvest
    """
    from cards.system.delivery import delivering
    from generator.earlier_files import is_our_export
    from generator.export import targets
    from generator.export.writing import write_export
    from generator.faces.press import Press
    from generator.kit.pieces import piles

    margin = length_between(bleed, 0, INCH, "--bleed") if bleed else 0
    if bleed and to is not Target.PNG and abs(margin - targets.SHOP_BLEED * (to is Target.GAMECRAFTER)) > 0.01:
        raise BadInput(f"--to {to} has a fixed size, so --bleed cannot change it. Leave it out, or use --to png.")
    if base_url:
        _check_base_url(base_url, to)
    loaded = load_game(game, Reading(tuple(column or ()), encoding, sheet))
    folder = typed_path(out) / loaded.id / (f"{to}-low-ink" if ink is Ink.LOW else to)
    # Nobody photographs a virtual table, and without tags a card's copies share one slot.
    tags = not no_tags and to is not Target.TTS
    with progress() as report, Press(loaded, low_ink=ink is Ink.LOW, tags=tags, fonts=font or ()) as press:
        cards = piles(press, report=lambda share: report(f"Drawing {loaded.title}", share))
        if to is Target.TTS:
            made = targets.for_tabletop(loaded, cards, folder.resolve(), base_url)
        elif to is Target.GAMECRAFTER:
            made = targets.for_gamecrafter(cards)
        else:
            made = targets.as_images(cards, margin)
        with delivering(typed_path(out)) as delivery:
            write_export(made, delivery.folder(loaded, folder.name, is_our_export), press.workers, report)
    notes = [*loaded.notes, *press.tags.notes, *made.notes]
    if json:
        files = [str(folder / name) for name in (*made.images, *made.texts)]
        where = {"game": loaded.id, "target": to, "folder": str(folder)}
        print_json(where | {"files": files, "cards": made.cards, "notes": notes, "advice": made.advice})
        return
    say(Styled(loaded.title, "bold"))
    say(f"Wrote {len(made.images):,} images to ", Styled(str(folder), "cyan"))
    table(made.headers, made.rows)
    for note in notes:
        say(Styled(note, "yellow"))
    for line in made.advice:
        say(line)


def _check_base_url(url: str, to: Target) -> None:
    if to is not Target.TTS:
        raise BadInput("--base-url is for Tabletop Simulator alone. Leave it out, or use --to tts.")
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url, re.IGNORECASE):
        raise BadInput(
            f'"{url}" is not the address of a folder on the web. Give one such as https://example.com/cards, '
            "with no spaces, ? or #."
        )
