"""Whole games in a real browser."""

import json
import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from scorer.play.engine import Engine
from tests.browser import accessibility_faults
from tests.scorer.web.checks import sees, wholly_shown
from tests.scorer.web.play.players import (
    deal_alone,
    follow_hint,
    invite,
    play_round,
    press,
    sit_down,
    skip_ahead,
    state,
)
from tests.scorer.web.play.seats import COOKIE, put_on, stored, token_of

TABLET = {"width": 1024, "height": 768}
# These deal short games, with every kind of choice in them.
SEED, HARVEST_SEED = (f"a-seed-that-no-phone-may-see-{number}" for number in (122, 44))


def go_to_seat(phone, server, name, table_id):
    phone.page.context.add_cookies([{"name": COOKIE, "value": token_of(name), "url": server.url}])
    phone.page.goto(f"{server.url}play-table?table={table_id}")


@pytest.fixture
def seated(phones, server):
    """Hands out phones that are at a stored table."""

    def take(name, table_id, before=lambda phone: None, **screen):
        phone = phones(**{"reduced_motion": "reduce"} | screen)
        before(phone)
        go_to_seat(phone, server, name, table_id)
        return phone

    return take


def sound(phone):
    expect(phone.page.locator("#flights > *")).to_have_count(0)
    assert accessibility_faults(phone.page) == []
    assert phone.page.evaluate("[...document.querySelectorAll('#play > *')].every(e => e.scrollWidth <= e.clientWidth)")


def touch(phone, selector):
    """Unhurried, so that it is not taken for the second half of a double tap."""
    phone.page.wait_for_timeout(360)
    phone.tap(phone.page.locator(selector))


def hand(phone):
    return phone.page.locator(".holding .title").all_inner_texts()


class Wiretap:
    """Everything that a browser receives: each answer's address, headers and text, and each message of a stream."""

    def __init__(self, phone):
        self.unread, self._answers = [], []
        devtools = phone.page.context.new_cdp_session(phone.page)
        devtools.send("Network.enable")
        devtools.on(
            "Network.eventSourceMessageReceived", lambda message: self.unread.append(str(json.loads(message["data"])))
        )
        phone.page.on("requestfinished", lambda request: self._answers.append(request))

    def read(self):
        while self._answers:
            answer = self._answers.pop().response()
            self.unread.append(f"{answer.url} {answer.all_headers()}")
            # Scripts, styles and fonts are the same for everyone, and were made before the deal.
            if answer.status == 200 and "/play-" in answer.url:
                self.unread.append(answer.text())
        unread, self.unread = self.unread, []
        return "\n".join(unread)


def cards_in_sight(engine, record, player, since):
    """What a player held or could see from one move of a round to its last, with what the log then told of."""
    round = engine.replay(replace(record, moves=record.moves[:since]))
    seen, logged = set(), max(len(round.log) - 16, 0)
    for move in (None, *record.moves[since:]):
        if move is not None:
            round.play(move)
        seen.update(round.hands[player], round.discard)
    return seen.union(*(event.cards for event in round.events_seen_by(player, logged)))


def test_two_people_and_a_bot_play_borrowers_and_a_rival_receives_no_secret(server, seated, borrowers):
    """Each card of this game has a name of its own, so any card that leaked would be found."""
    table_id, engine, taps = put_on(server, borrowers, ["Mia", "Tom"], seed=SEED), Engine(borrowers), []
    mia = seated("Mia", table_id)
    tom = seated("Tom", table_id, lambda phone: taps.append(Wiretap(phone)), **TABLET)
    names = re.compile(
        rf"(?<=[>\" ])({'|'.join(sorted(map(re.escape, borrowers.supply), key=len, reverse=True))})(?=[<\",. ])"
    )
    goals = re.compile("|".join(borrowers.goals))
    since, kept_secret, looked_at = 0, set(), set()

    def check():
        nonlocal since
        record, text = stored(server, table_id).record, taps[0].read()
        in_sight = cards_in_sight(engine, record, "Tom", since)
        assert set(names.findall(goals.sub("", text))) <= in_sight
        assert SEED not in text and token_of("Mia") not in text and stored(server, table_id).people[0].phone not in text
        assert set(engine.replay(record).hands["Tom"]) <= set(names.findall(text)) or since
        kept_secret.update(set(engine.replay(record).hands["Mia"]) - in_sight)
        since = len(record.moves)

    def asked(phone, kind):
        if phone is tom:
            check()
        if (phone, kind) not in looked_at and kind in ("act", "claim", "salvage"):
            looked_at.add((phone, kind))
            if kind == "act":
                sound(phone)
            wholly_shown(phone, ".prompt .button" if kind == "salvage" else ".holding .slot .card, .prompt .button")
            expect(phone.page.locator(".aim").first).to_be_in_viewport(ratio=0.98)

    play_round(mia, tom, asked=asked)
    check()
    assert len(kept_secret) > 20
    [winner] = engine.replay(stored(server, table_id).record).winners
    for phone, name in ((mia, "Mia"), (tom, "Tom")):
        sees(phone, "You win the round!" if name == winner else f"{winner} wins the round.")
    sound(mia)


def test_friends_gather_by_a_link_play_harvest_in_two_languages_and_hear_the_verdict(server, phones, harvest):
    mia = phones(reduced_motion="reduce")
    mia.tap(mia.page.locator("a[href^='play?']").nth(1))
    link = invite(mia, "Mia")
    tom = phones(locale="de", reduced_motion="reduce", **TABLET)
    tom.page.goto(link)
    sound(tom)
    sit_down(tom, "Tom")
    sees(mia, "Tom", ".company")
    sound(mia)
    mia.button("Deal the cards")
    press(mia, "[data-panel=menu]")
    mia.button("Fast")
    expect(mia.page.locator("[data-value=fast]")).to_have_attribute("aria-pressed", "true")
    sound(mia)
    mia.page.keyboard.press("Escape")
    sees(tom, "Mia ist", ".prompt")
    sound(tom)
    wholly_shown(mia, ".holding .slot .card, .prompt .button, .aim")

    table_id = put_on(server, harvest, ["Mia", "Tom"], seed=HARVEST_SEED)
    for phone, name in ((mia, "Mia"), (tom, "Tom")):
        go_to_seat(phone, server, name, table_id)
    play_round(mia, tom)
    [winner] = stored(server, table_id).wins
    press(mia, "[data-do=finish]")
    if champion := {"Mia": mia, "Tom": tom}.get(winner):
        press(champion, "[data-value=free]")
    for phone in (mia, tom):
        expect(phone.page.locator(".verdict")).to_be_visible()
    sees(mia, harvest.rules.verdicts[stored(server, table_id).verdict])
    sees(tom, "Halblinge", ".verdict")


def play_until(phone, kind):
    while (asked := state(phone)) != kind:
        if asked in ("", "bots"):
            skip_ahead(phone)
        else:
            follow_hint(phone)


def test_a_first_game_is_two_taps_away_and_explains_each_choice_once(phones):
    phone = phones(pictures=True, reduced_motion="reduce")
    phone.link("Play against bots")
    sound(phone)
    deal_alone(phone)
    assert phone.taps == 2
    phone.page.wait_for_function("[...document.querySelectorAll('.holding img')].every((art) => art.naturalWidth)")
    expect(phone.page.locator(".holding img")).to_have_count(7)
    sees(phone, "You may give up a card to do what it says.", ".tip")

    touch(phone, ".holding .lit")
    expect(phone.page.locator("#close-up .words")).to_be_visible()
    wholly_shown(phone, "#close-up .card, #close-up .button")
    touch(phone, "#close-up [data-closes]")
    touch(phone, ".pass")
    expect(phone.page.locator("#play")).not_to_have_attribute("data-asked", "act")
    # The deal is random, and one in a hundred holds a meld, which must be claimed first.
    play_until(phone, "trim")
    sees(phone, "You hold too many cards", ".tip")
    touch(phone, ".holding .lit")
    touch(phone, "#close-up .go")
    play_until(phone, "act")
    expect(phone.page.locator(".tip")).to_be_hidden()
    touch(phone, "[data-hint]")
    sees(phone, "A good move:", ".tip")


def test_skipping_the_bots_turns_leaves_no_card_in_the_air(server, seated, harvest):
    skip_in_mid_flight = """() => {
        const sky = document.querySelector("#flights");
        new MutationObserver(() => {
            const card = sky.firstElementChild, skip = document.querySelector("[data-do=hurry]");
            if (!card || !skip || "left" in window) return;
            skip.click();
            setTimeout(() => (window.left = card.isConnected));
        }).observe(sky, {childList: true});
    }"""
    mia = seated("Mia", put_on(server, harvest, ["Mia"]), reduced_motion="no-preference")
    mia.page.evaluate(skip_in_mid_flight)
    while not mia.page.evaluate("'left' in window"):
        if state(mia) not in ("", "bots"):
            follow_hint(mia)
        mia.page.wait_for_timeout(25)
    assert not mia.page.evaluate("window.left")


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_a_bots_turn_is_told_and_cards_fly_unless_motion_is_reduced(server, seated, harvest, motion, animated):
    watch = """() => new MutationObserver(() => (window.moved ||= document.getAnimations().length > 0))
        .observe(document.body, {childList: true, subtree: true})"""
    mia = seated("Mia", put_on(server, harvest, ["Mia"]), reduced_motion=motion)
    mia.page.evaluate(watch)
    while (asked := state(mia)) != "bots":
        if asked:
            follow_hint(mia)
        mia.page.wait_for_timeout(25)
    sees(mia, "Ann", ".latest .lines > :last-child")
    expect(mia.page.locator(".asked")).to_be_visible()
    assert mia.page.evaluate("window.moved") == animated
    mia.page.evaluate("document.querySelector('.tip').click()")
    press(mia, "[data-panel=log]")
    sees(mia, "It is Ann's turn.", "#panel")


def test_a_double_tap_a_reload_a_sleep_and_a_restart_lose_nothing(server, seated, harvest):
    table_id = put_on(server, harvest, ["Mia", "Tom"])
    mia, tom = seated("Mia", table_id), seated("Tom", table_id)
    expect(mia.page.locator("#play")).to_have_attribute("data-asked", "lay")
    mia.page.locator(".pass").dblclick()
    expect(mia.page.locator("#play")).to_have_attribute("data-asked", "discard")
    held = hand(mia)
    mia.page.reload()
    assert (hand(mia), state(mia), stored(server, table_id).record.moves) == (held, "discard", ("",))

    tom.sleep(True)
    server.stop()
    sees(mia, "Your game is kept.")
    press(mia, ".pass")
    server.start()
    sees(mia, "It is Tom's turn.", ".prompt")
    tom.sleep(False)
    expect(tom.page.locator(".asked")).to_be_visible()
    assert stored(server, table_id).record.moves == ("", "")

    press(tom, "[data-panel=menu]")
    tom.button("Let a bot play for me")
    expect(mia.page.locator(".asked")).to_be_visible()
    tom.button("Take my cards back")
    expect(tom.page.locator("[data-do=return]")).to_have_count(0)
