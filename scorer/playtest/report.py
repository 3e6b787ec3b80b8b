"""A playtest's results as one HTML file, with no scripts and nothing to fetch."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from cards.language.names import plural
from cards.model.colours import readable_on
from cards.model.odds import one_in
from scorer.playtest.fairness import FAIR_WITHIN, Finding
from scorer.playtest.figures import Figures, Share, percent, ranked
from scorer.playtest.summary import best_first, headline, seat_names

_MOST_COLUMNS = 32


class Column(NamedTuple):
    """A bar of the histogram of lengths."""

    first: int
    last: int
    games: int


def report(figures: Figures, found: Sequence[Finding], command: str) -> str:
    pages = Environment(
        loader=PackageLoader("templates", "playtest"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {each.__name__: each for each in (percent, plural, one_in, readable_on, axis_end)}
    return pages.get_template("report.html").render(
        figures=figures,
        game=figures.game,
        headline=headline(figures),
        findings=found,
        fair_within=FAIR_WITHIN,
        seats=seat_names(figures),
        goals=best_first(figures),
        columns=_columns(figures.lengths, figures.plan.players),
        command=command,
    )


def _columns(lengths: Counter[int], players: int) -> list[Column]:
    """Each is a whole number of trips round the table, so that no seat's wins make a false ripple."""
    # A few freak games would squeeze all the rest into a corner.
    longest = ranked(lengths, lengths.total() * 0.998) if lengths else 0
    width = players * max(1, ceil(longest / players / _MOST_COLUMNS))
    spans = (range(first, first + width) for first in range(1, longest + 1, width))
    return [Column(span[0], span[-1], sum(lengths[turns] for turns in span)) for span in spans]


def axis_end(shares: Iterable[Share]) -> float:
    """A round figure that leaves room for every bar and its interval."""
    reach = max(share.interval()[1] for share in shares)
    return next(end for end in (0.1, 0.2, 0.4, 0.6, 0.8, 1.0) if reach <= end)
