"""What a column's cells look like, for where its heading does not say what it is."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import pairwise

from cards.model.cards import TICKED

# Every command loads this module, and few use these, so they are compiled only then.
_FILE = r"(?i)[^\n]*\.(svg|png|jpe?g|webp|gif|bmp|tiff?|psd|xcf|ai|eps|pdf|heic|avif)\"?"
_LINK = r"\w{2,}://|data:|spotify:"
_TRACK = (
    r"spotify:track:\w+$|https?://(\w+\.)?"
    r"(spotify\.com|youtube\.com|youtu\.be|deezer\.com|music\.apple\.com|soundcloud\.com|tidal\.com|bandcamp\.com)/\S+$"
)
_COLOUR_CODE = r"(?i)(#|0x)[0-9a-f]{3,8}|(?=.*\d)(?=.*[abcef])[0-9a-f]{6}|rgba?\(.*\)|\(([rgba]=[\d.]+,?){3,4}\)"
_ICON = r'\{[^{}"]+\}'
# A line of JSON or SQL, which a formula puts together for a program. {Gold:2} is an amount.
_CODE = r"""\{(?!\w+: ?\d+\}) ?["']?\w+["']? ?: ?["'\d\[].*\},?|\[[\[{]".*[\]}]\]|\(.*'.*\)[,;]|"\w+": .*"""
# What a program tells its records apart by.
_KEY = r"(?i)[\w-]*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(0x)?(?=.*\d)[0-9a-f]{24,}"
# Chinese and Japanese have no spaces, and one of their letters says about as much as three of ours.
_DENSE = "[\u3040-\u30ff\u3400-\u9fff]"
# No list holds more copies than this of one card, unless it says that they are copies.
_MOST_COPIES = 200
MOST_GROUPS, _LONGEST_GROUP = 13, 20
LONGEST_RANK = 12


def is_file(cell: str) -> bool:
    return bool(re.fullmatch(_FILE, cell))


def is_link(cell: str) -> bool:
    return bool(re.match(_LINK, cell))


def is_number(cell: str) -> bool:
    return cell.lstrip("+-").replace(".", "", 1).replace(",", "", 1).isdecimal()


def as_count(cell: str) -> str:
    """The 2 of x2, of 2x, and of the 2.0 that a script writes."""
    return cell.strip("xX× ").removesuffix(".0").removesuffix(".00")


def _is_code(cell: str) -> bool:
    return bool(re.fullmatch(_COLOUR_CODE, cell) or re.fullmatch(_CODE, cell[:300]) or re.fullmatch(_KEY, cell[:100]))


def is_for_a_script(cell: str) -> bool:
    return " " not in cell and ("_" in cell.strip("_") or cell.startswith("@"))


def mostly(flags: Sequence[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def are_files(cells: Sequence[str]) -> bool:
    return mostly(list(map(is_file, cells)))


def are_numbers(cells: Sequence[str]) -> bool:
    return bool(cells) and all(map(is_number, cells))


def are_fractions(cells: Sequence[str]) -> bool:
    """As shares and averages are."""
    return mostly([bool(re.fullmatch(r"-?\d+([.,]\d+ ?%?| ?%)", cell)) for cell in cells])


def are_serial(cells: Sequence[str]) -> bool:
    """Whether they number the rows: none twice, and nearly all one more than the last."""
    if not cells or not all(cell.isdecimal() and len(cell) < 10 for cell in cells) or len(set(cells)) < len(cells):
        return False
    steps = [int(second) - int(first) == 1 for first, second in pairwise(cells)]
    return mostly(steps) if steps else cells[0].lstrip("0") in ("", "1")


def are_numbered_codes(cells: Sequence[str]) -> bool:
    """As R1, R2 and R3 are."""
    return are_serial([re.sub(r"^[A-Z]{1,3}[-_ ]?", "", cell) for cell in cells])


def are_scores(cells: Sequence[str]) -> bool:
    """A few numbers, which many cards share."""
    return are_numbers(cells) and 2 * len(set(cells)) <= len(cells)


def are_quantities(cells: Sequence[str]) -> bool:
    """Whether they could say how many there are of each card. The last may be their total."""
    cells = list(map(as_count, cells))
    if not cells or not all(cell.isdecimal() and len(cell) < 6 for cell in cells):
        return False
    numbers = [int(cell) for cell in cells]
    in_range = max(numbers[:-1], default=0) <= _MOST_COPIES and numbers[-1] <= max(_MOST_COPIES, sum(numbers[:-1]))
    return in_range and mostly([number > 0 for number in numbers]) and not (len(cells) > 8 and are_serial(cells))


def are_meant_as_quantities(cells: Sequence[str]) -> bool:
    """Whether they are, but for a slip or two."""
    numbers = [cell for cell in cells if as_count(cell).isdecimal()]
    return len(numbers) >= 0.75 * len(cells) and are_quantities(numbers)


def are_signs(values: Collection[str]) -> bool:
    """Whether a dash among these different values would be one more of them, as a minus is beside a plus."""
    signs = [value for value in values if len(value) == 1 and unicodedata.category(value) in ("Sm", "Po")]
    are_all_marks = all(len(value) <= 1 and not value.isalnum() for value in values)
    return are_all_marks and ("+" in signs or len(signs) > 2)


def are_tracks(cells: Sequence[str]) -> bool:
    """Links that play a song or a film."""
    return mostly([bool(re.match(_TRACK, cell)) for cell in cells])


def are_words(cells: Sequence[str]) -> bool:
    return mostly([len(cell) > 3 and not any(map(str.isdigit, cell[:2])) for cell in cells])


def are_short_words(cells: Sequence[str]) -> bool:
    return mostly(
        [
            _length(cell) <= 40
            and cell[-1] not in ".?。？"
            and not (is_number(cell) or is_file(cell) or _is_code(cell))
            for cell in cells
        ]
    )


def are_names(cells: Sequence[str]) -> bool:
    """Short words, most of them different."""
    return are_short_words(cells) and 2 * len(set(cells)) > len(cells)


def are_spoken_names(cells: Sequence[str]) -> bool:
    """Names, and not codes such as B12 or fire_ball."""
    return are_names(cells) and mostly([cell.replace(" ", "").isalpha() and not cell.isupper() for cell in cells])


def are_groups(cells: Sequence[str]) -> bool:
    """A few short words, which several cards share."""
    groups = set(cells)
    are_words = all(len(group) <= _LONGEST_GROUP and group[0].isalpha() for group in groups)
    return are_words and 2 <= len(groups) <= min(len(cells) // 2, MOST_GROUPS)


def are_sentences(cells: Sequence[str]) -> bool:
    return mostly([cell.count(" ") >= 2 or cell[-1] in ".?!。？" or _length(cell) > len(cell) + 12 for cell in cells])


def are_paragraphs(cells: Sequence[str]) -> bool:
    """Too long to be titles."""
    return mostly([_length(cell) > 60 for cell in cells])


def _length(cell: str) -> int:
    return len(cell) if cell.isascii() else len(cell) + 2 * len(re.findall(_DENSE, cell))


def are_prose(cells: Sequence[str]) -> bool:
    """Sentences, and not lines of code."""
    return are_sentences(cells) and not are_for_layout(cells)


def are_for_layout(cells: Sequence[str]) -> bool:
    """Files, links, colour codes and code, which mean nothing to a player as text."""
    return mostly([is_file(cell) or is_link(cell) or _is_code(cell) for cell in cells])


def width(cell: str) -> int:
    """In digits. An icon, an emoji or a Chinese character takes about two, and a tick one."""
    if cell in TICKED:
        return 1
    shown = re.sub(_ICON, "00", cell) if "{" in cell else cell
    return len(shown) if shown.isascii() else sum(1 + (unicodedata.east_asian_width(each) == "W") for each in shown)
