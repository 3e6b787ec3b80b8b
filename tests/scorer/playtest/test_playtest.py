"""`cards playtest`, as a designer runs it."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.browser import accessibility_faults, browser, phone  # noqa: F401
from tests.scorer.play.tables import edited
from tests.support import CARDS, cards, report


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def playtest(game, players, games, *more):
    return report("playtest", game, "--players", players, "--games", games, *more)


def said(result):
    return " ".join(finding["text"] for finding in result["findings"])


def test_borrowers_is_as_an_independent_simulation_found_on_any_number_of_cores(borrowers):
    result = playtest("borrowers", 4, 430, "--cores", 1)
    page = Path(result["report"]).read_bytes()
    assert playtest("borrowers", 4, 430, "--cores", 2) == result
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
    assert "Seat" not in cards("playtest", "borrowers", "--games", 1, "--turns", 1).stdout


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
        ("borrowers", ('play = "borrowers"\n', ""), 2, 'Put play = "borrowers" or play = "halfling-harvest"'),
        ("borrowers", ('play = "borrowers"', 'play = "halfling-harvest"'), 2, "needs dealt = true"),
        ("borrowers", ('action = "swap"', 'action = "swop"'), 2, 'Place has action = "swop"'),
        ("borrowers", ("hand = 7", "hand = 20"), 4, "too few to deal 20 each, so 4 cannot play"),
        ("borrowers", ("Cookie,Food,1", "Cookie,Food,1950"), 2, "2,019 cards in the deck"),
        ("harvest", ("players = [2, 4]", "players = [1, 1]"), 1, "these rules need rivals"),
        ("harvest", ('action = "must-lay"\n', ""), 2, "No recipe in Halfling Harvest can be made"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(name, change, players, message, tmp_path):
    game = edited(name, tmp_path / "mine", change)
    assert message in cards("playtest", game, "--players", players, code=2).stderr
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
            # The pool's threads start after its workers. Ctrl-C is heard again just after that.
            while running.poll() is None and (len(os.listdir(f"/proc/{running.pid}/task")) < 4 or deaf(running.pid)):  # noqa: PTH208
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


def deaf(pid):
    ignored = Path(f"/proc/{pid}/status").read_text().split("SigIgn:")[1].split()[0]
    return int(ignored, 16) >> (signal.SIGINT - 1) & 1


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
