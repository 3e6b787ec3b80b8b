"""Goals in a terminal."""

from collections.abc import Iterable

from cards.cli.terminal import Styled, chip, table
from cards.language.catalogue import _, pgettext
from cards.language.goals import goal_rows, or_word
from cards.model.game import Game
from cards.model.goals import Goal


def goal_chips(game: Game, goal: Goal, brief: bool = False) -> list[str | Styled]:
    """'3 Friends + 4 Foods', each on its colour. `brief` leaves the counts out where each is 1, to fit on a line."""
    parts: list[str | Styled] = []
    for rows in goal_rows(game, goal):
        singles = brief and all(row.count == 1 and not row.relation for row in rows)
        for place, row in enumerate(rows):
            words = row.label if singles else row.words
            parts.append(" + " if place else f"; {or_word()} ")
            parts.append(words if row.relation else chip(game, row.key, words))
    return parts[1:]


def goal_table(game: Game, header: str, keys: Iterable[str]) -> None:
    """Some goals, what each needs and, in a game that has points, what each is worth."""
    scored = any(goal.points for goal in game.goals.values())
    columns = 3 if scored else 2
    headers = [header, pgettext("the cards that a goal takes", "Needs"), _("Points")]
    goals = (game.goals[key] for key in keys)
    table(headers[:columns], ((goal.name, goal_chips(game, goal, True), str(goal.points))[:columns] for goal in goals))
