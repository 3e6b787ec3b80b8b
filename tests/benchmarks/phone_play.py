"""Games on phones, over loopback: a move with ten tables going, and the wait for the first hand in a real browser."""

import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from cards.loading.games import load_game
from tests.browser import chromium
from tests.scorer.web.play.players import choose
from tests.scorer.web.play.seats import HttpSeat, put_on
from tests.serving import Phone, Served

TABLES = 10
SECONDS = 40
DEALS = 5
# Far quicker than people play.
THINKING_SECONDS = (0.2, 0.8)
HAND_SHOWN = """() => {
    const art = [...document.querySelectorAll(".holding img")];
    return art.length && art.every((each) => each.naturalWidth) && Date.now();
}"""


def play(seat, until):
    """The seconds from each tap until the screen that answers it has arrived."""
    dice, waits = random.Random(seat.table_id), []
    seat.listen()
    while time.perf_counter() < until:
        if seat.shows("ending"):
            seat.tap("deal", int(seat.screen.get("data-round")) + 1)
        elif seat.asked:
            moves, answers = seat.hint()["moves"], seat.screen.get("data-answers")
            time.sleep(dice.uniform(*THINKING_SECONDS))
            began = time.perf_counter()
            seat.tap("move", moves)
            while seat.next_screen().get("data-answers") == answers:
                pass
            waits.append(time.perf_counter() - began)
            continue
        seat.next_screen()
    seat.hang_up()
    return waits


def moves(server, seconds):
    """Half the tables play each game, with a person and two bots at the fast speed."""
    games = [load_game("borrowers"), load_game("halfling-harvest")] * (TABLES // 2)
    tables = [put_on(server, game, ["Mia"], ("Ann", "Ben"), seed=str(seed)) for seed, game in enumerate(games)]
    until = time.perf_counter() + seconds
    with ThreadPoolExecutor(TABLES) as phones:
        played = phones.map(lambda table: play(HttpSeat(server, "Mia", table), until), tables)
        return [wait for waits in played for wait in waits]


def first_hand(browser, server, title):
    """From the tap that deals until every card has its picture, on a phone that has nothing in its cache."""
    phone = Phone(browser, server.url + "play", width=375, height=553)
    choose(phone, title)
    tapped = phone.page.evaluate("(document.querySelector('#new .button:not(.quiet)').click(), Date.now())")
    phone.page.wait_for_url("**/play-table*", wait_until="commit")
    shown = phone.page.wait_for_function(HAND_SHOWN).json_value()
    phone.page.context.close()
    return shown - tapped


def run(seconds=SECONDS, deals=DEALS):
    with tempfile.TemporaryDirectory() as home, Served(home=home) as server:
        with chromium() as browser:
            hands = [first_hand(browser, server, title) for title in ("Borrowers", "Harvest") * deals]
        waits = [wait * 1000 for wait in moves(server, seconds)]
    slow = statistics.quantiles(waits, n=20)[-1]
    moved = f"{statistics.median(waits):.0f} ms; {slow:.0f} ms at the 95th percentile"
    yield f"A move on a phone is answered, with {TABLES} tables going", moved, "50 ms"
    yield (
        "The first hand shows, with its pictures",
        f"{statistics.median(hands):.0f} ms; {max(hands)} ms at worst",
        "1 s",
    )
