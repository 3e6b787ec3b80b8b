"""`cards score export` and `import`."""

from pathlib import Path
from typing import Annotated

import typer

from cards.cli.language import Lang
from cards.cli.options import Json
from cards.cli.terminal import print_json, say
from cards.errors import BadInput
from cards.language.catalogue import _
from cards.system.home import typed_path
from scorer.commands import display
from scorer.commands.output import refusals
from scorer.commands.saving import save
from scorer.ledger import transfer
from scorer.ledger.log import Ledger
from scorer.messages.steps import import_texts


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to save them, such as scores.json.")],
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Save all scores as JSON, to keep or to take to another computer.

    \b
    Examples:
      cards score export scores.json
    """
    file = typed_path(file)
    with refusals(json, lang):
        if file.is_file() and file.stat().st_size and not transfer.is_export(file):
            raise BadInput(f"{file} is there already, and is not an export of scores. Choose another name.")
        save(file, transfer.exported(Ledger()))
        if json:
            print_json({"file": str(file)})
        else:
            say(_("Saved all scores in {file}.", file=file))


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from `cards score export`.")],
    prefer_file: Annotated[
        bool, typer.Option("--prefer-file", help="Where a match went on differently here, take the file's.")
    ] = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Merge another computer's scores into these. Twice is the same as once.

    \b
    Examples:
      cards score import scores.json
    """
    with typed_path(file).open("rb") as source:
        data = source.read(transfer.LARGEST_FILE + 1)
    with refusals(json, lang):
        imported = transfer.import_scores(Ledger(), data, prefer_file=prefer_file)
        if json:
            print_json(imported)
            return
        for line in import_texts(imported):
            say(line)
        if imported.conflicts:
            display.hint(_("To take the file's instead, import it again with {option}.", option="`--prefer-file`"))
