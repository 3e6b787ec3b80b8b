"""Finds a game by name or path, and loads it."""

import os
import re
import tomllib
from pathlib import Path

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import either, together
from cards.language.names import Names, normalised
from cards.loading import toml_file
from cards.loading.files import inside
from cards.loading.goals import with_goals
from cards.loading.identity import identity_of
from cards.loading.kinds import kinds_of, told_apart
from cards.loading.lists.card_list import DELIMITED, WORKBOOKS, Source, read_cards
from cards.loading.lists.columns import read_choices
from cards.loading.mistakes import Findings
from cards.loading.pictures import PictureFinder
from cards.loading.play import play_of
from cards.loading.reading import Reading
from cards.loading.schema import schema
from cards.loading.settings import Section, read_settings
from cards.loading.values import tidy
from cards.model.cards import POKER, Deck
from cards.model.game import Game, Look
from cards.system.home import typed_path

BUILT_IN = Path(__file__).resolve().parents[1] / "games"


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in BUILT_IN.glob(f"*/{toml_file.NAME}"))


def built_in_names() -> dict[str, str]:
    """Every name that a built-in game answers to."""
    names: dict[str, str] = {}
    for game in built_in_games():
        top = (BUILT_IN / game / toml_file.NAME).read_text("utf-8").partition("\n[")[0]
        names |= dict.fromkeys([game, *tomllib.loads(top).get("aliases", ())], game)
    return names


def locate(name: str) -> Path:
    """The folder or the bare spreadsheet that GAME means. The user's own folder comes before a built-in game."""
    path = typed_path(name)
    if name and (path / toml_file.NAME).is_file():
        return path.resolve()
    if path.is_file() and path.suffix:
        return path.parent.resolve() if path.name == toml_file.NAME else path.parent.resolve() / path.name
    if name in built_in_games():
        return BUILT_IN / name
    if not re.search(r"[/\\.]", name) and (found := Names([], "game", built_in_names()).with_key(normalised(name))):
        return BUILT_IN / found[0]
    raise _not_found(name, path)


def load_game(name: str, reading: Reading = Reading(), *, check_rules: bool = False) -> Game:  # noqa: B008
    """A built-in game, a game folder or a bare spreadsheet. All its mistakes come in one BadInput.

    `check_rules` takes in rules.md, which the referee has no time or need to read.
    """
    path = locate(name)
    findings = Findings()
    try:
        game = _load(path, reading, findings)
        if check_rules and game.is_folder:
            from cards.loading.rulebook import read_rules

            read_rules(game, findings)
    except BadInput as error:
        raise findings.refusal(error) from None
    if findings.mistakes:
        raise findings.refusal()
    if game.is_folder and path.parent != BUILT_IN and name in built_in_names():
        findings.notes.insert(0, f"This is your own folder {path}, and not the built-in game of that name.")
    return replace(game, notes=tuple(findings.notes))


def card_source(path: Path, settings: Section, reading: Reading) -> Source:
    """Where the cards are listed, and how to read them. The command line comes before game.toml."""
    written, bare = settings.section("cards"), path.is_file()
    choices = {field: list(headings) for field, headings in written.section("columns").items()}
    return Source(
        path if bare else written.get("file") or _usual_list(path),
        choices | read_choices(reading.columns),
        reading.encoding or written.get("encoding", "utf-8" if path.parent == BUILT_IN else ""),
        reading.sheet or written.get("sheet", ""),
        bare,
    )


def _load(path: Path, reading: Reading, findings: Findings) -> Game:
    bare = path.is_file()
    pictures = PictureFinder(path.parent if bare else path, trusted=path.parent == BUILT_IN)
    settings = Section() if bare else read_settings(path, schema(pictures), findings)
    declared = settings.section("kinds")
    listed = read_cards(card_source(path, settings, reading), declared.places, pictures, findings)
    cards = tuple(card for card in listed.cards.values() if card.count)
    if bare and (path.parent / toml_file.NAME).exists():
        findings.notes.append(f"Read {path.name} alone. For the {toml_file.NAME} beside it, name their folder instead.")
    look = dict(settings.section("look"))
    name = tidy(path.stem if bare else path.name).strip(". ") or "deck"
    deck = Game(
        id=name,
        title=settings.get("title") or title_from(name),
        folder=pictures.folder,
        kinds=kinds_of(declared, cards),
        cards=cards if "colour" in look else told_apart(cards),
        look=Look(**{"goal_size": look.get("card_size", Look().card_size)} | look),
        blurb=settings.get("blurb", ""),
        credit=settings.get("credit", ""),
        notice=settings.get("notice", ""),
        is_folder=not bare,
        identity=identity_of(path, settings),
        language=settings.get("language", "en"),
        play=play_of(settings.section("play"), findings),
        decks={
            "": Deck(size=look.get("card_size", POKER), style=look.get("style", "ribbon"), back=look.get("back", ""))
        },
    )
    return with_goals(deck, settings, listed, findings)


def title_from(name: str) -> str:
    """'space-pirates' is 'Space Pirates'."""
    # A file's name may hold bytes that the system's encoding could not read.
    name = tidy(os.fsencode(name).decode(errors="ignore"))
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_\s]+", name) if word) or name


def _lists_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*") if file.suffix.lower() in DELIMITED + WORKBOOKS)


def _usual_list(folder: Path) -> Path:
    lists = [file.name for file in _lists_in(folder) if file.stem.lower() == "cards"]
    if len(lists) == 1:
        return inside(folder, lists[0])
    fault = f"has both {together(lists)}. Remove one" if lists else "has no card list. Add cards.csv or cards.xlsx"
    raise BadInput(f'{folder} {fault}, or name the list in {toml_file.NAME}: file = "..." under [cards].')


def _not_found(name: str, path: Path) -> BadInput:
    if name and path.is_dir():
        lists = [str(file) for file in _lists_in(path)][:3]
        cure = f"Name a card list instead, such as {either(lists)}." if lists else "Start a game with `cards new`."
        return BadInput(f"The folder {name} has no {toml_file.NAME}. {cure}")
    files = [*_lists_in(path.parent), *(file.parent for file in path.parent.glob(f"*/{toml_file.NAME}"))]
    what = "file" if path.suffix else "game"
    cure = f"Name {', '.join(built_in_games())}, a game folder or a card spreadsheet."
    return Names(map(str, files), what, built_in_names()).unknown(name, cure)
