"""What a tap may ask of a table, by the name that the page sends."""

from typing import cast, get_args

from cards.errors import BadInput
from cards.language.catalogue import _
from scorer.play.rules.moves import IllegalMove
from scorer.web.fields import Fields, incomplete, whole
from scorer.web.play.live import LiveTable
from scorer.web.play.store import Pace


def act(live: LiveTable, name: str, fields: Fields) -> None:
    """`name` is the seat whose token came with the request."""
    action, value = fields.get("do", ""), fields.get("value", "")
    if action == "hurry":
        live.hurry()
        return
    with live.changing() as table:
        match action:
            case "move":
                try:
                    table.answer(name, whole(fields, "answers"), fields.getlist("value"))
                except IllegalMove:
                    raise BadInput(_("That move is not allowed now.")) from None
            case "deal":
                table.deal(whole(fields, "value"))
            case "finish":
                table.finish(whole(fields, "value"))
            case "verdict":
                table.give_verdict(name, value)
            case "seats":
                table.set_seats(whole(fields, "value"))
            case "pace" if value in get_args(Pace):
                table.set_pace(cast(Pace, value))
            case "leave":
                table.leave(name)
            case "return":
                table.set_replaced(name, False)
            case "replace":
                if value in live.replaceable():
                    table.leave(value)
            case _:
                raise incomplete()
