"""`cards export`."""

import re
from enum import StrEnum
from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import GameName, Json
from cards.cli.reading import with_reading
from cards.cli.terminal import Styled, print_json, say, table
from cards.errors import BadInput
from cards.language.catalogue import speaking
from cards.loading.reading import Reading
from cards.model.lengths import INCH, length_between
from cards.system.delivery import OUTPUT, delivering
from cards.system.home import typed_path
from cards.system.progress import part_of, progress
from generator.commands.games import games_to_print
from generator.commands.options import Fonts, Ink, InkUse, NoTags, Out, ToWin

app = typer.Typer(add_completion=False)


class Target(StrEnum):
    PNG = "png"
    GAMECRAFTER = "gamecrafter"
    TTS = "tts"


@app.command()
@with_reading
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
    lang: Lang = "",
    to_win: ToWin = None,
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """Write the cards as images, for print shops and virtual tables.

    \b
    Examples:
      cards export borrowers --to png --bleed 3mm
      cards export harvest --to gamecrafter
      cards export harvest --to tts --base-url https://example.com/harvest
    """
    from generator.earlier_files import is_our_export
    from generator.export import targets
    from generator.export.writing import write_export
    from generator.faces.press import Press
    from generator.kit.contents import contents
    from generator.kit.pieces import begin_pictures, draw_pieces

    margin = length_between(bleed, 0, INCH, "--bleed") if bleed else 0
    if bleed and to is not Target.PNG and abs(margin - targets.SHOP_BLEED * (to is Target.GAMECRAFTER)) > 0.01:
        raise BadInput(f"--to {to} has a fixed size, so --bleed cannot change it. Leave it out, or use --to png.")
    if base_url:
        _check_base_url(base_url, to)
    (loaded,) = games_to_print([game], reading, lang, to_win, check_rules=False)
    name = "-".join(filter(None, [to, lang, "low-ink" if ink is Ink.LOW else ""]))
    # Nobody photographs a virtual table, and without tags a card's copies share one slot.
    tags = not no_tags and to is not Target.TTS
    with (
        speaking(loaded.language),
        progress() as report,
        delivering(typed_path(out)) as delivery,
        Press(loaded, low_ink=ink is Ink.LOW, tags=tags, fonts=font or ()) as press,
    ):
        output = delivery.folder(loaded, name, is_our_export)
        folder, copies = output.path, contents(press)
        begin_pictures(press, copies)
        pieces = draw_pieces(press, copies, part_of(report, 0, 10))
        if to is Target.TTS:
            made = targets.for_tabletop(press, pieces, folder.resolve(), base_url)
        elif to is Target.GAMECRAFTER:
            made = targets.for_gamecrafter(pieces)
        else:
            made = targets.as_images(pieces, margin)
        write_export(made, output, press.workers, lambda doing, done: report(doing, 0.1 + 0.9 * done))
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
