"""What the user asked `cards export` for."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from cards.model.lengths import INCH

SHOP_BLEED = INCH / 8


class Target(StrEnum):
    PNG = "png"
    GAMECRAFTER = "gamecrafter"
    TTS = "tts"


class ExportOrder(NamedTuple):
    target: Target
    out: Path
    bleed: float = 0
    base_url: str = ""
    low_ink: bool = False
    tags: bool = True
    # The language that was asked for, if any.
    lang: str = ""

    @property
    def folder_name(self) -> str:
        return "-".join(filter(None, [self.target, self.lang, "low-ink" if self.low_ink else ""]))
