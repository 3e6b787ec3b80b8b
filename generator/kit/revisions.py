"""What each build printed, kept so that the next can tell which copies are new.

A copy is known by how it looks, not by its row: by the digests of its faces in full ink, with no tag or stamp.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from pathlib import PurePath
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cards.model.cards import Card
from generator.kit.pieces import Piece

_LONGEST_HINT = 60


class PrintedCopy(Struct, frozen=True, array_like=True):
    key: str
    name: str
    # The cell of the list's id column, which shows that a renamed card is the same card.
    identity: str
    # What tells it from other cards of its name, if there are any.
    hint: str
    front: str
    back: str
    tag: int | None = None
    # The digest of its front with its tag. Empty if no build has printed this look with tags on.
    tagged: str = ""
    # The revision in which it last changed.
    stamp: int = 0

    @property
    def look(self) -> tuple[str, str]:
        return self.front, self.back


class Revision(Struct, frozen=True):
    number: int
    copies: list[PrintedCopy]


class Spare(NamedTuple):
    """Copies to take out of the old deck."""

    key: str
    name: str
    copies: int
    why: Literal["changed", "renamed", "fewer", "removed"]
    # Empty unless the old deck has other cards of this name.
    which: str
    stamp: int


class Changes(NamedTuple):
    since: int
    # The places, in the newer revision, of the copies to print.
    to_print: list[int]
    to_take_out: list[Spare]


def printed_copies(plain: Sequence[Piece]) -> list[PrintedCopy]:
    """The pieces are drawn in full ink, with no tag or stamp."""
    rows: dict[str, dict[int, Card]] = defaultdict(dict)
    for piece in plain:
        if isinstance(card := piece.copy.subject, Card):
            rows[card.key][id(card)] = card
    hints = {row: hint for alike in rows.values() if len(alike) > 1 for row, hint in _hints(alike).items()}
    return [
        PrintedCopy(
            copy.key,
            copy.name,
            copy.subject.identity if isinstance(copy.subject, Card) else "",
            hints.get(id(copy.subject), ""),
            front.xobject.name,
            back.xobject.name if back else "",
        )
        for copy, front, back in plain
    ]


def _hints(rows: Mapping[int, Card]) -> dict[int, str]:
    """For each of the rows that share a name, the cells in which they differ."""
    cells = {
        row: {
            "picture": PurePath(card.face or card.art).stem,
            "deck": card.deck,
            "kind": card.kind,
            **{f"column {heading}": f"{heading} {cell}" for heading, cell in card.attributes.items()},
            "text": " ".join(card.text.split()),
        }
        for row, card in rows.items()
    }
    first = next(iter(cells.values()))
    differing = {
        part for own in cells.values() for part in own.keys() | first.keys() if own.get(part) != first.get(part)
    }
    return {
        row: ", ".join(cell for part, cell in own.items() if cell and part in differing)[:_LONGEST_HINT]
        for row, own in cells.items()
    }


def settled_tags(
    now: Sequence[PrintedCopy], offered: Sequence[int | None], last: Revision, valid: Mapping[str, Collection[int]]
) -> list[int | None]:
    """A copy that looks as it did keeps its tag, wherever its row went, so that no new copy doubles a printed tag."""
    held: dict[tuple[str, str], deque[int]] = defaultdict(deque)
    for old in last.copies:
        if old.tag is not None and old.tag in valid.get(old.key, ()):
            held[old.key, old.front].append(old.tag)
    kept = [tags.popleft() if (tags := held.get((copy.key, copy.front))) else None for copy in now]
    taken = set(kept)
    free: dict[str, deque[int]] = defaultdict(deque)
    for copy, tag in zip(now, offered, strict=True):
        if tag is not None and tag not in taken:
            free[copy.key].append(tag)
    return [
        free[copy.key].popleft() if tag is None and free.get(copy.key) else tag
        for copy, tag in zip(now, kept, strict=True)
    ]


def revised(last: Revision, now: Sequence[PrintedCopy]) -> Revision:
    """The next revision, or the same one if only rows have moved."""
    pairs = _pairs(last.copies, now, backs=True)
    number = last.number if len(pairs) == len(now) == len(last.copies) else last.number + 1
    # A further copy of an old card is stamped like the others, unless those have changed too.
    stamps = {last.copies[old].look: last.copies[old].stamp for old in pairs.values()}
    copies = []
    for place, copy in enumerate(now):
        if place in pairs:
            old = last.copies[pairs[place]]
            tagged = copy if copy.tagged else old
            copies.append(replace(copy, stamp=old.stamp, tag=tagged.tag, tagged=tagged.tagged))
        else:
            copies.append(replace(copy, stamp=stamps.get(copy.look, number)))
    return Revision(number, copies)


def changes(old: Revision, new: Revision, *, backs: bool) -> Changes:
    """Without `backs`, as for sleeves, only the fronts count."""
    pairs = _pairs(old.copies, new.copies, backs=backs)
    to_print = [place for place in range(len(new.copies)) if place not in pairs]
    kept = set(pairs.values())
    spare = [copy for place, copy in enumerate(old.copies) if place not in kept]
    return Changes(old.number, to_print, _spares(spare, new, [new.copies[place] for place in to_print]))


def _pairs(old: Sequence[PrintedCopy], new: Sequence[PrintedCopy], *, backs: bool) -> dict[int, int]:
    """For each new copy that an old one can stand for, their two places."""
    if old == new:
        return {place: place for place in range(len(new))}
    waiting: dict[tuple[str, str], dict[str, deque[int]]] = defaultdict(lambda: defaultdict(deque))
    for place, copy in enumerate(old):
        waiting[copy.front, copy.back if backs else ""][copy.tagged].append(place)
    pairs: dict[int, int] = {}
    # Copies with the same tag pair off first. Where either was printed with tags off, any tag will do.
    for exact in (True, False):
        for place, copy in enumerate(new):
            alike = waiting.get((copy.front, copy.back if backs else ""))
            if alike and place not in pairs:
                other_tags = [""] if copy.tagged else alike
                tags = [copy.tagged] if exact else other_tags
                if found := next((alike[tagged] for tagged in tags if alike.get(tagged)), None):
                    pairs[place] = found.popleft()
    return pairs


def _spares(spare: Sequence[PrintedCopy], new: Revision, printed: Sequence[PrintedCopy]) -> list[Spare]:
    staying, reprinted = {copy.key for copy in new.copies}, {copy.key for copy in printed}
    identities = {copy.identity for copy in printed if copy.identity}
    counts = Counter((copy.key, copy.look) for copy in spare)
    spares = []
    for copy in {(copy.key, copy.look): copy for copy in spare}.values():
        why: Literal["changed", "renamed", "fewer", "removed"]
        if copy.key in staying:
            why = "changed" if copy.key in reprinted else "fewer"
        else:
            why = "renamed" if copy.identity in identities else "removed"
        spares.append(Spare(copy.key, copy.name, counts[copy.key, copy.look], why, copy.hint, copy.stamp))
    return spares
