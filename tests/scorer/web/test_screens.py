"""What is shown, in real Chromium: on small screens, in other languages, and for a user's own game."""

import re

import pytest
from playwright.sync_api import expect

from cards.loading.games import load_game
from cards.loading.translations import in_language
from scorer.referee.steps import Claim, Deal, Finish, Leave, Next, Start
from tests.games import game_folder
from tests.scorer.web.checks import play, rummy, sees, sound, three_melds, wholly_shown
from tests.support import cards

LONG = ("Maximilian von Hohenzollern", "Maximiliana Featherstonehaugh", "Bartholomew", "Wilhelmina-Charlotte")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_the_smallest_screens_keep_the_news_and_the_buttons_in_sight(phones, ledger, borrowers, harvest, width, height):
    play(ledger, *three_melds("Ann"), game=borrowers, start=Start(("Ann", "Maximilian", "Maximiliana", *"BCDEFG")))
    phone = phones(width=width, height=height)
    wholly_shown(phone, ".banner h2, .dock .button")
    uncut = "name => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 3"
    assert phone.page.locator(".seat .name", has_text="Maximiliana").evaluate(uncut)

    play(ledger, game=harvest)
    sees(phone, "Note what was dealt")
    phone.player("Ann")
    wholly_shown(phone, ".key, .dock .button")
    lines = "words => words.map(word => Math.round(word.offsetHeight / parseFloat(getComputedStyle(word).fontSize)))"
    assert phone.page.locator(".key span", has_text="Dragonberry").evaluate_all(lines) == [1]


@pytest.mark.parametrize("code", ["de", "fr"])
def test_long_names_cut_nothing_off_on_a_small_phone(phones, ledger, harvest, borrowers, code):
    recipes = ("Shepherd's Surprise", "Dragonberry Roast", "Moonlit Crumble", "Slippery Gumbo")
    play(ledger, Deal(dict(zip(LONG, recipes, strict=True))), game=harvest, start=Start(LONG))
    phone = phones(locale=code)
    wholly_shown(phone, ".dish .name, .dish .needs")
    phone.player(LONG[0])
    for place in range(6):
        phone.tap(phone.page.locator(".key").nth(place))
    expect(phone.page.locator(".hand .pip")).to_have_count(6)
    wholly_shown(phone, ".key, .judgement, .dock .button, .wanted .needs")
    play(ledger, Claim(LONG[0], ""), Next(), Claim(LONG[1], ""), Finish("free"))
    phone.page.goto(phone.fetched[0])
    wholly_shown(phone, ".banner h2, .banner p, .dock .button, nav a")

    play(ledger, Deal({}, {LONG[2]: "Trolls"}), game=harvest, start=Start(("Ann", "Ben", LONG[2])))
    expect(phone.page.locator(".of-3 .avatar img")).to_be_attached()
    assert phone.page.locator(".seat .long").bounding_box()["height"] < 20

    play(ledger, game=borrowers, start=Start(LONG))
    expect(phone.page.locator("a.goal")).to_have_count(10)
    phone.player(LONG[1])
    phone.tap(phone.page.locator("summary"))
    wholly_shown(phone, "details button:nth-child(-n + 8), .dock .button")


def test_news_covers_only_the_title_and_goes_at_a_tap_once_it_has_been_read(phones, ledger, borrowers):
    play(ledger, game=borrowers, start=Start(LONG))
    phone = phones(fading=True)
    page, news = phone.page, phone.page.locator("#news")
    page.clock.install(time=0)
    page.reload()
    page.clock.pause_at(1000)
    play(ledger, Leave(LONG[1]))
    phone.sleep(False)
    sees(phone, "left the table", "#news")
    assert news.bounding_box()["y"] + news.bounding_box()["height"] <= page.locator("main").bounding_box()["y"]
    page.locator(".last p").dispatch_event("click")
    expect(news).not_to_be_empty()
    page.clock.run_for(3000)
    page.locator(".last p").dispatch_event("click")
    expect(news).to_be_empty()


def test_one_table_mixes_languages_and_a_choice_sticks(phones, server, ledger, borrowers):
    play(ledger, game=borrowers)
    english, german = phones(locale="en-GB"), phones(locale="de-AT")
    names = {code: in_language(borrowers, code).goals["Full House"].name for code in ("de", "fr")}
    expect(german.page.locator("html")).to_have_attribute("lang", "de")
    german.link(names["de"])
    german.player("Ann")
    german.tap(german.page.locator("button[name=trust]"))
    sees(english, "Ann made Full House.")
    sees(german, names["de"], ".last")
    assert ledger.match().round.makers == {"Full House": "Ann"}

    english.link("Language")
    english.button("Français")
    expect(english.page.locator("html")).to_have_attribute("lang", "fr")
    english.page.reload()
    play(ledger, Claim("Ben", "Monty Haul"))
    for phone, code in ((english, "fr"), (german, "de")):
        expect(phone.page.locator(".goal.made")).to_have_count(2)
        sees(phone, names[code], ".goals")


def test_sets_and_runs_are_tapped_in_from_52_cards_and_won_on_points(phones, ledger, tmp_path):
    play(ledger, game=rummy(tmp_path / "rummy"))
    phone, other = phones(), phones()
    sees(phone, "3 cards alike in Rank")
    sees(phone, "Lay them side by side.")
    sound(phone)
    for each in (phone, other):
        each.player("Ann")
        for card in ("7 of Hearts", "7 of Clubs"):
            each.button(card)
        sees(each, "Set needs 1 more card: 7 of Spades or 7 of Diamonds.")
        each.button("7 of Spades")
        sees(each, "Score Set")
    wholly_shown(phone, ".dock .button")
    sound(phone)
    phone.button("Score Set")
    sees(other, "Ann has just scored this on another phone.")
    other.button("Score Set again")
    sees(phone, "6/10", ".seats")
    phone.player("Ann")
    for rank in ("9", "10", "J", "Q"):
        phone.button(f"{rank} of Diamonds")
    phone.button("Score Run")
    sees(other, "Ann wins round 1")
    assert ledger.match().round.points == {"Ann": 11}


def test_the_rummy_starter_has_every_key_in_sight_with_like_ranks_in_a_column(phones, ledger, tmp_path):
    cards("new", tmp_path / "own", "--starter", "rummy")
    play(ledger, game=load_game(str(tmp_path / "own")))
    phone = phones()
    phone.player("Ann")
    wholly_shown(phone, ".key")
    sevens = phone.page.locator(".key", has_text="7").all()
    assert (len(sevens), len({key.bounding_box()["x"] for key in sevens})) == (4, 1)


def test_a_tablet_shows_every_meld_above_nine_seats(phones, ledger, borrowers):
    play(ledger, game=borrowers, start=Start((*LONG, *"ABCDE")))
    wholly_shown(phones(width=1024, height=768), ".goal, .tally")


def test_a_users_game_keeps_its_colours_shows_its_edits_and_hides_no_key(phones, ledger, tmp_path):
    rows = "".join(f"Trinket number {n},2,#{n:02x}4080\n" for n in range(20))
    goals = "".join(f'[goals."Pair {n}"]\nneeds = {{ "Trinket number {n}" = 2 }}\n' for n in range(20))
    folder = game_folder(tmp_path / "trinkets", goals, "name,count,colour\n" + rows, {"rules.md": "Old words."})
    play(ledger, game=load_game(str(folder)))
    phone = phones()
    page = phone.page
    phone.player("Ann")
    expect(page.locator(".key", has_text="number 19")).to_have_css("background-color", "rgb(19, 64, 128)")
    wholly_shown(phone, ".camera")
    expect(page.locator(".scroll")).to_have_attribute("data-more", "")
    phone.link("Back to the table")
    phone.link("Rules")
    sees(phone, "Old words.")
    (folder / "rules.md").write_text("New words.")
    phone.link("Rules")
    sees(phone, "New words.")


def test_history_and_the_rules_keep_your_place(phones, ledger, borrowers):
    for _ in range(8):
        play(ledger, *three_melds("Ann"), Next(), *three_melds("Ben"), Next(), *three_melds("Ann"), game=borrowers)
    phone = phones()
    page = phone.page
    phone.link("History")
    row = page.locator(".past a").nth(7)
    phone.tap(row)
    sees(phone, re.compile(r"\d+ \w+ 20\d\d"))
    expect(page.locator(".rounds .scores")).to_have_text(["Ann 2Ben 1", "Ann 1Ben 1", "Ann 1Ben 0"])
    phone.link("Back")
    expect(row).to_be_in_viewport()

    phone.link("Rules")
    for heading in ("What the cards do", "Melds", "All the cards"):
        expect(page.get_by_role("heading", name=heading, exact=True)).to_have_count(1)
    card = page.locator("#cards + .faces a", has_text="Cookie")
    phone.tap(card)
    sees(phone, "Food", ".large-card")
    sound(phone)
    phone.link("Back")
    expect(card).to_be_in_viewport()
