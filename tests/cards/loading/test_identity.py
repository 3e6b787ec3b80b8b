import pytest

from cards.loading.identity import keep_identity
from cards.loading.kinds import keep_looks
from tests.games import CARDS, game_folder, load, write


def test_games_of_one_name_in_two_places_are_two_games(tmp_path):
    folders = [load(game_folder(tmp_path / parent / "game")) for parent in "ab"]
    lists = [load(write(tmp_path / parent / "cards.csv", CARDS)) for parent in "cd"]
    assert len({game.identity for game in folders + lists}) == 4


def test_a_folder_that_states_no_identity_keeps_one_through_a_move_and_a_new_title(tmp_path):
    game = load(game_folder(tmp_path / "before", "format = 1"))
    keep_identity(game)
    assert load(game.folder).identity == game.identity
    moved = game_folder(game.folder.rename(tmp_path / "after"), 'title = "Another"')
    assert load(moved).identity == game.identity


def test_nothing_is_written_for_a_stated_identity_or_beside_a_bare_list(tmp_path):
    folder = game_folder(tmp_path, 'identity = "ours"')
    for path in (folder, folder / "cards.csv"):
        keep_identity(load(path))
    assert (load(folder).identity, len(list(folder.iterdir()))) == ("ours", 2)


def test_a_link_in_a_shared_game_is_neither_read_nor_written(tmp_path):
    folder = game_folder(tmp_path / "game")
    (folder / ".identity").symlink_to(tmp_path / "outside")
    keep_identity(load(folder))
    assert not (tmp_path / "outside").exists()
    write(tmp_path / "outside", "12345678")
    assert load(folder).identity != "12345678"


def looks(game):
    return {card.key: (game.colour_of(card), game.symbol_of(card)) for card in game.cards}


@pytest.mark.parametrize(("heading", "row"), [("name", "Card {0}"), ("name,kind", "Card {0},Kind {0}")])
@pytest.mark.parametrize(("before", "after"), [(3, 4), (13, 15), (15, 12)])
def test_printed_cards_keep_their_looks_whatever_rows_move(tmp_path, heading, row, before, after):
    def listed(numbers):
        return load(write(tmp_path / "cards.csv", "\n".join([heading, *map(row.format, numbers)])))

    first = listed(range(before))
    keep_looks(first)
    shared = [f"Card {number}" for number in range(min(before, after))]
    second = looks(listed(reversed(range(after))))
    assert [second[key] for key in shared] == [looks(first)[key] for key in shared]
