"""Against a stand-in on this computer. Google itself is never asked."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cards.loading.spreadsheets import google_sheets
from tests.games import game_folder, load, refusal, workbook

KEY = "1aBcD_efGhIjKlMnOp-qRsTuVwXyZ0123456789"
LINK = f"https://docs.google.com/spreadsheets/d/{KEY}/edit?usp=sharing"
EXPORT = f"/spreadsheets/d/{KEY}/export?format=xlsx"


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if not (reply := self.server.replies.get(self.path, (404, {}, b""))):
            self.server.ended.wait()
            return
        status, headers, body = reply
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def google(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.replies, server.asked, server.ended = {}, [], threading.Event()
        monkeypatch.setattr(google_sheets, "ORIGIN", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.ended.set()
        server.shutdown()


def test_a_shared_sheet_is_read_afresh_each_time(google, tmp_path):
    named = {"Content-Disposition": "attachment; filename=\"Fort.xlsx\"; filename*=UTF-8''..%2FFor%C3%AAt.xlsx"}
    google.replies[EXPORT] = 307, {"Location": "/download/1"}, b""
    games = []
    for count in "23":
        book = workbook(tmp_path / "any.xlsx", Beasts=[["Name", "Qty"], ["Owl", count]], Trees=[["Name"], ["Oak"]])
        google.replies["/download/1"] = 200, named, book.read_bytes()
        games.append(load(LINK))
    assert [game.supply for game in games] == [{"Owl": 2, "Oak": 1}, {"Owl": 3, "Oak": 1}]
    assert (games[0].id, list(games[0].decks), games[0].identity) == ("Forêt", ["Beasts", "Trees"], games[1].identity)


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        (f"docs.google.com/spreadsheets/u/1/d/{KEY}/edit?gid=7#gid=7", EXPORT),
        (f"https://docs.google.com/spreadsheets/d/e/{KEY}/pubhtml", f"/spreadsheets/d/e/{KEY}/pub?output=xlsx"),
        (
            f"https://docs.google.com/spreadsheets/d/e/{KEY}/pub?gid=7&single=true&output=tsv",
            f"/spreadsheets/d/e/{KEY}/pub?gid=7&single=true&output=csv",
        ),
    ],
)
def test_each_form_of_link(google, link, asked):
    google.replies[asked] = 200, {}, b"name\nOwl\n"
    game = load(link)
    assert (game.supply, game.title) == ({"Owl": 1}, "Google Sheet")


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((401, {}, b""), "is not shared"),
        ((302, {"Location": "/ServiceLogin?continue=x"}, b""), "is not shared"),
        ((200, {}, b"<!DOCTYPE html><title>Sign in</title>"), "is not shared"),
        ((404, {}, b""), "no sheet at this link"),
        ((429, {}, b""), "error 429"),
        ((200, {"Content-Length": "30000000"}, b""), "limit of 20 MB"),
        ((200, {}, b"a" * 20_000_001), "limit of 20 MB"),
        ((200, {"Content-Length": "99"}, b"name\nOwl\n"), "broke off"),
        (None, "did not give the sheet within"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_goes_wrong_is_said_clearly(google, monkeypatch, reply, said):
    monkeypatch.setattr(google_sheets, "PATIENCE", 30 if reply else 0.1)
    google.replies[EXPORT] = reply
    assert said in refusal(LINK)


def test_nothing_else_is_fetched(google, tmp_path):
    elsewhere = f"http://localhost:{google.server_port}"
    assert "is not a link to a Google Sheet" in refusal(f"{elsewhere}/spreadsheets/d/{KEY}/edit")
    assert "There is no file" in refusal(game_folder(tmp_path, f'[decks.Owls]\nfile = "{LINK}"'))
    assert google.asked == []
    google.replies[EXPORT] = 302, {"Location": f"{elsewhere}/other"}, b""
    assert "leads away from Google" in refusal(LINK) and google.asked == [EXPORT]
