"""Whole evenings, typed as a user would."""

import csv
import io
import json
import shutil

import pytest
from typer.testing import CliRunner

from cards.loading.games import BUILT_IN
from scorer.commands.score import app
from scorer.ledger.log import Ledger
from scorer.referee.steps import Claim, Finish, Start
from tests.photos import photo_of
from tests.scorer.commands.running import score, wins
from tests.support import cards, report


def test_an_evening_of_borrowers():
    assert "Full House           4 Friends + 3 Objects" in score("start borrowers Zoë 'Mary Jane'")
    assert "Zoë made Borrower's Feast" in score("claim zoe ma pa mice cookie sugar cube grape nuts")
    assert "Zoë has already made Borrower's Feast" in score("claim mary-jane 3 friends 4 foods", code=1)
    assert score("claim zoe 3 friends 3 objects --as 'full house' --json", code=1)["short"] == 1
    assert "--as" in score("claim zoe 4 friends 4 objects 3 foods", code=2)
    assert score("claim zoe 4 friends 4 objects 3 foods --as 'home & hearth' --json")["goal"] == "Home and Hearth"
    assert "--abandon" in score("next", code=1)
    assert "Zoë wins round 1" in score("claim zoe --as 'monty haul' --trust")
    assert "Round 1 is over" in score("claim maryjane 4 friends 3 objects", code=1)
    status = score("status --json")
    assert (status["game"], status["round"], status["state"]) == ("borrowers", 1, "round-over")
    assert status["players"][0]["made"] == ["Borrower's Feast", "Home and Hearth", "Monty Haul"]
    assert (len(status["open"]), status["round_winners"], status["champions"]) == (7, ["Zoë"], [])
    assert len(score("next --json")["open"]) == 10
    assert wins(score("amend 1 --winner 'mary jane' --json")) == {"Zoë": 0, "Mary Jane": 1}
    assert "Mary Jane (amended)" in score("history 1")
    assert "Taken back: Round 1 now goes to Mary Jane." in score("undo")
    status = score("finish --json")
    assert (status["state"], status["champions"]) == ("finished", ["Zoë"])


def test_an_evening_of_harvest():
    assert "Ann starts this round" in score("start harvest Ann Ben")
    score("deal ann --recipe 'cave chowder' --monster troll")
    assert "Ann has Cave Chowder" in score("deal ben --recipe 'cave chowder'", code=1)
    assert "No recipe is noted for Ben" in score("claim ben 4 halflings", code=2)
    assert "Ann's recipe" in score("claim ben 4 halflings 3 fungi 2 eels spice --as 'cave chowder'", code=1)
    assert "Ann wins round 1" in score("claim ann 5 halflings 2 fungi 2 eels spice wild mutton")
    assert score("next --json")["starts"] == "Ben"
    assert all(player["goal"] and player["role"] for player in score("deal --json")["players"])
    score("claim ben --trust")
    assert "Ann and Ben give the verdict together" in score("finish")
    assert "Halflings go free" in score("finish --verdict free")
    [past] = score("history --game harvest --json")["matches"]
    assert (past["champions"], past["verdict"], past["rounds"]) == (["Ann", "Ben"], "free", 2)
    assert "1 (1 shared)" in score("stats")


def test_starting_keeps_the_unfinished_match_and_undo_returns_to_it():
    score("start borrowers Ann Ben")
    score("claim ann 4 friends 3 objects")
    assert "cards score resume 1" in score("start harvest Cy Dot")
    assert score("resume 1 --json")["players"][0]["made"] == ["Full House"]
    assert score("undo --json")["game"] == "halfling-harvest"
    assert score("undo --json")["game"] == "borrowers"
    assert [past["match"] for past in score("history --json")["matches"]] == [1]


def test_editing_or_removing_a_game_never_rewrites_its_matches(tmp_path):
    folder = shutil.copytree(BUILT_IN / "borrowers", tmp_path / "mine")
    cards("score", "start", folder, "Ann", "Ben")
    score("claim ann 4 friends 3 objects")
    settings = folder / "game.toml"
    edited = settings.read_text("utf-8").replace("to_win = 3", "to_win = 1").replace("Food = 4", "Food = 5")
    settings.write_text(edited, "utf-8")
    assert score("claim ann 3 friends 4 foods --json")["status"]["state"] == "playing"
    shutil.rmtree(folder)
    assert score("claim ann cat rat snake spider attic roof garden --json")["status"]["round_winners"] == ["Ann"]


def test_stats_join_spellings_and_count_shared_wins(borrowers, harvest):
    ledger, five = Ledger(), ("zoe", "Ben", "Cy", "Dot", "Eve")
    ledger.start(borrowers, Start(five))
    for player, meld in zip(five * 2, borrowers.goals, strict=True):
        ledger.record(lambda _, step=Claim(player, meld): step)  # noqa: B008
    ledger.start(harvest, Start(("Zoë", "Ben")))
    ledger.record(lambda _: Claim("Zoë", ""))
    ledger.record(lambda _: Finish())
    stats = score("stats --json")
    rounds = {"rounds": 2, "wins": 2, "shared_wins": 1, "goals": 3, "points": 0, "finished": 1, "unfinished": 1}
    assert stats["players"][0] == {"name": "Zoë", "matches": 2, "match_wins": 1, "shared_match_wins": 0} | rounds
    assert {game["game"]: sum(wins(game).values()) for game in stats["games"]} == {
        "borrowers": 5,
        "halfling-harvest": 1,
    }


def test_names_stay_text_in_the_terminal_and_in_a_spreadsheet(borrowers, tmp_path):
    names = ("=1+1", "+44 Zoë", "-x", "@home", '[red]"Al"', "O'Neil--")
    Ledger().start(borrowers, Start(names))
    assert all(name in score("status") for name in names)
    printed = cards("score", "history", "--csv").stdout
    players = [row["player"] for row in csv.DictReader(io.StringIO(printed))]
    assert players == ["'=1+1", "'+44 Zoë", "'-x", "'@home", *names[4:]]
    cards("score", "history", "--out", tmp_path / "all.csv")
    assert (tmp_path / "all.csv").read_text("utf-8") == "\ufeff" + printed


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("claim anne 4 friends 3 objects", "Did you mean Ann?"),
        ("claim ann", "--trust"),
        ("claim ann --trust", "Which meld"),
        ("claim ann ma --trust", "takes no cards"),
        ("claim ann 11 friends", "only 10"),
        ("deal", "none to deal"),
        ("amend 2 --winner ann", "no round 2"),
        ("amend 1", "--winner"),
        ("resume 99999999999999999999", "no match"),
        ("finish --verdict eat", "without a verdict"),
        ("start harvest Ann ANN", "one name"),
        ("stats --game borowers", "Did you mean borrowers?"),
        ("clam", "Did you mean claim?"),
    ],
)
def test_bad_input_exits_with_2_and_records_nothing(borrowers, line, complaint):
    Ledger().start(borrowers, Start(("Ann", "Ben")))
    assert complaint in score(line, code=2)
    assert Ledger().version() == 1


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("check bor", ["borrowers"]),
        ("check borrowers ma sug", ["sugar-cube"]),
        ("score cl", ["claim"]),
        ("score start harvest A", ["Ann"]),
        ("score claim M", ["Mary-jane"]),
        ("score claim ann spice dw", ["dwarfish-eel"]),
        ("score claim ann --as cav", ["cave-chowder"]),
        ("score deal ann --monster g", ["giants", "goblins"]),
        ("score finish --verdict f", ["free"]),
    ],
)
def test_the_shell_completes_games_cards_and_players(harvest, line, offered):
    Ledger().start(harvest, Start(("Ann", "Mary Jane")))
    asked = {"_CARDS_COMPLETE": "complete_bash", "COMP_WORDS": f"cards {line}", "COMP_CWORD": str(len(line.split()))}
    assert cards(env=asked).stdout.split() == offered


def test_every_subcommand_shows_examples():
    from typer.main import get_command

    group = get_command(app)
    for name in group.list_commands(None):
        assert f"cards score {name}" in group.get_command(None, name).help.partition("Examples:")[2]


def test_photos_add_up_and_the_recipe_card_names_the_recipe(harvest, tmp_path):
    one, two = tmp_path / "one.jpg", tmp_path / "two.jpg"
    one.write_bytes(photo_of(harvest, ["Cave Chowder", *["Halfling"] * 4, "Fungus"]))
    two.write_bytes(photo_of(harvest, [*["Fungus"] * 3, *["Dwarfish Eel"] * 2]))
    assert (
        "Cave Chowder needs 1 more Spice." in cards("check", "harvest", "--photo", one, "--photo", two, code=1).stdout
    )
    Ledger().start(harvest, Start(("Ann", "Ben")))
    cards("score", "claim", "Ben", "wild", "--photo", one, "--photo", two)
    assert Ledger().match().round.makers == {"Cave Chowder": "Ben"}


def test_players_are_named_as_people_say_them():
    started = report("score", "start", "borrowers", "Ann,", "Mary Jane", "and", "Andy")
    assert [player["name"] for player in started["players"]] == ["Ann", "Mary Jane", "Andy"]
    cards("score", "claim", "mary", "jane", "4", "friends", "3", "objects")
    cards("score", "claim", "mary", "jane", "--trust", "--as", "monty haul")
    assert report("score", "status")["players"][1]["made"] == ["Full House", "Monty Haul"]
    assert "Did you mean Mary Jane?" in cards("score", "claim", "mary", "ma", code=2).stderr


def test_odd_paths_get_a_plain_message(tmp_path):
    cards("score", "start", "borrowers", "Ann", "Ben")
    assert "is a folder. Name a file" in cards("score", "history", "--out", ".", cwd=tmp_path, code=2).stderr
    assert "Cannot open ~hand.jpg" in cards("score", "claim", "Ann", "--photo", "~hand.jpg", code=2).stderr


def test_a_claim_that_loses_a_race_reports_the_match_as_it_now_stands(borrowers, monkeypatch):
    Ledger().start(borrowers, Start(("Ann", "Ben")))

    def overtaken(*_):
        Ledger().record(lambda _: Claim("Ben", "Full House"))
        return {"Friend": 4, "Object": 3}, []

    monkeypatch.setattr("scorer.commands.claim.shown", overtaken)
    done = CliRunner().invoke(app, ["claim", "Ann", "4 friends 3 objects", "--json"])
    assert (done.exit_code, json.loads(done.stdout)["status"]["players"][1]["made"]) == (1, ["Full House"])
