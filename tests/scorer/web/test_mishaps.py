"""The page never records what the player did not mean, or hides what happened. In real Chromium."""

import signal

from playwright.sync_api import expect

from scorer.ledger import records
from scorer.referee.steps import Claim, Deal, Finish, Next, Start
from tests.scorer.web.checks import FULL_HOUSE, photo_of_copy, photographed, play, sees, three_melds, wholly_shown
from tests.serving import Relay
from tests.support import ROOT

# Taps each button that comes to say this, in the instant that it does: no player could have read it yet.
TAP_AT_ONCE = """text => {
    const page = document.getElementById("page");
    const watch = new MutationObserver(() => {
        const button = [...page.querySelectorAll("button")].find(each => each.textContent.includes(text));
        if (button) watch.disconnect(), button.click(), window.tapped = true;
    });
    watch.observe(page, {subtree: true, childList: true, characterData: true});
}"""
# Once `deaf` is set, a heartbeat that was already on its way is lost too.
DEAFNESS = """window.EventSource = class extends EventSource {
    constructor(url) {
        super(url);
        this.addEventListener("message", event => window.deaf && event.stopImmediatePropagation());
    }
}"""


def test_two_phones_that_start_a_match_share_it(phones, ledger, borrowers):
    play(ledger, *three_melds("Ann"), Finish(), game=borrowers)
    matches = len(records.history(ledger))
    first, asleep, awake = phones(), phones(), phones()
    for phone in (asleep, awake):
        phone.link("New match")
        sees(phone, "Who is playing?")
    asleep.sleep(True)
    asleep.seat("Cy")
    sees(asleep, "Cy", ".seating")
    first.button("Play again")
    sees(first, "Weapons of Choice")
    asleep.button("Start the match")
    sees(asleep, "you have joined it")
    awake.link("Join that match")
    sees(awake, "Weapons of Choice")
    assert (len(records.history(ledger)), ledger.match().players) == (matches + 1, ("Ann", "Ben"))


def test_an_old_matchs_page_does_not_replace_a_table_that_is_in_use(phones, server, ledger, borrowers):
    play(ledger, *three_melds("Ann"), Finish(), game=borrowers)
    phone = phones()
    phone.link("Finished")
    again = phone.page.get_by_role("button", name="Play again")
    sees(phone, "Log in BG Stats")
    expect(again).to_be_visible()
    play(ledger, game=borrowers)
    expect(again).to_have_count(0)
    phone.link("New match")
    wholly_shown(phone, ".caution")
    sees(phone, f"Match {ledger.match().number} is kept", ".caution")


def test_the_score_button_never_becomes_another_meld(phones, ledger, borrowers):
    play(ledger, game=borrowers)
    phone = phones()
    phone.player("Ann")
    phone.keys(*FULL_HOUSE)
    sees(phone, "Score Full House")
    phone.keys(*["Food"] * 3)
    phone.keys("Object")
    full_house = phone.page.get_by_role("button", name="Score Full House")
    sees(phone, "Score Home and Hearth")
    place = full_house.bounding_box()
    play(ledger, Claim("Ben", "Full House"))
    sees(phone, "Ben has already made Full House")
    expect(full_house).to_be_disabled()
    assert full_house.bounding_box() == place

    # A phone that has not yet heard is refused, though its cards make another meld.
    phone.keys("Food")
    phone.button("Borrower")
    sees(phone, "Score Borrower")
    phone.sleep(True)
    play(ledger, Claim("Ben", "Borrower's Feast"))
    phone.button("Score Borrower")
    sees(phone, "Ben has already made", "#notice")
    assert ledger.match().round.made_by("Ann") == []
    phone.button("Choose again")
    phone.button("Score Home and Hearth")
    sees(phone, "Ann made Home and Hearth.")


def test_a_button_that_another_phone_brings_takes_no_tap_at_first(phones, ledger, borrowers):
    play(ledger, *three_melds("Ann")[:2], game=borrowers)
    phone = phones()
    phone.page.evaluate(TAP_AT_ONCE, "Next round")
    play(ledger, three_melds("Ann")[2])
    phone.page.wait_for_function("() => window.tapped")
    phone.button("Finish the match")
    sees(phone, "Ann is the champion")
    assert ledger.match().round.number == 1


def test_nothing_is_recorded_while_a_photo_is_read(phones, ledger, harvest):
    play(ledger, Deal({"Ann": "Cave Chowder"}), game=harvest)
    phone, held = phones(), []
    phone.player("Ann")
    phone.page.route("**/photo?*", lambda route: held.append(route))
    phone.photo(photographed(harvest, ["Halfling"]))
    sees(phone, "Reading the photo")
    phone.page.get_by_role("button", name="The table agrees").dispatch_event("click")
    while not held:
        phone.page.wait_for_timeout(20)
    held[0].continue_()
    sees(phone, "Read 1 card.")
    phone.keys("Spice")
    sees(phone, "Spice", ".hand")
    assert ledger.match().round.claims == ()


def test_a_photo_of_a_fourth_halfling_adds_to_two_photographed_and_one_tapped(phones, ledger, harvest):
    play(ledger, Deal({"Ann": "Cave Chowder", "Ben": "Slippery Gumbo"}), game=harvest)
    phone = phones()
    phone.player("Ann")
    phone.photo(photographed(harvest, ["Halfling"] * 2))
    sees(phone, "2 Halflings", ".hand")
    phone.keys("Halfling")
    phone.photo(photo_of_copy(harvest, "Halfling", 3))
    sees(phone, "4 Halflings", ".hand")
    sees(phone, "Read 3 cards. Cave Chowder needs 3 more Fungus")

    phone.link("Back to the table")
    phone.link("Slippery Gumbo")
    phone.button("Slippery Gumbo")
    sees(phone, "Ben no longer has Slippery Gumbo.", ".last")
    assert [ledger.match().round.goal_of(player) for player in ("Ann", "Ben")] == ["Cave Chowder", ""]


def test_a_neighbours_recipe_and_a_wild_are_no_mystery(phones, ledger, harvest):
    play(ledger, game=harvest)
    phone = phones()
    phone.player("Ann")
    neighbours = photographed(harvest, ["Slippery Gumbo", *["Halfling"] * 3])
    phone.photo(neighbours)
    phone.button("Remove Slippery Gumbo")
    expect(phone.page.locator(".pick[aria-pressed=true]")).to_have_count(0)
    phone.button("Cave Chowder")
    sees(phone, "Cave Chowder", ".hand")
    phone.photo(neighbours)
    phone.keys(*["Fungus"] * 3, "Dwarfish Eel", "Dwarfish Eel", "Spice", "Wild Ingredient")
    sees(phone, "Cave Chowder needs 1 more Halfling. Wild Ingredient stands only for")
    phone.button("Switch player")
    phone.player("Ben")
    phone.keys("Halfling")
    phone.button("Score Cave Chowder")
    sees(phone, "Ben wins round 1.")


def test_a_photo_that_cannot_be_read_or_sent_says_so(phones, ledger, borrowers):
    play(ledger, game=borrowers)
    phone, photo = phones(), photographed(borrowers, ["Ma"])
    page = phone.page
    phone.player("Ann")
    assert ".heic" in page.locator("#photo").get_attribute("accept")
    phone.photo(b"")
    sees(phone, "could not read", "#notice")
    page.route("**/photo?*", lambda route: route.abort())
    phone.photo(photo)
    sees(phone, "did not get through", "#notice")
    page.unroute("**/photo?*")
    page.evaluate("() => { File.prototype.arrayBuffer = () => Promise.reject(new DOMException('gone')) }")
    phone.photo(photo)
    sees(phone, "could not read", "#notice")
    expect(page.locator("#waiting")).to_be_empty()
    page.reload()
    phone.photo((ROOT / "tests/scorer/photo/ma-and-pa.heic").read_bytes(), "heic")
    sees(phone, "Read 2 cards.")


def test_a_hanging_server_is_reported_and_no_tap_is_lost(phones, server, ledger, borrowers):
    play(ledger, game=borrowers)
    with Relay(server) as relay:
        phone, idle = phones(relay.url), phones(relay.url)
        phone.player("Ann")
        phone.keys(*FULL_HOUSE[:5])
        sees(phone, "1 Object")
        relay.hanging = True
        phone.keys("Object", "Object")
        play(ledger, Claim("Ben", "Monty Haul"))
        sees(phone, "Waiting to be sent: Object · Object")
        sees(idle, "The table is out of reach")
        # Away from the page while it still hangs, so that only what the phone stored can bring the taps back.
        phone.page.goto("about:blank")
        relay.hanging = False
        phone.page.goto(relay.url)
        sees(phone, "These cards make Full House.")
        sees(idle, "Ben made Monty Haul.")
        expect(idle.page.locator("#waiting")).to_be_empty()

        relay.hanging = True
        phone.button("Score Full House")
        sees(phone, "Waiting to be sent: Score Full House")
        relay.hanging = False
        sees(phone, "Ann made Full House.")
        assert len(ledger.match().round.claims) == 2


def test_the_table_is_said_to_be_out_of_reach_within_three_seconds(phones, server, ledger, borrowers):
    """By the page's own clock, which the test moves, so that a slow computer cannot fail it."""
    play(ledger, game=borrowers)
    with Relay(server) as relay:
        phone = phones(relay.url)
        phone.page.clock.install(time=0)
        phone.page.add_init_script(DEAFNESS)
        phone.page.reload()
        play(ledger, Claim("Ben", "Monty Haul"))
        sees(phone, "Ben made Monty Haul.")
        phone.page.clock.pause_at(1000)
        expect(phone.page.locator("#waiting")).to_be_empty()
        relay.hanging = True
        phone.page.evaluate("() => { window.deaf = true }")
        phone.page.clock.run_for(2900)
        sees(phone, "The table is out of reach")


def test_mishaps_lose_nothing_and_count_nothing_twice(phones, server, ledger, borrowers):
    play(ledger, game=borrowers)
    phone = phones(fresh=True)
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
    sees(phone, "out of reach")
    server.start()
    sees(phone, "Ann made Full House.")

    # The answer to a claim is lost on its way back, so the page sends it again.
    page.route("**/claim", lambda route: (route.fetch(max_redirects=0), route.abort()), times=1)
    phone.link("Monty Haul")
    phone.player("Ann")
    phone.button("The table agrees")
    sees(phone, "Ann made Monty Haul.")
    expect(page.locator("#notice")).to_be_empty()
    assert len(ledger.match().round.claims) == 2

    phone.link("Undo")
    sees(phone, "Take this back?")
    phone.sleep(True)
    play(ledger, Claim("Ben", "Great Adventure"))
    phone.button("Take it back")
    sees(phone, "no longer the last step")
    phone.link("Back to the table")
    sees(phone, "Ben made Great Adventure.")
    play(ledger, Claim("Ben", "Friendly Visit"))
    phone.sleep(False)
    sees(phone, "Ben made Friendly Visit.")
    phone.link("Undo")
    page.get_by_role("button", name="Take it back").evaluate("button => [1, 2].forEach(() => button.click())")
    sees(phone, "Ben made Great Adventure.")
    assert ledger.match().round.makers == {"Full House": "Ann", "Monty Haul": "Ann", "Great Adventure": "Ben"}

    # A half-built claim gives way when its round does.
    phone.player("Ben")
    phone.keys("Tool")
    sees(phone, "1 Tool")
    play(ledger, Next())
    sees(phone, "moved on to round 2")
    expect(page.locator(".key")).to_have_count(0)


def test_the_start_screen_seats_just_those_who_were_meant(phones, ledger, borrowers):
    play(ledger, game=borrowers, start=Start(("Sam", *"BCDEFGH")))
    phone = phones()
    seats, entry = phone.page.locator(".seating bdi"), phone.page.get_by_label("A player’s name")
    phone.link("Round 1")
    phone.link("New match")
    phone.seat("sam")
    sees(phone, "Sam", "#notice")
    expect(entry).to_have_value("sam")
    entry.fill("Samu")
    phone.button("Remove H")
    expect(seats).to_have_text(["Sam", *"BCDEFG"])
    expect(entry).to_have_value("Samu")
    phone.seat("Samuel", "Ida", "Tenth")
    sees(phone, "seats at most 9 players", "#notice")
    expect(seats).to_have_text(["Sam", *"BCDEFG", "Samuel", "Ida"])
    phone.tap(phone.page.locator(".chip[aria-pressed=true]", has_text="Sam"))
    expect(seats).to_have_text([*"BCDEFG", "Samuel", "Ida"])
    phone.button("Halfling Harvest")
    sees(phone, "seats at most 4 players", ".dock")
    expect(phone.page.get_by_role("button", name="Start the match")).to_be_disabled()


def test_a_double_tap_unseats_one_player(phones, ledger, borrowers):
    play(ledger, game=borrowers, start=Start(("Ann", "Ben", "Cy")))
    phone = phones()
    phone.link("Round 1")
    phone.link("New match")
    remove = phone.answered.get_by_role("button", name="Remove Ann")
    remove.evaluate(
        """button => new MutationObserver((_, watch) => {
            const {x, y, width, height} = button.getBoundingClientRect();
            watch.disconnect();
            document.elementFromPoint(x + width / 2, y + height / 2).closest("button, div").click();
        }).observe(button, {attributeFilter: ["value"]})"""
    )
    phone.tap(remove)
    phone.seat("Di")
    expect(phone.page.locator(".seating bdi")).to_have_text(["Ben", "Cy", "Di"])


def test_the_second_half_of_a_double_tap_does_not_answer_the_question(phones, ledger, borrowers):
    play(ledger, Claim("Ann", "Monty Haul"), game=borrowers)
    phone = phones()
    phone.link("Round 1")
    finish = phone.page.get_by_role("button", name="Finish the match")
    finish.evaluate(
        """button => {
            const {x, y} = button.getBoundingClientRect();
            const tapAgain = () => { window.tapped = document.elementFromPoint(x + 80, y + 25).tagName };
            new MutationObserver((_, watch) => document.getElementById("question") && (watch.disconnect(), tapAgain()))
                .observe(document.body, {childList: true});
        }"""
    )
    phone.tap(finish)
    sees(phone, "Finish match", "#question")
    assert phone.page.evaluate("() => window.tapped") == "DIV"
    finish.tap()
    sees(phone, "no champion")
