import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from cards.language.prose import Span, plain, spans
from cards.loading.rulebook import Block, rulebook
from tests.games import game_folder, load
from tests.support import cards


@pytest.mark.parametrize(
    "typed",
    ["Roll < 3 & lose {{ 1 }} card.", "2*3*4", "a * b * c", "{Nobody}", "<b>open", "<script>x</script>", "5* rating"],
)
def test_what_is_not_markup_stays_as_typed(typed):
    assert spans(typed, ["Gear"]) == [Span(typed)]


def test_markup():
    assert spans("<B>a <i>b</i></B> **c** *d*<br/>{Gear}", ["Gear"]) == [
        Span("a ", bold=True),
        Span("b", bold=True, italic=True),
        Span(" "),
        Span("c", bold=True),
        Span(" "),
        Span("d", italic=True),
        Span("\n"),
        Span("Gear", symbol=True),
    ]


def test_emphasis_nests_and_may_close_together():
    assert spans("**a *b*** ***c* d**") == [
        Span("a ", bold=True),
        Span("b", bold=True, italic=True),
        Span(" "),
        Span("c", bold=True, italic=True),
        Span(" d", bold=True),
    ]


@pytest.mark.parametrize("mark", ["<b>", "*a ", "{", "{a ", "</i>"])
def test_marks_that_are_never_paired_stay_however_many(mark):
    assert spans(mark * 65_000) == [Span(mark * 65_000)]


def test_deep_nesting():
    assert spans("<b><i>" * 5000 + "deep" + "</i></b>" * 5000) == [Span("deep", bold=True, italic=True)]


@given(st.text("ab *<>/i{}", max_size=30))
def test_only_marks_are_ever_taken_out(text):
    def letters(words):
        return re.sub(r"[*<>/ib]", "", words)

    assert letters(plain(text)) == letters(text)


def test_bold_needs_no_spaces_in_japanese():
    assert spans("手札を**二枚**引く")[1] == Span("二枚", bold=True)


def test_a_rulebook_is_read_into_blocks(tmp_path):
    rules = "# Aim\r\n\r\nWin,\r\nsoon.\r\n\r\n1. Draw\r\n2. Play\r\n\r\n> Ours.\r\n\r\n```example\r\napples, leek, fruit, fruit\r\nA start.\r\n```\r\n"  # noqa: E501
    assert rulebook(load(game_folder(tmp_path, files={"rules.md": "\ufeff" + rules}))) == [
        Block("heading", "Aim"),
        Block("paragraph", "Win, soon."),
        Block("item", "Draw", "1."),
        Block("item", "Play", "2."),
        Block("ruling", "Ours."),
        Block("example", "A start.", cards=("Apple", "Leek", "Apple", "Pear")),
    ]


def test_an_example_with_an_unknown_card(tmp_path):
    with pytest.raises(BadInput, match=r"rules\.md.*Did you mean Apple"):
        rulebook(load(game_folder(tmp_path, files={"rules.md": "```example\nAple\n```"})))


def test_markdown_prints_as_it_reads(tmp_path):
    rules = (
        "## Set **up**\n\n_One_ __two__ `3` \\* 4 &amp; [five](https://example.com)\\\nsix <!-- hush -->\n\n"
        "<!-- later -->\n\n1. A\n1. B\n\n| Players | Cards |\n| - | - |\n| 2 | 7 |\n"
    )
    blocks = rulebook(load(game_folder(tmp_path, files={"rules.md": rules})))
    assert blocks[0] == Block("heading", "Set up")
    assert spans(blocks[1].text) == [
        Span("One", italic=True),
        Span(" "),
        Span("two", bold=True),
        Span(" 3 * 4 & five (https://example.com)\nsix"),
    ]
    assert blocks[2:] == [
        Block("item", "A", "1."),
        Block("item", "B", "2."),
        Block("item", "<b>Players:</b> 2 · <b>Cards:</b> 7", "•"),
    ]


@pytest.mark.parametrize("command", ["list", "build"])
def test_mistakes_in_the_rules_come_with_the_rest(tmp_path, command):
    rules = "# Aim\n\n```example\nAple\n```\n\n![The table](table.png)\n\n```example\n```\n"
    game = game_folder(tmp_path, 'titel = "Soup"', files={"rules.md": rules})
    said = cards(command, game, code=2, cwd=tmp_path).stderr
    assert "4 mistakes" in said and "game.toml, line 1" in said
    for mistake in ('3: In the example "Aple"', "7: A picture cannot", "9: This example shows no cards"):
        assert f"rules.md, line {mistake}" in said
