"""Which pictures in a folder of finished cards are no cards: old versions, and whole sheets of the others."""

import math
import re
from pathlib import Path, PurePosixPath
from statistics import median

from cards.loading.art.finished import pixels_of
from cards.loading.files import inside
from cards.loading.mistakes import Findings, some

_OLD = r"(?i)[\W_]*(old|archived?|unused|backups?|deprecated|obsolete)[\W\d_]*"
_SHEET = r"(?i)sheet|(?<![a-z])page|atlas|montage|(?<!\d)\d\d?x\d\d?(?!\d)"
# The smallest sheet has room for about so many cards.
_FEWEST_ON_A_SHEET = 3.5


def without_spares(folder: Path, files: list[PurePosixPath], findings: Findings) -> list[PurePosixPath]:
    old = {file for file in files if any(re.fullmatch(_OLD, part) for part in file.parent.parts)}
    if 0 < len(old) < len(files):
        folders = sorted({str(file.parent) for file in old})
        findings.notes.append(f"Passed over the folder {some(folders)}, by its name. To print it, name it alone.")
        files = [file for file in files if file not in old]
    if sheets := _sheets_among(folder, files):
        findings.notes.append(f"Passed over whole sheets of cards: {some(sheets, 3)}. Rename any that is one card.")
    return [file for file in files if file not in sheets]


def _sheets_among(folder: Path, files: list[PurePosixPath]) -> list[PurePosixPath]:
    """Those that are called so, are much larger than the rest, and are not the most. A card may be a Page of Cups."""

    def area(file: PurePosixPath) -> float:
        return math.prod(pixels_of(inside(folder, str(file))) or (0,))

    called_so = [file for file in files if re.search(_SHEET, str(file))]
    others = [file for file in files if not re.search(_SHEET, str(file))]
    usual = median(map(area, others)) if 0 < len(called_so) <= len(others) else 0
    return [file for file in called_so if usual and area(file) >= _FEWEST_ON_A_SHEET * usual]
