"""Tables over HTTP: seats, taps, storage, and games that users made."""

import http.cookies
import re
import signal
import sqlite3
import subprocess

import pytest
from lxml import html
from msgspec.structs import replace
from starlette.datastructures import URL

from cards.errors import BadInput
from cards.loading.games import load_game
from scorer.play.bots.base import BOT_NAMES
from scorer.web.play import store
from scorer.web.play.invitations import invitation
from scorer.web.play.store import TableStore
from tests.games import game_folder
from tests.languages import PSEUDO, command_with, english_in, pseudo, pseudo_game, pseudo_locale
from tests.scorer.web.play.seats import COOKIE, HttpSeat, dealt_table, new_table, put_on, stored, token_of
from tests.serving import Served
from tests.support import CARDS

BAZAAR = """title = "Bazaar"
[rules]
hand = 4
dealt = true
players = [2, 3]
[play]
market = 3
draw = 1
draw_from = ["deck", "market", "discard"]
[goals.Zoo]
needs = { Beast = 4 }
[goals.Loom]
needs = { Cloth = 4 }
[goals."<i>Fair</i>"]
needs = { Cloth = 2, Beast = 2 }
"""
WARES = """name,kind,count,text,bot action
Camel,Beast,8,<script>alert(1)</script>,
"Silk ""&"" <u>Satin</u>",Cloth,8,,
Thief,Trick,4,,steal 1
Guard,Trick,4,,defend
Porter,Trick,2,,market 1
"""


def trouble(answer):
    return html.fromstring(answer.text).xpath("string(//*[@id='trouble' or @role='alert'])").strip()


def text_of(screen):
    return " ".join(screen.xpath("//text()[not(ancestor::template)]"))


def test_a_seat_is_opened_by_its_token_and_not_by_the_key(server, harvest):
    begun = server.ask("play-new", new_table(harvest, shared=1, name="Mia"))
    cookie = http.cookies.SimpleCookie(begun.headers["set-cookie"])[COOKIE]
    assert cookie["httponly"] and not cookie["path"] and len(cookie.value) >= 32
    address = begun.headers["location"]
    lobby = server.ask(address, headers={"Cookie": f"{COOKIE}={cookie.value}"}).text
    assert f"{server.url}{address}" in lobby and cookie.value not in lobby

    table_id = address.partition("=")[2]
    digest = stored(server, table_id).people[0].phone
    for headers in ({}, {"Cookie": f"{COOKIE}={digest}"}, {"Cookie": f"{COOKIE}=Mia"}):
        assert "Mia invites you to play." in server.ask(address, headers=headers).text
        for page, body in (("events", None), ("hint", None), ("panel", None), ("tap", {"do": "deal", "value": 1})):
            refused = server.ask(f"play-{page}?table={table_id}&show=log", body, headers)
            assert trouble(refused) == "This phone has no seat at that table."
    assert "called mia already" in trouble(server.ask(address, {"name": " mia "}))
    assert stored(server, table_id).record is None


def test_a_lone_game_and_a_full_table_take_nobody(server, harvest):
    lone, late = HttpSeat(server, "Mia"), HttpSeat(server, "Tom")
    lone.begin(harvest)
    for late.table_id in (lone.table_id, put_on(server, harvest, ["A", "B", "C", "D"], ())):
        assert late.ask("play-table", {"name": "Tom"}).status == 400
        assert "There is no free seat" in late.ask("play-table").text


def test_a_form_sent_twice_sets_one_table_and_a_bad_one_none(server, harvest):
    mia, form = HttpSeat(server, "Twice"), new_table(harvest)
    mia.ask("play-new", form)
    first = stored(server, form["table"])
    mia.ask("play-new", form)
    assert stored(server, form["table"]) == first
    for wrong in (
        {"seats": 5},
        {"seats": "x"},
        {"to_win": 2},
        {"bots": "x"},
        {"game": "x"},
        {"shared": 1, "name": " "},
    ):
        form = new_table(harvest) | wrong
        assert mia.ask("play-new", form).status == 400
        assert stored(server, form["table"]) is None


def test_a_double_late_or_illegal_tap_moves_once_or_not_at_all(server, borrowers):
    table_id = put_on(server, borrowers, ["Mia", "Tom"])
    mia, tom = HttpSeat(server, "Mia", table_id), HttpSeat(server, "Tom", table_id)
    mia.listen()
    tom.tap("move", "", answers=0)
    assert trouble(mia.tap("move", "No such card")) == "That move is not allowed now."
    assert stored(server, table_id).record.moves == ()
    for _ in range(3):
        assert mia.tap("move", "", answers=0).status == 204
    assert stored(server, table_id).record.moves == ("",)
    mia.hang_up()


def test_wins_are_carried_a_latecomer_is_dealt_in_and_harvest_ends_with_its_verdict(server, harvest):
    table_id = put_on(server, harvest, ["Mia"], ("Ann", "Ben"), wins={"Mia": 5})
    mia, tom = HttpSeat(server, "Mia", table_id), HttpSeat(server, "Tom", table_id)
    assert tom.ask("play-table", {"name": "Tom"}).status == 303
    assert "You will be dealt into the next one." in text_of(tom.listen())
    assert not tom.screen.find_class("card") and tom.ask("play-hint").status == 400
    mia.listen()
    mia.tap("deal", 2)
    mia.play_alone()
    assert sum(stored(server, table_id).wins.values()) == 6

    for _ in range(2):
        mia.tap("deal", 2)
    assert (stored(server, table_id).number, stored(server, table_id).record.players) == (2, ("Tom", "Ann", "Mia"))
    tom.tap("leave")
    mia.hang_up()
    mia.listen()
    mia.play_alone()
    mia.tap("finish", 2)
    tom.tap("verdict", "eat")
    mia.tap("verdict", "free")
    while not mia.screen.find_class("verdict"):
        mia.next_screen()
    assert "You win the match!" in text_of(mia.screen) and "the Halflings go free!" in text_of(mia.screen)
    assert sum(stored(server, table_id).wins.values()) == 7
    assert server.ledger.current() is None
    for seat in (mia, tom):
        seat.hang_up()


@pytest.fixture(scope="module")
def own_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    for arguments in (["potions"], ["rummy", "--starter", "rummy"]):
        subprocess.run([CARDS, "new", *arguments], cwd=folder, check=True, capture_output=True)
    game_folder(folder / "bazaar", BAZAAR, WARES)
    game_folder(folder / "solitaire", "[rules]\nplayers = [1, 1]\nhand = 2\n[goals.Pie]\nneeds = { Fruit = 2 }")
    games = {path.name: load_game(str(path)) for path in folder.iterdir()}
    with Served(*(game.folder for game in games.values()), home=folder / "home") as served:
        yield served, games


@pytest.mark.parametrize("name", ["potions", "rummy", "bazaar"])
def test_a_users_game_is_played_to_its_end_and_every_move_can_be_tapped(own_games, name):
    server, games = own_games
    mia = HttpSeat(server, "Mia", put_on(server, games[name], ["Mia"]))
    mia.listen()

    def offers_the_hint():
        on_screen = mia.screen.xpath("//@data-move | //*[@data-do='move']/@data-value")
        hint = mia.hint()
        assert set(hint["moves"]) <= set(on_screen)
        if mia.screen.xpath("//*[@data-asked='claim']"):
            assert "is complete" not in hint["text"]

    mia.play_alone(offers_the_hint)
    assert sum(stored(server, mia.table_id).wins.values()) >= 1
    assert not any(screen.xpath("//script | //u | //i[text()='Fair']") for screen in mia.screens)
    mia.hang_up()


def test_a_game_that_bots_cannot_play_says_why(own_games):
    server, games = own_games
    page = server.ask(f"play?game={new_table(games['solitaire'])['game']}").text
    assert "is for one player" in page and "play-new" not in page


def test_a_killed_server_and_an_edited_game_return_to_the_same_turn(tmp_path, home):
    folder = game_folder(tmp_path / "bazaar", BAZAAR, WARES)
    with Served(folder, home=home) as server:
        mia = HttpSeat(server, "Mia")
        mia.begin(load_game(str(folder)))
        mia.listen()
        mia.tap("move", "deck:")
        mia.next_screen()
        mia.hang_up()
        mia.listen()
        mia.tap("hurry")
        mia.hang_up()
        before = mia.listen()
        server.stop(signal.SIGKILL)
        mia.hang_up()
        game_folder(folder, BAZAAR.replace("hand = 4", "hand = 5"), WARES.replace("Camel,Beast,8", "Yak,Beast,11"))
        server.start()
        after = mia.listen()
        assert text_of(after) == text_of(before) and after.attrib == before.attrib
        mia.play_alone()
        assert not any("Yak" in text_of(screen) for screen in mia.screens)
        mia.hang_up()


def test_only_the_latest_tables_and_their_games_are_kept(monkeypatch, borrowers, harvest):
    monkeypatch.setattr(store, "MOST_TABLES", 2)
    kept = TableStore()
    played, left, new = (dealt_table(game, ["Mia"]) for game in (harvest, borrowers, harvest))
    kept.add(played, harvest)
    kept.add(left, borrowers)
    kept.save(played := replace(played, pace="slow"))
    kept.add(new, harvest)
    assert kept.tables_of(new.people[0].phone) == [new, played]
    assert kept.game(left.game) is None and kept.game(new.game) == harvest
    assert token_of("Mia").encode() not in b"".join(path.read_bytes() for path in kept.path.parent.glob("play.*"))
    kept.close()


def test_a_newer_or_damaged_file_is_refused_and_left_alone(home):
    path = home / "play.sqlite"
    newer = sqlite3.connect(path)
    newer.execute(f"PRAGMA user_version = {store.FORMAT + 1}")
    newer.close()
    for content, cause in ((path.read_bytes(), "newer release"), (b"not a database " * 99, "cannot keep games")):
        path.write_bytes(content)
        with pytest.raises(BadInput, match=cause):
            TableStore().table("any")
        assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("opened", "lan_host", "shared", "reaches"),
    [
        ("127.0.0.1", "192.168.1.5", "192.168.1.5", True),
        ("localhost", "192.168.1.5", "192.168.1.5", True),
        ("laptop.local", "192.168.1.5", "laptop.local", True),
        ("192.168.1.5", "192.168.1.5", "192.168.1.5", True),
        ("127.0.0.1", "", "127.0.0.1", False),
    ],
)
def test_an_invitation_has_an_address_that_other_phones_can_reach(opened, lan_host, shared, reaches):
    made = invitation(URL(f"http://{opened}:8737/KEY/play-events?table=abc&more=1"), "abc", lan_host)
    assert made == (f"http://{shared}:8737/KEY/play-table?table=abc", reaches)


def test_no_english_reaches_a_game(tmp_path, home):
    games = [load_game(str(pseudo_game(name, tmp_path / name))) for name in ("borrowers", "halfling-harvest")]
    spoken = "//@aria-label | //@*[starts-with(name(), 'data-') and contains($told, concat(' ', name(), ' '))]"
    told = " data-text data-go data-note data-aim data-explanation data-stars data-done data-out-of-reach "
    mine, theirs, said = pseudo("Mia"), pseudo("Tom"), []

    def read(page):
        page = html.fromstring(page) if isinstance(page, str) else page
        said.extend(page.xpath(f"//text()[not(parent::button[@lang])] | {spoken}", told=told))

    def read_panels():
        for panel in ("goals", "log", "discard", "player", "rules", "menu"):
            read(mia.ask("play-panel", query=f"&show={panel}&about=Ann").text)

    with Served(
        *(game.folder for game in games), home=home, command=command_with(pseudo_locale(tmp_path / "po"))
    ) as server:
        mia, tom = (HttpSeat(server, name, language=PSEUDO) for name in (mine, theirs))
        for game in games:
            mia.begin(game, shared=1, name=mine)
            tom.table_id = mia.table_id
            for answer in (mia.ask("play-table"), tom.ask("play-table"), tom.ask("play-table", {"name": mine})):
                read(answer.text)
            mia.table_id = put_on(server, replace(game, rules=replace(game.rules, to_win=1)), [mine], ("Ann", "Ben"))
            mia.listen()
            mia.play_alone(lambda: said.append(mia.hint()["text"]))
            read_panels()
            mia.tap("finish", 1)
            mia.next_screen()
            mia.hang_up()
            setup = html.fromstring(mia.ask("play", query=f"&game={new_table(game)['game']}").text)
            # The built-in games are offered too, and have no such language.
            setup.find_class("boxes")[0].drop_tree()
            read(setup)
        for screen in mia.screens:
            read(screen)
    assert len(said) > 1000
    assert english_in(re.sub("cards serve --lan", "", " ".join(said))) <= set(BOT_NAMES)
