"""Reads game.toml into clean values, by a schema."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names, normalised
from cards.loading import values
from cards.loading.mistakes import Findings, quoted
from cards.loading.settings.toml_file import NAME, Place, TomlFile

FORMAT = 2
MAX_ENTRIES = 500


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


def read_settings(folder: Path, whole: dict[str, Schema], findings: Findings, name: str = NAME) -> Section:
    file = TomlFile(folder, name)
    written = file.parse()
    version = str(written.get("format", FORMAT))
    # A later format may mean anything, so its keys are not worth reporting.
    if re.fullmatch(r"[0-9]{1,9}", version) and int(version) > FORMAT:
        raise BadInput(f"{name} is in format {version}, and this Meldwright reads up to {FORMAT}. Upgrade Meldwright.")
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
        if found := names.with_key(normalised(written)):
            return found[0]
        homes = {"to the top, above every [heading]": self.whole}
        homes |= {f"under [{name}]": inner for name, inner in self.whole.items() if isinstance(inner, dict)}
        for where, inner in homes.items():
            if written in inner:
                raise BadInput(f"This key does not belong here. Move it {where}.")
        raise names.unknown(written, f"The keys here are {either(shape)}.")


def list_of(read: Callable[[Any], str]) -> Callable[[Any], tuple[str, ...]]:
    """A list, or one value alone."""
    return lambda value: tuple(filter(None, map(read, value if isinstance(value, list) else [value])))
