"""Why a step was not taken, as facts. A player, a goal or a role is a key, and a `name` is as it was typed."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from scorer.referee.match import Match

if TYPE_CHECKING:
    from scorer.referee.judge import Judgement


class InMatch(Struct, frozen=True):
    """One of the rules' refusals, in the match as it stood."""

    rule: Literal[
        "finished",
        "unfinished",
        "verdict-due",
        "deleted",
        "not-deleted",
        "round-over",
        "round-unfinished",
        "no-result",
        "moved-on",
        "no-leader",
        "all-dealt",
        "table-full",
        "too-few",
    ]
    match: Match


class AboutPlayer(Struct, frozen=True):
    rule: Literal["seated", "away", "not-in-round", "has-claim", "no-goal-left", "has-name"]
    match: Match
    player: str
    round: int = 0


class CardsFallShort(Struct, frozen=True):
    match: Match
    judgement: "Judgement"


class GoalsGone(Struct, frozen=True):
    match: Match
    goals: tuple[str, ...]


class NotTheirGoal(Struct, frozen=True):
    """The goal is dealt to `holder`; or, with no holder, the player has another."""

    match: Match
    player: str
    goal: str
    holder: str = ""


class AlreadyHeld(Struct, frozen=True):
    """`key` is a goal's or a role's."""

    match: Match
    holder: str
    key: str


class TwoPeople(Struct, frozen=True):
    """They sat at one table at one time, so they cannot be merged."""

    match: Match
    players: tuple[str, str]


class AlreadyStarted(Struct, frozen=True):
    """Somebody else has just begun this match."""

    match: Match


class MatchChanged(Struct, frozen=True):
    """It is no longer as it was when the step was chosen."""


class NothingTo(Struct, frozen=True):
    action: Literal["undo", "redo"]


class WhichGoal(Struct, frozen=True):
    """A claim that only the player can settle. `made` are the choices that the cards complete."""

    doubt: Literal["open", "not-noted", "pictured"]
    match: Match
    player: str
    choices: tuple[str, ...]
    made: tuple[str, ...] = ()


class BadName(Struct, frozen=True):
    fault: Literal["empty", "long", "unprintable", "twice"]
    name: str = ""
    other: str = ""


class UnknownPlayer(Struct, frozen=True):
    name: str


class WrongSeats(Struct, frozen=True):
    title: str
    seats: tuple[int, int]
    named: int


class WrongOrder(Struct, frozen=True):
    """A seat order must name each seated player once."""

    match: Match


class BadHouseRule(Struct, frozen=True):
    rule: Literal["to_win", "points_to_win", "first_to", "both"]
    most: int = 0


class NotInGame(Struct, frozen=True):
    lacks: Literal["goals", "dealt-goals", "roles", "verdicts", "points"]
    title: str


class NoRound(Struct, frozen=True):
    match: Match
    number: int


class NoClaim(Struct, frozen=True):
    round: int


class NoMatch(Struct, frozen=True):
    """With the number 0, none has been started."""

    number: int


class BadScoreFile(Struct, frozen=True):
    """The ledger's own file. `detail` is SQLite's account, or the newer format's number."""

    fault: Literal["newer", "locked", "unusable", "damaged"]
    path: Path
    detail: str = ""


class BadExport(Struct, frozen=True):
    """A file to import. `match` is the number that it gives to an unsound match."""

    fault: Literal["large", "foreign", "newer", "unsound"]
    match: int = 0


AboutMatch = (
    InMatch
    | AboutPlayer
    | CardsFallShort
    | GoalsGone
    | NotTheirGoal
    | AlreadyHeld
    | TwoPeople
    | AlreadyStarted
    | WhichGoal
    | WrongOrder
    | NoRound
)
# What was asked for makes no sense, or cannot be done on this computer. The other reasons are the rules' own.
Mistake = (
    WhichGoal
    | WrongOrder
    | NoRound
    | BadName
    | UnknownPlayer
    | WrongSeats
    | BadHouseRule
    | NotInGame
    | NoClaim
    | NoMatch
    | BadScoreFile
    | BadExport
)
Reason = AboutMatch | Mistake | MatchChanged | NothingTo


class Refused(Exception):
    """Nothing is recorded."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(type(reason).__name__)
        self.reason = reason

    @property
    def bad_input(self) -> bool:
        return isinstance(self.reason, Mistake)
