"""A match in words, the same for the terminal and the page."""

from cards.language.catalogue import together
from cards.language.names import counted
from scorer.referee.match import Match, Round
from scorer.referee.steps import Amend, Claim, Deal, Finish, Next, Resume, Start, Step


def happened(match: Match, step: Step) -> str:
    """What a step did, told from the match just after it."""
    match step:
        case Start():
            return f"Match {match.number} of {match.game.title} began, for {together(step.players)}."
        case Deal():
            held = ((player, (step.roles.get(player), step.goals.get(player))) for player in match.players)
            told = [f"{player} has {together(filter(None, names))}." for player, names in held if any(names)]
            return " ".join(told) or "The deal was cleared."
        case Claim():
            return f"{step.player} made {step.goal or f'their {match.game.rules.goal_word}'}."
        case Next():
            return f"Round {match.round.number} began."
        case Amend():
            return f"Round {step.round} now goes to {together(step.winners) or 'nobody'}."
        case Finish():
            verdict = f', with the verdict "{step.verdict}"' if step.verdict else ""
            return f"Match {match.number} was finished{verdict}."
        case Resume():
            return f"Match {match.number} was resumed."


def outcome(match: Match, ended: Round) -> str:
    """Who won a round that is over."""
    if len(ended.winners) == 1:
        told = f"{ended.winners[0]} wins round {ended.number}."
    else:
        told = f"{together(ended.winners)} share round {ended.number}." if ended.winners else "Nobody won it."
    rules = match.game.rules
    if ended.winners and not ended.amended and len(ended.claims) == len(match.game.goals) > 1:
        most = len(ended.made_by(ended.winners[0]))
        return (
            f"Every {rules.goal_word} is made, and nobody has {rules.to_win}. {told}" if most < rules.to_win else told
        )
    return told


def result(match: Match) -> str:
    """Who won a finished match."""
    if not match.champions:
        return "Nobody won a round, so there is no champion."
    rounds = counted(match.wins[match.champions[0]], "round")
    if len(match.champions) == 1:
        return f"{match.champions[0]} is the champion, with {rounds} won."
    return f"{together(match.champions)} share the match, with {rounds} won each."


def verdict_call(match: Match) -> str:
    if len(match.champions) == 1:
        return f"{match.champions[0]} gives the verdict."
    return f"{together(match.champions)} give the verdict together."
