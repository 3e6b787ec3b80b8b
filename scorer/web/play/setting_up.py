"""Choosing a game and its players, and finding again the games that a phone has begun."""

import re
import secrets
from typing import Any

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import _
from scorer.referee.seating import checked_names
from scorer.web.fields import Fields, incomplete, whole
from scorer.web.games import ServedGames, key_of
from scorer.web.play.editions import seat_range
from scorer.web.play.live import LiveTable, LiveTables
from scorer.web.play.store import SeatHolder, StoredTable, id_of
from scorer.web.rendering import WebPage

_USUAL_SEATS = 3
_LISTED = 4
_TABLE_ID = re.compile(r"[0-9a-f]{16}")
# Nobody else sees a lone player's name, and they are themselves spoken to as "you".
_LONE_PLAYER = "you"


def setup_page(games: ServedGames, tables: LiveTables, fields: Fields, phone: str) -> WebPage:
    theme, own = games.chosen(fields.get("game", "")), tables.store.tables_of(phone)
    context: dict[str, Any] = {
        "game": games.source(theme),
        "key": key_of(theme),
        **games.boxes(),
        # The form names its table beforehand, so that to send it twice sets one.
        "table_id": secrets.token_hex(8),
        "unfinished": _unfinished(tables, own, phone),
        "name": last_name(own, phone),
        "unplayable": "",
    }
    try:
        engine = tables.edition_of(theme.source).engine
        context |= {"seats": seat_range(engine), "usual_seats": engine.seats(None, _USUAL_SEATS)}
    except BadInput as error:
        context["unplayable"] = str(error)
    return WebPage("play/setup.html", theme, context)


def last_name(own: list[StoredTable], phone: str) -> str:
    """What a phone's player called themselves the last time."""
    return next((each.name for table in own if table.shared for each in table.people if each.phone == phone), "")


def typed_name(fields: Fields) -> str:
    if not (name := " ".join(fields.get("name", "").split())):
        raise BadInput(_("Type your name first."))
    return name


def set_table(games: ServedGames, tables: LiveTables, fields: Fields, phone: str) -> LiveTable:
    """A lone player is dealt in at once."""
    game = games.chosen(fields.get("game", "")).source
    to_win = whole(fields, "to_win", game.rules.to_win)
    shared, bots = "shared" in fields, fields.get("bots", "sensible")
    if not (_TABLE_ID.fullmatch(fields.get("table", "")) and 0 < to_win <= game.rules.to_win):
        raise incomplete()
    game = replace(game, rules=replace(game.rules, to_win=to_win))
    engine = tables.edition_of(game).engine
    seats = whole(fields, "seats", engine.seats(None, _USUAL_SEATS))
    if seats not in seat_range(engine) or bots not in ("sensible", "random"):
        raise incomplete()
    [name] = checked_names([typed_name(fields)]) if shared else [_LONE_PLAYER]
    live = tables.add(StoredTable(fields["table"], id_of(game), (SeatHolder(name, phone),), seats, shared, bots), game)
    if not live.table.stored.shared:
        with live.changing() as table:
            table.deal(1)
    return live


def _unfinished(tables: LiveTables, own: list[StoredTable], phone: str) -> list[dict[str, Any]]:
    listed = []
    for table in [table for table in own if not table.finished][:_LISTED]:
        if edition := tables.edition(table.game):
            others = [person.name for person in table.people if person.phone != phone]
            listed.append({"id": table.id, "title": edition.shown.title, "number": table.number, "others": others})
    return listed
