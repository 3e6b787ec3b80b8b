"""What game.toml may say, and the reading of it into clean values."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from cards import typefaces
from cards.errors import BadInput, either
from cards.files import inside
from cards.loading import values
from cards.loading.columns import USUAL
from cards.loading.mistakes import Findings, quoted
from cards.loading.pictures import PictureFinder
from cards.loading.toml_file import NAME, Place, TomlFile
from cards.names import Names, key

FORMAT = 1
MAX_ENTRIES = 500
MAX_PLAYERS = 9
STYLES = ("ribbon", "banner")


class Each(NamedTuple):
    """A table whose keys are the user's own names, such as the kinds."""

    entry: "Schema"


Schema = Callable[[Any], Any] | dict[str, "Schema"] | Each


class Section(dict[str, Any]):
    """A table's clean values. One that was mistaken is left out."""

    def __init__(self, place: Place | None = None) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def place_of(self, name: str) -> object:
        return self.places.get(name) or self.place or NAME

    def section(self, name: str) -> "Section":
        found: Section = self.get(name, Section(self.place))
        return found


def schema(pictures: PictureFinder) -> dict[str, Schema]:
    text, name, colour, picture = values.text, values.name, values.colour, pictures.picture

    def font(value: object) -> str:
        return _font(pictures.folder, value)

    return {
        "format": values.positive,
        "title": name,
        "aliases": _list_of(name),
        "blurb": text,
        "credit": text,
        "notice": text,
        "cards": {
            "file": lambda value: inside(pictures.folder, name(value).replace("\\", "/")),
            "sheet": name,
            "encoding": name,
            "columns": dict.fromkeys(USUAL, _list_of(text)),
        },
        "rules": {
            "goal_word": lambda value: values.spelling(name(value)),
            "dealt": values.yes_or_no,
            "to_win": values.positive,
            "players": _players,
            "hand": values.positive,
            "role": name,
            "play": name,
            "turn": _list_of(text),
            "wilds": Each(_list_of(name)),
            "attacks": Each({"takes": values.positive, "of": _list_of(name)}),
            "verdicts": Each(text),
        },
        "look": {
            "style": lambda value: Names(STYLES, "style").find(name(value)),
            **dict.fromkeys(("colour", "accent", "paper", "ink"), colour),
            **dict.fromkeys(("title_font", "text_font"), font),
            **dict.fromkeys(("card_size", "goal_size"), values.size),
            **dict.fromkeys(("back", "goal_back", "role_back", "lid"), picture),
        },
        "kinds": Each({"plural": name, "colour": colour, "symbol": pictures.symbol, "text": text, "action": name}),
        "goals": Each({"needs": Each(values.positive), "art": picture, "text": text}),
    }


def read_settings(pictures: PictureFinder, findings: Findings) -> Section:
    file = TomlFile(pictures.folder)
    written = file.parse()
    version = str(written.get("format", FORMAT))
    # A later format may mean anything, so its keys are not worth reporting.
    if re.fullmatch(r"[0-9]{1,9}", version) and int(version) > FORMAT:
        raise BadInput(f"{NAME} is in format {version}, and this Meldwright reads format {FORMAT}. Upgrade Meldwright.")
    whole = schema(pictures)
    settings: Section = _Reader(whole, findings).read(written, whole, Place(file))
    return settings


class _Reader(NamedTuple):
    whole: dict[str, Schema]
    findings: Findings

    def read(self, value: object, shape: Schema, place: Place) -> Any:
        if not isinstance(shape, dict | Each):
            return shape(value)
        if not isinstance(value, dict):
            heading = ".".join(part if re.fullmatch(r"[A-Za-z_]+", part) else quoted(part) for part in place.path)
            raise BadInput(
                f"This should be a table. Write [{heading}], and below it a line like name = value for each entry."
            )
        if len(value) > MAX_ENTRIES:
            raise BadInput(f"This has more than the limit of {MAX_ENTRIES} entries. Take some out.")
        section = Section(place)
        for written, entry in value.items():
            with self.findings.at(place.at(written)):
                name = values.name(written) if isinstance(shape, Each) else self._setting(written, shape)
                if name in section.places:
                    raise BadInput(f"{name} is set twice. Keep one.")
                section.places[name] = place.at(written)
                section[name] = self.read(
                    entry, shape.entry if isinstance(shape, Each) else shape[name], place.at(written)
                )
        return section

    def _setting(self, written: str, shape: dict[str, Schema]) -> str:
        if written in shape:
            return written
        names = Names(shape, "key")
        if found := names.with_key(key(written)):
            return found[0]
        homes = {"at the top, above every [heading]": self.whole}
        homes |= {f"under [{name}]": inner for name, inner in self.whole.items() if isinstance(inner, dict)}
        for where, inner in homes.items():
            if written in inner:
                raise BadInput(f"This key does not belong here. Move it {where.replace('at the', 'to the')}.")
        raise names.unknown(written, f"The keys here are {either(shape)}.")


def _list_of(read: Callable[[Any], str]) -> Callable[[Any], tuple[str, ...]]:
    """A list, or one value alone."""
    return lambda value: tuple(filter(None, map(read, value if isinstance(value, list) else [value])))


def _players(value: object) -> tuple[int, int]:
    """[2, 4], "2-4" or 4."""
    counts = [values.positive(part) for part in (value if isinstance(value, list) else re.split("-|–|to", str(value)))]
    if len(counts) not in (1, 2) or not counts[0] <= counts[-1] <= MAX_PLAYERS:
        raise BadInput(f"Give the fewest and the most players, up to {MAX_PLAYERS}: [2, 4].")
    return counts[0], counts[-1]


def _font(folder: Path, value: object) -> str:
    typed = values.name(value).replace("\\", "/")
    if Path(typed).suffix:
        inside(folder, typed)
        return typed
    return Names(typefaces.BUILT_IN, "built-in font").find(typed)
