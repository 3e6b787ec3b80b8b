"""Reads the `[rules]` table of game.toml, and checks that its numbers fit the goals."""

import re
from typing import Any

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import ENGLISH, pgettext, speaking
from cards.language.names import Names, plural
from cards.loading import values
from cards.loading.goals.names import KnownNames, column_named
from cards.loading.mistakes import Findings
from cards.loading.settings.sections import Each, Schema, Section, list_of
from cards.model.game import Game
from cards.model.rules import Attack, Rules

MAX_PLAYERS = 9


def rules_schema() -> dict[str, Schema]:
    text, name = values.text, values.name
    return {
        "goal_word": name,
        "goal_plural": name,
        "dealt": values.yes_or_no,
        "to_win": values.positive,
        "points_to_win": values.positive,
        "players": _players,
        "best_players": _players,
        "minutes": _minutes,
        "hand": values.positive,
        "role": name,
        "play": name,
        "turn": list_of(text),
        "orders": Each(list_of(name)),
        "wilds": Each(list_of(name)),
        "attacks": Each({"takes": values.positive, "of": list_of(name)}),
        "verdicts": Each(text),
    }


def _players(value: object) -> tuple[int, int]:
    """[2, 4], "2-4" or 4."""
    counts = _span(value)
    if len(counts) not in (1, 2) or not counts[0] <= counts[-1] <= MAX_PLAYERS:
        raise BadInput(f"Give the fewest and the most players, up to {MAX_PLAYERS}: [2, 4].")
    return counts[0], counts[-1]


def _minutes(value: object) -> tuple[int, int]:
    counts = _span(value)
    if len(counts) not in (1, 2) or counts[0] > counts[-1]:
        raise BadInput("Give the shortest and the longest time: [15, 30].")
    return counts[0], counts[-1]


def _span(value: object) -> list[int]:
    return [values.positive(part) for part in (value if isinstance(value, list) else re.split("-|–|to", str(value)))]


def rules_of(known: KnownNames, written: Section, findings: Findings) -> Rules:
    wilds: dict[str, tuple[str, ...]] = {}
    for typed, targets in written.section("wilds").items():
        with findings.at(written["wilds"].place_of(typed)):
            wilds |= dict.fromkeys(known.cards(typed), known.in_deck(targets))
    attacks: dict[str, Attack] = {}
    for typed, attack in written.section("attacks").items():
        with findings.at(attack.place):
            if "of" not in attack.places:
                raise BadInput('This does not say what it steals. Write it like { takes = 1, of = ["Kind"] }.')
            steals = Attack(attack.get("takes", 1), known.in_deck(attack.get("of", ())))
            attacks |= dict.fromkeys(known.cards(typed), steals)
    role = ""
    if "role" in written:
        with findings.at(written.place_of("role")):
            role = Names(known.deck.kinds, "kind").find(written["role"])
    orders: dict[str, tuple[str, ...]] = {}
    for typed, order in written.section("orders").items():
        with findings.at(written["orders"].place_of(typed)):
            orders[column_named(known.deck, typed)] = order
    verdicts = dict(written.section("verdicts"))
    named = _goal_words(written, known.deck.language)
    return replace(Rules(**written | named), wilds=wilds, attacks=attacks, role=role, orders=orders, verdicts=verdicts)


def _goal_words(written: Section, language: str) -> dict[str, Any]:
    """English has no capitals for these words. Another language may, and its plurals cannot be guessed."""
    language = language.partition("-")[0]
    if "goal_word" not in written:
        with speaking(language):
            one, many = pgettext("a game's default word", "goal"), pgettext("a game's default word", "goals")
        return {"goal_word": one, "goal_plural": written.get("goal_plural", many)}
    if language != ENGLISH:
        return {"goal_plural": written.get("goal_plural", written["goal_word"])}
    word = values.spelling(written["goal_word"])
    return {"goal_word": word, "goal_plural": values.spelling(written.get("goal_plural") or plural(word))}


def require_goals(game: Game) -> None:
    if not game.goals:
        raise BadInput(
            f"{game.title} has no goals to judge cards by. Add them to a game.toml; `cards new` makes an example."
        )


def with_to_win(game: Game, to_win: int) -> Game:
    """The game under a house rule: so many goals win a round."""
    if not game.goals:
        raise BadInput(f"{game.title} has no goals, so there is no number of them to play to.")
    if game.rules.points_to_win:
        raise BadInput(f"{game.title} is won on points. To play to another number, change points_to_win in game.toml.")
    if to_win < 1:
        raise BadInput(f"A round cannot be played to {to_win}. Choose 1 or more.")
    if game.rules.dealt and game.rules.to_win == 1 < to_win:
        raise BadInput(f"{game.title} is won with the one {game.rules.goal_word} that a player is dealt. Choose 1.")
    game = replace(game, rules=replace(game.rules, to_win=to_win))
    _check_to_win(game)
    return game


def _check_to_win(game: Game) -> None:
    to_win, most = game.rules.to_win, len(game.goals)
    if to_win > most and not any(goal.repeat for goal in game.goals.values()):
        raise BadInput(f"Nobody can make {to_win}: the game has only {most}. Choose a number up to that.")


def _check_points(game: Game) -> None:
    goals, target = game.goals.values(), game.rules.points_to_win
    most = sum(goal.points for goal in goals)
    if most < target and not any(goal.repeat and goal.points for goal in goals):
        raise BadInput(
            f"Nobody can reach {target}: all the goals together are worth {most}. "
            "Give goals more `points`, or `repeat = true`."
        )


def checked_rules(game: Game, settings: Section, findings: Findings) -> Rules:
    """The rules, with a win that can be reached, and no more players than there are goals and roles to deal."""
    rules, written, word = game.rules, settings.section("rules"), game.rules.goal_word
    goals = len(settings.section("goals").places)
    if goals and goals == len(game.goals):
        with findings.at(written.place_of("to_win")):
            if "to_win" in written and rules.points_to_win:
                raise BadInput("A round is won either on goals or on points. Keep to_win or points_to_win.")
            _check_to_win(game)
        with findings.at(written.place_of("points_to_win")):
            _check_points(game)
    one_each = {word: goals} if rules.dealt and goals else {}
    one_each |= {rules.role: len(game.members[rules.role])} if rules.role else {}
    for what, count in one_each.items():
        if "players" not in written and count < rules.players[1]:
            rules = replace(rules, players=(min(rules.players[0], count), count))
        elif count < rules.players[1]:
            findings.mistake(
                written.place_of("players"),
                f"Each of {rules.players[1]} players needs a {what} of their own, and the game has {count}. "
                "Add more, or seat fewer players.",
            )
    if (best := rules.best_players) and not rules.players[0] <= best[0] <= best[1] <= rules.players[1]:
        fewest, most = rules.players
        findings.mistake(written.place_of("best_players"), f"The game seats {fewest} to {most}. Stay within that.")
    return rules
