"""The server's event loop."""

import asyncio
import signal
import socket

from cards.system import serving


def test_the_loop_is_a_selector_loop_whatever_the_platform_prefers(monkeypatch):
    """Windows' own loop stops listening after one failed accept."""

    class OtherLoop(asyncio.SelectorEventLoop):
        pass

    loops = []

    def ready():
        loops.append(type(asyncio.get_running_loop()))
        signal.raise_signal(signal.SIGINT)

    async def app(scope, receive, send):
        pass

    monkeypatch.setattr(asyncio.events, "new_event_loop", OtherLoop)
    handlers = {stop: signal.signal(stop, signal.SIG_DFL) for stop in serving.STOPS}
    try:
        with socket.create_server(("127.0.0.1", 0)) as listening:
            serving.serve(app, [listening], ready=ready)
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
    assert loops == [asyncio.SelectorEventLoop]
