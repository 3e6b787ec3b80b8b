"""Sends drawn faces from a worker to the build, with each picture's bytes only once."""

import io
import pickle
from functools import partial
from typing import Any

from generator.drawing.forms import Stream, Uses, XObject


def packed(faces: object, sent: set[str]) -> bytes:
    """`sent` names the pictures of this worker's earlier batches, and gains those of this one."""
    batch = io.BytesIO()
    _Sender(batch, sent).dump(faces)
    return batch.getvalue()


def unpacked(batch: bytes, pictures: dict[str, XObject]) -> Any:
    """`pictures` holds those of earlier batches, and gains those of this one."""
    return _Receiver(batch, pictures).load()


class _Sender(pickle.Pickler):
    """Sends a picture's bytes only the first time, since photographs would fill every batch."""

    def __init__(self, file: io.BytesIO, sent: set[str]) -> None:
        self.dispatch_table = {XObject: partial(_reduced, sent)}
        super().__init__(file, pickle.HIGHEST_PROTOCOL)


def _reduced(sent: set[str], xobject: XObject) -> tuple[Any, ...]:
    """A form goes as plain parts, which is quicker."""
    name, stream, uses = xobject
    if uses:
        return _form, (name, stream.entries, stream.data, uses.xobjects, uses.runs, uses.opacities)
    is_new = name not in sent
    sent.add(name)
    return _picture, (name, stream if is_new else None)


def _form(name: str, entries: str, data: bytes, *used: Any) -> XObject:
    return XObject(name, Stream(entries, data), Uses(*used))


def _picture(name: str, stream: Stream) -> XObject:
    return XObject(name, stream)


class _Receiver(pickle.Unpickler):
    """Gives each picture that comes by name the bytes that came before."""

    def __init__(self, batch: bytes, pictures: dict[str, XObject]) -> None:
        super().__init__(io.BytesIO(batch))
        self._pictures = pictures

    def find_class(self, module: str, name: str) -> Any:
        return self._known if name == _picture.__name__ else super().find_class(module, name)

    def _known(self, name: str, stream: Stream) -> XObject:
        return self._pictures.setdefault(name, _picture(name, stream))
