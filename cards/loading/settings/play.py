"""Reads the `[play]` table of game.toml."""

from typing import get_args

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.names import Names
from cards.loading import values
from cards.loading.mistakes import Findings
from cards.loading.settings.sections import Schema, Section, list_of
from cards.model.play import DrawPlace, PlaySettings

MAX_AMOUNT = 30
USUAL_MARKET = 4


def _amount(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_AMOUNT:
        raise BadInput(f"Give a whole number from 0 to {MAX_AMOUNT}, without quotes.")
    return value


def _at_least_one(value: object) -> int:
    if type(value) is not int or not 1 <= value <= MAX_AMOUNT:
        raise BadInput(f"Give a whole number from 1 to {MAX_AMOUNT}, without quotes.")
    return value


def _draw(value: object) -> int | str:
    if value == "fill":
        return "fill"
    if isinstance(value, str):
        raise BadInput('Give a number of cards without quotes, or "fill" to draw back up to a full hand.')
    return _at_least_one(value)


def _place(value: object) -> str:
    return Names(get_args(DrawPlace), "place to draw from", {"discard pile": "discard"}).find(values.name(value))


PLAY_SCHEMA: dict[str, Schema] = {
    "draw": _draw,
    "draw_from": list_of(_place),
    "market": _amount,
    "actions": _amount,
    "claims": _at_least_one,
    "must_claim": values.yes_or_no,
    "spend": lambda value: Names(("cards", "hand"), "thing to spend").find(values.name(value)),
    "hand_limit": _amount,
}


def play_of(written: Section, findings: Findings) -> PlaySettings:
    play = PlaySettings(**written)
    if not play.draw_from:
        findings.mistake(written.place_of("draw_from"), 'Name at least one place, such as ["deck", "discard"].')
    elif set(play.draw_from) == {"discard"}:
        findings.mistake(written.place_of("draw_from"), 'No new card would ever be drawn. Add "deck" or "market".')
    if "market" in play.draw_from and "market" not in written:
        return replace(play, market=USUAL_MARKET)
    if "market" in play.draw_from and not play.market:
        findings.mistake(written.place_of("market"), "Nobody can draw from a market of no cards. Write 1 or more.")
    return play
