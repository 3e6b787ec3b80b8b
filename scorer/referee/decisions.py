"""Decides whether a step may be taken. Each function returns the step to record, or says why not. Pure."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from cards.errors import BadInput
from cards.language.catalogue import either, together
from cards.language.names import Names, counted, normalised, plural
from cards.model.cards import Hand
from cards.model.game import Game
from scorer.messages.matches import outcome
from scorer.referee.judge import Verdict, completed, judge, require_goals
from scorer.referee.match import Match
from scorer.referee.steps import Amend, Claim, Deal, Finish, Next, Start

if TYPE_CHECKING:
    from random import Random

LONGEST_NAME = 30
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Refused(Exception):
    """The rules do not allow it. Nothing is recorded, and the command exits with 1. `cure` is for the terminal."""

    def __init__(self, reason: str, cure: str = "") -> None:
        super().__init__(reason)
        self.cure = cure


class WhichGoal(BadInput):
    """A claim that only the player can settle."""

    def __init__(self, question: str, choices: Sequence[str]) -> None:
        super().__init__(f'{question} Say it with --as, such as --as "{choices[0]}".')
        self.question, self.choices = question, list(choices)


def player_names(match: Match) -> Names:
    return Names(match.players, "player")


def claimant(match: Match, typed: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The player that some words begin with, and the words left over. `mary jane` needs no quotes."""
    names = player_names(match)
    end = next(
        (end for end in range(1, len(typed[:LONGEST_NAME]) + 1) if names.with_key(normalised(" ".join(typed[:end])))), 1
    )
    return names.find(" ".join(typed[:end])), typed[end:]


def roles(game: Game) -> tuple[str, ...]:
    return game.members[game.rules.role] if game.rules.role else ()


def role_names(game: Game) -> Names:
    return Names(roles(game), game.rules.role.lower())


def parted(typed: Sequence[str]) -> list[str]:
    """Players' names, which commas or a lone "and" may part as well."""
    names = (" ".join(name.split()) for names in typed for name in re.split("[,;]", names))
    return [name for name in names if name not in ("", "and", "&")]


def checked_names(names: list[str]) -> list[str]:
    seated: dict[str, str] = {}
    for name in names:
        if len(name) > LONGEST_NAME:
            raise BadInput(f'"{name[:LONGEST_NAME]}..." is too long. A name has at most {LONGEST_NAME} characters.')
        if _UNPRINTABLE.search(name) or not any(map(str.isprintable, name)):
            raise BadInput(f'"{_UNPRINTABLE.sub("?", name)}" holds a character that cannot be shown. Type it again.')
        if normalised(name) in seated:
            raise BadInput(
                f'"{seated[normalised(name)]}" and "{name}" read as one name. Add an initial to one of them.'
            )
        seated[normalised(name)] = name
    return names


def start(game: Game, typed: Sequence[str], first: str = "") -> Start:
    require_goals(game)
    names = checked_names(parted(typed))
    fewest, most = game.rules.players
    if not fewest <= len(names) <= most:
        seats = f"{fewest} to {most} players" if fewest < most else counted(most, "player")
        raise BadInput(f"{game.title} seats {seats}, and you named {len(names)}.")
    return Start(tuple(names), names.index(Names(names, "player").find(first)) if first else 0)


def deal(match: Match, goals: Mapping[str, str], given_roles: Mapping[str, str]) -> Deal:
    """Notes goals and roles by player. No two players share either."""
    require_dealing(match.game, goal=bool(goals), role=bool(given_roles))
    _require_play(match)
    now = match.round
    for player, goal in goals.items():
        if goal in now.makers and goal != now.goals.get(player):
            raise Refused(_already_made(match, [goal]))
    for held, given in ((now.goals, goals), (now.roles, given_roles)):
        for player, name in given.items():
            if name and (others := [p for p, theirs in (held | dict(given)).items() if theirs == name and p != player]):
                raise Refused(f"{others[0]} has {name}, and no two players share one.")
    return Deal(dict(goals), dict(given_roles))


def deal_at_random(match: Match, players: Sequence[str], random: "Random", afresh: bool = True) -> Deal:
    """Deals to those who lack a goal or a role. If nobody does, it may deal afresh."""
    require_dealing(match.game)
    _require_play(match)
    held = {player: goal for player in match.players if (goal := match.round.goal_of(player))}
    piles = [(match.open if match.game.rules.dealt else [], held), (list(roles(match.game)), match.roles)]

    def draw(pile: list[str], held: dict[str, str], afresh: bool) -> dict[str, str]:
        takers = [player for player in players if afresh or player not in held]
        kept = {name for player, name in held.items() if player not in takers}
        free = [name for name in pile if name not in kept]
        return dict(zip(takers, random.sample(free, len(free)), strict=False))

    drawn = [draw(*pile, afresh=False) for pile in piles]
    if not (any(drawn) or afresh):
        raise Refused("Everything has been dealt already.")
    return deal(match, *(drawn if any(drawn) else [draw(*pile, afresh=True) for pile in piles]))


def require_dealing(game: Game, goal: bool = False, role: bool = False) -> None:
    rules = game.rules
    if role and not rules.role:
        raise BadInput(f"The players of {game.title} take no role cards, so there is none to note.")
    if not rules.dealt and (goal or not rules.role):
        raise BadInput(f"In {game.title} the {plural(rules.goal_word)} lie open to all, so there are none to deal.")


def rule_on(match: Match, player: str, hand: Hand | None, goal: str = "") -> Verdict:
    """Judges a claim in its match. With no hand, the table's word is taken. A valid verdict's `goal` is scored."""
    game = match.game
    if not goal and game.rules.dealt:
        goal = match.round.goal_of(player)
    if hand is None:
        verdict = Verdict(True, "Taken on the table's word.", (goal,) if goal else (), goal, 0)
    else:
        verdict = judge(game, hand, goal, match.open)
    if obstacle := _closed(match) or (goal and _barred(match, player, goal)):
        return verdict._replace(valid=False, reason=obstacle, nearest=())
    if goal:
        return verdict
    if game.rules.dealt:
        return verdict if hand is None and game.rules.to_win == 1 else _ask_for_dealt(match, player, hand)
    choices = match.open if hand is None else [name for name in verdict.matches if name in match.open]
    if len(choices) > 1:
        about = "" if hand is None else f"{verdict.reason} "
        raise WhichGoal(f"{about}Which {game.rules.goal_word} does {player} claim?", choices)
    if choices:
        return rule_on(match, player, hand, choices[0])
    return verdict._replace(reason=_already_made(match, verdict.matches), nearest=()) if verdict.matches else verdict


def claim(match: Match, player: str, hand: Hand | None, goal: str = "") -> Claim:
    verdict = rule_on(match, player, hand, goal)
    if not verdict.valid:
        raise Refused(verdict.reason)
    return Claim(player, verdict.goal, hand or {})


def claimable(match: Match, player: str) -> list[str]:
    """The goals that a player could claim, given the cards."""
    return [goal for goal in match.open if not _barred(match, player, goal)]


def pictured_goal(match: Match, player: str, pictured: Sequence[str]) -> str:
    """The goal that a photo names for a player. A neighbour's may have strayed into the picture."""
    possible = [goal for goal in claimable(match, player) if goal in pictured]
    if len(possible) > 1:
        raise WhichGoal(f"The photo shows {together(possible)}. Which is {player}'s?", possible)
    if possible:
        return possible[0]
    strays = set(match.round.goals.values())
    return next((goal for goal in pictured if goal not in strays), "")


def next_round(match: Match, abandon: bool = False) -> Next:
    if match.finished:
        raise Refused(_closed(match), f"`cards score resume {match.number}` reopens it.")
    if not match.round.over and not abandon:
        cure = "`cards score next --abandon` gives it up, with no winner."
        raise Refused(f"Round {match.round.number} is still being played.", cure)
    return Next()


def amend(match: Match, number: int, winners: Sequence[str]) -> Amend:
    if not 1 <= number <= len(match.rounds):
        raise BadInput(f"Match {match.number} has no round {number}. Its last is round {len(match.rounds)}.")
    if not match.rounds[number - 1].over and not match.finished:
        cure = "`cards score undo` takes back a claim."
        raise Refused(f"Round {number} is still being played, so it has no result to correct.", cure)
    return Amend(number, tuple(player for player in match.players if player in winners))


def finish(match: Match, verdict: str = "") -> Finish:
    """Ends the match. The verdict may come with it, or afterwards."""
    game = match.game
    if verdict and not game.rules.verdicts:
        raise BadInput(f"{game.title} ends without a verdict, so leave that out.")
    verdict = verdict and Names(game.rules.verdicts, "verdict").find(verdict)
    if verdict and not match.leaders:
        raise Refused("Nobody has won a round, so nobody can give the verdict.")
    if match.finished and not (verdict and match.verdict_due):
        cure = f"Give the verdict with --verdict {either(game.rules.verdicts)}." * match.verdict_due
        raise Refused(_closed(match), cure)
    return Finish(verdict)


def require_round(match: Match, number: int, round_number: int) -> None:
    """A step meant for one round must not land in another."""
    if (match.number, match.round.number) != (number, round_number):
        raise Refused(f"The table has moved on to round {match.round.number} of match {match.number}.")


def _closed(match: Match) -> str:
    """Why nothing can be claimed now; empty while a round is on."""
    if match.finished:
        return f"Match {match.number} is finished."
    return f"Round {match.round.number} is over. {outcome(match, match.round)}" if match.round.over else ""


def _require_play(match: Match) -> None:
    if reason := _closed(match):
        raise Refused(reason)


def _barred(match: Match, player: str, goal: str) -> str:
    """Why this player cannot claim this goal, whatever the cards."""
    now, word = match.round, match.game.rules.goal_word
    if goal in now.makers:
        return _already_made(match, [goal])
    if holder := next((other for other in match.players if other != player and now.goal_of(other) == goal), ""):
        return f"{goal} is {holder}'s {word}, not {player}'s."
    own = now.goal_of(player)
    return f"{player}'s {word} is {own}, not {goal}." if own and own != goal else ""


def _already_made(match: Match, goals: Sequence[str]) -> str:
    return " ".join(f"{match.round.makers[goal]} has already made {goal} this round." for goal in goals)


def _ask_for_dealt(match: Match, player: str, hand: Hand | None) -> Verdict:
    """The cards cannot say which goal a player was dealt, even if they complete only one."""
    word, free = match.game.rules.goal_word, claimable(match, player)
    if not free:
        return Verdict(False, f"No {word} is left for {player}.")
    made = [goal for goal in completed(match.game, hand or {}) if goal in free]
    about = f" These cards would make {either(made)}." if made else ""
    raise WhichGoal(f"No {word} is noted for {player}.{about} Which is it?", list(dict.fromkeys(made + free)))
