import pytest
from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.prose import spans
from cards.loading.rulebook import rulebook
from tests.games import game_folder, load


def read(folder, text):
    return rulebook(load(game_folder(folder, files={"rules.md": text})))


def test_emphasis_within_emphasis_is_flattened(tmp_path):
    (block,) = read(tmp_path, "*a " * 1500 + "deep" + " b*" * 1500)
    (span,) = spans(block.text)
    assert span.italic and span.text == "a " * 1500 + "deep" + " b" * 1500


@pytest.mark.parametrize("text", ["*a " * 3000 + "x" + " b*" * 3000, "<b>" * 65_000, "x <b>" * 39_000], ids=len)
def test_an_endless_paragraph_is_refused_with_its_line(tmp_path, text):
    with pytest.raises(BadInput, match=r"rules.md, line 3: A paragraph has over 10,000 characters"):
        read(tmp_path, "# Title\n\n" + text)


def test_text_too_deep_to_parse_is_refused_and_not_dropped(tmp_path):
    with pytest.raises(BadInput, match="too deep"):
        read(tmp_path, "> " * 30 + "lost")


def test_a_link_prints_its_address_once(tmp_path):
    (block,) = read(tmp_path, "[Home][1], <https://example.com/a> and [b](#b)\n\n[1]: https://example.com")
    assert block.text == "Home (https://example.com), https://example.com/a and b"


@pytest.mark.parametrize(("to_win", "words"), [(1, "1 meld"), (2, "2 melds"), (3, "3 melds")])
def test_the_rules_follow_the_house_rule(borrowers, to_win, words):
    game = replace(borrowers, rules=replace(borrowers.rules, to_win=to_win))
    text = " ".join(block.text for block in rulebook(game))
    assert text.count(f"<strong>{words}</strong>") == 2
    assert "three melds" not in text and "third" not in text
