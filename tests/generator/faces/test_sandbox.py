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
    ],
)
def test_a_runaway_template_is_stopped(tmp_path, runaway, monkeypatch):
    monkeypatch.setattr("generator.faces.sandbox.MAX_STEPS", 50_000)
    with pytest.raises(BadInput, match=r"templates/cards/front\.xml, line 1: it repeats something"):
        printed(tmp_path, FACE % runaway)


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
