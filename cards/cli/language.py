"""The `--lang` option."""

from typing import Annotated

import typer

from cards.cli.options import completions
from cards.errors import BadInput
from cards.language.catalogue import either, language_code, languages, speak


def _chosen(ctx: typer.Context, typed: str) -> str:
    if not typed or ctx.resilient_parsing:
        return ""
    if (code := language_code(typed)) not in languages():
        raise BadInput(f'Meldwright has no words in "{typed}". Choose from {either(languages())}.')
    speak(code)
    return code


def _complete(incomplete: str) -> list[str]:
    return completions(languages(), incomplete)


Lang = Annotated[
    str,
    typer.Option(
        "--lang",
        metavar="CODE",
        help="de, en, es or fr. By default, the game's own language.",
        callback=_chosen,
        autocompletion=_complete,
    ),
]
