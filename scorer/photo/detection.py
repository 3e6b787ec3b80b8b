"""Finds the tags in a picture file."""

import ctypes
import io
import os
import threading
import warnings
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from pyapriltags import Detection, Detector

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.loading.tags.patterns import STANDARD_IDS, pattern_of_tag, rows_of

MAX_PIXELS = 120_000_000
# The long side at which a photo is read: that of 12 megapixels, give or take.
_SIDE = 4000
_SMALLEST = 32
_MIRRORED = (2, 4, 5, 7)
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
# The middle of each of a tag's 8 x 8 cells, where the tag runs from -1 to 1.
_CELLS = np.stack([*np.meshgrid(*[np.linspace(-7 / 8, 7 / 8, 8)] * 2), np.ones((8, 8))], axis=-1)
_BORDER = np.abs(_CELLS[..., :2]).max(axis=-1) > 6 / 8
# Mending two wrong cells would let in twenty times as many false tags.
_MENDED_CELLS = 1
_MOST_PALE_CELLS = 4
_LEAST_CONTRAST = 20
_ONE_AT_A_TIME = threading.Lock()


def find_tags(data: bytes, known: Iterable[int] = ()) -> list[int]:
    """The id of each tag that shows, of the standard ones and those `known`. Any other game's own are not seen."""
    # A detector is not thread-safe, and a crowd of big photos decoded together would fill the memory.
    with _ONE_AT_A_TIME:
        photo = _decode(data)
        grey = _to_size(photo)
        if min(grey.size) < _SMALLEST:
            return []
        finder = _finder(tuple(sorted({*STANDARD_IDS, *known})))
        # A sharp look finds small and slanting tags; a soft one sees through the grain of dim light.
        found = finder.look(grey, decimate=2) | finder.look(grey.reduce(2), decimate=1, blur=0.8)
        # In a small picture a tag may be a few pixels wide, and a look at every pixel costs little.
        if min(photo.size) >= _SMALLEST and max(photo.size) <= _SIDE / 2:
            found |= finder.look(photo, decimate=1)
        if max(photo.size) <= _SIDE / 4:
            found |= finder.look(grey, decimate=1)
        return list(found.elements())


class TagFinder:
    """AprilTag's detector, with a family laid out as 36h11 is, but with the given tags for its codes."""

    def __init__(self, ids: tuple[int, ...]) -> None:
        self.ids = ids
        self._detector = Detector("", nthreads=min(4, os.cpu_count() or 1), decode_sharpening=1)
        library: Any = self._detector.libc
        self._settings: Any = self._detector.tag_detector_ptr
        # The Python wrapper takes only families by name, so this one goes in through the C library.
        handle = library.tag36h11_create()
        family = handle.contents
        cells = [(family.bit_y[bit] - 1, family.bit_x[bit] - 1) for bit in range(family.nbits)]
        tags = (rows_of(pattern_of_tag(tag)) for tag in ids)
        codes = [int("".join("1" if rows[y][x] == "0" else "0" for y, x in cells), 2) for rows in tags]
        self._codes = (ctypes.c_uint64 * len(codes))(*codes)
        family.codes, family.ncodes = self._codes, len(codes)
        library.apriltag_detector_add_family_bits(self._settings, handle, _MENDED_CELLS)

    def look(self, grey: Image.Image, decimate: int, blur: float = 0) -> Counter[int]:
        return Counter(self.ids[found.tag_id] for found in self.detections(grey, decimate, blur))

    def detections(self, grey: Image.Image, decimate: int, blur: float = 0) -> list[Detection]:
        """The `tag_id` of each is a place in `ids`."""
        self._settings.contents.quad_decimate, self._settings.contents.quad_sigma = decimate, blur
        pixels = np.asarray(grey)
        return [found for found in self._detector.detect(pixels) if _is_sure(found, pixels)]


_finder = lru_cache(4)(TagFinder)


def _is_sure(found: Detection, pixels: NDArray[np.uint8]) -> bool:
    """Grain and weave offer thousands of squares, and now and then one spells an id, faintly and with no border."""
    spots = _CELLS @ found.homography.T
    x, y = (np.clip(spots[..., axis] / spots[..., 2], 0, pixels.shape[1 - axis] - 1).astype(int) for axis in (0, 1))
    shades = pixels[y, x]
    pale = int(np.count_nonzero(shades[_BORDER] >= np.percentile(shades[~_BORDER], (10, 90)).mean()))
    return found.decision_margin >= _LEAST_CONTRAST and pale <= _MOST_PALE_CELLS


def _to_size(grey: Image.Image) -> Image.Image:
    scale = min(2, _SIDE / max(grey.size))
    if 0.9 < scale < 1.1:
        return grey
    return grey.resize((ceil(grey.width * scale), ceil(grey.height * scale)), Image.Resampling.BICUBIC)


def _decode(data: bytes) -> Image.Image:
    """The picture in grey. A huge JPEG is shrunk as it is decoded."""
    too_big = BadInput(
        _("The photo has more than the limit of {most} megapixels. Use a smaller one.", most=MAX_PIXELS // 10**6)
    )
    try:
        # Pillow warns of large pictures and odd EXIF data, neither of which troubles us.
        with warnings.catch_warnings(action="ignore"):
            image = _opened(data)
            if image.width * image.height > MAX_PIXELS:
                raise too_big
            scale = _SIDE / max(image.size)
            image.draft("L", (ceil(image.width * scale), ceil(image.height * scale)))
            grey = image.convert("L")
            # Tags read at any angle, so of the EXIF orientations only the mirrored ones need undoing.
            return ImageOps.mirror(grey) if image.getexif().get(ExifTags.Base.Orientation) in _MIRRORED else grey
    except Image.DecompressionBombError:
        raise too_big from None
    except UnidentifiedImageError:
        raise BadInput(_("That is not a photo that can be read. Use a JPEG, HEIC, PNG or WebP file.")) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise BadInput(_("The photo is damaged or cut short. Send it again, or take another.")) from None


def _opened(data: bytes) -> Image.Image:
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        # Used directly, so that no plugin is registered with Pillow for the whole process.
        from pi_heif import HeifImageFile  # type: ignore[import-untyped]

        heic: Image.Image = HeifImageFile(io.BytesIO(data))
        return heic
    return Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
