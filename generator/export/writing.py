"""Renders an export's images on all cores, and puts its files in place together."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL.PngImagePlugin import PngInfo

from cards.system.delivery import delivering
from cards.system.progress import Report
from cards.system.workers import Workers
from generator.export.raster import Plate, plates_pdf, render
from generator.export.targets import Export

_MAKER = ("Software", "Meldwright")
_OUR_NAMES = re.compile(r"(\d{3,}|back|sheet)(-[^\W_]+)*\.png")
# About six poker cards: enough to share their fonts and frames, and few enough to keep every core busy to the end.
_BATCH_PIXELS = 4_500_000


class _Batch(NamedTuple):
    document: bytes
    # One for each page.
    dpis: list[float]


def write_export(export: Export, folder: Path, workers: Workers, report: Report) -> None:
    with delivering() as delivery:
        for name, content in export.texts.items():
            delivery.write(folder / name, content)
        paths: dict[Plate, list[Path]] = {}
        for name, plate in export.images.items():
            paths.setdefault(plate, []).append(folder / name)
        # An image of a card since renamed or dropped would otherwise be uploaded with the rest.
        for path in folder.glob("*.png"):
            if path.name not in export.images and _is_ours(path):
                delivery.withdraw(path)
        batches = (_Batch(plates_pdf(group), [plate.dpi for plate in group]) for group in _groups(list(paths)))
        images = (png for pngs in workers.each(_pngs, batches) for png in pngs)
        for done, (png, copies) in enumerate(zip(images, paths.values(), strict=True), 1):
            for path in copies:
                delivery.write(path, png)
            report("Making images", done / len(paths))


def _groups(plates: Sequence[Plate]) -> Iterator[list[Plate]]:
    group: list[Plate] = []
    pixels = 0
    for plate in plates:
        group.append(plate)
        pixels += plate.pixels[0] * plate.pixels[1]
        if pixels >= _BATCH_PIXELS or plate is plates[-1]:
            yield group
            group, pixels = [], 0


def _pngs(batch: _Batch) -> list[bytes]:
    maker = PngInfo()
    maker.add_text(*_MAKER)
    pngs = []
    for image, dpi in zip(render(batch.document), batch.dpis, strict=True):
        image.save(png := BytesIO(), "PNG", dpi=(dpi, dpi), pnginfo=maker, compress_level=2)
        pngs.append(png.getvalue())
    return pngs


def _is_ours(path: Path) -> bool:
    if not _OUR_NAMES.fullmatch(path.name) or not path.is_file():
        return False
    with path.open("rb") as file:
        return "\0".join(_MAKER).encode() in file.read(200)
