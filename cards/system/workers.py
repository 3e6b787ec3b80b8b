"""The one pool of processes that share out slow work. Ctrl-C is the parent's to handle, and no worker outlives it."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from functools import cached_property
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Generic, NamedTuple, Self, TypeVar

from cards.errors import BadInput
from cards.system.signals import become_deaf, starting_deaf_children, undisturbed

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_State = TypeVar("_State")

# Seconds between looks at a running task. On Windows, Ctrl-C is also heard only between waits.
_GLANCE = 0.05
# Most tasks are over in this time, and so do not pay for a watch to be set up.
_UNWATCHED = 0.15


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_a_worker() -> bool:
    """A worker may start no processes of its own."""
    return multiprocessing.current_process().daemon


class Allowance(NamedTuple):
    """What one task may take. The seconds are the processor's, so that a busy computer refuses nothing more."""

    seconds: float
    megabytes: int


class CutShort(BadInput):
    """A task passed its allowance, or its process died. `why` fits after "it", as in "took over 10 seconds"."""

    def __init__(self, why: str) -> None:
        super().__init__(f"The work was cut short: it {why}. Close other programs, or ask for less, and try again.")
        self.why = why


class Prepared(Generic[_State, _Task, _Result]):
    """Work that needs setting up: `setup()` runs once in each process, and then `work(state, task)` for each task."""

    def __init__(self, setup: Callable[[], _State], work: Callable[[_State, _Task], _Result]) -> None:
        self._setup, self._work = setup, work

    @cached_property
    def _state(self) -> _State:
        return self._setup()

    def __call__(self, task: _Task) -> _Result:
        return self._work(self._state, task)


class _Errand(NamedTuple):
    work: Callable[[Any], Any]
    task: object
    allowance: Allowance | None
    outcome: Future[Any]


class Workers:
    """They start with the first task, and end with `stop` or the `with` block. Work and tasks must pickle."""

    def __init__(self, most: int | None = None) -> None:
        self.count = max(min(most or 8, cores()), 1)
        self._errands: SimpleQueue[_Errand | None] = SimpleQueue()
        self._workers: list[_Worker] = []
        self._changing = threading.Lock()
        self._aside: list[BaseProcess] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def begin(
        self, work: Callable[[_Task], _Result], task: _Task, allowance: Allowance | None = None
    ) -> Callable[[], _Result]:
        """Gives a call that waits for the result, or raises what the work raised."""
        outcome = self._submit(work, task, allowance)
        return lambda: _first_done([outcome]).result()

    def each(
        self,
        work: Callable[[_Task], _Result],
        tasks: Iterable[_Task],
        *,
        in_order: bool = True,
        allowance: Allowance | None = None,
    ) -> Iterator[_Result]:
        """Each task's result. Only a few tasks are in memory at once."""
        outcomes = (self._submit(work, task, allowance) for task in tasks)
        begun = list(islice(outcomes, 3 * self.count))
        while begun:
            done = _first_done(begun[:1] if in_order else begun)
            begun.remove(done)
            begun.extend(islice(outcomes, 1))
            yield done.result()

    def meanwhile(self, work: Callable[[], object]) -> None:
        """Lends a spare core to work that nobody waits for, such as filling a cache. It may never be finished.

        It starts no thread, so the workers proper can still be forked later, with more imported.
        """
        if self.count > 1:
            with undisturbed(), starting_deaf_children(spawned=not _can_fork()):
                self._aside.append(_started(_do_aside, work))

    def stop(self) -> None:
        """Gives up all that is unfinished, at once. A later task starts new processes."""
        with undisturbed(), self._changing:
            for process in self._aside:
                process.kill()
            for worker in self._workers:
                worker.dismiss()
            for _ in self._workers:
                self._errands.put(None)
            for process in self._aside:
                process.join()
            for worker in self._workers:
                worker.join()
            self._workers, self._aside = [], []

    def _submit(self, work: Callable[[_Task], _Result], task: _Task, allowance: Allowance | None) -> Future[_Result]:
        if not self._workers:
            self._start()
        outcome: Future[_Result] = Future()
        self._errands.put(_Errand(work, task, allowance, outcome))
        return outcome

    def _start(self) -> None:
        with undisturbed(), self._changing:
            if self._workers:
                return
            self._workers = [_Worker(self._errands) for _ in range(self.count)]
            # Forks are cheap, but safe only before any thread runs. Spawned processes wait until they are needed.
            if _can_fork():
                for worker in self._workers:
                    worker.launch()
            for worker in self._workers:
                worker.start()


def _first_done(outcomes: list[Future[_Result]]) -> Future[_Result]:
    while True:
        for outcome in outcomes:
            if outcome.done():
                return outcome
        wait(outcomes, _GLANCE, FIRST_COMPLETED)


def _can_fork() -> bool:
    chosen = multiprocessing.get_start_method(allow_none=True)
    return sys.platform == "linux" and chosen in (None, "fork") and threading.active_count() == 1


def _started(life: Callable[[_Task], None], given: _Task) -> BaseProcess:
    context: Any = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    process: BaseProcess = context.Process(target=life, args=(given,), daemon=True)
    process.start()
    return process


class _Worker(threading.Thread):
    """A thread that feeds one process and watches it. A process that dies is replaced for the next task."""

    def __init__(self, errands: SimpleQueue[_Errand | None]) -> None:
        super().__init__(daemon=True)
        self._errands = errands
        self._process: BaseProcess | None = None
        self._last_work: object = None
        self._dismissed = False
        self._launching = threading.Lock()

    def launch(self) -> None:
        with self._launching, starting_deaf_children(spawned=not _can_fork()):
            if self._dismissed:
                raise CutShort("was stopped")
            self._pipe, theirs = multiprocessing.Pipe()
            self._process, self._last_work = _started(_serve, theirs), None
            theirs.close()

    def dismiss(self) -> None:
        with self._launching:
            self._dismissed = True
            if self._process:
                self._process.kill()

    def run(self) -> None:
        while errand := self._errands.get():
            try:
                errand.outcome.set_result(self._carry_out(errand))
            except Exception as error:
                errand.outcome.set_exception(error)
        self._end_process()

    def _carry_out(self, errand: _Errand) -> object:
        if not self._process:
            self.launch()
        try:
            # The process keeps its last work, and so whatever that has set up.
            self._pipe.send((None if errand.work is self._last_work else errand.work, errand.task, errand.allowance))
            self._last_work = errand.work
            if errand.allowance and not self._pipe.poll(_UNWATCHED):
                self._watch(errand.allowance)
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            self._end_process()
            raise CutShort("ended suddenly, most likely for lack of memory") from None
        if error:
            raise error
        return result

    def _watch(self, allowance: Allowance) -> None:
        """Returns when there is an answer, or the process has gone."""
        import psutil

        assert self._process
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            seconds, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
            while not self._pipe.poll(_GLANCE):
                if sum(process.cpu_times()[:2]) - seconds > allowance.seconds:
                    why = f"took over {allowance.seconds:g} seconds"
                elif process.memory_info().rss - memory > allowance.megabytes * 1_000_000:
                    why = f"took over {allowance.megabytes:,} MB of memory"
                else:
                    continue
                self._end_process()
                raise CutShort(why)

    def _end_process(self) -> None:
        with self._launching:
            if self._process:
                self._process.kill()
                self._process.join()
                self._pipe.close()
                self._process = None


def _do_aside(work: Callable[[], object]) -> None:
    become_deaf()
    # Whoever needs the work done will do it again, and meet the same fault.
    with suppress(Exception):
        work()


def _serve(pipe: Connection) -> None:
    """All that a worker's process does."""
    become_deaf()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    work: Any = None
    with suppress(EOFError, OSError):
        while True:
            new_work, task, allowance = pipe.recv()
            work = new_work or work
            if hasattr(signal, "setitimer"):
                # Ends native code that never yields, even if the parent was killed and can no longer watch it.
                signal.setitimer(signal.ITIMER_PROF, 2 * allowance.seconds + 5 if allowance else 0)
            try:
                answer: tuple[object, Exception | None] = work(task), None
            except Exception as error:
                if not isinstance(error, BadInput):
                    error.add_note(traceback.format_exc())
                answer = None, error
            pipe.send(answer)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
