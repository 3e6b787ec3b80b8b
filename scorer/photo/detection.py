"""Finds the tags in a picture file."""

import io
import os
import threading
import warnings
from collections import Counter
from functools import cache, partial
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from pyapriltags import Detection, Detector

from cards.errors import BadInput

MAX_PIXELS = 120_000_000
# The long side at which a photo is read: that of 12 megapixels, give or take.
_SIDE = 4000
_SMALLEST = 32
_MIRRORED = (2, 4, 5, 7)
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
# The middle of each of a tag's 8 x 8 cells, where the tag runs from -1 to 1.
_CELLS = np.stack([*np.meshgrid(*[np.linspace(-7 / 8, 7 / 8, 8)] * 2), np.ones((8, 8))], axis=-1)
_BORDER = np.abs(_CELLS[..., :2]).max(axis=-1) > 6 / 8
_MOST_PALE_CELLS = 4
_LEAST_CONTRAST = 20
_ONE_AT_A_TIME = threading.Lock()


def find_tags(data: bytes) -> list[int]:
    """The id of each tag that shows."""
    # A detector is not thread-safe, and a crowd of big photos decoded together would fill the memory.
    with _ONE_AT_A_TIME:
        grey = _to_size(_decode(data))
        if min(grey.size) < _SMALLEST:
            return []
        # A sharp look finds small and slanting tags; a soft one sees through the grain of dim light.
        sharp, soft = _detectors()
        return list((_look(sharp, grey) | _look(soft, grey.reduce(2))).elements())


@cache
def _detectors() -> tuple[Detector, Detector]:
    detector = partial(Detector, "tag36h11", nthreads=min(4, os.cpu_count() or 1), decode_sharpening=1)
    return detector(quad_decimate=2), detector(quad_decimate=1, quad_sigma=0.8)


def _look(detector: Detector, grey: Image.Image) -> Counter[int]:
    pixels = np.asarray(grey)
    return Counter(found.tag_id for found in detector.detect(pixels) if _is_sure(found, pixels))


def _is_sure(found: Detection, pixels: NDArray[np.uint8]) -> bool:
    """Grain and weave offer thousands of squares, and now and then one spells an id, faintly and with no black border.

    The library would mend two wrong cells, which lets in twenty times as many of those as mending one.
    """
    spots = _CELLS @ found.homography.T
    x, y = (np.clip(spots[..., axis] / spots[..., 2], 0, pixels.shape[1 - axis] - 1).astype(int) for axis in (0, 1))
    shades = pixels[y, x]
    pale = int(np.count_nonzero(shades[_BORDER] >= np.percentile(shades[~_BORDER], (10, 90)).mean()))
    return found.hamming <= 1 and found.decision_margin >= _LEAST_CONTRAST and pale <= _MOST_PALE_CELLS


def _to_size(grey: Image.Image) -> Image.Image:
    scale = min(2, _SIDE / max(grey.size))
    if 0.9 < scale < 1.1:
        return grey
    return grey.resize((ceil(grey.width * scale), ceil(grey.height * scale)), Image.Resampling.BICUBIC)


def _decode(data: bytes) -> Image.Image:
    """The picture in grey. A huge JPEG is shrunk as it is decoded."""
    too_big = BadInput(f"The photo has more than the limit of {MAX_PIXELS // 10**6} megapixels. Use a smaller one.")
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        raise BadInput(
            "The photo is in the HEIC format, which cannot be read. Save it as a JPEG, "
            "or on an iPhone choose Settings > Camera > Formats > Most Compatible."
        )
    try:
        # Pillow warns of large pictures and odd EXIF data, neither of which troubles us.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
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
        raise BadInput("That is not a photo that can be read. Use a JPEG, PNG or WebP file.") from None
    except (OSError, ValueError, SyntaxError):
        raise BadInput("The photo is damaged or cut short. Send it again, or take another.") from None
