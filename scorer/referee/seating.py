"""Decides who sits in a match, and under what name. Each decision returns the step to record, or is refused."""

import re
from collections.abc import Sequence

from cards.language.names import normalised
from cards.model.game import Game
from scorer.referee.match import Match
from scorer.referee.refusals import (
    AboutPlayer,
    BadHouseRule,
    BadName,
    InMatch,
    NotInGame,
    Refused,
    TwoPeople,
    UnknownPlayer,
    WrongOrder,
    WrongSeats,
)
from scorer.referee.rounds import require_unfinished
from scorer.referee.steps import Join, Leave, Merge, Rename, Reseat, Start

LONGEST_NAME = 30
MOST_ROUNDS = 99
MOST_POINTS = 1_000_000
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def parted(typed: Sequence[str]) -> list[str]:
    """Players' names, which commas or a lone "and" may part as well."""
    names = (" ".join(name.split()) for names in typed for name in re.split("[,;]", names))
    return [name for name in names if name not in ("", "and", "&")]


def checked_names(names: Sequence[str]) -> list[str]:
    seated: dict[str, str] = {}
    for name in names:
        if not name.strip():
            raise Refused(BadName("empty"))
        if len(name) > LONGEST_NAME:
            raise Refused(BadName("long", _UNPRINTABLE.sub("?", name[:LONGEST_NAME])))
        if _UNPRINTABLE.search(name) or not any(map(str.isprintable, name)):
            raise Refused(BadName("unprintable", _UNPRINTABLE.sub("?", name)))
        if normalised(name) in seated:
            raise Refused(BadName("twice", name, seated[normalised(name)]))
        seated[normalised(name)] = name
    return list(names)


def player_called(match: Match, name: str) -> str:
    """The key of the player whose name this spells; empty if there is none."""
    spelling = normalised(name)
    return next((player for player in match.everyone if normalised(match.name_of(player)) == spelling), "")


def require_known(match: Match, player: str) -> None:
    if player not in match.everyone:
        raise Refused(UnknownPlayer(player))


def require_seated(match: Match, player: str) -> None:
    require_known(match, player)
    if player in match.away:
        raise Refused(AboutPlayer("away", match, player))


def start(
    game: Game, names: Sequence[str], first: int = 0, to_win: int = 0, first_to: int = 0, points_to_win: int = 0
) -> Start:
    """`first` is the seat that starts. A house rule of 0 leaves the game's own."""
    if not game.goals:
        raise Refused(NotInGame("goals", game.title))
    fewest, most = game.rules.players
    if not fewest <= len(checked_names(names)) <= most:
        raise Refused(WrongSeats(game.title, game.rules.players, len(names)))
    if to_win and points_to_win:
        raise Refused(BadHouseRule("both"))
    if points_to_win and not any(goal.points for goal in game.goals.values()):
        raise Refused(NotInGame("points", game.title))
    if not 0 <= to_win <= most_to_win(game):
        raise Refused(BadHouseRule("to_win", most_to_win(game)))
    if not 0 <= points_to_win <= MOST_POINTS:
        raise Refused(BadHouseRule("points_to_win", MOST_POINTS))
    if not 0 <= first_to <= MOST_ROUNDS:
        raise Refused(BadHouseRule("first_to", MOST_ROUNDS))
    return Start(tuple(names), first % len(names), to_win, points_to_win, first_to)


def most_to_win(game: Game) -> int:
    return MOST_ROUNDS if any(goal.repeat for goal in game.goals.values()) else len(game.goals)


def shorter_round(game: Game, players: int) -> int:
    """The goals to win that a crowded table is offered, where the goals may run out with no winner; or else 0."""
    rules = game.rules
    may_run_out = not rules.points_to_win and players * (rules.to_win - 1) >= most_to_win(game)
    return rules.to_win - 1 if may_run_out and players >= 5 and rules.to_win > 2 else 0


def rematch(match: Match, game: Game) -> Start:
    """For those who are seated, under the same house rules. `game` is the match's game as it is now."""
    was = match.start
    return start(game, match.names_of(match.players), 0, was.to_win, was.first_to, was.points_to_win)


def join(match: Match, name: str, after: str = "") -> Join:
    """Seats a latecomer last, and someone who comes back in their old seat, unless `after` says where."""
    require_unfinished(match)
    [name] = checked_names([" ".join(name.split())])
    known = player_called(match, name)
    if known in match.players:
        raise Refused(AboutPlayer("seated", match, known))
    if after:
        require_seated(match, after)
    if len(match.players) >= match.game.rules.players[1]:
        raise Refused(InMatch("table-full", match))
    if known:
        return Join(known, after)
    # The name may still be the key of someone who was renamed.
    key = name
    while key in match.everyone or key in match.names:
        key += "+"
    return Join(key, after, "" if key == name else name)


def leave(match: Match, player: str) -> Leave:
    """A game for exactly so many may be one short, or nobody could ever take another's place."""
    require_unfinished(match)
    require_seated(match, player)
    fewest, most = match.game.rules.players
    if len(match.players) <= max(1, min(fewest, most - 1)):
        raise Refused(InMatch("too-few", match))
    return Leave(player)


def reseat(match: Match, players: Sequence[str]) -> Reseat:
    require_unfinished(match)
    if sorted(players) != sorted(match.players):
        raise Refused(WrongOrder(match))
    return Reseat(tuple(players))


def rename(match: Match, player: str, name: str) -> Rename | Merge:
    """If another player has that name, the two become one."""
    require_known(match, player)
    [name] = checked_names([" ".join(name.split())])
    if name == match.name_of(player):
        raise Refused(AboutPlayer("has-name", match, player))
    other = player_called(match, name)
    if other in ("", player):
        return Rename(player, name)
    tables = [match.players, *(each.players for each in match.rounds)]
    if any(player in table and other in table for table in tables):
        raise Refused(TwoPeople(match, (player, other)))
    return Merge(player, other)


def rename_in_all(matches: Sequence[Match], old: str, name: str) -> dict[int, Rename | Merge]:
    """The step for each match, by its number. One that spells the name so already needs none, unless all do."""
    [name] = checked_names([" ".join(name.split())])
    changing = [match for match in matches if match.name_of(player_called(match, old)) != name]
    return {match.number: rename(match, player_called(match, old), name) for match in changing or matches}
