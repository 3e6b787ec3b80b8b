"""Setting up a match. All of it lives in the page's address until Start is tapped."""

from typing import NamedTuple

from cards.errors import BadInput
from cards.language.catalogue import ngettext
from cards.language.names import normalised
from cards.model.game import Game
from scorer.ledger import records
from scorer.referee import seating
from scorer.referee.match import Match
from scorer.referee.steps import Start
from scorer.web.fields import link, whole
from scorer.web.games import key_of
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest
from scorer.web.theme import Theme


class NewMatch(NamedTuple):
    theme: Theme
    # In the phone's language.
    game: Game
    players: list[str]
    # The goals or points that win a round, and the rounds that end the match, or 0.
    target: int
    first_to: int

    @property
    def on_points(self) -> bool:
        return bool(self.game.rules.points_to_win)

    @property
    def most(self) -> int:
        return seating.MOST_POINTS if self.on_points else seating.most_to_win(self.game)

    def step(self) -> Start:
        house_rule = 0 if self.target == _usual_target(self.game) else self.target
        to_win, points_to_win = (0, house_rule) if self.on_points else (house_rule, 0)
        return seating.start(self.game, self.players, 0, to_win, self.first_to, points_to_win)


def start(request: PhoneRequest) -> WebPage:
    games, current = request.games, request.current()
    new, latest = read_new_match(request), current.number if current else 0
    after = whole(request.fields, "another", whole(request.fields, "after", latest))
    draft = {
        "like": request.fields.get("like"),
        "after": after,
        "game": key_of(new.theme),
        "player": new.players,
        "target": new.target,
        "first_to": new.first_to,
    }
    seated = set(map(normalised, new.players))
    context = {
        "new": new,
        "game": new.game,
        "draft": draft,
        "address": link("start", **draft),
        **games.boxes(_model(request), current),
        "regulars": {name: normalised(name) in seated for name in records.regulars(request.ledger)},
        "shorter": seating.shorter_round(new.game, len(new.players)),
        "most_rounds": seating.MOST_ROUNDS,
        "current": current,
        "overtaken": bool(current and current.number != after and not current.finished),
    }
    return WebPage("start.html", new.theme, context)


def read_new_match(request: PhoneRequest) -> NewMatch:
    """The draft in a request, with the one tap that came with it. A fresh one takes after the match named by `like`."""
    fields, model = request.fields, _model(request)
    theme = request.games.chosen(fields.get("choose", fields.get("game", "")), model, request.current())
    game = request.games.source(theme)
    if model and "after" not in fields:
        own = model.start.points_to_win if game.rules.points_to_win else model.start.to_win
        same_game = theme is request.games.theme_of(model.game)
        target = own if own and same_game else _usual_target(game)
        return NewMatch(theme, game, model.names_of(model.players), target, model.start.first_to)
    target = _usual_target(game)
    if fields.get("choose") in (None, fields.get("game")):
        target = whole(fields, "target", target)
    new = NewMatch(theme, game, _players(request, game), target, whole(fields, "first_to", 0))
    return _adjusted(new, fields.get("adjust", ""))


def _model(request: PhoneRequest) -> Match | None:
    number = whole(request.fields, "like", 0)
    return request.ledger.match(number) if number else None


def _usual_target(game: Game) -> int:
    return game.rules.points_to_win or game.rules.to_win


def _players(request: PhoneRequest, game: Game) -> list[str]:
    """A regular's name may be tapped twice, but a name that is typed twice is a second person."""
    fields = request.fields
    leaving = normalised(fields.get("remove", ""))
    seated = [name for name in fields.getlist("player") if "remove" not in fields or normalised(name) != leaving]
    tapped = [name for name in fields.getlist("add") if normalised(name) not in map(normalised, seated)]
    players = seating.checked_names([*seated, *tapped, *seating.parted(fields.getlist("name"))])
    most = game.rules.players[1]
    # After a change of game too many may be seated already, and it must still be possible to remove them.
    if len(players) > max(len(seated), most):
        raise BadInput(
            ngettext(
                "{game} seats at most {count} player.", "{game} seats at most {count} players.", most, game=game.title
            )
        )
    return players


def _adjusted(new: NewMatch, tap: str) -> NewMatch:
    """A tap says which way, and not what number, so that quick ones add up."""
    stride = 5 if new.on_points and _usual_target(new.game) >= 20 else 1
    targets = {
        "target-up": new.target + stride,
        "target-down": new.target - stride,
        "shorter": seating.shorter_round(new.game, len(new.players)) or new.target,
    }
    first_to = new.first_to + {"rounds-up": 1, "rounds-down": -1}.get(tap, 0)
    return new._replace(
        target=max(1, min(targets.get(tap, new.target), new.most)),
        first_to=max(0, min(first_to, seating.MOST_ROUNDS)),
    )
