"""What can happen in a match. The ledger stores these as they are, so fields may be added but never changed."""

from msgspec import Struct


class _Step(Struct, frozen=True, omit_defaults=True, tag_field="step", tag=str.lower):
    pass


class Start(_Step, frozen=True):
    """`players` are in seat order, and `first` is the seat that starts the first round."""

    players: tuple[str, ...]
    first: int = 0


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


class Amend(_Step, frozen=True):
    round: int
    winners: tuple[str, ...]


class Finish(_Step, frozen=True):
    verdict: str = ""


class Resume(_Step, frozen=True):
    pass


Step = Start | Deal | Claim | Next | Amend | Finish | Resume
