"""Finds a game by name or path, and loads it."""

import csv
import tomllib
from pathlib import Path
from typing import NamedTuple

import msgspec

from cards.model import Card, Game, Goal, Kind, Look, Rules
from cards.names import Names, plural

BUILT_IN = Path(__file__).parent / "games"


class Reading(NamedTuple):
    """What the user says about how to read a card list."""

    columns: tuple[str, ...] = ()
    encoding: str = ""
    sheet: str = ""


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in BUILT_IN.glob("*/game.toml"))


def built_in_names() -> dict[str, str]:
    """Every name that a built-in game answers to."""
    names = {}
    for game in built_in_games():
        settings = tomllib.loads((BUILT_IN / game / "game.toml").read_text("utf-8"))
        names |= dict.fromkeys([game, *settings.get("aliases", ())], game)
    return names


def load_game(name: str, reading: Reading = Reading()) -> Game:  # noqa: B008
    folder = Path(name)
    if not (folder / "game.toml").is_file():
        folder = BUILT_IN / (name if name in built_in_games() else Names([], "game", built_in_names()).find(name))
    settings = tomllib.loads((folder / "game.toml").read_text("utf-8"))
    kinds = {n: Kind(name=n, **{"plural": plural(n), **kind}) for n, kind in settings["kinds"].items()}
    with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
        cards = tuple(
            Card(
                **row | {"count": int(row["count"]), "aliases": tuple(filter(None, row.get("aliases", "").split("|")))}
            )
            for row in csv.DictReader(file)
        )
    look = settings.get("look", {})
    for size in ("card_size", "goal_size"):
        look[size] = {"poker": (180, 252), "jumbo": (252, 396)}[look.get(size, "poker")]
    return Game(
        id=folder.resolve().name,
        title=settings["title"],
        folder=folder.resolve(),
        kinds=kinds,
        cards=cards,
        goals={n: Goal(name=n, **goal) for n, goal in settings["goals"].items()},
        rules=msgspec.convert(settings["rules"], Rules),
        look=msgspec.convert(look, Look),
        **{k: settings.get(k, "") for k in ("blurb", "credit", "notice")},
    )
