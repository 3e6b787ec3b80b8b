import io
import re
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.loading.games import Reading
from generator.export.raster import rasterise
from generator.faces.press import Press
from generator.kit.pieces import piles
from generator.preview.desk import DPI, Desk
from generator.preview.proofs import ROWS_A_PAGE
from generator.preview.server import listen
from tests.browser import accessibility_faults, browser  # noqa: F401
from tests.games import CARDS, game_folder, load, previewing, svg, write
from tests.support import cards

GOAL = "goals.Pie.needs.Fruit = 2"
expect.set_options(timeout=60_000)


def fetch(address, **headers):
    try:
        with build_opener(ProxyHandler({})).open(Request(address, headers=headers), timeout=60) as answer:
            return answer.status, answer.read()
    except HTTPError as error:
        return error.code, error.read()


def desk_for(path):
    return Desk(path, Reading(), (), low_ink=False, tags=True)


def test_the_page_follows_edits_and_shows_mistakes_in_place(browser, tmp_path):  # noqa: F811
    folder = game_folder(tmp_path, GOAL)
    page = browser.new_page()
    with previewing(folder) as address:
        page.goto(address)
        captions = page.locator(".pile").first.locator("figcaption")
        expect(captions).to_have_text(["Apple ×4", "Pear ×2", "Leek ×3", "Joker"])
        page.wait_for_function("() => document.images[0].naturalWidth > 0")
        assert accessibility_faults(page) == []

        write(folder / "cards.csv", CARDS.replace("Pear", "<i>Quince</i>"))
        expect(captions.nth(1)).to_have_text("<i>Quince</i> ×2")

        write(folder / "cards.csv", CARDS.replace("Green,3", "Green,many"))
        expect(page.get_by_role("alert")).to_contain_text('cards.csv, row 4, count: "many"')
        expect(captions).to_have_count(4)

        write(folder / "cards.csv", CARDS.replace("Leek", "猫"))
        expect(page.locator("figure").nth(2)).to_contain_text("no font has")
        expect(page.locator(".pile").first.locator("img")).to_have_count(3)
        assert accessibility_faults(page) == []

        write(folder / "cards.csv", CARDS)
        expect(page.get_by_role("alert")).to_have_count(0)
        page.locator("figure a").first.click()
        page.wait_for_function("() => document.querySelector('dialog[open] img').naturalWidth === 1000")
    expect(page.get_by_text("The preview has stopped")).to_be_visible()
    assert sorted(file.name for file in folder.iterdir()) == ["cards.csv", "game.toml"]


def test_it_serves_the_printed_face_and_only_to_this_computer(tmp_path):
    folder = game_folder(tmp_path, GOAL)
    with previewing(folder) as address:
        port = urlsplit(address).port
        first = re.search(r'src="/(faces/\w+\.png)"', fetch(address)[1].decode())[1]
        served = Image.open(io.BytesIO(fetch(address + first)[1]))
        assert served.tobytes() == rasterise(piles(Press(load(folder)))["cards"][0].front, DPI).tobytes()

        assert fetch(address, Host=f"localhost:{port}")[0] == 200
        assert {fetch(address + path, Host=f"elsewhere.example:{port}")[0] for path in ("", "version", first)} == {400}
        assert {fetch(address + path)[0] for path in ("game.toml", "faces/..%2Fcards.csv", "faces/F0.png")} == {404}
        assert "--port" in cards("preview", folder, "--port", port, code=2).stderr


def test_it_listens_on_loopback_alone():
    with listen(0) as listener:
        assert (listener.family, listener.getsockname()[0]) == (socket.AF_INET, "127.0.0.1")


def test_a_game_that_starts_with_mistakes_can_be_mended(tmp_path):
    deck = write(tmp_path / "deck.csv", "name,art\nApple,apple\n")
    desk = desk_for(deck)
    before = desk.view(1)
    assert before.page is None and 'no picture "apple"' in before.mistakes
    write(tmp_path / "art" / "apple.svg", svg())
    mended = desk.view(1)
    write(tmp_path / "art" / "apple.svg", svg('<circle r="9"/>'))
    assert not mended.mistakes and desk.view(1).page.faces[0].xobject.name != mended.page.faces[0].xobject.name


def test_a_mistake_in_the_rules_shows(tmp_path):
    desk = desk_for(game_folder(tmp_path, files={"rules.md": "```example\nAple\n```"}))
    assert "rules.md, line 1" in desk.view(1).mistakes


def test_a_build_or_an_editors_litter_is_no_change(tmp_path):
    desk = desk_for(game_folder(tmp_path))
    before = desk.view(1).version
    for name in ("tags.toml", "output/game/a4/cards.pdf", ".~lock.cards.csv#", "~$cards.xlsx"):
        write(tmp_path / name, "")
    assert desk.version() == before
    write(tmp_path / "templates/cards/front.xml", "")
    assert desk.version() != before


@pytest.mark.parametrize(("asked", "first"), [(0, 0), (2, ROWS_A_PAGE), (99, 2 * ROWS_A_PAGE)])
def test_a_long_list_is_drawn_a_page_at_a_time(tmp_path, asked, first):
    deck = write(tmp_path / "deck.csv", "name\n" + "".join(f"Card {n}\n" for n in range(2 * ROWS_A_PAGE + 1)))
    page = desk_for(deck).view(asked).page
    assert (page.last, page.piles["Cards"][0].name) == (3, f"Card {first}")
    assert len(page.piles["Cards"]) <= ROWS_A_PAGE


def test_an_unknown_game_starts_no_server():
    assert "Did you mean borrowers" in cards("preview", "borowers", code=2).stderr
