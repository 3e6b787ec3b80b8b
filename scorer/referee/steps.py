"""What can happen in a match. The ledger stores these as they are, so fields may be added but never changed.

Steps hold keys. A player's key is the name under which they first sat in the match, and it outlasts a rename.
A claim is named by its round's number and its place in that round, from 0.
"""

from msgspec import Struct


class _Step(Struct, frozen=True, omit_defaults=True, tag_field="step", tag=str.lower):
    pass


class Start(_Step, frozen=True):
    """`players` are in seat order, and `first` is the seat that starts the first round."""

    players: tuple[str, ...]
    first: int = 0
    # House rules, where they are not 0: the goals or points that win a round, and the rounds that end the match.
    to_win: int = 0
    points_to_win: int = 0
    first_to: int = 0


class Join(_Step, frozen=True):
    """Seats a latecomer, or someone who left, next after another player. `name` is given if it is not the key."""

    player: str
    after: str = ""
    name: str = ""


class Leave(_Step, frozen=True):
    player: str


class Reseat(_Step, frozen=True):
    players: tuple[str, ...]


class Rename(_Step, frozen=True):
    player: str
    name: str


class Merge(_Step, frozen=True):
    """Two players of one match turn out to be one person."""

    player: str
    into: str


class Deal(_Step, frozen=True):
    """Goals and roles by player. An empty name takes one away."""

    goals: dict[str, str] = {}
    roles: dict[str, str] = {}


class Claim(_Step, frozen=True):
    """A claim that stood. One taken on trust has no cards, and may leave a dealt goal unnamed."""

    player: str
    goal: str
    cards: dict[str, int] = {}


class Next(_Step, frozen=True):
    pass


class Reassign(_Step, frozen=True):
    round: int
    place: int
    claim: Claim


class Strike(_Step, frozen=True):
    round: int
    place: int


class Amend(_Step, frozen=True):
    """`claims`, if given, replace the round's."""

    round: int
    winners: tuple[str, ...]
    claims: tuple[Claim, ...] | None = None


class Finish(_Step, frozen=True):
    verdict: str = ""


class Resume(_Step, frozen=True):
    pass


class Delete(_Step, frozen=True):
    pass


class Restore(_Step, frozen=True):
    pass


Seating = Join | Leave | Reseat | Rename | Merge
Correction = Reassign | Strike | Amend
Step = Start | Seating | Deal | Claim | Next | Correction | Finish | Resume | Delete | Restore
