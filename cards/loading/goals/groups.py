"""Reads what a goal takes: `needs`, `groups` and `either`."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names
from cards.loading import values
from cards.loading.goals.names import KnownNames, column_named
from cards.loading.mistakes import quoted, some
from cards.loading.settings.sections import list_of
from cards.model.game import Game
from cards.model.goals import Group
from cards.model.patterns import cell_of, is_number, order_of, pattern_of, value_of

# These keep judging quick.
MAX_ALTERNATIVES = 12
MAX_GROUPS = 12
MAX_GROUP_SIZE = 30

_GROUP = '{ count = 3, same = "kind" }'
_Reader = Callable[[Any], Any]


def written_groups(value: object) -> tuple[Group, ...]:
    """With names as they were typed."""
    names = list_of(values.name)
    keys: dict[str, _Reader] = {"count": _count, "of": names, "same": names, "different": names, "run": values.name}
    groups = _tables(value, keys, "group", MAX_GROUPS, f"groups = [{_GROUP}]")
    if any("count" not in group for group in groups):
        raise BadInput(f"Each group must say how many cards it takes, like {_GROUP}.")
    return tuple(Group(**group) for group in groups)


def written_alternatives(value: object) -> tuple[tuple[Group, ...], ...]:
    example = f"either = [{{ needs = {{ Card = 2 }} }}, {{ groups = [{_GROUP}] }}]"
    ways = _tables(value, {"needs": _needs, "groups": written_groups}, "alternative", MAX_ALTERNATIVES, example)
    alternatives = tuple((*way.get("needs", ()), *way.get("groups", ())) for way in ways)
    if not all(alternatives):
        raise BadInput(f"One alternative needs no cards. Write it like {example}.")
    return alternatives


def _tables(value: object, keys: dict[str, _Reader], what: str, most: int, example: str) -> list[dict[str, Any]]:
    tables: list[Any] = value if isinstance(value, list) else [value]
    if not tables or not all(isinstance(table, dict) for table in tables):
        raise BadInput(f"This should be a list of {what}s. Write it like {example}.")
    if len(tables) > most:
        raise BadInput(f"This has more than the limit of {most} {what}s. Take some out.")
    names, read = Names(keys, "key"), []
    for number, table in enumerate(tables, 1):
        try:
            read.append({(key := names.find(typed)): keys[key](entry) for typed, entry in table.items()})
        except BadInput as error:
            raise BadInput(f"In {what} {number}: {error}" if len(tables) > 1 else str(error)) from None
    return read


def _count(value: object) -> int:
    if (count := values.positive(value)) > MAX_GROUP_SIZE:
        raise BadInput(f"A group takes at most {MAX_GROUP_SIZE} cards. Ask for fewer.")
    return count


def _needs(value: object) -> tuple[Group, ...]:
    if not isinstance(value, dict):
        raise BadInput("`needs` should be a table. Write it like needs = { Card = 2 }.")
    return tuple(Group(values.positive(count), (values.name(name),)) for name, count in value.items())


def tied(game: Game, known: KnownNames, written: Group) -> Group:
    """The group with the game's own keys and headings."""
    group = Group(
        written.count,
        tuple(dict.fromkeys(key for typed in written.of for key in known.find(typed))),
        tuple(column_named(game, typed) for typed in written.same),
        tuple(column_named(game, typed) for typed in written.different),
        written.run and column_named(game, written.run),
    )
    for key in group.of:
        _check_dealt(game, key)
    # The cards of a run differ in its column anyway.
    group = replace(group, different=tuple(column for column in group.different if column != group.run))
    for column in group.columns:
        if group.columns.count(column) > 1:
            raise BadInput(f"One group names {quoted(column)} twice. Keep it in one of `same`, `different` and `run`.")
    if group.run:
        _check_order(game, group)
    return group


def _check_dealt(game: Game, key: str) -> None:
    if key not in game.members:
        raise BadInput(f"The deck has no {key}. Give it a count in the card list, or do without it.")
    if game.rules.role and game.kind_of[key] == game.rules.role:
        raise BadInput(f"{key} stands for a player (see `role`), so it is never in the deck. Do without it.")
    if game.draw_pile.keys().isdisjoint(game.members[key]):
        raise BadInput(f"{key} is not in the draw pile, so nobody can hold one. Do without it.")


def _check_order(game: Game, group: Group) -> None:
    """A Jack that silently joined no run would be a wrong judgement."""
    order = order_of(game, group.run)
    cells = {
        value_of(game, card, group.run): cell_of(game.named[card], group.run) for card in pattern_of(game, group).cards
    }
    lost = [cell for value, cell in cells.items() if not (value in order if order else is_number(value))]
    if lost and order:
        raise BadInput(
            f"The order of {group.run} under [rules.orders] leaves out {some(lost)}. "
            "Add what is missing, or say which cards may be in the run with `of`."
        )
    if lost:
        raise BadInput(
            f"A run by {group.run} has no place for {either(map(quoted, lost[:3]))}. Under [rules.orders], list the "
            f'values from low to high, like {quoted(group.run)} = ["9", "10", "Jack"], or limit the group with `of`.'
        )
