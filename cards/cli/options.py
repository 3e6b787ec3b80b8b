"""Arguments and options that several commands share, with their shell completion."""

from collections.abc import Iterable
from typing import Annotated

import typer

from cards.errors import BadInput
from cards.language.names import slug


def completions(names: Iterable[str], incomplete: str) -> list[str]:
    """Names as single words that need no quoting and are read back as the same name."""
    start = slug(incomplete) if incomplete else ""
    return [incomplete + slug(name)[len(start) :] for name in names if slug(name).startswith(start)]


def complete_game(incomplete: str) -> list[str]:
    from cards.loading.games import built_in_names

    return completions(built_in_names(), incomplete)


def _complete_from_game(ctx: typer.Context, incomplete: str, *, goals: bool) -> list[str]:
    from cards.loading.games import load_game

    try:
        game = load_game(ctx.params.get("game") or next(iter(ctx.args), ""))
    except BadInput:
        return []
    return completions(game.goals if goals else game.kind_of, incomplete)


def complete_card(ctx: typer.Context, incomplete: str) -> list[str]:
    return _complete_from_game(ctx, incomplete, goals=False)


def complete_goal(ctx: typer.Context, incomplete: str) -> list[str]:
    return _complete_from_game(ctx, incomplete, goals=True)


GAME_HELP = (
    "borrowers, halfling-harvest (or harvest), a game folder, a card spreadsheet or its link, or a folder of images."
)

GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object instead.")]
