"""Tells which stored rules are versions of one game, so that its matches are counted together and no other's are."""

import sqlite3
from pathlib import Path

from msgspec import Struct

from cards.loading.identity import identity_by_place
from scorer.ledger import rules
from scorer.ledger.rules import GameLabel
from scorer.ledger.schema import verified


class PlayedGame(Struct, frozen=True):
    """Named as it was when last played. `folder` is empty for a built-in game, or one from another computer."""

    identity: str
    game: str
    title: str
    folder: str


def played_games(db: sqlite3.Connection) -> dict[int, PlayedGame]:
    """By the id of each row of rules."""
    bodies = {row: verified(body, crc) for row, body, crc in db.execute("SELECT id, body, crc FROM rules ORDER BY id")}
    labels = {row: rules.label(body) for row, body in bodies.items()}
    identities = {row: _identity(row, labels, bodies) for row in labels}
    latest = {}
    for row in sorted(labels, key=lambda row: labels[row].folder is not None):
        each = labels[row]
        latest[identities[row]] = PlayedGame(identities[row], each.game, each.title, each.folder or "")
    return {row: latest[identity] for row, identity in identities.items()}


def _identity(row: int, labels: dict[int, GameLabel], bodies: dict[int, str]) -> str:
    """Format 1 kept no identity. Its game is the next one played from that folder, or the same cards moved away."""
    label = labels[row]
    if label.identity or not label.folder:
        return label.identity or label.game
    later = [other for other, each in labels.items() if other > row and each.folder]
    heirs = [other for other in later if labels[other].folder == label.folder]
    if not heirs and not Path(label.folder).exists():
        cards = rules.read(bodies[row]).cards.keys()
        namesakes = (other for other in later if labels[other].game == label.game)
        heirs = [other for other in namesakes if rules.read(bodies[other]).cards.keys() == cards]
    return _identity(heirs[0], labels, bodies) if heirs else identity_by_place(Path(label.folder))
