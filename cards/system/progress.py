"""The progress bar: on standard error, if someone is there to see it."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Takes what is being done, and the share of the whole that is finished.
Report = Callable[[str, float], None]

# Work that is over sooner than this shows no bar, and so does not wait for one to be imported.
PATIENCE = 0.3


def unreported(doing: str, done: float) -> None:
    """The report of work that nobody watches."""


def part_of(report: Report, number: int, parts: int) -> Report:
    """Reports on one of several equal parts of the work, counted from 0."""
    return lambda doing, done: report(doing, (number + done) / parts)


@contextmanager
def progress(*, time_left: bool = False) -> Iterator[Report]:
    """`time_left` suits work that goes at an even pace."""
    if not sys.stderr.isatty():
        yield unreported
        return
    bar = _Bar(time_left)
    try:
        yield bar.report
    finally:
        bar.close()


class _Bar:
    def __init__(self, time_left: bool) -> None:
        self._time_left = time_left
        self._due = time.monotonic() + PATIENCE
        self._shown = ("", -1)
        self._update: Callable[[str, int], None] | None = None
        self.close: Callable[[], None] = lambda: None

    def report(self, doing: str, done: float) -> None:
        state = doing, round(100 * done)
        if state != self._shown and time.monotonic() >= self._due:
            self._shown = state
            self._update = self._update or self._open()
            self._update(*state)

    def _open(self) -> Callable[[str, int], None]:
        from rich import progress as columns

        from cards.cli.terminal import console

        shown = [columns.BarColumn(24), columns.TaskProgressColumn()]
        if self._time_left:
            shown.append(columns.TimeRemainingColumn())
        shown.append(columns.TextColumn("{task.description}", markup=False))
        # Without a refreshing thread, worker processes can be forked safely.
        bar = columns.Progress(*shown, console=console(sys.stderr), transient=True, auto_refresh=False)
        task = bar.add_task("")
        self.close = bar.stop
        bar.start()
        return lambda doing, percent: bar.update(task, description=doing, completed=percent, refresh=True)
