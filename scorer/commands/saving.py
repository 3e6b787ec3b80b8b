"""Saves a file that the user names, whole or not at all."""

from pathlib import Path

from cards.errors import BadInput
from cards.system.home import replacing
from scorer.ledger.log import Ledger


def save(path: Path, data: bytes) -> None:
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Name a file in it.")
    if path.resolve() == Ledger().path.resolve():
        raise BadInput(f"{path} is the score file itself. Choose another name.")
    with replacing(path) as draft:
        draft.write_bytes(data)
