"""A game's own templates: extending the built-in ones, copies from the first release, and mistakes."""

import re
import shutil
from pathlib import Path

import pytest

from cards.errors import BadInput
from cards.loading.games import load_game
from generator.drawing import element
from generator.faces.cards import CardFaces
from generator.faces.press import Press
from tests.faces import letters, pages, pdf_of, text_of
from tests.games import game_folder, load
from tests.support import ROOT

FIRST_RELEASE = Path(__file__).with_name("first_release")
MANUAL = (ROOT / "docs/templates.md").read_text("utf-8")
CARDS = "name,kind,text,level\nMoth,Bug,Fly **up**,7\nAnt,Bug,Dig,8\n"
FACE = '<face width="{{ width }}" height="{{ height }}">\n'


def fronts(folder, settings="", **templates):
    files = {f"templates/cards/{name}.xml": source for name, source in templates.items()}
    game = load(game_folder(folder, settings, CARDS, files), hide=("level",))
    with Press(game) as press:
        return [CardFaces(press).front(card) for card in game.cards]


@pytest.mark.parametrize("style", ["ribbon", "banner", "full-art", "text", "playing"])
def test_one_number_in_a_corner(tmp_path, style):
    front = '{% extends "built-in/cards/front.xml" %}'
    front += '{% block top_right %}<text size="14">{{ card.column("Level") }}</text>{% endblock %}'
    faces = fronts(tmp_path, f'[look]\nstyle = "{style}"', front=front)
    for page, level in zip(pages(pdf_of(faces)), "78", strict=True):
        (number,) = (letter for letter in letters(page) if letter.text == level)
        assert number.left > 145 and number.bottom > 210
        assert ("Fly up" if level == "7" else "Dig") in text_of(page)


def test_running_a_template_for_each_card_draws_the_same_faces(tmp_path):
    shared, each = fronts(tmp_path / "a"), fronts(tmp_path / "b", front='{% extends "built-in/cards/front.xml" %}')
    assert [face.xobject.name for face in shared] == [face.xobject.name for face in each]


@pytest.mark.parametrize("copied", [["front"], ["front", "parts"], [path.stem for path in FIRST_RELEASE.iterdir()]])
@pytest.mark.parametrize("name", ["borrowers", "halfling-harvest"])
def test_copies_of_the_first_release_still_print(tmp_path, name, copied):
    folder = shutil.copytree(load_game(name).folder, tmp_path / "game")
    (folder / "templates/cards").mkdir(parents=True)
    for stem in copied:
        shutil.copy(FIRST_RELEASE / f"{stem}.xml", folder / "templates/cards")
    game = load(folder)
    card, goal = game.cards[-1], next(iter(game.goals.values()))
    with Press(game, tags=False) as press:
        faces = CardFaces(press)
        drawn = [faces.front(card, 5), faces.back(card), faces.goal_front(goal, 6), faces.aid_front(faces.aids()[-1])]
    wanted = [card.name, game.title, goal.name.replace("'", "’"), "Your Turn"]
    assert all(words in text_of(page) for words, page in zip(wanted, pages(pdf_of(drawn)), strict=True))


def test_a_copy_of_parts_that_would_go_unused_gets_the_upgrade_step(tmp_path):
    with pytest.raises(BadInput, match=r"parts\.xml no longer changes.*To upgrade.*ornaments\.xml"):
        fronts(tmp_path, parts=(FIRST_RELEASE / "parts.xml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('<rect width="5" height="5">', r"<rect> is never closed.*End it with />"),
        ('<rect width=5 height="5"/>', r'broken XML.*in "quotes"'),
        ("<text>Salt & pepper</text>", r"broken XML.*&amp;"),
        ('<rect width="5" width="6"/>', "each attribute once"),
        ('<rect width="5" height="5" fill="bleu"/>', r'<rect fill="bleu">\. Write a colour like'),
        ('<rect width="5 furlongs" height="5"/>', r'<rect width="5 furlongs">.*"3mm"'),
        ('<rect colour="red"/>', 'no attribute "colour".*fill'),
        ("<square/>", "no element <square>"),
        ('<text align="middle">A</text>', "Use left, centre"),
        ('<badge of="Cow" size="9"/>', "Name a kind or a card"),
        ('<tag id="{{ tag }}"/>', "if tag is not none"),
        ('<path d="M0 0 A1 1"/>', "not a path step"),
        ("{{ cart.name }}", "'cart' is undefined"),
        ("{{ card.nme }}", 'this Card has no "nme", but it has "name"'),
        ("{{ card.level }}", r'is read with card.column\("level"\)'),
        ("{{ look.color }}", 'this Look has no "color", but it has "colour"'),
        ('{{ "bleu" | readable }}', "Write a colour like"),
        ("{% if %}", "Expected an expression"),
    ],
)
def test_a_mistake_names_the_line_that_was_written_and_the_cure(tmp_path, line, said):
    before = '{# Two\nlines #}\n{% for x in range(9) %}\n<circle radius="{{ x }}"\n  fill="teal"/>\n{% endfor %}\n'
    with pytest.raises(BadInput, match=rf"Moth: templates/cards/front\.xml, line 8: .*{said}"):
        fronts(tmp_path, front=f"{FACE}{before}{line}\n<text>Fine</text>\n</face>")


def test_a_mistake_in_an_imported_file_names_that_file(tmp_path):
    front = '{% import "cards/mine.xml" as mine %}' + FACE + "{{ mine.dot() }}</face>"
    with pytest.raises(BadInput, match=r"templates/cards/mine\.xml, line 2: <circle> is never closed"):
        fronts(tmp_path, front=front, mine='{% macro dot() %}\n<circle radius="3">\n{% endmacro %}')


@pytest.mark.parametrize("example", re.findall(r"^```xml\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL))
def test_the_examples_in_the_manual_print(tmp_path, example):
    said = text_of(pages(pdf_of(fronts(tmp_path, front=example)))[0])
    assert "Moth" in said and "Fly up" in said


def test_the_documented_attributes_are_the_accepted_ones():
    def named(words):
        return set(re.findall("`(.+?)`", words))

    groups = {
        name: named(re.search(rf"\*\*{name.title()}\*\* is (.*?)\.", MANUAL, re.DOTALL)[1])
        for name in ("place", "paint")
    }
    section = MANUAL.partition("## Elements")[2].partition("## Documents")[0]
    documented = {}
    for tags, attributes in re.findall(r"^\| (`.*?) \| (.*?) \|.*\|$", section, re.MULTILINE):
        for tag in named(tags):
            documented[tag] = named(attributes).union(*(groups[name] for name in groups if name in attributes))
    assert documented == element.ATTRIBUTES


def test_what_the_first_release_let_pass_still_prints(tmp_path):
    face = FACE.replace("<face", '<face name="front"') + '<text width="99">{{ card.name }}</text></face>'
    assert len(fronts(tmp_path, front="{#" + " " * 900_000 + "#}" + face)) == 2


def test_cards_that_share_a_layout_keep_their_own_words(tmp_path):
    strip = '<strip><text>{{ card.name }}</text><text>{{ card.column("level") }} &amp; up</text></strip></face>'
    game = load(game_folder(tmp_path, cards=CARDS, files={"templates/cards/front.xml": FACE + strip}))
    faces = CardFaces(Press(game))
    moth, ant = pages(pdf_of(map(faces.front, game.cards)))
    assert ("".join(text_of(moth).split()), "".join(text_of(ant).split())) == ("Moth7&up", "Ant8&up")
    for page, last in ((moth, 3), (ant, 2)):
        shown = list(letters(page))
        assert shown[last + 1].left - shown[last].right < 2.5
