"""The one way that a web server is run, and stopped."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from cards.system.signals import STOPS

_GRACE_SECONDS = 2


def serve(
    app: ASGIApp,
    sockets: list[socket.socket],
    *,
    ready: Callable[[], object] = lambda: None,
    stopping: Callable[[], object] = lambda: None,
) -> None:
    """Serves until Ctrl-C, and returns once open requests are answered. A second Ctrl-C ends the process at once.

    `ready` is called when requests are taken. `stopping` is called first at a stop, to end any endless answers.
    """
    # No access log, for an address may hold a key.
    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    # Windows' default loop closes the listening socket after one failed accept (CPython issue 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_Server(config, ready, stopping).serve(sockets))


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], object], stopping: Callable[[], object]) -> None:
        super().__init__(config)
        self._ready, self._stopping = ready, stopping

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Unlike uvicorn's, these are never put back: a KeyboardInterrupt on the way out would show a traceback."""
        for stop in STOPS:
            if signal.getsignal(stop) != signal.SIG_IGN:
                signal.signal(stop, self.handle_exit)
        yield

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True
        signal.signal(sig, signal.SIG_DFL)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        try:
            self._ready()
        except OSError:
            await self.shutdown(sockets)
            raise

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A request that outstays the grace is cancelled, which uvicorn would log with a traceback.
        logging.getLogger("uvicorn.error").disabled = True
        self._stopping()
        await super().shutdown(sockets)
