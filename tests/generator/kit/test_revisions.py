"""`--changed`, `--since` and `--stamp`, judged by the PDFs that they write."""

import random
import re
from collections import Counter

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from generator.kit.revisions import PrintedCopy, Revision, changes, revised, settled_tags
from tests.fonts import square_font
from tests.paper import built, run, texts, warm_cache  # noqa: F401

HEADINGS = "name,kind,count,text,art"
ROWS = ["Wolf,Beast,3,Howl.,", "Bear,Beast,2,Growl.,bear.svg", "Fern,Plant,2,Grow.,", "Fern,Plant,1,Wilt.,"]
SETTINGS = 'format = 1\ntitle = "Wood"\n[goals.Pack]\nneeds = { Beast = 2 }\n'
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{}"/></svg>'


class Wood:
    """A small game with a goal, and so with tags."""

    def __init__(self, root):
        self.folder, self.out = root / "wood", root / "o"
        self.pdf = self.out / "wood/a4/cards-changed.pdf"
        self.folder.mkdir()
        self.write("game.toml", SETTINGS)
        self.write("bear.svg", SQUARE.format("brown"))
        self.list(ROWS)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def list(self, rows):
        self.write("cards.csv", "\n".join([HEADINGS, *rows]))

    def build(self, *options):
        (self.revision,) = built(self.folder, self.out, *options)["revisions"]
        return self.revision["revision"]

    def changed(self, *options):
        """What is printed, and what is taken out."""
        self.build("--changed", *options)
        printed, out = Counter(), Counter()
        for counts, key in ((printed, "print"), (out, "take_out")):
            for card in self.revision[key]:
                counts[card["name"]] += card["count"]
        assert self.pdf.exists() == bool(printed) or "--layout" in options or "--ink" in options
        return dict(printed), dict(out)


@pytest.fixture
def wood(tmp_path):
    game = Wood(tmp_path)
    assert game.build() == 1
    return game


def test_only_what_is_new_or_different_is_printed(wood):
    wood.list(["Owl,Beast,1,Hoot.,", ROWS[2], "Wolf,Beast,4,Howl.,", "Bear,Beast,2,Roar.,bear.svg"])
    printed, out = wood.changed()
    assert (printed, out) == ({"Owl": 1, "Wolf": 1, "Bear": 2}, {"Bear": 2, "Fern": 1})
    words = Counter(re.findall(r"Hoot|Howl|Roar|Growl|Grow|Wilt", texts(wood.pdf)[0]))
    assert words == {"Hoot": 1, "Howl": 1, "Roar": 2}
    (fern,) = [card for card in wood.revision["take_out"] if card["name"] == "Fern"]
    assert (fern["which"], fern["why"]) == ("Wilt.", "fewer")
    assert re.search(r"Take out.*\nBear +2 +changed\nFern \(Wilt\.\) +1", run_changed(wood))


def run_changed(wood):
    return run("build", wood.folder, "--paper", "a4", "--out", wood.out, "--changed")


@pytest.mark.parametrize(
    "options",
    [[], ["--no-tags"], ["--stamp"], ["--ink", "low"], ["--paper", "letter"], ["--layout", "fold", "--flip", "short"]],
)
def test_moved_rows_and_ways_of_printing_change_nothing(wood, options):
    wood.list([ROWS[1], ROWS[0], ROWS[3], ROWS[2]])
    assert wood.changed(*options) == ({}, {}) and wood.revision["revision"] == 1
    assert wood.build(*options) == wood.build() == 1


def test_cards_of_one_name_are_told_apart_by_what_differs(wood):
    wood.write("cub.svg", SQUARE.format("tan"))
    wood.list([*ROWS, "Bear,Beast,1,Growl.,cub.svg"])
    assert wood.changed() == ({"Bear": 1}, {})
    wood.build()
    wood.list(ROWS)
    assert wood.changed() == ({}, {"Bear": 1}) and wood.revision["take_out"][0]["which"] == "cub"


def test_a_renamed_picture_and_a_new_kind_at_the_top_change_no_other_card(wood):
    (wood.folder / "bear.svg").rename(wood.folder / "grizzly.svg")
    wood.list(["Flint,Rock,1,Spark.,", *(row.replace("bear.svg", "grizzly.svg") for row in reversed(ROWS))])
    assert wood.changed() == ({"Flint": 1}, {})


def test_a_new_picture_counts(wood):
    wood.write("bear.svg", SQUARE.format("black"))
    assert wood.changed() == ({"Bear": 2}, {"Bear": 2})


def test_a_new_goal_counts(wood):
    wood.write("game.toml", SETTINGS.replace("Beast = 2", "Beast = 3"))
    printed, out = wood.changed()
    assert printed == out and printed["Pack"] == 1 and "Fern" not in printed


def test_a_new_template_counts_and_a_new_back_only_where_backs_are_printed(wood):
    wood.write("templates/cards/back.xml", '<face width="{{ width }}" height="{{ height }}"/>')
    assert wood.changed("--layout", "fronts") == ({}, {})
    assert wood.changed()[0].items() >= {"Wolf": 3, "Bear": 2, "Fern": 3, "Pack": 1}.items()


def test_a_new_font_under_the_same_name_counts(wood):
    wood.write("game.toml", SETTINGS + '[look]\ntext_font = "own.ttf"\n')
    square_font(wood.folder / "own.ttf", "Howl.")
    wood.build()
    with TTFont(wood.folder / "own.ttf") as font:
        for name in font.getGlyphOrder():
            font["glyf"][name].coordinates[1] = (300, 500)
        font.save(wood.folder / "own.ttf")
    assert wood.changed()[0]["Wolf"] == 3


def test_cards_whose_tags_were_given_out_again_are_reprinted(wood):
    record = wood.folder / "tags.toml"
    swapped = record.read_text().replace("Wolf", "@").replace("Fern", "Wolf").replace("@", "Fern")
    record.write_text(swapped)
    assert wood.changed()[0] == {"Wolf": 3, "Fern": 3}


def test_changes_add_up_until_a_full_build_and_since_picks_a_revision(wood):
    wood.list([ROWS[0].replace("Howl", "Bay"), *ROWS[1:]])
    assert wood.changed()[0] == wood.changed()[0] == {"Wolf": 3}
    wood.list([ROWS[0].replace("Howl", "Bay"), ROWS[1].replace("Growl", "Roar"), *ROWS[2:]])
    assert wood.changed()[0] == {"Wolf": 3, "Bear": 2} and wood.revision["revision"] == 3
    assert wood.changed("--since", 2)[0] == {"Bear": 2}
    assert wood.build("--stamp") == 3 and wood.changed() == ({}, {})
    assert wood.changed("--since", 1)[0] == {"Wolf": 3, "Bear": 2}
    with pytest.raises(BadInput, match="no revision 4"):
        wood.changed("--since", 4)


def test_a_stamp_is_the_revision_of_the_cards_last_change(wood):
    wood.list([ROWS[0].replace("Howl", "Bay"), *ROWS[1:]])
    wood.build()
    wood.list(["Wolf,Beast,4,Bay.,", ROWS[1].replace("Growl", "Roar"), *ROWS[2:]])
    wood.build("--stamp")
    stamps = re.findall(r"\br(\d)\b", " ".join(texts(wood.out / "wood/a4/cards.pdf")))
    assert "".join(stamps) == "2222" + "33" + "111"


def test_there_must_be_a_build_to_compare_with(tmp_path):
    with pytest.raises(BadInput, match="no full build of Wood"):
        Wood(tmp_path).changed()
    assert not (tmp_path / "o").exists()


def test_a_damaged_history_is_explained(wood):
    (wood.out / "wood/.revisions-en/1.json").write_text("{")
    with pytest.raises(BadInput, match=r"damaged\. Delete"):
        wood.changed()


decks = st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from("xyz")), min_size=1, max_size=8)


@given(st.lists(decks, min_size=2, max_size=5), st.integers(0, 99))
def test_following_the_lists_gives_the_new_deck_with_no_tag_twice(history, seed):
    valid = {"a": range(8), "b": range(10, 18)}
    last, in_hand = Revision(0, []), Counter()
    for rows in history:
        random.Random(seed).shuffle(rows)
        plain = [PrintedCopy(key, key, "", key + text, key + text, "back") for key, text in rows]
        offered = [valid[key][[other for other, _ in rows[:at]].count(key)] for at, (key, _) in enumerate(rows)]
        tags = settled_tags(plain, offered, last, valid)
        now = [
            PrintedCopy(c.key, c.key, "", c.hint, c.front, c.back, tag, f"{c.front}{tag}")
            for c, tag in zip(plain, tags, strict=True)
        ]
        new = revised(last, now)
        found = changes(last, new, backs=True)
        wanted = Counter(copy.front for copy in plain)
        assert Counter(new.copies[place].front for place in found.to_print) == wanted - in_hand
        assert sum(spare.copies for spare in found.to_take_out) == (in_hand - wanted).total()
        assert len(set(tags)) == len(tags) and None not in tags
        assert (new.number == last.number) == (wanted == in_hand)
        last, in_hand = new, wanted
