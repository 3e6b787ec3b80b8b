"""The messages in the source, and a pseudo-language in which any English that was missed stands out."""

import csv
import io
import re
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from cards.language.catalogue import LOCALE
from cards.loading.games import BUILT_IN
from tests.support import ROOT

# It borrows Bulgarian's code, plurals and letters.
PSEUDO = "bg"
_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "абцдефгхийклмнопярстувшчъзАБЦДЕФГХИЙКЛМНОПЯРСТУВШЧЪЗ"
)
_KEPT = re.compile(r"(\{[^{}]*\}|</?\w+>|```\w*\n(?:(?<=example\n).*\n)?|\\\w)")


@cache
def messages():
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch, "messages.pot")
        extract = [Path(sys.executable).with_name("pybabel"), "-q", "extract", "-F", "pyproject.toml", "-o", template]
        subprocess.run([*extract, "cards", "generator", "scorer", "templates"], cwd=ROOT, check=True)
        return [message for message in read_po(io.BytesIO(template.read_bytes())) if message.id]


def pseudo(text):
    """In Cyrillic letters, but for blanks and markup."""
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(_KEPT.split(text)))


def pseudo_locale(folder):
    """A copy of the catalogues' folder, with the pseudo-language added as a translator would add a real one."""
    shutil.copytree(LOCALE, folder)
    catalogue = Catalog(PSEUDO, fuzzy=False)
    for each in messages():
        words = tuple(map(pseudo, each.id)) if each.pluralizable else pseudo(each.id)
        catalogue.add(each.id, words, context=each.context)
    with (folder / f"{PSEUDO}.po").open("wb") as file:
        write_po(file, catalogue)
    return folder


def pseudo_game(name, folder):
    """A copy of a built-in game, with its French translation turned into the pseudo-language."""
    shutil.copytree(BUILT_IN / name, folder)
    settings = (folder / "game.toml").read_text("utf-8")
    (folder / "game.toml").write_text(settings.replace('identity = "', 'identity = "pseudo-'), "utf-8")
    values = re.compile(r'(?:(?<== )|(?<=^    ))"[^"]*"', re.MULTILINE)
    french = (folder / "game.fr.toml").read_text("utf-8")
    (folder / f"game.{PSEUDO}.toml").write_text(values.sub(lambda value: pseudo(value[0]), french), "utf-8")
    (folder / f"rules.{PSEUDO}.md").write_text(pseudo((folder / "rules.md").read_text("utf-8")), "utf-8")
    rows = list(csv.DictReader(io.StringIO((folder / "cards.csv").read_text("utf-8"))))
    rows = [row | {f"{field}:{PSEUDO}": pseudo(row.get(field, "")) for field in ("name", "text")} for row in rows]
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return folder


def command_with(locale):
    """The `cards` command, reading its catalogues from another folder."""
    setting = f"import cards.language.catalogue as c, pathlib; c.LOCALE = pathlib.Path({str(locale)!r})"
    return [sys.executable, "-c", f"{setting}; import cards.__main__ as m; m.main()"]


def english_in(text):
    return set(re.findall(r"[A-Za-z]{2,}", text))
