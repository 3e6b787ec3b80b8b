"""A playtest's results for the terminal and as JSON. The HTML report shares their wording."""

from collections.abc import Sequence
from itertools import cycle, islice

from cards.cli.terminal import Styled, say, table
from cards.language.catalogue import together
from cards.language.goals import odds_words
from cards.loading.mistakes import some
from scorer.playtest.comparison import Comparison
from scorer.playtest.fairness import Finding
from scorer.playtest.figures import CardFigures, Figures, GoalFigures, Share

_MARKS = {
    "unfair": Styled("!", "bold red"),
    "unsure": Styled("?", "bold yellow"),
    "note": Styled("*", "bold"),
    "fair": Styled("+", "bold green"),
}
_MOST_CARDS = 14


def headline(figures: Figures) -> str:
    plan = figures.plan
    games = "1 simulated game" if plan.games == 1 else f"{plan.games:,} simulated games"
    return f"{games}, {plan.players} {together(dict.fromkeys(plan.bots))} bots, seed {plan.seed}"


def seat_names(figures: Figures) -> list[str]:
    plan = figures.plan
    bots = enumerate(islice(cycle(plan.bots), plan.players), 1)
    return [f"Seat {seat}, {bot}" if len(set(plan.bots)) > 1 else f"Seat {seat}" for seat, bot in bots]


def best_first(figures: Figures) -> list[GoalFigures]:
    return [*figures.dealt_goals, *figures.open_goals]


def best_cards_first(figures: Figures) -> list[CardFigures]:
    return sorted(figures.cards, key=lambda card: -card.wins.value)


def ignored_sentence(figures: Figures) -> str:
    if not figures.ignored_text:
        return ""
    return f"The bots ignore the text printed on {some(figures.ignored_text)}. If it is a rule, give it an action."


def rule_changes(figures: Figures, comparison: Comparison) -> list[str]:
    ours, theirs = figures.rules, comparison.other_rules
    gone = [f"In {comparison.other}: {sentence}" for sentence in theirs if sentence not in ours]
    new = [f"In {comparison.this}: {sentence}" for sentence in ours if sentence not in theirs]
    return [change.replace(": Then: ", ": ", 1) for change in gone + new]


def comparison_sentences(comparison: Comparison) -> list[str]:
    real = sum(difference.more_than_luck for difference in comparison.differences)
    if comparison.same_cards:
        deals = "Both versions were played on the same deals."
    else:
        deals = "Both versions were played on the same deals, but for the cards that only one has."
    if not real:
        return [deals, "No difference is more than luck. More games might show a small one."]
    return [deals, f"Differences that are more than luck: {real} of {len(comparison.differences)}."]


def show(figures: Figures, found: Sequence[Finding], comparison: Comparison | None) -> None:
    game, length = figures.game, figures.length
    say(Styled(game.title, "bold"), f": {headline(figures)}")
    say()
    say(Styled("What was simulated", "bold"))
    for sentence in figures.rules:
        say("  ", sentence, hang=4)
    if ignored := ignored_sentence(figures):
        say("  ", Styled(ignored, "yellow"), hang=4)
    say()
    say(Styled("Brackets hold 95% confidence intervals.", "dim"))
    if length:
        say(
            "Length: ",
            Styled(f"{length.median} turns", "bold"),
            f" in all (median; {length.interval[0]}-{length.interval[1]}), "
            f"about {length.median / figures.plan.players:.1f} a player",
        )
        say(f"8 games in 10 take {length.usual[0]} to {length.usual[1]} turns")
        if figures.open_goals:
            say(f"No outright winner: {figures.no_outright_winner}")
    say(f"Unfinished: {figures.unfinished}")
    say()
    if length:
        table(["Turn order", "Wins"], zip(seat_names(figures), map(str, figures.seats), strict=True))
        say()
    _show_goals(figures)
    say()
    if length:
        _show_cards(figures)
        say()
    for level, text in found:
        say(_MARKS[level], " ", text, hang=2)
    if comparison:
        say()
        _show_comparison(figures, comparison)


def _show_goals(figures: Figures) -> None:
    word = figures.game.rules.goal_word.capitalize()
    if goals := figures.dealt_goals:
        table([word, "Wins when dealt"], ([goal.name, str(goal.wins)] for goal in goals))
    if goals := figures.open_goals:
        rows = ([goal.name, odds_words(goal.odds), str(goal.made), str(goal.wins)] for goal in goals)
        table([word, "In a first hand", "Made", "Made by the winner"], rows)


def _show_cards(figures: Figures) -> None:
    rows = [[card.name, str(card.wins), f"{card.used.value:.0%}"] for card in best_cards_first(figures)]
    if len(rows) > _MOST_CARDS:
        ends = _MOST_CARDS // 2 - 1
        rows[ends:-ends] = [[f"({len(rows) - 2 * ends} more)", "", ""]]
    table(["Card", "Wins when dealt", "Put to use"], rows)


def _show_comparison(figures: Figures, comparison: Comparison) -> None:
    say(Styled(f"Against {comparison.other}", "bold"))
    for sentence in rule_changes(figures, comparison):
        say("  ", sentence, hang=4)
    say(" ".join(comparison_sentences(comparison)))
    rows = [
        [each.measure, each.shown(each.other), each.shown(each.this), each.change]
        for each in comparison.differences
        if each.more_than_luck
    ]
    if rows:
        table(["Measure", comparison.other, comparison.this, "Change"], rows)


def as_json(figures: Figures, found: Sequence[Finding], comparison: Comparison | None) -> dict[str, object]:
    plan, length = figures.plan, figures.length
    winning_goals = sum(goal.wins.count for goal in figures.goals) or 1
    return {
        "game": figures.game.id,
        "players": plan.players,
        "games": plan.games,
        "seed": plan.seed,
        "bots": plan.bots,
        "turn_limit": plan.turn_limit,
        "rules": figures.rules,
        "ignored_text": figures.ignored_text,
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
                "dealt_odds": [goal.odds.chance.numerator, goal.odds.chance.denominator],
                "dealt_odds_exact": goal.odds.exact,
                "wins": _estimate(goal.wins),
                "made": _estimate(goal.made),
                "made_first": _estimate(goal.made_first),
                "times_a_game": goal.times_a_game,
            }
            for goal in figures.goals
        ],
        "cards": [{"name": card.name, "wins": _estimate(card.wins), "used": card.used.value} for card in figures.cards],
        "findings": [finding._asdict() for finding in found],
        "against": comparison
        and {
            "game": comparison.other,
            "rules": comparison.other_rules,
            "same_cards": comparison.same_cards,
            "differences": comparison.differences,
        },
    }


def _estimate(share: Share) -> dict[str, object]:
    return {"share": share.value, "interval": share.interval(), "of": share.of}
