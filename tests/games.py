"""Writes users' games and card lists for the tests."""

import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from cards.errors import BadInput
from cards.loading.games import load_game
from cards.loading.reading import Reading
from tests.support import CARDS as COMMAND

SAMPLES = Path(__file__).parent / "cards" / "samples"
SPREADSHEETS = SAMPLES / "spreadsheets"
CARDS = "name,kind,count\nApple,Fruit,4\nPear,Fruit,2\nLeek,Green,3\nJoker,Odd,1\n"
_CONTENT_TYPES = (
    '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" '
    'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>'
)


def svg(inner='<rect width="20" height="20" fill="#f0f"/>'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 20 20">{inner}</svg>'


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def game_folder(folder, settings="", cards=CARDS, files=None):
    for name, content in {"game.toml": settings, "cards.csv": cards, **(files or {})}.items():
        write(folder / name, content)
    return folder


def load(path, *columns, **reading):
    return load_game(str(path), Reading(columns, **reading))


def refusal(path, *columns, **reading):
    with pytest.raises(BadInput) as caught:
        load(path, *columns, **reading)
    return str(caught.value)


@contextmanager
def previewing(game, *options):
    """Runs `cards preview`, and gives its address."""
    command = [COMMAND, "preview", str(game), "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()


def workbook(path, **sheets):
    """A bare .xlsx. Each sheet is a list of rows of text, or the XML of its rows."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'
    link = f'<Relationship Id="{{}}" Type="{office}/{{}}" Target="{{}}"/>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("[Content_Types].xml", _CONTENT_TYPES)
        book.writestr("_rels/.rels", links.format(link.format("book", "officeDocument", "xl/workbook.xml")))
        listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="{name}"/>' for n, name in enumerate(sheets, 1))
        book.writestr("xl/workbook.xml", f'<workbook {main} xmlns:r="{office}"><sheets>{listed}</sheets></workbook>')
        parts = "".join(link.format(name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
        book.writestr("xl/_rels/workbook.xml.rels", links.format(parts))
        for name, rows in sheets.items():
            data = rows if isinstance(rows, str) else "".join(map(_row, rows))
            book.writestr(f"xl/worksheets/{name}.xml", f"<worksheet {main}><sheetData>{data}</sheetData></worksheet>")
    return path


def _row(cells):
    return "<row>" + "".join(f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>' for cell in cells) + "</row>"
