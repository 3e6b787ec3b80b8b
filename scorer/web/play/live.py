"""The tables that phones are at: who is looking, when the bots move, and waking those who listen."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.model.game import Game
from scorer.play.rules.moves import IllegalMove
from scorer.web.games import ServedGames
from scorer.web.play.editions import Edition
from scorer.web.play.pacing import seconds_to_tell
from scorer.web.play.store import StoredTable, TableStore, id_of
from scorer.web.play.table import PhoneTable

# A seat may be handed to a bot when its phone has been gone this long, or the table has stood still this long.
AWAY_SECONDS, STALLED_SECONDS = 8, 90
_RETRY_SECONDS = 2
_KEPT_EDITIONS = 16


class LiveTable:
    """Everything here runs on the event loop, so nothing needs a lock."""

    def __init__(self, table: PhoneTable) -> None:
        self.table = table
        self.changed = asyncio.Event()
        self._looking: Counter[str] = Counter()
        self._last_seen: dict[str, float] = {}
        self._opened = self._moved = self._told = time.monotonic()
        self._bots_timer: asyncio.TimerHandle | None = None

    @contextmanager
    def changing(self) -> Iterator[PhoneTable]:
        """Afterwards every phone hears of it, and the bots wait until it has been told."""
        table = self.table
        number, seen = table.stored.number, len(table.round.log) if table.round else 0
        yield table
        if table.round and (news := table.round.log[seen if number == table.stored.number else 0 :]):
            self._moved = time.monotonic()
            self._told = self._moved + seconds_to_tell(news, table.stored.pace)
        self.wake()
        self._time_bots()

    @contextmanager
    def watched_by(self, name: str) -> Iterator[None]:
        self._looking[name] += 1
        self._time_bots()
        try:
            yield
        finally:
            self._looking[name] -= 1
            self._last_seen[name] = time.monotonic()

    def wake(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    def hurry(self) -> None:
        """The bots move at once, until a person is asked."""
        with self.changing() as table:
            while table.bot_is_asked and not all(map(table.is_bot, table.round.players if table.round else ())):
                table.move_bot()

    def absent(self) -> list[str]:
        """The people whose phones have gone."""
        long_ago = time.monotonic() - AWAY_SECONDS
        names = (person.name for person in self.table.stored.people if not person.replaced)
        return [
            name for name in names if not self._looking[name] and self._last_seen.get(name, self._opened) < long_ago
        ]

    def replaceable(self) -> list[str]:
        """Never just the one who is waited for: that could tell who holds a Defend."""
        if time.monotonic() - self._moved > STALLED_SECONDS:
            return [person.name for person in self.table.stored.people if not person.replaced]
        return self.absent()

    def _time_bots(self) -> None:
        if self._bots_timer:
            self._bots_timer.cancel()
        if self.table.bot_is_asked:
            self._bots_timer = asyncio.get_running_loop().call_later(self._told - time.monotonic(), self._move_bot)

    def _move_bot(self) -> None:
        """With nobody looking, the table waits."""
        if self._looking.total():
            try:
                with self.changing() as table:
                    table.move_bot()
            except (BadInput, OSError):
                self._told = time.monotonic() + _RETRY_SECONDS
                self._time_bots()


class LiveTables:
    """A table is in memory for as long as a request, a stream or a bot's timer has hold of it."""

    def __init__(self, games: ServedGames, store: TableStore) -> None:
        self._games, self.store = games, store
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._editions: dict[str, Edition] = {}

    def edition_of(self, game: Game) -> Edition:
        """Raises BadInput if the bots cannot play it."""
        key = id_of(game)
        return self._keep(key, self._editions.get(key) or Edition(game, self._games))

    def edition(self, key: str) -> Edition | None:
        if key in self._editions:
            return self._editions[key]
        with suppress(BadInput):
            if game := self.store.game(key):
                return self._keep(key, Edition(game, self._games))
        return None

    def add(self, stored: StoredTable, game: Game) -> LiveTable:
        if not self.store.table(stored.id):
            self.store.add(stored, game)
        return self.find(stored.id)

    def find(self, table_id: str) -> LiveTable:
        if live := self._live.get(table_id):
            return live
        if (stored := self.store.table(table_id)) and (edition := self.edition(stored.game)):
            with suppress(IllegalMove):
                live = self._live[table_id] = LiveTable(PhoneTable(stored, edition, self.store.save))
                return live
        raise BadInput(_("That game is no longer kept. Begin a new one under Play."))

    def wake(self) -> None:
        for live in list(self._live.values()):
            live.wake()

    def _keep(self, key: str, edition: Edition) -> Edition:
        """The latest is last, so the first is the one to forget."""
        self._editions.pop(key, None)
        self._editions[key] = edition
        if len(self._editions) > _KEPT_EDITIONS:
            del self._editions[next(iter(self._editions))]
        return edition
