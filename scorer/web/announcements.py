"""The changes that every phone is told of, whichever page it shows and whoever made them."""

from collections import deque

from scorer.ledger.entries import Entry
from scorer.messages.steps import announcement
from scorer.referee import steps
from scorer.web.request import PhoneRequest

_KEPT = 3
_LOOKED_AT = 10
# The table shows these by itself.
_ORDINARY = (steps.Start, steps.Deal, steps.Claim, steps.Next, steps.Finish)


class Announcements:
    def __init__(self) -> None:
        self._entries: deque[Entry] = deque(maxlen=_KEPT)
        self._version: int | None = None

    def up_to(self, version: int, request: PhoneRequest) -> list[tuple[int, str]]:
        """The latest few, each with the version that it made. A phone shows those that are new to it."""
        if self._version is None or version < self._version:
            self._entries.clear()
        elif version > self._version:
            entries = [entry for entry in request.ledger.news(self._version, _LOOKED_AT) if entry.id <= version]
            self._entries += (entry for entry in entries if entry.how != "do" or not isinstance(entry.step, _ORDINARY))
        self._version = version
        return [(entry.id, announcement(request.translated(entry))) for entry in self._entries]
