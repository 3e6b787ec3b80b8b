"""Being told to stop: by Ctrl-C, by `kill`, or by the terminal closing."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread
from types import FrameType

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    # Stops reach only the main thread. One that is ignored, as under nohup, stays so.
    stops = STOPS if current_thread() is main_thread() else []
    before = {stop: signal.signal(stop, handler) for stop in stops if signal.getsignal(stop) != signal.SIG_IGN}
    try:
        yield
    finally:
        for stop, earlier in before.items():
            signal.signal(stop, earlier)


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """Every stop unwinds the block, as Ctrl-C does."""
    stops: list[int] = []

    def interrupt(stop: int, _: FrameType | None) -> None:
        stops.append(stop)
        raise KeyboardInterrupt

    try:
        with _handled_by(interrupt):
            yield
    except Exception:
        # Some libraries catch an interruption, and raise an error of their own in its place.
        if stops:
            raise KeyboardInterrupt from None
        raise


@contextmanager
def undisturbed() -> Iterator[None]:
    """A stop waits until the block is done."""
    waiting: list[int] = []
    with _handled_by(lambda stop, _: waiting.append(stop)):
        yield
    if waiting:
        signal.raise_signal(waiting[0])


@contextmanager
def starting_deaf_children(spawned: bool) -> Iterator[None]:
    """A process started in the block hears no stop, even while Python starts up in it. It must call `become_deaf`."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        if spawned:
            from multiprocessing import resource_tracker

            # Left to start with the first child, it would unblock the signals.
            resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def become_deaf() -> None:
    """For a worker, which is its parent's to end. Only `kill` still reaches it."""
    for stop in STOPS:
        signal.signal(stop, signal.SIG_DFL if stop == signal.SIGTERM else signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)
