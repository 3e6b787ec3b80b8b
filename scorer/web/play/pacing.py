"""How long each thing that happens is left on the screen. Bots wait for as long, so that a table can be followed."""

from collections.abc import Iterable
from itertools import groupby

from scorer.play.rules.moves import Event, Verb
from scorer.web.play.store import Pace

_BEAT_SECONDS: dict[Pace, float] = {"slow": 2.0, "normal": 1.1, "fast": 0.4}
_BEATS: dict[Verb, float] = {"turn": 0.3, "draw": 0.6, "discard": 0.8, "claim": 2.5, "steal": 1.4, "defend": 1.4}


def seconds_for(verb: Verb, pace: Pace) -> float:
    return _BEATS.get(verb, 1) * _BEAT_SECONDS[pace]


def seconds_to_tell(events: Iterable[Event], pace: Pace) -> float:
    """Cards that go one by one are told together."""
    return sum(seconds_for(verb, pace) for verb, _same in groupby(event.verb for event in events))
