"""A folder of finished card images becomes decks, with each face paired to its back by the usual file names."""

import os
import re
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from cards.errors import BadInput
from cards.language.names import counted
from cards.loading import values
from cards.loading.art.finished import is_usual, size_of_face
from cards.loading.art.picture_folders import entries_in, files_under, is_picture
from cards.loading.art.pictures import PictureFinder
from cards.loading.art.spare_pictures import without_spares
from cards.loading.decks import Decks, deck_with
from cards.loading.files import inside
from cards.loading.lists.card_list import CardList
from cards.loading.lists.rows import MAX_CARDS
from cards.loading.lists.sources import MAX_DECKS
from cards.loading.mistakes import Findings, some
from cards.loading.settings.sections import Section
from cards.model.cards import Card, Size
from cards.model.lengths import in_mm

_FRONTS = "fronts?|faces?|recto|vorderseiten?|vorne|anverso|frente|fronte|voorkant|awers"
_BACKS = "backs?|backside|reverse|verso|dos|r(?:ü|ue?)ckseiten?|hinten|reverso|dorso|retro|achterkant|rewers"
_FRONT, _BACK = (re.compile(rf"(?:card ?)?(?:{side})") for side in (_FRONTS, _BACKS))
# "Dos" is two in Spanish.
_ALSO_CARDS = ("reverse", "dos", "retro")
# As in `wolf x3`, `3x wolf`, `wolf;3`, `wolf[3]` and Component Studio's `wolf[face,3]`.
_COUNT = re.compile(r"(?:[ _-]x|;)(\d{1,3})$|^(\d{1,3})x[ _-]|(?<=[\[,]) ?(\d{1,3})(?=\]$)", re.IGNORECASE)
_WORD = re.compile(r"\d+|[A-Z]?[^\W\dA-Z_]+|[A-Z]+(?![a-z])")
# Words that may stand in the name of a back that serves every card.
_FOR_ALL = {"card", "cards", "deck", "all", "common", "default", "shared", "the", "0", "00", "000"}


class _Image(NamedTuple):
    file: PurePosixPath
    # Its folder, without the part that only says fronts or backs.
    group: tuple[str, ...]
    # The words of its name, without those for its side and its count.
    words: tuple[str, ...]
    copies: int
    is_back: bool
    # Whether it is taken for a back only by a word that also names cards.
    is_in_doubt: bool = False

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(str(int(word)) if word.isdecimal() else word.casefold() for word in self.words)


# The faces of each folder and size, with their backs.
_Groups = dict[tuple[tuple[str, ...], Size], list[tuple[_Image, str]]]


def images_in(folder: Path) -> list[PurePosixPath]:
    """In the order in which people count: 2 before 10."""
    files = filter(is_picture, files_under(folder))
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(12), str(file).casefold()))


def read_images(folder: Path, look: dict[str, Any], pictures: PictureFinder, findings: Findings) -> Decks:
    """Each folder within is a deck, and so is each size of card."""
    files = without_spares(folder, images_in(folder), findings)
    # A card that was saved in two formats is one card.
    once = {str(file.with_suffix("")): file for file in sorted(files, key=_sharpness)}
    images = _lettered([_image(file) for file in files if once[str(file.with_suffix(""))] is file])
    pairs = _paired(_without_false_backs(_with_inner_sides(images)), findings)
    if not pairs:
        raise BadInput(f"{folder} holds only backs. Add the faces, or take the word for a back out of their names.")
    if (total := sum(face.copies for face, _ in pairs)) > MAX_CARDS:
        raise BadInput(f"{folder} holds {total:,} cards, and the limit is {MAX_CARDS:,}. Split it.")
    groups: _Groups = {}
    for face, back in pairs:
        size = look.get("card_size") or size_of_face(inside(folder, str(face.file)))
        # Scans differ by a pixel or two.
        near = (other for group, other in groups if group == face.group and _is_near(size, other))
        groups.setdefault((face.group, next(near, size)), []).append((face, back))
    groups = _without_strays(groups)
    if len(groups) > MAX_DECKS:
        raise BadInput(
            f"{folder} holds pictures of more than {MAX_DECKS} folders or shapes. Give them one with --size."
        )
    decks, rows = {}, []
    for (group, size), faces in groups.items():
        name = values.tidy(" ".join(group)) or "Cards"
        if name in decks or sum(other == group for other, _ in groups) > 1:
            name = f"{name} {in_mm(*size)}"
        key = name if len(groups) > 1 else ""
        cards = [
            Card(_name(face), count=face.copies, deck=key, row=row, face=str(face.file), back=back)
            for row, (face, back) in enumerate(faces, 1)
        ]
        decks[key] = deck_with(key, key, Section(), look | {"card_size": size}, cards, "", pictures)
        rows += cards
        note = f"{counted(len(cards), 'face')} of {in_mm(*size)}, with {_backs_of(cards)}."
        findings.notes.append(f"{key}: {note}" if key else f"Found {note} For another size, give --size.")
    if len(groups) > len({group for group, _ in groups}):
        findings.notes.append("Each shape of picture is a deck. To print them all at one size, give --size poker")
    if not any(card.back for card in rows) and (backs := _backs_beside(folder)):
        findings.notes.append(f"To print them with the backs in {backs}, name the folder that holds both.")
    return Decks(decks, CardList(tuple(rows), dict.fromkeys(decks, folder.name)), {})


def _backs_beside(folder: Path) -> str:
    """The name of a folder of backs that lies next to this one, if there is one."""
    named_so = (each for each in entries_in(folder.parent) if _says(_BACK, each.name) and each.name != folder.name)
    return next((each.name for each in named_so if os.path.isdir(each)), "")  # noqa: PTH112


def _backs_of(cards: list[Card]) -> str:
    backs = {card.back for card in cards} - {""}
    if len(backs) == 1:
        return f"the back {backs.pop()}"
    return counted(len(backs), "back") if backs else "no backs of their own"


def _without_strays(groups: _Groups) -> _Groups:
    """A few pictures of an odd or a like size join most of their folder, since two sizes cannot be shuffled."""
    joined: _Groups = {}
    for (folder, size), faces in groups.items():
        main = max((key for key in groups if key[0] == folder), key=lambda key: len(groups[key]))
        is_unmeant = (not is_usual(size) and _lie_alike(size, main[1])) or _is_near(size, main[1], within=0.08)
        is_a_stray = 4 * len(faces) <= len(groups[main]) and is_unmeant
        joined.setdefault(main if is_a_stray else (folder, size), []).extend(faces)
    return joined


def _lie_alike(size: Size, other: Size) -> bool:
    """Unless one is upright and the other on its side."""
    return (size[0] - size[1]) * (other[0] - other[1]) >= 0


def _sharpness(file: PurePosixPath) -> int:
    return {".svg": 2, ".png": 1}.get(file.suffix.lower(), 0)


def _is_near(size: Size, other: Size, within: float = 0.03) -> bool:
    return all(abs(side / its - 1) < within for side, its in zip(size, other, strict=True))


def _name(face: _Image) -> str:
    name = " ".join(face.words) or values.tidy(face.file.stem) or "Card"
    return (name[0].upper() + name[1:])[: values.MAX_NAME]


def _image(file: PurePosixPath) -> _Image:
    stem = values.tidy(file.stem.encode(errors="replace").decode())
    stem = re.sub(r"@\dx$", "", stem)
    count = _COUNT.search(stem)
    words = _WORD.findall(_COUNT.sub("", stem))
    group = tuple(part for part in file.parent.parts if not (_says(_FRONT, part) or _says(_BACK, part)))
    in_backs, in_fronts = (any(_says(side, part) for part in file.parent.parts) for side in (_BACK, _FRONT))
    # The side is the last word, or the first, numbers apart. `Fall back - front` is a face.
    lettered = [at for at, word in enumerate(words) if not word.isdecimal()]
    sides = [at for at in lettered[-1:] + lettered[:1] if _says(_FRONT, words[at]) or _says(_BACK, words[at])]
    is_back = in_backs
    side = ""
    if sides and not ((in_fronts or in_backs) and sides[0] == 0 and len(lettered) > 1):
        is_back = _says(_BACK, side := words.pop(sides[0])) or in_backs
    copies = int(count[count.lastindex or 0]) if count else 1
    return _Image(file, group, tuple(words), copies, is_back, side.casefold() in _ALSO_CARDS and not in_backs)


def _with_inner_sides(images: list[_Image]) -> list[_Image]:
    """`hero front owl` and `hero back owl` are a pair, though `Fall back now` alone is a card."""

    def saying(side: re.Pattern[str]) -> dict[object, tuple[_Image, _Image]]:
        """Each image that has the word, and the same without it, by its folder and the rest of its name."""
        found: dict[object, tuple[_Image, _Image]] = {}
        for image in (each for each in images if not each.is_back):
            rest = image._replace(words=tuple(word for word in image.words if not _says(side, word)))
            if rest != image:
                found[rest.group, rest.key] = image, rest._replace(is_back=side is _BACK)
        return found

    fronts, backs = saying(_FRONT), saying(_BACK)
    sided = dict(each[name] for name in fronts.keys() & backs.keys() for each in (fronts, backs))
    return [sided.get(image, image) for image in images]


def _without_false_backs(images: list[_Image]) -> list[_Image]:
    """`red reverse` is a card, unless there is a face `red`. `reverse` alone is the back, unless there is another."""
    faces = {(each.group, each.key) for each in images if not each.is_back}
    has_sure_backs = any(each.is_back and not each.is_in_doubt for each in images)

    def is_a_card(image: _Image) -> bool:
        is_for_all = set(image.key) <= _FOR_ALL and not has_sure_backs and image.copies == 1
        return image.is_in_doubt and not is_for_all and (image.group, image.key) not in faces

    return [_as_face(each) if is_a_card(each) else each for each in images]


def _as_face(back: _Image) -> _Image:
    return back._replace(words=tuple(_WORD.findall(_COUNT.sub("", back.file.stem))), is_back=False)


def _says(side: re.Pattern[str], word: str) -> bool:
    return bool(side.fullmatch(re.sub("[_-]", " ", word.casefold()).strip()))


def _lettered(images: list[_Image]) -> list[_Image]:
    """`1a` and `1b` are a face and its back, where every file is one of such a pair."""
    sides = {letter: {(each.group, each.key[:-1]) for each in images if each.key[-1:] == (letter,)} for letter in "ab"}
    if not sides["a"] or sides["a"] != sides["b"] or 2 * len(sides["a"]) != len(images) or not images[0].key[:-1]:
        return images
    return [each._replace(words=each.words[:-1], is_back=each.key[-1] == "b") for each in images]


def _paired(images: list[_Image], findings: Findings) -> list[tuple[_Image, str]]:
    """Each face, and its back: its own, or that of the cards whose names begin alike, or the nearest folder's."""
    backs: dict[tuple[tuple[str, ...], tuple[str, ...]], _Image] = {}
    for back in (image for image in images if image.is_back):
        backs.setdefault((back.group, back.key), back)
    for back in list(backs.values()):
        backs.setdefault((back.group, tuple(word for word in back.key if word not in _FOR_ALL)), back)
    found: dict[_Image, _Image | None] = {}
    for face in (image for image in images if not image.is_back):
        groups = [face.group[:depth] for depth in range(len(face.group), -1, -1)]
        numbers = tuple(word for word in face.key if word not in _FOR_ALL)
        folder = _image(PurePosixPath(f"{' '.join(face.group[-1:])}.png")).key if face.group else ()
        keys = [face.key, *([numbers] if numbers else []), *(face.key[:end] for end in range(len(face.key) - 1, 0, -1))]
        fits = (backs.get((group, key)) for group in groups for key in (*keys, folder, ()))
        found[face] = next(filter(None, fits), None)
    used = {(back.group, back.key) for back in found.values() if back}
    spare = [image for image in images if image.is_back and (image.group, image.key) not in used]
    if len(spare) == 1 and not used:
        found, spare = dict.fromkeys(found, spare[0]), []
    if spare and found:
        # "Back stab" and "Fall back" are cards. One too many is better than one that is missing.
        findings.notes.append(f"No face goes with {some([image.file for image in spare])}, so each is taken as a face.")
        common = {image: backs.get((image.group, ())) for image in spare}
        found |= {_as_face(image): back for image, back in common.items()}
    return [(face, str(back.file) if back else "") for face, back in found.items() if face.copies]
