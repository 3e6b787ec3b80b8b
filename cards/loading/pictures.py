"""Finds the picture that a name means: with or without its folder and extension, in any case."""

import re
from pathlib import Path, PurePosixPath

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names
from cards.loading.files import built_in_symbols, inside
from cards.loading.mistakes import quoted
from cards.loading.values import MAX_TEXT, text, tidy

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
USUAL_FOLDERS = ("art", "images", "pictures", "img")


class PictureFinder:
    """The pictures of one folder. `trusted` takes names as they stand, which spares a built-in game the disk."""

    def __init__(self, folder: Path, *, trusted: bool = False) -> None:
        self.folder = folder
        self._trusted = trusted
        self._found: dict[str, str] = {"": ""}
        self._listings: dict[PurePosixPath, dict[str, list[PurePosixPath]]] = {}

    def picture(self, value: object) -> str:
        """Its path within the folder."""
        typed = text(value, MAX_TEXT)
        if self._trusted:
            return typed
        if typed not in self._found:
            self._found[typed] = self._search(typed)
        return self._found[typed]

    def symbol(self, value: object) -> str:
        """One of the built-in symbols, such as `:star`, or an SVG picture."""
        typed = text(value)
        if typed.startswith(":"):
            return ":" + Names(built_in_symbols(), "built-in symbol").find(typed.strip(":"))
        try:
            found = self.picture(typed)
        except BadInput:
            if typed.lower() in built_in_symbols():
                return f":{typed.lower()}"
            raise
        if found and not found.lower().endswith(".svg"):
            raise BadInput(f"{found} cannot be a symbol, which is recoloured. Use an SVG file, or a name like :star.")
        return found

    def _search(self, typed: str) -> str:
        if re.match(r"\w{2,}://|data:", typed):
            raise BadInput(f"{quoted(typed)} is a link, and nothing is fetched. Save the picture in {self.folder}.")
        path = PurePosixPath(typed.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:/", str(path)):
            path = self._within(typed, path)
        folders = [found for start in ("", *USUAL_FOLDERS) for found in self._folders(start / path.parent)]
        for folder in folders:
            files = [file for file in self._listing(folder).get(_plain(path.name), ()) if _is_picture(file)]
            files = [file for file in files if file.name == path.name] or files
            if len(files) > 1:
                raise BadInput(f"{quoted(typed)} could be {either(map(str, files))}. Write the name in full.")
            if files:
                inside(self.folder, str(files[0]))
                return str(files[0])
        raise self._missing(typed, path, folders)

    def _within(self, typed: str, path: PurePosixPath) -> PurePosixPath:
        whole = (self.folder / path).resolve()
        if not whole.is_relative_to(self.folder) or path.parts[0].endswith(":"):
            raise BadInput(
                f"{quoted(typed)} is outside the game's folder. Copy it into {self.folder}, and name it from there."
            )
        return PurePosixPath(whole.relative_to(self.folder).as_posix())

    def _missing(self, typed: str, path: PurePosixPath, folders: list[PurePosixPath]) -> BadInput:
        nearby = folders or [found for start in ("", *USUAL_FOLDERS) for found in self._folders(PurePosixPath(start))]
        files = {file for folder in nearby for files in self._listing(folder).values() for file in files}
        if any(
            file.suffix and _plain(path.name) in (_plain(file.name), _plain(file.stem))
            for file in files
            if not _is_picture(file)
        ):
            return BadInput(f"{quoted(typed)} is not an SVG, PNG or JPEG picture. Save it as one of those.")
        stems = {file.stem: str(file) for file in sorted(files) if _is_picture(file)}
        near = [stems[stem] for stem in Names(stems, "picture").near(path.stem)]
        cure = f"Did you mean {either(near[:2])}?" if near else f"Put it in {self.folder}, or leave it out."
        return BadInput(f"There is no picture {quoted(typed)}. {cure}")

    def _folders(self, path: PurePosixPath) -> list[PurePosixPath]:
        found = [PurePosixPath()]
        for part in path.parts:
            found = [inner for folder in found for inner in self._listing(folder).get(_plain(part), ())]
        return found

    def _listing(self, folder: PurePosixPath) -> dict[str, list[PurePosixPath]]:
        """What a folder holds, by name and by stem. A link that leads out of the game holds nothing."""
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            real = (self.folder / folder).resolve() if (self.folder / folder).is_dir() else None
            for entry in sorted(real.iterdir()) if real and real.is_relative_to(self.folder) else ():
                for spelling in {_plain(entry.name), _plain(entry.stem)}:
                    listing.setdefault(spelling, []).append(folder / entry.name)
        return self._listings[folder]


def _plain(name: str) -> str:
    return tidy(name).casefold()


def _is_picture(file: PurePosixPath) -> bool:
    return file.suffix.lower() in SUFFIXES
