"""Ties the goals and rules of game.toml to the cards, and checks that the game can be played and judged."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import together
from cards.language.goals import goal_words
from cards.language.names import normalised
from cards.loading import values
from cards.loading.art.pictures import PictureFinder
from cards.loading.goals.groups import tied, written_alternatives, written_groups
from cards.loading.goals.names import KnownNames, check_names, column_named, with_namesakes_apart
from cards.loading.kinds import singled_out
from cards.loading.lists.card_list import CardList
from cards.loading.mistakes import Findings, quoted
from cards.loading.settings.rules import checked_rules, rules_of, rules_schema
from cards.loading.settings.sections import Each, Schema, Section
from cards.model.game import Game
from cards.model.goals import Goal, Group
from cards.model.matching import makes, shortfall

MAX_GOAL_SIZE = 500


def goal_schema(pictures: PictureFinder) -> dict[str, Schema]:
    goal: dict[str, Schema] = {
        "needs": Each(values.positive),
        "groups": written_groups,
        "either": written_alternatives,
        "points": values.whole,
        "repeat": values.yes_or_no,
        "art": pictures.picture,
        "text": values.text,
    }
    return {"rules": rules_schema(), "goals": Each(goal)}


def with_goals(deck: Game, settings: Section, listed: CardList, findings: Findings) -> Game:
    """`deck` has its cards and kinds, and nothing yet that names them."""
    written = settings.section("goals")
    if not (written or settings.get("rules")):
        return deck
    if written:
        deck = with_namesakes_apart(deck, list(dict.fromkeys(_compared_columns(deck, written))))
    known = KnownNames(deck, settings, listed)
    game = replace(deck, rules=rules_of(known, settings.section("rules"), findings))
    game = replace(game, goals=_goals(game, known, written, findings))
    if game.goals:
        check_names(game, listed, findings)
    return replace(game, cards=singled_out(game), rules=checked_rules(game, settings, findings))


def _compared_columns(deck: Game, written: Section) -> Iterator[str]:
    for goal in written.values():
        for groups in (goal.get("groups", ()), *goal.get("either", ())):
            for typed in (column for group in groups for column in group.columns):
                # An unknown column is reported with its goal.
                with suppress(BadInput):
                    yield column_named(deck, typed)


def _goals(game: Game, known: KnownNames, written: Section, findings: Findings) -> dict[str, Goal]:
    goals: dict[str, Goal] = {}
    spelt: dict[str, str] = {}
    for name, goal in written.items():
        if (first := spelt.setdefault(normalised(name), name)) != name:
            findings.mistake(goal.place, f"Players could not tell this from {quoted(first)} as they type. Rename one.")
        alternatives = _alternatives(game, known, goal, findings)
        rest = {key: goal[key] for key in ("art", "text", "points", "repeat") if key in goal}
        goals[name] = Goal(name, alternatives, **rest)
        with findings.at(goal.place_of(next((key for key in ("either", "groups") if key in goal), "needs"))):
            for groups in alternatives:
                _check_supply(game, Goal(name, (groups,)))
    return goals


def _alternatives(game: Game, known: KnownNames, goal: Section, findings: Findings) -> tuple[tuple[Group, ...], ...]:
    """`needs` and `groups` hold for every alternative of `either`."""
    always: list[Group] = []
    listed = goal.section("needs")
    for typed, count in listed.items():
        with findings.at(listed.place_of(typed)):
            group = tied(game, known, Group(count, (typed,)))
            if any(group.of == other.of for other in always):
                raise BadInput(f"{group.of[0]} is needed twice. Add the two together.")
            always.append(group)
    with findings.at(goal.place_of("groups")):
        always += [tied(game, known, group) for group in goal.get("groups", ())]
    ways: list[list[Group]] = [[]]
    with findings.at(goal.place_of("either")):
        ways = [[tied(game, known, group) for group in groups] for groups in goal.get("either", [()])]
    # What could not be read has a place and no value, and has been reported already.
    unread_needs = "needs" in goal.places and "needs" not in goal
    if not (listed.places or unread_needs or "groups" in goal.places or "either" in goal.places):
        example = quoted(next(iter(game.kinds or game.supply), "Card"))
        findings.mistake(goal.place, f"This needs no cards. Add a line like needs = {{ {example} = 2 }}.")
    return tuple((*always, *groups) for groups in ways)


def _check_supply(game: Game, goal: Goal) -> None:
    """`goal` has one alternative."""
    if goal.size > MAX_GOAL_SIZE:
        raise BadInput(
            f"The deck cannot supply {goal.name}: a goal takes at most {MAX_GOAL_SIZE} cards. Ask for fewer."
        )
    if makes(game, goal, game.draw_pile):
        return
    why = f"no cards in it make {goal_words(game, goal)}"
    if goal.fixed:
        lacking = shortfall(game, goal, game.draw_pile).missing
        needs = together(game.spell({need: goal.needs[need] for need in lacking}))
        left = together(str(goal.needs[need] - short) for need, short in lacking.items())
        why = f"it needs {needs}, and there are only {left} for it"
    raise BadInput(f"The deck cannot supply {goal.name}: {why}. Ask for fewer, or add cards.")
