"""Some of the benchmark's synthetic photos: three ordinary, and three harsh."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from tests.benchmarks.photos import photo

SHOTS = [("ordinary", 8), ("ordinary", 5), ("ordinary", 2), ("glare", 1), ("deep shadow", 4), ("dim light", 0)]
WIDTH, HEIGHT, GAP = 440, 330, 6


def make(folder: Path) -> None:
    sheet = Image.new("RGB", (3 * WIDTH + 2 * GAP, 2 * HEIGHT + GAP), "white")
    for at, (condition, seed) in enumerate(SHOTS):
        _, shot = photo(condition, seed)
        upright = ImageOps.exif_transpose(Image.open(io.BytesIO(shot.data)))
        sheet.paste(upright.resize((WIDTH, HEIGHT)), (at % 3 * (WIDTH + GAP), at // 3 * (HEIGHT + GAP)))
    sheet.save(folder / "photos.jpg", quality=82, optimize=True)
