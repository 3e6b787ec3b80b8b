"""Renders an export's images on all cores, and puts its files in place together."""

from collections.abc import Iterator, Sequence

from cards.system.delivery import OutputFolder
from cards.system.progress import Report
from cards.system.workers import Workers
from generator.export.pixels import PngOrder, pngs
from generator.export.raster import Plate, plates_pdf
from generator.export.targets import Export

# About six poker cards: enough to share their fonts and frames, and few enough to keep every core busy to the end.
_BATCH_PIXELS = 4_500_000


def write_export(export: Export, folder: OutputFolder, workers: Workers, report: Report) -> None:
    for name, content in export.texts.items():
        folder.write(name, content)
    names: dict[Plate, list[str]] = {}
    for name, plate in export.images.items():
        names.setdefault(plate, []).append(name)
    batches = map(_batch, _groups(list(names)))
    images = (png for batch in workers.each(pngs, batches) for png in batch)
    for done, (png, copies) in enumerate(zip(images, names.values(), strict=True), 1):
        for name in copies:
            folder.write(name, png)
        report("Making images", done / len(names))
    # An image of a card since renamed or dropped would otherwise be uploaded with the rest.
    for name in folder.earlier():
        folder.withdraw(name)


def _groups(plates: Sequence[Plate]) -> Iterator[list[Plate]]:
    group: list[Plate] = []
    pixels = 0
    for plate in plates:
        group.append(plate)
        pixels += plate.pixels[0] * plate.pixels[1]
        if pixels >= _BATCH_PIXELS or plate is plates[-1]:
            yield group
            group, pixels = [], 0


def _batch(plates: Sequence[Plate]) -> PngOrder:
    transparent = [page for page, plate in enumerate(plates) if plate.cut_out]
    return PngOrder(plates_pdf(plates), [plate.dpi for plate in plates], transparent)
