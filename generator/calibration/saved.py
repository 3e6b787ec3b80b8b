"""The saved corrections: one for each flip, since a printer errs differently in each."""

from pathlib import Path
from typing import Annotated

import msgspec

from cards.errors import BadInput
from cards.system.home import data_folder, replacing
from generator.sheets.correction import Correction
from generator.sheets.paper import Flip

FORMAT = 1
MOST_MM = 10
_Reading = Annotated[float, msgspec.Meta(ge=-MOST_MM, le=MOST_MM)]


class _Readings(msgspec.Struct):
    across: _Reading
    down: _Reading
    down_right: _Reading


class _Versioned(msgspec.Struct):
    format: int


class _Printer(_Versioned):
    flips: dict[Flip, _Readings]


def settings_file() -> Path:
    return data_folder() / "printer.json"


def saved_corrections() -> dict[Flip, Correction]:
    path = settings_file()
    if not path.exists():
        return {}
    content = path.read_bytes()
    try:
        if msgspec.json.decode(content, type=_Versioned).format > FORMAT:
            raise BadInput(f"{path} was saved by a newer Meldwright. Upgrade, or run `cards calibrate --reset`.")
        flips = msgspec.json.decode(content, type=_Printer).flips
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadInput(f"{path} is damaged ({error}). Run `cards calibrate --reset`, and measure again.") from error
    return {flip: Correction(*msgspec.structs.astuple(readings)) for flip, readings in flips.items()}


def save_correction(flip: Flip, correction: Correction) -> None:
    flips = {name: _Readings(*saved) for name, saved in (saved_corrections() | {flip: correction}).items()}
    with replacing(settings_file()) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(_Printer(FORMAT, flips))) + b"\n")


def forget_corrections() -> None:
    settings_file().unlink(missing_ok=True)
