"""Parses game.toml, and finds the line of a setting for a message."""

import re
import tomllib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cards.errors import BadInput
from cards.loading.files import inside, read_text
from cards.loading.mistakes import quoted

NAME = "game.toml"
MAX_BYTES = 200_000

_KEY = r"""(?:"[^"]*"|'[^']*'|[\w .-])+"""
_STATEMENT = re.compile(rf"\s*(?:\[(?P<table>{_KEY})\]\s*(?:#|$)|(?P<key>{_KEY})=)")
# The first whose pattern is found in the line and the parser's complaint gives the cure.
_CURES = (
    ("twice|overwrite|Duplicate", "This is set twice. Keep one."),
    ("^```", "Delete this line."),
    ("(=|^|[.\\[{,])\\s*[“”‘’]", 'Use straight quotes, "like these", around names and text.'),
    ("Unescaped|hex value", "Write / instead of \\ in a file's name."),
    (r"^\[[\w.-]+$|^\[.*[\"']$", "Close the heading with ]."),
    (r"^[\w.-]+\]$", "Open the heading with [."),
    ("Expected '[]=]'", 'Put a name that has spaces or accents in quotes, and = after it: "Elf Bread" = 2.'),
    ("Invalid value|Expected newline", 'Put text in quotes, "like this", and write true or false in small letters.'),
    ("", "Look for a missing quote, comma or bracket here or just above."),
)


class TomlFile:
    def __init__(self, folder: Path, name: str = NAME) -> None:
        self.name = name
        text = re.sub(r"\r\n?", "\n", read_text(inside(folder, name), MAX_BYTES))
        # Text copied from a web page brings no-break spaces, which TOML allows only within quotes.
        self._text = re.sub(r"""(?m)^[^"'\n]+""", lambda start: start[0].replace("\u00a0", " "), text)

    def parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            lines = self._text.rstrip().split("\n")
            found = re.search(r"at line (\d+)", str(error))
            number = min(int(found[1]), len(lines)) if found else len(lines)
            line = lines[number - 1].strip()
            cure = next(cure for sign, cure in _CURES if re.search(sign, line) or re.search(sign, str(error)))
            raise BadInput(f"{self.name}, line {number}: Cannot read `{quoted(line)[1:-1]}`. {cure}") from None

    @cached_property
    def lines(self) -> dict[tuple[str, ...], int]:
        """Where each table and key is written. The parser does not say."""
        lines: dict[tuple[str, ...], int] = {}
        table: tuple[str, ...] = ()
        for number, line in enumerate(self._text.split("\n"), 1):
            if found := _STATEMENT.match(line):
                with suppress(ValueError):
                    if found["table"]:
                        table = _path(found["table"])
                    path = table if found["table"] else table + _path(found["key"])
                    for depth in range(1, min(len(path), 5) + 1):
                        lines.setdefault(path[:depth], number)
        return lines


def _path(dotted: str) -> tuple[str, ...]:
    path: list[str] = []
    table = tomllib.loads(f"{dotted} = {{}}")
    while table:
        ((part, table),) = table.items()
        path.append(part)
    return tuple(path)


class Place(NamedTuple):
    """A setting, by its keys as they are written. Its line is looked for only if it is shown."""

    file: TomlFile
    path: tuple[str, ...] = ()

    def at(self, key: str) -> "Place":
        return Place(self.file, (*self.path, key))

    def __str__(self) -> str:
        for depth in range(len(self.path), 0, -1):
            if line := self.file.lines.get(self.path[:depth]):
                return f"{self.file.name}, line {line}, {quoted(self.path[-1])[1:-1]}"
        return self.file.name
