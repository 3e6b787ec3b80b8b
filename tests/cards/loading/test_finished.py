import pytest
from PIL import Image

from cards.model.lengths import MM
from tests.games import load, refusal, write


def images(folder, names, size=(75, 105)):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("L", size).save(folder / name)
    return folder


@pytest.mark.parametrize(
    "pairs",
    [
        {"card_2.png": "back.png", "card_10.png": "back.png"},
        {"owl-front.png": "owl-back.png", "wolf.jpg": "wolf_back.png", "yak.png": "Card Back.png"},
        {"card_00.png": "back_00.png", "card_01.png": "back_01.png"},
        {"front1.png": "back1.png", "front2.png": "back2.png"},
        {"1a.png": "1b.png", "2a.png": "2b.png"},
        {"fronts/Back stab.png": "backs/Back stab.png", "fronts/owl.png": "backs/owl.png"},
        {"Fall back - front.png": "Fall back - back.png", "OwlFront.png": "OwlBack.png"},
        {"hero 1.png": "hero back.png", "hero 2.png": "hero back.png", "loot 1.png": "loot back.png"},
        {"owl[face,1].png": "owl[back].png"},
        {"Eule.png": "Rückseite.png"},
        {"owl.png": "blue back.png"},
        {"back stab.png": "back.png", "backpack.png": "back.png"},
        {"owl.png": ""},
        {"card_front_owl.png": "card_back_owl.png", "card_front_yak.png": "card_back_yak.png", "Go back now.png": ""},
        {"red 1.png": "", "red reverse.png": "", "dos de oros.png": ""},
        {"skip.png": "back.png", "reverse.png": "back.png"},
        {"hibou.png": "hibou dos.png", "loup.png": "dos.png"},
    ],
    ids=lambda pairs: next(iter(pairs)),
)
def test_faces_and_backs_are_paired_by_their_names(tmp_path, pairs):
    game = load(images(tmp_path, {*pairs, *pairs.values()} - {""}))
    assert {card.face: card.back for card in game.cards} == pairs and list(game.decks) == [""]


def test_a_count_after_a_semicolon_and_the_back_that_was_taken(tmp_path):
    game = load(images(tmp_path, ["Gold;16.png", "Reverse;2.png", "blue back.png"]))
    assert game.supply == {"Gold": 16, "Reverse": 2} and "with the back blue back.png" in game.notes[0]


def test_a_face_that_happens_to_have_a_usual_shape_stays_in_its_deck(tmp_path):
    images(tmp_path, [f"rite {number}.png" for number in range(4)], (76, 100))
    assert list(load(images(tmp_path, ["rite 4.png"])).decks) == [""]


def test_order_counts_and_decks(tmp_path):
    images(tmp_path, ["heroes/c10.png", "heroes/c2 x3.png", "heroes/c2 x3.jpg", "loot/gem[face,4].png", "back.png"])
    images(tmp_path, ["loot/map.png"], (105, 75))
    images(tmp_path, ["output/old.png", ".thumbs/c2.png"])
    game = load(tmp_path)
    assert [(card.deck, card.name, card.count, card.back) for card in game.cards] == [
        ("heroes", "C 2", 3, "back.png"),
        ("heroes", "C 10", 1, "back.png"),
        ("loot 63.5 x 88.9 mm", "Gem", 4, "back.png"),
        ("loot 88.9 x 63.5 mm", "Map", 1, "back.png"),
    ]
    assert "holds only backs" in refusal(images(tmp_path / "none", ["back.png"]))


@pytest.mark.parametrize(
    ("pixels", "size", "bleed"),
    [
        ((750, 1050), (180, 252), 0),
        ((825, 1125), (180, 252), 9),
        ((822, 1122), (180, 252), 8.64),
        ((1125, 825), (252, 180), 9),
        ((550, 750), (180, 252), 9),
        ((900, 1500), (198, 342), 9),
        ((825, 825), (180, 180), 9),
        ((744, 1039), (63 * MM, 88 * MM), 0),
        ((512, 768), (168, 252), 0),
        ((731, 998), (252 * 731 / 998, 252), 0),
    ],
)
def test_a_face_gives_the_size_and_keeps_its_own_bleed(tmp_path, pixels, size, bleed):
    images(tmp_path, ["ace.png", "back.png"], pixels)
    for game in (load(tmp_path), load(write(tmp_path / "aces.csv", "face,back,count\nace,back,4\n"))):
        (card,) = game.cards
        assert game.deck_of(card).size == pytest.approx(size)
        assert (game.bleed_of(card, card.face), game.bleed_of(card, card.back)) == pytest.approx((bleed, bleed))


def test_art_is_not_finished_and_a_face_of_another_shape_has_no_bleed(tmp_path):
    images(tmp_path, ["owl.png"], (825, 1125))
    images(tmp_path, ["emblem.png"], (90, 90))
    game = load(write(tmp_path / "owls.csv", "name,art,back\nOwl,owl,emblem\n"))
    assert game.bleeds == {} and "--column face=art" in " ".join(game.notes)
    game = load(write(tmp_path / "owls.csv", "name,face,back\nOwl,owl,emblem\n"), size="tarot")
    assert game.bleeds == {"": {"owl.png": 0, "emblem.png": 0}}


def test_the_summary_points_to_backs_beside_the_folder_and_to_one_size(tmp_path):
    images(tmp_path, ["fronts/owl.png", "backs/back.png"])
    images(tmp_path, ["fronts/map.png"], (105, 75))
    said = " ".join(load(tmp_path / "fronts").notes)
    assert "with the backs in backs, name the folder that holds both" in said and "give --size poker" in said
    assert {card.back for card in load(tmp_path).cards} == {"backs/back.png"}
    assert len(load(tmp_path / "fronts", size="poker").decks) == 1
