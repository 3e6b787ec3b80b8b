"""`cards list`."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer

from cards.cli.goals import goal_table
from cards.cli.options import GAME_HELP, Json, complete_game
from cards.cli.reading import with_reading
from cards.cli.terminal import Line, Styled, chip, print_json, say, table
from cards.language.names import counted
from cards.language.prose import plain
from cards.loading.games import BUILT_IN, built_in_games, load_game
from cards.loading.reading import Reading
from cards.model.cards import MISSING, Card, Deck
from cards.model.game import Game
from cards.model.lengths import MM, in_mm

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
        loaded = load_game(game, reading, check_rules=True)
        if json:
            print_json(_as_json(loaded))
        else:
            _show_game(loaded)
        return
    games = [load_game(str(BUILT_IN / name)) for name in built_in_games()]
    if json:
        print_json({"games": [{"id": g.id, "title": g.title, "cards": sum(g.supply.values())} for g in games]})
    else:
        table(["Game", "Title", "Holds"], ([Styled(g.id, "bold"), g.title, _holds(g)] for g in games))


def _holds(game: Game) -> str:
    holds = counted(sum(game.supply.values()), "card")
    return f"{holds}, {counted(len(game.goals), game.rules.goal_word)}" if game.goals else holds


def _as_json(game: Game) -> dict[str, object]:
    from cards.model.odds import odds_of

    goals = []
    for goal in game.goals.values():
        odds = odds_of(game, goal)
        chance = {"dealt_odds": odds.chance.as_integer_ratio(), "dealt_odds_exact": odds.exact}
        goals.append({"name": goal.key, "needs": goal.needs, "points": goal.points, "repeat": goal.repeat} | chance)
    return {
        "game": game.id,
        "title": game.title,
        "decks": [_deck_as_json(game, deck) for deck in game.decks.values()],
        "cards": _cards_as_json(game),
        "goals": goals,
        "notes": game.notes,
    }


def _deck_as_json(game: Game, deck: Deck) -> dict[str, object]:
    return {
        "name": deck.key,
        "cards": sum(card.count for card in game.cards if card.deck == deck.key),
        "size_mm": [round(side / MM, 2) for side in deck.size],
        "shape": deck.shape,
        "style": deck.style,
        "places": {each.heading: each.position for each in deck.attributes if not each.field},
    }


def _cards_as_json(game: Game) -> list[dict[str, object]]:
    """Rows that differ only in their text or pictures are one entry."""
    own = {key: {each.heading for each in deck.attributes if not each.field} for key, deck in game.decks.items()}
    copies: Counter[tuple[str, str, str, tuple[tuple[str, str], ...]]] = Counter()
    for card in game.cards:
        attributes = tuple(pair for pair in card.attributes.items() if pair[0] in own[card.deck])
        copies[card.key, card.kind, card.deck, attributes] += card.count
    return [
        {"name": name, "kind": kind, "count": count, "deck": deck, "attributes": dict(attributes)}
        for (name, kind, deck, attributes), count in copies.items()
    ]


def _show_game(game: Game) -> None:
    say(Styled(game.title, "bold"), f": {_holds(game)}")
    for note in game.notes:
        say(Styled(note, "dim"))
    for deck in game.decks.values():
        cards = [card for card in game.cards if card.deck == deck.key]
        say()
        if deck.key:
            shape = "" if deck.shape == "rectangle" else f", {deck.shape}"
            holds = counted(sum(card.count for card in cards), "token" if deck.is_tokens else "card")
            say(Styled(deck.name, "bold"), f": {holds}, {in_mm(*deck.size)}{shape}")
        if not game.goals and len(cards) <= _ROWS_SHOWN:
            _show_rows(game, deck, cards)
        else:
            _show_kinds(game, cards)
    if game.goals:
        say()
        goal_table(game, game.rules.goal_word.capitalize(), list(game.goals))


def _show_rows(game: Game, deck: Deck, cards: list[Card]) -> None:
    """Row by row, so that a designer can see that the list was read as meant."""
    symbols = {*game.kind_of, *game.icons}
    printed = [each for each in deck.attributes if each.position != "hidden"]
    is_short = {each.heading: each.position in ("corner", "lower-left", "lower-right", "badge") for each in printed}
    # The longer attributes would crowd the table, so they follow the text.
    texts = [_with_lines(card, [heading for heading, short in is_short.items() if not short]) for card in cards]
    columns: list[tuple[str, Sequence[Line]]] = [
        ("Count", [str(card.count) for card in cards]),
        ("Card", [Styled(card.name, "bold") for card in cards]),
        ("Kind", [chip(game, card.kind) if card.kind else "" for card in cards]),
        *((heading, [card.column(heading) for card in cards]) for heading, short in is_short.items() if short),
        ("Text", [_opening(plain(text, symbols)) for text in texts]),
        ("Picture", [_file(card.face or card.art) for card in cards]),
        ("Back", [_file(card.back) for card in cards]),
    ]
    filled = [(heading, cells) for heading, cells in columns if any(cells)]
    table([heading for heading, _ in filled], zip(*(cells for _, cells in filled), strict=True))


def _with_lines(card: Card, headings: list[str]) -> str:
    lines = [f"{heading}: {card.attributes[heading]}" for heading in headings if heading in card.attributes]
    return " ".join([card.text, *lines])


def _file(picture: str) -> str:
    return picture.replace(MISSING, "missing: ", 1)


def _opening(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _TEXT_SHOWN else text[: _TEXT_SHOWN - 3].rstrip() + "..."


def _show_kinds(game: Game, cards: list[Card]) -> None:
    kinds: dict[str, Counter[str]] = {}
    for card in cards:
        kinds.setdefault(card.kind, Counter())[game.name_of(card.key)] += card.count
    table(["Kind", "Count", "Cards"], (_kind_row(game, kind, names) for kind, names in kinds.items()))


def _kind_row(game: Game, kind: str, cards: dict[str, int]) -> list[Line]:
    names = ", ".join(name if count == 1 else f"{name} x{count}" for name, count in cards.items())
    return [chip(game, kind) if kind else "", str(sum(cards.values())), names]
