"""The link that logs a finished match in the app Board Game Stats.

The fields: https://www.bgstatsapp.com/support/push-plays-to-bg-stats-from-other-apps-or-websites/
"""

from datetime import UTC, datetime
from urllib.parse import quote

import msgspec

from cards.language.names import normalised
from scorer.referee.match import Match


def link(match: Match) -> str:
    """A match is one play, and a player's score is the rounds won. No flag is left out, even where it is false."""
    game, wins, roles = match.game, match.wins, match.roles
    players = [
        {
            "name": match.name_of(player),
            "sourcePlayerId": normalised(match.name_of(player)),
            "score": won,
            "rank": 1 + sum(other > won for other in wins.values()),
            "winner": player in match.champions,
            "startPlayer": bool(match.starter) and player == match.rounds[0].starter,
            "role": game.name_of(roles.get(player, "")),
        }
        for player, won in wins.items()
    ]
    play = {
        "sourceName": "Meldwright",
        "sourcePlayId": match.identity,
        "playDate": datetime.fromisoformat(match.started).astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S"),
        "game": {"name": game.title, "sourceGameId": game.identity or game.id, "highestWins": True, "noPoints": False},
        "players": players,
    }
    return "https://app.bgstatsapp.com/createPlay.html?data=" + quote(msgspec.json.encode(play), safe="")
