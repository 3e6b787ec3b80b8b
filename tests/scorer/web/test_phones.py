"""Whole matches in real Chromium, at phone size."""

import io
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from playwright.sync_api import expect

from scorer.ledger.log import Ledger
from scorer.referee.steps import Claim, Next, Start
from tests.browser import accessibility_faults, browser  # noqa: F401
from tests.photos import photo_of
from tests.serving import Phone, Served
from tests.support import cards

expect.set_options(timeout=30_000)


@pytest.fixture
def server():
    with Served() as served:
        yield served


@pytest.fixture
def phones(browser, server):  # noqa: F811
    """Hands out phones, and checks afterwards that none met an error or asked anyone but the server."""
    made = []

    def take(**screen):
        made.append(Phone(browser, server.url, **screen))
        return made[-1]

    yield take
    for phone in made:
        phone.page.context.close()
        assert phone.errors == []
        assert all(url.startswith(server.url) for url in phone.fetched)


def photographed(game, names):
    """Off the main thread the press forks no workers, which would hold Playwright's pipe open and hang its exit."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(photo_of, game, names).result()


def sound(phone):
    """Accessible, and no wider than the screen."""
    assert accessibility_faults(phone.page) == []
    assert phone.page.evaluate("[...document.querySelectorAll('main > *')].every(e => e.scrollWidth <= e.clientWidth)")


def sees(phone, text):
    expect(phone.page.locator("body")).to_contain_text(text)


def test_a_match_of_borrowers_on_two_phones_and_a_terminal(phones):
    ann, ben = phones(), phones(width=360, height=640)
    sound(ann)
    ann.link("Tales of the Borrowers")
    ann.seat("Ann", "Ben")
    sees(ann, "Ben")
    sound(ann)
    ann.button("Start the match")
    sees(ben, "Weapons of Choice")

    ann.taps = 0
    ann.player("Ann")
    ann.keys(*["Friend"] * 3, *["Object"] * 3)
    sees(ann, "Full House needs 1 more Friend.")
    sound(ann)
    ann.keys("Friend")
    ann.button("Score Full House")
    assert ann.taps == 9
    expect(ben.page.locator(".goal.made")).to_contain_text(["Ann"])
    sound(ben)

    ben.player("Ben")
    ben.button("Monty Haul")
    ben.button("The table agrees: Monty Haul")
    assert ben.taps == 3
    sees(ann, "Ben made Monty Haul.")
    cards("score", "claim", "Ann", "4 tools 3 threats")
    sees(ben, "Ann made Weapons of Choice.")

    ann.player("Ann")
    ann.keys(*["Friend"] * 3, *["Food"] * 3, *["Object"] * 4)
    ann.page.get_by_text("Pick cards by name").tap()
    ann.button("Cookie")
    sees(ann, "Which meld does Ann claim?")
    ann.button("Score Home and Hearth")
    sees(ben, "Ann wins round 1.")
    ben.button("Next round")
    expect(ann.page.locator("a.goal")).to_have_count(10)
    ann.link("Round 2")
    ann.page.get_by_text("Correct the winner").tap()
    ann.page.get_by_label("Ben").check()
    ann.button("Save round 1")
    sees(ann, "Round 1: Ann and Ben")
    sound(ann)
    ann.button("Finish the match")
    sees(ben, "Ann and Ben share the match")
    assert Ledger().match().rounds[0].made_by("Ann") == ["Full House", "Weapons of Choice", "Home and Hearth"]
    for page, text in [("History", "Match 1"), ("Standings", "Shared"), ("Rules", "unofficial fan game")]:
        ben.link(page)
        sees(ben, text)
        sound(ben)


def test_a_match_of_harvest_with_photos(phones, harvest, borrowers):
    Ledger().start(borrowers, Start(("Ann", "Ben")))
    ann, tablet = phones(), phones(width=1024, height=768)
    ann.link("History")
    ann.link("New match")
    ann.link("Halfling Harvest")
    expect(ann.page.locator(".box[aria-current]")).to_contain_text("Halfling Harvest")
    ann.button("Ann")
    ann.button("Ben")
    ann.button("Start the match")
    sees(tablet, "Note the recipe")
    tablet.page.locator("a.dish", has_text="Ben").tap()
    tablet.button("Trolls")
    sound(tablet)
    tablet.button("Slippery Gumbo")
    sees(ann, "Slippery Gumbo")

    ann.player("Ann")
    ann.photo(photographed(borrowers, ["Ma"]))
    sees(ann, "cards from Tales of the Borrowers")
    ann.photo(photographed(harvest, ["Cave Chowder", *["Halfling"] * 4, "Fungus"]))
    sees(ann, "Read 5 cards. Cave Chowder needs 2 more Fungus")
    # As a phone saves it: large, on its side, with a note to turn it.
    large, turned = (
        Image.open(io.BytesIO(photographed(harvest, [*["Fungus"] * 3, *["Dwarfish Eel"] * 2]))),
        io.BytesIO(),
    )
    note = Image.Exif()
    note[0x0112] = 6
    large.resize((4400, 3300)).save(turned, "JPEG", exif=note)
    ann.photo(turned.getvalue())
    sees(ann, "Read 9 cards. Cave Chowder needs 1 more Spice.")
    sound(ann)
    ann.keys("Wild Ingredient")
    ann.button("Score Cave Chowder")
    sees(tablet, "Ann wins round 1.")

    tablet.button("Next round")
    tablet.button("Deal at random")
    expect(ann.page.locator(".dish", has_text="Starts")).to_contain_text("Trolls")
    expect(ann.page.locator(".dish .needs")).to_have_count(2)
    sound(ann)
    ann.player("Ann")
    ann.button("The table agrees")
    ann.button("Finish the match")
    sees(tablet, "Ann gives the verdict.")
    sound(tablet)
    tablet.button("Free")
    sees(ann, "the Halflings go free")
    assert (Ledger().match().wins, Ledger().match().verdict) == ({"Ann": 2, "Ben": 0}, "free")


def test_mishaps_lose_nothing_and_count_nothing_twice(phones, server, borrowers):
    ledger = Ledger()
    ledger.start(borrowers, Start(("Ann", "Ben")))
    phone = phones()
    page = phone.page
    phone.player("Ann")
    page.get_by_role("button", name="Friend", exact=True).evaluate("key => [1, 2, 3, 4].forEach(() => key.click())")
    sees(phone, "4 Friends")
    page.reload()
    page.set_viewport_size({"width": 844, "height": 390})
    phone.keys("Object", "Object", "Object")
    sees(phone, "These cards make Full House.")

    server.stop(signal.SIGKILL)
    page.get_by_role("button", name="Score Full House").dblclick()
    sees(phone, "Reconnecting")
    server.start()
    sees(phone, "Ann made Full House.")
    assert ledger.version() == 2

    # The answer to a claim is lost on its way back, so the page sends it again.
    page.route("**/claim", lambda route: (route.fetch(max_redirects=0), route.abort()), times=1)
    phone.link("Monty Haul")
    phone.player("Ann")
    phone.button("The table agrees")
    sees(phone, "Ann made Monty Haul.")
    expect(page.locator("#notice")).to_be_empty()
    assert ledger.version() == 3

    phone.link("Undo")
    sees(phone, "Take this back?")
    phone.sleep(True)
    ledger.record(lambda _: Claim("Ben", "Great Adventure"))
    phone.button("Take it back")
    expect(page.locator("#notice")).to_contain_text("no longer the last step")
    phone.link("Back to the table")
    sees(phone, "Ben made Great Adventure.")
    ledger.record(lambda _: Claim("Ben", "Friendly Visit"))
    phone.sleep(False)
    sees(phone, "Ben made Friendly Visit.")
    phone.link("Undo")
    page.get_by_role("button", name="Take it back").dblclick()
    sees(phone, "Ben made Great Adventure.")
    assert ledger.match().round.makers == {"Full House": "Ann", "Monty Haul": "Ann", "Great Adventure": "Ben"}

    # A half-built claim gives way when its round does.
    phone.player("Ben")
    phone.keys("Tool")
    sees(phone, "1 Tool")
    ledger.record(lambda _: Next())
    sees(phone, "The table has moved on to round 2")
    expect(page.locator(".key")).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_the_smallest_screens_keep_the_news_and_the_buttons_in_sight(phones, borrowers, harvest, width, height):
    ledger = Ledger()
    ledger.start(borrowers, Start(("Ann", "Maximilian", "Maximiliana", *"BCDEFG")))
    for goal in list(borrowers.goals)[:3]:
        ledger.record(lambda _, goal=goal: Claim("Ann", goal))
    phone = phones(width=width, height=height)
    page = phone.page
    expect(page.get_by_role("heading", name="Ann wins round 1.")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Next round")).to_be_in_viewport(ratio=0.99)
    uncut = "name => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 3"
    assert page.locator(".seat .name", has_text="Maximiliana").evaluate(uncut)

    ledger.start(harvest, Start(("Ann", "Ben")))
    sees(phone, "Note the recipe")
    phone.player("Ann")
    expect(page.locator(".camera")).to_be_in_viewport(ratio=0.99)
    lines = "words => words.map(word => Math.round(word.offsetHeight / parseFloat(getComputedStyle(word).fontSize)))"
    assert page.locator(".key span", has_text="Dragonberry").evaluate_all(lines) == [1]
