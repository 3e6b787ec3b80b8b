"""Ties the goals and rules of game.toml to the cards, and checks that the game can be played and judged."""

import re

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import together
from cards.language.names import Names, normalised, plural
from cards.language.typed_hands import card_names
from cards.loading import values
from cards.loading.kinds import singled_out
from cards.loading.lists.card_list import CardList
from cards.loading.mistakes import Findings, quoted
from cards.loading.pictures import PictureFinder
from cards.loading.settings import Each, Schema, Section, list_of
from cards.loading.values import spelling
from cards.model.game import Game
from cards.model.goals import Goal, fixed_counts
from cards.model.matching import shortfall
from cards.model.rules import Attack, Rules

MAX_PLAYERS = 9


def goal_schema(pictures: PictureFinder) -> dict[str, Schema]:
    text, name = values.text, values.name
    return {
        "rules": {
            "goal_word": lambda value: values.spelling(name(value)),
            "goal_plural": name,
            "points_to_win": values.positive,
            "best_players": _players,
            "minutes": _minutes,
            "orders": Each(list_of(name)),
            "dealt": values.yes_or_no,
            "to_win": values.positive,
            "players": _players,
            "hand": values.positive,
            "role": name,
            "play": name,
            "turn": list_of(text),
            "wilds": Each(list_of(name)),
            "attacks": Each({"takes": values.positive, "of": list_of(name)}),
            "verdicts": Each(text),
        },
        "goals": Each({"needs": Each(values.positive), "art": pictures.picture, "text": text}),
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


def with_goals(deck: Game, settings: Section, listed: CardList, findings: Findings) -> Game:
    """`deck` has its cards and kinds, and nothing yet that names them."""
    if not (settings.get("goals") or settings.get("rules")):
        return deck
    known = _Known(deck, settings, listed)
    game = replace(deck, rules=_rules(known, settings.section("rules"), findings))
    game = replace(game, goals=_goals(game, known, settings.section("goals"), findings))
    if game.goals:
        _check_names(game, listed, findings)
    return replace(game, cards=singled_out(game), rules=_seated(game, settings, findings))


class _Known:
    """The names that game.toml may use. Those of cards whose count is 0 are known, but not in the deck."""

    def __init__(self, deck: Game, settings: Section, listed: CardList) -> None:
        self.deck = deck
        self._cut = {card.name for card in listed.rows} | settings.section("kinds").places.keys()
        self._names = card_names(deck, "card or kind")

    def find(self, typed: str) -> str:
        return typed if typed in self._cut else self._names.find(typed)

    def in_deck(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in map(self.find, typed) if name in self.deck.members)

    def cards(self, typed: str) -> tuple[str, ...]:
        return self.deck.members.get(self.find(typed), ())


def _rules(known: _Known, written: Section, findings: Findings) -> Rules:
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
    goal_plural = written.get("goal_plural") or plural(written.get("goal_word", Rules().goal_word))
    return replace(
        Rules(**written),
        goal_plural=goal_plural,
        wilds=wilds,
        attacks=attacks,
        role=role,
        orders=dict(written.section("orders")),
        verdicts=dict(written.section("verdicts")),
    )


def _goals(game: Game, known: _Known, written: Section, findings: Findings) -> dict[str, Goal]:
    goals: dict[str, Goal] = {}
    spelt: dict[str, str] = {}
    for name, goal in written.items():
        if (first := spelt.setdefault(normalised(name), name)) != name:
            findings.mistake(goal.place, f"Players could not tell this from {quoted(first)} as they type. Rename one.")
        needs: dict[str, int] = {}
        listed = goal.section("needs")
        for typed, count in listed.items():
            with findings.at(listed.place_of(typed)):
                if (need := known.find(typed)) in needs:
                    raise BadInput(f"{need} is needed twice. Add the two together.")
                _check_need(game, need)
                needs[need] = count
        if not listed.places and ("needs" in goal or "needs" not in goal.places):
            example = quoted(next(iter(game.kinds or game.supply), "Card"))
            findings.mistake(goal.place, f"This needs no cards. Add a line like needs = {{ {example} = 2 }}.")
        goals[name] = Goal(name, fixed_counts(needs), goal.get("art", ""), goal.get("text", ""))
        with findings.at(goal.place_of("needs")):
            _check_supply(game, goals[name])
    return goals


def _check_need(game: Game, need: str) -> None:
    if need not in game.members:
        raise BadInput(f"The deck has no {need}. Give it a count in the card list, or do without it.")
    if game.rules.role and game.kind_of[need] == game.rules.role:
        raise BadInput(f"{need} stands for a player (see `role`), so it is never in the deck. Do without it.")


def _check_supply(game: Game, goal: Goal) -> None:
    serving = {card for need in goal.needs for card in game.members[need]} | game.rules.wilds.keys()
    lack = shortfall(game, goal, {card: game.supply[card] for card in serving})
    if lack.short:
        needs = together(game.spell({need: goal.needs[need] for need in lack.missing}))
        left = together(str(goal.needs[need] - short) for need, short in lack.missing.items())
        raise BadInput(
            f"The deck cannot supply {goal.name}: it needs {needs}, and there are only {left} for it. "
            "Ask for fewer, or add cards."
        )


def _check_names(game: Game, listed: CardList, findings: Findings) -> None:
    """The referee goes by names, so each must mean one thing."""
    firsts: dict[str, tuple[int, str]] = {}
    told: set[str] = set()
    for card in listed.rows:
        row, where = card.row, listed.place_of(card)
        for typed in (card.name, *card.aliases) if card.count else ():
            first_row, first = firsts.setdefault(spelling(typed), (row, card.name))
            if first != card.name and typed not in told:
                told.add(typed)
                findings.mistake(
                    where,
                    f"{quoted(typed)} is too like {quoted(first)} in row {first_row}. Spell them alike, or apart.",
                )
        if not card.count:
            continue
        if card.name in game.kinds and card.kind != card.name:
            findings.mistake(where, f"{card.name} is also the name of another kind. Rename the card or the kind.")
        elif (kind := game.named[card.name].kind) != card.kind:
            was = f"is of the kind {kind}" if kind else "has no kind"
            findings.mistake(where, f"{card.name} {was} in an earlier row. Give it one kind, or two names.")


def _seated(game: Game, settings: Section, findings: Findings) -> Rules:
    """The rules, with no more players than there are goals and roles to deal."""
    rules, written, word = game.rules, settings.section("rules"), game.rules.goal_word
    goals = len(settings.section("goals").places)
    if goals and rules.to_win > (most := 1 if rules.dealt else goals):
        why = f"a player is dealt one {word}" if rules.dealt else f"the game has only {goals}"
        findings.mistake(written.place_of("to_win"), f"Nobody can make {rules.to_win}: {why}. Write {most} or fewer.")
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
    return rules
