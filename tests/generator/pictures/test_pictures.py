"""SVGs in the PDF, against resvg's rendering of the same file."""

import base64
import re

import numpy
import pytest
from PIL import Image

from cards.errors import BadInput
from cards.loading.art.svg import standalone_svg
from cards.loading.games import load_game
from cards.model.game import Game
from generator.drawing.forms import XObject
from generator.pictures import Pictures, converting, staleness
from generator.pictures.job import Job, Picture, Sources
from tests.faces import pages, text_of
from tests.fonts import square_font
from tests.games import svg, write
from tests.generator.pictures.printing import BLUE, RED, WHITE, differences, encoded, images_in, own, pdf_with, printed

GRADIENT = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="gold"/></linearGradient>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'


@pytest.mark.parametrize("name", ["borrowers", "halfling-harvest"])
def test_every_picture_prints_as_drawn_and_as_vectors(name, workers):
    game = load_game(name)
    pictures = Pictures(game, low_ink=False)
    pictures.workers = workers
    arts = [art for art in game.pictures if "symbols/" not in art and not art.startswith(":")]
    pictures.begin(arts)
    for art in arts:
        picture = pictures.picture(art)
        # Large enough that the finest lines are not widened to a whole pixel.
        apart = differences(printed(picture, 240, 4), standalone_svg(game, art))
        assert apart.mean() < 1.5 and apart.max() < 36, art
        assert not images_in(picture) and not picture.pale, art


def test_each_card_has_a_picture_of_its_own(borrowers, harvest):
    assert len({standalone_svg(borrowers, card.art) for card in borrowers.cards}) == 70
    assert len({card.art for card in harvest.cards if card.name == "Halfling"}) >= 4
    assert len({standalone_svg(harvest, harvest.symbol_of(name)) for name in harvest.supply}) == len(harvest.supply)


@pytest.mark.parametrize(
    "shapes",
    [
        '<rect width="20" height="20" fill="#00f"/><circle cx="10" cy="10" r="6" fill="red" fill-opacity=".4"/>',
        '<rect x="4" y="4" width="12" height="12" fill="red" stroke="#00f" stroke-width="4" stroke-opacity=".5"/>',
        '<g opacity=".5"><rect width="14" height="14" fill="red"/><rect x="6" y="6" width="14" height="14"/></g>',
        '<path d="M2 2H18V18H2ZM6 6H14V14H6Z" fill-rule="evenodd" opacity=".6"/>',
        '<style>.a{fill:#0a0}</style><g style="stroke:red"><ellipse class="a" cx="10" cy="10" rx="8" ry="4"/></g>',
        '<polyline points="2,2 18,2 10,18" fill="gold" stroke="#000" stroke-dasharray="3 2"/>',
        '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/></linearGradient>'
        '<rect width="20" height="20" fill="url(#g)"/>',
        '<clipPath id="c"><circle cx="10" cy="10" r="7"/></clipPath><rect width="20" height="12" clip-path="url(#c)"/>',
        '<symbol id="s" viewBox="0 0 2 2"><rect width="3" height="1"/></symbol>'
        '<use href="#s" x="4" y="4" width="10" height="10" fill="red"/>',
        '<defs><path id="p" d="M0 0a4 4 0 0 1 8 0z"/></defs>'
        '<use xlink:href="#p" y="8" transform="rotate(20)" fill="red"/>',
        '<rect x="4" y="4" width="12" height="12" style="fill:red;stroke:#00f;stroke-width:4;opacity:0.5"/>',
        '<style>.a{opacity:.4}</style><g class="a"><rect width="14" height="14" fill="red"/><circle r="12"/></g>',
        '<rect width="8" height="8" style="transform:translate(9px,9px)"/>',
        '<path d="M6 19L8 10 10 19" fill="none" stroke="red" stroke-width="3" stroke-miterlimit="10"/>',
        '<path transform="scale(100)" d="M.014 .014L.134 .026 .144 .126z"/>',
        '<path transform="scale(0.0000149)" d="M100000 100000L1200000 100000 800000 1200000z"/>',
        '<radialGradient id="g"><stop stop-color="gold"/><stop offset="1" stop-color="#00f"/></radialGradient>'
        '<radialGradient id="h" xlink:href="#g" r=".3"/><circle cx="10" cy="10" r="9" fill="url(#h)"/>',
        '<mask id="m"><circle cx="10" cy="10" r="7" fill="#888"/></mask><rect width="20" height="14" mask="url(#m)"/>',
        '<pattern id="p" width="5" height="5" patternUnits="userSpaceOnUse"><rect width="3" height="3"/></pattern>'
        '<rect width="20" height="20" fill="url(#p)"/>',
        '<marker id="m" refX="1" refY="1"><circle cx="1" cy="1" r="1" fill="red"/></marker>'
        '<path d="M4 4L16 16" stroke="#00f" stroke-width="2" marker-end="url(#m)"/>',
        '<circle cx="10" cy="10" r="6" fill="#c33"/><use xlink:href="#deleted"/>',
    ],
)
def test_svg_features_stay_vectors_in_both_inks(tmp_path, workers, shapes):
    picture = own(tmp_path, workers, a_svg=svg(shapes)).picture("a.svg")
    # The reference reads the file itself, so that the gathering of parts is checked too.
    apart = differences(printed(picture), svg(shapes).encode())
    assert apart.mean() < 1.5 and apart.max() < 40
    lines = own(tmp_path, workers, low_ink=True).picture("a.svg")
    assert images_in(picture) == images_in(lines) == []
    shown = printed(lines)
    assert numpy.ptp(shown, axis=2).max() < 2 and shown.min() < 200


@pytest.mark.parametrize("low_ink", [False, True])
def test_pictures_converted_together_come_out_as_they_do_alone(tmp_path, workers, low_ink):
    group = '<g opacity=".9"><rect width="9" height="9" fill="url(#g)"/><circle r="5"/></g>'
    shapes = [GRADIENT + group, f'{GRADIENT}<g transform="scale(2)">{group}</g>', '<text y="9">A</text>', "<", "<g/>"]
    files = {f"{number}_svg": svg(inner) for number, inner in enumerate([*shapes, '<text y="9">B</text>', "<g/>"])}
    results = []
    for begun in ([], ["0.svg", "1.svg", "2.svg", "4.svg", "5.svg", "6.svg"], ["0.svg", "3.svg"]):
        pictures = own(tmp_path / str(len(begun)), workers, low_ink, **files)
        pictures.begin(begun)
        results.append([pictures.picture(f"{number}.svg") for number in (0, 1, 2, 4, 5, 6)])
        with pytest.raises(BadInput, match=r"3\.svg is not a readable SVG"):
            pictures.picture("3.svg")
    assert results[0] == results[1] == results[2]


def test_only_what_a_filter_touches_becomes_pixels(tmp_path, workers):
    shapes = (
        f'{BLUR}<rect width="20" height="20" fill="gold"/><rect x="5" y="5" width="5" height="5" filter="url(#f)"/>'
    )
    picture = own(tmp_path, workers, a_svg=svg(shapes)).picture("a.svg")
    assert differences(printed(picture), svg(shapes).encode()).mean() < 1.5
    # The filter's region is 6 of the 20 units that are printed with 1,050 pixels.
    assert all(300 < side < 330 for size in images_in(picture) for side in size) and images_in(picture)
    assert images_in(own(tmp_path, workers, low_ink=True).picture("a.svg")) == []


def test_low_ink_outlines_a_gradient_and_drops_a_blurred_shade(tmp_path, workers):
    discs = '<circle cx="10" cy="10" r="8" fill="url(#g)"/><circle cx="3" cy="3" r="2"/><circle cx="17" cy="3" r="2"/>'
    shade = '<circle cx="10" cy="10" r="3" style="filter:url(#f);fill:red"/>'
    shown = printed(own(tmp_path, workers, low_ink=True, a_svg=svg(GRADIENT + BLUR + discs + shade)).picture("a.svg"))
    assert shown[200, 36:44].min() < 150 and shown[200, 50:350].min() == 255


@pytest.mark.parametrize(
    ("shapes", "pale"),
    [
        ('<circle cx="10" cy="10" r="7" fill="#fff"/>', True),
        ('<circle cx="10" cy="10" r="7" fill="ivory"/><circle cx="9" cy="8" r="1"/>', True),
        ('<circle cx="10" cy="10" r="7" fill="#fff" stroke="#000" stroke-width=".3"/>', False),
        ('<circle cx="10" cy="10" r="7" fill-opacity=".1"/>', False),
        ('<rect width="20" height="20" fill="#fff"/><circle cx="10" cy="10" r="7" fill="#eee"/>', False),
    ],
)
def test_pale_art_is_known_and_can_be_seen_in_low_ink(tmp_path, workers, shapes, pale):
    assert own(tmp_path, workers, a_svg=svg(shapes)).picture("a.svg").pale == pale
    assert printed(own(tmp_path, workers, low_ink=True).picture("a.svg"))[200, 55:65].min() < 150


@pytest.mark.parametrize(
    ("shapes", "grey"),
    [
        ('<circle cx="10" cy="10" r="7" fill-opacity=".1"/>', 125),
        ('<g opacity=".1"><circle cx="10" cy="10" r="7"/><circle cx="9" cy="9" r="7"/></g>', 125),
        # A shadow beside something solid is meant to be faint.
        ('<circle cx="10" cy="10" r="7" fill-opacity=".1"/><circle r="2"/>', 230),
    ],
)
def test_a_picture_that_is_faint_all_over_is_made_plain_to_see(tmp_path, workers, shapes, grey):
    shown = printed(own(tmp_path, workers, a_svg=svg(shapes)).picture("a.svg"))
    assert shown[200, 200, 0] == pytest.approx(grey, abs=10)


@pytest.mark.parametrize(
    "shapes",
    [
        '<clipPath id="c"><rect width="20" height="10"/></clipPath><circle r="19" clip-path="url(#c)"/>',
        '<mask id="m"><rect width="20" height="10" fill="#fff"/></mask><circle r="19" fill="#123" mask="url(#m)"/>',
        '<path d="M0 4H20" stroke="currentColor" stroke-width="6" fill="none"/>',
    ],
)
def test_a_symbol_of_one_colour_takes_the_colour_in_force(tmp_path, workers, shapes):
    symbol = own(tmp_path, workers, a_svg=svg(shapes)).symbol("a.svg")
    assert tuple(printed(symbol)[80, 80]) == RED and tuple(printed(symbol)[320, 80]) == WHITE
    assert images_in(symbol) == []


def test_a_symbol_of_two_colours_keeps_them(tmp_path, workers):
    shapes = '<rect width="20" height="20" fill="#00f"/><circle r="5" fill="#fff"/>'
    assert tuple(printed(own(tmp_path, workers, a_svg=svg(shapes)).symbol("a.svg"))[200, 200]) == BLUE
    lines = printed(own(tmp_path, workers, low_ink=True).icon("a.svg"))
    assert tuple(lines[200, 200]) == WHITE and (lines[70, 50:90].max(axis=1) < 50).sum() > 8


def fonts_of(picture):
    return set(re.findall(rb"/BaseFont/[A-Z]{6}\+([A-Za-z]+)", pdf_with(picture)))


@pytest.mark.parametrize("low_ink", [False, True])
def test_live_text_is_in_our_fonts_whatever_it_asks_for(tmp_path, workers, low_ink):
    text = svg('<text y="15" font-size="4" font-family="DejaVu Sans, Arial" fill="#fa0">Quiet(Q)</text>')
    picture = own(tmp_path, workers, low_ink, a_svg=text).picture("a.svg")
    assert text_of(pages(pdf_with(picture))[0]) == "Quiet(Q)"
    assert fonts_of(picture) == {b"AlegreyaSans"} and images_in(picture) == []
    assert (printed(picture).max(axis=2).min() < 50) == low_ink


def test_live_text_shows_what_a_card_would(tmp_path, workers):
    picture = own(tmp_path, workers, a_svg=svg('<text y="15" font-size="4">e\u0301<tspan>➔</tspan></text>')).picture(
        "a.svg"
    )
    assert text_of(pages(pdf_with(picture))[0]) == "é→"


def test_live_text_uses_a_named_font(tmp_path, workers):
    font = square_font(tmp_path / "squares.ttf", "狸")
    pictures = own(tmp_path, workers, fonts=[font], a_svg=svg('<text y="17" font-size="20">狸</text>'))
    assert printed(pictures.picture("a.svg"))[200, 200].max() < 50


def test_inkscapes_flowed_text_is_wrapped_in_its_frame(tmp_path, workers):
    frame = '<flowRegion><rect x="2" y="2" width="12" height="16"/></flowRegion>'
    flowed = f'<flowRoot style="font-size:5px">{frame}<flowPara>Five gold</flowPara></flowRoot><flowRoot/>'
    picture = own(tmp_path, workers, a_svg=svg(flowed)).picture("a.svg")
    assert pages(pdf_with(picture))[0].get_textpage().get_text_range().splitlines() == ["Five", "gold"]
    rows, columns = numpy.nonzero(printed(picture).min(axis=2) < 128)
    assert rows.min() > 40 and 40 <= columns.min() < columns.max() < 280


def test_a_part_finds_its_own_parts_and_an_edit_to_it_shows(tmp_path):
    parts = '<defs><rect id="head" width="20" height="20" fill="{}"/><g id="girl"><use href="#head"/></g></defs>'
    picture = svg('<defs><rect id="head" width="20" height="20" fill="lime"/></defs><use href="parts.svg#girl"/>')
    for colour, expected in (("red", RED), ("blue", BLUE)):
        pictures = own(tmp_path, a_svg=picture, parts_svg=svg(parts.format(colour)))
        assert tuple(printed(pictures.picture("a.svg"))[100, 100]) == expected


@pytest.mark.parametrize("href", ["blue.png", "file://HERE/blue.png", "data:image/jpg;base64,DATA"])
def test_a_bitmap_in_an_svg(tmp_path, workers, href):
    png = encoded(Image.new("RGB", (4, 4), BLUE), "PNG")
    href = href.replace("HERE", tmp_path.resolve().as_posix()).replace("DATA", base64.encodebytes(png).decode())
    pictures = own(tmp_path, workers, a_svg=svg(f'<image href="{href}" width="20" height="20"/>'), blue_png=png)
    assert tuple(printed(pictures.picture("a.svg"))[200, 200]) == BLUE
    assert 200 < printed(own(tmp_path, workers, low_ink=True).picture("a.svg"))[200, 200].min() < 230


def test_an_svg_with_no_namespace(tmp_path, workers):
    old = '<svg width="2cm" height="1cm"><rect width="100%" height="100%" fill="#00f"/></svg>'
    picture = own(tmp_path, workers, a_svg=old).picture("a.svg")
    assert picture.aspect == 2 and tuple(printed(picture)[100, 390]) == BLUE


def test_without_typst_an_svg_prints_as_pixels(tmp_path, monkeypatch):
    monkeypatch.setattr(converting, "HAS_TYPST", False)
    write(
        tmp_path / "a.svg",
        svg('<rect width="20" height="10" fill="#00f"/><text y="18" font-size="9" fill="#00f">M</text>'),
    )
    sources = Sources(Game("own", "Own", tmp_path.resolve(), {}, ()), ())
    for treatment, expected in (("colour", BLUE), ("stencil", RED), ("lines", (209, 209, 209))):
        (converted,) = converting.convert(sources, [Job("a.svg", treatment, 300, False, "", True)])
        picture = Picture(XObject("P", converted.stream), 1, None, False)
        assert tuple(printed(picture)[100, 200]) == expected and printed(picture)[250:].min() < 230
        assert (600, 600) in images_in(picture)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
        (svg('<use href="a.svg#gone"/>'), 'uses "gone"'),
        (svg('<use href="../outside.svg#a"/>'), "outside the game's folder"),
        (svg('<image href="file:///outside.png"/>'), "outside the game's folder"),
        (svg('<image href="ftp:outside.png"/>'), "only files in the game's folder"),
        (svg('<rect width="2" height="2" fill="url(../outside.svg#a)"/>'), "only files in the game's folder"),
        (svg('<style>@import "outside.css";</style>'), "imports a style sheet"),
        ('<svg xmlns="http://www.w3.org/2000/svg"/>', "viewBox"),
        (svg('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>'), "text as HTML"),
        (svg("<text>狸</text>"), 'in a.svg, no font has the character "狸"'),
        (
            svg('<flowRoot><flowRegion><circle r="9"/></flowRegion><flowPara>Hi</flowPara></flowRoot>'),
            "Convert to Text",
        ),
        (svg('<g opacity=".9"><circle r="1"/>' * 300 + "</g>" * 300), "hundreds deep"),
        ("<svg", "not a readable SVG"),
    ],
)
def test_refused_pictures(tmp_path, workers, content, said):
    write(tmp_path / "outside.svg", svg('<g id="a"/>'))
    with pytest.raises(BadInput, match=said):
        own(tmp_path / "game", workers, a_svg=content).picture("a.svg")


def test_a_served_picture_runs_no_script(tmp_path):
    write(tmp_path / "a.svg", svg('<script>go()</script><a href="javascript:go()"><g\nonload="go()"/></a>'))
    assert b"go()" not in standalone_svg(Game("own", "Own", tmp_path.resolve(), {}, ()), "a.svg")


def test_a_cached_picture_goes_stale_with_any_code_that_converts_it():
    files = staleness.converters_files()
    assert all(file.is_file() for file in files)
    assert {"svg.py", "converting.py"} <= {file.name for file in files}
    assert {"typst", "PIL", "resvg_py"} <= {file.parent.name for file in files}
