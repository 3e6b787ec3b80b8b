import io
import re
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.loading.tags.tagging import record_of
from generator.export.raster import rasterise
from generator.faces.press import Press
from generator.kit.pieces import piles
from generator.preview.live_kit import DPI
from generator.preview.pages import CARDS_A_PAGE, Asked, cards_page
from generator.preview.proofs import CardAddress, Proofs
from tests.browser import accessibility_faults, browser  # noqa: F401
from tests.faces import pages, text_of
from tests.games import CARDS, game_folder, load, previewing, write
from tests.support import cards

GOAL = "goals.Pie.needs.Fruit = 2"
LOADED = "() => document.images.length && [...document.images].slice(0, 2).every(image => image.naturalWidth)"
expect.set_options(timeout=60_000)


def fetch(address, **headers):
    try:
        with build_opener(ProxyHandler({})).open(Request(address, headers=headers), timeout=60) as answer:
            return answer.status, answer.read()
    except HTTPError as error:
        return error.code, error.read()


def long_list(rows, **texts):
    return "name,kind,text\n" + "".join(f"Card {n},Kind {n % 3},{texts.get(f'card{n}', '')}\n" for n in range(rows))


def test_the_page_follows_edits_and_shows_mistakes_in_place(browser, tmp_path):  # noqa: F811
    folder = game_folder(tmp_path, GOAL)
    page = browser.new_page()
    with previewing(folder) as address:
        page.goto(address)
        captions = page.locator(".pile").first.locator("figcaption")
        expect(captions).to_have_text(["Apple ×4", "Pear ×2", "Leek ×3", "Joker"])
        expect(page.get_by_text("Ready to print")).to_be_visible()
        page.wait_for_function(LOADED)
        assert accessibility_faults(page) == []

        write(folder / "cards.csv", CARDS.replace("Pear", "<i>Quince</i>"))
        expect(captions.nth(1)).to_have_text("<i>Quince</i> ×2")

        write(folder / "cards.csv", CARDS.replace("Green,3", "Green,many"))
        expect(page.get_by_role("alert")).to_contain_text('cards.csv, row 4, count: "many"')
        expect(captions).to_have_count(4)
        page.get_by_role("link", name="Show the card").click()
        expect(page.get_by_role("dialog")).to_contain_text("Leek")
        page.keyboard.press("Escape")

        write(folder / "cards.csv", CARDS.replace("Leek", "\u0f00"))
        expect(page.locator("figure").nth(2)).to_contain_text("no font has")
        expect(page.get_by_text("Cannot be printed yet")).to_be_visible()
        assert accessibility_faults(page) == []

        write(folder / "cards.csv", CARDS)
        expect(page.get_by_text("Ready to print")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_text("The preview has stopped")).to_be_visible()
    assert sorted(file.name for file in folder.iterdir()) == ["cards.csv", "game.toml"]

    write(folder / "cards.csv", CARDS.replace("Apple", "Plum"))
    with previewing(folder, "--port", str(urlsplit(address).port)):
        expect(captions.first).to_have_text("Plum ×4")
        page.wait_for_function(LOADED)


def test_it_is_clean_only_if_the_build_would_succeed(browser, tmp_path):  # noqa: F811
    folder = game_folder(tmp_path, cards=long_list(200, card150="word " * 900), files={"rules.md": "Take turns."})
    page, broken = browser.new_page(), "<face>{{ nonsense }}</face>"
    with previewing(folder, "--paper", "a4") as address:
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text("Row 152. Card 150")
        page.get_by_role("link", name="Show the card").click()
        expect(page.get_by_role("dialog")).to_contain_text("does not fit")
        write(folder / "cards.csv", long_list(200))
        expect(page.get_by_role("img", name="The front")).to_be_visible()
        page.get_by_role("button", name="Close").click()
        expect(page.get_by_text("Ready to print")).to_be_visible()

        for template in ("print/lid.xml", "documents/rules.xml"):
            write(folder / "templates" / template, broken)
            expect(page.get_by_role("alert")).to_contain_text(f"templates/{template}, line 1")
            (folder / "templates" / template).unlink()
        expect(page.get_by_text("Ready to print")).to_be_visible()

        for part in ("Rules", "Reference", "Box"):
            page.get_by_role("navigation").get_by_role("link", name=part).click()
            expect(page.get_by_alt_text(f"{part}, page 1")).to_be_visible()
            page.wait_for_function("() => document.images[0].naturalWidth > 1000")


def test_a_card_is_found_and_its_close_up_follows_it(browser, tmp_path):  # noqa: F811
    deck = write(tmp_path / "many.csv", long_list(200, card177="Steal a Purse."))
    page = browser.new_page()
    with previewing(deck) as address:
        page.goto(address)
        page.get_by_role("searchbox").press_sequentially("purse")
        expect(page.locator(".pile").first.locator("figcaption")).to_have_text(["Card 177"])
        page.locator("figure a").first.click()
        front = page.get_by_role("img", name="The front")
        expect(page.get_by_role("img", name="The back")).to_be_visible()
        expect(front.locator(".safe")).to_be_hidden()
        page.get_by_label("safe area").check()
        assert accessibility_faults(page) == []

        before = front.locator("image").get_attribute("href")
        write(deck, long_list(200, card177="Steal two purses.").replace("Card 177", "Thief"))
        expect(page.get_by_role("dialog")).to_contain_text("Thief row 179")
        write(deck, deck.read_text().replace("text\n", "text\nFirst,Kind 0,\n"))
        expect(page.get_by_role("dialog")).to_contain_text("Thief row 180")
        expect(front.locator(".safe")).to_be_visible()
        assert front.locator("image").get_attribute("href") != before

        page.keyboard.press("Escape")
        in_colour = page.locator("figure img").first.get_attribute("src")
        page.get_by_label("Low ink").check()
        expect(page.locator("figure img").first).not_to_have_attribute("src", in_colour)
        page.get_by_text("Download PDF").click()
        with page.expect_download() as download:
            page.locator("details").get_by_role("link", name="Cards").click()
        assert download.value.suggested_filename == "cards-low-ink.pdf"
        assert "Steal two purses." in " ".join(map(text_of, pages(download.value.path().read_bytes())))


def test_it_serves_the_printed_face_and_only_to_this_computer(tmp_path, home):
    folder = game_folder(tmp_path, GOAL)
    with previewing(folder) as address:
        port = urlsplit(address).port
        first = re.search(r'src="/(faces/\w+\.png)"', fetch(address)[1].decode())[1]
        served = Image.open(io.BytesIO(fetch(address + first)[1]))
        assert not record_of(load(folder)).ids and not (home / "looks").exists()
        assert fetch(address + "files/cards.pdf")[1].startswith(b"%PDF") and record_of(load(folder)).ids
        assert any((home / "looks").iterdir())
        assert served.tobytes() == rasterise(piles(Press(load(folder)))["cards"][0].front, DPI).tobytes()

        assert fetch(address, Host=f"localhost:{port}")[0] == 200
        assert {fetch(address + path, Host=f"elsewhere.example:{port}")[0] for path in ("", "version", first)} == {400}
        absent = ("game.toml", "faces/..%2Fcards.csv", "faces/F0.png", "pages/F0/0.png", "files/game.pdf")
        assert {fetch(address + path)[0] for path in absent} == {404}
        assert "--port" in cards("preview", folder, "--port", port, code=2).stderr
        sockets = [each for child in psutil.Process().children() for each in child.net_connections()]
        listening = [(each.family, each.laddr.ip) for each in sockets if not each.raddr and each.laddr.port == port]
        assert listening == [(socket.AF_INET, "127.0.0.1")]


@pytest.fixture(scope="module")
def proofs(tmp_path_factory):
    deck = write(tmp_path_factory.mktemp("deck") / "many.csv", long_list(2 * CARDS_A_PAGE + 1, card7="Tue l’Épée"))
    return Proofs(Press(load(deck)))


@pytest.mark.parametrize(("asked", "first"), [(0, 0), (2, CARDS_A_PAGE), (99, 2 * CARDS_A_PAGE)])
def test_a_long_list_is_drawn_a_page_at_a_time(proofs, asked, first):
    page = cards_page(proofs, Asked(page=asked))
    assert (page.last, page.piles["Cards"][0].copy.name) == (3, f"Card {first}")
    assert len(page.piles["Cards"]) <= CARDS_A_PAGE


def test_cards_are_found_by_name_kind_or_text(proofs):
    def found(typed):
        return [entry.copy.name for entry in proofs.matching(typed)]

    assert found("EPEE") == ["Card 7"] and found("card 119") == ["Card 119"] and not found("dragon")
    assert found("kind") == found("")
    assert proofs.at(CardAddress("", "gone", 999)) is None


def test_an_unknown_game_starts_no_server():
    assert "Did you mean borrowers" in cards("preview", "borowers", code=2).stderr
