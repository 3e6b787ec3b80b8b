"""Which photo tag each physical card carries. An id that has been given out never goes to another card."""

import zlib
from collections.abc import Iterable

from msgspec import Struct, json
from msgspec.structs import replace

from cards.loading.files import inside
from cards.loading.games import BUILT_IN
from cards.loading.identity import keep_identity
from cards.loading.tags.patterns import PatternDraw
from cards.loading.tags.record import FORMAT, MAX_IDS, TagRecord, read_record, write_record
from cards.loading.tags.record import RECORD as RECORD
from cards.model.cards import Card
from cards.model.game import Game

# These belong to the built-in games, for good.
BUILT_IN_IDS = range(164)
# In points. A tag would hide most of a narrower card.
NARROWEST_TAGGED = 100


class Tags(Struct, frozen=True):
    """The ids to print, by key. A card that could not be given one is left out, and `notes` says why."""

    cards: dict[str, tuple[int, ...]] = {}
    goals: dict[str, int] = {}
    notes: tuple[str, ...] = ()


def tags_of(game: Game, *, assign: bool = False, keep: bool = True) -> Tags:
    """With `assign`, new cards get ids. A preview passes `keep=False`, so that half-typed names use up none."""
    if not (game.is_folder and game.goals):
        return Tags()
    stored = _stored(game)
    record = _following_renames(game, stored)
    if not assign:
        return _to_print(game, record)
    lacking = _lacking(game, record)
    if lacking > (left := max(0, MAX_IDS - len(_printable(game, record, record.ids)))):
        return _to_print(game, record, f"{_untagged(lacking)}: only {left} of a game's {MAX_IDS:,} ids are left.")
    if not keep:
        return _to_print(game, _extended(game, record))
    # A record in the first format is left as it is, until it must hold more ids.
    if not lacking and record == stored and (stored.format != FORMAT or stored.asks == _asks(game)):
        return _to_print(game, record)
    try:
        return _to_print(game, _assign(game))
    except OSError as error:
        # An id that is printed but not recorded could not be read.
        why = f"{RECORD} cannot be saved in {game.folder} ({error.strerror or 'another build is holding it'})"
        note = f"{_untagged(lacking)}: {why}. For tags, build from a folder you can write to."
        return _to_print(game, record, *([note] if lacking else []))


def record_of(game: Game) -> TagRecord:
    """Every id that the game reads, by the key that its card has now."""
    return _following_renames(game, _stored(game))


def _stored(game: Game) -> TagRecord:
    if not (game.is_folder and (game.folder / RECORD).exists()):
        return TagRecord()
    return read_record(inside(game.folder, RECORD))


def _following_renames(game: Game, record: TagRecord) -> TagRecord:
    return _following_goals(game, _following_cards(game, record))


def _following_cards(game: Game, record: TagRecord) -> TagRecord:
    """A renamed card is known by its cell in the id column, or by its old name among its aliases."""
    keys_by_cell: dict[str, set[str]] = {}
    for card in game.cards:
        keys_by_cell.setdefault(card.identity, set()).add(card.key)
    names = {cell: key for cell, (key, *others) in keys_by_cell.items() if cell and not others}
    new_keys = {alias.casefold(): card.key for card in game.cards for alias in card.aliases}
    renamed = {old: new_keys[old.casefold()] for old in record.cards if old.casefold() in new_keys}
    # Ids are often row numbers, which shift. So only a card that is gone can have become one that is new.
    renamed |= {
        old: names[cell] for cell, old in record.names.items() if cell in names and names[cell] not in record.cards
    }
    cards: dict[str, tuple[int, ...]] = {}
    for old, ids in record.cards.items():
        key = old if old in game.supply else renamed.get(old, old)
        cards[key] = (*cards.get(key, ()), *ids)
    return replace(record, cards=cards, names=names)


def _following_goals(game: Game, record: TagRecord) -> TagRecord:
    """A goal that is gone has become a new one that asks for the same cards."""
    gone = {checksum: key for key, checksum in record.asks.items() if key in record.goals and key not in game.goals}
    renamed = {
        gone.pop(checksum): key for key, checksum in _asks(game).items() if key not in record.goals and checksum in gone
    }
    return replace(record, goals={renamed.get(key, key): ids for key, ids in record.goals.items()})


def _asks(game: Game) -> dict[str, str]:
    return {key: f"{zlib.crc32(json.encode(goal.alternatives)):08x}" for key, goal in game.goals.items()}


def _untagged(count: int) -> str:
    return "1 card gets no photo tag" if count == 1 else f"{count:,} cards get no photo tag"


def _printable(game: Game, record: TagRecord, ids: Iterable[int]) -> tuple[int, ...]:
    """A copy of a game still reads the original's cards, but its own must not pass for them."""
    if game.folder.parent == BUILT_IN:
        return tuple(ids)
    return tuple(tag for tag in ids if tag not in BUILT_IN_IDS and tag not in record.borrowed)


def _tagged(game: Game) -> dict[str, int]:
    """How many copies of each card carry a tag."""
    roomy = {card.key for card in _played(game) if _has_room(game, card)}
    return {key: count for key, count in game.supply.items() if key in roomy}


def _played(game: Game) -> list[Card]:
    """The cards that can be in a hand, and those that stand for the players. Tokens are neither."""
    return [card for card in game.cards if card.key in game.draw_pile or card.key in game.roles]


def _has_room(game: Game, card: Card) -> bool:
    return not card.face and min(game.deck_of(card).size) >= NARROWEST_TAGGED


def _to_print(game: Game, record: TagRecord, *notes: str) -> Tags:
    cards = {key: _printable(game, record, record.cards.get(key, ()))[:count] for key, count in _tagged(game).items()}
    goals = {key: _printable(game, record, record.goals.get(key, ())) for key in game.goals}
    if bare := sum(card.count for card in _played(game) if not _has_room(game, card)):
        notes += (f"{_untagged(bare)}: finished pictures and small cards have no room for one. Type or tap those.",)
    return Tags(
        {key: ids for key, ids in cards.items() if ids}, {key: ids[0] for key, ids in goals.items() if ids}, notes
    )


def _lacking(game: Game, record: TagRecord) -> int:
    tags = _to_print(game, record)
    return sum(_tagged(game).values()) - sum(map(len, tags.cards.values())) + len(game.goals) - len(tags.goals)


def _assign(game: Game) -> TagRecord:
    from filelock import FileLock

    keep_identity(game)
    with FileLock(game.folder / f".{RECORD}.lock", timeout=30):
        # Read again: another build may have got here first.
        record = replace(_extended(game, record_of(game)), asks=_asks(game))
        write_record(game.folder / RECORD, record)
    return record


def _extended(game: Game, record: TagRecord) -> TagRecord:
    """The record, with ids for the cards that lack them."""
    if not _lacking(game, record):
        return record
    draw = PatternDraw(record.ids)

    def topped_up(table: str, given: dict[str, tuple[int, ...]], copies: dict[str, int]) -> dict[str, tuple[int, ...]]:
        given = dict(given)
        for key, count in copies.items():
            for copy in range(len(_printable(game, record, given.get(key, ()))), count):
                given[key] = (*given.get(key, ()), draw.next(f"{game.identity}/{table}/{key}/{copy}"))
        return given

    cards = topped_up("cards", record.cards, _tagged(game))
    return replace(record, cards=cards, goals=topped_up("goals", record.goals, dict.fromkeys(game.goals, 1)))
