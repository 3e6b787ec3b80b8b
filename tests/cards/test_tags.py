import errno
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.errors import BadInput
from cards.loading.tags.patterns import LEAST_DISTANCE, STANDARD_IDS, pattern_of_tag, turns
from cards.loading.tags.record import read_record
from cards.loading.tags.tagging import BUILT_IN_IDS, Tags, record_of, tags_of
from cards.loading.translations import in_language
from cards.model.cards import Card
from cards.model.game import Game
from cards.model.goals import Goal
from tests.cards.model.decks import fixed_counts

SAMPLES = Path(__file__).with_name("samples")


def game_in(folder, supply, goals=("Win",), title="Mine"):
    folder.mkdir(exist_ok=True)
    cards = tuple(Card(name, count=count) for name, count in supply.items())
    goals = {name: Goal(name, fixed_counts({name: 1})) for name in goals}
    return Game(folder.name, title, folder.resolve(), {}, cards, goals, identity=str(folder))


def printed(tags):
    """What each id is printed on."""
    pairs = [(tag, ("card", name)) for name, ids in tags.cards.items() for tag in ids]
    pairs += [(tag, ("goal", name)) for name, tag in tags.goals.items()]
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


def test_the_built_in_ids_are_those_on_decks_already_printed(borrowers, harvest):
    for game in (borrowers, harvest):
        frozen = read_record(SAMPLES / f"tags-1-{game.id}.toml")
        assert record_of(game) == frozen
        assert tags_of(game) == Tags(frozen.cards, {name: tag for name, (tag,) in frozen.goals.items()})


def test_every_built_in_card_has_an_id_of_its_own(borrowers, harvest):
    for game in (borrowers, harvest):
        tags = tags_of(game)
        assert {name: len(ids) for name, ids in tags.cards.items()} == game.supply
        assert list(tags.goals) == list(game.goals)
    assert sorted([*printed(tags_of(borrowers)), *printed(tags_of(harvest))]) == list(BUILT_IN_IDS)


def test_a_spreadsheet_and_a_game_without_goals_get_no_tags(tmp_path):
    assert tags_of(game_in(tmp_path, {"A": 2}, goals=()), assign=True) == Tags()
    assert tags_of(replace(game_in(tmp_path, {"A": 2}), is_folder=False), assign=True) == Tags()
    assert not list(tmp_path.iterdir())


def test_only_a_build_records_ids(tmp_path):
    game = game_in(tmp_path, {"A": 2})
    assert tags_of(game) == Tags()
    draft = tags_of(game, assign=True, keep=False)
    assert not list(tmp_path.iterdir())
    assert tags_of(game, assign=True) == draft == tags_of(game)
    assert len(printed(draft)) == 3


names = st.sampled_from(["A", "a", "B", "C", "Win"]) | st.text(min_size=1, max_size=5)
edits = st.tuples(
    st.dictionaries(names, st.integers(1, 5), min_size=1, max_size=6), st.sets(names, min_size=1, max_size=3)
)


@settings(max_examples=20)
@given(st.lists(edits, min_size=2, max_size=6))
def test_no_run_of_edits_gives_an_id_to_another_card(versions):
    ever = {}
    with TemporaryDirectory() as folder:
        for supply, goals in versions:
            tags = tags_of(game_in(Path(folder, "game"), supply, sorted(goals)), assign=True)
            assert {name: len(ids) for name, ids in tags.cards.items()} == supply
            assert set(tags.goals) == goals
            for tag, card in printed(tags).items():
                assert tag not in STANDARD_IDS
                assert ever.setdefault(tag, card) == card


def test_a_card_that_comes_back_has_its_old_ids(tmp_path):
    first = tags_of(game_in(tmp_path, {"A": 3, "B": 1}), assign=True)
    assert tags_of(game_in(tmp_path, {"C": 1, "A": 1}), assign=True).cards["A"] == first.cards["A"][:1]
    assert tags_of(game_in(tmp_path, {"B": 1, "A": 3}), assign=True) == first


def test_builds_at_once_all_print_what_is_recorded(tmp_path):
    games = [game_in(tmp_path, {f"Card {n}": 30, "Shared": 5}) for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda game: tags_of(game, assign=True), games))
    assert results == [tags_of(game) for game in games]
    assert len(record_of(games[0]).ids) == 8 * 30 + 5 + 1


def test_a_copy_prints_free_ids_and_remembers_the_originals(tmp_path, harvest):
    shutil.copy(harvest.folder / "tags.toml", tmp_path)
    copy = replace(harvest, folder=tmp_path.resolve())
    tags = tags_of(copy, assign=True)
    assert len(printed(tags)) == 84
    assert set(printed(tags)).isdisjoint(STANDARD_IDS)
    assert record_of(copy).cards["Spice"] == tags_of(harvest).cards["Spice"] + tags.cards["Spice"]


def test_no_tag_of_one_game_is_within_a_wrong_cell_of_another_games(tmp_path):
    for parent in "ab":
        (tmp_path / parent).mkdir()
    ours, theirs = (printed(tags_of(game_in(tmp_path / each / "game", {"A": 200}), assign=True)) for each in "ab")
    assert min((tag ^ turn).bit_count() for tag in ours for other in theirs for turn in turns(other)) > 1


def test_a_games_tags_are_far_from_each_other_and_from_the_standard_ones(tmp_path):
    ours = printed(tags_of(game_in(tmp_path, {"A": 60}), assign=True))
    turned = [turn for tag in (*ours, *STANDARD_IDS) for turn in turns(pattern_of_tag(tag))]
    for tag in ours:
        itself, nearest = sorted((tag ^ turn).bit_count() for turn in turned)[:2]
        assert (itself, nearest >= LEAST_DISTANCE) == (0, True)


def test_a_record_in_the_first_format_keeps_its_ids_and_a_copy_of_itself(tmp_path):
    old = shutil.copy(SAMPLES / "tags-1-potions.toml", tmp_path / "tags.toml").read_bytes()
    record = read_record(tmp_path / "tags.toml")
    supply = {name: len(ids) for name, ids in record.cards.items()}
    assert tags_of(game_in(tmp_path, supply, record.goals), assign=True).cards == record.cards
    assert (tmp_path / "tags.toml").read_bytes() == old
    more = tags_of(game_in(tmp_path, supply | {"Newt": 1}, record.goals), assign=True)
    assert more.cards.items() > record.cards.items()
    assert (read_record(tmp_path / "tags.toml").format, (tmp_path / "tags-format-1.toml").read_bytes()) == (2, old)


@pytest.mark.parametrize("renamed", [Card("Sword", identity="7"), Card("Sword", aliases=("blade",))])
def test_tags_outlast_a_rename(tmp_path, renamed):
    game = game_in(tmp_path, {})
    before = tags_of(replace(game, cards=(Card("Blade", identity="7"),)), assign=True).cards["Blade"]
    assert record_of(replace(game, cards=(renamed,))).cards == {"Sword": before}
    tags_of(replace(game, cards=(renamed,)), assign=True)
    assert tags_of(replace(game, cards=(Card("Sword"),))).cards == {"Sword": before}


def test_a_renamed_goal_keeps_its_tag_if_it_asks_for_the_same_cards(tmp_path):
    def with_goals(**counts):
        goals = {name: Goal(name, fixed_counts({"A": count})) for name, count in counts.items()}
        return replace(game_in(tmp_path, {"A": 9}), goals=goals)

    before = tags_of(with_goals(Pie=1, Tart=2), assign=True).goals
    tags_of(with_goals(Pie=3, Tart=2), assign=True)
    after = tags_of(with_goals(Cake=3, Twin=3, Flan=4), assign=True).goals
    assert after["Cake"] == before["Pie"]
    assert {after["Twin"], after["Flan"]}.isdisjoint(before.values())
    assert tags_of(with_goals(Cake=5)).goals == {"Cake": before["Pie"]}


def test_a_finished_picture_gets_no_tag_and_the_designer_is_told(tmp_path):
    game = replace(game_in(tmp_path, {}), cards=(Card("A"), Card("B", count=2, face="b.png")))
    tags = tags_of(game, assign=True)
    assert list(tags.cards) == ["A"] and tags.notes[0].startswith("2 cards get no photo tag")


def test_ids_that_shift_with_the_rows_move_no_tag(tmp_path):
    def numbered(*names):
        return replace(game_in(tmp_path, {}), cards=tuple(Card(n, identity=str(at)) for at, n in enumerate(names)))

    before = tags_of(numbered("A", "B", "C"), assign=True).cards
    assert tags_of(numbered("B", "C"), assign=True).cards == {name: before[name] for name in "BC"}


def test_tags_do_not_depend_on_the_language(borrowers):
    assert tags_of(in_language(borrowers, "de")) == tags_of(borrowers)


def test_cards_beyond_the_ids_go_untagged_and_the_rest_keep_theirs(tmp_path):
    some = tags_of(game_in(tmp_path, {"A": 9}), assign=True)
    over = tags_of(game_in(tmp_path, {"B": 20_000, "A": 9}), assign=True)
    assert printed(over) == printed(some)
    assert over.notes == ("20,000 cards get no photo tag: only 990 of a game's 1,000 ids are left.",)


def test_an_id_that_cannot_be_recorded_is_not_printed(tmp_path, monkeypatch):
    before = tags_of(game_in(tmp_path, {"A": 1}), assign=True)

    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    # Permissions would not stop a test that runs as root.
    monkeypatch.setattr(Path, "write_text", refuse)
    assert tags_of(game_in(tmp_path, {"A": 1}), assign=True) == before
    after = tags_of(game_in(tmp_path, {"A": 1, "B": 1}), assign=True)
    assert printed(after) == printed(before)
    assert "1 card gets no photo tag" in after.notes[0]
    assert "Read-only" in after.notes[0]


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        (b"format = 1\n[cards]\nA = [200]\nB = [200]", "200 is given out twice"),
        (b"format = 1\n[cards]\nA = [587]", "587 is not a tag's"),
        (b"format = 1\n[cards]\nA = 'x'", "damaged"),
        (b"format = 1\n[card]\nA = [200]", "damaged"),
        (b"<<<<<<< HEAD", "damaged"),
        (b"format = 3", "upgrade"),
        (b"", "format = 2"),
    ],
)
def test_a_damaged_record_is_refused_and_left_as_it_is(tmp_path, written, complaint):
    (tmp_path / "tags.toml").write_bytes(written)
    with pytest.raises(BadInput, match=complaint):
        tags_of(game_in(tmp_path, {"A": 1}), assign=True)
    assert (tmp_path / "tags.toml").read_bytes() == written
