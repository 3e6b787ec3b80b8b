"""Processes that share out slow work. Ctrl-C is the parent's to handle, and no worker outlives it."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import parent_process
from threading import Thread
from typing import TypeVar

from cards.errors import BadInput
from cards.system.signals import STOPS, undisturbed

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_COUNT = min(os.cpu_count() or 1, 8)


class Workers:
    """They start with the first task. Use them from the main thread."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def begin(self, work: Callable[[_Task], _Result], task: _Task) -> Callable[[], _Result]:
        """Gives a call that waits for the result."""
        # A pool that is interrupted while it starts its processes can never be shut down.
        with undisturbed(), _explained():
            self._pool = self._pool or ProcessPoolExecutor(_COUNT, initializer=_as_worker)
            return _explained()(self._pool.submit(work, task).result)

    def each(self, work: Callable[[_Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        """Results in order. Only a few tasks are in memory at once."""
        begun: deque[Callable[[], _Result]] = deque()
        for task in tasks:
            begun.append(self.begin(work, task))
            if len(begun) > 3 * _COUNT:
                yield begun.popleft()()
        yield from (result() for result in begun)

    def stop(self) -> None:
        """Gives up what has not begun, so that an error or Ctrl-C need not wait for it."""
        if self._pool:
            with undisturbed():
                self._pool.shutdown(cancel_futures=True)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise BadInput(
            "Work on the pictures was cut short, most likely for lack of memory. Scale down the largest, and try again."
        ) from error


def _as_worker() -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_DFL if stop == signal.SIGTERM else signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
