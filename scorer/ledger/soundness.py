"""Checks rules and steps from another computer, which nobody here has refereed, before any of them is stored."""

import re
from collections.abc import Iterable

from cards.loading.goals.groups import MAX_ALTERNATIVES
from cards.loading.goals.tables import MAX_GOAL_SIZE
from cards.model.game import Game
from scorer.ledger.rules import StoredRules
from scorer.referee import corrections, seating, steps
from scorer.referee.match import Match
from scorer.referee.refusals import Refused

_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_LANGUAGE = re.compile("[a-z]{2,3}([-_][A-Za-z0-9]{2,8})*")
_MOST_SEATS = 100


def sound_rules(stored: StoredRules) -> bool:
    known = {*stored.cards, *stored.kinds}
    alternatives = [groups for goal in stored.goals.values() for groups in goal.alternatives]
    named = [key for groups in alternatives for group in groups for key in group.of]
    named += [key for replaced in stored.wilds.values() for key in replaced]
    colours = [kind.colour for kind in stored.kinds.values()] + [c.colour for c in stored.cards.values() if c.colour]
    return all(
        (
            stored.format == 2,
            stored.game and stored.goals and "" not in stored.goals,
            all(0 < len(goal.alternatives) <= MAX_ALTERNATIVES for goal in stored.goals.values()),
            all(groups and sum(group.count for group in groups) <= MAX_GOAL_SIZE for groups in alternatives),
            all(group.count for groups in alternatives for group in groups),
            known.issuperset(named) and stored.wilds.keys() <= stored.cards.keys(),
            {stored.role, *(card.kind for card in stored.cards.values())} <= {"", *stored.kinds},
            all(map(_COLOUR.fullmatch, colours)),
            _LANGUAGE.fullmatch(stored.language),
            stored.to_win > 0 and 0 < stored.players[0] <= stored.players[1],
        )
    )


def sound_steps(game: Game, taken: Iterable[steps.Step]) -> bool:
    """Whether each step names only what is in the match by then."""
    match = Match(game, ())
    try:
        for step in taken:
            if isinstance(step, steps.Start) == bool(match.everyone) or not _sound(match, step):
                return False
            match = match.after(step)
        return bool(seating.checked_names(match.names_of(match.everyone)))
    except Refused:
        return False


def _sound(match: Match, step: steps.Step) -> bool:
    game, everyone, seated = match.game, set(match.everyone), match.players
    match step:
        case steps.Start():
            rules = (step.to_win, step.first_to, step.points_to_win)
            return len(step.players) <= _MOST_SEATS and step == seating.start(game, step.players, step.first, *rules)
        case steps.Join():
            seating.checked_names([step.name or step.player])
            return step.player not in ("", *seated) and step.after in ("", *seated) and len(everyone) < _MOST_SEATS
        case steps.Leave():
            return step.player in seated and len(seated) > 1
        case steps.Reseat():
            return sorted(step.players) == sorted(seated)
        case steps.Rename():
            return bool(seating.checked_names([step.name]))
        case steps.Merge():
            return step.into in everyone and step == seating.rename(match, step.player, match.name_of(step.into))
        case steps.Deal():
            goals, roles = set(step.goals.values()), set(step.roles.values())
            return {*step.goals, *step.roles} <= everyone and goals <= {"", *game.goals} and roles <= {"", *game.roles}
        case steps.Claim():
            return not match.round.over and _sound_claim(match, match.round.players, step)
        case steps.Strike():
            return step == corrections.strike(match, step.round, step.place)
        case steps.Reassign():
            corrections.strike(match, step.round, step.place)
            return _sound_claim(match, match.rounds[step.round - 1].players, step.claim)
        case steps.Amend():
            sat = corrections.round_numbered(match, step.round).players
            once = len(set(step.winners) & set(sat)) == len(step.winners)
            return once and all(_sound_claim(match, sat, claim) for claim in step.claims or ())
        case steps.Finish():
            return step.verdict in ("", *game.rules.verdicts)
        case steps.Next() | steps.Resume() | steps.Delete() | steps.Restore():
            return True


def _sound_claim(match: Match, players: tuple[str, ...], claim: steps.Claim) -> bool:
    game = match.game
    cards = all(key in game.kind_of and 0 <= count <= 1_000_000 for key, count in claim.cards.items())
    return cards and claim.player in players and (not claim.goal or claim.goal in game.goals)
