from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from generator.faces.press import Press
from tests.faces import fronts, letters, pages, pdf_of, pixels, text_of
from tests.fonts import square_font

JAPANESE = "このカードを捨てて、山札から「二枚」引く。その後、ちょっと待って、手札が七枚になるまで引いてください。"


def lettered(press, text, **box):
    root = Element("face", width="300", height="300")
    SubElement(root, "prose", {key: str(value) for key, value in box.items()}, x="20", y="20").text = text
    return pages(pdf_of([press.draw("A card", root)]))[0]


def lines(page):
    return ["".join(letter.text for letter in row) for _, row in groupby(letters(page), lambda it: round(it.bottom))]


@pytest.fixture(scope="module")
def press(borrowers):
    return Press(borrowers)


@given(
    st.lists(st.text("abcdWMgy09é", min_size=1, max_size=14), min_size=1, max_size=40),
    st.integers(40, 200),
    st.integers(10, 120),
    st.sampled_from(["left", "centre", "right"]),
)
def test_text_is_whole_inside_its_box_and_at_least_7_pt_or_refused(press, words, width, height, align):
    try:
        page = lettered(press, " ".join(words), width=width, height=height, size=16, align=align)
    except BadInput as refusal:
        assert "does not fit, even at 7 pt" in str(refusal)
        return
    assert text_of(page) == " ".join(words)
    for letter in letters(page):
        assert 7 <= letter.size <= 16
        assert letter.left > 19 and letter.right < 21 + width
        assert letter.top < 281 and letter.bottom > 279 - height


def test_every_card_that_cannot_fit_is_named(tmp_path):
    with pytest.raises(BadInput) as refusal:
        fronts(tmp_path, f"name,text\nEpic,{'long words ' * 170}\nFine,Short.\nRun-on,{'m' * 60}\n")
    epic, run_on = str(refusal.value).splitlines()
    assert epic.startswith("Epic: ") and "Shorten it" in epic
    assert run_on.startswith("Run-on: ") and "longest word" in run_on


def test_latin_greek_and_cyrillic_need_no_font(tmp_path):
    (page,) = fronts(tmp_path, "name,text\nŻółw Λύκος,Лиса: fine office waffles < 3 & {{ 1 }} €\n")
    assert text_of(page) == "Żółw Λύκος Лиса: fine office waffles < 3 & {{ 1 }} €"


def test_a_character_that_no_font_has(tmp_path):
    with pytest.raises(BadInput, match=r'Tanuki: no font has the character "狸" \(U\+72F8.*--font'):
        fronts(tmp_path, "name,text\nTanuki,A 狸.\n")


@pytest.mark.parametrize("file", ["squares.ttf", "squares.otf", "squares.cid.otf"])
def test_a_named_font_prints_each_glyph_in_title_and_text(tmp_path, file):
    font = square_font(tmp_path / file, JAPANESE)
    (page,) = fronts(tmp_path, f"name,text\n山札,{JAPANESE}\n", fonts=[font])
    image, shown = pixels(page, 4), list(letters(page))
    assert "".join(letter.text for letter in shown) == "山札" + JAPANESE
    for letter in shown:
        assert image[int((252 - letter.bottom - 3) * 4), int((letter.left + letter.right) * 2)].max() < 80, letter


@pytest.mark.parametrize("width", range(40, 130, 10))
def test_japanese_lines_neither_begin_with_closing_marks_nor_end_with_opening_ones(borrowers, tmp_path, width):
    press = Press(borrowers, fonts=[square_font(tmp_path / "squares.ttf", JAPANESE)])
    rows = lines(lettered(press, JAPANESE, width=width, size=10))
    assert "".join(rows) == JAPANESE
    assert all(row[0] not in "、。」ーっょ" and row[-1] != "「" for row in rows)
    assert all(len(row) >= width // 10 - 2 for row in rows[:-1])


def test_hebrew_runs_from_the_right_around_a_number(borrowers, tmp_path):
    press = Press(borrowers, fonts=[square_font(tmp_path / "squares.ttf", "אבגד")])
    from_the_left = sorted(letters(lettered(press, "אב 12 גד.", width=200)), key=lambda letter: letter.left)
    assert "".join(letter.text for letter in from_the_left) == ".דג12בא"


def test_a_file_that_is_no_font(borrowers, tmp_path):
    (tmp_path / "notes.ttf").write_text("not a font")
    with pytest.raises(BadInput, match=r"notes\.ttf is not a font"):
        Press(borrowers, fonts=[tmp_path / "notes.ttf"])


def test_suits_and_stars_are_drawn_with_no_font(press):
    shapes = {pixels(lettered(press, sign, width=100, size=60)).tobytes() for sign in ["★", "♠", "❤️", "♦", "♣", ""]}
    assert len(shapes) == 6


def test_a_long_kind_is_still_named(tmp_path):
    (page,) = fronts(
        tmp_path, "name,kind,text\nGolem,Legendary Artifact Creature,Block a {legendary artifact creature}\n"
    )
    assert text_of(page) == "Golem Block a Legendary Artifact Creature"
