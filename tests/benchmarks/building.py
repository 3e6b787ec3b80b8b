"""`cards build` and `cards export` beside other tools, on the same deck.

Each peer runs in an environment of its own, whose interpreter is named by TYPST_PYTHON, WEASYPRINT_PYTHON or
PROTOGRAF_PYTHON. Typst is also a dependency of ours, so without TYPST_PYTHON it runs in this environment.
"""

import csv
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PIL import Image

from tests.support import CARDS

PEERS = Path(__file__).with_name("peers")
KINDS = ["Place", "Threat", "Escape", "Friend", "Food", "Object", "Tool"]
BUILD = [CARDS, "build", "cards.csv", "--paper", "a4"]
IMPORTS = [sys.executable, "-c", "import jinja2, reportlab.pdfgen.canvas, typer; typer.run(lambda name='': None)"]


def write_deck(folder, count, ending="svg", first="Card 1"):
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "kind", "text", "art"])
        for at in range(count):
            text = f"Discard this card to take {at + 1} steps, then draw up to a full hand."
            rows.writerow([f"Card {at + 1}" if at else first, KINDS[at % 7], text, f"art/{at % 70}.{ending}"])


def write_pictures(folder):
    """A bar of its own length makes each file differ, so that no tool can share two of them."""
    pictures = sorted((PEERS / "pictures").glob("*.svg"))
    (folder / "art").mkdir()
    for at in range(70):
        svg = pictures[at % len(pictures)].read_text().replace("<svg ", '<svg width="200" height="160" ', 1)
        (folder / f"art/{at}.svg").write_text(svg.replace("</svg>", f'<rect width="{at + 1}" height="1"/></svg>'))


def write_photographs(folder):
    """12-megapixel JPEGs of about 4 MB, as a phone takes them."""
    size = (4032, 3024)
    grain = Image.effect_noise(size, 14).convert("RGB")
    scene = Image.merge("RGB", [Image.effect_noise((40, 30), 70).resize(size) for _ in range(3)])
    Image.blend(scene, grain, 0.4).save(folder / "art/0.jpg", quality=92)
    for at in range(1, 70):
        (folder / f"art/{at}.jpg").write_bytes((folder / "art/0.jpg").read_bytes() + bytes(at))


def measure(folder, command, runs, before=lambda run: None):
    """The median wall time, and the most memory that any one process took, in MB."""
    seconds, memory = [], 0
    for run in range(runs):
        before(run)
        began = time.perf_counter()
        environment = os.environ | {"CARDS_HOME": str(folder / "home")}
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        _, process.returncode, used = os.wait4(process.pid, 0)
        assert process.returncode == 0, command
        seconds.append(time.perf_counter() - began)
        memory = max(memory, used.ru_maxrss / 1024)
    return statistics.median(seconds), memory


def peers(folder, runs, names=("Typst", "WeasyPrint", "protograf"), extra=()):
    pythons = {"TYPST_PYTHON": sys.executable} | dict(os.environ)
    times = {}
    for name in names:
        if python := pythons.get(f"{name.upper()}_PYTHON"):
            command = [python, PEERS / f"{name.lower()}_deck.py", "cards.csv", "peer.pdf", *extra]
            # The others take minutes over the largest deck.
            times[name] = measure(folder, command, max(runs, 3) if name == "Typst" else runs)[0]
    return times


def compared(ours, theirs):
    """The ratio is the fastest other's time over ours."""
    seconds, memory = ours
    result = f"{seconds:.2f} s, {memory:.0f} MB"
    if not theirs:
        return result
    others = ", ".join(f"{name} {time:.2f} s" for name, time in theirs.items())
    return f"**{min(theirs.values()) / seconds:.2f}x**: {result} ({others})"


def run():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_pictures(folder)

        def start_afresh(_):
            for made in ("home", "output"):
                shutil.rmtree(folder / made, ignore_errors=True)

        def edit(count, run):
            write_deck(folder, count, first=f"Edit {run}")

        for count, runs, target in ((70, 7, ""), (700, 3, "0.5x"), (7000, 1, "2x, 200 MB")):
            write_deck(folder, count)
            theirs = peers(folder, runs)
            ours = measure(folder, BUILD, max(runs, 3), start_afresh)
            yield f"Build {count:,} distinct cards, empty cache", compared(ours, theirs), target
            if count == 70:
                floor = {"importing them": measure(folder, IMPORTS, runs)[0]}
                yield "The same, beside Typer, Jinja and reportlab alone", compared(ours, floor), "0.5x"
            edited = measure(folder, [*BUILD, "--changed"], 3, partial(edit, count))
            yield f"Edit one of {count:,} cards, and build with `--changed`", compared(edited, {}), ""
        write_deck(folder, 70)
        ours = measure(folder, [CARDS, "export", "cards.csv", "--to", "png"], 5, start_afresh)
        yield "70 PNGs at 300 dpi, empty cache", compared(ours, peers(folder, 3, ["Typst", "protograf"], ["png"])), "1x"
        write_photographs(folder)
        for count in (70, 700):
            write_deck(folder, count, "jpg")
            work = f"Build {count} cards over 70 photographs of 12 megapixels"
            yield f"{work}, empty cache", compared(measure(folder, BUILD, 1, start_afresh), {}), ""
        yield "The same again", compared(measure(folder, BUILD, 3), {}), ""
