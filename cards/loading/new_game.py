"""Writes a new game folder: a small sample game, a copy of another game, or a spreadsheet with settings beside it."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from msgspec.structs import replace

import templates
from cards.errors import BadInput
from cards.loading.files import built_in_symbols, inside, read_text
from cards.loading.games import Reading, card_source, load_game, locate, title_from
from cards.loading.lists.card_list import read_cards
from cards.loading.mistakes import Findings
from cards.loading.pictures import PictureFinder
from cards.loading.settings import Section
from cards.loading.toml_file import MAX_BYTES, NAME
from cards.model.game import Game

MAX_COPIED = 2_000_000_000
_TEMPLATES = templates.FOLDER / "new"
_DRAFT = ".new-"
_NOT_COPIED = ("output", "__pycache__")


def start_game(folder: Path, source: str, reading: Reading) -> None:
    """`folder` gets the whole game or nothing, and no file is ever written over."""
    if folder.exists() and (not folder.is_dir() or any(not file.name.startswith(".") for file in folder.iterdir())):
        raise BadInput(f"{folder} is already there, and is not an empty folder. Choose another name.")
    origin = locate(source) if source else _TEMPLATES / "starter" / "cards.csv"
    game = replace(load_game(str(origin), reading), title=title_from(folder.resolve().name))
    if game.is_folder:
        if any(reading):
            raise BadInput(f"{source} is copied as it is. To read its cards another way, edit [cards] in its {NAME}.")
        copies, settings = dict(_contents(origin, origin)), ""
    else:
        copies = dict(_pictures(game) if source else _contents(game.folder, game.folder))
        copies[Path("cards" + origin.suffix.lower())] = origin
        settings = _settings(game, origin, reading, starter=not source)
    if sum(file.stat().st_size for file in copies.values()) > MAX_COPIED:
        raise BadInput(
            f"{source} holds more than the limit of {MAX_COPIED // 10**9} GB. Move out what it does not use."
        )
    try:
        _write(folder, copies, settings)
    except PermissionError as error:
        if _DRAFT in str(error.filename):
            error.filename, error.filename2 = str(folder), None
        raise


def _contents(folder: Path, start: Path) -> Iterator[tuple[Path, Path]]:
    """Each file's place in the game's folder, and its real path. A link to a file outside is refused."""
    for parent, folders, names in os.walk(start):
        folders[:] = [name for name in folders if name[0] != "." and name not in _NOT_COPIED]
        for name in names:
            if name[0] != ".":
                place = Path(parent, name).relative_to(folder)
                yield place, inside(folder, place)


def _pictures(game: Game) -> Iterator[tuple[Path, Path]]:
    """A spreadsheet's pictures. Those in a folder come with all of it, since an SVG may draw on its neighbours."""
    named = {name for card in game.cards for name in (card.art, card.back, card.symbol)}
    used = {Path(name) for name in named if name[:1] not in ("", ":")}
    yield from ((place, inside(game.folder, place)) for place in used)
    for top in {place.parts[0] for place in used if len(place.parts) > 1}:
        yield from _contents(game.folder, game.folder / top)


def _settings(game: Game, card_list: Path, reading: Reading, *, starter: bool) -> str:
    source = card_source(card_list, Section(), reading)
    # A column that the bare list set aside would be a mistake in a folder, so it is named as unused.
    set_aside = read_cards(source, (), PictureFinder(game.folder), Findings()).set_aside
    cards: dict[str, object] = {"sheet": reading.sheet, "encoding": reading.encoding}
    cards = {name: value for name, value in cards.items() if value}
    for field in [*source.choices, *set_aside]:
        headings = source.choices.get(field, [])
        cards[f"columns.{field}"] = headings if len(headings) > 1 else "".join(headings)
    jinja = Environment(trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    jinja.filters["toml"] = _toml
    jinja.filters["key"] = lambda name: name if re.fullmatch("[A-Za-z]+", name) else _toml(name)
    template = jinja.from_string(read_text(_TEMPLATES / NAME, MAX_BYTES))
    return template.render(game=game, starter=starter, cards=cards, symbols=[f":{name}" for name in built_in_symbols()])


def _toml(value: object) -> str:
    """Clean text, and lists of it, are written in TOML as in JSON."""
    return json.dumps(value, ensure_ascii=False)


def _write(folder: Path, copies: dict[Path, Path], settings: str) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder if folder.exists() else folder.parent) as scratch:
        draft = Path(scratch, "game")
        for place, file in copies.items():
            (draft / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, draft / place)
        if settings:
            (draft / NAME).write_text(settings, "utf-8")
        if not folder.exists():
            draft.rename(folder)
            return
        # A shell may be standing in the empty folder, so it is filled and not replaced.
        for entry in draft.iterdir():
            entry.rename(folder / entry.name)
