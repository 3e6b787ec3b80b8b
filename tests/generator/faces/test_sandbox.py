import pytest

from cards.errors import BadInput
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.faces import pages, pdf_of, text_of
from tests.games import game_folder, load

FACE = '<face width="{{ width }}" height="{{ height }}"><text width="180" size="7">%s</text></face>'


def printed(folder, template):
    game = load(game_folder(folder, cards="name\nMoth\n", files={"templates/cards/front.xml": template}))
    return text_of(pages(pdf_of([piles(Press(game))["cards"][0].front]))[0])


@pytest.mark.parametrize(
    "runaway",
    [
        "{% set r = range(9999) | list %}{% for a in r %}{% for b in r %}{% for c in r %}" + "{% endfor %}" * 3,
        "{% macro f(n) %}{% if n %}{{ f(n - 1) }}{{ f(n - 1) }}{% endif %}{% endmacro %}{{ f(60) }}",
        "{% set n = namespace(s='x') %}{% for _ in range(40) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
        "{% set n = namespace(s='x') %}{% for _ in range(40) %}{% set n.s %}{{ n.s }}{{ n.s }}{% endset %}{% endfor %}",
        "{{ 'x' | center(60000000) }}",
        "{{ 'x' * 10000000000 }}",
        "{{ 'x'.ljust(10000000000) }}",
        "{{ ['x'] | map('center', 10000000000) | first }}",
        "{{ ('x' * 9000).replace('x', 'y' * 9000) }}",
        "{{ range(9000) | join('y' * 9000) }}",
        "{{ [1] | batch(10000000000, 0) | list }}",
        "{{ 5 | round(-1000000000) }}",
        "{{ [game] * 40000 }}",
        "{% set n = namespace(s=[]) %}{% for _ in range(60) %}{% set n.s = [n.s, n.s] %}{% endfor %}{{ n.s }}",
    ],
)
def test_a_runaway_template_is_stopped(tmp_path, runaway, monkeypatch):
    monkeypatch.setattr("generator.faces.budget.MAX_STEPS", 50_000)
    with pytest.raises(BadInput, match=r"templates/cards/front\.xml, line 1: it repeats something"):
        printed(tmp_path, FACE % runaway)


@pytest.mark.parametrize(
    ("runaway", "said"),
    [
        ("{{ '%10000000000s' % 'x' }}", "pads a value"),
        ("{{ '{:>{}}'.format('x', 10000000000) }}", "pads a value"),
        ("{{ ('&lt;' * 100000) | striptags }}", "text of more than 50,000"),
        ("{% set n = namespace(x=9) %}{% for _ in range(60) %}{% set n.x = n.x * n.x %}{% endfor %}", "too large"),
        ("</text>{% for _ in range(30000) %}<line/>{% endfor %}<text>", "draws more than"),
        ("</text>{{ ('<box>' * 50 ~ '</box>' * 50) | safe }}<text>", "nested more than 40"),
        ("{{ 'word ' * 5000 }}", "more than 20,000 characters"),
    ],
)
def test_what_is_too_large_is_refused(tmp_path, runaway, said):
    with pytest.raises(BadInput, match=said):
        printed(tmp_path, FACE % runaway)


def test_a_template_is_stopped_when_its_time_is_up(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.faces.budget.MAX_SECONDS", -1)
    with pytest.raises(BadInput, match="line 1: it takes more than"):
        printed(tmp_path, FACE % "")


def test_metering_changes_no_result(tmp_path):
    template = (
        "{% macro twice() %}{{ caller() }}{{ caller() }}{% endmacro %}{% call twice() %}a{% endcall %} "
        "{% filter upper %}b{% endfilter %} {% for n in range(3) if n %}{{ n + loop.length }}{% else %}-{% endfor %} "
        "{{ '<' ~ card.name | lower }}"
    )
    assert printed(tmp_path, FACE % template) == "aa B 34 <moth"


def test_a_template_cannot_learn_where_the_game_is(tmp_path):
    said = printed(tmp_path / "secret" / "game", FACE % "{{ game | string | replace(',', ', ') | replace('(', '( ') }}")
    assert "Moth" in said and "secret" not in said


@pytest.mark.parametrize(("side", "said"), [("1e6", "at most 1300 points"), ("100", "another size than the card's")])
def test_a_face_of_the_wrong_size(tmp_path, side, said):
    with pytest.raises(BadInput, match=said):
        printed(tmp_path, f'<face width="{side}" height="{side}"/>')
