"""`cards list`."""

from typing import Annotated

import typer

from cards.cli.options import GAME_HELP, Json, complete_game
from cards.cli.reading import with_reading
from cards.cli.terminal import Line, Styled, chip, chips, print_json, say, table
from cards.language.names import counted
from cards.language.prose import plain
from cards.loading.games import BUILT_IN, built_in_games, load_game
from cards.loading.reading import Reading
from cards.model.game import Game

# A longer list is summed up by kind.
_ROWS_SHOWN = 300
_TEXT_SHOWN = 70

app = typer.Typer(add_completion=False)


@app.command()
@with_reading
def listing(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)] = "",
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """Show the games, or one game's cards and goals.

    \b
    Examples:
      cards list
      cards list harvest --json
      cards list deck.xlsx --column name=Navn
    """
    if game:
        _show_game(load_game(game, reading, check_rules=True), json)
        return
    games = [load_game(str(BUILT_IN / name)) for name in built_in_games()]
    if json:
        print_json({"games": [{"id": g.id, "title": g.title, "cards": sum(g.supply.values())} for g in games]})
    else:
        table(["Game", "Title", "Holds"], ([Styled(g.id, "bold"), g.title, _holds(g)] for g in games))


def _holds(game: Game) -> str:
    holds = counted(sum(game.supply.values()), "card")
    return f"{holds}, {counted(len(game.goals), game.rules.goal_word)}" if game.goals else holds


def _show_game(game: Game, json: bool) -> None:
    if json:
        cards = [{"name": name, "kind": kind, "count": count} for (name, kind), count in game.inventory.items()]
        goals = [{"name": goal.name, "needs": goal.needs} for goal in game.goals.values()]
        print_json({"game": game.id, "title": game.title, "cards": cards, "goals": goals, "notes": game.notes})
        return
    say(Styled(game.title, "bold"), f": {_holds(game)}")
    for note in game.notes:
        say(Styled(note, "dim"))
    say()
    if not game.goals and len(game.cards) <= _ROWS_SHOWN:
        _show_rows(game)
        return
    kinds: dict[str, dict[str, int]] = {}
    for (name, kind), count in game.inventory.items():
        kinds.setdefault(kind, {})[name] = count
    table(["Kind", "Count", "Cards"], (_kind_row(game, kind, cards) for kind, cards in kinds.items()))
    if game.goals:
        say()
        headers = [game.rules.goal_word.capitalize(), "Needs"]
        table(headers, ([goal.name, chips(game, goal.needs)] for goal in game.goals.values()))


def _show_rows(game: Game) -> None:
    """Row by row, so that a designer can see that the list was read as meant."""
    columns: dict[str, list[Line]] = {
        "Count": [str(card.count) for card in game.cards],
        "Card": [Styled(card.name, "bold") for card in game.cards],
        "Kind": [chip(game, card.kind) if card.kind else "" for card in game.cards],
        "Text": [_opening(plain(card.text, game.kind_of)) for card in game.cards],
        "Picture": [card.art for card in game.cards],
    }
    filled = {heading: cells for heading, cells in columns.items() if any(cells)}
    table(list(filled), zip(*filled.values(), strict=True))


def _opening(text: str) -> str:
    return text if len(text) <= _TEXT_SHOWN else text[: _TEXT_SHOWN - 3].rstrip() + "..."


def _kind_row(game: Game, kind: str, cards: dict[str, int]) -> list[Line]:
    names = ", ".join(name if count == 1 else f"{name} x{count}" for name, count in cards.items())
    return [chip(game, kind) if kind else "", str(sum(cards.values())), names]
