"""A game's pictures and symbols as XObjects: converted on all cores, and kept in a cache."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import msgspec

from cards.errors import BadInput
from cards.loading.files import inside
from cards.loading.svg import standalone_svg
from cards.model.game import Game
from cards.system import cache
from cards.system.signals import undisturbed
from cards.system.workers import Workers
from generator.drawing.forms import Stream, XObject
from generator.pictures.job import Job, Treatment, aspect, convert, prepare

# With fewer pictures than this, starting processes costs more than it saves.
_WORTH_A_POOL = 6


class Picture(NamedTuple):
    """Its XObject fills the unit square."""

    aspect: float
    xobject: XObject


class Pictures:
    def __init__(self, game: Game, low_ink: bool) -> None:
        self._game = game
        self.workers: Workers | None = None
        self._treatment: Treatment = "lines" if low_ink else "colour"
        # Enough for 300 dpi even where a bitmap fills the largest card.
        self._pixels = round(max(*game.look.card_size, *game.look.goal_size) * 300 / 72)
        self._known: dict[tuple[str, Treatment], Picture] = {}

    def picture(self, name: str) -> Picture:
        return self._get(name, self._treatment)

    def symbol(self, name: str) -> Picture:
        return self._get(name, "stencil")

    def begin(self, names: Iterable[str]) -> None:
        """Starts converting pictures in the background, while the faces that show them are drawn."""
        missing: dict[str, list[tuple[str, Job]]] = {}
        for name in dict.fromkeys(names):
            if name and (name, self._treatment) not in self._known:
                try:
                    job = self._job(name, self._treatment)
                    if stream := _cached(job):
                        self._keep(name, job, partial(_itself, stream))
                    else:
                        aspect(job)
                        missing.setdefault(job.key, []).append((name, job))
                except BadInput:
                    continue  # Reported later, with the name of the card that shows it.
        if len(missing) < _WORTH_A_POOL or not self.workers:
            return
        jobs = [named[0][1] for named in missing.values()]
        prepare(jobs)
        for job in jobs:
            result = self.workers.begin(_converted, job)
            for name, same in missing[job.key]:
                self._keep(name, same, result)

    def _get(self, name: str, treatment: Treatment) -> Picture:
        if (name, treatment) not in self._known:
            job = self._job(name, treatment)
            self._keep(name, job, partial(_itself, _cached(job) or _converted(job)))
        return self._known[name, treatment]

    def _keep(self, name: str, job: Job, stream: Callable[[], Stream]) -> None:
        self._known[name, job.treatment] = Picture(aspect(job), XObject(f"P{job.key}", stream))

    def _job(self, name: str, treatment: Treatment) -> Job:
        path = inside(self._game.folder, name)
        if path.suffix.lower() == ".svg":
            return Job.of(name, standalone_svg(self._game, name), treatment, self._pixels)
        return Job.of(name, path, treatment, self._pixels)


def _itself(stream: Stream) -> Stream:
    return stream


def _cached(job: Job) -> Stream | None:
    stored = cache.fetch(job.key)
    return msgspec.msgpack.decode(stored, type=Stream) if stored else None


def _converted(job: Job) -> Stream:
    # A converter that took Ctrl-C for a fault in the picture would leave a wrong one in the cache.
    with undisturbed():
        stream = convert(job)
    if job.can_be_kept:
        cache.keep(job.key, msgspec.msgpack.encode(stream))
    return stream
