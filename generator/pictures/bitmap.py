"""PNG and JPEG pictures, and SVGs with effects, as PDF images: upright, in sRGB, and no larger than print needs."""

import base64
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageStat

from cards.errors import BadInput
from cards.loading.typefaces import built_in_typeface
from generator.drawing.forms import Stream

MAX_PIXELS = 80_000_000


@contextmanager
def _reading(name: str, source: Path | BytesIO) -> Iterator[Image.Image]:
    too_large = BadInput(f"{name} has more than {MAX_PIXELS:,} pixels. Scale it down: a card needs about 1,000 a side.")
    Image.MAX_IMAGE_PIXELS = None
    try:
        with Image.open(source, formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            yield image
    except (OSError, ValueError, SyntaxError, ImageCms.PyCMSError) as error:
        raise BadInput(f"{name} is not a readable picture. Save it again as PNG, JPEG or SVG.") from error


def upright_size(name: str, path: Path) -> tuple[int, int]:
    with _reading(name, path) as image:
        # For a PNG, getexif() would decode every pixel in search of late metadata; cameras write it early.
        turned = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation, 1) in (5, 6, 7, 8)
        return (image.height, image.width) if turned else image.size


def opened(name: str, path: Path, pixels: int) -> Image.Image:
    with _reading(name, path) as original:
        profile, oriented = original.info.get("icc_profile"), "exif" in original.info
        scale = min(pixels / max(original.size), 1)
        original.draft(None, (max(round(original.width * scale), 1), max(round(original.height * scale), 1)))
        image = original.point(lambda level: level / 256).convert("L") if original.mode.startswith("I") else original
        if image.mode != "CMYK":
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((pixels, pixels), Image.Resampling.LANCZOS)
        if profile and profile[16:20] == (b"CMYK" if image.mode == "CMYK" else b"RGB "):
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            managed = ImageCms.profileToProfile(
                image, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
            if managed:
                managed.info |= original.info
                image = managed
        image = (ImageOps.exif_transpose(image) if oriented else image).convert(
            "RGBA" if image.mode == "RGBA" else "RGB"
        )
        image.format = original.format
        return image


def rasterised(name: str, svg: bytes, box: tuple[float, float, float, float], pixels: int) -> Image.Image:
    import resvg_py

    for embedded in re.findall(rb'href="data:image/\w+;base64,([^"]*)"', svg):
        with _reading(f"An image in {name}", BytesIO(base64.b64decode(re.sub(rb"&#\d+;", b"", embedded) + b"=="))):
            pass
    scale = pixels / max(box[2:])
    head, _, rest = svg.decode().partition(">")
    head = re.sub(r'\s(width|height|viewBox|preserveAspectRatio)="[^"]*"', "", head)
    size = f' width="{round(box[2] * scale)}" height="{round(box[3] * scale)}" viewBox="{" ".join(map(str, box))}"'
    head = re.sub(r"^<[\w:]+", lambda tag: tag[0] + size, head)
    family = "Alegreya Sans"
    try:
        png = resvg_py.svg_to_bytes(
            f"{head}>{rest}",
            dpi=96,
            skip_system_fonts=b"text" not in svg,
            font_files=[str(built_in_typeface("alegreya-sans", bold)) for bold in (False, True)],
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
        )
    except ValueError as error:
        raise BadInput(f"{name} cannot be drawn ({error}). Save it again as plain SVG, or as PNG.") from error
    return Image.open(BytesIO(png)).convert("RGBA")


def image_stream(image: Image.Image, pale: bool) -> Stream:
    """A pale picture is grey, with a fifth of the ink."""
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    mask = _stream(alpha, lossy=False) if alpha and alpha.getextrema() != (255, 255) else None
    colours = image.convert("L").point(lambda level: 204 + level // 5) if pale else image.convert("RGB")
    return _stream(colours, lossy=image.format in ("JPEG", "MPO"))._replace(mask=mask)


def stencil_stream(image: Image.Image) -> Stream | None:
    """An RGBA image of one colour, as a shape that takes the colour in force."""
    inked = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127), "1")
    if not inked.getbbox() or max(ImageStat.Stat(image.convert("RGB"), inked).stddev) > 4:
        return None
    entries = f"/Subtype/Image/Width {image.width}/Height {image.height}/ImageMask true/BitsPerComponent 1/Decode[1 0]"
    return Stream(f"{entries}/Filter/FlateDecode", zlib.compress(inked.tobytes()))


def _stream(image: Image.Image, lossy: bool) -> Stream:
    space = "DeviceGray" if image.mode == "L" else "DeviceRGB"
    entries = f"/Subtype/Image/Width {image.width}/Height {image.height}/ColorSpace/{space}/BitsPerComponent 8"
    if not lossy:
        return Stream(f"{entries}/Filter/FlateDecode", zlib.compress(image.tobytes(), 3))
    # Encoding anew also leaves behind the camera's notes, such as where the photograph was taken.
    image.info.clear()
    image.save(encoded := BytesIO(), "JPEG", quality=92, subsampling=0)
    return Stream(f"{entries}/Filter/DCTDecode", encoded.getvalue())
