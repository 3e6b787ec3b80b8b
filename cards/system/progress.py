"""A progress bar on standard error, if someone is there to see it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cards.cli.terminal import console

# Takes what is being done, and the share of the whole that is finished.
Report = Callable[[str, float], None]


def part_of(report: Report, number: int, parts: int) -> Report:
    """Reports on one of several equal parts of the work, counted from 0."""
    return lambda doing, done: report(doing, (number + done) / parts)


@contextmanager
def progress() -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield lambda doing, done: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    # Without a refreshing thread, worker processes can be forked safely.
    columns = BarColumn(24), TaskProgressColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=console(sys.stderr), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("")

        def report(doing: str, done: float) -> None:
            if (doing, round(100 * done)) != (bar.tasks[0].description, bar.tasks[0].completed):
                bar.update(task, description=doing, completed=round(100 * done), refresh=True)

        yield report
