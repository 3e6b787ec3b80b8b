"""Rounds with chosen cards, edited copies of the games, and the commands run in this process."""

import shutil
from collections import Counter
from contextvars import copy_context
from functools import cache

from typer.testing import CliRunner

from cards.loading.games import load_game
from scorer.play.engine import Engine
from scorer.play.rules.moves import RoundRecord
from tests.support import ROOT

PLAYERS = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo")


@cache
def engine_of(name):
    starter = ROOT / "templates" / "new" / name
    return Engine(load_game(str(starter) if starter.is_dir() else name))


def rigged(name, *hands, top="", discard="", tables=(), recipes=(), market="", deck=True, limit=100):
    """A round that has begun. Cards are given as '3 Friend, Cookie', and the deck is drawn from the end of `top`.

    The cards that are not named lie under those, or nowhere if `deck` is false.
    """
    engine = name if isinstance(name, Engine) else engine_of(name)
    round = engine.rules.deal(RoundRecord(PLAYERS[: len(hands)], "1", limit))
    left = engine.rules.deck.copy()

    def take(text):
        taken = []
        for entry in filter(None, text.split(", ")):
            count, name = entry.split(" ", 1) if entry[0].isdigit() else (1, entry)
            for _ in range(int(count)):
                taken.append(next(card for card in left if card in engine.game.members[name]))
                left.remove(taken[-1])
        return taken

    for player, hand in zip(PLAYERS, hands, strict=False):
        round.hands[player][:] = take(hand)
    for player, table in zip(PLAYERS, tables, strict=False):
        round.tables[player][:] = take(table)
        round.table_keys[player] = round.rules.fits.key(round.tables[player])
    for player, goal in zip(round.players, recipes, strict=False):
        round.dealt[player] = goal
        round.aims[player][:] = [goal]
    round.discard[:] = take(discard)
    round.market[:] = take(market)
    on_top = take(top)
    round.deck[:] = (left if deck else []) + on_top
    round.start()
    return round


def play(round, *moves):
    for move in moves:
        round.play(move)
    return round


def asked(round):
    return round.question.player, round.question.kind


def kinds(round, cards):
    return Counter(round.rules.game.kind_of[card] for card in cards)


def run(app, *arguments, typed=""):
    """What a command prints. Bad input is raised."""
    done = copy_context().run(CliRunner().invoke, app, list(map(str, arguments)), typed, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def edited(name, folder, *changes):
    """A copy of a built-in game with some text replaced in its settings and its card list."""
    shutil.copytree(load_game(name).folder, folder, ignore=shutil.ignore_patterns("rules.md", "tags.toml"))
    files = {path: path.read_text("utf-8") for path in (folder / "game.toml", folder / "cards.csv")}
    for old, new in changes:
        assert any(old in text for text in files.values()), old
        files = {path: text.replace(old, new) for path, text in files.items()}
    for path, text in files.items():
        path.write_text(text, "utf-8")
    return folder
