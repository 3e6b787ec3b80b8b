"""Tells our own files by their names and marks, in a folder that has no record of them."""

import re
from pathlib import Path

_VARIANT = r"(-only|-changed)?(-fold|-fronts)?(-low-ink)?\.pdf"
_IMAGE = re.compile(r"(\d{3,}|back|sheet)(-[^\W_]+)*\.png")
PNG_MAKER = ("Software", "Meldwright")


def is_our_pdf(path: Path) -> bool:
    """A copy under another name is the user's, and so is one that a viewer has saved again with notes in it."""
    if path.suffix != ".pdf":
        return False
    content = path.read_bytes()
    if b"/Creator (Meldwright)" not in content or b"ReportLab" not in content[:80] or content.count(b"%%EOF") != 1:
        return False
    title = _title_of(content)
    if title == "Printer calibration":
        return bool(re.fullmatch(r"calibration-(a[34]|letter|legal|tabloid)(-[a-z]{2})?\.pdf", path.name))
    stem = title.rpartition(": ")[2].replace(" ", "-")
    return bool(re.fullmatch(re.escape(stem) + _VARIANT, path.name, re.IGNORECASE))


def is_our_export(path: Path) -> bool:
    if path.name == f"{path.parent.parent.name}.json":
        return re.match(rb'\{\n  "SaveName": .*\n  "GameMode": "",\n  "Date": "",\n', _start_of(path)) is not None
    return bool(_IMAGE.fullmatch(path.name)) and "\0".join(PNG_MAKER).encode() in _start_of(path)


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1000)


def _title_of(pdf: bytes) -> str:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(pdf)
    except pypdfium2.PdfiumError:
        return ""
    title: str = document.get_metadata_value("Title")
    document.close()
    return title
