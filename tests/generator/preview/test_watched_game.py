import pytest

from generator.preview import watched_game
from generator.preview.watched_game import WatchedGame
from tests.games import CARDS, game_folder, load, svg, workbook, write


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 100.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(watched_game, "time", clock := Clock())
    return clock


def watching(path):
    return WatchedGame(lambda: load(path), path, [])


@pytest.mark.parametrize("folder", ["art", "Pics", "Pics/Fruit"])
def test_a_missing_picture_is_found_wherever_it_is_added(tmp_path, folder):
    watched = watching(write(tmp_path / "fruit.csv", "name,art\nApple,apple\n"))
    assert watched.look().game is None and "apple" in watched.look().mistakes[0].message
    write(tmp_path / folder / "apple.svg", svg())
    mended = watched.look()
    assert not mended.mistakes and mended.game.cards[0].art == f"{folder}/apple.svg"
    write(tmp_path / folder / "apple.svg", svg('<circle r="9"/>'))
    assert watched.look().number > mended.number


def test_a_build_or_an_editors_litter_is_no_change(tmp_path):
    watched = watching(game_folder(tmp_path))
    before = watched.look().number
    for name in ("tags.toml", "output/game/a4/cards.pdf", ".~lock.cards.csv#", "~$cards.xlsx", "A1B2.tmp"):
        write(tmp_path / name, "")
    assert watched.look().number == before
    write(tmp_path / "templates/cards/front.xml", "")
    assert watched.look().number > before


def test_the_steps_of_a_spreadsheets_save_show_no_mistake(tmp_path, clock):
    book = workbook(tmp_path / "fruit.xlsx", Fruit=[["name"], ["Apple"]])
    watched = watching(book)
    first = watched.look()
    write(tmp_path / "~$fruit.xlsx", "lock")
    book.unlink()
    for clock.now in (100.1, 101.5):
        assert watched.look() == first
    write(book, b"PK half written")
    assert watched.look() == first
    workbook(book, Fruit=[["name"], ["Pear"]])
    assert watched.look().game.cards[0].name == "Pear"


def test_a_mistake_that_stays_is_shown_with_its_row(tmp_path, clock):
    watched = watching(game_folder(tmp_path))
    good = watched.look().game
    write(tmp_path / "cards.csv", CARDS.replace("Green,3", "Green,many").replace("Odd,1", "Odd,few"))
    watched.look()
    clock.now += 0.3
    assert [mistake.card.row for mistake in watched.look().mistakes] == [4, 5]
    assert watched.look().game is good


def test_a_sheet_on_the_web_is_read_again_now_and_then(tmp_path, clock):
    sheet = write(tmp_path / "fruit.csv", "name\nApple\n")
    watched = WatchedGame(lambda: load(sheet), None, [])
    first = watched.look()
    clock.now += 5
    assert watched.look() == first
    write(sheet, "name\nPear\n")
    clock.now += 5
    assert watched.look().game.cards[0].name == "Pear"
