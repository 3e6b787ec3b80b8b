"""Says in words what looks unfair: a gap that is both too big to be luck and big enough to feel."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from cards.language.catalogue import together
from cards.loading.mistakes import some
from scorer.playtest.figures import Figures, Share, percent

# How far from an even share of the wins still counts as fair.
FAIR_WITHIN = 0.03
_TOO_MANY_TIES = 0.02
_RARELY = 0.05
_DOMINANT = 3
_SELDOM_USED = 0.1
_MOST_NAMED = 6
_LEVELS = ("unfair", "unsure", "note", "fair")


class Finding(NamedTuple):
    level: Literal["unfair", "unsure", "note", "fair"]
    text: str


def findings(figures: Figures) -> list[Finding]:
    """Worst first."""
    found = [*_endings(figures)]
    if out_of_reach := figures.out_of_reach:
        found.append(Finding("unfair", f"Nobody can make {together(out_of_reach)} by these rules."))
    if figures.length:
        found += _seats(figures)
        found += _dealt_goals(figures) if figures.dealt_goals else _open_goals(figures)
        found += _cards(figures)
    return sorted(found, key=lambda finding: _LEVELS.index(finding.level))


def _endings(figures: Figures) -> Iterator[Finding]:
    rules, unfinished, tied = figures.game.rules, figures.unfinished, figures.no_outright_winner
    if unfinished.count:
        yield Finding(
            "unfair" if unfinished.value >= 0.01 else "unsure",
            f"{unfinished.count:,.0f} of {unfinished.of:,} games ({percent(unfinished.value)}) had not ended after "
            f"{figures.plan.turn_limit:,} turns. They are left out of every other figure.",
        )
        if figures.game.play.draw == "fill" and figures.game.play.limit(rules.hand) >= rules.hand:
            yield Finding(
                "unfair", "A full hand need not discard, and so draws nothing. Lower hand_limit under [play]."
            )
    target = f"{rules.points_to_win} points" if rules.points_to_win else rules.to_win
    if tied.interval()[0] > _TOO_MANY_TIES:
        yield Finding(
            "unfair",
            f"In {percent(tied.value)} of games the {rules.goal_plural} run out before anyone has "
            f"{target}, so there is no outright winner.",
        )


def _seats(figures: Figures) -> Iterator[Finding]:
    if len(set(figures.plan.bots)) > 1:
        yield Finding("unsure", "The seats have different bots, so their wins compare the bots and not the seats.")
        return
    seats = {f"Seat {seat}": share for seat, share in enumerate(figures.seats, 1)}
    yield from _evenness(seats, 1 / figures.plan.players, "seat", "of games")


def _dealt_goals(figures: Figures) -> Iterator[Finding]:
    goals = {goal.name: goal.wins for goal in figures.goals}
    yield from _evenness(goals, 1 / figures.plan.players, figures.game.rules.goal_word, "of its games")


def _evenness(shares: Mapping[str, Share], even: float, what: str, of_games: str) -> Iterator[Finding]:
    intervals = {name: share.interval(among=len(shares)) for name, share in shares.items()}
    gaps = {name: shares[name].value - even for name, (low, high) in intervals.items() if not low <= even <= high}
    points = f"{FAIR_WITHIN * 100:.0f} points"
    if unfair := [name for name, gap in gaps.items() if abs(gap) > FAIR_WITHIN]:
        for name in sorted(unfair, key=lambda name: -gaps[name]):
            yield Finding(
                "unfair",
                f"{name} has {'an advantage' if gaps[name] > 0 else 'a handicap'}: it wins "
                f"{percent(shares[name].value)} {of_games}, where {percent(even)} would be even.",
            )
    elif all(abs(end - even) <= FAIR_WITHIN for share in shares.values() for end in share.interval()):
        yield Finding("fair", f"Every {what} wins within {points} of an even share.")
    else:
        yield Finding(
            "unsure",
            f"No {what} is clearly unfair, but it would take more games to show that all are within {points} of even.",
        )


def _open_goals(figures: Figures) -> Iterator[Finding]:
    """Open goals favour no player, but one may be a foregone conclusion and another dead weight."""
    word = figures.game.rules.goal_word
    even = 1 / len(figures.goals)
    easy = [goal for goal in figures.goals if goal.made_first.interval()[0] > _DOMINANT * even]
    for goal in easy:
        yield Finding(
            "unfair",
            f"{goal.name} is much the easiest {word}: it is the first one made in "
            f"{percent(goal.made_first.value)} of games.",
        )
    rare = [goal.name for goal in figures.goals if goal.made.interval()[1] < _RARELY]
    if rare:
        yield Finding("unfair", f"Hardly anyone makes {together(rare)}: under {_RARELY:.0%} of games.")
    elif all(goal.made.interval()[0] >= _RARELY for goal in figures.goals):
        least = min(goal.made.value for goal in figures.goals)
        yield Finding("fair", f"Every {word} gets made, the rarest in {percent(least)} of games.")


def dead_below(figures: Figures) -> float:
    """A card is dead if it is used seldom, and far less than most. In a short game most cards go unused."""
    uses, chances = sum(card.used.count for card in figures.cards), sum(card.used.of for card in figures.cards)
    return min(_SELDOM_USED, uses / (chances or 1) / 4)


def _cards(figures: Figures) -> Iterator[Finding]:
    """A strong card is the luck of the deal and no fault. One that nobody can use is."""
    cards, even = figures.cards, 1 / figures.plan.players
    if dead := [card.name for card in cards if card.used.interval()[1] < dead_below(figures)]:
        yield Finding(
            "unfair",
            f"Dead in the hand: {some(dead, _MOST_NAMED)}. "
            "Over 9 times in 10, such a card is thrown away or held to the end.",
        )
    intervals = {card.name: card.wins.interval(among=len(cards)) for card in cards}
    marked = [card for card in cards if abs(card.wins.value - even) > FAIR_WITHIN]
    marked.sort(key=lambda card: -abs(card.wins.value - even))
    strong = [card for card in marked if intervals[card.name][0] > even]
    weak = [card for card in marked if intervals[card.name][1] < even]
    for outcome, group in (("winning", strong), ("losing", weak)):
        if named := [f"{card.name} ({percent(card.wins.value)})" for card in group]:
            yield Finding(
                "note",
                f"These go with {outcome}: {some(named, _MOST_NAMED)}. "
                f"That is how often a player who is dealt one wins, where {percent(even)} would be even.",
            )
