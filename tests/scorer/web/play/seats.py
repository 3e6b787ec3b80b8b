"""Tables with a known deal, and seats that are played over HTTP with no browser."""

import hashlib
import json
import secrets
from pathlib import Path

from lxml import html

from scorer.play.engine import Engine
from scorer.web.games import key_of
from scorer.web.play.store import SeatHolder, StoredTable, TableStore, id_of
from scorer.web.theme import Theme

COOKIE = "meldwright-seat"


def token_of(name):
    return f"token-{name.encode().hex()}"


def holder(name):
    return SeatHolder(name, hashlib.sha256(token_of(name).encode()).hexdigest())


def dealt_table(game, people, bots=("Ann",), seed="1", record=None, **more):
    record = record or Engine(game).deal([*people, *bots], seed).record
    settings = {"id": secrets.token_hex(8), "shared": True, "pace": "fast", "number": 1} | more
    return StoredTable(
        game=id_of(game), people=tuple(map(holder, people)), seats=len(record.players), record=record, **settings
    )


def store_of(server):
    return TableStore(Path(server.environment["CARDS_HOME"], "play.sqlite"))


def put_on(server, game, *arguments, **more):
    """Stores a table for a server to find, and returns its id."""
    table, store = dealt_table(game, *arguments, **more), store_of(server)
    store.add(table, game)
    store.close()
    return table.id


def stored(server, table_id):
    store = store_of(server)
    table = store.table(table_id)
    store.close()
    return table


def new_table(game, **fields):
    """The form under Play, filled in."""
    return {"game": key_of(Theme(game)), "table": secrets.token_hex(8), **fields}


class HttpSeat:
    """Does what the page's script does."""

    def __init__(self, server, name, table_id="", language="en"):
        self.server, self.table_id, self.screens = server, table_id, []
        self.headers = {"Cookie": f"{COOKIE}={token_of(name)}", "Accept-Language": language}
        self._taps = self._stream = None

    def ask(self, page, body=None, query=""):
        return self.server.ask(f"{page}?table={self.table_id}{query}", body, self.headers, self._taps)

    def begin(self, game, **fields):
        form = new_table(game, **fields)
        self.table_id = form["table"]
        return self.ask("play-new", form)

    def listen(self):
        self._taps, self._listening = self.server.connect(), self.server.connect()
        self._listening.request("GET", f"{self.server.root}play-events?table={self.table_id}", headers=self.headers)
        self._stream = self._listening.getresponse()
        return self.next_screen()

    def hang_up(self):
        for each in (self._stream, self._listening, self._taps):
            each.close()
        self._taps = None

    def next_screen(self):
        for line in self._stream:
            if line.startswith(b"data:") and (text := json.loads(line[5:])):
                self.screens.append(html.fromstring(text))
                return self.screen
        raise EOFError

    @property
    def screen(self):
        return self.screens[-1]

    @property
    def asked(self):
        return self.screen.get("data-asked")

    def shows(self, element_id):
        return bool(self.screen.xpath("//*[@id=$id]", id=element_id))

    def tap(self, do, value="", answers=None):
        answers = self.screen.get("data-answers") if answers is None else answers
        return self.ask("play-tap", {"do": do, "value": value, "answers": answers})

    def hint(self):
        return json.loads(self.ask("play-hint").text)

    def play_alone(self, asked=lambda: None):
        """To the end of the round, where nobody else but bots plays."""
        while not self.shows("ending"):
            if self.asked:
                asked()
            assert (self.tap("move", self.hint()["moves"]) if self.asked else self.tap("hurry")).status == 204
            self.next_screen()
