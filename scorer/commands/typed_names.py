"""From the names that are typed to keys."""

from collections.abc import Sequence

from cards.language.names import Names, normalised
from cards.model.game import Game
from scorer.referee.match import Match
from scorer.referee.seating import LONGEST_NAME


def _player_names(match: Match) -> tuple[Names, dict[str, str]]:
    keys = {match.name_of(player): player for player in match.everyone}
    return Names(keys, "player"), keys


def find_player(match: Match, typed: str) -> str:
    names, keys = _player_names(match)
    return keys[names.find(typed)]


def claimant(match: Match, typed: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The player that some words begin with, and the words left over. `mary jane` needs no quotes."""
    names = _player_names(match)[0]
    lengths = range(1, len(typed[:LONGEST_NAME]) + 1)
    end = next((end for end in lengths if names.with_key(normalised(" ".join(typed[:end])))), 1)
    return find_player(match, " ".join(typed[:end])), typed[end:]


def find_role(game: Game, typed: str) -> str:
    shown = {game.name_of(role): role for role in game.roles}
    return Names(game.roles, game.rules.role.lower(), shown).find(typed)


def find_verdict(game: Game, typed: str) -> str:
    """What is typed for a game without verdicts is passed on, for the referee to refuse."""
    rules = game.rules
    if not (typed and rules.verdicts):
        return typed
    return Names(rules.verdicts, "verdict", {rules.verdict_name(key): key for key in rules.verdicts}).find(typed)
