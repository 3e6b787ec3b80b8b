"""Reads and writes tags.toml, the record of every photo tag that a game has given out."""

import json
import tomllib
from collections import Counter
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cards.errors import BadInput
from cards.loading.files import read_text
from cards.loading.tags.patterns import is_tag
from cards.system.home import replacing

FORMAT = 2
RECORD = "tags.toml"
# How many ids a game may give out. It takes longer to find each, since it must be unlike all the others.
MAX_IDS = 1_000
_MAX_BYTES = 1_000_000
_HEADING = """\
# The photo tags on the printed cards: one id for each copy. `cards build` adds to this file.
# Keep it with the game, and keep the lines of cards that are gone, or a printed card may be read as another.
"""


class TagRecord(Struct, frozen=True, forbid_unknown_fields=True):
    """Every id that a game reads, by the key of its card or goal."""

    format: int = FORMAT
    # The ids of the game that this one was copied from. They are read, but never printed.
    borrowed: tuple[int, ...] = ()
    cards: dict[str, tuple[int, ...]] = {}
    goals: dict[str, tuple[int, ...]] = {}
    # The key that each cell of the card list's id column last had, which tells when a card has been renamed.
    names: dict[str, str] = {}
    # A checksum of the cards that each goal last asked for, which tells when a goal has been renamed.
    asks: dict[str, str] = {}

    @property
    def ids(self) -> list[int]:
        return [tag for names in (self.cards, self.goals) for ids in names.values() for tag in ids]


def read_record(path: Path) -> TagRecord:
    cure = "Restore it from a copy, or delete it and print every card again."
    try:
        written = tomllib.loads(read_text(path, _MAX_BYTES))
        if written.get("format") not in (1, FORMAT):
            raise BadInput(f"{path} does not say `format = {FORMAT}`. If a newer Meldwright wrote it, upgrade.")
        record = msgspec.convert(written, TagRecord)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise BadInput(f"{path} is damaged: {error}. {cure}") from None
    if len(record.ids) > 2 * MAX_IDS:
        raise BadInput(f"{path} has more than the limit of {2 * MAX_IDS:,} ids. {cure}")
    for tag, uses in Counter(record.ids).items():
        if uses > 1 or not is_tag(tag):
            fault = "is given out twice" if uses > 1 else "is not a tag's"
            raise BadInput(f"{path} is damaged: the id {tag} {fault}. {cure}")
    return record


def write_record(path: Path, record: TagRecord) -> None:
    """In today's format. A file in the old one is kept beside it."""
    if record.format != FORMAT and path.is_file():
        with replacing(path.with_name(f"tags-format-{record.format}.toml")) as draft:
            draft.write_bytes(path.read_bytes())
    lines = [_HEADING + f"format = {FORMAT}"]
    if record.borrowed:
        lines.append(f"borrowed = {list(record.borrowed)}")
    for table, names in (("cards", record.cards), ("goals", record.goals)):
        lines += ["", f"[{table}]", *(f"{_quoted(name)} = {list(ids)}" for name, ids in names.items())]
    for table, texts in (("names", record.names), ("asks", record.asks)):
        if texts:
            lines += ["", f"[{table}]", *(f"{_quoted(key)} = {_quoted(text)}" for key, text in texts.items())]
    with replacing(path) as draft:
        draft.write_text("\n".join(lines) + "\n", "utf-8")


def lent(record: TagRecord) -> TagRecord:
    """The record for a copy of a game, which reads the original's cards but prints tags of its own."""
    # A copy of a copy of a large game would outgrow the limit, so the oldest generation then goes.
    older = set(record.borrowed) if len(record.ids) > MAX_IDS else set()
    cards, goals = (
        {key: tuple(tag for tag in ids if tag not in older) for key, ids in table.items()}
        for table in (record.cards, record.goals)
    )
    record = replace(record, format=FORMAT, cards=cards, goals=goals)
    return replace(record, borrowed=tuple(record.ids))


def _quoted(name: str) -> str:
    """A JSON string is a TOML string, but for this one character."""
    return json.dumps(name, ensure_ascii=False).replace("\x7f", "\\u007f")
