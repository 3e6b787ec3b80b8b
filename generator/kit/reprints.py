"""`--only`: the few cards that were lost."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cards.errors import BadInput
from cards.language.names import Names, normalised
from cards.model.game import Game
from generator.faces.press import Press
from generator.kit.pieces import Piece, piles

_COPY = re.compile(r"(.+?)\s*#(\d{1,6})")


class Lost(NamedTuple):
    name: str
    # Which of its copies, from 1; or 0 for any.
    copy: int = 0


def lost_cards(games: Sequence[Game], typed: Sequence[str]) -> dict[str, list[Lost]]:
    """What was lost, by the id of each game that has any of it."""
    aliases = {alias: card.name for game in games for card in game.cards for alias in card.aliases}
    names = Names([name for game in games for name in (*game.supply, *game.goals)], "card", aliases)
    lost = [found for text in typed for found in _read(names, text)]
    by_game = {game.id: [one for one in lost if one.name in game.supply or one.name in game.goals] for game in games}
    return {game: ones for game, ones in by_game.items() if ones}


def _read(names: Names, text: str) -> list[Lost]:
    # Keys drop punctuation, which would make "Card 1#2" the same as "Card 12".
    if not any(set(text) & set("#,;") <= set(name) for name in names.with_key(normalised(text))):
        if len(parts := [part.strip() for part in re.split("[,;]", text) if part.strip()]) > 1:
            return [found for part in parts for found in _read(names, part)]
        if numbered := _COPY.fullmatch(text):
            return [Lost(names.find(numbered[1]), int(numbered[2]))]
    return [Lost(names.find(text))]


def reprints(press: Press, lost: Sequence[Lost]) -> dict[str, list[Piece]]:
    """One card for each mention. Cards of one size share a sheet, whatever their piles."""
    stems: dict[tuple[float, float], str] = {}
    copies: dict[str, list[Piece]] = {}
    for stem, pile in piles(press, tuple(dict.fromkeys(one.name for one in lost))).items():
        for piece in pile:
            stems.setdefault((piece.front.width, piece.front.height), stem)
            copies.setdefault(piece.name, []).append(piece)
    chosen: dict[str, list[Piece]] = {}
    mentions: Counter[str] = Counter()
    for name, copy in lost:
        if name not in copies:
            raise BadInput(f"{name} has a count of 0, so there is none to print. Give it a count in the card list.")
        if copy > len(copies[name]):
            raise BadInput(f"There is no {name} #{copy}: the game has {len(copies[name])}. Leave out the number.")
        piece = copies[name][copy - 1 if copy else mentions[name] % len(copies[name])]
        mentions[name] += 1
        chosen.setdefault(stems[piece.front.width, piece.front.height], []).append(piece)
    return chosen
