"""Tells every open page when the ledger changes, whoever changed it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from cards.errors import BadInput
from scorer.referee.refusals import Refused
from scorer.web.page_cache import UNREADABLE

_POLL_SECONDS = 0.15
# The page says that the table is out of reach if it hears nothing for somewhat over twice this.
_HEARTBEAT_SECONDS = 1


class ChangeFeed:
    def __init__(self, version: Callable[[], Awaitable[int]]) -> None:
        self._read_version = version
        self._version = UNREADABLE
        self._changed = asyncio.Event()
        self._listeners = 0
        self._closed = False

    async def watch(self) -> None:
        """The terminal is another process, so the ledger is asked. Changes close together are told as one."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if self._listeners:
                await self._look()

    async def events(self) -> AsyncIterator[str]:
        """Server-sent events: the ledger's version, at once and then at each change."""
        self._listeners += 1
        try:
            await self._look()
            while not self._closed:
                changed = self._changed
                yield f"retry: 400\ndata: {self._version}\n\n"
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _HEARTBEAT_SECONDS)
        finally:
            self._listeners -= 1

    def close(self) -> None:
        self._closed = True
        self._changed.set()

    async def _look(self) -> None:
        try:
            version = await self._read_version()
        except (BadInput, Refused, OSError):
            version = UNREADABLE  # The pages then fetch themselves, and so show what is wrong.
        if version != self._version:
            self._version = version
            changed, self._changed = self._changed, asyncio.Event()
            changed.set()
