"""Goals: the melds and recipes that hands are judged by."""

from msgspec import Struct
from msgspec.structs import force_setattr


class Group(Struct, frozen=True):
    """So many cards. `same`, `different` and `run` name "kind", "name" or an attribute's heading."""

    count: int
    # The keys of the kinds or cards allowed; any card, if empty.
    of: tuple[str, ...] = ()
    same: tuple[str, ...] = ()
    different: tuple[str, ...] = ()
    run: str = ""


class Goal(Struct, frozen=True):
    """It is made by a hand that fills every group of one alternative. A card serves one group."""

    name: str
    alternatives: tuple[tuple[Group, ...], ...]
    art: str = ""
    text: str = ""
    points: int = 0
    # Whether it may be made again in a round.
    repeat: bool = False
    key: str = ""

    def __post_init__(self) -> None:
        force_setattr(self, "key", self.key or self.name)

    @property
    def needs(self) -> dict[str, int]:
        """The fixed counts, which users' templates read."""
        return {group.of[0]: group.count for group in self.alternatives[0] if len(group.of) == 1}


def fixed_counts(needs: dict[str, int]) -> tuple[tuple[Group, ...], ...]:
    """The one alternative of a goal that asks for so many of each kind or card."""
    return (tuple(Group(count, (key,)) for key, count in needs.items()),)
