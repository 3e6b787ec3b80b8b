"""A playtest's results for the terminal and as JSON. The HTML report shares their wording."""

from collections.abc import Sequence
from itertools import cycle, islice

from cards.cli.terminal import Styled, say, table
from cards.language.catalogue import together
from cards.language.names import counted
from cards.model.odds import one_in
from scorer.playtest.fairness import Finding
from scorer.playtest.figures import Figures, GoalFigures, Share

_MARKS = {"unfair": Styled("!", "bold red"), "unsure": Styled("?", "bold yellow"), "fair": Styled("+", "bold green")}


def headline(figures: Figures) -> str:
    plan = figures.plan
    games = counted(plan.games, "simulated game")
    return f"{games}, {plan.players} {together(dict.fromkeys(plan.bots))} bots, seed {plan.seed}"


def seat_names(figures: Figures) -> list[str]:
    plan = figures.plan
    bots = enumerate(islice(cycle(plan.bots), plan.players), 1)
    return [f"Seat {seat}, {bot}" if len(set(plan.bots)) > 1 else f"Seat {seat}" for seat, bot in bots]


def best_first(figures: Figures) -> list[GoalFigures]:
    return sorted(figures.goals, key=lambda goal: -(goal.wins if figures.game.rules.dealt else goal.made).value)


def show(figures: Figures, found: Sequence[Finding]) -> None:
    game, length = figures.game, figures.length
    say(Styled(game.title, "bold"), f": {headline(figures)}")
    say(Styled("Brackets hold 95% confidence intervals.", "dim"))
    say()
    if length:
        say(
            "Length: ",
            Styled(f"{length.median} turns", "bold"),
            f" in all (median; {length.interval[0]}-{length.interval[1]}), "
            f"about {length.median / figures.plan.players:.1f} a player",
        )
        say(f"8 games in 10 take {length.usual[0]} to {length.usual[1]} turns")
        if not game.rules.dealt:
            say(f"No outright winner: {figures.no_outright_winner}")
    say(f"Unfinished: {figures.unfinished}")
    say()
    if length:
        table(["Turn order", "Wins"], zip(seat_names(figures), map(str, figures.seats), strict=True))
        say()
    _show_goals(figures)
    say()
    for level, text in found:
        say(_MARKS[level], " ", text, hang=2)


def _show_goals(figures: Figures) -> None:
    word, goals = figures.game.rules.goal_word.capitalize(), best_first(figures)
    if figures.game.rules.dealt:
        table([word, "Wins when dealt"], ([goal.name, str(goal.wins)] for goal in goals))
    else:
        rows = ([goal.name, one_in(goal.odds), str(goal.made), str(goal.wins)] for goal in goals)
        table([word, "Dealt (exact)", "Made", "Made by the winner"], rows)


def as_json(figures: Figures, found: Sequence[Finding]) -> dict[str, object]:
    plan, length = figures.plan, figures.length
    winning_goals = sum(goal.wins.count for goal in figures.goals) or 1
    return {
        "game": figures.game.id,
        "players": plan.players,
        "games": plan.games,
        "seed": plan.seed,
        "bots": plan.bots,
        "turn_limit": plan.turn_limit,
        "median_turns": length.median if length else None,
        "seat_wins": [seat.value for seat in figures.seats],
        "goal_wins": {goal.name: goal.wins.count / winning_goals for goal in figures.goals},
        "no_outright_winner": figures.no_outright_winner.value,
        "unfinished": figures.unfinished.value,
        "intervals": {
            "median_turns": length.interval if length else None,
            "seat_wins": [seat.interval() for seat in figures.seats],
            "no_outright_winner": figures.no_outright_winner.interval(),
            "unfinished": figures.unfinished.interval(),
        },
        "turns": length,
        "goals": [
            {
                "name": goal.name,
                "dealt_odds": [goal.odds.numerator, goal.odds.denominator],
                "wins": _estimate(goal.wins),
                "made": _estimate(goal.made),
                "made_first": _estimate(goal.made_first),
            }
            for goal in figures.goals
        ],
        "findings": [finding._asdict() for finding in found],
    }


def _estimate(share: Share) -> dict[str, object]:
    return {"share": share.value, "interval": share.interval(), "of": share.of}
