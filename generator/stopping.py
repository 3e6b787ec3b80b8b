"""Being told to stop: by Ctrl-C, by `kill`, or by the terminal closing. Call these from the main thread."""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    # One that is ignored, as under nohup, stays so.
    before = {stop: signal.signal(stop, handler) for stop in STOPS if signal.getsignal(stop) != signal.SIG_IGN}
    try:
        yield
    finally:
        for stop, earlier in before.items():
            signal.signal(stop, earlier)


def stopping_tidily() -> AbstractContextManager[None]:
    """Every stop unwinds the block, as Ctrl-C does."""
    return _handled_by(signal.default_int_handler)


@contextmanager
def undisturbed() -> Iterator[None]:
    """A stop waits until the block is done."""
    waiting: list[int] = []
    with _handled_by(lambda stop, _: waiting.append(stop)):
        yield
    if waiting:
        signal.raise_signal(waiting[0])
