"""Finds the picture that a name means: with or without its folder and extension, in any case."""

import os
import re
from collections.abc import Sequence
from copy import copy
from functools import cached_property
from pathlib import Path, PurePosixPath

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names
from cards.loading.art.picture_folders import PictureFolder, is_picture
from cards.loading.files import built_in_symbols, inside, real_path_in
from cards.loading.lists.contents import is_file, is_link
from cards.loading.mistakes import Curable, as_typed, quoted
from cards.loading.reading import DRAFT, Reading
from cards.loading.titles import is_general_folder
from cards.loading.values import MAX_TEXT, text
from cards.model.cards import MISSING

_FOR_LISTS = ("data", "csv", "csvs", "lists", "sheets", "decks", "cards", "src", "source", "input")
_ABOUT_DRAFTS = "--draft prints a placeholder for each missing picture."
# A project's top folder has one of these, and is at most so far above its list.
_PROJECT_FILES, _DEEPEST_LIST = (".git", "README.md", "readme.md", "README.txt", "README"), 3


class _NotThere(Curable):
    """A picture that is missing, for which a draft has a placeholder."""

    def __init__(self, message: str = "", options: Reading = DRAFT) -> None:
        super().__init__(message, options)


def _path_of(typed: str) -> PurePosixPath:
    """Windows copies a path with backslashes, and in quotes."""
    return PurePosixPath(typed.strip('"').replace("\\", "/").replace("\0", "?"))


def _leads_out(path: PurePosixPath) -> bool:
    return path.is_absolute() or ".." in path.parts or bool(re.match("[A-Za-z]:/", str(path)))


def _moved(path: PurePosixPath) -> PurePosixPath:
    """Without the drive, the root or the steps up that it begins with."""
    return PurePosixPath(*(part for part in path.parts if part.strip("/") not in ("", "..") and ":" not in part))


class PictureFinder:
    """The pictures of a game's folder, and of the `others` that the user named.

    `trusted` takes names as they stand, which spares a built-in game the disk. A `draft` does without missing ones.
    """

    def __init__(
        self, folder: Path, others: Sequence[Path] = (), *, trusted: bool = False, draft: bool = False
    ) -> None:
        self.folder = folder
        self.missing: list[str] = []
        # The pictures that were taken for a name that fits several, or none exactly.
        self.guessed: list[str] = []
        self._folders = [PictureFolder(folder, ""), *(PictureFolder(each, f"{each.as_posix()}/") for each in others)]
        self._trusted, self._draft = trusted, draft
        self._found: dict[str, str] = {"": ""}
        self._has_advised = False

    def strictly(self) -> "PictureFinder":
        """The same, with no placeholders."""
        strict = copy(self)
        strict._draft = False
        return strict

    def has(self, typed: str) -> bool:
        """Whether the name means one picture or several."""
        try:
            return bool(typed) and (self._trusted or bool(self._candidates(typed)))
        except BadInput:
            return False

    def likeliest_file(self, typed: str) -> Path | None:
        try:
            return next((inside(folder.path, str(file)) for folder, file in self._candidates(typed)), None)
        except BadInput:
            return None

    def has_or_knows_of(self, typed: str) -> bool:
        """Whether it is here, or in another folder that a message can name."""
        try:
            return bool(self._candidates(typed) or self.project_with(typed))
        except BadInput as error:
            return isinstance(error, Curable) and bool(error.options.art)

    def folders_with(self, name: str) -> list[Path]:
        """For each picture that a name fits, the folder to find it in: its own, or one above for --art to name."""
        path = _path_of(name)
        if is_link(name) or not path.name or _leads_out(path):
            return []
        # A download has a great many neighbours, and none of them is its own.
        if is_general_folder(self.folder):
            return [folder.path / file.parent for folder in self._folders for file in folder.at(path)]
        here = [folder.path / file.parent for folder, file in self._candidates(name)]
        return here or ([above[0]] * above[1] if (above := self._found_above(name)) else [])

    def picture(self, value: object) -> str:
        """Its path within the game's folder, or else its whole path."""
        typed = text(value, MAX_TEXT)
        if self._trusted:
            return typed
        try:
            if typed not in self._found:
                self._found[typed] = self._search(typed)
        except _NotThere as error:
            if not self._draft:
                advice = f" {_ABOUT_DRAFTS}" if error.options == DRAFT and not self._has_advised else ""
                self._has_advised |= bool(advice)
                raise Curable(f"{error}{advice}", error.options) from None
            self.missing.append(typed)
            return MISSING + typed
        return self._found[typed]

    def icon(self, value: object) -> str:
        """One of the built-in symbols, such as `:star`, or a picture."""
        typed = text(value)
        if typed.startswith(":"):
            return ":" + Names(built_in_symbols(), "built-in symbol").find(typed.strip(":"))
        if typed.lower() in built_in_symbols() and not self.has(typed):
            return f":{typed.lower()}"
        return self.picture(typed)

    def symbol(self, value: object) -> str:
        """An icon that is drawn in one colour. A draft does without one that is missing."""
        found = self.icon(value)
        if found.lower().endswith((".jpg", ".jpeg", ".bmp")):
            raise BadInput(f"{found} cannot be a symbol, which is recoloured. Use an SVG file, or a name like :star.")
        return "" if found.startswith(MISSING) else found

    def _search(self, typed: str) -> str:
        found = self._candidates(typed)
        if not found:
            # Finding a near name takes time, and a draft shows no message.
            raise _NotThere() if self._draft else self._missing(typed)
        names = [folder.prefix + str(file) for folder, file in found]
        if len(names) > 1 and not self._draft:
            cure = "Write the name in full. To take the first for now, give --draft"
            raise Curable(f"{quoted(typed)} could be {either(names[:5])}. {cure}", DRAFT)
        folder, file = found[0]
        is_another_format = is_file(typed) and _path_of(typed).suffix.lower() != file.suffix.lower()
        if len(names) > 1 or is_another_format or is_link(typed):
            self.guessed.append(f"{names[0]} for {quoted(typed)}")
        inside(folder.path, str(file))
        return names[0]

    def _candidates(self, typed: str) -> list[tuple[PictureFolder, PurePosixPath]]:
        if not is_link(typed):
            path = _path_of(typed)
            # A picture may have been saved again in another format.
            return self._fitting(typed, path) or (self._fitting(typed, path.with_suffix("")) if is_file(typed) else [])
        from urllib.parse import unquote

        saved = PurePosixPath(_path_of(unquote(re.split("[?#]", typed)[0])).name)
        if found := self._fitting(typed, saved) if is_picture(saved) else []:
            return found
        raise _NotThere(f"{quoted(typed)} is a link, and nothing is fetched. Save the picture in {self.folder}.")

    def _fitting(self, typed: str, path: PurePosixPath) -> list[tuple[PictureFolder, PurePosixPath]]:
        places = [(folder, path) for folder in self._folders]
        if _leads_out(path):
            places = self._within(typed, path)
        for look in (PictureFolder.at, PictureFolder.anywhere):
            for folder, place in places:
                if files := look(folder, place) if place.name else []:
                    return [(folder, file) for file in [each for each in files if each.name == path.name] or files]
        return []

    def _within(self, typed: str, path: PurePosixPath) -> list[tuple[PictureFolder, PurePosixPath]]:
        """Where to look for a picture that is named by its whole path, or by one that goes up."""
        whole = self.folder / str(path)
        for folder in self._folders:
            if real := real_path_in(folder.path, whole):
                return [(folder, PurePosixPath(real.relative_to(folder.path).as_posix()))]
        # A path that leads nowhere was written on another computer, or before the files were moved.
        if str(path).startswith("//") or not os.path.lexists(whole):
            return [(folder, _moved(path)) for folder in self._folders]
        # Of ../art/beasts/wolf.png, the folder ../art, which may hold the other cards' pictures too.
        top = whole.parent
        if path.parts[0] == "..":
            top = self.folder.joinpath(*path.parent.parts[: path.parts.count("..") + 1])
        raise self._outside(typed, Path(os.path.normpath(top)))

    def _outside(self, typed: str, folder: Path, *, in_doubt: bool = False) -> _NotThere:
        """`in_doubt` says that several pictures there fit the name."""
        options = Reading(art=(folder,), draft=in_doubt)
        cure = f"Copy it into {self.folder} or, if you trust the list, give {as_typed(options)}"
        return _NotThere(f"{quoted(typed)} is outside the game's folder. {cure}", options)

    def _missing(self, typed: str) -> BadInput:
        path = _path_of(typed)
        stems = {
            file.stem: folder.prefix + str(file)
            for folder in self._folders
            for files in folder.index.values()
            for file in files
        }
        if above := self._found_above(typed):
            return self._outside(typed, above[0], in_doubt=above[1] > 1)
        if _leads_out(path):
            return _NotThere(f"{quoted(typed)} is outside the game's folder, or missing. Put it in {self.folder}.")
        if near := [stems[stem] for stem in Names(stems, "picture").near(path.stem)]:
            return _NotThere(f"There is no picture {quoted(typed)}. Did you mean {either(near[:2])}?")
        if re.fullmatch(r"\.(tiff?|psd|xcf|ai|eps|pdf|heic|avif)", path.suffix.lower()):
            return _NotThere(f"{quoted(typed)} is not an SVG, PNG, JPEG or WebP picture. Save it as one of those.")
        return _NotThere(
            f"There is no picture {quoted(typed)}. Put it in {self.folder}, or name its folder with --art."
        )

    def project_with(self, typed: str) -> Path | None:
        """A folder above in which --art would find it. A list in data/ often has its pictures in img/."""
        return above[0] if (above := self._found_above(typed)) else None

    def _found_above(self, typed: str) -> tuple[Path, int] | None:
        """The folder, and how many of its pictures fit."""
        path = _path_of(typed)
        path = _moved(path) if _leads_out(path) else path
        if not path.name:
            return None
        for folder, is_project in self._above:
            if files := folder.at(path) or (is_project and folder.anywhere(path)):
                return folder.path, len(files)
        return None

    @cached_property
    def _above(self) -> list[tuple[PictureFolder, bool]]:
        """The folders up to the project's top, if there is one. Only a project is searched, and no home folder."""
        upwards = [self.folder, *self.folder.parents[:_DEEPEST_LIST]]
        tops = [step for step, folder in enumerate(upwards) if any(os.path.lexists(folder / n) for n in _PROJECT_FILES)]
        if top := next((step for step in tops if step and upwards[step] != Path.home()), 0):
            return [(PictureFolder(folder, ""), True) for folder in upwards[1 : top + 1]]
        return [(PictureFolder(self.folder.parent, ""), self.folder.name.casefold() in _FOR_LISTS)]
