"""A game's rules, goals and cards, as its folder has them now."""

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import _
from cards.loading.rulebook import rulebook
from cards.model.game import Game
from scorer.web.fields import incomplete
from scorer.web.games import key_of
from scorer.web.rendering import WebPage
from scorer.web.request import PhoneRequest
from scorer.web.theme import Theme


def rules(request: PhoneRequest) -> WebPage:
    theme, game = _asked_for(request)
    try:
        blocks, notice = rulebook(game), ""
    except BadInput:
        blocks, notice = [], _("This game's rules file has a mistake in it, so only its goals and cards are shown.")
    offered = request.games.offered(request.current())
    titles = {key: request.games.source(each).title for key, each in offered.items()}
    context = {"game": game, "key": key_of(theme), "blocks": blocks, "fault": notice, "titles": titles}
    return WebPage("rules.html", theme, context)


def card(request: PhoneRequest) -> WebPage:
    theme, game = _asked_for(request)
    if (key := request.fields.get("card", "")) not in game.named:
        raise incomplete()
    return WebPage("card.html", theme, {"game": game, "card": game.named[key]})


def _asked_for(request: PhoneRequest) -> tuple[Theme, Game]:
    """By default the game on the table, and then with that match's house rule."""
    games, match = request.games, request.current()
    theme = games.theme_of(match.game if match else None)
    if request.fields.get("game", key_of(theme)) != key_of(theme):
        theme, match = games.chosen(request.fields["game"]), None
    game = games.source(theme)
    if match and (match.start.to_win or match.start.points_to_win):
        played = match.game.rules
        game = replace(game, rules=replace(game.rules, to_win=played.to_win, points_to_win=played.points_to_win))
    return theme, game
