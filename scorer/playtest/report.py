"""A playtest's results as one HTML file, with no scripts and nothing to fetch."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from cards.language.goals import goal_rows, odds_words, points_words
from cards.model.colours import readable_on
from scorer.playtest.comparison import Comparison
from scorer.playtest.fairness import FAIR_WITHIN, Finding, dead_below
from scorer.playtest.figures import Figures, Share, percent, ranked
from scorer.playtest.summary import (
    best_cards_first,
    best_first,
    comparison_sentences,
    headline,
    ignored_sentence,
    rule_changes,
    seat_names,
)

_MOST_COLUMNS = 32


class HistogramBar(NamedTuple):
    """The games of some lengths."""

    first: int
    last: int
    games: int


def report(figures: Figures, found: Sequence[Finding], comparison: Comparison | None, command: str) -> str:
    pages = Environment(
        loader=PackageLoader("templates", "playtest"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {each.__name__: each for each in (percent, odds_words, points_words, readable_on, axis_end)}
    pages.globals |= {"goal_rows": goal_rows, "comparison_sentences": comparison_sentences}
    return pages.get_template("report.html").render(
        figures=figures,
        game=figures.game,
        headline=headline(figures),
        findings=found,
        fair_within=FAIR_WITHIN,
        seats=seat_names(figures),
        goals=best_first(figures),
        cards=best_cards_first(figures),
        ignored=ignored_sentence(figures),
        dead_below=dead_below(figures),
        comparison=comparison,
        rule_changes=rule_changes(figures, comparison) if comparison else [],
        columns=_columns(figures.lengths, figures.plan.players),
        command=command,
    )


def is_report(path: Path) -> bool:
    """Whether a file that nothing records is a playtest's report, and so may be replaced."""
    return path.match("playtest-*-players.html") and b'<p class="kicker">Playtest</p>' in path.read_bytes()


def _columns(lengths: Counter[int], players: int) -> list[HistogramBar]:
    """Each is a whole number of trips round the table, so that no seat's wins make a false ripple."""
    # A few freak games would squeeze all the rest into a corner.
    longest = ranked(lengths, lengths.total() * 0.998) if lengths else 0
    width = players * max(1, ceil(longest / players / _MOST_COLUMNS))
    spans = (range(first, first + width) for first in range(1, longest + 1, width))
    return [HistogramBar(span[0], span[-1], sum(lengths[turns] for turns in span)) for span in spans]


def axis_end(shares: Iterable[Share]) -> float:
    """A round figure that leaves room for every bar and its interval."""
    reach = max(share.interval()[1] for share in shares)
    return next(end for end in (0.1, 0.2, 0.4, 0.6, 0.8, 1.0) if reach <= end)
