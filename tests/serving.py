"""A real `cards serve` on loopback, for the tests, the benchmark and the docs' pictures."""

import http.client
import os
import signal
import socket
import subprocess
import threading
import time
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from tests.browser import phone
from tests.support import CARDS

# These are the two timers of notices.js. Without them a notice stays, so that no computer is too slow to see it.
_NOTICES_STAY = """{
    const later = setTimeout;
    window.setTimeout = (work, ms, ...more) => ([2500, 12000].includes(ms) ? 0 : later(work, ms, ...more));
}"""


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Served:
    def __init__(self, *arguments, home=None, command=(CARDS,)):
        self.command = command
        self.arguments, self.port = list(map(str, arguments)), 0
        self.environment = os.environ | ({"CARDS_HOME": str(home)} if home else {})

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        complaints = self.stop()
        assert "Traceback" not in complaints, complaints

    def start(self, *more):
        """On any free port, and after a stop on the same one."""
        command = [*self.command, "serve", "--port", str(self.port), *self.arguments, *more]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(command, env=self.environment, **pipes)
        self.url = self.process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), self.process.stderr.read()
        self.port, self.root = urlsplit(self.url).port, urlsplit(self.url).path

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.communicate(timeout=60)[1]

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def ask(self, page="", body=None, headers=None, connection=None):
        """GETs a page under the key (or any path that begins with /), or POSTs fields or bytes to it."""
        own = connection or self.connect()
        body = urlencode(body, doseq=True) if isinstance(body, dict) else body
        own.request(
            "GET" if body is None else "POST", page if page[:1] == "/" else self.root + page, body, headers or {}
        )
        response = own.getresponse()
        answer = Answer(response.status, response.headers, response.read())
        if not connection:
            own.close()
        return answer


class Relay:
    """Stands between phones and a server, on loopback. While it hangs it takes connections and bytes, and says nothing.

    That is how a sleeping laptop looks. A connection that has met a hang stays dead, as a real one may.
    """

    def __init__(self, server):
        self.hanging, self._target, self._open = False, ("127.0.0.1", server.port), []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{server.root}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.hanging = False
        for each in [self._listener, *self._open]:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(self._target)
                self._open += ends
                dead = threading.Event()
                for source, sink in (ends, ends[::-1]):
                    threading.Thread(target=self._pass_on, args=(source, sink, dead), daemon=True).start()

    def _pass_on(self, source, sink, dead):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.hanging:
                    dead.set()
                if not dead.is_set():
                    sink.sendall(data)
            while self.hanging:
                time.sleep(0.05)
            if not dead.is_set():
                sink.shutdown(socket.SHUT_WR)


class Phone:
    """One player's browser, driven by touch. As a player does, it waits for the answer to a tap, except at the keys."""

    def __init__(self, browser, url, pictures=True, fading=False, **screen):
        self.page = phone(browser, **screen).new_page()
        if not fading:
            self.page.add_init_script(_NOTICES_STAY)
        self.answered = self.page.locator("body:not(.sending)")
        if not pictures:
            # Drawing them is most of the browser's work.
            devtools = self.page.context.new_cdp_session(self.page)
            devtools.send("Network.enable")
            devtools.send("Network.setBlockedURLs", {"urls": [f"*/look/*/{digit}*" for digit in range(10)]})
        self.taps, self.errors, self.fetched = 0, [], []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._logged)
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.goto(url)

    def begin_again(self, url):
        """As a phone that has never seen the page."""
        self.page.unroute_all()
        self.page.context.clear_cookies()
        self.page.evaluate("() => { sessionStorage.clear(); localStorage.clear() }")
        self.taps, self.errors, self.fetched = 0, [], []
        self.page.goto(url)

    def _logged(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def tap(self, target):
        self.taps += 1
        target.first.tap()

    def link(self, name):
        self.tap(self.answered.get_by_role("link", name=name))

    def button(self, name):
        self.tap(self.answered.get_by_role("button", name=name))

    def player(self, name):
        self.tap(self.answered.locator(":is(a, button).seat", has_text=name))

    def keys(self, *names):
        for name in names:
            self.tap(self.page.locator("button.key", has_text=name))

    def seat(self, *names):
        for name in names:
            self.answered.get_by_label("A player’s name").fill(name)
            self.page.keyboard.press("Enter")

    def photo(self, data, kind="jpeg"):
        chosen = {"name": f"hand.{kind}", "mimeType": f"image/{kind}", "buffer": data}
        self.answered.locator("#photo").set_input_files(chosen)

    def sleep(self, asleep):
        """What a page is told when the screen goes dark, or wakes."""
        self.page.evaluate(
            """asleep => {
                Object.defineProperty(document, "hidden", {value: asleep, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            asleep,
        )
