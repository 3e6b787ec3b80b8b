"""A game folder from a stranger reaches nothing outside itself, and cannot tie up the computer."""

import os
import select
import signal
import socket
import struct
import subprocess
import sys
import time
import zlib
from contextlib import suppress
from functools import partial

import numpy as np
import psutil
import pytest
from PIL import Image

from cards.errors import BadInput
from cards.system.workers import Allowance
from generator import pictures
from generator.export.raster import rasterise
from generator.faces.press import Press
from generator.kit.pieces import piles
from generator.pictures import converting
from tests.games import game_folder, load, svg, write
from tests.support import CARDS, cards

FACE = '<face width="180" height="252">%s</face>'


def drawn(folder):
    return np.array(rasterise(piles(Press(load(folder)))["cards"][0].front, 50))


@pytest.fixture
def private(tmp_path):
    """Files beside the game's folder. The pictures are magenta."""
    write(tmp_path / "private.svg", svg('<rect id="all" width="20" height="20" fill="#f0f"/>'))
    write(tmp_path / "private.css", "rect { fill: #f0f }")
    write(tmp_path / "private.xml", '<rect width="20" height="20" fill="#ff00ff"/>')
    Image.new("RGB", (20, 20), "#f0f").save(tmp_path / "private.png")
    return tmp_path


@pytest.fixture
def listener():
    """A server of our own, which nothing should call."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}"
        assert select.select([server], [], [], 0)[0] == []


def with_front(tmp_path, body):
    return game_folder(tmp_path / "game", files={"templates/cards/front.xml": FACE % body})


@pytest.mark.parametrize(
    "body",
    [
        "{{ card.__class__.__mro__ }}",
        "{{ text_height.__func__.__globals__ }}",
        "{{ (game.folder.parent / 'private.xml').read_text() }}",
        "{{ game['folder'].parent }}",
        "{{ (game | attr('folder')).parent }}",
        "{{ game.kinds.clear() }}",
        "{% include '../../private.xml' %}",
        "{% include 'built-in/../pyproject.toml' %}",
        "{% include 'HERE/private.xml' %}",
        '<picture src="../private.png" x="0" y="0" width="99" height="99"/>',
        '<picture src="HERE/private.svg" x="0" y="0" width="99" height="99"/>',
        '<picture src="SERVER/a.png" x="0" y="0" width="99" height="99"/>',
        '<symbol src="../private.svg" x="0" y="0" size="99" fill="#000000"/>',
        "{{ aspect('../private.png') }}",
    ],
)
def test_a_template_stays_in_its_sandbox(private, listener, body):
    with pytest.raises(BadInput, match="Apple"):
        drawn(with_front(private, body.replace("HERE", private.as_posix()).replace("SERVER", listener)))


def test_a_template_may_not_be_a_link_to_outside(private):
    folder = with_front(private, "{% include 'cards/more.xml' %}")
    (folder / "templates/cards/more.xml").symlink_to(private / "private.xml")
    with pytest.raises(BadInput, match="outside the game's folder"):
        drawn(folder)


@pytest.mark.parametrize(
    "body",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{{ 'x' * 10000000000 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
        "{% include 'cards/front.xml' %}",
    ],
)
def test_a_runaway_template_is_stopped(tmp_path, body):
    with pytest.raises(BadInput, match="templates/cards/front"):
        drawn(with_front(tmp_path, body))


IMAGE = '<image width="20" height="20" %s/>'
FILTERED = '<rect width="20" height="20" filter="url(#f)"/>'
LINKS = [
    svg(IMAGE % 'href="../private.png"'),
    svg(IMAGE % 'xlink:href="HERE/private.png"'),
    svg(IMAGE % 'href="file://HERE/private.png"'),
    svg(IMAGE % 'href="%2e%2e/private.png"'),
    svg(IMAGE % 'href="linked.png"'),
    svg(IMAGE % 'href="SERVER/a.png"'),
    svg(IMAGE % 'xml:base="HERE/" href="private.png"'),
    svg(IMAGE % 'href="#/../../private.png"'),
    svg(IMAGE % 'href="data:image/png;/../../../private.png"'),
    svg(f'<filter id="f"><feImage href="#/../../private.png"/></filter><desc id="/../../private.png"/>{FILTERED}'),
    svg(f'<filter id="f"><feImage href="#linked"/></filter><desc id="linked"/>{FILTERED}'),
    svg('<use href="../private.svg#all"/>'),
    svg('<use href="SERVER/a.svg#all"/>'),
    svg('<filter id="f"><feImage href="HERE/private.png"/></filter><rect width="20" height="20" filter="url(#f)"/>'),
    svg('<rect width="20" height="20" fill="url(SERVER/a.svg#paint)"/>'),
    svg('<style>@import "../private.css";</style><rect width="20" height="20"/>'),
    svg("<style>@font-face { font-family: a; src: url(SERVER/a.ttf) }</style><text>a</text>"),
    '<?xml-stylesheet href="../private.css"?>' + svg('<rect width="20" height="20"/>'),
    '<!DOCTYPE svg [<!ENTITY e SYSTEM "file://HERE/private.xml">]>' + svg("&e;"),
    '<!DOCTYPE svg SYSTEM "SERVER/svg.dtd">' + svg('<rect width="20" height="20"/>'),
]


def with_picture(tmp_path, content, name="art.svg"):
    return game_folder(tmp_path / "game", "", f"name,art\nApple,{name}\n", {name: content})


def shows_magenta(folder):
    return (drawn(folder) == (255, 0, 255)).all(axis=2).any()


@pytest.mark.parametrize("picture", LINKS, ids=range(len(LINKS)))
@pytest.mark.parametrize("has_typst", [True, False])
def test_a_link_in_an_svg_brings_nothing_in(private, listener, monkeypatch, picture, has_typst):
    folder = with_picture(private, picture.replace("HERE", private.as_posix()).replace("SERVER", listener))
    (folder / "linked.png").symlink_to(private / "private.png")
    (folder / "#linked").symlink_to(private / "private.png")
    for odd in ("#", "data:image/png;"):
        with suppress(OSError):
            (folder / odd).mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(converting, "HAS_TYPST", has_typst)
    leaked = False
    with suppress(BadInput):
        leaked = shows_magenta(folder)
    assert not leaked


def test_a_link_within_the_folder_works(private):
    folder = with_picture(private, svg(IMAGE % 'href="own.png"'))
    write(folder / "own.png", (private / "private.png").read_bytes())
    assert shows_magenta(folder)


def png_header(side):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)) + chunk(b"IDAT", b"")
    )


DOUBLING = (
    "".join(f'<g id="g{n}"><use href="#g{n + 1}"/><use href="#g{n + 1}"/></g>' for n in range(28)) + '<g id="g28"/>'
)
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n + 1};" * 10}">' for n in range(12)) + '<!ENTITY e12 "ha">'


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("art.png", png_header(50_000), "pixels"),
        ("art.png", b"not a picture", "not a readable picture"),
        ("art.svg", svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
        ("art.svg", svg(DOUBLING), "shapes"),
        ("art.svg", f"<!DOCTYPE svg [{ENTITIES}]>" + svg("<text>&e0;</text>"), "not a readable SVG"),
    ],
    ids=["pixels", "broken", "loop", "doubling", "entities"],
)
def test_a_picture_past_the_limits_is_refused(tmp_path, name, content, said):
    with pytest.raises(BadInput, match=f"Apple.*{said}"):
        drawn(with_picture(tmp_path, content, name))


SLOW = '<filter id="f"><feMorphology operator="dilate" radius="3"/></filter>' + FILTERED


def test_a_slow_picture_is_given_up_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "ALLOWANCE", Allowance(seconds=0.3, megabytes=1500))
    with pytest.raises(
        BadInput, match=r"Apple.*art\.svg was given up: it took over 0\.3 seconds\. Take out its filters"
    ):
        drawn(with_picture(tmp_path, svg(SLOW)))


@pytest.mark.skipif(sys.platform == "win32", reason="Signals a process group.")
def test_ctrl_c_stops_a_slow_picture(tmp_path):
    command = [CARDS, "build", with_picture(tmp_path, svg(SLOW)), "--out", tmp_path / "out"]
    # A test runner in the background passes on its deafness to Ctrl-C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with psutil.Popen(command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=listen) as build:
        while not any(worker.cpu_times().user > 0.3 for worker in build.children()):
            assert build.poll() is None
            time.sleep(0.02)
        os.killpg(build.pid, signal.SIGINT)
        # The pipe closes only when every worker has gone too.
        assert b"Traceback" not in build.communicate(timeout=10)[1]
    assert build.returncode == 130 and not list(tmp_path.rglob("*.pdf"))


@pytest.mark.skipif(sys.platform == "win32", reason="Signals a process group.")
def test_ctrl_c_stops_a_runaway_template(tmp_path):
    loops = "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"
    game = game_folder(tmp_path / "game", files={"templates/cards/front.xml": loops})
    # Without a limit on its steps, it is sure to be running still.
    program = """
import generator.faces.budget as budget
from cards.__main__ import main
budget.MAX_STEPS, weigh = 10**15, budget.Budget.weigh_call
budget.Budget.weigh_call = lambda *call: (call[3] == [9999] and print(flush=True), weigh(*call))
main()
"""
    command = [sys.executable, "-c", program, "build", game, "--out", tmp_path / "out"]
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, start_new_session=True, preexec_fn=listen) as build:
        assert build.stdout.readline() == b"\n"
        os.killpg(build.pid, signal.SIGINT)
        assert build.communicate(timeout=9)[1].strip() == b""
    assert build.returncode == 130 and not list(tmp_path.rglob("*.pdf"))


def test_no_librarys_settings_are_changed(tmp_path):
    program = """
import logging, sys
from PIL import Image
from reportlab import rl_config
def settings():
    return Image.MAX_IMAGE_PIXELS, rl_config.useA85, rl_config.shapeChecking, logging.root.level
before = settings()
from generator.drawing import pdf
from generator.pictures import bitmap, converting
bitmap.opened("a.png", sys.stdin.buffer.read(), 9, False)
assert settings() == before
"""
    Image.new("RGB", (20, 20)).save(tmp_path / "a.png")
    subprocess.run([sys.executable, "-c", program], input=(tmp_path / "a.png").read_bytes(), check=True)


def test_the_command_refuses_a_huge_picture_and_writes_nothing(tmp_path):
    folder = with_picture(tmp_path, png_header(10), "art.png")
    with (folder / "art.png").open("ab") as file:
        file.truncate(60_000_000)
    assert "limit of 50 MB" in cards("build", folder, cwd=tmp_path, code=2).stderr
    assert not (tmp_path / "output").exists()


def test_a_games_words_do_not_choose_where_files_go(tmp_path):
    settings = 'title = "../../up"\nrules.goal_word = "../../up"\ngoals."../../up".needs."../../card" = 1'
    folder = game_folder(tmp_path / "a" / "game", settings, "name\n../../card\n")
    work = tmp_path / "a" / "work"
    work.mkdir()
    cards("build", folder, "--paper", "a4", cwd=work)
    cards("export", folder, "--to", "png", cwd=work)
    written = {file for file in tmp_path.rglob("*") if file.is_file() and folder not in file.parents}
    assert written and all(work / "output" / "game" in file.parents for file in written)
