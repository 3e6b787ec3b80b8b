"""Whole matches in real Chromium: people come and go, and slips are put right."""

import io
import json
from urllib.parse import parse_qs, urlsplit

from PIL import Image
from playwright.sync_api import expect

from scorer.ledger import records
from scorer.ledger.log import Ledger
from scorer.referee.steps import Claim, Deal, Finish, Next, Start
from tests.scorer.web.checks import photographed, play, sees, sound, three_melds
from tests.serving import Served
from tests.support import cards


def test_a_match_of_borrowers_on_two_phones_and_a_terminal(phones, server, ledger):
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
    cards("score", "claim", "Ann", "4 tools 3 threats", env={"CARDS_HOME": str(ledger.path.parent)})
    sees(ben, "Ann made Weapons of Choice.")

    ann.player("Ann")
    ann.keys(*["Friend"] * 3, *["Food"] * 3, *["Object"] * 4)
    ann.page.get_by_text("Pick cards by name").tap()
    ann.button("Cookie")
    sees(ann, "does Ann claim?")
    ann.button("Score Home and Hearth")
    sees(ben, "Ann wins round 1.")
    ben.button("Next round")
    expect(ann.page.locator("a.goal")).to_have_count(10)
    ann.link("Round 2")
    ann.link("Correct the winner")
    ann.page.get_by_text("The win was shared").tap()
    ann.page.get_by_role("checkbox", name="Ben").check()
    ann.button("Share the win")
    ann.button("Correct it")
    sees(ann, "Ann and Ben share round 1.")
    sound(ann)
    ann.button("Finish the match")
    sees(ann, "Finish", "#question")
    assert not ledger.match().finished
    ann.button("Finish the match")
    sees(ben, "Ann and Ben share the match")
    assert ledger.match().rounds[0].made_by("Ann") == ["Full House", "Weapons of Choice", "Home and Hearth"]
    for page, text in [("History", "Match 1"), ("Standings", "Shared"), ("Rules", "unofficial fan game")]:
        ben.link(page)
        sees(ben, text)
        sound(ben)


def test_a_match_of_harvest_with_photos(phones, ledger, harvest, borrowers):
    play(ledger, game=borrowers)
    ann, tablet = phones(), phones(width=1024, height=768, pictures=True)
    ann.link("History")
    ann.link("New match")
    ann.button("Halfling Harvest")
    sees(ann, "Halfling Harvest", ".box[aria-pressed=true]")
    ann.button("Ann")
    ann.button("Ben")
    ann.button("Start the match")
    tablet.page.locator("a.dish", has_text="Ben").tap()
    tablet.button("Trolls")
    sees(tablet, "Ben", ".roles")
    sound(tablet)
    tablet.page.wait_for_function("() => [...document.images].every(picture => picture.naturalWidth)")
    tablet.button("Slippery Gumbo")
    sees(ann, "Slippery Gumbo")

    ann.player("Ann")
    ann.photo(photographed(borrowers, ["Ma"]))
    sees(ann, "Tales of the Borrowers", "#notice")
    ann.photo(photographed(harvest, ["Cave Chowder", *["Halfling"] * 4, "Fungus"]))
    sees(ann, "Read 5 cards. Cave Chowder needs 2 more Fungus")
    # As a phone saves it: large, on its side, with a note to turn it.
    large = Image.open(io.BytesIO(photographed(harvest, [*["Fungus"] * 3, *["Dwarfish Eel"] * 2])))
    note, turned = Image.Exif(), io.BytesIO()
    note[0x0112] = 6
    large.resize((4400, 3300)).save(turned, "JPEG", exif=note)
    ann.photo(turned.getvalue())
    sees(ann, "Read 9 cards. Cave Chowder needs 1 more Spice.")
    ann.keys("Wild Ingredient")
    ann.button("Score Cave Chowder")
    sees(tablet, "Ann wins round 1.")

    tablet.button("Next round")
    tablet.page.locator("a.dish", has_text="Ann").tap()
    taken = tablet.page.get_by_role("button", name="Trolls")
    expect(taken).to_be_disabled()
    expect(taken).to_contain_text("Ben")
    tablet.link("Back to the table")
    tablet.button("Deal at random")
    expect(ann.page.locator(".dish", has_text="Starts")).to_contain_text("Trolls")
    expect(ann.page.locator(".dish .needs")).to_have_count(2)
    ann.player("Ann")
    ann.button("The table agrees")
    ann.button("Finish the match")
    sees(tablet, "Ann gives the verdict.")
    tablet.button("Free")
    sees(ann, "the Halflings go free")
    assert (ledger.match().wins, ledger.match().verdict) == ({"Ann": 2, "Ben": 0}, "free")


def test_people_come_go_change_seats_and_are_renamed(phones, ledger, borrowers):
    play(ledger, *three_melds("Jon"), Finish(), game=borrowers, start=Start(("Jon", "Kim")))
    play(ledger, *three_melds("John"), Next(), game=borrowers, start=Start(("John", "Kim", "Lou")))
    phone, other = phones(), phones()
    phone.link("Players")
    phone.page.get_by_label("Where they sit").select_option(label="Next after John")
    phone.seat("Max")
    expect(other.page.locator(".seat .name")).to_have_text(["John", "Max", "Kim", "Lou"])
    sees(other, "Max", "#news")

    phone.button("Let John leave")
    phone.button("Free the seat")
    sees(phone, "Gone, with their wins kept")
    sound(phone)
    before = ledger.last().id
    phone.button("Move Lou up")
    expect(phone.page.locator("ol .who")).to_have_text(["Max", "Lou", "Kim"])
    phone.button("Move Lou up")
    assert ledger.last().id == before
    phone.button("Save this order")
    expect(other.page.locator(".seat .name")).to_have_text(["Lou", "Max", "Kim"])
    phone.button("Seat John again")

    phone.link("Rename Kim")
    expect(phone.page.get_by_label("The new name")).to_have_value("Kim")
    phone.page.get_by_label("The new name").fill("Kimberly")
    phone.button("Rename in this match")
    sees(other, "Kimberly", ".seats")
    other.link("Standings")
    other.link("Jon")
    other.page.get_by_label("The new name").fill("John")
    other.button("Rename in every match")
    sees(other, "Jon and John become one player")
    other.button("Rename")
    sees(other, "Rounds won")
    standings = {each.name: (each.wins, each.rounds) for each in records.stats(ledger)[0]}
    assert [standings.get(name) for name in ("John", "Jon", "Max", "Kim")] == [(2, 2), None, (0, 0), (0, 1)]
    expect(other.page.locator("tr", has_text="John").first).to_contain_text("1 of 1 1 unfinished")


def test_an_earlier_claim_is_moved_or_struck_and_every_phone_is_told(phones, ledger, borrowers):
    later = [Claim("Ben", "Great Adventure"), Claim("Ann", "Monty Haul")]
    play(ledger, *three_melds("Ann"), Next(), *later, game=borrowers)
    phone, reader = phones(), phones()
    reader.link("Rules")
    sees(reader, "Getting ready")
    phone.link("Round 2")
    phone.link("Ann made Full House.")
    phone.player("Ben")
    sees(phone, "Ann", ".changes")
    sound(phone)
    assert ledger.match().wins == {"Ann": 1, "Ben": 0}
    # A sleeping phone hears of it too, though a claim has come since.
    reader.sleep(True)
    phone.button("Move the claim")
    sees(phone, "Ben made Full House.", ".rounds")
    play(ledger, Claim("Ben", "Friendly Visit"))
    reader.sleep(False)
    sees(reader, "Full House", "#news")

    phone.link("Back to the table")
    phone.link("Great Adventure")
    phone.button("strike the claim")
    phone.button("Strike it")
    sees(reader, "Great Adventure", "#news")
    assert ledger.match().round.makers == {"Monty Haul": "Ann", "Friendly Visit": "Ben"}
    phone.link("Undo")
    phone.button("Take it back")
    sees(reader, "Taken back", "#news")
    assert "Great Adventure" in ledger.match().round.makers
    phone.link("Redo")
    phone.button("Put it back")
    sees(reader, "Put back", "#news")
    assert "Great Adventure" not in ledger.match().round.makers


def test_a_corrected_winner_takes_the_recipe_and_the_verdict_is_given_anew(phones, server, ledger, harvest, borrowers):
    dealt = Deal({"Ann": "Cave Chowder", "Ben": "Slippery Gumbo"})
    play(ledger, dealt, Claim("Ann", "Cave Chowder"), Finish("free"), game=harvest)
    number = ledger.match().number
    play(ledger, game=borrowers)
    phone = phones()
    phone.link("History")
    phone.link(f"Match {number}")
    phone.link("Correct the winner")
    phone.player("Ben")
    sees(phone, "verdict", ".changes")
    phone.button("Correct it")
    sees(phone, "Ben gives the verdict.")
    expect(phone.page.locator(".claims li")).to_have_text(["B Ben made Slippery Gumbo."], use_inner_text=True)
    phone.button("Eat")
    phone.button("Reopen this match")
    sees(phone, "verdict", ".changes")
    phone.link("Cancel")
    match = ledger.match(number)
    assert (match.wins, match.verdict, match.finished) == ({"Ann": 0, "Ben": 1}, "eat", True)
    phone.link("New match")
    sees(phone, "Halfling Harvest", ".box[aria-pressed=true]")


def test_house_rules_and_housekeeping(phones, ledger, borrowers, home):
    play(ledger, game=borrowers, start=Start(tuple("ABCDE")))
    phone = phones()
    phone.link("Round 1")
    phone.button("Give up round 1")
    phone.link("Cancel")
    assert ledger.match().round.number == 1
    phone.link("New match")
    phone.button("Play to 2")
    phone.tap(phone.page.get_by_role("group", name="Round wins that end the match").get_by_label("More"))
    phone.button("Start the match")
    expect(phone.page.locator(".progress i")).to_have_count(10)
    phone.link("Rules")
    sees(phone, "2 melds", ".rules")
    phone.link("Table")
    play(ledger, *three_melds("C")[:2])
    sees(phone, "C is the champion")
    finished = ledger.match()
    phone.button("Play again")
    sees(phone, "Weapons of Choice")
    assert (ledger.match().number, ledger.match().start) == (finished.number + 1, finished.start)

    phone.link("History")
    phone.link(f"Match {finished.number}")
    address = phone.page.get_by_role("link", name="Log in BG Stats").get_attribute("href")
    logged = json.loads(parse_qs(urlsplit(address).query)["data"][0])
    assert [each["name"] for each in logged["players"] if each["winner"]] == ["C"]
    phone.button("Delete this match")
    sees(phone, "played by A, B, C, D and E, will count in no standings", ".question")
    phone.button("Delete it")
    sees(phone, "Export and more")
    expect(phone.page.get_by_role("link", name=f"Match {finished.number}")).to_have_count(0)
    phone.link("Export and more")
    phone.link("Deleted matches")
    phone.link(f"Match {finished.number}")
    phone.button("Restore this match")
    sees(phone, "Delete this match")
    phone.link("Back")
    phone.link("Back")
    phone.link("Export and more")
    with phone.page.expect_download() as saved:
        phone.link("Export all scores")

    with Served() as elsewhere:
        other = phones(elsewhere.url)
        other.link("History")
        other.link("Export and more")
        other.page.locator("#import").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"{]"})
        expect(other.page.locator("#notice")).not_to_be_empty()
        other.page.locator("#import").set_input_files(saved.value.path())
        expect(other.page.locator(".past a")).to_have_count(len(records.history(ledger)))
        assert records.stats(Ledger())[0] == records.stats(ledger)[0]
