"""What the tests of the page ask of a phone, and how they set a table."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from playwright.sync_api import expect

from cards.loading.games import load_game
from scorer.referee.steps import Claim, Start
from tests.browser import accessibility_faults
from tests.games import game_folder
from tests.photos import KIND, deck_of, photo_of, shoot

TWO = Start(("Ann", "Ben"))
FULL_HOUSE = ["Friend"] * 4 + ["Object"] * 3
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
RUMMY = f"""title = "Rummy"
[rules]
points_to_win = 10
orders = {{ rank = {RANKS} }}
[goals.Set]
groups = [{{ count = 3, same = "rank" }}]
points = 3
repeat = true
text = "Lay them side by side."
[goals.Run]
groups = [{{ count = 4, run = "rank", same = "kind" }}]
points = 5
repeat = true
[goals.Flush]
either = [{{ needs = {{ Hearts = 5 }} }}, {{ groups = [{{ count = 6, same = "kind" }}] }}]
points = 8
"""
_OUT_OF_SIGHT = """async all => {
    await document.fonts.ready;
    const sightings = await new Promise(done => {
        const watch = new IntersectionObserver(done);
        all.forEach(each => watch.observe(each));
    });
    return sightings.filter(each => each.intersectionRatio < 0.98).map(each => each.target.textContent);
}"""


def rummy(folder):
    rows = [f"{rank} of {suit},{suit},{rank}" for suit in ("Hearts", "Spades", "Clubs", "Diamonds") for rank in RANKS]
    return load_game(str(game_folder(folder, RUMMY, "\n".join(["name,kind,rank", *rows]))))


def play(ledger, *steps, game=None, start=TWO):
    """Records steps; with a game, in a new match."""
    if game:
        ledger.start(game, start)
    for step in steps:
        ledger.record(lambda _, step=step: step)


def three_melds(player):
    return [Claim(player, meld) for meld in ("Full House", "Monty Haul", "Friendly Visit")]


def photographed(game, names):
    """Off the main thread the press forks no workers, which would hold Playwright's pipe open and hang its exit."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(photo_of, game, names).result()


def photo_of_copy(game, name, copy):
    """One particular card of several alike, from a deck that has been photographed before."""
    card = deck_of(game).card(name, copy)
    return shoot(np.random.default_rng(0), [card], KIND._replace(layouts=("rows",)), (1000, 750)).data


def sees(phone, text, where="body"):
    expect(phone.page.locator(where)).to_contain_text(text)


def sound(phone):
    """Accessible, and no wider than the screen."""
    expect(phone.page.locator(".held, .busy")).to_have_count(0)
    assert accessibility_faults(phone.page) == []
    assert phone.page.evaluate("[...document.querySelectorAll('main > *')].every(e => e.scrollWidth <= e.clientWidth)")


def wholly_shown(phone, selector):
    """There are some, and each is on the screen with none of it cut off."""
    found = phone.page.locator(selector)
    expect(found.first).to_be_visible()
    expect(phone.answered).to_be_attached()
    assert found.evaluate_all(_OUT_OF_SIGHT) == []
    uncut = "all => all.every(e => e.scrollWidth <= e.clientWidth + 1 && e.scrollHeight <= e.clientHeight + 4)"
    assert found.evaluate_all(uncut), selector
