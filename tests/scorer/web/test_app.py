"""The real server, asked over loopback as a page would ask it."""

import html
import re
import shutil
import signal
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from cards.loading.games import BUILT_IN, load_game
from cards.loading.tags.tagging import tags_of
from scorer.ledger.log import Ledger
from scorer.photo.sighting import MAX_BYTES
from scorer.referee.steps import Claim, Next, Start
from scorer.web.actions import ACTIONS
from scorer.web.pages.addresses import PAGES
from tests.photos import photo_of
from tests.scorer.web.checks import FULL_HOUSE, TWO
from tests.serving import Served
from tests.support import cards


def begin(ledger, game, step=TWO):
    """Starts a match, and returns the hidden fields that its page would have."""
    entry = ledger.start(game, step)
    return {"match": entry.match.number, "round": 1, "version": entry.id}


def cards_tapped(answer):
    return re.findall(r'name="card" value="(.*?)"', answer.text)


def trouble(answer):
    return html.unescape(re.search(r'id="trouble">(.*?)</p>', answer.text)[1])


def test_nothing_is_read_or_changed_without_the_key(server, borrowers):
    fields = begin(server.ledger, borrowers) | {"player": "Ann", "card": FULL_HOUSE}
    look = re.search(r'href="(look/[^"]+)"', server.ask().text)[1]
    for prefix in ("/", "/" + "A" * 22 + "/", server.root[:-2] + "/"):
        for page in [*PAGES, "events", "history.csv", "scores.json", "play", "static/1/page.css", look]:
            assert server.ask(prefix + page).status == 403
        for action in [*ACTIONS, "photo", "import", "language"]:
            assert server.ask(prefix + action, fields).status == 403
    assert server.ledger.version() == fields["version"]
    assert server.ask(server.root[:-1]).headers["location"] == server.root


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_another_sites_page_is_refused_even_with_the_key(server, borrowers, headers):
    fields = begin(server.ledger, borrowers) | {"player": "Ann", "card": FULL_HOUSE}
    assert [server.ask("claim", fields, headers).status, server.ask("history", None, headers).status] == [403, 403]
    assert server.ledger.version() == fields["version"]


def test_a_link_from_elsewhere_opens_a_page_that_keeps_its_key_to_itself(server):
    answer = server.ask("", None, {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert (answer.status, answer.headers["referrer-policy"]) == (200, "same-origin")
    assert "frame-ancestors 'none'" in answer.headers["content-security-policy"]
    assert server.root[1:-1] not in answer.text


def test_a_request_that_comes_many_times_at_once_counts_once(server, borrowers):
    fields = begin(server.ledger, borrowers)
    for action, more in [("claim", {"player": "Ann", "card": FULL_HOUSE}), ("undo", {"step": fields["version"] + 1})]:
        before = server.ledger.version()
        with ThreadPoolExecutor(5) as phones:
            answers = list(phones.map(server.ask, [action] * 5, [fields | more] * 5))
        assert ({answer.status for answer in answers}, server.ledger.version()) == ({303}, before + 1)


def test_a_stale_page_changes_nothing(server, borrowers):
    fields = begin(server.ledger, borrowers)
    mine = server.ledger.record(lambda _: Claim("Ann", "Monty Haul"))
    newest = server.ledger.record(lambda _: Next())
    assert server.ask("undo", fields | {"step": mine.id}).status == 409
    stale = {"place": 0, "by": "Ann", "goal": "Monty Haul", "seen": mine.match.revision}
    assert server.ask("strike", fields | stale).status == 409
    for action in ("claim", "next", "finish"):
        answer = server.ask(action, fields | {"player": "Ben", "card": FULL_HOUSE, "abandon": "yes"})
        assert (answer.status, "moved on to round 2" in trouble(answer)) == (409, True)
    assert server.ledger.version() == newest.id


@pytest.mark.parametrize(
    ("more", "status", "complaint"),
    [
        ({"card": FULL_HOUSE[1:]}, 409, "Full House needs 1 more Friend."),
        ({"goal": "Full House"}, 409, "needs 4 more Friends"),
        ({"card": FULL_HOUSE + ["Food"] * 4}, 400, "does Ann claim?"),
        ({"card": ["Friend"] * 11}, 400, "only 10 Friends"),
        ({"card": ["Ma"] * 4 + ["Object"] * 3}, 400, "only 1 Ma"),
        ({"card": "Halfling"}, 400, "not in this game"),
        ({"tag": "x"}, 400, "not complete"),
        ({"player": "Zed"}, 400, "no player"),
        ({"card": ["Friend"] * 7000}, 400, "larger than the limit"),
    ],
)
def test_the_server_judges_every_claim_itself(server, borrowers, more, status, complaint):
    fields = begin(server.ledger, borrowers) | {"player": "Ann"}
    answer = server.ask("claim", fields | more)
    assert (answer.status, server.ledger.version()) == (status, fields["version"])
    assert complaint in trouble(answer)


def test_names_stay_text_on_every_page(server, harvest):
    name = '<b>"Al"</b> & {{7*7}}'
    pinned = "match={match}&round=1".format(**begin(server.ledger, harvest, Start((name, "Ben"))))
    for page in ["", "start", "match", "people", "history", "standings", f"winner?{pinned}", f"claim?{pinned}"]:
        shown = server.ask(page).text
        assert name in html.unescape(shown)
        assert '<b>"Al' not in shown
    assert "{{7*7}}" in server.ask("history.csv").body.decode("utf-8-sig")


def test_a_second_photo_adds_to_the_first_and_finds_no_card_twice(server, borrowers):
    draft = "match={match}&round=1&player=Ann".format(**begin(server.ledger, borrowers))
    first = server.ask(f"photo?{draft}", photo_of(borrowers, ["Ma", "Pa", "Cork"])).headers["location"]
    tapped = f"photo?{urlsplit(first).query}&card=Friend&card=Food"
    second = server.ask(tapped, photo_of(borrowers, ["Pa", "Mice"])).headers["location"]
    ids, kept = tags_of(borrowers).cards, parse_qs(urlsplit(second).query)
    assert sorted(map(int, kept["tag"])) == sorted(ids[name][0] for name in ("Ma", "Pa", "Cork", "Mice"))
    assert "You also tapped 1 Friend. Is it in this photo?" in server.ask(second).text
    assert [cards_tapped(server.ask(f"{second}&pictured={said}")) for said in ("yes", "no")] == [
        ["Food"],
        ["Friend", "Food"],
    ]
    assert "Read 3 cards" in server.ask(f"{second}&remove=Cork").text


def test_a_merge_that_cannot_be_made_is_refused_before_it_is_promised(server, borrowers):
    fields = begin(server.ledger, borrowers) | {"old": "Ann", "name": "Ben"}
    assert "they are two people" in trouble(server.ask("rename-everywhere", fields))


def test_a_name_that_is_left_as_it_was_records_nothing(server, borrowers):
    fields = begin(server.ledger, borrowers) | {"player": "Ann", "old": "Ann", "name": "Ann ", "back": "standings"}
    for action in ("rename", "rename-everywhere"):
        assert server.ask(action, fields).headers["location"] == "standings"
    assert server.ledger.version() == fields["version"]


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Accept-Language": "de-AT,en;q=0.8"}, "de"),
        ({"Accept-Language": "nl, en;q=0.3, ES;q=0.7, fr;q=0"}, "es"),
        ({"Accept-Language": "*;q=x,,;"}, "en"),
        ({"Accept-Language": "de", "Cookie": "meldwright-language=fr"}, "fr"),
        ({"Accept-Language": "de", "Cookie": "meldwright-language=xx"}, "de"),
    ],
)
def test_each_phone_is_answered_in_its_own_language(server, headers, code):
    for page in ("", "rules", "nowhere"):
        assert f'<html lang="{code}">' in server.ask(page, None, headers).text


def test_no_page_fails_or_names_a_command_whatever_it_is_sent(server, harvest):
    fields = begin(server.ledger, harvest)
    for sent in ({}, fields, fields | {"match": 999}, fields | {"round": 9, "player": "Zed", "step": 0, "do": "leave"}):
        answers = [server.ask(f"{page}?{urlencode(sent)}") for page in PAGES]
        answers += [server.ask(action, sent) for action in ACTIONS]
        assert {answer.status for answer in answers} <= {200, 303, 400, 409}
        assert not [answer.text for answer in answers if re.search(r"`|cards (score|serve)| --\w", answer.text)]


def test_a_useless_photo_gets_a_plain_message_and_none_is_kept(server, borrowers, harvest):
    page = "photo?match={match}&round=1&player=Ann".format(**begin(server.ledger, borrowers))
    assert "from Halfling Harvest" in trouble(server.ask(page, photo_of(harvest, ["Spice"])))
    assert "were found in the photo" in trouble(server.ask(page, photo_of(borrowers, [])))
    assert server.ask(page, b"not a picture").status == 400
    assert "larger than the limit" in trouble(server.ask(page, b"", {"Content-Length": MAX_BYTES + 1}))
    assert {path.name for path in server.ledger.path.parent.iterdir()} <= {"scores.sqlite", "table.key", "cache"}


def test_a_users_game_has_its_own_look_and_outlives_its_folder(server, tmp_path):
    from PIL import Image

    folder = tmp_path / "pirates"
    folder.mkdir()
    Image.new("RGB", (2000, 1600), "teal").save(folder / "map.png")
    (folder / "cards.csv").write_text("name,kind,count\nRuby,Gem,5\nPearl,Gem,5\nRum,Drink,4\n")
    (folder / "game.toml").write_text(
        'format = 1\ntitle = "Pirates"\n[look]\ncolour = "#ffee00"\n'
        '[goals.Hoard]\nneeds = { Ruby = 1, Gem = 2 }\nart = "map.png"\n[goals.Toast]\nneeds = { Drink = 2 }\n'
    )
    fields = begin(server.ledger, load_game(str(folder))) | {"player": "Ann"}
    picture = server.ask(re.search(r'<img class="art" src="([^"]+)"', server.ask().text)[1])
    assert (picture.headers["content-type"], picture.body[8:12]) == ("image/webp", b"WEBP")
    colours = server.ask(re.search(r'href="(look/[^"]+)"', server.ask().text)[1]).text
    assert "--colour: #ffee00;" in colours.lower()
    assert "--on-colour: #000000;" in colours
    assert "Pirates" in server.ask("start").text
    shutil.rmtree(folder)
    fields = begin(server.ledger, server.ledger.match().game) | {"player": "Ann"}
    claim = server.ask("claim?match={match}&round=1&player=Ann".format(**fields)).text
    assert re.findall(r'class="key \w+" form="draft" name="add" value="(\w+)"', claim) == ["Ruby", "Pearl", "Rum"]
    assert server.ask("claim", fields | {"card": ["Ruby", "Pearl", "Pearl"]}).status == 303
    assert {server.ask(page).status for page in ("", "rules", "start", "history", "standings", "match")} == {200}


def test_the_key_and_what_was_counted_outlast_a_restart_until_the_key_is_renewed(home, tmp_path):
    folder = shutil.copytree(BUILT_IN / "borrowers", tmp_path / "mine")
    (home / "table.key").write_text("meldwright key 1\nAbCdEfGhIjKlMnOpQrSt-_\n")
    with Served(folder) as server:
        assert server.root == "/AbCdEfGhIjKlMnOpQrSt-_/"
        assert "in use" in cards("serve", "--port", server.port, "--new-key", code=2).stderr
        started = {"version": 0, "player": ["Ann", "Ben"]}
        assert server.ask("start", started).status == 303
        server.stop(signal.SIGKILL)
        server.start()
        assert (server.ask("start", started).status, Ledger().version()) == (303, 1)
        assert (server.root, Ledger().match().game.id) == ("/AbCdEfGhIjKlMnOpQrSt-_/", "mine")
        listening = server.connect()
        listening.request("GET", server.root + "events")
        assert b"data: 1\n" in listening.getresponse().read1()
        assert "Traceback" not in server.stop(signal.SIGINT)
        assert server.process.returncode == 0
        server.start("--new-key")
        assert [server.ask("/AbCdEfGhIjKlMnOpQrSt-_/").status, server.ask().status] == [403, 200]
        assert stat.S_IMODE((home / "table.key").stat().st_mode) == 0o600
        (home / "scores.sqlite").write_text("not a database " * 20)
        assert "is damaged" in trouble(server.ask())
        (home / "scores.sqlite").unlink()
        assert "What shall we play?" in server.ask().text
        Ledger().start(load_game("harvest"), TWO)
        assert "Note what was dealt" in server.ask().text


def test_the_rules_keep_their_line_breaks_and_stay_text(tmp_path):
    cards("new", tmp_path / "own")
    (tmp_path / "own" / "rules.md").write_text("One <i & two  \nthree **four**\n")
    with Served(tmp_path / "own", "--lang", "fr") as served:
        assert '<html lang="fr">' in served.ask("rules", None, {"Accept-Language": "nl"}).text
        assert 'One &lt;i &amp; two<br>three <span class="bold ">four</span>' in served.ask("rules").text


def test_two_quick_ctrl_cs_show_no_traceback_even_in_the_middle_of_an_upload():
    with Served() as served:
        unfinished = served.connect()
        unfinished.request("POST", served.root + "photo", b"", {"Content-Length": 1000})
        served.ask()
        served.process.send_signal(signal.SIGINT)
        time.sleep(0.05)
        assert "Traceback" not in served.stop(signal.SIGINT)
