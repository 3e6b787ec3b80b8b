"""Treats rendered PDFs as printed paper, and makes games whose cards can be told apart by colour alone."""

import io
import json
from contextlib import redirect_stdout
from contextvars import copy_context

import numpy as np
import pypdfium2
import pytest

from cards.cli.app import app

MM = 72 / 25.4
SIZES = {"poker": (180, 252), "jumbo": (252, 396)}
# A test card is one flat colour, whose red is its number. A darker patch marks its top left corner.
FRONT, BACK = (200, 40), (40, 200)
PATCH = 20


@pytest.fixture(autouse=True)
def warm_cache(home, tmp_path_factory):
    """Where it is imported, pictures are converted once for all tests."""
    shared = tmp_path_factory.getbasetemp() / "cache"
    shared.mkdir(exist_ok=True)
    (home / "cache").symlink_to(shared)


def pages(pdf, scale=1):
    """Each page as rows of RGB pixels, `scale` to the point."""
    return [np.array(page.render(scale=scale).to_pil()) for page in pypdfium2.PdfDocument(pdf)]


def texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def printed(page, scale=1):
    """The page without the 6.35 mm that printers lose."""
    lost = round(18 * scale)
    paper = np.full_like(page, 255)
    paper[lost:-lost, lost:-lost] = page[lost:-lost, lost:-lost]
    return paper


def margin_is_empty(page, scale=1):
    """To within the pixel that rendering rounds to."""
    lost = round(18 * scale) - 1
    return all(edge.min() == 255 for edge in (page[:lost], page[-lost:], page[:, :lost], page[:, -lost:]))


def seen_through(back, flip):
    """The back of a portrait sheet as it shows through from the front."""
    return back[:, ::-1] if flip == "long" else back[::-1]


def bounds(mask):
    """Left, top, right and bottom, in pixels."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def found(page, side):
    """The bounds of each test card of one side, by its number."""
    ours = (page[..., 1] == side[0]) & (page[..., 2] == side[1])
    reds, counts = np.unique(page[..., 0][ours], return_counts=True)
    return {int(red) // 5: bounds(ours & (page[..., 0] == red)) for red in reds[counts > 2000]}


def patch_is_top_left(card):
    return card.shape[0] > card.shape[1] and card[PATCH // 2 + 3, PATCH // 2 + 3].max() < 30


def coded_game(folder, count, size="poker", rim=0, edge="#ffffff"):
    """Card N's front and its back both have a red of 5 N, inside a rim of the edge's colour."""
    (folder / "templates/cards").mkdir(parents=True)
    (folder / "game.toml").write_text(f'format = 1\ntitle = "Coded"\n[look]\ncard_size = "{size}"\n')
    (folder / "cards.csv").write_text("name,back\n" + "".join(f"Card {n},{n}.svg\n" for n in range(1, count + 1)))
    for n in range(1, count + 1):
        (folder / f"{n}.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    for name, number, side in (("front", "card.name[5:]", FRONT), ("back", "picture[:-4]", BACK)):
        (folder / f"templates/cards/{name}.xml").write_text(
            f'<face width="{{{{ width }}}}" height="{{{{ height }}}}" edge="{edge}">'
            f'<rect x="{rim}" y="{rim}" width="{{{{ width - {2 * rim} }}}}" height="{{{{ height - {2 * rim} }}}}" '
            f"fill=\"#{{{{ '%02x' % ({number} | int * 5) }}}}{side[0]:02x}{side[1]:02x}\"/>"
            f'<rect x="{rim + 6}" y="{rim + 6}" width="{PATCH}" height="{PATCH}" fill="#000000"/></face>'
        )
    return folder


def spreadsheet(path, count, copies=1):
    path.write_text("name,count,text\n" + "".join(f"Card {n},{copies},Draw {n}.\n" for n in range(1, count + 1)))
    return path


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def visible(names):
    """Without the hidden records of what was written."""
    return {name for name in names if "/." not in f"/{name}"}


def run(*arguments):
    """What a command prints. It runs in this process, which is quicker, and raises its BadInput."""
    with redirect_stdout(io.StringIO()) as printed_out:
        copy_context().run(app, [str(argument) for argument in arguments], standalone_mode=False)
    return printed_out.getvalue()


def reported(*arguments):
    return json.loads(run(*arguments, "--json"))


def built(game, out, *options):
    """The JSON of a build on A4."""
    return reported("build", game, "--paper", "a4", "--out", out, *options)


def exported(game, out, target, *options):
    return reported("export", game, "--to", target, "--out", out, *options)
