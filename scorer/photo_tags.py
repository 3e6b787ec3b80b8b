"""Finds the tags in a picture file."""

import io
import threading
import warnings
from functools import cache

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from pyapriltags import Detector

from cards.errors import BadInput

MAX_PIXELS = 120_000_000
_SIDE = 2000
_SMALLEST = 32
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_ONE_AT_A_TIME = threading.Lock()


def find_tags(data: bytes) -> list[int]:
    # The detector is not thread-safe, and a crowd of big photos decoded together would fill the memory.
    with _ONE_AT_A_TIME:
        grey = _decode(data)
        if min(grey.size) < _SMALLEST:
            return []
        return [found.tag_id for found in _detector().detect(np.asarray(grey)) if found.hamming <= 1]


@cache
def _detector() -> Detector:
    return Detector("tag36h11", quad_decimate=1)


def _decode(data: bytes) -> Image.Image:
    """The picture in grey, the right way round, and no larger than is useful."""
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
            image.draft("L", (int(image.width * scale) or 1, int(image.height * scale) or 1))
            return ImageOps.exif_transpose(image.convert("L"))
    except Image.DecompressionBombError:
        raise too_big from None
    except UnidentifiedImageError:
        raise BadInput("That is not a photo that can be read. Use a JPEG, PNG or WebP file.") from None
    except (OSError, ValueError, SyntaxError):
        raise BadInput("The photo is damaged or cut short. Send it again, or take another.") from None
