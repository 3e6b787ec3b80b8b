"""Pictures in the PDF, against resvg's rendering of the same SVG."""

import os
from io import BytesIO
from xml.etree.ElementTree import fromstring

import numpy
import pytest
import resvg_py
from PIL import Image, ImageFilter

from cards.errors import BadInput
from cards.loading.games import load_game
from cards.loading.svg import standalone_svg
from cards.system import cache
from generator.faces.press import Press
from tests.faces import pages, pdf_of, pixels
from tests.games import game_folder, load, svg, write

RED, BLUE = (255, 0, 0), (0, 0, 255)


def pictures_of(game):
    looks = [game.look.back, game.look.goal_back, game.look.role_back, game.look.lid]
    return [
        art
        for art in dict.fromkeys([*(c.art for c in game.cards), *(g.art for g in game.goals.values()), *looks])
        if art
    ]


def printed(press, name, width=200, scale=2):
    height = round(width / press.pictures.picture(name).aspect)
    size = f'width="{width}" height="{height}"'
    face = press.draw(name, fromstring(f'<face {size}><picture src="{name}" {size}/></face>'))
    return pixels(pages(pdf_of([face]))[0], scale)


def differences(ours, source):
    """Softened, since two renderers shade edges differently. A lost shape or opacity still stands out."""
    height, width, _ = ours.shape
    png = resvg_py.svg_to_bytes(source.decode(), width=width, height=height, background="#fff", skip_system_fonts=True)
    images = Image.fromarray(ours.astype("uint8")), Image.open(BytesIO(png)).convert("RGB").resize((width, height))
    one, other = (numpy.asarray(image.filter(ImageFilter.BoxBlur(5)), dtype=float)[7:-7, 7:-7] for image in images)
    return numpy.abs(one - other).max(axis=2)


def own(folder, **files):
    return Press(load(game_folder(folder, files={name.replace("_", "."): content for name, content in files.items()})))


@pytest.mark.parametrize("name", ["borrowers", "halfling-harvest"])
def test_every_picture_prints_as_drawn(name):
    game = load_game(name)
    with Press(game) as press:
        press.pictures.begin(pictures_of(game))
        for art in pictures_of(game):
            # Large enough that the finest lines are not widened to a whole pixel.
            apart = differences(printed(press, art, 240, 5), standalone_svg(game, art))
            assert apart.mean() < 1.5 and apart.max() < 36, art
            assert "/Form" in press.pictures.picture(art).xobject.stream.entries, f"{art} is not vector"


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
    ],
)
def test_svg_features(tmp_path, shapes):
    # The reference reads the file itself, so that the gathering of parts is checked too.
    apart = differences(printed(own(tmp_path, a_svg=svg(shapes)), "a.svg"), svg(shapes).encode())
    assert apart.mean() < 1.5 and apart.max() < 40


def test_a_clipped_symbol_takes_its_colour(tmp_path):
    """Drawing programs wrap icons in a clip path."""
    icon = svg('<clipPath id="c"><rect width="20" height="10"/></clipPath><circle r="19" clip-path="url(#c)"/>')
    face = fromstring('<face width="50" height="50"><symbol src="a.svg" size="50" fill="#ff0000"/></face>')
    shown = pixels(pages(pdf_of([own(tmp_path, a_svg=icon).draw("icon", face)]))[0])
    assert tuple(shown[20, 20]) == RED and tuple(shown[80, 20]) == (255, 255, 255)


def test_a_part_finds_its_own_parts_and_an_edit_to_it_shows(tmp_path):
    parts = '<defs><rect id="head" width="20" height="20" fill="{}"/><g id="girl"><use href="#head"/></g></defs>'
    picture = svg('<defs><rect id="head" width="20" height="20" fill="lime"/></defs><use href="parts.svg#girl"/>')
    for colour, expected in (("red", RED), ("blue", BLUE)):
        press = own(tmp_path, a_svg=picture, parts_svg=svg(parts.format(colour)))
        assert tuple(printed(press, "a.svg")[100, 100]) == expected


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
        ("<svg", "not a readable SVG"),
    ],
)
def test_refused_pictures(tmp_path, content, said):
    write(tmp_path / "outside.svg", svg('<g id="a"/>'))
    with pytest.raises(BadInput, match=said):
        own(tmp_path / "game", a_svg=content).pictures.picture("a.svg")


def test_a_served_picture_runs_no_script(tmp_path):
    game = own(tmp_path, a_svg=svg('<script>go()</script><a href="javascript:go()"><g onload="go()"/></a>')).game
    assert b"go()" not in standalone_svg(game, "a.svg")


def encoded(image, form, **how):
    image.save(file := BytesIO(), form, **how)
    return file.getvalue()


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_a_photograph_is_upright_and_keeps_no_camera_notes(tmp_path, form):
    image = Image.new("RGB", (3000, 1500), BLUE)
    image.paste(RED, (0, 0, 1500, 1500))
    notes = Image.Exif()
    notes.update({274: 6, 270: "taken at home"})
    press = own(tmp_path, a_png=encoded(image, form, exif=notes))
    shown = printed(press, "a.png", 100)
    assert shown.shape[:2] == (400, 200)
    assert numpy.abs(shown[50, 100] - RED).max() < 8 and numpy.abs(shown[350, 100] - BLUE).max() < 8
    stream = press.pictures.picture("a.png").xobject.stream
    assert "/Height 1050" in stream.entries and b"at home" not in stream.data


@pytest.mark.parametrize(
    ("mode", "paint", "form", "expected"),
    [
        ("RGBA", (255, 0, 0, 128), "PNG", (255, 127, 127)),
        ("LA", (0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("1", 0, "PNG", (0, 0, 0)),
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
    ],
)
def test_bitmap_modes(tmp_path, mode, paint, form, expected):
    press = own(tmp_path, a_png=encoded(Image.new(mode, (40, 40), paint), form))
    assert numpy.abs(printed(press, "a.png")[100, 100] - expected).max() < 4


def test_a_damaged_or_unwritable_cache_changes_nothing(tmp_path, home):
    def stream():
        return own(tmp_path, a_svg=svg()).pictures.picture("a.svg").xobject.stream

    fresh = stream()
    (entry,) = (home / "cache" / "press").iterdir()
    assert stream() == fresh
    entry.write_bytes(entry.read_bytes()[:-3] + b"bad")
    assert stream() == fresh
    entry.unlink()
    entry.parent.rmdir()
    entry.parent.write_text("in the way")
    assert stream() == fresh


def test_the_cache_drops_what_was_longest_unused(home, monkeypatch):
    for age, key in enumerate(["old", "unused", "new"]):
        cache.keep(key, bytes(1000))
        os.utime(home / "cache" / "press" / key, (age, age))
    assert cache.fetch("old")
    monkeypatch.setattr(cache, "MAX_BYTES", 2500)
    cache.trim()
    assert [key for key in ("old", "unused", "new") if cache.fetch(key)] == ["old", "new"]
