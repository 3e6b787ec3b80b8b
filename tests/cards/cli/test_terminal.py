"""What a terminal of a given width is sent."""

import io
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.text import Text

from cards.cli.goals import goal_table
from cards.cli.terminal import Styled, chip, say, table


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


def shown(columns, show, encoding="utf-8"):
    screen = Terminal(io.BytesIO(), encoding, write_through=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COLUMNS", str(columns))
        patch.setenv("TERM", "xterm")
        patch.setattr(sys, "stdout", screen)
        show()
    return [Text.from_ansi(line).plain.rstrip() for line in screen.buffer.getvalue().decode(encoding).splitlines()]


def test_lines_break_between_words_and_keep_names_whole(harvest):
    lines = shown(20, lambda: say("Ann discarded ", chip(harvest, "Elf Bread"), ", drew two more cards.", hang=2))
    assert lines == ["Ann discarded", "  Elf Bread, drew", "  two more cards."]


def test_each_line_keeps_its_indent_and_commands_stay_whole():
    lines = shown(20, lambda: say(Styled("No meld.", "red"), "\n  Play on with `cards score next`.\n\nBye"))
    assert lines == ["No meld.", "  Play on with", "  `cards score next`.", "", "Bye"]


def test_a_narrow_table_parts_no_count_from_its_card(borrowers):
    assert shown(36, lambda: goal_table(borrowers, "Meld", ["Full House", "Monty Haul"]), "ascii") == [
        "Meld        Needs",
        "-" * 36,
        "Full House  4 Friends + 3 Objects",
        "Monty Haul  3 Objects + 2 Tools +",
        "            2 Foods",
    ]


def test_columns_that_cannot_fit_become_lines():
    lines = shown(20, lambda: table(["Date", "Game", "Champion"], [["2027-01-02", "halfling-harvest", ""]]))
    assert lines == ["Date: 2027-01-02", "Game:", "  halfling-harvest", ""]


def test_piped_columns_line_up_under_wide_letters(capsys):
    table(["Player", "Wins"], [["李明", "1"], ["Zoe\u0308", "2"]])
    assert capsys.readouterr().out.splitlines() == ["Player  Wins", "李明    1", "Zoe\u0308     2"]


cells = st.lists(st.text("ab李", min_size=1, max_size=6), max_size=5).map(" ".join)


@given(st.integers(16, 80), st.lists(st.tuples(cells, cells, cells), min_size=1, max_size=4))
def test_any_table_fits_and_keeps_every_word(columns, rows):
    lines = shown(columns, lambda: table(["X", "Y", "Z"], rows))
    assert max(map(cell_len, lines), default=0) <= columns
    words = [word for line in lines for word in line.split() if word[0] not in "XYZ─"]
    assert sorted(words) == sorted(word for row in rows for cell in row for word in cell.split())
