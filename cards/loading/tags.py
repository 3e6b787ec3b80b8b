"""Which photo tag each physical card carries. The record is tags.toml in the game's folder, and it only ever grows."""

import json
import tomllib
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from cards.errors import BadInput
from cards.language.names import slug
from cards.loading.files import inside, read_text
from cards.loading.games import BUILT_IN
from cards.model.game import Game
from cards.system.home import data_folder, replacing

FORMAT = 1
RECORD = "tags.toml"
ALL_IDS = range(587)
# Those below belong to the built-in games, for good.
FREE_IDS = range(164, len(ALL_IDS))
_MAX_BYTES = 1_000_000
_HEADING = """\
# The photo tags on the printed cards: one id for each copy. `cards build` adds to this file.
# Keep it with the game, and keep the lines of cards that are gone, or a printed card may be read as another.
"""


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Every id that a game has ever given out, with the name that it was printed under."""

    format: int = FORMAT
    cards: dict[str, tuple[int, ...]] = {}
    goals: dict[str, tuple[int, ...]] = {}

    @property
    def ids(self) -> list[int]:
        return [tag for names in (self.cards, self.goals) for ids in names.values() for tag in ids]


class Tags(Struct, frozen=True):
    """The ids to print. A card that could not be given one is left out, and `notes` says why."""

    cards: dict[str, tuple[int, ...]] = {}
    goals: dict[str, int] = {}
    notes: tuple[str, ...] = ()


def tags_of(game: Game, *, assign: bool = False, keep: bool = True) -> Tags:
    """With `assign`, new cards get ids. A preview passes `keep=False`, so that half-typed names use up none."""
    if not (game.is_folder and game.goals):
        return Tags()
    record = record_of(game)
    lacking = _lacking(game, record)
    if not (assign and lacking):
        return _to_print(game, record)
    if lacking > (left := len(_free(record))):
        return _to_print(game, record, f"{_untagged(lacking)}: only {left} of the {len(FREE_IDS)} ids are left.")
    if not keep:
        return _to_print(game, _extended(game, record))
    try:
        return _to_print(game, _assign(game))
    except OSError as error:
        # An id that is printed but not recorded could go to another card later.
        why = f"{RECORD} cannot be saved in {game.folder} ({error.strerror or 'another build is holding it'})"
        return _to_print(game, record, f"{_untagged(lacking)}: {why}. For tags, build from a folder you can write to.")


def record_of(game: Game) -> Record:
    if not (game.is_folder and (game.folder / RECORD).exists()):
        return Record()
    return read_record(inside(game.folder, RECORD))


def read_record(path: Path) -> Record:
    cure = "Restore it from a copy, or delete it and print every card again."
    try:
        written = tomllib.loads(read_text(path, _MAX_BYTES))
        if written.get("format") != FORMAT:
            raise BadInput(f"{path} does not say `format = {FORMAT}`. If a newer Meldwright wrote it, upgrade.")
        record = msgspec.convert(written, Record)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise BadInput(f"{path} is damaged: {error}. {cure}") from None
    for tag, uses in Counter(record.ids).items():
        if tag not in ALL_IDS or uses > 1:
            fault = "is given out twice" if uses > 1 else f"is not between 0 and {ALL_IDS[-1]}"
            raise BadInput(f"{path} is damaged: the id {tag} {fault}. {cure}")
    return record


def _untagged(count: int) -> str:
    return "1 card gets no photo tag" if count == 1 else f"{count:,} cards get no photo tag"


def _printable(game: Game, ids: tuple[int, ...]) -> tuple[int, ...]:
    """A copy of a built-in game still reads the original's cards, but its own must not pass for them."""
    return tuple(tag for tag in ids if tag in FREE_IDS or game.folder.parent == BUILT_IN.resolve())


def _to_print(game: Game, record: Record, *notes: str) -> Tags:
    cards = {name: _printable(game, record.cards.get(name, ()))[:count] for name, count in game.supply.items()}
    goals = {name: _printable(game, record.goals.get(name, ())) for name in game.goals}
    return Tags(
        {name: ids for name, ids in cards.items() if ids}, {name: ids[0] for name, ids in goals.items() if ids}, notes
    )


def _lacking(game: Game, record: Record) -> int:
    tags = _to_print(game, record)
    return sum(game.supply.values()) - sum(map(len, tags.cards.values())) + len(game.goals) - len(tags.goals)


def _free(record: Record) -> set[int]:
    return set(FREE_IDS).difference(record.ids)


def _assign(game: Game) -> Record:
    from filelock import FileLock

    with FileLock(game.folder / f".{RECORD}.lock", timeout=30):
        # Read again: another build may have got here first.
        record = _extended(game, record_of(game))
        _write(game.folder / RECORD, record)
    with suppress(OSError):
        _write(_home_copy(game), record)
    return record


def _extended(game: Game, record: Record) -> Record:
    """The record, with ids for the cards that lack them.

    Users' games all draw on the same ids. So a game first takes those that no other game on this computer has,
    and scatters its choice, which makes a hand from a stranger's game show ids that this one does not know.
    """
    free, elsewhere = _free(record), _taken_elsewhere(game)

    def topped_up(given: dict[str, tuple[int, ...]], copies: dict[str, int]) -> dict[str, tuple[int, ...]]:
        given = dict(given)
        for name, count in copies.items():
            for copy in range(len(_printable(game, given.get(name, ()))), count):
                if choices := sorted(free - elsewhere or free):
                    start = FREE_IDS[_scatter(f"{game.title}/{name}/{copy}") % len(FREE_IDS)]
                    tag = next((tag for tag in choices if tag >= start), choices[0])
                    free.remove(tag)
                    given[name] = (*given.get(name, ()), tag)
        return given

    return Record(FORMAT, topped_up(record.cards, game.supply), topped_up(record.goals, dict.fromkeys(game.goals, 1)))


def _scatter(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest())


def _home_copy(game: Game) -> Path:
    return data_folder() / "tags" / f"{slug(game.id)}-{slug(game.title)}.toml"


def _taken_elsewhere(game: Game) -> set[int]:
    own = _home_copy(game)
    taken: set[int] = set()
    for path in set(own.parent.glob("*.toml")) - {own}:
        with suppress(BadInput, OSError):
            taken.update(read_record(path).ids)
    return taken


def _write(path: Path, record: Record) -> None:
    lines = [_HEADING + f"format = {FORMAT}"]
    for table, names in (("cards", record.cards), ("goals", record.goals)):
        lines += ["", f"[{table}]", *(f"{_quoted(name)} = {list(ids)}" for name, ids in names.items())]
    with replacing(path) as draft:
        draft.write_text("\n".join(lines) + "\n", "utf-8")


def _quoted(name: str) -> str:
    """A JSON string is a TOML string, but for this one character."""
    return json.dumps(name, ensure_ascii=False).replace("\x7f", "\\u007f")
