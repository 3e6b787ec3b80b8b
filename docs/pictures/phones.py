"""Screenshots of the real page, in Chromium."""

import io
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from cards.loading.games import load_game
from scorer.ledger.log import Ledger
from scorer.referee.steps import Claim, Deal, Finish, Next, Start, Step

_BEZEL, _GAP = 12, 28
_PHONE = {"width": 392, "height": 760, "scale": 1}


def make(folder: Path) -> None:
    browsing, serving = import_module("tests.browser"), import_module("tests.serving")
    with tempfile.TemporaryDirectory() as home, serving.Served(home=home) as server, browsing.chromium() as browser:
        ledger = Ledger(Path(home, "scores.sqlite"))
        _earlier_evenings(ledger)
        made = [("Cy", "Monty Haul"), ("Ann", "Great Adventure"), ("Ann", "Tricks of the Trade")]
        _play(ledger, "borrowers", *_won_by("Ben"), Next(), *(Claim(*claim) for claim in made))
        framed([screenshot(serving.Phone(browser, server.url, width=1024, height=768))]).save(folder / "tablet.png")

        phone = serving.Phone(browser, server.url, **_PHONE)
        shots = [screenshot(phone)]
        phone.player("Ben")
        phone.keys(*["Friend"] * 3, *["Object"] * 3)
        shots.append(screenshot(phone))
        evening = _people_and_slips(phone)

        recipes = {"Ann": "Cave Chowder", "Ben": "Firebelly Curry", "Cy": "Hearthside Pasty", "Dot": "Sunrise Pudding"}
        monsters = {"Ann": "Trolls", "Ben": "Ogres", "Cy": "Giants", "Dot": "Goblins"}
        _play(ledger, "harvest", Claim("Cy", ""), Next(), Deal(recipes, monsters), players=tuple(recipes))
        ledger.record(lambda _: Deal({"Dot": recipes["Dot"]}))
        shots.append(screenshot(serving.Phone(browser, server.url, locale="de", **_PHONE)))
        phone = serving.Phone(browser, server.url + "standings", **_PHONE)
        framed([*shots, screenshot(phone)]).save(folder / "phones.png")

        ledger.start(import_module("tests.scorer.web.checks").rummy(Path(home, "rummy")), Start(("Ann", "Ben")))
        phone = serving.Phone(browser, server.url, **_PHONE)
        phone.player("Ann")
        for rank in ("9", "10", "J"):
            phone.button(f"{rank} of Spades")
        framed([*evening, screenshot(phone)]).save(folder / "phones-evening.png")


def _people_and_slips(phone: Any) -> list[Image.Image]:
    phone.link("Back to the table")
    phone.link("Players")
    shots = [screenshot(phone)]
    phone.link("Back to the table")
    phone.link("Round 2")
    shots.append(screenshot(phone))
    phone.link("Ben made Full House.")
    phone.player("Cy")
    return [*shots, screenshot(phone)]


def _play(ledger: Ledger, game: str, *steps: Step, players: tuple[str, ...] = ("Ann", "Ben", "Cy")) -> None:
    def record(step: Step) -> None:
        ledger.record(lambda _: step)

    ledger.start(load_game(game), Start(players))
    for step in steps:
        record(step)


def _won_by(player: str) -> list[Step]:
    return [Claim(player, meld) for meld in ("Full House", "Monty Haul", "Friendly Visit")]


def _earlier_evenings(ledger: Ledger) -> None:
    for winners in (["Ann", "Cy", "Ann"], ["Ben", "Ann", "Ann"]):
        _play(ledger, "borrowers", *(step for name in winners for step in (*_won_by(name), Next())), Finish())
    rounds = (step for name in ("Cy", "Ben", "Cy", "Dot", "Ann") for step in (Claim(name, ""), Next()))
    _play(ledger, "harvest", *rounds, Finish("free"), players=("Ann", "Ben", "Cy", "Dot"))


def screenshot(phone: Any) -> Image.Image:
    phone.page.wait_for_timeout(3000)
    return Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")


def framed(shots: list[Image.Image]) -> Image.Image:
    """Side by side, each in a dark frame with round corners."""
    width, height = (side + 2 * _BEZEL for side in shots[0].size)
    picture = Image.new("RGB", (len(shots) * (width + _GAP) - _GAP, height), "white")
    for place, shot in enumerate(shots):
        left = place * (width + _GAP)
        picture.paste("#24160f", (left, 0), _rounded((width, height), 30))
        picture.paste(shot, (left + _BEZEL, _BEZEL), _rounded(shot.size, 30 - _BEZEL))
    return picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)


def _rounded(size: tuple[int, int], radius: int) -> Image.Image:
    mask = Image.new("L", (size[0] * 4, size[1] * 4))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * 4, fill=255)
    return mask.reduce(4)
