"""`cards playtest`, as a designer runs it."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from cards.errors import BadInput
from scorer.commands.playtest import app
from tests.browser import accessibility_faults, browser, phone  # noqa: F401
from tests.games import write
from tests.scorer.play.own_games import own_folder
from tests.scorer.play.tables import edited, run
from tests.support import CARDS, cards, report


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def playtest(game, players, games, *more):
    return json.loads(run(app, game, "--players", players, "--games", games, "--json", *more))


def said(result):
    return " ".join(finding["text"] for finding in result["findings"])


def test_borrowers_is_as_an_independent_simulation_found_on_any_number_of_cores(borrowers):
    result = playtest("borrowers", 4, 430, "--cores", 1)
    page = Path(result["report"]).read_bytes()
    assert report("playtest", "borrowers", "--games", 430, "--cores", 2) == result
    assert Path(result["report"]).read_bytes() == page
    assert (result["games"], result["unfinished"], result["no_outright_winner"]) == (430, 0, 0)
    assert 50 <= result["median_turns"] <= 64
    assert (len(result["seat_wins"]), list(result["goal_wins"])) == (4, list(borrowers.goals))
    assert [sum(result["seat_wins"]), sum(result["goal_wins"].values())] == pytest.approx([1, 1])
    assert "Great Adventure is much the easiest meld" in said(result)


def test_harvest_gives_the_same_on_any_number_of_cores_and_another_seed_differs():
    result = playtest("harvest", 2, 400, "--cores", 1)
    assert playtest("harvest", 2, 400) == result
    assert playtest("harvest", 2, 400, "--seed", 2)["goal_wins"] != result["goal_wins"]
    assert 11 <= result["median_turns"] <= 14


def test_the_summary_has_intervals_odds_and_findings():
    done = cards("playtest", "borrowers", "--players", 6, "--games", 100)
    for text in ["100 simulated games", "1 in 120", "1 in 47,570", "Seat 6", "%)", "so there is no outright winner"]:
        assert text in done.stdout
    assert Path("output/borrowers/playtest-6-players.html").is_file()
    assert done.stderr == ""


def test_games_that_hit_the_turn_limit_are_never_results():
    result = playtest("borrowers", 2, 20, "--turns", 2)
    assert (result["unfinished"], result["median_turns"], result["seat_wins"]) == (1, None, [0, 0])
    assert "20 of 20 games (100.0%) had not ended after 4 turns" in said(result)
    assert "Seat" not in run(app, "borrowers", "--games", 1, "--turns", 1)


def test_mixed_bots_are_not_taken_for_unfair_seats():
    result = playtest("harvest", 2, 50, "--bots", "sensible,random")
    assert "compare the bots" in said(result)
    assert "advantage" not in said(result)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("borrowers", [("Food", "Snack"), ("Tool", "Gadget"), ("Cookie,", "Biscuit,")]),
        ("harvest", [("Halfling", "Hobbit"), ("Defend", "Shield"), ("Ingredient", "Morsel"), ("Spice", "Pepper")]),
    ],
)
def test_renaming_cards_and_kinds_changes_nothing(name, changes, tmp_path):
    mine, theirs = (playtest(game, 3, 50) for game in (edited(name, tmp_path / "mine", *changes), name))
    assert all(mine[key] == theirs[key] for key in ("turns", "seat_wins", "goal_wins"))


def test_an_easy_recipe_is_found_out(tmp_path):
    game = edited("harvest", tmp_path / "mine", ("Halfling = 4, Spice = 3, Dragonberry = 2", "Halfling = 1"))
    assert "Firebelly Curry has an advantage" in said(playtest(game, 2, 300))


def test_other_hands_counts_wilds_and_goals(tmp_path):
    changes = [
        ("hand = 7", "hand = 8"),
        ("to_win = 3", "to_win = 2"),
        ("Cookie,Food,1", "Cookie,Food,6"),
        ("{ Friend = 4, Object = 3 }", "{ Ma = 1, Friend = 1, Cookie = 2 }"),
        ("[look]", '[rules.wilds]\n"Wild Borrower" = ["Friend", "Tool"]\n\n[look]'),
    ]
    result = playtest(edited("borrowers", tmp_path / "mine", *changes), 3, 60)
    assert result["unfinished"] == 0
    assert result["median_turns"] < 25
    assert result["goal_wins"]["Full House"] > 0


def test_a_recipe_that_cannot_be_laid_down_is_named(tmp_path):
    game = edited("harvest", tmp_path / "mine", ("Spice = 3, Dragonberry = 2", "Defend = 1"))
    assert "Nobody can make Firebelly Curry" in said(playtest(game, 2, 20))


@pytest.mark.parametrize(
    ("name", "change", "players", "message"),
    [
        ("harvest", ('play = "halfling-harvest"\n', ""), 2, 'Put play = "halfling-harvest"'),
        ("harvest", ('play = "halfling-harvest"', 'play = "halfling-harvst"'), 2, "Did you mean halfling-harvest"),
        ("borrowers", ("hand = 7", 'hand = 7\nplay = "halfling-harvest"'), 2, "needs dealt = true"),
        ("borrowers", ("hand = 7", 'hand = 7\nplay = "borrowers"'), 2, "takes no [play] table"),
        ("borrowers", ('action = "scare 1"', 'action = "scair"'), 2, 'Threat has action = "scair"'),
        ("harvest", ('action = "defend"', 'action = "draw 1"'), 2, "choose from must-lay, lay or defend"),
        ("borrowers", ("hand = 7", "hand = 20"), 4, "too few to deal 20 each, so 4 cannot play"),
        ("borrowers", ("Cookie,Food,1", "Cookie,Food,1950"), 2, "2,019 cards in the deck"),
        ("harvest", ("players = [2, 4]\nbest_players = [3, 4]", "players = [1, 1]"), 1, "these rules need rivals"),
        ("harvest", ('action = "must-lay"\n', ""), 2, "No recipe in Halfling Harvest can be made"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(name, change, players, message, tmp_path):
    game = edited(name, tmp_path / "mine", change)
    with pytest.raises(BadInput) as refused:
        playtest(game, players, 10)
    assert message in str(refused.value)
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--players", 5], "is for 2 to 4 players"),
        (["--players", 0], "is for 2 to 4 players"),
        (["--bots", "sensibel"], "Did you mean sensible?"),
        (["--players", 2, "--bots", "random,random,random"], "3 bots for 2 seats"),
        (["--games", 0], "--games"),
        (["--out", "a-file", "--games", 1_000_000], "Cannot use"),
    ],
)
def test_bad_options(arguments, message):
    Path("a-file").touch()
    assert message in cards("playtest", "harvest", *arguments, code=2).stderr


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="Finds the workers through /proc.")
@pytest.mark.parametrize("wait", [0.05, 1])
def test_ctrl_c_ends_cleanly_as_workers_start_and_as_they_play(wait):
    if len(os.sched_getaffinity(0)) < 2:
        pytest.skip("With one core there are no workers.")
    command = [CARDS, "playtest", "borrowers", "--games", "1000000", "--cores", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as running:
        try:
            # The pool's threads start after its workers.
            while running.poll() is None and len(list(Path(f"/proc/{running.pid}/task").iterdir())) < 2:
                time.sleep(0.01)
            time.sleep(wait)
            os.killpg(running.pid, signal.SIGINT)
            # The pipe closes only when every worker has gone too.
            complaints = running.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(running.pid, signal.SIGKILL)
    assert (running.returncode, complaints.strip()) == (130, "")
    assert [path for path in Path().rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    ("name", "players", "games", "turns"), [("borrowers", 4, 300, 17_324), ("harvest", 4, 300, 8_174)]
)
def test_a_seed_gives_the_games_that_it_always_has(name, players, games, turns):
    assert playtest(name, players, games)["turns"]["mean"] == turns / games


def test_the_rules_that_were_simulated_are_said(tmp_path):
    play = 'draw = 2\ndraw_from = ["deck", "market"]\nmarket = 3\nclaims = 2\nhand_limit = 6'
    assert playtest(own_folder(tmp_path / "own", play, "steal 2, skip"), 2, 5)["rules"] == [
        "The deck has 30 cards, and each player is dealt 5.",
        "The goals lie open. Only Set can be made again in a round.",
        "Be first to score 6 points.",
        "On your turn: Draw 2 cards from the deck or the market.",
        "Then: You may play one card for its action.",
        "Then: If you hold the cards, you may make up to 2 claims. The cards that you use are discarded.",
        "Then: Discard down to 6.",
        "The market is kept at 3 face up, from the deck.",
        "Shield: Discard this to stop a rival from taking or throwing away your cards.",
        "Trick: Take 2 random cards from a rival's hand. The next player misses a turn.",
        "Joker is wild for any Red or Blue.",
        "When the deck runs out, the discard pile is shuffled to make a new one.",
    ]


def test_a_card_whose_text_is_ignored_is_dead_and_a_wild_goes_with_winning(tmp_path):
    listed = own_folder(tmp_path / "own", rules="to_win = 1") / "cards.csv"
    listed.write_text(listed.read_text().replace("Joker,Odd,,1,", "Joker,Odd,,1,Wild.") + "Bomb,Odd,,3,All discard.,\n")
    result = playtest(listed.parent, 4, 399)
    cards = {card["name"]: card for card in result["cards"]}
    assert (result["ignored_text"], cards["Bomb"]["used"]) == (["Bomb"], 0)
    assert max(cards, key=lambda name: cards[name]["wins"]["share"]) == "Joker"
    assert re.search(r"Dead in the hand: .*Bomb.* These go with winning: Joker", said(result))
    assert "The bots ignore the text printed on Bomb." in run(app, listed.parent, "--games", 1)


def test_against_names_what_changed_and_leaves_this_versions_figures_alone(tmp_path):
    old, new = own_folder(tmp_path / "old"), own_folder(tmp_path / "new", rules="points_to_win = 10")
    result, alone = playtest(new, 2, 100, "--against", old), playtest(new, 2, 100)
    changes = {each["measure"]: each for each in result["against"]["differences"]}
    turns = changes["Turns in a game (mean)"]
    assert (turns["this"], turns["other"]) == pytest.approx(
        (alone["turns"]["mean"], playtest(old, 2, 100)["turns"]["mean"])
    )
    assert (turns["more_than_luck"], changes["Unfinished"]["more_than_luck"]) == (True, False)
    assert result | {"against": None, "report": alone["report"]} == alone
    assert "In old: Be first to score 6 points." in run(app, new, "--games", 5, "--against", old)


def test_a_game_does_not_differ_from_itself():
    changes = playtest("harvest", 3, 60, "--against", "harvest")["against"]["differences"]
    assert len(changes) == 3 + 3 + 12
    assert all(each["interval"] == [0, 0] and not each["more_than_luck"] for each in changes)


def test_a_report_replaces_an_earlier_one_and_nothing_else():
    path = Path("output/halfling-harvest/playtest-2-players.html")
    write(path, "Mine.")
    with pytest.raises(BadInput, match="not Meldwright's"):
        playtest("harvest", 2, 5)
    write(path, '<p class="kicker">Playtest</p>')
    playtest("harvest", 2, 5)
    assert "5 simulated games" in path.read_text("utf-8")


def test_long_names_never_break_a_word_on_a_phone(browser, tmp_path):  # noqa: F811
    game = edited("borrowers", tmp_path / "mine", ("Friend", "Neighbourhoodwatchperson"))
    page = phone(browser, 320).new_page()
    page.goto(Path(playtest(game, 2, 40, "--against", "borrowers")["report"]).resolve().as_uri())
    broken = page.evaluate("""() => [...document.querySelectorAll("tbody th, .chip")].flatMap(cell =>
        [...cell.firstChild.data.matchAll(/\\w+/g)].filter(word => {
            const range = new Range();
            range.setStart(cell.firstChild, word.index);
            range.setEnd(cell.firstChild, word.index + word[0].length);
            return range.getClientRects().length > 1;
        }).map(String))""")
    assert (broken, page.evaluate("document.documentElement.scrollWidth")) == ([], 320)
    assert accessibility_faults(page) == []


@pytest.mark.parametrize("name", ["borrowers", "harvest"])
def test_the_report_in_a_browser(browser, name, tmp_path):  # noqa: F811
    marked_up = "<img src=x> & Co"
    goal = {"borrowers": "Monty Haul", "harvest": "Cave Chowder"}[name]
    result = playtest(edited(name, tmp_path / "mine", (goal, marked_up)), 3, 100)
    page = phone(browser, 360).new_page()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(Path(result["report"]).resolve().as_uri())

    assert len(fetched) == 1
    assert marked_up in page.inner_text("#wins")
    assert "cards playtest ./mine --players 3 --games 100 --seed 1" in page.inner_text("footer")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert accessibility_faults(page) == []
    assert page.locator("#seats .figure b").all_inner_texts() == [f"{share:.1%}" for share in result["seat_wins"]]
    widths = [bar.bounding_box()["width"] for bar in page.locator("#seats .bar").all()]
    assert [width / sum(widths) for width in widths] == pytest.approx(result["seat_wins"], abs=0.005)
    assert page.locator("#length .bar").count() > 3
