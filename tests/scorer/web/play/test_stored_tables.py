import shutil
from pathlib import Path

import pytest

from scorer.play.engine import Engine
from scorer.web.play.store import TableStore

HANDS = {
    "borrowers": ["Basement", "Little Brother", "Mice", "Friendly Human", "Grape", "Battery", "Tape"],
    "halfling-harvest": ["Halfling", "Halfling", "Dragonberry", "Take One Halfling", "Defend"],
}


@pytest.mark.parametrize("name", HANDS)
def test_a_table_of_format_1_returns_to_the_same_hand(tmp_path, name):
    store = TableStore(Path(shutil.copy(Path(__file__).with_name("samples") / "play-1.sqlite", tmp_path)))
    table = store.table(name)
    engine = Engine(store.game(table.game))
    store.close()
    assert table.wins == {"Ann": 1}
    assert list(engine.view(engine.replay(table.record), "Ann").hand) == HANDS[name]
