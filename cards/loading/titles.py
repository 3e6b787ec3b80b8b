"""What a game is called, where only its path says."""

import os
import re
from pathlib import Path

from cards.language.names import first_capital
from cards.loading.files import FETCHED
from cards.loading.settings import toml_file
from cards.loading.values import tidy

_GENERIC_WORDS = (
    r"master|all|my|the|main|new|final|untitled|cards?|decks?|list|data(base)?|(spread)?sheets?|book|game|export|input"
    r"|csvs?|public|static|config|dist|docs|src|source|assets|resources|images?|img|pngs?|art|print|out|output|build"
    r"|fronts?|faces?|karten|cartes|cartas|carte|kaarten|karty|liste|mappe|classeur|libro|v"
)
# A list called rules.csv may be one deck among several, and so keeps its name.
_FOLDER_WORDS = (
    r"rules|tts|pnp|contents?|text|files|tables?|components|scripts?|tools|generator|squib|nandeck|cardmaker|generated"
    r"|gimp|inkscape|bin|res|rsrc|lib|rendered|renders?|exports|streaming|examples?|samples?"
)
_GENERIC_LIST, _GENERIC_FOLDER = (
    rf"(?i)_*(({words})[ _.()\d-]*){{1,6}}" for words in (_GENERIC_WORDS, f"{_GENERIC_WORDS}|{_FOLDER_WORDS}")
)
_GENERAL_FOLDERS = ("", "downloads", "desktop", "documents", "pictures", "tmp", "temp", "projects", "repos", "github")


def game_name(path: Path) -> str:
    """A list that is called just "cards", or a folder called "images", goes by the name of the folder that it is in."""
    own = tidy(path.stem if path.is_file() else path.name).strip(". ") or "deck"
    generic = _GENERIC_LIST if path.is_file() else _GENERIC_FOLDER
    if (path / toml_file.NAME).exists() or not re.fullmatch(generic, own) or path.parent.parent.name == FETCHED:
        return own
    for folder in path.parents[:3]:
        if is_general_folder(folder):
            break
        if not re.fullmatch(_GENERIC_FOLDER, folder.name):
            return tidy(folder.name).strip(". ") or own
    return own


def is_general_folder(folder: Path) -> bool:
    """Whether it holds all sorts of things, and not one game's."""
    return folder == Path.home() or folder.name.lower() in _GENERAL_FOLDERS


def title_from(name: str) -> str:
    """'space-pirates' is 'Space Pirates'."""
    # A file's name may hold bytes that the system's encoding could not read.
    name = tidy(os.fsencode(name).decode(errors="ignore"))
    return " ".join(first_capital(word) for word in re.split(r"[-_\s]+", name) if word) or name
