"""Takes the words out of a template's output, so that outputs which differ only in words can share a design."""

from collections.abc import Hashable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.drawing.boxes import MAX_LETTERS, TEXTS, Fillings, has_slot, slot
from generator.drawing.element import ORIGIN

_TAKEN_OUT = "="
_OPENING = slot(_TAKEN_OUT)[:-1]


class Skeleton(NamedTuple):
    # Equal for equal skeletons.
    key: Hashable
    # The words and the pictures' names, by the slots that took their places.
    fillings: Fillings


def skeleton(root: Element) -> Skeleton:
    """Changes `root`. The elements of built-in templates keep their words."""
    fillings: dict[str, str] = {}

    def taken_out(words: str) -> str:
        if not words or has_slot(words) or len(words) > MAX_LETTERS:
            return words
        its_slot = slot(f"{_TAKEN_OUT}{len(fillings)}")
        fillings[its_slot] = words
        return its_slot

    key = []
    for element in root.iter():
        if ORIGIN in element.attrib:
            if element.tag in TEXTS and not len(element):
                element.text = taken_out((element.text or "").strip())
            elif element.tag == "picture":
                element.set("src", taken_out(element.get("src", "")))
        key.append((element.tag, len(element), element.text, element.tail, *element.items()))
    return Skeleton(tuple(key), fillings)


def was_taken_out(words: str) -> bool:
    return words.startswith(_OPENING)
