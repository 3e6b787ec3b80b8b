"""What one seat is shown. Templates get that player's view of the round and nothing else of it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from cards.language.catalogue import _
from scorer.play.rules.base import LiveRound, RuleSet
from scorer.play.rules.moves import PASS
from scorer.play.rules.wording import LogLine, Prompt, Wording
from scorer.play.views import PlayerView
from scorer.web.fields import Fields, incomplete
from scorer.web.languages import language_names
from scorer.web.play.invitations import Invitation
from scorer.web.play.live import LiveTable
from scorer.web.play.pacing import seconds_for
from scorer.web.rendering import WebPage, html

_PANELS = ("goals", "log", "discard", "player", "rules", "menu")
_DISCARDING = ("discard", "trim", "shed")
_RECENT_EVENTS, _LOGGED_EVENTS = 16, 200


class SeatFacts(NamedTuple):
    """What everyone knows of a seat, apart from its cards."""

    colour: int
    bot: bool
    # A person for whom a bot is playing.
    replaced: bool
    absent: bool
    wins: int


class SeatScreen:
    """One phone's screen. It remembers what it has shown, so that it can tell what is new."""

    def __init__(self, live: LiveTable, name: str, invitation: Invitation) -> None:
        self._live, self._table, self._name, self._invitation = live, live.table, name, invitation
        self._play: Hashable = None
        self._company: Hashable = None
        # The round's number, and the length of its log.
        self._told: tuple[int, int] | None = None

    def page(self) -> WebPage:
        return self._page("play/table.html", self._table.round_seen_by(self._name), news_lines=[])

    def update(self) -> str:
        """The screen afresh; empty if this player has nothing new to see, whatever else has happened."""
        table, stored = self._table, self._table.stored
        round, person = table.round_seen_by(self._name), table.person(self._name)
        if not person:
            return ""
        told = stored.number, len(round.log) if round else 0
        is_asked = table.question and table.question.player == self._name
        play: Hashable = (told, person.answers if is_asked else None, not table.question)
        # While a rival decides whether to defend, the round stands still for everyone else.
        if round is not table.round and self._play:
            play = self._play
        company = self._company_now()
        if (play, company) == (self._play, self._company):
            return ""
        news: list[LogLine] = []
        if self._told and round and table.is_dealt_in(self._name):
            news = self._log(round, self._told[1] if self._told[0] == stored.number else 0)
        self._play, self._company, self._told = play, company, told
        timed = [(line, int(1000 * seconds_for(line.event.verb, stored.pace))) for line in news]
        return html(self._page("play/screen.html", round, news_lines=timed))

    def panel(self, fields: Fields) -> str:
        round, panel = self._table.round_seen_by(self._name), fields.get("show", "")
        if panel not in _PANELS or not (panel in ("rules", "menu") or self._table.is_dealt_in(self._name)):
            raise incomplete()
        names = language_names() if panel == "menu" else {}
        context = {"panel": panel, "about": fields.get("about", ""), "language_names": names}
        return html(self._page("play/panel.html", round, logged=_LOGGED_EVENTS, **context))

    def hint(self) -> dict[str, object]:
        """The moves that a bot would make in this seat, and in words."""
        table, round = self._table, self._table.round_seen_by(self._name)
        if not round or not table.is_dealt_in(self._name):
            raise incomplete()
        view, wording = self._view(round), table.engine.wording(table.edition.shown)
        nearest = view.goals[0].text if view.goals else wording.aim()
        if not view.prompt:
            return {"moves": [], "text": nearest}
        moves = table.engine.suggest(round)
        if view.prompt.kind in ("act", *_DISCARDING):
            moves = _unstarred(moves, view, table.engine.rules)
        advice = _advice(view.prompt, moves, wording)
        # A claim's advice names the goal, and nothing is lacking.
        return {"moves": moves or [PASS], "text": advice if view.prompt.kind == "claim" else f"{advice} {nearest}"}

    def _company_now(self) -> Hashable:
        """All that the screen shows apart from the round."""
        stored = self._table.stored
        people = tuple((each.name, each.replaced) for each in stored.people)
        settings = stored.seats, stored.pace, stored.finished, stored.verdict
        return people, settings, tuple(self._live.absent()), tuple(self._live.replaceable())

    def _view(self, round: LiveRound) -> PlayerView:
        view = self._table.engine.view(round, self._name, self._table.edition.shown)
        return view if round is self._table.round and not self._table.is_bot(self._name) else replace(view, prompt=None)

    def _log(self, round: LiveRound, since: int) -> list[LogLine]:
        return self._table.engine.log(round, self._name, since, self._table.edition.shown)

    def _page(self, template: str, round: LiveRound | None, logged: int = _RECENT_EVENTS, **more: object) -> WebPage:
        table, stored, game = self._table, self._table.stored, self._table.edition.shown
        person, wording = table.person(self._name), table.engine.wording(game)
        context: dict[str, Any] = {
            "game": game,
            "me": self._name,
            "answers": person.answers if person else 0,
            "table_id": stored.id,
            "round_number": stored.number,
            "pace": stored.pace,
            "shared": stored.shared,
            "in_play": bool(table.question),
            "finished": stored.finished,
            "verdict": stored.verdict,
            "verdict_due": table.verdict_due,
            "champions": table.champions,
            "next_players": table.next_players,
            "seats": self._seats(),
            "seat_counts": table.seat_counts,
            "replaceable": [name for name in self._live.replaceable() if name != self._name],
            "invitation": self._invitation if table.has_room else None,
            "aim": wording.aim(),
            "steps": game.rules.turn or wording.steps(),
            "on_tables": table.engine.rules.ON_TABLES,
            "view": None,
        }
        if round and table.is_dealt_in(self._name):
            view = self._view(round)
            context |= {"view": view, "log": self._log(round, max(len(round.log) - logged, 0)), "tally": _tally}
            context |= {"useful": _useful(view, table.engine.rules), "wanted": _wanted(view, table.engine.rules)}
        return WebPage(template, table.edition.theme, context | more)

    def _seats(self) -> dict[str, SeatFacts]:
        table, absent = self._table, self._live.absent()
        names = dict.fromkeys([*table.next_players, *(table.round.players if table.round else ()), *table.stored.wins])
        seats = {}
        for colour, name in enumerate(names):
            person, wins = table.person(name), table.stored.wins.get(name, 0)
            seats[name] = SeatFacts(colour % 9, not person, bool(person and person.replaced), name in absent, wins)
        return seats


def _advice(prompt: Prompt, moves: Sequence[str], wording: Wording) -> str:
    if moves and prompt.kind in _DISCARDING:
        return _("A good move: discard {cards}.", cards=wording.listed(moves))
    if moves and prompt.kind in ("act", "attack", "defend"):
        return _("A good move: play {cards}.", cards=wording.listed(moves))
    if moves and prompt.kind == "lay":
        return _("A good move: lay down {cards}.", cards=wording.listed(moves))
    if moves and prompt.kind in ("salvage", "market", "steal"):
        return _("A good move: take {cards}.", cards=wording.listed(moves))
    label = next((choice.label for choice in prompt.choices if choice.move in moves), prompt.passing)
    # Translators: {choice} is a card's name, a player, or the words on a button.
    return _("A good move: {choice}.", choice=label)


def _unstarred(moves: Sequence[str], view: PlayerView, rules: RuleSet) -> list[str]:
    """Of cards that the rules treat alike, a hint gives up those without a star."""
    by_use = sorted(zip(_useful(view, rules), view.hand, strict=True), key=lambda held: held[0])
    hand, given = [card for _starred, card in by_use], []
    for move in moves:
        given.append(next(card for card in hand if rules.family[card] == rules.family[move]))
        hand.remove(given[-1])
    return given


def _tally(cards: Sequence[str]) -> dict[str, int]:
    return dict(Counter(cards))


def _wanted(view: PlayerView, rules: RuleSet) -> frozenset[str]:
    """The cards that would bring the nearest goal nearer."""
    held = view.players[0].table if rules.ON_TABLES else view.hand
    return rules.fits.wanted(rules.fits.key(held), view.goals[0].goal) if view.goals else frozenset()


def _useful(view: PlayerView, rules: RuleSet) -> list[bool]:
    """For each card in the hand, whether it counts towards the nearest goal. Spare copies do not."""
    if not view.goals:
        return [False] * len(view.hand)
    fits, goal = rules.fits, view.goals[0].goal
    key = fits.key([*view.hand, *view.players[0].table])
    useful = []
    for card in reversed(view.hand):
        without = key - fits.one[card]
        needed = fits.short(without, goal) > fits.short(key, goal)
        useful.append(needed)
        if not needed:
            key = without
    return useful[::-1]
