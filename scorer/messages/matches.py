"""A match in words, the same for the terminal and the page."""

from cards.language.catalogue import _, ngettext, number, together
from cards.model.game import Game
from scorer.referee.match import Match
from scorer.referee.round import Round
from scorer.referee.steps import Claim


def goal_name(game: Game, key: str) -> str:
    """A goal that was left unnamed goes by the game's word for one."""
    return game.goals[key].name if key in game.goals else key or game.rules.goal_word


def claim_text(match: Match, claim: Claim) -> str:
    player, goal = match.name_of(claim.player), match.game.goals.get(claim.goal)
    if not goal:
        # Translators: {goal_word} is "recipe" or the like. Which one it was is not known.
        return _("{player} made their {goal_word}.", player=player, goal_word=match.game.rules.goal_word)
    if not goal.points:
        return _("{player} made {goal}.", player=player, goal=goal.name)
    return ngettext(
        "{player} made {goal}, for {count} point.",
        "{player} made {goal}, for {count} points.",
        goal.points,
        player=player,
        goal=goal.name,
    )


def outcome(match: Match, ended: Round) -> str:
    """Who won a round that is over."""
    names, rules = together(match.names_of(ended.winners)), match.game.rules
    if not ended.winners:
        return _("Nobody won round {round}.", round=ended.number)
    if len(ended.winners) > 1:
        told = _("{players} share round {round}.", players=names, round=ended.number)
    else:
        told = _("{player} wins round {round}.", player=names, round=ended.number)
    if ended.amended or not len(ended.makers) == len(match.game.goals) > 1:
        return told
    if rules.points_to_win:
        best, target = ended.points[ended.winners[0]], rules.points_to_win
    else:
        best, target = len(ended.made_by(ended.winners[0])), rules.to_win
    if best >= target:
        return told
    # Translators: {goal_word} is "meld" or the like, {target} a number.
    ran_out = _("Every {goal_word} is made, and nobody has {target}.", goal_word=rules.goal_word, target=number(target))
    return f"{ran_out} {told}"


def result(match: Match) -> str:
    """Who won a finished match."""
    if not match.champions:
        return _("Nobody won a round, so there is no champion.")
    names, wins = together(match.names_of(match.champions)), match.wins[match.champions[0]]
    if len(match.champions) == 1:
        return ngettext(
            "{player} is the champion, with {count} round won.",
            "{player} is the champion, with {count} rounds won.",
            wins,
            player=names,
        )
    return ngettext(
        "{players} share the match, with {count} round won each.",
        "{players} share the match, with {count} rounds won each.",
        wins,
        players=names,
    )


def verdict_call(match: Match) -> str:
    names = together(match.names_of(match.champions))
    if len(match.champions) == 1:
        return _("{player} gives the verdict.", player=names)
    return _("{players} give the verdict together.", players=names)


def house_rules(match: Match) -> list[str]:
    """What the table chose at the start, and the points to reach; nothing, for a game played as it is printed."""
    rules, told = match.game.rules, []
    if points := rules.points_to_win:
        told.append(ngettext("{count} point wins a round.", "{count} points win a round.", points))
    elif match.start.to_win:
        word = rules.goal_word if rules.to_win == 1 else rules.goal_plural
        # Translators: {goals} is "meld" or "melds", to suit the count.
        told.append(ngettext("{count} {goals} wins a round.", "{count} {goals} win a round.", rules.to_win, goals=word))
    if match.first_to:
        told.append(
            ngettext(
                "The first to win {count} round wins the match.",
                "The first to win {count} rounds wins the match.",
                match.first_to,
            )
        )
    return told
