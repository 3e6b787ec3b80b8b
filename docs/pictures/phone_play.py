"""Screenshots of games that are played on phones, in Chromium."""

import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from cards.loading.games import load_game
from cards.model.game import Game
from docs.pictures.phones import framed, screenshot

_PHONE = {"width": 375, "height": 667}
_TABLET = {"width": 1024, "height": 720}


def make(folder: Path) -> None:
    browsing, serving = import_module("tests.browser"), import_module("tests.serving")
    seats, players = (import_module(f"tests.scorer.web.play.{name}") for name in ("seats", "players"))
    borrowers, harvest = load_game("borrowers"), load_game("harvest")
    with tempfile.TemporaryDirectory() as home, serving.Served(home=home) as server, browsing.chromium() as browser:

        def at_turn(game: Game, kind: str, turn: int, **screen: object) -> Any:
            """A phone that has played by the hints, until it is asked one kind of question for the `turn`th time."""
            table = seats.put_on(server, game, ["Mia"], ("Ann", "Ben"), seed="4", shared=False)
            phone = serving.Phone(browser, server.url, **screen)
            phone.page.context.add_cookies([{"name": seats.COOKIE, "value": seats.token_of("Mia"), "url": server.url}])
            phone.page.goto(f"{server.url}play-table?table={table}")
            while (asked := players.state(phone)) != kind or (turn := turn - 1):
                if asked in ("", "bots"):
                    players.skip_ahead(phone)
                else:
                    players.follow_hint(phone)
            phone.page.reload()
            return phone

        phone = at_turn(borrowers, "act", 3, **_PHONE)
        shots = [screenshot(phone)]
        phone.tap(phone.page.locator(".holding .lit"))
        shots.append(screenshot(phone))
        phone = at_turn(harvest, "lay", 4, **_PHONE)
        phone.tap(phone.page.locator("[data-hint]"))
        shots += [screenshot(phone), screenshot(at_turn(harvest, "discard", 3, locale="de", **_PHONE))]
        framed(shots).save(folder / "phone-play.png")
        framed([screenshot(at_turn(harvest, "lay", 4, **_TABLET))]).save(folder / "phone-play-tablet.png")
