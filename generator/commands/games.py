"""Loads games as they are to be printed: in the language asked for, and with the house rule."""

from collections.abc import Sequence

from msgspec.structs import replace

from cards.errors import BadInput
from cards.loading.games import load_game
from cards.loading.reading import Reading
from cards.model.game import Game


def games_to_print(
    names: Sequence[str], reading: Reading, lang: str, to_win: int | None, *, check_rules: bool = True
) -> list[Game]:
    games = [load_game(name, reading, check_rules=check_rules) for name in names]
    if to_win:
        games = _with_house_rule(games, to_win)
    if lang:
        from cards.loading.translations import in_language

        games = [in_language(game, lang) for game in games]
    return games


def _with_house_rule(games: Sequence[Game], to_win: int) -> list[Game]:
    """Of several games, one that cannot be played so keeps its own rule, and says why."""
    ruled, refusals = [], []
    for game in games:
        try:
            ruled.append(with_to_win(game, to_win))
        except BadInput as refusal:
            refusals.append(str(refusal))
            ruled.append(replace(game, notes=(*game.notes, f"--to-win was not used for this game. {refusal}")))
    if len(refusals) == len(games):
        raise BadInput("\n".join(refusals))
    return ruled


def with_to_win(game: Game, to_win: int) -> Game:
    most = 1 if game.rules.dealt else len(game.goals)
    if not game.goals or game.rules.points_to_win:
        raise BadInput(f"{game.title} is not won by a number of goals. Leave out --to-win.")
    if to_win > most:
        raise BadInput(f"In {game.title}, nobody can make {to_win} {game.rules.goal_plural}. Give {most} or fewer.")
    return replace(game, rules=replace(game.rules, to_win=to_win))
