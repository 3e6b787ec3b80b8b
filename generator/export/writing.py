"""Renders an export's images on all cores, and puts its files in place together."""

import os
import re
import signal
from collections.abc import Iterator, Sequence
from io import BytesIO
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from PIL.PngImagePlugin import PngInfo

from generator.delivery import delivering
from generator.export.targets import Export
from generator.progress import Report
from generator.raster import Plate, plates_pdf, render

_MAKER = ("Software", "Meldwright")
_OUR_NAMES = re.compile(r"(\d{3,}|back|sheet)(-[^\W_]+)*\.png")
# About six poker cards: enough to share their fonts and frames, and few enough to keep every core busy to the end.
_BATCH_PIXELS = 4_500_000


class _Batch(NamedTuple):
    document: bytes
    # For each page, its dpi and the files that it becomes.
    pages: list[tuple[float, list[Path]]]


def write_export(export: Export, folder: Path, report: Report) -> None:
    with delivering() as delivery:
        for name, content in export.texts.items():
            delivery.write(folder / name, content)
        drafts: dict[Plate, list[Path]] = {}
        for name, plate in export.images.items():
            drafts.setdefault(plate, []).append(delivery.draft(folder / name))
        # An image of a card since renamed or dropped would otherwise be uploaded with the rest.
        for path in folder.glob("*.png"):
            if path.name not in export.images and _is_ours(path):
                delivery.withdraw(path)
        groups = list(_groups(list(drafts)))
        batches = (_Batch(plates_pdf(group), [(plate.dpi, drafts[plate]) for plate in group]) for group in groups)
        with Pool(min(os.cpu_count() or 1, len(groups)), _leave_signals_to_parent) as pool:
            for done, _ in enumerate(pool.imap_unordered(_write, batches), 1):
                report("Making images", done / len(groups))


def _groups(plates: Sequence[Plate]) -> Iterator[list[Plate]]:
    group: list[Plate] = []
    pixels = 0
    for plate in plates:
        group.append(plate)
        pixels += plate.pixels[0] * plate.pixels[1]
        if pixels >= _BATCH_PIXELS or plate is plates[-1]:
            yield group
            group, pixels = [], 0


def _write(batch: _Batch) -> None:
    maker = PngInfo()
    maker.add_text(*_MAKER)
    for image, (dpi, paths) in zip(render(batch.document, range(len(batch.pages))), batch.pages, strict=True):
        encoded = BytesIO()
        image.save(encoded, "PNG", dpi=(dpi, dpi), pnginfo=maker, compress_level=2)
        for path in paths:
            path.write_bytes(encoded.getbuffer())


def _is_ours(path: Path) -> bool:
    if not _OUR_NAMES.fullmatch(path.name) or not path.is_file():
        return False
    with path.open("rb") as file:
        return "\0".join(_MAKER).encode() in file.read(200)


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
